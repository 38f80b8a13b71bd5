#include "client/app/app.h"

#include "client/app/components.h"
#include "client/app/dropping.h"
#include "client/app/hosted_content.h"
#include "client/app/known_servers.h"
#include "client/app/renewal.h"
#include "client/app/settings_file.h"
#include "client/input/own_bindings.h"
#include "client/screens/screens.h"
#include "client/theatre/theatre.h"
#include "common/log.h"
#include "common/presentation/check.h"
#include "common/text.h"

static const double LONGEST_STEP = 0.25; /* seconds; a stall must not fling the camera */
static const double TIME_TO_FLIGHT = 30; /* that an unattended launch is allowed */

enum { OWN_FILES = 4 };

/* Each file's mistakes are "" if it has none. */
static void load_own_files(App *app, Error mistakes[OWN_FILES]) {
    Storage *storage = app->services.storage;
    Settings stored;
    known_servers_check(storage, &mistakes[0]);
    profile_load(storage, &app->profile, &mistakes[1]);
    own_bindings_load(&app->bindings, storage, &mistakes[2]);
    settings_file_load(storage, &stored, &mistakes[3]);
    Settings settings = launch_override(&app->launch, stored);
    app_use_settings(app, &settings);
}

static void tell_of_mistakes(App *app, const Error *mistakes) {
    if (launch_is_unattended(&app->launch)) {
        log_warning("%s", mistakes->message);
        return;
    }
    screens_push(&app->screens,
                 detailed_message_screen("A mistake in your file", mistakes->message,
                                         "The game does without what is wrong, and uses the rest. "
                                         "Nothing of yours has been deleted."));
}

/* It stands in the window while the first frame makes its sky. */
static void show_splash(App *app) {
    static const InputFrame no_input;
    Display *display = app->services.display;
    UiMemory memory = {0};
    Ui ui = components_begin_interface(app, &no_input, &memory);
    menu_progress(&ui, "Driftyard", "Painting the sky", 0.5);
    display->draw_canvas(display, &app->canvas);
    display->present(display);
}

/* One that does not exist yet is begun. */
static void name_career(App *app, Trip *trip) {
    SavedCareer career = {.save.scenario = CAREER_SCENARIO};
    text_copy_printable(career.name, sizeof career.name, app->launch.career);
    menu_trim_spaces(career.name);
    career_find(&app->services, career.name, &career);
    trip_choose_career(trip, app, &career);
    trip->scenario = app->launch.scenario ? app->launch.scenario : trip->scenario;
}

static void open_first_screens(App *app, const Error mistakes[OWN_FILES]) {
    const Launch *launch = &app->launch;
    screens_push(&app->screens, main_menu_screen(app));
    if (launch->replay) {
        screens_push(&app->screens, replay_launch_screen(app, launch->replay, true));
    } else if (launch->scenario || launch->address || launch->career) {
        Trip trip = {.scenario = launch->scenario,
                     .address = launch->address,
                     .ship = launch->ship,
                     .has_seed = launch->has_seed,
                     .seed = launch->seed,
                     .is_launch = true};
        if (launch->career) {
            name_career(app, &trip);
        }
        text_copy_printable(trip.password, sizeof trip.password,
                            launch->password ? launch->password : "");
        screens_push(&app->screens, connecting_screen(&trip));
    }
    for (size_t i = 0; i < OWN_FILES; i++) {
        if (mistakes[i].message[0]) {
            tell_of_mistakes(app, &mistakes[i]);
        }
    }
    log_info("screen: %s", screens_top(&app->screens)->kind->name);
}

