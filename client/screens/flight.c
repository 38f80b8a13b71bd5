#include <stdio.h>

#include "client/career/career_screen.h"
#include "client/input/steering.h"
#include "client/master/master.h"
#include "client/screens/following.h"
#include "client/screens/hud.h"
#include "client/screens/preparation.h"
#include "client/screens/screens.h"
#include "client/screens/story.h"
#include "client/ui/key_list.h"
#include "client/ui/text_fit.h"
#include "common/log.h"
#include "common/text.h"

static const double RESULT_DELAY = 2.2; /* seconds in which to watch the last explosion */
static const double USUAL_SIGHT_DISTANCE = 600;

typedef struct {
    Screen screen;
    Trip trip;
    bool is_cut_off;
    uint64_t ship; /* the key of the one that the camera follows */
    Steering steering;
    Following following;
    double sight_distance;
    double decided_for; /* seconds since the round was won or lost */
    double hits, kills;
    double hit_glow;
    Preparation preparation;
    Hud hud;
    Story story;
    char scenario[CONTENT_ID_SIZE];
    FlownShip flown;
    bool wants_shipyard;
    bool wants_career;
    double station; /* that the career is docked at, or -1 */
} Flight;

static FramePlan plan(const Screen *screen, const App *app) {
    (void)screen;
    return (FramePlan){RUN_INPUT | RUN_NETWORK | RUN_SCENE | RUN_INTERFACE, 0,
                       app->launch.ai_pilot ? INPUT_WATCH : INPUT_FLY};
}

static void send_input(Flight *flight, App *app, const InputFrame *input) {
    Network *network = app->services.network;
    Controls controls = bindings_controls(&app->bindings, input);
    controls = following_take_input(&flight->following, &flight->steering, app, input, controls);
    if (viewpoint_is_pilots(&flight->following.viewpoint)) {
        steering_take_input(&flight->steering, input->motion_x, input->motion_y, controls.turn);
        controls.turn = steering_steady(&flight->steering, controls.turn);
    }
    controls.aim = steering_aim(&flight->steering);
    network->set_controls(network, controls);
    bindings_send_actions(&app->bindings, input, network);
    network->send(network, app->now);
}

static void control(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (!app->launch.ai_pilot) {
        send_input(flight, app, &app->input);
    } else {
        following_take_input(&flight->following, &flight->steering, app, &app->input,
                             bindings_controls(&app->bindings, &app->input));
    }
    hud_take_input(&flight->hud, &app->bindings, &app->input);
    flight->wants_shipyard |= bindings_command_given(&app->bindings, &app->input, COMMAND_SHIPYARD);
    flight->wants_career |= bindings_command_given(&app->bindings, &app->input, COMMAND_CAREER);
    if (app->input.dropped[0]) {
        hud_show_notice(&flight->hud,
                        "Ships open in the shipyard, or from the menus, as replays and mods do");
    }
}

static void take_up(Flight *flight, App *app, const ReplicaEntity *ship) {
    Motion motion = replica_motion(ship);
    flight->ship = replica_key(ship);
    flight->steering = steering_behind(motion.orientation);
    viewpoint_take_up(&flight->following.viewpoint, replica_design(ship), motion);
    if (ship == replica_avatar(app->link.replica)) {
        log_info("flying: %s", replica_design(ship)->name);
        app->has_flown = true;
    } else {
        log_info("watching: %s", replica_text(ship, "label.text"));
    }
}

static void follow_ship(Flight *flight, App *app, const Subjects *subjects) {
    double seconds = app->link.paused ? 0 : app->seconds;
    const ReplicaEntity *ship = replica_subject(app->link.replica);
    if (!replica_design(ship)) {
        follow_nothing(&flight->following, seconds);
        return;
    }
    if (replica_key(ship) != flight->ship) {
        take_up(flight, app, ship);
    }
    follow_subject(&flight->following, &flight->steering, app, seconds);
    /* The camera is above the guns, so the sights are true at one distance only: the target's. */
    double distance = reference_number("target.distance", subjects);
    if (!isnan(distance)) {
        distance = fmax(distance, 3 * flight->following.viewpoint.chase.radius);
        flight->sight_distance += (distance - flight->sight_distance) * (1 - exp(-8 * seconds));
    }
}

/* A mission may go on after it is won. */
static bool is_decided(const Replica *replica) {
    const char *outcome = replica_text(replica_player(replica), "pilot.outcome");
    return (text_equal(outcome, "won") || text_equal(outcome, "lost")) &&
           (!story_is_told(replica) || replica_number(replica_game(replica), "match.over", 0) != 0);
}

