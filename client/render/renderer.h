/* Draws scenes and canvases with OpenGL, into the current context's window. */
#pragma once

#include "client/app/settings.h"
#include "client/scene/scene.h"
#include "client/ui/canvas.h"
#include "common/content/content.h"

typedef struct Renderer Renderer;

/* NULL if a shader or a font is missing or wrong. */
Renderer *renderer_create(Content *content, Error *error);
/* Accepts NULL. The context must still be current. */
void renderer_destroy(Renderer *renderer);

/* Builds every program again if the shaders differ. If one fails, all the old ones stay. */
bool renderer_use_shaders(Renderer *renderer, Content *content, Error *error);
void renderer_set_quality(Renderer *renderer, Preset preset);
void renderer_begin_frame(Renderer *renderer, int width, int height);
void renderer_draw_scene(Renderer *renderer, const Scene *scene);
void renderer_draw_canvas(Renderer *renderer, const Canvas *canvas);
/* In canvas units. */
double renderer_text_width(Renderer *renderer, const char *text, TextStyle style, double scale);
bool renderer_save_picture(Renderer *renderer, const char *path, Error *error);
