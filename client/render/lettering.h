/* Lines of text set in Inter by SDL_ttf and kept in one texture, the atlas, so that one call draws
 * them all. */
#pragma once

#include "client/render/graphics.h"
#include "client/ui/canvas.h"

typedef struct Lettering Lettering;

/* Texels of the atlas, whose alpha is the coverage. */
typedef struct {
    int x, y;
    int width, height;
} TextImage;

/* NULL if a font is missing. */
Lettering *lettering_create(Error *error);
/* Accepts NULL. */
void lettering_destroy(Lettering *lettering);
/* Forgets the lines and font sizes that have not been used for some frames. */
void lettering_begin_frame(Lettering *lettering);

/* Both are in pixels, at a canvas's scale. */
int lettering_width(Lettering *lettering, const char *text, TextStyle style, double scale);
/* False if the atlas is full: draw what is waiting to be drawn from it, empty it, and ask again. */
bool lettering_image(Lettering *lettering, const char *text, TextStyle style, double scale,
                     TextImage *image);
void lettering_empty_atlas(Lettering *lettering);
void lettering_bind_atlas(const Lettering *lettering);
