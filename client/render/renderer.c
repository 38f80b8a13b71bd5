#include "client/render/renderer.h"

#include <errno.h>
#include <stb_image_write.h>
#include <string.h>

#include "client/render/body_pass.h"
#include "client/render/canvas_pass.h"
#include "client/render/film.h"
#include "client/render/sprite_pass.h"
#include "common/log.h"

/* Those that are made anew when the quality changes. */
typedef struct {
    SkyPass sky;
    BodyPass bodies;
    Film film;
} Passes;

struct Renderer {
    Content *content; /* whose shaders it draws with */
    Passes passes;
    SpritePass sprites;
    CanvasPass canvas;
    Preset automatic, wanted, preset;
    int width, height;
    bool is_blank; /* nothing has been drawn in this frame */
};

static void passes_free(Passes *passes) {
    sky_pass_free(&passes->sky);
    body_pass_free(&passes->bodies);
    film_free(&passes->film);
}

/* Replaces the passes, unless it fails. */
static bool make_passes(Renderer *renderer, const Content *content, Error *error) {
    Quality quality = quality_of(renderer->preset);
    Passes passes = {0};
    if (!sky_pass_create(&passes.sky, quality, content, error) ||
        !body_pass_create(&passes.bodies, quality, content, error) ||
        !film_create(&passes.film, quality, content, error)) {
        passes_free(&passes);
        return false;
    }
    passes_free(&renderer->passes);
    renderer->passes = passes;
    return true;
}

/* On failure it keeps the passes that it has, and does not try that preset again until asked for
 * another. */
static bool take_up_preset(Renderer *renderer, Error *error) {
    renderer->preset = renderer->wanted;
    if (!make_passes(renderer, renderer->content, error)) {
        return false;
    }
    log_info("drawing at %s quality with %s", quality_name(renderer->preset),
             (const char *)glGetString(GL_VERSION));
    return true;
}

Renderer *renderer_create(Content *content, Error *error) {
    Renderer *renderer = memory_new(1, sizeof *renderer);
    graphics_start();
    renderer->content = content_retain(content);
    renderer->automatic = quality_automatic();
    renderer->wanted = renderer->automatic;
    if (!take_up_preset(renderer, error) ||
        !sprite_pass_create(&renderer->sprites, content, error) ||
        !canvas_pass_create(&renderer->canvas, content, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        passes_free(&renderer->passes);
        sprite_pass_free(&renderer->sprites);
        canvas_pass_free(&renderer->canvas);
        content_release(renderer->content);
        free(renderer);
    }
}

bool renderer_use_shaders(Renderer *renderer, Content *content, Error *error) {
    if (content_hash_of(content, "shaders", NULL) ==
        content_hash_of(renderer->content, "shaders", NULL)) {
        return true;
    }
    SpritePass sprites = {0};
    CanvasPass canvas = {0};
    bool is_built = sprite_pass_create(&sprites, content, error) &&
                    canvas_pass_create(&canvas, content, error) &&
                    make_passes(renderer, content, error);
    sprite_pass_free(is_built ? &renderer->sprites : &sprites);
    canvas_pass_free(is_built ? &renderer->canvas : &canvas);
    if (is_built) {
        renderer->sprites = sprites;
        renderer->canvas = canvas;
        content_release(renderer->content);
        renderer->content = content_retain(content);
        log_info("reloaded the shaders");
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, renderer->width, renderer->height);
    return is_built;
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
    Error error;
    if (renderer->wanted != renderer->preset && !take_up_preset(renderer, &error)) {
        log_warning("the quality stays as it was: %s", error.message);
    }
    Passes *passes = &renderer->passes;
    View view = view_of(&scene->camera, renderer->width, renderer->height);
    const Sky *sky = &passes->sky.sky;
    test_solids(false);
    sky_pass_prepare(&passes->sky, scene->sky, scene->sky_may_lag, &view);
    test_solids(true);
    body_pass_prepare(&passes->bodies, scene, &view, sky);

    film_begin(&passes->film, &view);
    test_solids(false);
    sky_pass_draw(&passes->sky, &view);
    test_solids(true);
    body_pass_draw(&passes->bodies, &view, sky);
    sprite_pass_draw(&renderer->sprites, scene, &view);
    test_solids(false);
    film_develop(&passes->film, scene, &passes->bodies, &view);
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
