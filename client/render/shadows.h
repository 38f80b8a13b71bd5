/* A few near bodies each get a map of depth as the sun sees it, holding the body itself and the
 * largest of those that stand in its light. */
#pragma once

#include "client/render/instances.h"
#include "client/render/quality.h"

enum { MAX_CASTERS = 4 };

typedef struct {
    Vec3 offset;   /* of the shaded body, from the camera */
    double radius; /* of that body */
    double depth;  /* metres from its dark side to the far side of the last caster */
    Batch casters[MAX_CASTERS * SKIN_COUNT];
    size_t caster_count;
} ShadowMap;

typedef struct {
    Quality quality;
    GLuint program, layers, targets[MAX_SHADOW_MAPS];
    ShadowMap maps[MAX_SHADOW_MAPS];
    int count; /* of maps in use */
} Shadows;

bool shadows_create(Shadows *shadows, Quality quality, const Content *content, Error *error);
void shadows_free(Shadows *shadows);
/* Gives the body the next map, which there must be, and adds its casters to the instances. */
void shadows_add(Shadows *shadows, Instances *instances, const Scene *scene, const Body *body,
                 int level, Vec3 sun);
/* Changes the framebuffer and the viewport. */
void shadows_draw(const Shadows *shadows, const Instances *instances, Vec3 sun);
/* For a program in use that reads the maps. */
void shadows_set_uniforms(const Shadows *shadows, GLuint program, Vec3 sun);
