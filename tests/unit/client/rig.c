#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "rig.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "client/app/mods.h"
#include "fakes.h"
#include "testing.h"

Rig rig;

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

static bool can_host(Content *content, const ModuleChoice *modules, Error *error) {
    (void)modules;
    return !content_item(content, "scenarios", "unhostable", NULL) ||
           error_set(error, "the server will not have it");
}

static Mods *open_mods(const Words *paths) {
    static const ModuleChoice modules;
    static Words given;
    given = paths ? *paths : (Words){0};
    if (rig.mods) {
        mods_close(rig.mods);
    }
    return mods_open(&(ModsDef){rig_data_folder(), &fake_storage, &given, &modules, can_host});
}

bool rig_try_start(Launch launch, const Words *mods, Error *error) {
    static Audio no_device = {.is_open = is_never_open};
    Input *input = rig.real_input ? rig.real_input : &fake_input;
    launch.quit_after = launch.quit_after > 0 ? launch.quit_after : -1;
    rig.mods = open_mods(mods);
    rig.content = mods_load(rig.mods, error);
    if (rig.content) {
        mods_put_in_force(rig.mods);
        Services services = {.display = &fake_display,
                             .input = input,
                             .storage = &fake_storage,
                             .album = &fake_album,
                             .network = &fake_network,
                             .scout = &fake_scout,
                             .audio = rig.audio ? rig.audio : &no_device,
                             .data_folder = rig_data_folder(),
                             .saves = &fake_saves,
                             .mods = rig.mods};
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
        Extent size = fake_display.size(&fake_display);
        canvas_begin(&rig.canvas, size.width, size.height);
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
    Key key = desk_key_named(name);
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
