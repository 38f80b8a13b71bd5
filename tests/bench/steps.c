/* The ticks of a live universe with no players, in processor time. */
#include <stdio.h>
#include <time.h>

#include "common/log.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"

static double processor_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void time_ticks(World *world, size_t count) {
    double *times = memory_new(count, sizeof *times);
    for (size_t i = 0; i < count; i++) {
        double start = processor_ms();
        world_tick(world);
        times[i] = processor_ms() - start;
    }
    qsort(times, count, sizeof *times, compare_times);
    printf("%zu ticks, in ms: median %.3f, 99.9%% %.3f, worst %.3f (%.1f%% of a tick)\n", count,
           times[count / 2], times[count - 1 - count / 1000], times[count - 1],
           times[count - 1] / (10 * TICK_SECONDS));
    free(times);
}

int steps_command(int argc, char **argv) {
    GameDef game = {.scenario = "universe", .seed = 1, .bots = -1};
    int systems = 256;
    int days = 100;
    double day_seconds = 10;
    const Option options[] = {
        {"--seed", "N", "of the universe (default: 1)", .unsigned_integer = &game.seed},
        {"--systems", "N", "(default: 256)", .integer = &systems, .min = 8, .max = 1024},
        {"--days", "D", "to play (default: 100)", .integer = &days, .min = 1, .max = 1000},
        {"--day-seconds", "S", "(default: 10)", .number = &day_seconds, .min = 4, .max = 1200},
    };
    command_parse(&(Command){.program = "driftyard-bench steps",
                             .usage = "[OPTIONS]",
                             .summary = "Times the start and each tick of a live universe.",
                             .options = options,
                             .option_count = COUNT_OF(options)},
                  argc, argv);
    game_override(&game, "universe.systems", systems);
    game_override(&game, "universe.day_seconds", day_seconds);
    Error error;
    double start = processor_ms();
    World *world = game_open(&game, &error);
    if (!world) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("started in %.0f ms\n", processor_ms() - start);
    time_ticks(world, (size_t)(days * day_seconds * TICKS_PER_SECOND));
    world_destroy(world);
    return EXIT_SUCCESS;
}
