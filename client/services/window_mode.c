#include "client/services/window_mode.h"

#include "common/log.h"
#include "common/platform.h"

/* Screens list few small modes, and some list none, but a window may have any size. */
static const Extent USUAL_SIZES[] = {{1024, 600},  {1280, 720},  {1600, 900},  {1920, 1080},
                                     {2560, 1080}, {2560, 1440}, {3440, 1440}, {3840, 2160}};

/* A swap that shows nothing may not wait. This is still often enough for the network. */
static const double UNSEEN_FRAME_SECONDS = 0.05;

typedef ARRAY(Extent) Sizes;

WindowMode window_mode_begin(Extent extent) {
    SDL_GL_SetSwapInterval(1);
    return (WindowMode){.asked = {.width = extent.width, .height = extent.height, .vsync = true}};
}

/* The desktop's own mode is taken where it can be: it needs no switch, and cannot go blank. */
static void fill_screen(SDL_Window *window, Extent size) {
    int screen = SDL_GetWindowDisplayIndex(window);
    SDL_DisplayMode wanted = {.w = size.width, .h = size.height};
    SDL_DisplayMode desktop = {0};
    SDL_DisplayMode closest = {0};
    SDL_GetDesktopDisplayMode(screen, &desktop);
    bool switches = SDL_GetClosestDisplayMode(screen, &wanted, &closest) &&
                    (closest.w != desktop.w || closest.h != desktop.h) &&
                    SDL_SetWindowDisplayMode(window, &closest) == 0;
    if (SDL_SetWindowFullscreen(window, switches ? SDL_WINDOW_FULLSCREEN
                                                 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0) {
        log_warning("cannot fill the screen: %s", SDL_GetError());
    }
}

static void float_window(SDL_Window *window, Extent size) {
    int centered = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)SDL_GetWindowDisplayIndex(window));
    SDL_SetWindowFullscreen(window, 0);
    SDL_RestoreWindow(window); /* a maximised one ignores its size */
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_SetWindowPosition(window, centered, centered);
}

void window_mode_set(WindowMode *mode, SDL_Window *window, const DisplaySettings *wanted) {
    Extent size = {wanted->width, wanted->height};
    bool is_reshaped = size.width != mode->asked.width || size.height != mode->asked.height ||
                       wanted->full_screen != mode->asked.full_screen;
    if (is_reshaped && wanted->full_screen) {
        fill_screen(window, size);
    } else if (is_reshaped) {
        float_window(window, size);
    }
    SDL_GL_SetSwapInterval(wanted->vsync ? 1 : 0);
    mode->asked = *wanted;
}

static int compare_sizes(const void *first, const void *second) {
    const Extent *a = first;
    const Extent *b = second;
    return a->width != b->width ? a->width - b->width : a->height - b->height;
}

static void add_if_suited(Sizes *sizes, Extent size, const SDL_DisplayMode *desktop) {
    if (size.width >= USUAL_SIZES[0].width && size.height >= USUAL_SIZES[0].height &&
        size.width <= desktop->w && size.height <= desktop->h) {
        ARRAY_PUSH(*sizes, size);
    }
}

static Sizes sizes_of_screen(int screen) {
    Sizes sizes = {0};
    SDL_DisplayMode desktop = {0};
    SDL_GetDesktopDisplayMode(screen, &desktop);
    ARRAY_PUSH(sizes, USUAL_SIZES[0]);
    for (size_t i = 0; i < COUNT_OF(USUAL_SIZES); i++) {
        add_if_suited(&sizes, USUAL_SIZES[i], &desktop);
    }
    for (int i = 0; i < SDL_GetNumDisplayModes(screen); i++) {
        SDL_DisplayMode mode = {0};
        SDL_GetDisplayMode(screen, i, &mode);
        add_if_suited(&sizes, (Extent){mode.w, mode.h}, &desktop);
    }
    return sizes;
}

size_t window_mode_resolutions(SDL_Window *window, Extent *out, size_t capacity) {
    Sizes sizes = sizes_of_screen(SDL_GetWindowDisplayIndex(window));
    qsort(sizes.items, sizes.count, sizeof *sizes.items, compare_sizes);
    size_t count = 0;
    for (size_t i = 0; i < sizes.count && count < capacity; i++) {
        if (count == 0 || compare_sizes(&out[count - 1], &sizes.items[i]) != 0) {
            out[count++] = sizes.items[i];
        }
    }
    free(sizes.items);
    return count;
}

/* Some drivers do not wait for the screen when asked to, so vsync is a cap as well. It allows a
 * little more than the screen's rate, so as not to fight a swap that does wait. */
static double shortest_frame(const DisplaySettings *asked, SDL_Window *window) {
    double period = asked->frame_cap > 0 ? 1.0 / asked->frame_cap : 0;
    if (asked->vsync) {
        SDL_DisplayMode screen = {0};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &screen);
        period = fmax(period, 0.95 / fmax(screen.refresh_rate, 60));
    }
    bool is_unseen = SDL_GetWindowFlags(window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    return is_unseen ? fmax(period, UNSEEN_FRAME_SECONDS) : period;
}

/* Counting from when the last frame was due keeps a sleep that overran from lowering the rate. */
void window_mode_keep_pace(WindowMode *mode, SDL_Window *window) {
    double now = platform_now();
    mode->due = fmax(mode->due + shortest_frame(&mode->asked, window), now);
    platform_sleep(mode->due - now);
}
