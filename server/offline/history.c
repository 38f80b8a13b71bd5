/* A universe with no players, run as fast as it goes. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/platform_usage.h"
#include "server/offline/annals.h"
#include "server/offline/commands.h"

enum { MOST_DAYS = 100000, BAR_WIDTH = 40 };

/* All events are held until the end, so this bounds the memory. */
#define MOST_SYSTEM_DAYS 3e7

typedef struct {
    GameDef game;
    Words mods;
    int days;
    int systems; /* 0 leaves it to the scenario */
    int detail;
    bool json;
    bool timing;
} HistoryRun;

static void parse(HistoryRun *run, int argc, char **argv) {
    const Option options[] = {
        {"--seed", "N", "decides the galaxy and all that happens in it (default: 1)",
         .unsigned_integer = &run->game.seed},
        {"--days", "D", "how long to run, up to 100000 (default: 1000)", .integer = &run->days,
         .max = MOST_DAYS},
        {"--systems", "N", "star systems, from 8 to 10000 (default: 256)", .integer = &run->systems,
         .min = LEAST_SYSTEMS, .max = MOST_SYSTEMS},
        {"--detail", "N", "tell great events (1, the default), regional ones too (2), or all (3)",
         .integer = &run->detail, .min = 1, .max = 3},
        {"--mod", "PATH", "lay a pack over the base one; repeatable", .words = &run->mods},
        MODULE_OPTIONS(run->game.modules),
        {"--json", NULL, "print every day and every event as JSON", .flag = &run->json},
        {"--timing", NULL, "say on standard error what it cost in time and memory",
         .flag = &run->timing},
    };
    Command command = {.program = "driftyard-server history",
                       .usage = "--seed N --days D [OPTIONS]",
                       .summary = "Runs a universe with no players, and prints its chronicle.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    if ((double)run->systems * run->days > MOST_SYSTEM_DAYS) {
        command_refuse(&command, "%d systems can run for at most %.0f days", run->systems,
                       floor(MOST_SYSTEM_DAYS / run->systems));
    }
    run->game.mods = &run->mods;
    game_override(&run->game, "universe.past_days", 0);
    if (run->systems) {
        game_set_systems(&run->game, run->systems);
    }
}

static void draw_progress(int done, int days) {
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '-', BAR_WIDTH);
    memset(bar, '#', (size_t)(BAR_WIDTH * done / days));
    fprintf(stderr, "\r[%s] day %d of %d", bar, done, days);
}

static bool pass_days(Annals *annals, World *world, int days, Error *error) {
    bool shows_progress = platform_is_terminal(stderr);
    double drawn = -INFINITY;
    bool ok = true;
    for (int day = 0; ok && day < days; day++) {
        if (shows_progress && platform_now() - drawn > 0.1) {
            draw_progress(day, days);
            drawn = platform_now();
        }
        ok = annals_pass_day(annals, world, error);
    }
    if (shows_progress && days > 0) {
        draw_progress((int)annals->days.count, days);
        fputc('\n', stderr);
    }
    return ok;
}

static bool time_days(const HistoryRun *run, Annals *annals, World *world, Error *error) {
    ProcessUsage before = platform_usage();
    bool ok = pass_days(annals, world, run->days, error);
    if (ok && run->timing) {
        ProcessUsage after = platform_usage();
        fprintf(stderr, "%" PRId64 " systems: %.0f ms to begin, %.2f ms a day, %.0f MiB\n",
                annals->systems, 1e3 * before.cpu_seconds,
                1e3 * (after.cpu_seconds - before.cpu_seconds) / fmax(run->days, 1),
                after.resident_bytes / (1 << 20));
    }
    return ok;
}

static bool report(const HistoryRun *run, Annals *annals, World *world, Error *error) {
    annals_finish(annals, world);
    if (run->json) {
        annals_print_json(annals);
    } else {
        annals_print_chronicle(annals, 4 - run->detail);
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "cannot write the history: %s", strerror(errno));
}

int history_command(int argc, char **argv) {
    HistoryRun run = {
        .game = {.scenario = "universe", .seed = 1, .bots = -1}, .days = 1000, .detail = 1};
    parse(&run, argc, argv);
    Annals annals = {.seed = run.game.seed};
    Error error;
    World *world = game_open(&run.game, &error);
    bool ok = world && annals_begin(&annals, world, &error) &&
              time_days(&run, &annals, world, &error) && report(&run, &annals, world, &error);
    if (!ok) {
        log_error("%s", error.message);
    }
    annals_free(&annals);
    world_destroy(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
