/* driftyard-bench physics: one scene through our physics, ODE's bare step, Bullet, and the game.
 * They take short turns, so that whatever else the machine does falls on all alike. */
#include <jansson.h>
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"
#include "tests/bench/physics/fight.h"

enum { TICKS_A_TURN = 12, USUAL_ROCKS = 200, MOST_SHIPS = 10000 };

#define LONGEST_TURN 1.0 /* seconds, after which the next ones are of a single tick */

typedef struct {
    const char *name;
    const Contender *contender;
    Scene *scene;
    void *engine;
    Samples ms;
} Lane;

typedef struct {
    SceneDef def;
    const char *ship;
    int ticks;
    double seconds;
    const char *only;
    bool json;

    LIST(Lane, 3) lanes;
    Fight fight; /* it has no world if it is left out */
    Samples tick_ms, stage_ms[TICK_STAGE_COUNT];
    Samples ships, shots, bodies;
    int ticks_run;
} Bench;

static const char *const stage_names[TICK_STAGE_COUNT] = {"inputs", "decide", "act", "physics",
                                                          "hits",   "rules",  "tidy"};

static void parse(Bench *bench, int argc, char **argv) {
    int ships = 1024;
    int rocks = -1;
    const Option options[] = {
        {"--ships", "N", "(default: 1024)", .integer = &ships, .min = 1, .max = MOST_SHIPS},
        {"--ship", "ID", "what they all are (default: courier)", .text = &bench->ship},
        {"--asteroids", "N", "(default: 200, or none in a pile)", .integer = &rocks, .max = 2000},
        {"--spacing", "METRES", "one ship to a cube of this side (default: 100)",
         .number = &bench->def.spacing, .max = 1000},
        {"--pile", NULL, "pack the ships together, and drive them all at one spot",
         .flag = &bench->def.pile},
        {"--ticks", "N", "to run; medians leave out the first third (default: 360)",
         .integer = &bench->ticks, .min = 1, .max = 1e6},
        {"--seconds", "S", "of real time after which it stops sooner (default: 18)",
         .number = &bench->seconds, .max = 1e6},
        {"--only", "physics|ode_step|bullet|tick", "run just that, as for a profile",
         .text = &bench->only},
        {"--seed", "N", "(default: 1)", .unsigned_integer = &bench->def.seed},
        {"--json", NULL, "print the result as JSON", .flag = &bench->json},
    };
    command_parse(&(Command){.program = "driftyard-bench physics",
                             .usage = "[OPTIONS]",
                             .summary = "Times collision, shots and the step, beside Bullet where "
                                        "that is installed,\nand the whole tick of a fight.",
                             .options = options,
                             .option_count = COUNT_OF(options)},
                  argc, argv);
    bench->def.ships = (size_t)ships;
    bench->def.rocks = rocks >= 0 ? (size_t)rocks : bench->def.pile ? 0 : USUAL_ROCKS;
}

static bool find_designs(Bench *bench, const Content *content, Error *error) {
    for (int i = 0; i < ROCK_KINDS; i++) {
        char id[CONTENT_ID_SIZE];
        snprintf(id, sizeof id, "asteroid-%d", i + 1);
        bench->def.rock_kinds[i] = content_design(content, id, error);
        if (!bench->def.rock_kinds[i]) {
            return false;
        }
    }
    bench->def.ship = content_design(content, bench->ship, error);
    return bench->def.ship &&
           (bench->def.ship->is_ship || error_set(error, "%s is not a ship", bench->ship));
}

static bool is_wanted(const Bench *bench, const char *name) {
    return !bench->only || text_equal(bench->only, name);
}

static void add_lane(Bench *bench, const char *name, const Contender *contender) {
    if (is_wanted(bench, name)) {
        Scene *scene = scene_create(&bench->def);
        bench->lanes.items[bench->lanes.count++] = (Lane){.name = name,
                                                          .contender = contender,
                                                          .scene = scene,
                                                          .engine = contender->create(scene)};
    }
}

static bool prepare(Bench *bench, Content *content, Error *error) {
    if (!find_designs(bench, content, error)) {
        return false;
    }
    add_lane(bench, "physics", &our_physics);
    add_lane(bench, "ode_step", &bare_ode);
#ifdef HAS_BULLET
    add_lane(bench, "bullet", &bullet_physics);
#endif
    if (is_wanted(bench, "tick")) {
        return fight_open(&bench->fight, content, &bench->def, error);
    }
    return bench->lanes.count || error_set(error, "this build has no %s to run", bench->only);
}

static void tick_lane(Lane *lane) {
    double start = platform_now();
    lane->contender->step(lane->engine, lane->scene);
    ARRAY_PUSH(lane->ms, 1000 * (platform_now() - start));
    scene_hold(lane->scene);
}

static void tick_fight(Bench *bench) {
    World *world = bench->fight.world;
    fight_hold(&bench->fight);
    double start = platform_now();
    world_tick(world);
    ARRAY_PUSH(bench->tick_ms, 1000 * (platform_now() - start));
    for (TickStage stage = 0; stage < TICK_STAGE_COUNT; stage++) {
        ARRAY_PUSH(bench->stage_ms[stage], 1000 * world_stage_seconds(world, stage));
    }
    Census census = fight_census(&bench->fight);
    ARRAY_PUSH(bench->ships, (double)census.ships);
    ARRAY_PUSH(bench->shots, (double)census.shots);
    ARRAY_PUSH(bench->bodies, (double)census.bodies);
}

