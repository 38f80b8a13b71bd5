#include "client/render/picture_textures.h"

enum { KEPT_CANVASES = 120 };

void picture_textures_bind(PictureTextures *textures, const Picture *picture) {
    for (size_t i = 0; i < textures->count; i++) {
        PictureTexture *known = &textures->items[i];
        if (known->picture == picture->id) {
            known->idle = 0;
            glBindTexture(GL_TEXTURE_2D, known->texture);
            return;
        }
    }
    GLuint texture = texture_create(picture->size, GL_CLAMP_TO_EDGE);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture->size, picture->size, GL_RGBA, GL_UNSIGNED_BYTE,
                    picture->pixels);
    ARRAY_PUSH(*textures, (PictureTexture){.picture = picture->id, .texture = texture});
}

void picture_textures_age(PictureTextures *textures) {
    for (size_t i = textures->count; i-- > 0;) {
        if (++textures->items[i].idle > KEPT_CANVASES) {
            glDeleteTextures(1, &textures->items[i].texture);
            textures->items[i] = textures->items[--textures->count];
        }
    }
}

void picture_textures_free(PictureTextures *textures) {
    for (size_t i = 0; i < textures->count; i++) {
        glDeleteTextures(1, &textures->items[i].texture);
    }
    free(textures->items);
}
