#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/server_ships.h"
#include "client/theatre/theatre.h"

/* A player who joins between rounds has no ship to wait for. */
static const double LONGEST_WAIT_FOR_SHIP = 2;

typedef struct {
    Screen screen;
    Trip trip;
    bool is_open;
    double age;
    double waited; /* since the server let us in */
    size_t ship;   /* the marked row among the server's */
} Connecting;

/* The visit opens after the first frame. So this screen shows while a server starts, and a driver
 * that compiles shaders at their first use does so before anyone is waiting for our packets. */
static FramePlan plan(const Screen *screen, const App *app) {
    FramePlan menu = menu_plan(screen, app);
    menu.components |= ((const Connecting *)screen)->is_open ? RUN_NETWORK : 0;
    return menu;
}

static void listen(Screen *screen, App *app) {
    if (app->link.status == SESSION_PLAYING) {
        ((Connecting *)screen)->waited += app->seconds;
    }
}

static bool is_ready_to_fly(const Connecting *connecting, const Link *link) {
    return link->status == SESSION_PLAYING && replica_game(link->replica) &&
           (link->replay || replica_design(replica_avatar(link->replica)) ||
            connecting->waited > LONGEST_WAIT_FOR_SHIP);
}

/* Each step is named a frame ahead, since that frame stays on the screen while it is done. */
static void present_progress(Screen *screen, App *app, Ui *ui) {
    Connecting *connecting = (Connecting *)screen;
    const Trip *trip = &connecting->trip;
    char step[ADDRESS_SIZE + 32] = "Starting the world";
    connecting->age += app->seconds;
    double share = 0.4 - 0.35 * exp(-connecting->age / 3); /* nobody knows how long it will take */
    if (connecting->is_open && is_ready_to_fly(connecting, &app->link)) {
        snprintf(step, sizeof step, "Painting the sky");
        share = 0.55;
    } else if (connecting->is_open && app->link.fetching.step) {
        share = fetch_describe(&app->link.fetching, step, sizeof step);
    } else if (connecting->is_open && app->link.status == SESSION_PLAYING) {
        snprintf(step, sizeof step, "Receiving the world");
        share = 0.45;
    } else if (connecting->is_open && app->link.content) {
        snprintf(step, sizeof step, "Joining");
        share = 0.45;
    } else if (trip->replay) {
        snprintf(step, sizeof step, "Reading the recording");
    } else if (!trip->scenario) {
        snprintf(step, sizeof step, "Waiting for %s to answer", trip->address);
    } else if (trip->career[0] && connecting->is_open) {
        snprintf(step, sizeof step, "%s",
                 trip->is_new ? "Making a galaxy and its first weeks of history"
                              : "Reading the save");
    }
    menu_progress(ui, trip->scenario || trip->replay ? "Launching" : "Connecting", step, share);
    ui_space(ui, 32);
    menu_back_button(screen, ui, "Cancel");
}

static void present(Screen *screen, App *app, Ui *ui) {
    Connecting *connecting = (Connecting *)screen;
    if (connecting->is_open && app->link.awaits_ship) {
        server_ships_present(screen, app, ui, &connecting->ship);
    } else {
        present_progress(screen, app, ui);
    }
}

static Transition next(Screen *screen, App *app) {
    Connecting *connecting = (Connecting *)screen;
    Trip *trip = &connecting->trip;
    if (screen->chosen.kind != SCREEN_STAY) {
        return screen->chosen;
    }
    if (!connecting->is_open) {
        trip_open(trip, app);
        connecting->is_open = true;
    } else if (is_ready_to_fly(connecting, &app->link)) {
        connecting->is_open = false;
        trip_remember_server(trip, app);
        return (Transition){SCREEN_REPLACE,
                            (trip->replay ? replay_screen : flight_screen)(app, trip)};
    } else if (app->link.status == SESSION_ENDED) {
        return trip_end(trip, app,
                        trip->bind       ? "Cannot host"
                        : trip->replay   ? "Cannot watch it"
                        : trip->scenario ? "Cannot launch"
                                         : "Cannot join");
    }
    return screen->chosen;
}

static void close_screen(Screen *screen, App *app) {
    if (((Connecting *)screen)->is_open) {
        app_close_visit(app);
    }
}

Screen *connecting_screen(const Trip *trip) {
    static const ScreenKind kind = {.name = "connecting",
                                    .plan = plan,
                                    .listen = listen,
                                    .present = present,
                                    .next = next,
                                    .close = close_screen};
    Connecting *connecting = screen_new(&kind, sizeof *connecting);
    connecting->trip = *trip;
    return &connecting->screen;
}