static void take_turns(Bench *bench, int ticks) {
    for (size_t i = 0; i < bench->lanes.count; i++) {
        for (int tick = 0; tick < ticks; tick++) {
            tick_lane(&bench->lanes.items[i]);
        }
    }
    for (int tick = 0; bench->fight.world && tick < ticks; tick++) {
        tick_fight(bench);
    }
    bench->ticks_run += ticks;
}

static void run(Bench *bench, double deadline) {
    bool is_slow = true;
    do {
        double start = platform_now();
        int turn = is_slow ? 1 : (int)fmin(TICKS_A_TURN, bench->ticks - bench->ticks_run);
        take_turns(bench, turn);
        is_slow = bench->def.pile || (platform_now() - start) / turn * TICKS_A_TURN > LONGEST_TURN;
    } while (bench->ticks_run < bench->ticks && platform_now() < deadline);
}

/* The first third is left out: pilots are still finding their enemies, and shots spreading. */
static double median(Samples *samples) {
    size_t first = samples->count / 3;
    return samples_at(&(Samples){.items = samples->items + first, .count = samples->count - first},
                      0.5);
}

static double worst_from(const Samples *samples, size_t first) {
    double most = 0;
    for (size_t i = first; i < samples->count; i++) {
        most = fmax(most, samples->items[i]);
    }
    return most;
}

static void put(json_t *result, const char *name, const char *figure, json_t *value) {
    char key[64];
    snprintf(key, sizeof key, "%s_%s", name, figure);
    json_object_set_new(result, key, value);
}

static void put_times(json_t *result, const char *name, Samples *ms) {
    put(result, name, "ms", json_real(median(ms)));
    put(result, name, "worst_ms", json_real(worst_from(ms, 0)));
}

static void put_count(json_t *result, const char *name, const char *figure, size_t count) {
    put(result, name, figure, json_integer((json_int_t)count));
}

static void put_fight(json_t *result, Bench *bench) {
    put_times(result, "tick", &bench->tick_ms);
    /* In the first, every pilot looks round for the first time; later they take turns. */
    put(result, "tick", "later_worst_ms", json_real(worst_from(&bench->tick_ms, 1)));
    for (TickStage stage = 0; stage < TICK_STAGE_COUNT; stage++) {
        char name[32];
        snprintf(name, sizeof name, "tick_%s", stage_names[stage]);
        put(result, name, "ms", json_real(median(&bench->stage_ms[stage])));
    }
    Census census = fight_census(&bench->fight);
    put_count(result, "tick", "live_ships", (size_t)median(&bench->ships));
    put_count(result, "tick", "live_shots", (size_t)median(&bench->shots));
    put_count(result, "tick", "live_bodies", (size_t)median(&bench->bodies));
    put_count(result, "tick", "shots", census.fired);
    put_count(result, "tick", "hits", census.hits);
    put_count(result, "tick", "deaths", census.deaths);
}

static void put_ratio(json_t *result, const char *key, const char *over, const char *under) {
    double above = json_real_value(json_object_get(result, over));
    double below = json_real_value(json_object_get(result, under));
    if (above > 0 && below > 0) {
        json_object_set_new(result, key, json_real(above / below));
    }
}

static json_t *gather(Bench *bench) {
    const SceneDef *def = &bench->def;
    json_t *result =
        json_pack("{si si si si}", "ships", (int)def->ships, "parts", (int)def->ship->part_count,
                  "asteroids", (int)def->rocks, "ticks", bench->ticks_run);
    for (size_t i = 0; i < bench->lanes.count; i++) {
        Lane *lane = &bench->lanes.items[i];
        put_times(result, lane->name, &lane->ms);
        if (lane->contender != &bare_ode) {
            put_count(result, lane->name, "contacts", scene_contacts(lane->scene));
            put_count(result, lane->name, "hits", lane->scene->hits);
        }
    }
    if (bench->fight.world) {
        put_fight(result, bench);
    }
    put_ratio(result, "bullet_over_physics", "bullet_ms", "physics_ms");
    put_ratio(result, "physics_over_ode_step", "physics_ms", "ode_step_ms");
    put_ratio(result, "tick_over_bullet", "tick_ms", "bullet_ms");
    return result;
}

static void report(Bench *bench) {
    json_t *result = gather(bench);
    if (bench->json) {
        json_dumpf(result, stdout, JSON_REAL_PRECISION(5));
        putchar('\n');
    } else {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(result, key, value) {
            printf("%-22s %10.*f\n", key, json_is_real(value) ? 3 : 0, json_number_value(value));
        }
    }
    json_decref(result);
}

static void clear_away(Bench *bench) {
    for (size_t i = 0; i < bench->lanes.count; i++) {
        Lane *lane = &bench->lanes.items[i];
        lane->contender->destroy(lane->engine);
        scene_destroy(lane->scene);
        free(lane->ms.items);
    }
    if (bench->fight.scene) {
        fight_close(&bench->fight);
    }
    for (TickStage stage = 0; stage < TICK_STAGE_COUNT; stage++) {
        free(bench->stage_ms[stage].items);
    }
    free(bench->tick_ms.items);
    free(bench->ships.items);
    free(bench->shots.items);
    free(bench->bodies.items);
}

int physics_command(int argc, char **argv) {
    Bench bench = {
        .def = {.spacing = 100, .seed = 1}, .ship = "courier", .ticks = 360, .seconds = 18};
    parse(&bench, argc, argv);
    double deadline = platform_now() + bench.seconds;
    Error error;
    Content *content = content_load(NULL, &error);
    bool is_ready = content && prepare(&bench, content, &error);
    if (is_ready) {
        run(&bench, deadline);
        report(&bench);
    } else {
        log_error("%s", error.message);
    }
    clear_away(&bench);
    content_release(content);
    return is_ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
