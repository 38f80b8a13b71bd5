#include "client/render/renderer.h"

#include <errno.h>
#include <stb_image_write.h>
#include <string.h>

#include "client/render/body_pass.h"
#include "client/render/canvas_pass.h"
#include "client/render/smoothing.h"
#include "client/render/sprite_pass.h"

struct Renderer {
    SkyPass sky;
    BodyPass bodies;
    SpritePass sprites;
    Smoothing smoothing;
    CanvasPass canvas;
    Preset automatic, wanted;
    int width, height;
    bool is_blank; /* nothing has been drawn in this frame */
};

Renderer *renderer_create(const Content *content, Error *error) {
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer->automatic = quality_automatic();
    Quality quality = quality_of(renderer->automatic);
    if (!sky_pass_create(&renderer->sky, quality.sky_size, content, error) ||
        !smoothing_create(&renderer->smoothing, quality.samples, content, error) ||
        !body_pass_create(&renderer->bodies, quality, content, error) ||
        !sprite_pass_create(&renderer->sprites, content, error) ||
        !canvas_pass_create(&renderer->canvas, content, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        body_pass_free(&renderer->bodies);
        sprite_pass_free(&renderer->sprites);
        canvas_pass_free(&renderer->canvas);
        free(renderer);
    }
}

void renderer_set_quality(Renderer *renderer, Preset preset) {
    renderer->wanted = preset == PRESET_AUTOMATIC ? renderer->automatic : preset;
}

void renderer_begin_frame(Renderer *renderer, int width, int height) {
    renderer->width = width;
    renderer->height = height;
    renderer->is_blank = true;
    lettering_begin_frame(renderer->canvas.lettering);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
}

static void test_solids(bool solid) {
    (solid ? glEnable : glDisable)(GL_DEPTH_TEST);
    (solid ? glEnable : glDisable)(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void renderer_draw_scene(Renderer *renderer, const Scene *scene) {
    View view = view_of(&scene->camera, renderer->width, renderer->height);
    const Sky *sky = &renderer->sky.sky;
    sky_pass_prepare(&renderer->sky, scene->sky);
    test_solids(true);
    body_pass_prepare(&renderer->bodies, scene, &view, sky);

    smoothing_begin(&renderer->smoothing, &view);
    glClear(GL_DEPTH_BUFFER_BIT);
    test_solids(false);
    sky_pass_draw(&renderer->sky, &view);
    test_solids(true);
    body_pass_draw(&renderer->bodies, &view, sky);
    smoothing_blur_hulls(&renderer->smoothing, &renderer->bodies, &view);
    sprite_pass_draw(&renderer->sprites, scene, &view);
    test_solids(false);
    smoothing_end(&renderer->smoothing);
    renderer->is_blank = false;
}

/* A scene fills the picture, so only a frame without one needs clearing. */
static void clear_if_blank(Renderer *renderer) {
    if (renderer->is_blank) {
        glClear(GL_COLOR_BUFFER_BIT);
        renderer->is_blank = false;
    }
}

void renderer_draw_canvas(Renderer *renderer, const Canvas *canvas) {
    clear_if_blank(renderer);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    canvas_pass_draw(&renderer->canvas, canvas);
}

double renderer_text_width(Renderer *renderer, const char *text, TextStyle style, double scale) {
    return lettering_width(renderer->canvas.lettering, text, style, scale) / scale;
}

bool renderer_save_picture(Renderer *renderer, const char *path, Error *error) {
    clear_if_blank(renderer);
    size_t count = (size_t)renderer->width * (size_t)renderer->height;
    unsigned char *pixels = memory_new(count, 4);
    glReadPixels(0, 0, renderer->width, renderer->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count; i++) {
        memmove(pixels + 3 * i, pixels + 4 * i, 3);
    }
    stbi_flip_vertically_on_write(1);
    bool saved = stbi_write_png(path, renderer->width, renderer->height, 3, pixels, 0) ||
                 error_set(error, "cannot write the screenshot %s: %s", path, strerror(errno));
    free(pixels);
    return saved;
}
