/* The ticks of a live universe, with no network or saving, in processor time. */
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

/* The AI plays their careers, two to a system. They come one a tick, as through a server's gate. */
static void join_captains(World *world, int count) {
    engine_services.set_number(world, engine_services.game(world), "tariff.starts",
                               ceil(count / 2.0));
    for (int i = 1; i <= count; i++) {
        Input join = {.kind = INPUT_JOIN,
                      .player = {.number = i, .name = "Pilot", .watching = true}};
        snprintf(join.player.key, sizeof join.player.key, "%064x", (unsigned)i);
        world_input(world, &join);
        world_tick(world);
    }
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
    int players = 0;
    double day_seconds = 10;
    const Option options[] = {
        {"--seed", "N", "of the universe (default: 1)", .unsigned_integer = &game.seed},
        {"--systems", "N", "(default: 256)", .integer = &systems, .min = 8, .max = MOST_SYSTEMS},
        {"--players", "N", "whose careers the AI plays (default: 0)", .integer = &players,
         .max = 1024},
        {"--days", "D", "to play (default: 100)", .integer = &days, .min = 1, .max = 1000},
        {"--day-seconds", "S", "(default: 10)", .number = &day_seconds, .min = 4, .max = 1200},
    };
    command_parse(&(Command){.program = "driftyard-bench steps",
                             .usage = "[OPTIONS]",
                             .summary = "Times the start and each tick of a live universe.",
                             .options = options,
                             .option_count = COUNT_OF(options)},
                  argc, argv);
    game.max_players = (size_t)players;
    game_set_systems(&game, systems);
    game_override(&game, "universe.day_seconds", day_seconds);
    Error error;
    double start = processor_ms();
    World *world = game_open(&game, &error);
    if (!world) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("started in %.0f ms\n", processor_ms() - start);
    join_captains(world, players);
    time_ticks(world, (size_t)(days * day_seconds * TICKS_PER_SECOND));
    printf("%zu forms at the end\n", engine_services.all(world, engine_services.form_state).count);
    world_destroy(world);
    return EXIT_SUCCESS;
}
