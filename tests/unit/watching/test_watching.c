/* Real sessions that watch a replay through the embedded server, and a host whose clock is worked.
 * The truth is where the recorded world had the ship on each tick. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <string.h>

#include "client/net/session.h"
#include "common/platform.h"
#include "common/platform_files.h"
#include "server/embed/embedded_server.h"
#include "server/host/host.h"
#include "testing.h"

enum { TICKS = 900 };

#define PATIENCE 60.0
#define CLOSE 0.005 /* metres: the wire's steps are a millimetre */

static char folder[] = "/tmp/driftyard-watching-XXXXXX";
static char path[PATH_SIZE];
static Vec3 truth[TICKS + 1];
static KeyPair keys;
static EmbeddedServer *server;
static Host host;
static Session *session, *spectator;
static double deadline;

/* Places are of the whole design's middle, which neither loads nor damage move. */
static Vec3 place_of_player(World *world) {
    const Engine *engine = &engine_services;
    const Player *player = engine->read(world, world_player(world, 1), engine->player_state);
    const Form *form = engine->read(world, player->avatar, engine->form_state);
    return form ? form_motion_at(form, form->design->whole->mass.center).position : VEC3_ZERO;
}

static int record(void **state) {
    (void)state;
    Error error;
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/duel.replay", folder);
    keys = key_pair_random();
    World *world =
        game_open(&(GameDef){.scenario = "duel", .seed = 3, .bots = -1, .max_players = 1}, &error);
    Recorder *recorder = recorder_open(path, world, NULL, &error);
    world_input(world, &(Input){.kind = INPUT_JOIN,
                                .player = {.number = 1, .name = "Ada", .watching = true}});
    for (int tick = 1; tick <= TICKS; tick++) {
        world_tick(world);
        truth[tick] = place_of_player(world);
    }
    assert_true(recorder_close(recorder));
    world_destroy(world);
    return 0;
}

static int forget(void **state) {
    (void)state;
    return platform_remove_folder(folder, &(Error){{0}}) ? 0 : -1;
}

static int close_all(void **state) {
    (void)state;
    session_close(session);
    session_close(spectator);
    embedded_server_stop(server, &(Error){{0}});
    if (host.net) {
        host_close(&host);
    }
    session = spectator = NULL;
    server = NULL;
    return 0;
}

static void frame(void) {
    assert_true(platform_now() < deadline);
    if (host.net) {
        host_step(&host);
    } else {
        platform_sleep(0.004);
    }
    Session *sessions[] = {session, spectator};
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        if (sessions[i]) {
            session_update(sessions[i], platform_now());
            session_send(sessions[i], platform_now());
        }
    }
}

#define UNTIL(condition) \
    while (!(condition)) \
    frame()

static const Replica *seen(void) {
    return session_replica(spectator);
}

static bool shows(const Session *viewer, int64_t tick) {
    double drawn = replica_time(session_replica(viewer)) / TICK_SECONDS;
    return session_is_paused(viewer) && fabs(drawn - (double)tick) < 1e-6;
}

static uint64_t pilot_named_ada(void) {
    for (size_t i = 0; i < replica_count(seen()); i++) {
        if (strcmp(replica_text(replica_at(seen(), i), "pilot.name"), "Ada") == 0) {
            return replica_key(replica_at(seen(), i));
        }
    }
    return 0;
}

static Vec3 place_drawn_by(const Session *viewer) {
    const ReplicaEntity *ship = replica_subject(session_replica(viewer));
    const Design *design = replica_design(ship);
    Motion motion = replica_motion(ship);
    assert_non_null(design);
    return motion_at(&motion, vec3_sub(design->whole->mass.center, design->mass.center)).position;
}

static Vec3 drawn_place(void) {
    return place_drawn_by(spectator);
}

static void follow_ada(void) {
    UNTIL(pilot_named_ada());
    session_look(spectator, VEC3_ZERO, pilot_named_ada());
    UNTIL(replica_design(replica_subject(seen())));
}

