/* A server and a client in one process, so that what is drawn can be held against the truth. The
 * client may be sent round by a relay that spoils the line; feel.py does that. */
#include <jansson.h>
#include <stdatomic.h>
#include <stdio.h>

#include "client/net/session.h"
#include "common/log.h"
#include "common/platform.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

/* Not the tick's, so that every phase between the two comes up. */
#define FRAME_SECONDS (1 / 61.0)
#define WARM_UP_SECONDS 4.0
#define PRESS_SECONDS 0.8
#define VISIBLE_TURN radians(0.1)

enum { BOTS = 16 };

typedef struct {
    int64_t serial;
    double time;
    Vec3 position;
} Sighting;

typedef ARRAY(Sighting) Sightings;

typedef struct {
    Host host;
    atomic_bool stopping;
    Sightings truth; /* the server's thread's, until that ends */

    Session *session;
    Sightings drawn;
    Samples distances; /* from the player, of each that was drawn */
    Samples responses;
    /* The key that is down: */
    double pressed_at;
    uint64_t ship;
    Quat before;
    bool answered;
} Bench;

/* A point that both ends agree on. The centre of mass moves with loads, which do not travel. */
static Vec3 hull_position(const Design *design, Motion motion) {
    return motion_at(&motion, vec3_sub(design->whole->mass.center, design->mass.center)).position;
}

static void serve(void *context) {
    Bench *bench = context;
    const Engine *engine = &engine_services;
    World *world = bench->host.world;
    while (!atomic_load(&bench->stopping)) {
        host_step(&bench->host);
        StateArray all = engine->all(world, engine->form_state);
        const Form *forms = all.items;
        for (size_t i = 0; i < all.count; i++) {
            const Identity *identity = engine->read(world, all.entities[i], engine->identity_state);
            double time = (double)engine->tick(world) * TICK_SECONDS;
            if (!forms[i].fixed) {
                Vec3 position = hull_position(forms[i].design, form_motion(&forms[i]));
                ARRAY_PUSH(bench->truth, (Sighting){identity->serial, time, position});
            }
        }
    }
}

static void note_drawn(Bench *bench, const Replica *replica) {
    Vec3 eye = replica_motion(replica_subject(replica)).position;
    for (size_t i = 0; replica_subject(replica) && i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        const Design *design = replica_design(entity);
        if (design && design->is_ship && entity != replica_subject(replica)) {
            Vec3 position = hull_position(design, replica_motion(entity));
            ARRAY_PUSH(bench->drawn,
                       (Sighting){(int64_t)replica_key(entity), replica_time(replica), position});
            ARRAY_PUSH(bench->distances, vec3_distance(position, eye));
        }
    }
}

/* Whenever the ship is at rest, holds a yaw key and times the first turn that could be seen. */
static void press_keys(Bench *bench, const ReplicaEntity *ship, double now) {
    Motion motion = replica_motion(ship);
    bool is_down = now - bench->pressed_at < PRESS_SECONDS;
    if (is_down && !bench->answered && replica_key(ship) == bench->ship) {
        Vec3 turn = quat_to_turn(quat_mul(motion.orientation, quat_inverse(bench->before)));
        bench->answered = vec3_length(turn) > VISIBLE_TURN;
        if (bench->answered) {
            ARRAY_PUSH(bench->responses, 1000 * (now - bench->pressed_at));
        }
    } else if (!is_down && ship && vec3_is_zero(motion.spin)) {
        bench->pressed_at = now;
        bench->ship = replica_key(ship);
        bench->before = motion.orientation;
        bench->answered = false;
        is_down = true;
    }
    session_set_controls(bench->session, (Controls){.turn.y = is_down && !bench->answered});
}

static void play(Bench *bench, double seconds) {
    double start = platform_now();
    for (int frame = 0; frame * FRAME_SECONDS < seconds + WARM_UP_SECONDS; frame++) {
        platform_sleep(start + frame * FRAME_SECONDS - platform_now());
        double now = platform_now();
        session_update(bench->session, now);
        const Replica *replica = session_replica(bench->session);
        if (now - start > WARM_UP_SECONDS) {
            note_drawn(bench, replica);
            press_keys(bench, replica_avatar(replica), now);
        }
        session_send(bench->session, now);
    }
}

