/* The interface: all of a canvas's plates in one batch, and its labels over them in another. */
#pragma once

#include "client/render/lettering.h"
#include "client/render/picture_textures.h"

typedef struct {
    float position[2]; /* from -1 to 1 */
    float local[2];    /* pixels from a plate's centre, or a texel of a texture */
    float form[4];     /* pixels: half the length and breadth, the corner, the stroke */
    float color[4];
} CanvasVertex;

typedef struct {
    GLuint plate_program, label_program, picture_program;
    Lettering *lettering;
    PictureTextures pictures;
    Vertices vertices;
    ARRAY(CanvasVertex) batch;
} CanvasPass;

bool canvas_pass_create(CanvasPass *pass, const Content *content, Error *error);
void canvas_pass_free(CanvasPass *pass);
void canvas_pass_draw(CanvasPass *pass, const Canvas *canvas);
