/* What the scene is drawn on, and how that becomes the window's
 * picture: anti-aliasing, bloom and tone mapping. */
#pragma once

#include "client/render/bloom.h"
#include "client/render/body_pass.h"

typedef struct {
    Quality quality;
    Sheet picture;
    GLuint depth;
    GLuint multisampled, samples; /* a framebuffer and its colour, if it has several samples */
    Bloom bloom;
    GLuint plain_program, blurring_program; /* the plain one is sparse unless the quality is fine */
    Vertices patches;
} Film;

bool film_create(Film *film, Quality quality, const Content *content, Error *error);
void film_free(Film *film);
/* Binds the framebuffer to draw the scene in, and clears its depth. */
void film_begin(Film *film, const View *view);
/* Leaves the scene in the window, and that bound. */
void film_develop(const Film *film, const Scene *scene, const BodyPass *bodies, const View *view);
