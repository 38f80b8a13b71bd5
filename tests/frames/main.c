/* driftyard-frames: draws a fixed scene, and reports what a frame of it costs. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <glad/gl.h>
#include <stdio.h>
#include <time.h>

#include "client/services/desktop.h"
#include "common/log.h"
#include "common/text.h"
#include "tests/frames/calls.h"
#include "tests/frames/sets.h"

/* More than it takes to bake the sky that is out of view. */
enum { SETTLING_FRAMES = 240 };
enum { LABELS_A_ROW = 12 };

typedef struct {
    const char *set, *design, *screenshot;
    Words qualities, mods;
    Extent size;
    int ships, labels, frames;
    uint64_t sky;
    double away, turn, raise;
    bool gles, reduce_flashes, calls_only;
} Arguments;

typedef struct {
    const Arguments *arguments;
    Display *display;
    Set *set;
    Canvas canvas;
    int frame;
    size_t sprites; /* in the last frame */
} Bench;

/* Milliseconds a frame. */
typedef struct {
    double wall, thread, process;
} Cost;

static const char *const preset_names[] = {"automatic", "low", "medium", "high"};

static Preset preset_named(const char *name) {
    size_t index = 0;
    while (index < COUNT_OF(preset_names) && !text_equal(name, preset_names[index])) {
        index++;
    }
    return (Preset)index;
}