static void follow_score(Flight *flight, const Replica *replica, double seconds) {
    const ReplicaEntity *player = replica_player(replica);
    double hits = replica_number(player, "marksmanship.hits", 0);
    double kills = replica_number(player, "pilot.kills", 0);
    flight->hit_glow = hits > flight->hits ? 1 : fmax(flight->hit_glow - 4 * seconds, 0);
    if (kills > flight->kills) {
        log_info("kills: %.0f", kills);
        hud_show_notice(&flight->hud, "Destroyed");
    }
    flight->hits = hits;
    flight->kills = kills;
    flight->decided_for = is_decided(replica) ? flight->decided_for + seconds : 0;
}

/* Nothing in a new replica follows on from the last: not its keys, its clock or its score. */
static void start_afresh(Flight *flight, App *app) {
    flight->ship = 0;
    flight->hits = INFINITY; /* whatever the first frame shows is no news */
    flight->kills = INFINITY;
    stage_stop_effects(app->stage);
}

static void follow_connection(Flight *flight, App *app) {
    bool is_cut_off = app->link.status == SESSION_RECONNECTING;
    if (is_cut_off && !flight->is_cut_off) {
        log_warning("connection lost; reconnecting");
    } else if (!is_cut_off && flight->is_cut_off) {
        log_info("reconnected");
        start_afresh(flight, app);
    }
    flight->is_cut_off = is_cut_off;
}

/* Nothing of the last scenario stays, and the new sky and meshes are made as the first were. */
static void follow_scenario(Flight *flight, App *app) {
    const ReplicaEntity *game = replica_game(app->link.replica);
    const char *scenario = replica_text(game, "level.scenario");
    if (!scenario[0] || text_equal(scenario, flight->scenario)) {
        return;
    }
    if (flight->scenario[0]) {
        log_info("scenario: %s", scenario);
        start_afresh(flight, app);
        story_free(&flight->story);
        flight->story = (Story){0};
        flight->preparation = (Preparation){0};
        flight->hud.feed.kills.count = 0;
        flight->hud.bulletin.countdown_until = 0;
        hud_show_notice(&flight->hud, replica_text(game, "level.name"));
    }
    text_copy_printable(flight->scenario, sizeof flight->scenario, scenario);
}

static void listen(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (!app->link.replica) {
        return;
    }
    follow_connection(flight, app);
    follow_scenario(flight, app);
    flown_ship_follow(&flight->flown, app);
    story_listen(&flight->story, app);
    hud_listen(&flight->hud, app);
    if (!flight->is_cut_off) {
        Subjects subjects = subjects_of(app->link.replica);
        follow_ship(flight, app, &subjects);
        follow_score(flight, app->link.replica, app->seconds);
        arrival_follow(&flight->following.arrival, app);
        stage_start_effects(app->stage, app->link.replica);
    }
}

static const Scene *compose(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (app->link.replica && preparation_goes_on(&flight->preparation, app)) {
        return preparation_compose(&flight->preparation, app);
    }
    return app->link.replica ? following_compose(&flight->following, flight->steering.view, app)
                             : NULL;
}

static void draw_way_back(const App *app, Ui *ui) {
    Input *input = app->services.input;
    Key key = bindings_key_for(&app->bindings, "command/shipyard");
    const char *label = key == KEY_NONE ? "Esc" : input->key_label(input, key);
    double indent = key_cap_width(ui, label) + 8;
    static const char words[] = "Back to the shipyard";
    Box row = {ui->column.x, ui->column.y, indent + ui_text_width(ui, STYLE_BODY, words), 22};
    ui_backing(ui, row);
    key_cap_draw(ui, (Point){row.x, row.y + row.height / 2}, label, 1);
    canvas_text(ui->canvas, (Point){row.x + indent, row.y + row.height / 2}, STYLE_BODY, words);
    ui_space(ui, row.height + 24);
}

static void present(Screen *screen, App *app, Ui *ui) {
    Flight *flight = (Flight *)screen;
    if (!app->link.replica || following_awaits_moment(app)) {
        return;
    }
    if (flight->preparation.is_showing) {
        preparation_draw(&flight->preparation, ui);
        return;
    }
    following_take_photo(&flight->following, app);
    arrival_draw(&flight->following.arrival, app, ui);
    if (arrival_hides_all(&flight->following.arrival)) {
        return;
    }
    MarkerView view = {.replica = app->link.replica,
                       .network = app->services.network,
                       .camera =
                           viewpoint_camera(&flight->following.viewpoint, flight->steering.view),
                       .aim = steering_aim(&flight->steering),
                       .distance = flight->sight_distance,
                       .hit_glow = flight->hit_glow};
    const Hud *hud = &flight->hud;
    if (!hud->is_hidden && !hud->shows_keys && !hud->shows_scores) {
        story_draw(&flight->story, &view, app, ui);
        if (flight->trip.test_of) {
            draw_way_back(app, ui);
        }
    }
    hud_draw(hud, &view, app, ui);
    if (!hud->is_hidden && !hud->shows_keys && !hud->shows_scores) {
        flight->hud.bulletin.shown_for += app->seconds;
    }
    following_draw_caption(&flight->following, app, ui);
}

