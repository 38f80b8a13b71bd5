#include <SDL.h>

#include "client/render/mesh.h"
#include "client/render/renderer.h"
#include "client/services/desktop.h"
#include "client/services/window_icon.h"
#include "client/services/window_mode.h"
#include "common/text.h"

typedef struct {
    Display display;
    SDL_Window *handle;
    SDL_GLContext context;
    Renderer *renderer;
    Extent size;
    WindowMode mode;
} Window;

static Renderer *renderer_of(Display *display) {
    return ((Window *)display)->renderer;
}

static Extent size(Display *display) {
    return ((Window *)display)->size;
}

static Mesh *create_mesh(Display *display, const Model *model) {
    (void)display;
    return mesh_create(model);
}

static void destroy_mesh(Display *display, Mesh *mesh) {
    (void)display;
    mesh_destroy(mesh);
}

static double text_width(Display *display, const char *text, TextStyle style, double scale) {
    return renderer_text_width(renderer_of(display), text, style, scale);
}

static void draw_scene(Display *display, const Scene *scene) {
    renderer_draw_scene(renderer_of(display), scene);
}

static void draw_canvas(Display *display, const Canvas *canvas) {
    renderer_draw_canvas(renderer_of(display), canvas);
}

static bool save_picture(Display *display, const char *path, Error *error) {
    return renderer_save_picture(renderer_of(display), path, error);
}

static void set_quality(Display *display, Preset preset) {
    renderer_set_quality(renderer_of(display), preset);
}

static bool use_shaders(Display *display, Content *content, Error *error) {
    return renderer_use_shaders(renderer_of(display), content, error);
}

static void begin_frame(Window *window) {
    SDL_GL_GetDrawableSize(window->handle, &window->size.width, &window->size.height);
    window->size.width = SDL_max(window->size.width, 1); /* a minimised one may have no size */
    window->size.height = SDL_max(window->size.height, 1);
    renderer_begin_frame(window->renderer, window->size.width, window->size.height);
}

static void present(Display *display) {
    Window *window = (Window *)display;
    SDL_GL_SwapWindow(window->handle);
    window_mode_keep_pace(&window->mode, window->handle);
    begin_frame(window);
}

static void set_mode(Display *display, const DisplaySettings *wanted) {
    Window *window = (Window *)display;
    window_mode_set(&window->mode, window->handle, wanted);
}

static size_t resolutions(Display *display, Extent *out, size_t capacity) {
    return window_mode_resolutions(((Window *)display)->handle, out, capacity);
}

static void copy_text(Display *display, const char *text) {
    (void)display;
    SDL_SetClipboardText(text);
}

static bool start_video(Error *error) {
    const char *asked = getenv("SDL_VIDEODRIVER");
    const char *advice = "set DISPLAY or WAYLAND_DISPLAY, or SDL_VIDEODRIVER=offscreen to run "
                         "with no window";
    /* By default even a small window turns off the whole desktop's compositor, and what is being
     * composed in an input method is left for us to draw. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display (%s); %s", SDL_GetError(), advice);
    }
    /* With no display, SDL quietly settles for a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_unseen = text_equal(driver, "offscreen") || text_equal(driver, "dummy") ||
                     text_equal(driver, "evdev");
    if (is_unseen && !(asked && asked[0])) {
        return error_set(error, "there is no display; %s", advice);
    }
    return true;
}

static GLADapiproc find_gl_function(const char *name) {
    return (GLADapiproc)SDL_GL_GetProcAddress(name);
}

static bool create_context(Window *window, Extent extent, bool is_es) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    if (window->handle) {
        SDL_DestroyWindow(window->handle); /* it was made for the other kind */
    }
    window->handle = SDL_CreateWindow(
        "Driftyard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, extent.width, extent.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    return window->context != NULL;
}

/* Small boards have ES alone, and a desktop's launcher gives no flags. */
static bool start_opengl(Window *window, Extent extent, bool wants_es, Error *error) {
    const char *needed = wants_es ? "OpenGL ES 3.0" : "OpenGL 3.3 or OpenGL ES 3.0";
    bool is_es = wants_es || !create_context(window, extent, false);
    if (is_es && !create_context(window, extent, true)) {
        return error_set(error, "Driftyard needs %s, which this display cannot give (%s)", needed,
                         SDL_GetError());
    }
    if ((is_es ? gladLoadGLES2 : gladLoadGL)(find_gl_function) <
        GLAD_MAKE_VERSION(3, (is_es ? 0 : 3))) {
        return error_set(error, "Driftyard needs %s, which this display cannot give", needed);
    }
    window_icon_set(window->handle);
    window->mode = window_mode_begin(extent);
    return true;
}

Display *window_open(Extent extent, bool is_es, Content *content, Error *error) {
    Window *window = memory_new(1, sizeof *window);
    window->display = (Display){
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
    if (start_video(error) && start_opengl(window, extent, is_es, error)) {
        window->renderer = renderer_create(content, error);
    }
    if (!window->renderer) {
        window_close(&window->display);
        return NULL;
    }
    begin_frame(window);
    return &window->display;
}

void window_close(Display *display) {
    Window *window = (Window *)display;
    renderer_destroy(window->renderer);
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window);
}
