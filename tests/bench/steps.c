/* The ticks of a live universe, with no network or saving, in processor time. */
#include <stdio.h>

#include "common/log.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

/* The AI plays their careers, two to a system. They come one a tick, as through a server's gate. */
static void join_captains(World *world, int count) {
    engine_services.set_number(world, engine_services.game(world), "tariff.starts",
                               ceil(count / 2.0));
    for (int i = 1; i <= count; i++) {
        join_player(world, i, true);
        world_tick(world);
    }
}

static void time_ticks(World *world, size_t count) {
    Samples ms = {0};
    for (size_t i = 0; i < count; i++) {
        double start = processor_seconds();
        world_tick(world);
        ARRAY_PUSH(ms, 1000 * (processor_seconds() - start));
    }
    double worst = samples_at(&ms, 1);
    printf("%zu ticks, in ms: median %.3f, 99.9%% %.3f, worst %.3f (%.1f%% of a tick)\n", count,
           samples_at(&ms, 0.5), samples_at(&ms, 0.999), worst, worst / (10 * TICK_SECONDS));
    free(ms.items);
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
    double start = processor_seconds();
    World *world = game_open(&game, &error);
    if (!world) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("started in %.0f ms\n", 1000 * (processor_seconds() - start));
    join_captains(world, players);
    time_ticks(world, (size_t)(days * day_seconds * TICKS_PER_SECOND));
    printf("%zu forms at the end\n", engine_services.all(world, engine_services.form_state).count);
    world_destroy(world);
    return EXIT_SUCCESS;
}
