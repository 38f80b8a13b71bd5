#include "client/app/dropping.h"

#include <string.h>

#include "client/app/mods.h"
#include "client/app/own_ships.h"
#include "client/screens/screens.h"
#include "client/theatre/recordings.h"
#include "client/theatre/theatre.h"
#include "common/log.h"
#include "common/platform_files.h"
#include "common/text.h"

static void open_screen(App *app, Screen *screen) {
    screens_push(&app->screens, screen);
    log_info("screen: %s", screen->kind->name);
}

/* One that is damaged is known by its name, and playing it says what is wrong. */
static bool is_recording(const App *app, const char *path) {
    Saves *saves = app->services.saves;
    return text_ends_with(path, RECORDING_SUFFIX) ||
           saves->glance_at_replay(saves, path, &(ReplayGlance){0});
}

/* It takes the place of another replay, but ends no game. */
static void take_recording(App *app, bool is_visiting) {
    if (is_visiting && !app->link.replay) {
        return;
    }
    Screen *launch = replay_launch_screen(app, app->input.dropped, false);
    if (is_visiting) {
        screens_go_home(&app->screens, app);
    }
    open_screen(app, launch);
}

static void close_screen_named(App *app, const char *name) {
    Screen *top = screens_top(&app->screens);
    if (text_equal(top->kind->name, name)) {
        top->chosen = (Transition){SCREEN_POP, NULL};
        screens_advance(&app->screens, app);
    }
}

static void take_mod(App *app) {
    Mods *mods = app->services.mods;
    Error error;
    size_t index = 0;
    close_screen_named(app, "message");
    close_screen_named(app, "mod");
    if (!text_equal(screens_top(&app->screens)->kind->name, "mods")) {
        open_screen(app, mods_screen(app));
    }
    if (!platform_is_file(app->input.dropped) && !platform_is_absent(app->input.dropped)) {
        error_set(&error, "Move the folder into %s, or drop a zip of it.", mods->folder);
    } else if (mods_install(mods, app->input.dropped, &index, &error)) {
        open_screen(app, mod_screen(index));
        return;
    }
    open_screen(app, message_screen("Cannot add the mod", error.message));
}

static bool is_mod(const char *path) {
    FolderEntries folders = platform_list_folders(path);
    free(folders.items);
    PackManifest manifest;
    return pack_name_is_archive(path) ||
           (folders.count > 0 && pack_describe(path, &manifest, &(Error){{0}}) &&
            !manifest.is_empty);
}

void dropping_take(App *app) {
    bool has_shipyard = false;
    bool is_visiting = false;
    for (size_t i = 0; i < app->screens.count; i++) {
        has_shipyard |= text_equal(app->screens.items[i]->kind->name, "shipyard");
        is_visiting |= (app->screens.items[i]->running & RUN_NETWORK) != 0;
    }
    if (app->input.dropped[0] && is_recording(app, app->input.dropped)) {
        take_recording(app, is_visiting);
        return;
    }
    /* The flight says so itself. */
    if (!app->input.dropped[0] || (is_visiting && !has_shipyard)) {
        return;
    }
    if (!is_visiting && is_mod(app->input.dropped)) {
        take_mod(app);
        return;
    }
    Blueprint ship;
    Error error;
    size_t size = 0;
    char *text = ship_file_load(app->content, app->input.dropped, &ship, &size, &error);
    if (!text) {
        open_screen(app, message_screen("Cannot open it", error.message));
        return;
    }
    free(text);
    blueprint_free(&ship);
    memcpy(app->dropped, app->input.dropped, sizeof app->dropped);
    if (!has_shipyard) {
        open_screen(app, shipyard_screen(app));
    }
}
