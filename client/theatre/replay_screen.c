/* A replay being watched: a spectator with a timeline, and the menu over them. */
#include <stdio.h>

#include "client/screens/screens.h"
#include "client/theatre/spectator.h"
#include "client/theatre/theatre.h"
#include "client/theatre/timeline.h"
#include "common/log.h"
#include "common/text.h"

typedef struct {
    Screen screen;
    Trip trip;
    Spectator spectator;
    Timeline timeline;
    bool has_begun;
    bool wants_out;
    const char *warning; /* as it was last logged */
    int64_t jumps;       /* the same */
} Replay;

typedef struct {
    Screen screen;
    bool was_playing;
    bool *wants_out;
} ReplayMenu;

static void present_menu(Screen *screen, App *app, Ui *ui) {
    ui_side_column(ui, "Replay");
    ui_space(ui, 40);
    menu_back_button(screen, ui, "Resume");
    if (ui_button(ui, "Stop watching")) {
        *((ReplayMenu *)screen)->wants_out = true;
    }
    if (ui_button(ui, "Options")) {
        screen->chosen = (Transition){SCREEN_PUSH, options_screen(app)};
    }
    if (ui_button(ui, "Quit")) {
        screen->chosen = (Transition){SCREEN_QUIT, NULL};
    }
    menu_hints(ui, app, "resume");
}

static void close_menu(Screen *screen, App *app) {
    if (((ReplayMenu *)screen)->was_playing) {
        app->services.network->order_replay(app->services.network, REPLAY_PLAY, 0);
    }
}

static Screen *menu_screen(Replay *replay, App *app) {
    static const ScreenKind kind = {
        .name = "replay menu", .plan = overlay_plan, .present = present_menu, .close = close_menu};
    ReplayMenu *menu = screen_new(&kind, sizeof *menu);
    menu->was_playing = app->link.replay && app->link.replay->is_playing;
    menu->wants_out = &replay->wants_out;
    app->services.network->order_replay(app->services.network, REPLAY_PAUSE, 0);
    return &menu->screen;
}

static FramePlan plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_INPUT | RUN_NETWORK | RUN_SCENE | RUN_INTERFACE, 0, INPUT_POINT};
}

static void control(Screen *screen, App *app) {
    Replay *replay = (Replay *)screen;
    timeline_take_input(&replay->timeline, app);
    spectator_take_input(&replay->spectator, app);
    if (bindings_command_given(&app->bindings, &app->input, COMMAND_CONSOLE) ||
        bindings_command_given(&app->bindings, &app->input, COMMAND_GAME_MASTER)) {
        following_show_caption(&replay->spectator.following, app, "A replay cannot be changed: ",
                               "commands work in a game that is being played");
    }
    app->services.network->send(app->services.network, app->now);
}

static void log_news(Replay *replay, const Link *link) {
    if (link->replay->warning != replay->warning && link->replay->warning[0]) {
        log_warning("%s", link->replay->warning);
    }
    if (link->clock.jumps != replay->jumps) {
        Vec3 at = replica_motion(replica_subject(link->replica)).position;
        log_info("replay: tick %.0f, ship at %.2f %.2f %.2f",
                 replica_time(link->replica) * TICKS_PER_SECOND, at.x, at.y, at.z);
    }
    replay->warning = link->replay->warning;
    replay->jumps = link->clock.jumps;
}

static void listen(Screen *screen, App *app) {
    Replay *replay = (Replay *)screen;
    spectator_listen(&replay->spectator, app);
    if (app->link.replica && app->link.replay) {
        log_news(replay, &app->link);
    }
}

static const Scene *compose(Screen *screen, App *app) {
    return spectator_compose(&((Replay *)screen)->spectator, app);
}

/* It waits at its start until there is a picture, so that nothing is missed. */
static void present(Screen *screen, App *app, Ui *ui) {
    Replay *replay = (Replay *)screen;
    if (!replay->has_begun && !replay->spectator.preparation.is_showing) {
        replay->has_begun = true;
        app->has_flown = true;
        app->services.network->order_replay(app->services.network, REPLAY_PLAY, 0);
    }
    if (spectator_present(&replay->spectator, app, TIMELINE_HEIGHT - 12, ui) && app->link.replay) {
        timeline_present(&replay->timeline, app, ui);
    } else {
        replay->timeline.is_dragged = false;
    }
}

static Transition next(Screen *screen, App *app) {
    Replay *replay = (Replay *)screen;
    if (app->link.status == SESSION_ENDED) {
        return trip_end(&replay->trip, app, "The replay has stopped");
    }
    if (replay->wants_out) {
        return (Transition){SCREEN_POP, NULL};
    }
    if (screen == screens_top(&app->screens) && app->input.gesture == GESTURE_BACK) {
        replay->timeline.is_dragged = false;
        return (Transition){SCREEN_PUSH, menu_screen(replay, app)};
    }
    return screen->chosen;
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app_close_visit(app);
}

Screen *replay_screen(App *app, const Trip *trip) {
    static const ScreenKind kind = {"replay", plan, control,      listen, compose,
                                    present,  next, close_screen, NULL};
    Replay *replay = screen_new(&kind, sizeof *replay);
    replay->trip = *trip;
    replay->trip.is_launch = false;
    spectator_begin(&replay->spectator, app);
    return &replay->screen;
}

Screen *replay_launch_screen(App *app, const char *path, bool is_launch) {
    snprintf(app->replay_file, sizeof app->replay_file, "%s", path);
    return connecting_screen(&(Trip){.replay = app->replay_file, .is_launch = is_launch});
}

void replay_offer_button(Screen *screen, App *app, Ui *ui, const char *label) {
    if (app->link.recording && ui_button(ui, label)) {
        screen->chosen =
            (Transition){SCREEN_HOME, replay_launch_screen(app, app->link.recording, false)};
    }
}
