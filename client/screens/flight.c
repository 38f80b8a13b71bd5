#include "client/input/steering.h"
#include "client/screens/screens.h"
#include "client/ui/key_list.h"
#include "client/ui/markers.h"
#include "common/log.h"
#include "common/text.h"

static const double RESULT_DELAY = 2.2; /* seconds in which to watch the last explosion */
static const double NOTICE_SECONDS = 4;
static const double USUAL_SIGHT_DISTANCE = 600;

typedef struct {
    Screen screen;
    uint64_t ship; /* the key of the one that the camera follows */
    Steering steering;
    Chase chase;
    double sight_distance;
    double decided_for; /* seconds since the round was won or lost */
    double hits, kills;
    double hit_glow;
    char notice[CANVAS_TEXT_SIZE];
    double notice_left; /* seconds */
    bool hides_keys, hides_hud;
} Flight;

static FramePlan plan(const Screen *screen, const App *app) {
    (void)screen;
    return (FramePlan){RUN_INPUT | RUN_NETWORK | RUN_SCENE | RUN_INTERFACE, 0,
                       app->launch.ai_pilot ? INPUT_WATCH : INPUT_FLY};
}

static void send_input(Flight *flight, App *app, const InputFrame *input) {
    Network *network = app->services.network;
    Controls controls = bindings_controls(&app->bindings, input);
    steering_take_input(&flight->steering, input->motion_x, input->motion_y, controls.turn);
    controls.aim = steering_aim(&flight->steering);
    network->set_controls(network, controls);
    bindings_send_actions(&app->bindings, input, network);
}

static void control(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (!app->launch.ai_pilot) {
        send_input(flight, app, &app->input);
    }
    flight->hides_keys ^= bindings_command_given(&app->bindings, &app->input, COMMAND_TOGGLE_KEYS);
    flight->hides_hud ^= bindings_command_given(&app->bindings, &app->input, COMMAND_TOGGLE_HUD);
}

static void board(Flight *flight, App *app, const ReplicaEntity *ship) {
    Motion motion = replica_motion(ship);
    flight->ship = replica_key(ship);
    flight->steering = steering_behind(motion.orientation);
    flight->chase = chase_begin(motion.position, motion.velocity, replica_design(ship));
    log_info("flying: %s", replica_design(ship)->name);
    app->has_flown = true;
}

static void follow_ship(Flight *flight, App *app, const Subjects *subjects) {
    double seconds = app->link.paused ? 0 : app->seconds;
    if (!replica_design(subjects->ship)) {
        chase_coast(&flight->chase, seconds);
        return;
    }
    if (replica_key(subjects->ship) != flight->ship) {
        board(flight, app, subjects->ship);
    }
    Motion motion = replica_motion(subjects->ship);
    steering_follow(&flight->steering, motion.orientation, seconds);
    chase_follow(&flight->chase, motion.position, motion.velocity, seconds);
    /* The camera is above the guns, so the sights are true at one distance only: the target's. */
    double distance = reference_number("target.distance", subjects);
    if (!isnan(distance)) {
        distance = fmax(distance, 8 * flight->chase.radius);
        flight->sight_distance += (distance - flight->sight_distance) * (1 - exp(-8 * seconds));
    }
}

static void show_notice(Flight *flight, const char *text) {
    text_copy_printable(flight->notice, sizeof flight->notice, text);
    flight->notice_left = NOTICE_SECONDS;
}

static void follow_score(Flight *flight, const ReplicaEntity *player, double seconds) {
    double hits = replica_number(player, "marksmanship.hits", 0);
    double kills = replica_number(player, "pilot.kills", 0);
    flight->hit_glow = hits > flight->hits ? 1 : fmax(flight->hit_glow - 4 * seconds, 0);
    if (kills > flight->kills) {
        log_info("kills: %.0f", kills);
        show_notice(flight, "Destroyed");
    }
    flight->hits = hits;
    flight->kills = kills;
    const char *outcome = replica_text(player, "pilot.outcome");
    bool is_decided = text_equal(outcome, "won") || text_equal(outcome, "lost");
    flight->decided_for = is_decided ? flight->decided_for + seconds : 0;
}

