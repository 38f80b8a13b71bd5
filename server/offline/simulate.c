/* The real world and game module with one pilot and no network, as fast as they go. */
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"
#include "server/offline/commands.h"
#include "server/offline/pilot_script.h"

enum { PLAYER_NUMBER = 1 };

typedef struct {
    GameDef game;
    Words mods;
    double seconds;
    const char *ship;
    const char *pilot;
    const char *trace_path;
    bool json;

    World *world;
    Recorder *recorder;
    PilotScript *script; /* NULL for the AI */
    FILE *trace;
    int64_t ticks;
    /* The piloted ship as it was last seen. */
    Form form;
    int64_t serial;
    char autopilot[TEXT_SIZE]; /* its status */
    json_t *deals;             /* that were confirmed to the pilot; NULL until one is */
} Simulation;

static void parse(Simulation *run, int argc, char **argv) {
    const Option options[] = {
        {"--scenario", "ID", "what to play", .text = &run->game.scenario},
        {"--bots", "N", "AI ships (default: the scenario's)", .integer = &run->game.bots,
         .max = MAX_BOTS},
        {"--seed", "N", "decides all that is left to chance (default: 1)",
         .unsigned_integer = &run->game.seed},
        {"--mod", "PATH", "lay a pack over the base one; repeatable", .words = &run->mods},
        MODULE_OPTIONS(run->game.modules),
        {"--seconds", "S", "how long to run, unless it is won or lost first",
         .number = &run->seconds, .max = 1e7},
        {"--ship", "ID_OR_FILE", "what to fly (default: the scenario's)", .text = &run->ship},
        {"--pilot", "ai|SCRIPT.yaml", "who flies it (default: ai)", .text = &run->pilot},
        {"--trace", "FILE.csv", "write the ship's motion, a row a tick", .text = &run->trace_path},
        {"--record", "FILE", "write a recording of it", .text = &run->game.record},
        {"--json", NULL, "print the result as JSON", .flag = &run->json},
    };
    Command command = {.program = "driftyard-server simulate",
                       .usage = "--scenario ID --seconds S [OPTIONS]",
                       .summary = "Runs a scenario with no network, as fast as it goes.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    if (!run->game.scenario || run->seconds < 0) {
        command_refuse(&command, "simulate needs --scenario and --seconds");
    }
    run->game.mods = &run->mods;
}

/* The pilot joins in a tick that is not counted, so that the ship is there at 0 s. */
static bool join(Simulation *run, Error *error) {
    Input input = {.kind = INPUT_JOIN,
                   .player = {.number = PLAYER_NUMBER, .name = "Pilot", .watching = !run->script}};
    if (run->ship) {
        input.player.design = design_open_ship(world_content(run->world), run->ship, error);
        if (!input.player.design) {
            return false;
        }
    }
    world_input(run->world, &input);
    design_release(input.player.design);
    return world_tick_strictly(run->world, error);
}

static bool trace_failed(const Simulation *run, Error *error) {
    return error_set(error, "cannot write %s: %s", run->trace_path, strerror(errno));
}

static bool start_recording(Simulation *run, Error *error) {
    if (run->game.record) {
        run->recorder = recorder_open(run->game.record, run->world, &run->mods, error);
    }
    return run->recorder || !run->game.record;
}

static bool prepare(Simulation *run, Error *error) {
    if (!text_equal(run->pilot, "ai")) {
        run->script = pilot_script_load(run->pilot, error);
        if (!run->script) {
            return false;
        }
    }
    run->world = game_open(&run->game, error);
    if (!run->world || !start_recording(run, error) || !join(run, error)) {
        return false;
    }
    if (run->trace_path) {
        run->trace = fopen(run->trace_path, "w");
        if (!run->trace) {
            return trace_failed(run, error);
        }
        fputs("tick,id,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,hull\n", run->trace);
    }
    return true;
}

static Entity ship_of(const Simulation *run) {
    Entity pilot = world_player(run->world, PLAYER_NUMBER);
    const Player *player = engine_services.read(run->world, pilot, engine_services.player_state);
    return player ? player->avatar : NOBODY;
}

/* While the pilot has no ship, rows repeat the last one's motion with a hull of 0. */
static void write_row(Simulation *run) {
    const Engine *engine = &engine_services;
    World *world = run->world;
    Entity ship = ship_of(run);
    const Form *form = engine->read(world, ship, engine->form_state);
    if (form) {
        run->form = *form;
        run->serial = (int64_t)world_number(world, ship, "identity.serial");
    }
    double most = world_number(world, ship, "health.max");
    double hull = most > 0 ? world_number(world, ship, "health.points") / most : form != NULL;
    Vec3 p = run->form.position;
    Quat q = run->form.orientation;
    Vec3 v = run->form.velocity;
    Vec3 w = run->form.spin;
    const double columns[] = {p.x, p.y, p.z, q.x, q.y, q.z, q.w,
                              v.x, v.y, v.z, w.x, w.y, w.z, hull};
    fprintf(run->trace, "%" PRId64 ",%" PRId64, run->ticks, run->serial);
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        fprintf(run->trace, ",%.17g", columns[i]);
    }
    fputc('\n', run->trace);
}

