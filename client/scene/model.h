/* A whole design's look as triangles, about its centre of mass. */
#pragma once

#include "common/content/design.h"
#include "common/memory.h"

/* Level 0 is the finest. */
enum { DETAIL_LEVELS = 4 };

typedef enum { SKIN_HULL, SKIN_ROCK, SKIN_COUNT } Skin;

typedef struct {
    float position[3];
    float normal[3];
    float color[4];  /* linear, and the share of the owner's paint */
    float finish[4]; /* metal, roughness, glow, glass */
    float plates[3]; /* a place in the pattern of panel lines, and how strongly it shows */
    float openness;  /* to the sky, from 0 to 1 */
    float section;   /* into Model.sections */
} ModelVertex;

typedef struct {
    uint32_t first, count; /* of Model.indices */
} IndexRange;

typedef struct {
    IndexRange at[DETAIL_LEVELS][SKIN_COUNT];
} Triangles;

/* What is shown or hidden as one: the pieces of a part that are on one joint, or the stump that it
 * has where a neighbour was. In every level and skin, a section's triangles follow those of the one
 * before. */
typedef struct {
    Triangles triangles;
    size_t part;
    Joint joint;
    bool is_stump;
    /* Of a stump: */
    size_t neighbour;
    Vec3 at;
    double radius; /* of the smaller of the two parts */
} Section;

/* A small glowing piece, which gets a halo. */
typedef struct {
    size_t part;
    Vec3 at;
    Vec3 color; /* linear */
    double radius;
    double glow;
} Lamp;

typedef struct {
    ARRAY(ModelVertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(Section) sections; /* the stumps come last */
    bool has_hull;           /* and is not all rock */
    ARRAY(Lamp) lamps;
    double radius;
} Model;

Model model_from_design(const Design *design);
/* Frees the vertices and indices alone. */
void model_drop_triangles(Model *model);
void model_free(Model *model);
/* The level to draw a model at, whose radius covers that many pixels. */
int model_detail_level(double pixels);

Vec3 linear_from_srgb(Vec3 color);
