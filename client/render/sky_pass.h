/* The sky: nebula and planets baked into textures once for each seed, stars as points, and a sun.
 */
#pragma once

#include "client/render/graphics.h"
#include "client/render/quality.h"
#include "client/scene/sky.h"

enum { SKY_FACES = 6, SKY_TILES = SKY_FACES + PLANET_COUNT, FACE_CELLS = 6 };

/* A square at infinity, from middle - right - up to middle + right + up. A software renderer reads
 * six flat textures much faster than one cube map. */
typedef struct {
    Vec3 middle, right, up;
    Sheet sheet;
    int cells; /* a side; each is baked when it is first needed */
    bool is_baked[FACE_CELLS * FACE_CELLS];
} Tile;

typedef struct {
    GLuint nebula_program, planet_program, tile_program, star_program, sun_program;
    Tile tiles[SKY_TILES]; /* the faces, and then the planets */
    Vertices stars;
    Sky sky;
    uint64_t seed;
    bool has_seed;
    bool is_fine;
} SkyPass;

bool sky_pass_create(SkyPass *pass, Quality quality, const Content *content, Error *error);
void sky_pass_free(SkyPass *pass);
/* Bakes what the view needs of the seed's sky, and one cell more; or if it may lag, only a few
 * cells. That changes the framebuffer and the viewport. */
void sky_pass_prepare(SkyPass *pass, uint64_t seed, bool may_lag, const View *view);
/* Fills the picture. */
void sky_pass_draw(const SkyPass *pass, const View *view);
/* Sets the uniforms of the prelude's `sky`. */
void sky_set_uniforms(const Sky *sky, GLuint program);