static void seek(int64_t tick) {
    int64_t jumps = session_clock(spectator).jumps;
    embedded_replay_order(server, REPLAY_SEEK, (double)tick);
    UNTIL(session_clock(spectator).jumps > jumps);
    assert_true(shows(spectator, tick));
}

static void open_replay(const char *file) {
    deadline = platform_now() + PATIENCE;
    server = embedded_server_start(&(EmbeddedServerDef){.replay = file, .owner = keys.public_key});
    UNTIL(embedded_server_status(server) != EMBEDDED_STARTING);
    assert_int_equal(embedded_server_status(server), EMBEDDED_SERVING);
    spectator = session_open(&(SessionDef){
        .address = embedded_server_address(server), .spectates = true, .identity = &keys});
    UNTIL(session_status(spectator) == SESSION_PLAYING && session_clock(spectator).jumps);
}

static void a_seek_in_either_direction_draws_the_ship_where_it_was(void **state) {
    (void)state;
    open_replay(path);
    seek(10);
    follow_ada();
    size_t count = replica_count(seen());
    static const int ticks[] = {700, 333, 334, 333, TICKS, 2, 10};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        seek(ticks[i]);
        assert_vec3_near(drawn_place(), truth[ticks[i]], CLOSE);
    }
    assert_true(vec3_distance(truth[700], truth[333]) > 50);
    assert_int_equal(replica_count(seen()), count); /* nothing is left of other moments */
    assert_string_equal(embedded_replay_status(server).warning, "");
}

static void it_plays_along_the_true_path_at_any_speed_and_stops_on_a_tick(void **state) {
    (void)state;
    open_replay(path);
    seek(300);
    follow_ada();
    static const double speeds[] = {0.1, 1, 8};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        int64_t until = embedded_replay_status(server).tick + (int64_t)(25 * speeds[i]);
        embedded_replay_order(server, REPLAY_SET_SPEED, speeds[i]);
        embedded_replay_order(server, REPLAY_PLAY, 0);
        UNTIL(embedded_replay_status(server).tick >= until);
        embedded_replay_order(server, REPLAY_PAUSE, 0);
        UNTIL(shows(spectator, embedded_replay_status(server).tick));
        assert_near(session_clock(spectator).speed, speeds[i], 0);
        assert_vec3_near(drawn_place(), truth[embedded_replay_status(server).tick], CLOSE);
    }
    seek(500);
    embedded_replay_order(server, REPLAY_STEP, 0);
    UNTIL(shows(spectator, 501));
    assert_vec3_near(drawn_place(), truth[501], CLOSE);

    seek(TICKS - 20);
    embedded_replay_order(server, REPLAY_PLAY, 0);
    UNTIL(shows(spectator, TICKS));
    assert_false(embedded_replay_status(server).is_playing);
}

static size_t count_ships(void) {
    size_t count = 0;
    for (size_t i = 0; i < replica_count(seen()); i++) {
        const Design *design = replica_design(replica_at(seen(), i));
        count += design && design->is_ship;
    }
    return count;
}

static void the_view_follows_the_viewpoint_while_paused(void **state) {
    (void)state;
    open_replay(path);
    seek(30);
    UNTIL(count_ships() == 2);
    UNTIL((session_look(spectator, vec3_of(1e6, 0, 0), 0), count_ships() == 0));
    follow_ada();
    assert_vec3_near(drawn_place(), truth[30], CLOSE);
    assert_true(shows(spectator, 30));
}

static void a_recording_that_is_cut_short_says_so_and_plays(void **state) {
    (void)state;
    char cut[PATH_SIZE];
    static char bytes[1 << 20];
    snprintf(cut, sizeof cut, "%s/cut.replay", folder);
    FILE *from = fopen(path, "rb");
    FILE *to = fopen(cut, "wb");
    assert_true(from && to);
    fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from) * 2 / 3, to);
    fclose(from);
    fclose(to);
    ReplayGlance glance = {0};
    assert_true(embedded_replay_glance(cut, &glance));
    assert_string_equal(glance.problem, "Cut short");
    assert_string_equal(glance.scenario, "duel");
    open_replay(cut);
    ReplayStatus status = embedded_replay_status(server);
    assert_contains(status.warning, "cut short");
    assert_in_range(status.last, 60, TICKS - 60);
    assert_near(glance.seconds, (double)status.last / 60, 1e-9);
    seek(status.last);
    follow_ada();
    assert_vec3_near(drawn_place(), truth[status.last], CLOSE);
}