static const char *outcome(const Simulation *run) {
    Entity pilot = world_player(run->world, PLAYER_NUMBER);
    const char *text = world_text(run->world, pilot, "pilot.outcome");
    return text[0] ? text : "open";
}

static void warn_of_refusals(const Simulation *run) {
    size_t count = 0;
    const Refusal *refusals = world_refusals(run->world, &count);
    for (size_t i = 0; i < count; i++) {
        log_warning("%s:%" PRId64 ": %s", run->pilot, refusals[i].request_id, refusals[i].reason);
    }
}

/* A script has no HUD on which to read why its autopilot gave up. */
static void warn_of_autopilot(Simulation *run) {
    const char *status = world_text(run->world, ship_of(run), "autopilot.status");
    if (!text_equal(status, run->autopilot)) {
        text_copy_printable(run->autopilot, sizeof run->autopilot, status);
        if (world_number(run->world, ship_of(run), "autopilot.status_until") > 0) {
            log_warning("%s: at %.1f s: %s", run->pilot, (double)run->ticks * TICK_SECONDS, status);
        }
    }
}

/* The pilot's report of its credits may be a tick behind a deal, so it is read again then. */
static void note_deals(Simulation *run) {
    size_t count = 0;
    const Notice *notices = world_notices(run->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (notices[i].confirms) {
            run->deals = run->deals ? run->deals : json_array();
            json_array_append_new(run->deals, json_pack("{sI ss}", "tick", (json_int_t)run->ticks,
                                                        "text", notices[i].text));
        }
    }
    for (size_t i = json_array_size(run->deals); i-- > 0;) {
        json_t *deal = json_array_get(run->deals, i);
        if (json_integer_value(json_object_get(deal, "tick")) < run->ticks - 1) {
            break;
        }
        Entity pilot = world_player(run->world, PLAYER_NUMBER);
        double credits = world_number(run->world, pilot, "status.credits");
        json_object_set_new(deal, "credits", json_integer((json_int_t)credits));
    }
}

static void print_deals(const Simulation *run) {
    for (size_t i = 0; i < json_array_size(run->deals); i++) {
        const json_t *deal = json_array_get(run->deals, i);
        printf("%7.0f s %9lld cr  %s\n",
               json_number_value(json_object_get(deal, "tick")) * TICK_SECONDS,
               json_integer_value(json_object_get(deal, "credits")),
               json_string_value(json_object_get(deal, "text")));
    }
}

static bool play(Simulation *run, Error *error) {
    int64_t last = llround(run->seconds * TICKS_PER_SECOND);
    while (run->ticks < last && text_equal(outcome(run), "open")) {
        if (run->script) {
            double seconds = (double)run->ticks * TICK_SECONDS;
            pilot_script_play(run->script, run->world, PLAYER_NUMBER, seconds);
        }
        world_tick(run->world);
        run->ticks++;
        warn_of_refusals(run);
        warn_of_autopilot(run);
        note_deals(run);
        if (run->trace) {
            write_row(run);
        }
    }
    return !run->trace || (fflush(run->trace) == 0 && !ferror(run->trace)) ||
           trace_failed(run, error);
}

static void report(const Simulation *run) {
    char hash[HASH_TEXT_SIZE];
    world_hash(run->world, hash);
    Entity game = engine_services.game(run->world);
    json_int_t shots = (json_int_t)world_number(run->world, game, "marksmanship.shots");
    json_int_t hits = (json_int_t)world_number(run->world, game, "marksmanship.hits");
    if (!run->json) {
        print_deals(run);
        printf("Outcome     %s\nTicks       %" PRId64 " (%.1f s)\nShots       %lld\n"
               "Hits        %lld\nState hash  %s\n",
               outcome(run), run->ticks, (double)run->ticks * TICK_SECONDS, shots, hits, hash);
        return;
    }
    json_t *result = json_pack("{sI ss sI sI ss}", "ticks", (json_int_t)run->ticks, "outcome",
                               outcome(run), "shots", shots, "hits", hits, "state_hash", hash);
    if (run->deals) {
        json_object_set(result, "deals", run->deals);
    }
    json_dumpf(result, stdout, 0);
    putchar('\n');
    json_decref(result);
}

int simulate_command(int argc, char **argv) {
    Simulation run = {
        .game = {.seed = 1, .bots = -1, .max_players = 1}, .seconds = -1, .pilot = "ai"};
    parse(&run, argc, argv);
    Error error;
    bool ok = prepare(&run, &error) && play(&run, &error);
    if (ok) {
        report(&run);
    } else {
        log_error("%s", error.message);
    }
    if (run.trace) {
        fclose(run.trace);
    }
    ok = recorder_close(run.recorder) && ok;
    json_decref(run.deals);
    pilot_script_destroy(run.script);
    world_destroy(run.world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