static int compare_sightings(const void *left, const void *right) {
    const Sighting *a = left;
    const Sighting *b = right;
    return a->serial != b->serial ? COMPARE(a->serial, b->serial) : COMPARE(a->time, b->time);
}

/* Between two ticks of the sorted truth. False if the ship was not there at both. */
static bool true_position(const Sightings *truth, const Sighting *drawn, Vec3 *position) {
    Sighting key = {.serial = drawn->serial,
                    .time = floor(drawn->time / TICK_SECONDS) * TICK_SECONDS};
    const Sighting *found =
        bsearch(&key, truth->items, truth->count, sizeof key, compare_sightings);
    if (!found || found + 1 == truth->items + truth->count || found[1].serial != key.serial) {
        return false;
    }
    *position =
        vec3_lerp(found->position, found[1].position, (drawn->time - key.time) / TICK_SECONDS);
    return true;
}

/* Frees the samples. */
static json_t *summarise(Samples samples) {
    json_t *json = samples.count
                       ? json_pack("{sI sf sf}", "count", (json_int_t)samples.count, "median",
                                   samples_at(&samples, 0.5), "p99", samples_at(&samples, 0.99))
                       : json_null();
    free(samples.items);
    return json;
}

static void report(Bench *bench) {
    Samples metres = {0};
    Samples angles = {0};
    ARRAY_SORT(bench->truth, compare_sightings);
    for (size_t i = 0; i < bench->drawn.count; i++) {
        Vec3 truth;
        if (true_position(&bench->truth, &bench->drawn.items[i], &truth)) {
            double error = vec3_distance(truth, bench->drawn.items[i].position);
            ARRAY_PUSH(metres, error);
            ARRAY_PUSH(angles, degrees(atan2(error, bench->distances.items[i])));
        }
    }
    json_t *json =
        json_pack("{so so so sf}", "position_error_m", summarise(metres), "position_error_deg",
                  summarise(angles), "key_to_motion_ms", summarise(bench->responses),
                  "interpolation_delay_ms", 1000 * session_stats(bench->session).delay);
    json_dumpf(json, stdout, JSON_REAL_PRECISION(3));
    putchar('\n');
    json_decref(json);
}

static bool open_arena(Bench *bench, int port, Error *error) {
    GameDef game = {.scenario = "arena", .seed = 1, .bots = BOTS, .max_players = 1};
    NetServerDef net = {.keys = key_pair_random(), .max_players = 1};
    return address_resolve("127.0.0.1", (uint16_t)port, &net.address, error) &&
           host_open(&bench->host, &game, &net, error);
}

int feel_command(int argc, char **argv) {
    int port = 0;
    double seconds = 30;
    const char *via = NULL;
    const Option options[] = {
        {"--seconds", "S", "how long to measure (default: 30)", .number = &seconds, .min = 1,
         .max = 600},
        {"--port", "N", "the server's loopback port (default: a free one)", .integer = &port,
         .max = UINT16_MAX},
        {"--via", "HOST:PORT", "a relay to that port, for the client to join by", .text = &via},
    };
    Command command = {.program = "driftyard-bench feel",
                       .usage = "[OPTIONS]",
                       .summary =
                           "Joins an arena, and prints as JSON how far what is drawn is from "
                           "the truth,\nand how long a key takes to move the ship on screen.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    Bench bench = {0};
    Error error;
    if (!open_arena(&bench, port, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    char address[ADDRESS_TEXT_SIZE];
    address_format(net_server_address(bench.host.net), address);
    bench.session = session_open(
        &(SessionDef){.address = via ? via : address, .content = world_content(bench.host.world)});
    Thread *server = thread_start(serve, &bench);
    play(&bench, seconds);
    atomic_store(&bench.stopping, true);
    thread_join(server);

    bool played = session_status(bench.session) == SESSION_PLAYING;
    report(&bench);
    session_close(bench.session);
    host_close(&bench.host);
    free(bench.truth.items);
    free(bench.drawn.items);
    free(bench.distances.items);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
