/* Anti-aliasing. With a GPU the scene is multisampled. Without one that would double the cost of a
 * frame, so the edges of hulls are blurred along their length, in those parts of the picture alone.
 */
#pragma once

#include "client/render/body_pass.h"

typedef struct {
    int samples;
    int width, height;
    GLuint target, color, depth; /* when multisampling */
    GLuint program, copy;        /* when not */
} Smoothing;

bool smoothing_create(Smoothing *smoothing, int samples, const Content *content, Error *error);
/* Binds the framebuffer to draw the scene in. */
void smoothing_begin(Smoothing *smoothing, const View *view);
/* Once the bodies are drawn. */
void smoothing_blur_hulls(const Smoothing *smoothing, const BodyPass *bodies, const View *view);
/* Leaves the scene in the window, and that bound. */
void smoothing_end(const Smoothing *smoothing);
