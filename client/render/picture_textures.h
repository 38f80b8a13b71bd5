/* The textures of the pictures that canvases have shown lately. */
#pragma once

#include "client/render/graphics.h"
#include "client/ui/canvas.h"

typedef struct {
    uint64_t picture; /* its id */
    GLuint texture;
    int idle; /* canvases drawn since it was last bound */
} PictureTexture;

/* All zeros is an empty set. */
typedef ARRAY(PictureTexture) PictureTextures;

/* Uploads the picture if it is new. */
void picture_textures_bind(PictureTextures *textures, const Picture *picture);
/* Call it after each canvas. It drops those that have gone unused for a while. */
void picture_textures_age(PictureTextures *textures);
void picture_textures_free(PictureTextures *textures);
