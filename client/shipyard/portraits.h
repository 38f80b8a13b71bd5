/* The pictures of parts that have been asked for, each made once. */
#pragma once

#include "client/ui/canvas.h"
#include "common/content/content.h"

typedef struct {
    const Part *part; /* retained */
    Picture picture;
    uint64_t last_used;
} Portrait;

/* Start from {.content = content}, which it borrows. */
typedef struct {
    const Content *content;
    ARRAY(Portrait *) made;
    uint64_t frame;
    long pixels_left; /* that may still be made in this frame */
} Portraits;

/* Ends the life of the pictures that earlier frames were given. */
void portraits_begin_frame(Portraits *portraits);
/* Draws the part's picture, `size` units a side. A frame makes only a few new ones, so that it is
 * never late; the others appear in the next frames. */
void portraits_draw(Portraits *portraits, Canvas *canvas, const Part *part, Point center,
                    double size);
void portraits_free(Portraits *portraits);
