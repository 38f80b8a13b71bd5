/* Ships, stations and rocks, lit by the sky. The nearest large hulls shade themselves. */
#pragma once

#include "client/render/mesh.h"
#include "client/render/quality.h"
#include "client/render/sky_pass.h"

typedef struct {
    const Body *body;
    const Run *runs;
    double distance;
    double pixels; /* of its radius */
    int shadow;    /* which map is its own, or -1 */
} SeenBody;

/* Burns cost more to draw, so a sound hull has a program without them. */
typedef enum { COAT_SOUND, COAT_BURNT, COAT_STONE, COAT_COUNT } Coat;

typedef struct {
    Quality quality;
    GLuint coat_programs[COAT_COUNT];
    GLuint shadow_program;
    GLuint shadow_maps[MAX_SHADOW_MAPS], shadow_targets[MAX_SHADOW_MAPS];
    GLuint stone;
    ARRAY(SeenBody) seen; /* nearest first */
} BodyPass;

bool body_pass_create(BodyPass *pass, Quality quality, const Content *content, Error *error);
void body_pass_free(BodyPass *pass);
/* Finds what is in view and draws its shadows, which changes the framebuffer and the viewport. */
void body_pass_prepare(BodyPass *pass, const Scene *scene, const View *view, const Sky *sky);
void body_pass_draw(const BodyPass *pass, const View *view, const Sky *sky);
