#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "rig.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "client/app/mods.h"
#include "common/platform_files.h"
#include "common/text.h"
#include "testing.h"

Rig rig;

static const char *const key_names[] = {"",
                                        "A",
                                        "B",
                                        "C",
                                        "D",
                                        "E",
                                        "F",
                                        "G",
                                        "H",
                                        "I",
                                        "L",
                                        "O",
                                        "J",
                                        "K",
                                        "M",
                                        "N",
                                        "Q",
                                        "R",
                                        "S",
                                        "T",
                                        "U",
                                        "V",
                                        "W",
                                        "X",
                                        "Y",
                                        "Z",
                                        "1",
                                        "2",
                                        "3",
                                        "4",
                                        "5",
                                        "6",
                                        "7",
                                        "F1",
                                        "F2",
                                        "F3",
                                        "F12",
                                        "Up",
                                        "Down",
                                        "Left",
                                        "Right",
                                        "Space",
                                        "Return",
                                        "Tab",
                                        "Delete",
                                        "Left Shift",
                                        "Mouse Left",
                                        "Mouse Middle",
                                        "Mouse Right",
                                        "F5",
                                        "`",
                                        "8",
                                        "9",
                                        "0",
                                        "P",
                                        "F4",
                                        "F6",
                                        ",",
                                        ".",
                                        "-",
                                        "=",
                                        "F7",
                                        "Left Ctrl",
                                        "Left Alt",
                                        "Mouse Back",
                                        "Mouse Forward",
                                        "Backspace"};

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

static void set_quality(Display *display, Preset preset) {
    (void)display;
    rig.quality = preset;
}

static bool add_photo(Album *album, Display *display, char *path, size_t size, Error *error) {
    (void)album;
    snprintf(path, size, "/photos/%d.png", ++rig.photos);
    return display->save_picture(display, "photo", error);
}

