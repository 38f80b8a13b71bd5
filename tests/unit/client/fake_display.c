#include <stdio.h>
#include <string.h>

#include "fakes.h"
#include "testing.h"

static Extent size(Display *display) {
    (void)display;
    return rig.size.width ? rig.size : (Extent){RIG_WIDTH, RIG_HEIGHT};
}

static Mesh *create_mesh(Display *display, const Model *model) {
    (void)display;
    assert_true(model->indices.count > 0);
    rig.meshes_made++;
    rig.meshes_alive++;
    return memory_new(1, 1);
}

static void destroy_mesh(Display *display, Mesh *mesh) {
    (void)display;
    rig.meshes_alive--;
    free(mesh);
}

static double text_width(Display *display, const char *text, TextStyle style, double scale) {
    (void)display;
    (void)scale;
    return (double)strlen(text) * style.size / 2;
}

static void draw_scene(Display *display, const Scene *scene) {
    (void)display;
    static Scene drawn;
    drawn = *scene;
    rig.scene = &drawn;
}

static void draw_canvas(Display *display, const Canvas *canvas) {
    (void)display;
    for (size_t i = 0; i < canvas->labels.count; i++) {
        ARRAY_PUSH(rig.canvas.labels, canvas->labels.items[i]);
    }
    for (size_t i = 0; i < canvas->facets.count; i++) {
        ARRAY_PUSH(rig.canvas.facets, canvas->facets.items[i]);
    }
    for (size_t i = 0; i < canvas->plates.count; i++) {
        ARRAY_PUSH(rig.canvas.plates, canvas->plates.items[i]);
    }
}

static bool save_picture(Display *display, const char *path, Error *error) {
    (void)display;
    (void)error;
    rig.picture_path = path;
    return true;
}

static void present(Display *display) {
    (void)display;
}

static void set_quality(Display *display, Preset preset) {
    (void)display;
    rig.quality = preset;
}

static void set_mode(Display *display, const DisplaySettings *wanted) {
    (void)display;
    rig.display = *wanted;
}

static size_t resolutions(Display *display, Extent *out, size_t capacity) {
    (void)display;
    static const Extent sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}};
    assert_true(capacity >= COUNT_OF(sizes));
    memcpy(out, sizes, sizeof sizes);
    return COUNT_OF(sizes);
}

static void copy_text(Display *display, const char *text) {
    (void)display;
    snprintf(rig.clipboard, sizeof rig.clipboard, "%s", text);
}

static bool use_shaders(Display *display, Content *content, Error *error) {
    (void)display;
    return !content_file(content, "shaders/broken.glsl") ||
           error_set(error, "shaders/broken.glsl:1: syntax error");
}

static bool add_photo(Album *album, Display *display, char *path, size_t size, Error *error) {
    (void)album;
    snprintf(path, size, "/photos/%d.png", ++rig.photos);
    return display->save_picture(display, "photo", error);
}

Display fake_display = {
    .size = size,
    .create_mesh = create_mesh,
    .destroy_mesh = destroy_mesh,
    .text_width = text_width,
    .draw_scene = draw_scene,
    .draw_canvas = draw_canvas,
    .save_picture = save_picture,
    .present = present,
    .set_quality = set_quality,
    .set_mode = set_mode,
    .resolutions = resolutions,
    .copy_text = copy_text,
    .use_shaders = use_shaders,
};
Album fake_album = {add_photo};
