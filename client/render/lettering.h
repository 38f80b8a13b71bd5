/* Lines of text as textures, set in Inter by SDL_ttf and kept for as long as they are shown. */
#pragma once

#include "client/render/graphics.h"
#include "client/ui/canvas.h"

typedef struct Lettering Lettering;

/* Its alpha is the coverage. */
typedef struct {
    GLuint texture;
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
TextImage lettering_image(Lettering *lettering, const char *text, TextStyle style, double scale);
