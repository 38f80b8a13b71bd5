/* driftyard-bench saves: what keeping a universe costs the tick, and what it costs off the tick. */
#include <stdio.h>

#include "common/log.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

typedef struct {
    World *world;
    Image *image;
    SaveFile *file;
    Samples tick, capture, kilobytes, commit, whole;
} Bench;

static void add_time(Samples *samples, double start) {
    ARRAY_PUSH(*samples, 1000 * (processor_seconds() - start));
}

static void report(const char *name, Samples *samples) {
    if (samples->count) {
        printf("%-40s %9.2f %9.2f\n", name, samples_at(samples, 0.5), samples_at(samples, 1));
    }
    free(samples->items);
}

static bool commit(Bench *bench, bool afresh, Error *error) {
    bool committed =
        save_file_commit(bench->file, bench->image, &(SaveSummary){.format = 1}, afresh, error);
    image_settle(bench->image);
    return committed;
}

static bool measure_round(Bench *bench, Error *error) {
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        double start = processor_seconds();
        world_tick(bench->world);
        add_time(&bench->tick, start);
    }
    double start = processor_seconds();
    size_t copied = image_capture(bench->image);
    add_time(&bench->capture, start);
    ARRAY_PUSH(bench->kilobytes, (double)copied / 1000);

    start = platform_now();
    bool committed = commit(bench, false, error);
    ARRAY_PUSH(bench->commit, 1000 * (platform_now() - start));

    Writer whole = {0};
    start = processor_seconds();
    world_save(bench->world, &whole);
    add_time(&bench->whole, start);
    free(whole.items);
    return committed;
}

static bool measure(Bench *bench, int rounds, Error *error) {
    const Engine *engine = &engine_services;
    printf("%zu entities, with %.1f MB of states\n",
           engine->all(bench->world, engine->identity_state).count,
           (double)image_capture(bench->image) / 1e6);
    bool ok = commit(bench, true, error);
    for (int i = 0; ok && i < rounds; i++) {
        ok = measure_round(bench, error);
    }
    if (ok) {
        printf("%-40s %9s %9s\n", "", "median", "worst");
        report("a tick (CPU ms)", &bench->tick);
        report("the tick's share of a commit (CPU ms)", &bench->capture);
        report("what it copies (kB)", &bench->kilobytes);
        report("the commit, off the tick (ms)", &bench->commit);
        report("coding the whole world instead (CPU ms)", &bench->whole);
    }
    return ok;
}

int saves_command(int argc, char **argv) {
    int systems = 256;
    int players = 16;
    int rounds = 40;
    double day_seconds = 1200;
    Words files = {0};
    const Option options[] = {
        {"--systems", "N", "(default: 256)", .integer = &systems, .min = 8, .max = MOST_SYSTEMS},
        {"--players", "N", "(default: 16)", .integer = &players, .max = 1000},
        {"--day-seconds", "S", "(default: 1200)", .number = &day_seconds, .min = 4, .max = 86400},
        {"--commits", "N", "3 s of play apart (default: 40)", .integer = &rounds, .min = 1,
         .max = 10000},
    };
    Command command = {.program = "driftyard-bench saves",
                       .usage = "NEW_FILE [OPTIONS]",
                       .summary =
                           "Times the commits of a universe to a file, which it then deletes.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &files};
    command_parse(&command, argc, argv);
    const char *path = new_file_operand(&command);
    GameDef game = {.scenario = "universe", .seed = 1, .bots = -1, .max_players = (size_t)players};
    game_set_systems(&game, systems);
    game_override(&game, "universe.day_seconds", day_seconds);
    Error error;
    Bench bench = {.world = game_open(&game, &error)};
    bench.file = bench.world ? save_file_open(path, &error) : NULL;
    if (bench.file) {
        for (int i = 1; i <= players; i++) {
            join_player(bench.world, i, false);
        }
        world_tick(bench.world);
        bench.image = image_create(bench.world);
    }
    bool measured = bench.file && measure(&bench, rounds, &error);
    if (!measured) {
        log_error("%s", error.message);
    }
    save_file_close(bench.file);
    remove(path);
    image_destroy(bench.image);
    world_destroy(bench.world);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
