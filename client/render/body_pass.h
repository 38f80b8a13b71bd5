/* Ships, stations and rocks, lit by the sky: culled, given a level of detail, and batched. */
#pragma once

#include "client/render/shadows.h"
#include "client/render/sky_pass.h"

typedef struct {
    const Body *body;
    double distance;
    double pixels; /* of its radius */
    int level;
    int shadow; /* which map is its own, or -1 */
} SeenBody;

/* Burns cost more to draw, so a sound hull has a program without them. */
typedef enum { COAT_SOUND, COAT_BURNT, COAT_STONE, COAT_COUNT } Coat;

typedef struct {
    const Content *content;
    GLuint programs[COAT_COUNT];
    GLuint decal_programs[COAT_COUNT]; /* for meshes with images; each is built when first needed */
    GLuint stone;
    Shadows shadows;
    Instances instances;
    ARRAY(SeenBody) seen;   /* nearest first */
    ARRAY(SeenBody) sorted; /* those that can share a batch together */
    ARRAY(Batch) batches[COAT_COUNT];
} BodyPass;

bool body_pass_create(BodyPass *pass, Quality quality, const Content *content, Error *error);
void body_pass_free(BodyPass *pass);
/* Finds what is in view and draws its shadows, which changes the framebuffer and the viewport. */
void body_pass_prepare(BodyPass *pass, const Scene *scene, const View *view, const Sky *sky);
void body_pass_draw(BodyPass *pass, const View *view, const Sky *sky);