/* The ship must not go on thrusting and firing while a menu has the keys. */
static Transition cover_with(Flight *flight, App *app, Screen *menu) {
    static const InputFrame hands_off;
    send_input(flight, app, &hands_off);
    hud_take_input(&flight->hud, &app->bindings, &hands_off);
    return (Transition){SCREEN_PUSH, menu};
}

static Transition go_to_shipyard(Flight *flight, App *app) {
    flight->wants_shipyard = false;
    if (flight->trip.test_of) {
        return (Transition){SCREEN_POP, NULL};
    }
    if (player_is_docked(app)) {
        return cover_with(flight, app, docked_shipyard_screen(app, &flight->flown));
    }
    hud_show_notice(&flight->hud, "Dock in a hangar to use its shipyard");
    return (Transition){SCREEN_STAY, NULL};
}

/* The career's screen opens by itself on docking, if somebody is there to read it. NULL if it is
 * not due. */
static Screen *career_due(Flight *flight, App *app) {
    bool is_wanted = flight->wants_career;
    flight->wants_career = false;
    if (!career_is_played(app) || flight->preparation.is_showing) {
        return NULL;
    }
    double station = replica_number(replica_player(app->link.replica), "status.station", -1);
    bool has_just_docked = station >= 0 && station != flight->station &&
                           !launch_is_unattended(&app->launch) && !app->launch.ai_pilot;
    flight->station = station;
    return is_wanted || has_just_docked
               ? career_screen(app, &flight->hud.feed, has_just_docked, &flight->wants_shipyard)
               : NULL;
}

static Transition next(Screen *screen, App *app) {
    Flight *flight = (Flight *)screen;
    if (app->link.status == SESSION_ENDED) {
        return trip_end(&flight->trip, app, "Disconnected");
    }
    if (app->launch.quit_at > 0 && app->link.replica && !following_awaits_moment(app)) {
        return (Transition){SCREEN_QUIT, NULL};
    }
    if (screen != screens_top(&app->screens)) {
        return (Transition){SCREEN_STAY, NULL};
    }
    if (flight->wants_shipyard) {
        return go_to_shipyard(flight, app);
    }
    Screen *career = career_due(flight, app);
    if (career) {
        return cover_with(flight, app, career);
    }
    if (flight->story.is_briefing_due) {
        flight->story.is_briefing_due = false;
        return cover_with(flight, app, briefing_screen(app));
    }
    const Binding *prompt = bindings_prompt(&app->bindings, &app->input);
    if (app->input.gesture == GESTURE_BACK) {
        return cover_with(flight, app, pause_screen(app, &flight->trip, &flight->wants_shipyard));
    }
    if (bindings_command_given(&app->bindings, &app->input, COMMAND_CONSOLE)) {
        return cover_with(flight, app, console_screen());
    }
    if (bindings_command_given(&app->bindings, &app->input, COMMAND_GAME_MASTER)) {
        return cover_with(flight, app, master_screen(app));
    }
    if (prompt) {
        return cover_with(flight, app, prompt_screen(prompt));
    }
    if (flight->decided_for > RESULT_DELAY) {
        return cover_with(flight, app, result_screen(app, &flight->trip, &flight->hud.bulletin));
    }
    return (Transition){SCREEN_STAY, NULL};
}

static void close_screen(Screen *screen, App *app) {
    story_free(&((Flight *)screen)->story);
    flown_ship_end(&((Flight *)screen)->flown, app);
    app_close_visit(app);
}

static void invite(Flight *flight, const App *app) {
    SessionNotice notice = {.kind = "news"};
    snprintf(notice.text, sizeof notice.text, "Friends can join you at %s", app->link.invitation);
    feed_add(&flight->hud.feed, &notice, app->now);
}

Screen *flight_screen(App *app, const Trip *trip) {
    static const ScreenKind kind = {"flight", plan, control,      listen, compose,
                                    present,  next, close_screen, NULL};
    Flight *flight = screen_new(&kind, sizeof *flight);
    flight->steering = steering_behind(QUAT_IDENTITY);
    flight->following = following_begin(app);
    flight->hud.is_hidden = app->launch.hides_hud;
    flight->sight_distance = USUAL_SIGHT_DISTANCE;
    flight->station = -1;
    flight->trip = *trip;
    flight->trip.is_launch = false;
    flight->flown = flown_ship_begin(trip, app);
    start_afresh(flight, app);
    story_prepare_briefing(&flight->story, app);
    if (app->link.invitation) {
        invite(flight, app);
    }
    return &flight->screen;
}