static void parse_arguments(Arguments *arguments, int argc, char **argv) {
    const Option options[] = {
        {"--set", "NAME", "fleet, portrait, eclipse or plates (fleet)", .text = &arguments->set},
        {"--ships", "N", "in the fleet (200)", .integer = &arguments->ships, .max = 10000},
        {"--design", "ID", "of the portrait (gunship)", .text = &arguments->design},
        {"--labels", "N", "to draw over it (0)", .integer = &arguments->labels, .max = 20000},
        {"--sky", "SEED", "of the sky (1)", .unsigned_integer = &arguments->sky},
        {"--turn", "DEGREES", "look to the right (0)", .number = &arguments->turn, .min = -360,
         .max = 360},
        {"--raise", "DEGREES", "look up (0)", .number = &arguments->raise, .min = -90, .max = 90},
        {"--away", "METRES", "from the origin (0)", .number = &arguments->away, .max = 1e9},
        {"--width", "N", "pixels (960)", .integer = &arguments->size.width, .min = 64, .max = 8192},
        {"--height", "N", "pixels (540)", .integer = &arguments->size.height, .min = 64,
         .max = 8192},
        {"--quality", "NAME", "low, medium or high; a frame is drawn at each that is given",
         .words = &arguments->qualities},
        {"--gles", NULL, "draw with OpenGL ES 3.0", .flag = &arguments->gles},
        {"--reduce-flashes", NULL, "as the option does", .flag = &arguments->reduce_flashes},
        {"--calls", NULL, "only count the calls, and draw nothing", .flag = &arguments->calls_only},
        {"--frames", "N", "to time (100)", .integer = &arguments->frames, .max = 1e6},
        {"--screenshot", "FILE.png", "save the frame before the timed ones",
         .text = &arguments->screenshot},
        {"--mod", "PATH", "lay a folder or zip over the base pack (repeatable)",
         .words = &arguments->mods},
    };
    const Command command = {
        .program = "driftyard-frames",
        .usage = "[OPTIONS]",
        .summary = "Draws a fixed scene, and prints as JSON what a frame of it costs.",
        .options = options,
        .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    for (size_t i = 0; i < arguments->qualities.count; i++) {
        if (preset_named(arguments->qualities.items[i]) > PRESET_HIGH) {
            command_refuse(&command, "--quality takes low, medium or high, not '%s'",
                           arguments->qualities.items[i]);
        }
    }
}

/* One in ten changes in each frame, as a distance does. The top row comes last, so that it is drawn
 * after any overflow of the atlas. */
static void draw_labels(Bench *bench) {
    Canvas *canvas = &bench->canvas;
    canvas_begin(canvas, bench->arguments->size.width, bench->arguments->size.height);
    for (int drawn = 0; drawn < bench->arguments->labels; drawn++) {
        int i = (drawn + LABELS_A_ROW) % bench->arguments->labels;
        char text[32];
        snprintf(text, sizeof text, "%d m", i * 100 + (bench->frame + i) / 10);
        int row = i / LABELS_A_ROW;
        Point at = {20 + i % LABELS_A_ROW * 90, 20 + row * 29};
        canvas_circle(canvas, at, 6, 1, (Color){1, 0.6, 0.2, 1});
        canvas_text(canvas, (Point){at.x + 10, at.y},
                    (TextStyle){.size = 14, .color = {1, 1, 1, 1}}, text);
    }
    bench->display->draw_canvas(bench->display, canvas);
}

static void draw_frame(Bench *bench) {
    bench->display->present(bench->display);
    Scene scene = *set_compose(bench->set, 10 + bench->frame / 60.0);
    bench->sprites = scene.sprites.count;
    scene.tames_glare = bench->arguments->reduce_flashes;
    bench->display->draw_scene(bench->display, &scene);
    draw_labels(bench);
    glFinish();
}

static double milliseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Cost cost_so_far(void) {
    return (Cost){milliseconds(CLOCK_MONOTONIC), milliseconds(CLOCK_THREAD_CPUTIME_ID),
                  milliseconds(CLOCK_PROCESS_CPUTIME_ID)};
}

static Cost time_frames(Bench *bench, int count) {
    Cost before = cost_so_far();
    for (int i = 0; i < count; i++) {
        draw_frame(bench);
        bench->frame++;
    }
    Cost after = cost_so_far();
    return (Cost){(after.wall - before.wall) / count, (after.thread - before.thread) / count,
                  (after.process - before.process) / count};
}

/* Spoils the picture, for the sky that is baked while muted stays empty. */
static void print_costs(Bench *bench) {
    int frames = bench->arguments->frames;
    calls_mute(true);
    time_frames(bench, SETTLING_FRAMES);
    calls_take();
    Cost own = time_frames(bench, frames);
    Calls calls = calls_take();
    printf(", \"draw_calls\": %.1f, \"triangles\": %zu, \"own_cpu_ms\": %.2f",
           (double)calls.draws / frames, calls.triangles / (size_t)frames, own.thread);
    printf(", \"sprites\": %zu", bench->sprites);
    if (!bench->arguments->calls_only) {
        calls_mute(false);
        Cost whole = time_frames(bench, frames);
        printf(", \"all_cpu_ms\": %.1f, \"frame_ms\": %.1f", whole.process, whole.wall);
    }
}

static bool measure(Bench *bench, Error *error) {
    const Arguments *arguments = bench->arguments;
    Display *display = bench->display;
    display->set_mode(display, &(DisplaySettings){.width = arguments->size.width,
                                                  .height = arguments->size.height});
    calls_watch();
    calls_mute(arguments->calls_only);
    for (size_t i = 0; i < arguments->qualities.count; i++) {
        if (i > 0) {
            draw_frame(bench);
        }
        display->set_quality(display, preset_named(arguments->qualities.items[i]));
    }
    Cost first = time_frames(bench, 1);
    if (arguments->screenshot && !display->save_picture(display, arguments->screenshot, error)) {
        return false;
    }
    GLenum trouble = glGetError();
    if (trouble != GL_NO_ERROR) {
        return error_set(error, "OpenGL reports the error 0x%x", trouble);
    }
    printf("{\"first_frame_ms\": %.0f, \"first_frame_cpu_ms\": %.0f", first.wall, first.process);
    if (arguments->frames > 0) {
        print_costs(bench);
    }
    printf("}\n");
    return true;
}

static bool run(const Arguments *arguments, Content *content, Error *error) {
    SetDef def = {.content = content,
                  .origin = vec3_scale(vec3_of(0.48, -0.6, 0.64), arguments->away),
                  .sky = arguments->sky,
                  .turn = arguments->turn,
                  .raise = arguments->raise,
                  .ships = (size_t)arguments->ships,
                  .subject = content_design(content, arguments->design, error)};
    def.display =
        def.subject ? window_open(arguments->size, arguments->gles, content, error) : NULL;
    if (!def.display) {
        return false;
    }
    Bench bench = {.arguments = arguments,
                   .display = def.display,
                   .set = set_create(arguments->set, &def, error)};
    bool succeeded = bench.set && measure(&bench, error);
    canvas_free(&bench.canvas);
    set_destroy(bench.set);
    window_close(def.display);
    return succeeded;
}

int main(int argc, char **argv) {
    Arguments arguments = {.set = "fleet",
                           .design = "gunship",
                           .size = {960, 540},
                           .ships = 200,
                           .frames = 100,
                           .sky = 1};
    parse_arguments(&arguments, argc, argv);
    Error error;
    Content *content = content_load(&arguments.mods, &error);
    bool succeeded = content && run(&arguments, content, &error);
    if (!succeeded) {
        log_error("%s", error.message);
    }
    content_release(content);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