static void open_host(char address[ADDRESS_TEXT_SIZE]) {
    deadline = platform_now() + PATIENCE;
    Error error;
    NetServerDef net = {.keys = key_pair_random(),
                        .max_players = 1,
                        .ship_limits = DEFAULT_SHIP_LIMITS,
                        .owner = keys.public_key};
    assert_true(address_resolve("127.0.0.1", 0, &net.address, &error));
    GameDef game = {.scenario = "duel", .bots = -1, .max_players = 1};
    assert_true(host_open(&host, &game, &net, &error));
    address_format(net_server_address(host.net), address);
}

static int64_t host_tick(void) {
    return engine_services.tick(host.world);
}

static void a_live_clock_holds_steps_and_paces_players_and_spectators(void **state) {
    (void)state;
    char address[ADDRESS_TEXT_SIZE];
    open_host(address);
    session = session_open(&(SessionDef){.address = address, .name = "Ada", .ai_pilot = true});
    UNTIL(replica_design(replica_avatar(session_replica(session))));
    static const struct {
        double speed;
        int ticks;
    } paces[] = {{0.1, 2}, {8, 160}, {0.5, 10}};
    for (size_t i = 0; i < COUNT_OF(paces); i++) {
        int64_t before = host_tick();
        clock_set_speed(&host.clock, paces[i].speed);
        for (int beat = 0; beat < 20; beat++) {
            frame();
        }
        assert_int_equal(host_tick() - before, paces[i].ticks);
    }
    int64_t last = host_tick() + 3;
    clock_step(&host.clock, 3);
    UNTIL(shows(session, last));
    assert_vec3_near(place_drawn_by(session), place_of_player(host.world), CLOSE);

    char before[HASH_TEXT_SIZE];
    char after[HASH_TEXT_SIZE];
    world_hash(host.world, before);
    spectator =
        session_open(&(SessionDef){.address = address, .spectates = true, .identity = &keys});
    follow_ada(); /* although the server is full, and stands still */
    assert_vec3_near(drawn_place(), place_of_player(host.world), CLOSE);
    world_hash(host.world, after);
    assert_string_equal(before, after);
}

static void a_tap_between_two_inputs_still_fires(void **state) {
    (void)state;
    char address[ADDRESS_TEXT_SIZE];
    open_host(address);
    session = session_open(&(SessionDef){.address = address, .name = "Ada"});
    UNTIL(replica_design(replica_avatar(session_replica(session))));
    const ReplicaEntity *player = replica_player(session_replica(session));
    while (replica_number(player, "marksmanship.shots", 0) == 0) {
        session_hold(session, "shoot", true);
        session_hold(session, "shoot", false);
        frame();
    }
}

static void a_stranger_may_not_spectate(void **state) {
    (void)state;
    char address[ADDRESS_TEXT_SIZE];
    open_host(address);
    spectator = session_open(&(SessionDef){.address = address, .spectates = true});
    UNTIL(session_status(spectator) != SESSION_CONNECTING);
    assert_int_equal(session_status(spectator), SESSION_ENDED);
    assert_contains(session_end_reason(spectator), "admin");
}

#define TEST(test) cmocka_unit_test_teardown(test, close_all)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_seek_in_either_direction_draws_the_ship_where_it_was),
        TEST(it_plays_along_the_true_path_at_any_speed_and_stops_on_a_tick),
        TEST(the_view_follows_the_viewpoint_while_paused),
        TEST(a_recording_that_is_cut_short_says_so_and_plays),
        TEST(a_live_clock_holds_steps_and_paces_players_and_spectators),
        TEST(a_tap_between_two_inputs_still_fires),
        TEST(a_stranger_may_not_spectate),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