static void listen(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (!app->link.replica) {
        return;
    }
    Subjects subjects = subjects_of(app->link.replica);
    flight->notice_left -= app->seconds;
    follow_ship(flight, app, &subjects);
    follow_score(flight, subjects.player, app->seconds);
    stage_start_effects(app->stage, app->link.replica);
    if (app->link.refusal) {
        show_notice(flight, app->link.refusal);
    }
}

static const Scene *compose(Screen *screen, App *app) {
    const Flight *flight = (Flight *)screen;
    const Replica *replica = app->link.replica;
    if (!replica) {
        return NULL;
    }
    double sky = fmod(fabs(replica_number(replica_game(replica), "level.sky", 0)), 0x1p63);
    stage_begin(app->stage, chase_camera(&flight->chase, flight->steering.view), (uint64_t)sky,
                replica_time(replica));
    stage_add_replica(app->stage, replica);
    stage_add_dust(app->stage, flight->chase.radius);
    return stage_finish(app->stage);
}

static void present(Screen *screen, App *app, Ui *ui) {
    const Flight *flight = (Flight *)screen;
    if (!app->link.replica || flight->hides_hud) {
        return;
    }
    MarkerView view = {.replica = app->link.replica,
                       .network = app->services.network,
                       .camera = chase_camera(&flight->chase, flight->steering.view),
                       .aim = steering_aim(&flight->steering),
                       .distance = flight->sight_distance,
                       .hit_glow = flight->hit_glow};
    markers_draw(&view, ui);
    readouts_draw_hud(&app->readouts, app->link.replica, ui);
    if (!flight->hides_keys && !app->launch.ai_pilot) {
        key_list_draw(&app->bindings, app->services.input, (Point){32, 36}, ui);
    }
    if (flight->notice_left > 0) {
        Color color = color_faded(COLOR_TARGET, fmin(flight->notice_left, 1));
        ui_text_within(ui, (Point){ui->canvas->width / 2, ui->canvas->height * 0.36}, 700,
                       (TextStyle){17, FONT_BOLD, color, ALIGN_CENTER}, flight->notice);
    }
}

/* The ship must not go on thrusting and firing while a menu has the keys. */
static Transition cover_with(Flight *flight, App *app, Screen *menu) {
    static const InputFrame hands_off;
    send_input(flight, app, &hands_off);
    return (Transition){SCREEN_PUSH, menu};
}

static Transition next(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    bool is_on_top = screen == screens_top(&app->screens);
    if (app->link.status == SESSION_ENDED && launch_is_unattended(&app->launch)) {
        app_fail(app, app->link.end_reason);
    } else if (app->link.status == SESSION_ENDED) {
        return (Transition){SCREEN_REPLACE, message_screen("Disconnected", app->link.end_reason)};
    } else if (is_on_top && app->input.gesture == GESTURE_BACK) {
        return cover_with(flight, app, pause_screen(app));
    } else if (is_on_top && flight->decided_for > RESULT_DELAY) {
        return cover_with(flight, app, result_screen(app));
    }
    return (Transition){SCREEN_STAY, NULL};
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app_close_visit(app);
}

Screen *flight_screen(void) {
    static const ScreenKind kind = {"flight", plan,    control, listen,
                                    compose,  present, next,    close_screen};
    Flight *flight = screen_new(&kind, sizeof *flight);
    flight->steering = steering_behind(QUAT_IDENTITY);
    flight->chase.radius = 10; /* until there is a ship */
    flight->sight_distance = USUAL_SIGHT_DISTANCE;
    flight->hits = INFINITY; /* whatever the first frame shows is no news */
    flight->kills = INFINITY;
    return &flight->screen;
}
