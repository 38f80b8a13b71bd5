/* A design: parts joined into one rigid body. Ships, stations and asteroids are all designs. */
#pragma once

#include "common/content/part.h"
#include "common/content/thrust.h"

enum { MAX_PARTS = 500, MAX_GUNS = 32, MAX_HULLS = 4096, DESIGN_MAX_TEXT_SIZE = 512 << 10 };
enum { WEAPON_GROUPS = 4 };

#define DEFAULT_PAINT ((Vec3){0.75, 0.77, 0.8})

/* A point p of the part lies at basis * p + at in the design. */
typedef struct {
    const Part *part;
    Mat3 basis; /* its determinant is -1 if mirrored */
    Vec3 at;
    bool mirrored;
    Vec3 center;    /* of its mass */
    double radius;  /* about that; holds every hull and model piece */
    bool lost;      /* it keeps its place in the list, and is otherwise gone */
    double load;    /* kg that it carries, spread as its own mass is */
    bool has_paint; /* of its own, in place of the ship's */
    Vec3 paint;     /* sRGB */
    int group;      /* of its guns, from 1 to WEAPON_GROUPS */
} PlacedPart;

/* Two parts that hold each other. */
typedef struct {
    size_t a, b;
} PartJoin;

typedef struct {
    Hull hull;
    size_t part; /* into Design.parts */
} PlacedHull;

/* Immutable and counted. Positions are in the axes of the design's file, whose origin is not its
 * centre of mass. A variant is a design with parts lost or other loads. It keeps the axes, and
 * shares the text and joins, of the whole one. */
typedef struct Design Design;

struct Design {
    const Design *whole; /* itself, unless it is a variant */
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    char maker[CONTENT_NAME_SIZE];
    uint64_t hash; /* of `text`, and of how a variant differs */
    /* The design with the parts and materials that it uses, as one document that needs no pack. */
    char *text;
    size_t text_size;
    bool is_ship; /* false for a variant with no cockpit */
    Vec3 paint;   /* sRGB; what painted pieces show unless an owner says otherwise */
    PlacedPart *parts;
    size_t part_count;
    size_t root; /* the first cockpit, or else the first part */
    PartJoin *joins;
    size_t join_count;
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
};

/* What a variant has of its whole design, by part. */
typedef struct {
    bool lost[MAX_PARTS];
    double loads[MAX_PARTS];
} Variation;

/* A new part in that place, in the first weapon group. It does not retain the part. */
PlacedPart part_placed(const Part *part, Mat3 basis, Vec3 at);

/* About its centre of mass; holds every hull and model piece. */
double part_radius(const Part *part);
/* Only for drawing: it has no text, thrust model or inverse inertia, so any part will do. Parts
 * that look alike get one hash, and so share a mesh. The caller releases it. */
const Design *design_of_part(const Part *part, bool mirrored);

/* Whether it has all its parts, whatever they carry. */
static inline bool design_is_intact(const Design *design) {
    return design->hull_count == design->whole->hull_count;
}

/* Widens a box, in the design's axes, until it holds every collision hull. */
void design_widen_box(const Design *design, Vec3 *low, Vec3 *high);

void design_variation(const Design *design, Variation *variation);
/* The whole design, or a variant of it, for the caller to release. NULL if no part is left. */
const Design *design_vary(const Design *design, const Variation *variation);
/* Numbers the groups of parts that hold together, from 0 in the order of their first parts, and
 * returns how many there are. A lost part gets SIZE_MAX. */
size_t design_groups(const Design *design, const bool lost[MAX_PARTS], size_t groups[MAX_PARTS]);

/* A retained design stays whole after the content that it came from is released. */
const Design *design_retain(const Design *design);
/* Accepts NULL. */
void design_release(const Design *design);
