/* driftyard-bench reloading: the processor time of a reload, on the tick's thread and beside it. */
#include <stdio.h>
#include <time.h>

#include "common/log.h"
#include "common/platform.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"

enum { RELOADS = 9, TICKS_BETWEEN = 2 * TICKS_PER_SECOND };

typedef struct {
    double tick[RELOADS], begin[RELOADS], beside[RELOADS], end[RELOADS];
} Costs;

static bool reload(World *world, const Words *mods, Costs *costs, int index, Error *error) {
    double began = platform_thread_seconds();
    PackReading *reading = pack_reading_start(world, mods);
    costs->begin[index] = platform_thread_seconds() - began;
    clock_t before = clock();
    while (!pack_reading_is_done(reading)) {
        platform_sleep(TICK_SECONDS);
    }
    costs->beside[index] = (double)(clock() - before) / CLOCKS_PER_SEC;
    began = platform_thread_seconds();
    Renewal *renewal = NULL;
    bool is_taken = pack_reading_finish(reading, &renewal, error) &&
                    (renewal ? world_renew(world, renewal, error)
                             : error_set(error, "the mod changes nothing"));
    renewal_destroy(renewal);
    costs->end[index] = platform_thread_seconds() - began;
    return is_taken;
}

static bool measure(World *world, const Words *mods, Costs *costs, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < RELOADS; i++) {
        double began = platform_thread_seconds();
        for (int tick = 0; tick < TICKS_BETWEEN; tick++) {
            world_tick(world);
        }
        costs->tick[i] = (platform_thread_seconds() - began) / TICKS_BETWEEN;
        ok = reload(world, i % 2 ? &(Words){0} : mods, costs, i, error);
    }
    return ok;
}

static int compare_costs(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void report(const char *name, double seconds[RELOADS]) {
    qsort(seconds, RELOADS, sizeof *seconds, compare_costs);
    printf("%-28s %9.2f %9.2f\n", name, 1000 * seconds[RELOADS / 2], 1000 * seconds[RELOADS - 1]);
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
    Costs costs;
    World *world = game_open(&game, &error);
    bool measured = world && measure(world, &mods, &costs, &error);
    world_destroy(world);
    if (!measured) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("%-28s %9s %9s\n", "ms of processor time", "median", "most");
    report("a tick", costs.tick);
    report("beginning, on its thread", costs.begin);
    report("reading, beside it", costs.beside);
    report("changing over, on its thread", costs.end);
    return EXIT_SUCCESS;
}
