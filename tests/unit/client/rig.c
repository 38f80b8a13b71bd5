#include "rig.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "testing.h"

Rig rig;

static const char *const key_names[] = {
    "",  "W", "S",  "A",  "D",    "R",    "F",     "Q",     "E",          "T",          "V",
    "H", "B", "F2", "Up", "Down", "Left", "Right", "Space", "Mouse Left", "Mouse Right"};

static Extent size(Display *display) {
    (void)display;
    return (Extent){RIG_WIDTH, RIG_HEIGHT};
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
    rig.scene = scene;
}

static void draw_canvas(Display *display, const Canvas *canvas) {
    (void)display;
    for (size_t i = 0; i < canvas->labels.count; i++) {
        ARRAY_PUSH(rig.canvas.labels, canvas->labels.items[i]);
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

static void poll(Input *input, InputMode mode, InputFrame *frame) {
    (void)input;
    rig.mode = mode;
    *frame = rig.input;
    rig.input = (InputFrame){.pointer_x = frame->pointer_x, .pointer_y = frame->pointer_y};
    memcpy(rig.input.down, frame->down, sizeof frame->down);
}

static Key find_key(Input *input, const char *name) {
    (void)input;
    for (Key key = 1; key < (Key)COUNT_OF(key_names); key++) {
        if (text_equal(key_names[key], name)) {
            return key;
        }
    }
    return KEY_NONE;
}

static const char *key_label(Input *input, Key key) {
    (void)input;
    return key_names[key];
}

static char *read_file(Storage *storage, const char *name, size_t *file_size) {
    (void)storage;
    (void)name;
    *file_size = strlen(rig.file);
    return *file_size ? memory_copy_text(rig.file) : NULL;
}

static bool write_file(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    (void)name;
    (void)error;
    snprintf(rig.file, sizeof rig.file, "%s", text);
    return true;
}

static void open_visit(Network *network, const Visit *visit) {
    (void)network;
    assert_false(rig.is_open);
    rig.is_open = true;
    rig.visit = *visit;
    rig.link = (Link){.status = SESSION_CONNECTING};
}

static void close_visit(Network *network) {
    (void)network;
    rig.is_open = false;
}

static Link update(Network *network, double now) {
    (void)network;
    (void)now;
    assert_true(rig.is_open);
    return rig.link;
}

static void set_controls(Network *network, Controls controls) {
    (void)network;
    assert_true(rig.is_open);
    rig.controls = controls;
}

static void hold(Network *network, const char *action, bool held) {
    (void)network;
    assert_string_equal(action, "shoot");
    rig.is_shooting = held;
}

static void request(Network *network, const char *action) {
    (void)network;
    size_t used = strlen(rig.requests);
    snprintf(rig.requests + used, sizeof rig.requests - used, "%s ", action);
}

static void ask_pause(Network *network, bool pause) {
    (void)network;
    assert_true(rig.is_open);
    rig.wants_pause = pause;
}

static bool lead_point(Network *network, const ReplicaEntity *target, double speed, Vec3 *point) {
    (void)network;
    (void)target;
    (void)speed;
    *point = rig.lead;
    return !vec3_is_zero(rig.lead);
}

bool rig_try_start(Launch launch, const Words *mods, Error *error) {
    static Display display = {size,       create_mesh, destroy_mesh, text_width,
                              draw_scene, draw_canvas, save_picture, present};
    static Input input = {poll, find_key, key_label};
    static Storage storage = {read_file, write_file};
    static Network network = {open_visit, close_visit, update,    set_controls,
                              hold,       request,     ask_pause, lead_point};
    launch.quit_after = launch.quit_after > 0 ? launch.quit_after : -1;
    rig.content = content_load(mods, error);
    if (rig.content) {
        Services services = {&display, &input, &storage, &network};
        rig.app = app_create(services, rig.content, &launch, rig.now, error);
    }
    rig.is_running = rig.app != NULL;
    rig_frame();
    return rig.app != NULL;
}

void rig_start(Launch launch) {
    Error error;
    if (!rig_try_start(launch, NULL, &error)) {
        fail_msg("%s", error.message);
    }
}

void rig_start_flying(void) {
    rig_start((Launch){.scenario = "void"});
    rig_admit("interceptor");
}

int rig_stop(void **state) {
    (void)state;
    app_destroy(rig.app);
    content_release(rig.content);
    canvas_free(&rig.canvas);
    bool is_clean = rig.meshes_alive == 0 && !rig.is_open;
    memset(&rig, 0, sizeof rig);
    return is_clean ? 0 : -1;
}

const Design *rig_design(const char *id) {
    const Design *design = content_design(rig.content, id, NULL);
    assert_non_null(design);
    return design;
}

void rig_admit(const char *ship) {
    Replica *replica = &rig.replica;
    replica->game = fake_spawn(replica, NULL, VEC3_ZERO);
    replica->player = fake_spawn(replica, NULL, VEC3_ZERO);
    replica->avatar = fake_spawn(replica, rig_design(ship), VEC3_ZERO);
    fake_field(replica->player, "pilot.outcome")->text = "open";
    rig.link = (Link){.status = SESSION_PLAYING, .replica = replica};
    rig_frame();
    rig_frame();
}

void rig_frame(void) {
    if (rig.is_running) {
        rig.now += 0.02;
        rig.replica.time += rig.link.paused ? 0 : 0.02;
        rig.scene = NULL;
        canvas_begin(&rig.canvas, RIG_WIDTH, RIG_HEIGHT);
        rig.is_running = app_frame(rig.app, rig.now);
        rig.replica.effect_count = 0;
        rig.link.refusal = NULL;
    }
}

void rig_wait(double seconds) {
    for (double end = rig.now + seconds; rig.is_running && rig.now < end;) {
        rig_frame();
    }
}

void rig_gesture(Gesture gesture) {
    rig.input.gesture = gesture;
    rig_frame();
    rig_frame();
}

void rig_type(const char *text) {
    snprintf(rig.input.typed, sizeof rig.input.typed, "%s", text);
    rig_frame();
}

void rig_click(const char *label) {
    const Label *found = rig_label(label);
    if (!found) {
        fail_msg("'%s' is not on the screen", label);
        return;
    }
    rig.input.pointer_x = (found->at.x + 2) / rig.canvas.width;
    rig.input.pointer_y = found->at.y / rig.canvas.height;
    rig_gesture(GESTURE_PRESS);
    rig_gesture(GESTURE_RELEASE);
}

void rig_key(const char *name, bool down) {
    Key key = find_key(NULL, name);
    rig.input.down[key] = down;
    rig.input.pressed[key] = down;
    rig_frame();
}

const char *rig_screen(void) {
    return screens_top(&rig.app->screens)->kind->name;
}

const Label *rig_label(const char *text) {
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        if (strstr(rig.canvas.labels.items[i].text, text)) {
            return &rig.canvas.labels.items[i];
        }
    }
    return NULL;
}
