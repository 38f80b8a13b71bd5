#include <string.h>

#include "client/app/known_servers.h"
#include "client/screens/screens.h"
#include "client/theatre/recordings.h"
#include "common/log.h"
#include "common/text.h"

void trip_choose_career(Trip *trip, App *app, const SavedCareer *career) {
    memcpy(app->career_scenario, career->save.scenario, sizeof app->career_scenario);
    memcpy(trip->career, career->name, sizeof trip->career);
    trip->scenario = app->career_scenario;
}

static void find_save(Trip *trip, App *app, char folder[PATH_SIZE]) {
    if (!trip->career[0]) {
        career_default_name(trip->scenario, trip->career);
    }
    SavedCareer career;
    trip->is_new = !career_find(&app->services, trip->career, &career);
    career_folder(&app->services, trip->is_new ? trip->career : career.name, folder);
}

/* A match that cannot be recorded is played all the same. */
static bool find_recording(const Trip *trip, const App *app, char path[PATH_SIZE]) {
    if (!trip->scenario || trip->career[0] || trip->test_of || !app->settings.record_matches) {
        return false;
    }
    Error error;
    bool has_room = recordings_make_way(&app->services, trip->scenario, path, &error);
    if (!has_room) {
        log_warning("this game is not recorded: %s", error.message);
    }
    return has_room;
}

void trip_open(Trip *trip, App *app) {
    if (!trip->scenario && !trip->replay && !trip->key[0]) {
        KnownServer known = known_server_recall(app->services.storage, trip->address);
        memcpy(trip->key, known.key, sizeof trip->key);
    }
    char folder[PATH_SIZE] = "";
    if (trip->scenario && scenario_is_saved(app->content, trip->scenario)) {
        find_save(trip, app, folder);
    }
    const char *server_name = app->profile.server_name;
    bool is_file = trip->ship && design_names_file(trip->ship);
    char recording[PATH_SIZE];
    Visit visit = {.scenario = trip->scenario,
                   .replay = trip->replay,
                   .record = find_recording(trip, app, recording) ? recording : NULL,
                   .bind = trip->bind,
                   .server_name = server_name[0] ? server_name : UNNAMED_SERVER,
                   .save_folder = folder[0] ? folder : NULL,
                   .restores_backup = trip->restores_backup,
                   .has_seed = trip->has_seed,
                   .seed = trip->seed,
                   .watches = app->launch.watches,
                   .session = {.address = trip->address,
                               .name = app->profile.name[0] ? app->profile.name : "Pilot",
                               .ship = is_file ? NULL : trip->ship,
                               .ship_file = is_file ? trip->ship : NULL,
                               .chooses_late = !trip->scenario && !trip->replay && !trip->ship &&
                                               !trip->is_launch,
                               .ai_pilot = app->launch.ai_pilot,
                               .password = trip->password[0] ? trip->password : NULL,
                               .server_key = trip->key[0] ? trip->key : NULL}};
    app->services.network->open(app->services.network, &visit);
}

void trip_remember_server(Trip *trip, App *app) {
    const Link *link = &app->link;
    if (trip->scenario || trip->replay || trip->distrusts_key || !link->server_key) {
        return;
    }
    KnownServer server = known_server_recall(app->services.storage, trip->address);
    text_copy_printable(trip->key, sizeof trip->key, link->server_key);
    memcpy(server.key, trip->key, sizeof server.key);
    if (link->server_name && link->server_name[0]) {
        text_copy_printable(server.name, sizeof server.name, link->server_name);
    }
    known_server_keep(app->services.storage, &server);
}

/* With nobody to ask, only a password is worth more than the flight. */
static Transition go_on_despite_key(Trip *trip, App *app) {
    if (trip->password[0]) {
        app_fail(app,
                 "The password was not sent. To trust the new key, join without --quit-after.");
        return (Transition){SCREEN_STAY, NULL};
    }
    text_copy_printable(trip->key, sizeof trip->key, app->link.server_key);
    trip->distrusts_key = true;
    return (Transition){SCREEN_REPLACE, connecting_screen(trip)};
}

Transition trip_end(Trip *trip, App *app, const char *title) {
    const Link *link = &app->link;
    bool is_unattended = launch_is_unattended(&app->launch);
    if (link->ending == ENDED_KEY_CHANGED) {
        log_warning("%s It was %s, and is now %s.", link->end_reason, trip->key, link->server_key);
    }
    if (link->ending == ENDED_KEY_CHANGED && !is_unattended) {
        return (Transition){SCREEN_REPLACE, key_warning_screen(trip, link->server_key)};
    }
    if (link->ending == ENDED_KEY_CHANGED && !trip->distrusts_key) {
        return go_on_despite_key(trip, app);
    }
    if (link->ending == ENDED_PASSWORD && !is_unattended) {
        trip_remember_server(trip, app); /* the answer must go to the server that asked */
        return (Transition){SCREEN_REPLACE, password_screen(trip, link->end_reason)};
    }
    if (link->backup && !is_unattended) {
        return (Transition){SCREEN_REPLACE, backup_offer_screen(trip, link)};
    }
    if (trip->is_launch || is_unattended) {
        app_fail(app, link->end_reason);
        return (Transition){SCREEN_STAY, NULL};
    }
    return (Transition){SCREEN_REPLACE, trip_message_screen(title, link->end_reason, trip)};
}
