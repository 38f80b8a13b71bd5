/* driftyard-bench reloading: the processor time of a reload, on the tick's thread and beside it. */
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

enum { RELOADS = 9, TICKS_BETWEEN = 2 * TICKS_PER_SECOND };

typedef struct {
    Samples tick, begin, beside, end; /* seconds */
} Costs;

static double other_threads_seconds(void) {
    return processor_seconds() - platform_thread_seconds();
}

static bool reload(World *world, const Words *mods, Costs *costs, Error *error) {
    double others = other_threads_seconds();
    double began = platform_thread_seconds();
    PackReading *reading = pack_reading_start(world, mods);
    ARRAY_PUSH(costs->begin, platform_thread_seconds() - began);
    while (!pack_reading_is_done(reading)) {
        platform_sleep(TICK_SECONDS);
    }
    ARRAY_PUSH(costs->beside, other_threads_seconds() - others);
    began = platform_thread_seconds();
    Renewal *renewal = NULL;
    bool is_taken = pack_reading_finish(reading, &renewal, error) &&
                    (renewal ? world_renew(world, renewal, error)
                             : error_set(error, "the mod changes nothing"));
    renewal_destroy(renewal);
    ARRAY_PUSH(costs->end, platform_thread_seconds() - began);
    return is_taken;
}

static bool measure(World *world, const Words *mods, Costs *costs, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < RELOADS; i++) {
        double began = platform_thread_seconds();
        for (int tick = 0; tick < TICKS_BETWEEN; tick++) {
            world_tick(world);
        }
        ARRAY_PUSH(costs->tick, (platform_thread_seconds() - began) / TICKS_BETWEEN);
        ok = reload(world, i % 2 ? &(Words){0} : mods, costs, error);
    }
    return ok;
}

static void report(const char *name, Samples *seconds) {
    printf("%-28s %9.2f %9.2f\n", name, 1000 * samples_at(seconds, 0.5),
           1000 * samples_at(seconds, 1));
}

int reloading_command(int argc, char **argv) {
    GameDef game = {.scenario = "arena", .seed = 1, .bots = 64};
    Words mods = {0};
    const Option options[] = {
        {"--scenario", "ID", "(default: arena)", .text = &game.scenario},
        {"--bots", "N", "(default: 64)", .integer = &game.bots, .max = 1000},
    };
    Command command = {.program = "driftyard-bench reloading",
                       .usage = "MOD [OPTIONS]",
                       .summary = "Has a running world take up a mod and drop it, in turn.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &mods};
    command_parse(&command, argc, argv);
    Error error;
    Costs costs = {0};
    World *world = game_open(&game, &error);
    bool measured = world && measure(world, &mods, &costs, &error);
    world_destroy(world);
    if (measured) {
        printf("%-28s %9s %9s\n", "ms of processor time", "median", "most");
        report("a tick", &costs.tick);
        report("beginning, on its thread", &costs.begin);
        report("reading, beside it", &costs.beside);
        report("changing over, on its thread", &costs.end);
    } else {
        log_error("%s", error.message);
    }
    free(costs.tick.items);
    free(costs.begin.items);
    free(costs.beside.items);
    free(costs.end.items);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
