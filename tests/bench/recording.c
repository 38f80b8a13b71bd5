/* driftyard-bench recording: what a recorder costs the tick and the disk, and what seeks take. */
#include <stdio.h>

#include "common/log.h"
#include "server/host/host.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

enum { SEEKS = 20 };

typedef struct {
    GameDef game;
    int players;
    int seconds;
    bool idle;
    const char *path;
} Bench;

static void report(const char *name, Samples *samples) {
    if (samples->count) {
        printf("%-28s %9.3f %9.3f\n", name, 1000 * samples_at(samples, 0.5),
               1000 * samples_at(samples, 0.99));
    }
    free(samples->items);
}

static double in_steps(double value, double steps) {
    return round(value * steps) / steps + 0.0;
}

/* A mouse that never rests, and keys that change twice a second. */
static void give_controls(const Bench *bench, World *world, int player, int tick) {
    Input input = {.kind = INPUT_CONTROLS, .player.number = player};
    if (!bench->idle) {
        Random keys = random_stream((uint64_t)player, (uint64_t)(tick + player) / 30);
        Random hand = random_stream((uint64_t)-player, (uint64_t)tick);
        double angle = player + tick * TICK_SECONDS * 0.5 + random_between(&hand, 0, 0.002);
        Vec3 aim = vec3_unit(vec3_of(sin(angle), 0.5 * sin(1.7 * angle), cos(angle)));
        input.controls.aim =
            vec3_of(in_steps(aim.x, 32767), in_steps(aim.y, 32767), in_steps(aim.z, 32767));
        input.controls.thrust.z = (double)random_below(&keys, 3) - 1;
        input.held = random_below(&keys, 2) * world_held_bit(world, world_action(world, "shoot"));
    }
    world_input(world, &input);
}

static void play(const Bench *bench, World *world) {
    for (int i = 1; i <= bench->players; i++) {
        join_player(world, i, false);
    }
    Samples ticks = {0};
    Samples recording = {0};
    for (int tick = 0; tick < bench->seconds * TICKS_PER_SECOND; tick++) {
        for (int player = 1; player <= bench->players; player++) {
            give_controls(bench, world, player, tick);
        }
        double start = platform_now();
        world_tick(world);
        double whole = platform_now() - start;
        double simulating = 0;
        for (TickStage stage = 0; stage < TICK_STAGE_COUNT; stage++) {
            simulating += world_stage_seconds(world, stage);
        }
        ARRAY_PUSH(ticks, simulating);
        ARRAY_PUSH(recording, whole - simulating);
    }
    printf("%-28s %9s %9s\n", "ms", "median", "99th");
    report("simulating a tick", &ticks);
    report("recording it", &recording);
}

static bool measure_recording(const Bench *bench, Error *error) {
    World *world = game_open(&bench->game, error);
    Recorder *recorder = world ? recorder_open(bench->path, world, NULL, error) : NULL;
    bool opened = recorder != NULL;
    if (opened) {
        play(bench, world);
    }
    recorder_close(recorder);
    world_destroy(world);
    return opened;
}

static bool measure_seeks(const Bench *bench, Error *error) {
    Playback *playback = playback_open(&(PlaybackDef){.path = bench->path}, error);
    if (!playback) {
        return false;
    }
    const PlaybackFacts *facts = playback_facts(playback);
    playback_seek(playback, facts->last_tick, INFINITY);
    Random random = random_stream(1, 0);
    Samples seeks = {0};
    for (int i = 0; i < SEEKS; i++) {
        double start = platform_now();
        playback_seek(playback, random_below(&random, (uint32_t)facts->last_tick), INFINITY);
        ARRAY_PUSH(seeks, platform_now() - start);
    }
    report("seeking what has been played", &seeks);
    *error = facts->troubles[TROUBLE_DIVERGED];
    playback_close(playback);
    return !error->message[0];
}

static void report_size(const Bench *bench) {
    FILE *file = fopen(bench->path, "rb");
    if (file) {
        fseek(file, 0, SEEK_END);
        printf("%.1f kB a minute\n", (double)ftell(file) / 1000 * 60 / bench->seconds);
        fclose(file);
    }
}

int recording_command(int argc, char **argv) {
    Bench bench = {
        .game = {.scenario = "arena", .seed = 1, .bots = -1}, .players = 64, .seconds = 60};
    Words files = {0};
    const Option options[] = {
        {"--scenario", "ID", "(default: arena)", .text = &bench.game.scenario},
        {"--players", "N", "(default: 64)", .integer = &bench.players, .max = 1000},
        {"--seconds", "S", "(default: 60)", .integer = &bench.seconds, .min = 1, .max = 86400},
        {"--idle", NULL, "the players touch nothing", .flag = &bench.idle},
    };
    Command command = {.program = "driftyard-bench recording",
                       .usage = "NEW_FILE [OPTIONS]",
                       .summary = "Records a game to a file, seeks in it, and deletes it.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &files};
    command_parse(&command, argc, argv);
    bench.path = new_file_operand(&command);
    bench.game.max_players = (size_t)bench.players;
    Error error;
    bool measured = measure_recording(&bench, &error) && measure_seeks(&bench, &error);
    if (measured) {
        report_size(&bench);
    } else {
        log_error("%s", error.message);
    }
    remove(bench.path);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