static void present(Display *display) {
    (void)display;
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

static void poll(Input *input, InputMode mode, InputFrame *frame) {
    (void)input;
    rig.mode = mode;
    *frame = rig.input;
    input_frame_advance(&rig.input);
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

static const char *desk_label(Key key) {
    return key_names[key];
}

static const char *key_label(Input *input, Key key) {
    (void)input;
    return key_full_label(key, PAD_XBOX, desk_label);
}

static char *file_named(const char *name) {
    if (text_equal(name, "controls.yaml")) {
        return rig.bindings;
    }
    if (text_equal(name, "mods.yaml")) {
        return rig.mod_choices;
    }
    if (text_equal(name, "settings.yaml")) {
        return rig.settings;
    }
    return text_equal(name, "profile.yaml") ? rig.profile : rig.servers;
}

static char *read_file(Storage *storage, const char *name, size_t *file_size) {
    (void)storage;
    const char *text = file_named(name);
    *file_size = strlen(text);
    return *file_size ? memory_copy_text(text) : NULL;
}

static bool write_file(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    if (rig.is_disk_full) {
        return error_set(error, "the disk is full");
    }
    snprintf(file_named(name), RIG_FILE_SIZE, "%s", text);
    return true;
}

static bool set_aside(Storage *storage, const char *name, Error *error) {
    (void)storage;
    (void)error;
    char *text = file_named(name);
    rig.has_kept = text[0];
    if (text[0]) {
        snprintf(rig.set_aside, sizeof rig.set_aside, "%s", text);
        text[0] = '\0';
    }
    return true;
}

static const char *last_kept(Storage *storage) {
    (void)storage;
    return rig.has_kept ? "/home/pilot/file.damaged-1" : "";
}

static void open_visit(Network *network, const Visit *visit) {
    (void)network;
    assert_false(rig.is_open);
    rig.is_open = true;
    rig.visit = *visit;
    snprintf(rig.save_folder, PATH_SIZE, "%s", visit->save_folder ? visit->save_folder : "");
    snprintf(rig.recording, PATH_SIZE, "%s", visit->record ? visit->record : "");
    rig.link = (Link){.status = SESSION_CONNECTING};
}

static const char *close_visit(Network *network) {
    (void)network;
    rig.is_open = false;
    return NULL;
}

/* Any folder holds a career, as far as the screens can tell. */
static bool glance_at_save(Saves *saves, const char *folder, SaveGlance *glance) {
    (void)saves;
    *glance = (SaveGlance){"universe", (int64_t)strlen(folder), true, 41, 1234567, "Vega", NULL};
    return true;
}

static bool erase_save(Saves *saves, const char *folder, Error *error) {
    (void)saves;
    return platform_remove_folder(folder, error);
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
    *(text_equal(action, "shoot") ? &rig.is_shooting : &rig.is_holding_another) = held;
}

static void send_input(Network *network, double now) {
    (void)network;
    assert_true(now == rig.now);
    rig.sends++;
}

static void request(Network *network, const char *action, const char *text) {
    (void)network;
    snprintf(rig.request_text, sizeof rig.request_text, "%s", text ? text : "");
    size_t used = strlen(rig.requests);
    snprintf(rig.requests + used, sizeof rig.requests - used, "%s ", action);
}

static void ask(Network *network, const char *action, Particulars particulars) {
    request(network, action, particulars.text);
    rig.asked = particulars;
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

static void refit(Network *network, const char *name, const char *text) {
    (void)network;
    (void)name;
    free(rig.refitted);
    rig.refitted = memory_copy_text(text);
}

static int64_t note_words(char *noted, size_t size, const char *const *words, size_t count) {
    assert_true(rig.is_open);
    noted[0] = '\0';
    for (size_t i = 0; i < count; i++) {
        snprintf(noted + strlen(noted), size - strlen(noted), "[%s]", words[i]);
    }
    return ++rig.questions;
}

static int64_t command(Network *network, const char *const *words, size_t count) {
    (void)network;
    return note_words(rig.command, sizeof rig.command, words, count);
}

static int64_t complete(Network *network, const char *const *words, size_t count) {
    (void)network;
    return note_words(rig.completion, sizeof rig.completion, words, count);
}

static bool own_key(Network *network, char key[KEY_DIGITS_SIZE], Error *error) {
    (void)network;
    (void)error;
    snprintf(key, KEY_DIGITS_SIZE, "%s", RIG_OWN_KEY);
    return true;
}

static void look(Network *network, Vec3 eye, uint64_t followed) {
    (void)network;
    rig.eye = eye;
    rig.followed = followed;
}

/* Every order is carried out at once. */
static void choose_ship(Network *network, const char *ship) {
    (void)network;
    snprintf(rig.chosen_ship, sizeof rig.chosen_ship, "%s", ship);
}

static void consult(Network *network) {
    (void)network;
}

static void order_replay(Network *network, ReplayOrder order, double amount) {
    (void)network;
    ReplayStatus *replay = &rig.replay;
    if (order == REPLAY_SET_SPEED) {
        replay->speed = amount;
    } else if (order == REPLAY_SEEK) {
        replay->tick = (int64_t)amount;
        rig.link.clock.jumps++;
    } else {
        replay->is_playing = order == REPLAY_PLAY;
        replay->tick += order == REPLAY_STEP;
    }
    replay->wanted = replay->tick;
    rig.link.paused = !replay->is_playing;
}

/* A recording is a file that says "SCENARIO recorded". */
static bool glance_at_replay(Saves *saves, const char *path, ReplayGlance *glance) {
    (void)saves;
    char text[sizeof glance->scenario] = "";
    FILE *file = platform_is_file(path) ? fopen(path, "r") : NULL;
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    char *mark = strstr(text, " recorded");
    glance->problem = mark ? NULL : "Cannot be read";
    if (mark) {
        *mark = '\0';
        memcpy(glance->scenario, text, sizeof text);
        glance->seconds = 125;
    }
    return mark != NULL;
}

static bool search(Scout *scout, Error *error) {
    (void)scout;
    (void)error;
    rig.searches++;
    rig.is_searching = true;
    return true;
}

static bool is_searching(Scout *scout) {
    (void)scout;
    return rig.is_searching;
}

static size_t found(Scout *scout, Sighting *out, size_t capacity) {
    (void)scout;
    assert_true(capacity >= rig.sighting_count);
    memcpy(out, rig.sightings, rig.sighting_count * sizeof *out);
    return rig.sighting_count;
}

static Sighting check(Scout *scout, const char *address) {
    (void)scout;
    (void)address;
    return rig.checked;
}

static size_t players(Scout *scout, const Sighting *server, SightedPlayer *out, size_t capacity) {
    (void)scout;
    (void)server;
    assert_true(capacity >= rig.player_count);
    memcpy(out, rig.players, rig.player_count * sizeof *out);
    return rig.player_count;
}

static bool is_never_open(Audio *audio, double now) {
    (void)audio;
    (void)now;
    return false;
}

const char *rig_data_folder(void) {
    if (!rig.data_folder[0]) {
        snprintf(rig.data_folder, sizeof rig.data_folder, "/tmp/driftyard-rig-XXXXXX");
        assert_non_null(mkdtemp(rig.data_folder));
    }
    return rig.data_folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void set_own_content(Network *network, Content *content) {
    (void)network;
    rig.own_content = content;
}

static bool can_host(Content *content, const ModuleChoice *modules, Error *error) {
    (void)modules;
    return !content_item(content, "scenarios", "unhostable", NULL) ||
           error_set(error, "the server will not have it");
}

static bool use_shaders(Display *display, Content *content, Error *error) {
    (void)display;
    return !content_file(content, "shaders/broken.glsl") ||
           error_set(error, "shaders/broken.glsl:1: syntax error");
}

bool rig_try_start(Launch launch, const Words *mods, Error *error) {
    static Album album = {add_photo};
    static Display display = {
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
    static Input input = {poll, find_key, key_label, key_label};
    static Storage storage = {read_file, write_file, set_aside, last_kept};
    static Network network = {open_visit, close_visit,  update,          set_controls, hold,
                              send_input, request,      ask_pause,       lead_point,   refit,
                              ask,        command,      complete,        own_key,      look,
                              consult,    order_replay, set_own_content, choose_ship};
    static Saves saves = {glance_at_save, erase_save, glance_at_replay};
    static Scout scout = {search, is_searching, found, check, players};
    static Audio no_device = {.is_open = is_never_open};
    launch.quit_after = launch.quit_after > 0 ? launch.quit_after : -1;
    static const ModuleChoice modules;
    static Words given;
    given = mods ? *mods : (Words){0};
    if (rig.mods) {
        mods_close(rig.mods);
    }
    rig.mods =
        mods_open(&(ModsDef){rig_data_folder(), &storage, rig.real_input ? rig.real_input : &input,
                             &given, &modules, can_host});
    rig.content = mods_load(rig.mods, error);
    if (rig.content) {
        mods_put_in_force(rig.mods);
        Services services = {&display,
                             &input,
                             &storage,
                             &album,
                             &network,
                             &scout,
                             rig.audio ? rig.audio : &no_device,
                             rig_data_folder(),
                             &saves,
                             rig.mods};
        services.input = rig.real_input ? rig.real_input : services.input;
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
    if (rig.mods) {
        mods_close(rig.mods);
    }
    canvas_free(&rig.canvas);
    free(rig.refitted);
    if (rig.data_folder[0]) {
        nftw(rig.data_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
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
    rig.link.status = SESSION_PLAYING;
    rig.link.replica = replica;
    rig_frame();
    do {
        rig_frame();
    } while (rig.is_running && rig_label("Building ships"));
}

void rig_frame(void) {
    if (rig.is_running) {
        rig.now += 0.02;
        rig.replica.time += rig.link.paused ? 0 : 0.02;
        rig.scene = NULL;
        canvas_begin(&rig.canvas, size(NULL).width, size(NULL).height);
        rig.is_running = app_frame(rig.app, rig.now);
        rig.replica.effect_count = 0;
        rig.link.refusal = NULL;
        rig.link.notice_count = 0;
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
    const Label *shown = rig_label(label);
    if (!shown) {
        fail_msg("'%s' is not on the screen", label);
        return;
    }
    rig.input.pointer_x = (shown->at.x + 2) / rig.app->canvas.width;
    rig.input.pointer_y = shown->at.y / rig.app->canvas.height;
    rig_gesture(GESTURE_PRESS);
    rig_gesture(GESTURE_RELEASE);
}

void rig_key(const char *name, bool down) {
    Key key = find_key(NULL, name);
    assert_int_not_equal(key, KEY_NONE);
    rig.input.down[key] = down;
    rig.input.pressed[key] = down;
    rig.input.latest = down ? key : KEY_NONE;
    rig_frame();
}

void rig_tap(const char *name) {
    rig_key(name, true);
    rig_key(name, false);
}

void rig_notify(const char *kind, const char *from, const char *text) {
    snprintf(rig.notice.kind, sizeof rig.notice.kind, "%s", kind);
    snprintf(rig.notice.from, sizeof rig.notice.from, "%s", from);
    snprintf(rig.notice.text, sizeof rig.notice.text, "%s", text);
    rig.link.notices = &rig.notice;
    rig.link.notice_count = 1;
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
