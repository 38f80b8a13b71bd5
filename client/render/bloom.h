/* The glare round what is brighter than white: that light is halved in size again and again, and
 * the sizes are summed on the way back up. */
#pragma once

#include "client/render/graphics.h"

enum { MAX_BLOOM_LEVELS = 9 };

typedef struct {
    GLuint gather_program, shrink_program, spread_program;
    Sheet shrunk[MAX_BLOOM_LEVELS], summed[MAX_BLOOM_LEVELS];
    int levels;
    bool is_fine;
} Bloom;

bool bloom_create(Bloom *bloom, bool is_fine, const Content *content, Error *error);
void bloom_free(Bloom *bloom);
/* To suit a picture, in the format of its sheet. */
void bloom_resize(Bloom *bloom, const Sheet *picture, GLenum format);
/* Returns a tone-mapped texture. No point gives more than `brightest`. */
GLuint bloom_draw(const Bloom *bloom, const Sheet *picture, double brightest);
