/* A design: parts joined into one rigid body. Ships, stations and asteroids are all designs. */
#pragma once

#include "common/content/part.h"
#include "common/content/thrust.h"

enum { MAX_PARTS = 500, MAX_GUNS = 32, MAX_HULLS = 4096, DESIGN_MAX_TEXT_SIZE = 512 << 10 };

/* A point p of the part lies at basis * p + at in the design. */
typedef struct {
    const Part *part;
    Mat3 basis; /* its determinant is -1 if mirrored */
    Vec3 at;
    bool mirrored;
} PlacedPart;

typedef struct {
    Hull hull;
    size_t part; /* into Design.parts */
} PlacedHull;

/* Immutable and counted. Positions are in the axes of the design's file, whose origin is not its
 * centre of mass. */
typedef struct {
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    uint64_t hash; /* of `text` */
    /* The design with the parts and materials that it uses, as one document that needs no pack. */
    char *text;
    size_t text_size;
    bool is_ship;
    Vec3 paint; /* sRGB; what painted pieces show unless an owner says otherwise */
    PlacedPart *parts;
    size_t part_count;
    PlacedHull *hulls;
    size_t hull_count;
    Thruster *thrusters; /* in the order of `thrust` */
    Gun *guns;
    size_t gun_count;
    Dampener dampener; /* of all parts together */
    MassProperties mass;
    Mat3 inverse_inertia;
    double radius; /* about the centre of mass; holds every hull and model piece */
    ThrustModel thrust;
} Design;

/* A retained design stays whole after the content that it came from is released. */
const Design *design_retain(const Design *design);
/* Accepts NULL. */
void design_release(const Design *design);
