/* The game as a whole: what its screens share, and the frame. */
#pragma once

#include "client/app/launch.h"
#include "client/app/profile.h"
#include "client/app/screen.h"
#include "client/app/settings.h"
#include "client/app/visiting.h"
#include "client/audio/soundscape.h"
#include "client/console/console.h"
#include "client/scene/stage.h"
#include "client/ui/announcement.h"
#include "client/ui/readouts.h"

/* An earlier set, kept for the screens that were opened under it. */
typedef struct {
    Content *content;
    size_t depth; /* the place in the stack of the lowest of them */
} HeldContent;

struct App {
    Services services;
    Content *content; /* any frame may find another */
    ARRAY(HeldContent) held;
    Visiting visiting;
    Content *hosted; /* the link's, as last seen */
    Launch launch;
    Profile profile;
    Settings settings; /* in force; any frame may find them changed */
    Bindings bindings;
    Readouts readouts;
    Stage *stage;
    Soundscape *soundscape;
    ScreenStack screens;
    const Design *own_ship;   /* the one that the command line names; may be NULL */
    const Design *shown_ship; /* behind the menus; may be NULL */
    char career_scenario[sizeof((SaveGlance){0}).scenario]; /* for a trip to point to */
    Error unsaved; /* why the last visit could not be saved, until the player has been told */
    char replay_file[PATH_SIZE]; /* for a trip to point to */
    char dropped[PATH_SIZE];     /* a ship file that waits for the shipyard to take it */

    struct {
        double ticket;  /* of the last deal that was asked for */
        size_t page;    /* that was last shown */
        int shown_star; /* 1 + the system that the Map page is to show next; 0 for none */
    } career;

    Console console;
    Announcements announcements;

    InputFrame input;
    bool uses_pad; /* the last gesture was a pad's */
    Link link;
    Canvas canvas;
    double now;     /* seconds */
    double seconds; /* since the last frame */

    double started;
    bool has_flown;
    uint64_t frames_timed; /* since the first in flight */
    double deadline;       /* of an unattended launch */
    bool failed;
};

/* Retains the content, and borrows the rest. NULL if the content's interface, effects or sounds are
 * wrong. */
App *app_create(Services services, Content *content, const Launch *launch, double now,
                Error *error);
/* Accepts NULL. */
void app_destroy(App *app);

/* Runs one frame. False if it was the last; `failed` then gives the exit status. */
bool app_frame(App *app, double now);

/* Retains another set and plays on with it, in a menu or in flight. Call it between two frames, or
 * at the end of app_frame, but not from a screen. False, with nothing changed, if the set's
 * interface, effects or sounds are wrong. The display's shaders and the network are not told. */
bool app_use_content(App *app, Content *content, Error *error);

/* Logs the reason, and makes this frame the last. */
void app_fail(App *app, const char *reason);
/* Retains it, as the one behind the menus. Accepts NULL. */
void app_show_ship(App *app, const Design *ship);
void app_close_visit(App *app);
/* Puts them in force, the display's too. It saves nothing. */
void app_use_settings(App *app, const Settings *settings);
/* Keeps what the player has typed, but not a name that came from the command line. */
void app_save_profile(App *app);
