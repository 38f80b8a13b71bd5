/* The sky: nebula, sun and planet baked into textures once for each seed, and stars as points. */
#pragma once

#include "client/render/graphics.h"
#include "client/scene/sky.h"

enum { SKY_FACES = 6 };

typedef struct {
    GLuint nebula_program, planet_program, tile_program, star_program;
    GLuint faces[SKY_FACES];
    int face_size;
    GLuint planet;
    Vertices stars;
    Sky sky;
    uint64_t seed;
    bool is_baked;
} SkyPass;

bool sky_pass_create(SkyPass *pass, int face_size, const Content *content, Error *error);
/* Bakes the seed's sky unless that is done, which changes the framebuffer and the viewport. */
void sky_pass_prepare(SkyPass *pass, uint64_t seed);
/* Fills the picture. */
void sky_pass_draw(const SkyPass *pass, const View *view);
/* Sets the uniforms of the prelude's `sky`. */
void sky_set_uniforms(const Sky *sky, GLuint program);
