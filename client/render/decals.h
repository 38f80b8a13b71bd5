/* The images of a model's imported parts, as the layers of one texture. Models with the same images
 * share it, so an edit in the shipyard decodes nothing again. */
#pragma once

#include "client/render/graphics.h"

typedef struct Decals Decals;

struct Decals {
    GLuint texture;
    uint64_t key;
    int users;
    Decals *next;
};

/* NULL if the model has no images. */
Decals *decals_acquire(const Model *model);
/* Accepts NULL. */
void decals_release(Decals *decals);
