/* Glows, fire, smoke and rings: each a quad round its two ends as they fall in the picture, so that
 * a plume looks right from the side and from straight behind. */
#pragma once

#include "client/render/graphics.h"

typedef struct {
    float position[3]; /* x and y from -1 to 1, and depth */
    float local[2];    /* pixels along and across, from the head */
    float form[4];     /* pixels of length, head radius and tail radius; variation */
    float color[3];
    float strength[2]; /* at the head and at the tail */
} SpriteVertex;

typedef struct {
    SpriteVertex corners[4];
} SpriteQuad;

typedef ARRAY(SpriteQuad) SpriteQuads;

typedef struct {
    GLuint programs[SPRITE_SHAPES];
    GLuint billows;
    Vertices vertices;
    GLuint indices;
    size_t indexed_quads;
    SpriteQuads batches[SPRITE_SHAPES];
} SpritePass;

bool sprite_pass_create(SpritePass *pass, const Content *content, Error *error);
void sprite_pass_free(SpritePass *pass);
void sprite_pass_draw(SpritePass *pass, const Scene *scene, const View *view);