App *app_create(Services services, Content *content, const Launch *launch, double now,
                Error *error) {
    App *app = memory_new(1, sizeof *app);
    *app = (App){.services = services,
                 .content = content_retain(content),
                 .launch = *launch,
                 .now = now,
                 .started = now};
    app->deadline = now + TIME_TO_FLIGHT;
    app->stage = stage_create(content, services.display, error);
    app->soundscape = app->stage ? soundscape_create(content, services.audio, now, error) : NULL;
    BindingList controls = {0};
    bool is_read = app->soundscape && interface_read(content, &controls, &app->readouts, error);
    app->bindings = bindings_of(controls);
    if (!is_read) {
        app_destroy(app);
        return NULL;
    }
    Error mistakes[OWN_FILES];
    load_own_files(app, mistakes);
    show_splash(app);
    recall_load(&app->console.recall, services.data_folder);
    if (launch->name) {
        text_copy_printable(app->profile.name, sizeof app->profile.name, launch->name);
    }
    if (launch->ship) {
        Error left_to_the_server;
        app->own_ship = design_open_ship(content, launch->ship, &left_to_the_server);
    }
    open_first_screens(app, mistakes);
    return app;
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    screens_free(&app->screens, app);
    stage_destroy(app->stage);
    soundscape_destroy(app->soundscape);
    design_release(app->own_ship);
    design_release(app->shown_ship);
    visiting_free(&app->visiting);
    content_release(app->hosted);
    console_free(&app->console);
    readouts_free(&app->readouts);
    free(app->bindings.items);
    canvas_free(&app->canvas);
    renewal_release_unused(app);
    free(app->held.items);
    content_release(app->content);
    free(app);
}

void app_fail(App *app, const char *reason) {
    if (!app->failed) {
        log_error("%s", reason);
    }
    app->failed = true;
}

void app_show_ship(App *app, const Design *ship) {
    const Design *last = app->shown_ship;
    app->shown_ship = ship ? design_retain(ship) : NULL;
    design_release(last);
}

void app_close_visit(App *app) {
    const char *unsaved = app->services.network->close(app->services.network);
    if (unsaved) {
        error_set(&app->unsaved, "%s", unsaved);
    }
    app->link = (Link){0};
    app->announcements = (Announcements){0};
    console_reset(&app->console);
    stage_stop_effects(app->stage);
}

void app_use_settings(App *app, const Settings *settings) {
    Display *display = app->services.display;
    app->settings = *settings;
    display->set_mode(display, &settings->display);
    display->set_quality(display, settings->display.quality);
}

void app_save_profile(App *app) {
    Profile profile = app->profile;
    char given[TITLE_SIZE];
    text_copy_printable(given, sizeof given, app->launch.name ? app->launch.name : "");
    menu_trim_spaces(given);
    if (app->launch.name && text_equal(given, profile.name)) {
        text_copy_printable(profile.name, sizeof profile.name,
                            profile_peek(app->services.storage).name);
    }
    profile_save(&profile, app->services.storage);
}

/* The time in flight counts from when its first frame has been shown, however long that took. */
static bool is_time_up(App *app, bool had_flown) {
    if (had_flown && app->frames_timed++ == 0) {
        app->deadline = app->launch.quit_after < 0 ? INFINITY : app->now + app->launch.quit_after;
    }
    return launch_is_unattended(&app->launch) && had_flown == app->has_flown &&
           app->now >= app->deadline;
}

static void finish(App *app) {
    Display *display = app->services.display;
    Error error;
    if (launch_is_unattended(&app->launch) && !app->has_flown) {
        app_fail(app, "the flight did not begin");
    } else if (launch_is_unattended(&app->launch) && app->link.status == SESSION_RECONNECTING) {
        app_fail(app, "the connection was lost, and had not come back by the end");
    } else if (app->launch.quit_after > 0 && app->now >= app->deadline) {
        log_info("frames a second: %.1f", (double)app->frames_timed / app->launch.quit_after);
    }
    if (app->launch.screenshot && !display->save_picture(display, app->launch.screenshot, &error)) {
        app_fail(app, error.message);
    }
}

bool app_frame(App *app, double now) {
    app->seconds = fmin(now - app->now, LONGEST_STEP);
    app->now = now;
    bool had_flown = app->has_flown;
    InputMode mode = screens_plan(&app->screens, app);
    app->services.input->poll(app->services.input, mode, &app->input);
    bindings_react(&app->bindings, &app->input, mode, app->seconds);
    if (app->input.gesture != GESTURE_NONE) {
        app->uses_pad = app->input.from_pad;
    }
    components_process(app);
    bool goes_on = screens_advance(&app->screens, app) && !app->input.quit && !app->failed &&
                   !is_time_up(app, had_flown);
    if (goes_on) {
        visiting_follow(app);
        hosted_content_follow(app);
        renewal_release_unused(app);
        dropping_take(app);
        renewal_follow_mods(app);
    } else {
        finish(app);
    }
    app->services.display->present(app->services.display);
    return goes_on;
}
