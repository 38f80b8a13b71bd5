/* A whole design's look as triangles, about its centre of mass. */
#pragma once

#include "common/content/part_mesh.h"
#include "common/presentation/color.h"

/* Level 0 is the finest. */
enum { DETAIL_LEVELS = MESH_LEVELS, MODEL_MAX_IMAGES = 64 };

typedef enum { SKIN_HULL, SKIN_ROCK, SKIN_COUNT } Skin;

typedef struct {
    float position[3];
    float normal[3];
    float color[4];  /* linear, and the share of the owner's paint */
    float finish[4]; /* metal, roughness, glow, glass */
    /* A place in the pattern of panel lines, and how strongly it shows. Or else a place in image n
     * of Model.images, which the colour is multiplied by, and -1 - n. */
    float plates[3];
    float openness; /* to the sky, from 0 to 1 */
    float section;  /* into Model.sections */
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
    ARRAY(MeshImage) images; /* borrowed from the content */
    double radius;
} Model;

/* Imported parts are drawn from the content's meshes, where it has the very ones that they name. */
Model model_with_meshes(const Design *design, const Content *content);
/* Every part is drawn as its shapes. */
Model model_from_design(const Design *design);
/* Linear, for what draws without textures: an image counts as its mean. */
Vec3 model_vertex_color(const Model *model, const ModelVertex *vertex, Vec3 paint);
/* Frees the vertices and indices alone. */
void model_drop_triangles(Model *model);
void model_free(Model *model);
/* The level to draw a model at, whose radius covers that many pixels. */
int model_detail_level(double pixels);
