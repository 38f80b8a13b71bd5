/* Sends every ship of a trace through the real encoder and decoder, and compares what comes out. */
#include <jansson.h>
#include <stdio.h>

#include "common/log.h"
#include "common/options.h"
#include "protocol/messages.h"
#include "tests/bench/commands.h"
#include "tests/bench/trace.h"

enum { TICKS_A_SNAPSHOT = 2, WARM_UP_TICKS = TICKS_PER_SECOND };

/* Its index is its network id. */
typedef struct {
    int64_t trace_id;
    History history;
    MotionRecord record;
    Motion truth;
    int64_t truth_tick; /* 0 before its first row */
} Ship;

typedef struct {
    int baseline_age; /* snapshots */
    ARRAY(Ship) ships;
    ARRAY(SnapshotEntry) entries;
    Writer motion, message;
    SnapshotDecoder decoder;
    double bytes, samples, position_error, angle_error;
} Bench;

/* NULL if there are too many. */
static Ship *ship_of(Bench *bench, int64_t trace_id) {
    for (size_t id = 0; id < bench->ships.count; id++) {
        if (bench->ships.items[id].trace_id == trace_id) {
            return &bench->ships.items[id];
        }
    }
    if (bench->ships.count == MAX_SNAPSHOT_RECORDS) {
        return NULL;
    }
    ARRAY_PUSH(bench->ships, (Ship){.trace_id = trace_id});
    return &bench->ships.items[bench->ships.count - 1];
}

static void encode(Bench *bench, int64_t tick) {
    bench->entries.count = 0;
    for (size_t id = 0; id < bench->ships.count; id++) {
        Ship *ship = &bench->ships.items[id];
        const Sample *sample = history_at(&ship->history, tick);
        if (sample) {
            int64_t baseline = tick - bench->baseline_age * TICKS_A_SNAPSHOT;
            sample_encode(sample, history_at(&ship->history, baseline), &ship->record);
            ARRAY_PUSH(bench->entries, (SnapshotEntry){id, &ship->record});
        }
    }
    snapshot_pack(&bench->motion, bench->entries.items, bench->entries.count);
    snapshot_begin(&bench->message, tick, SIZE_MAX, bench->entries.count, &bench->motion);
    write_array(&bench->message, 0);
    write_array(&bench->message, 0);
}

static bool decode(Bench *bench) {
    Unpacked unpacked;
    Bytes bytes = {bench->message.items, bench->message.count};
    Reader reader = unpack(&unpacked, bytes, MAX_SERVER_ELEMENTS);
    int64_t tick = 0;
    bool decoded = message_type(&reader) == MESSAGE_SNAPSHOT &&
                   snapshot_decode(&bench->decoder, &reader, &tick);
    unpacked_free(&unpacked);
    return decoded && bench->decoder.decoded.count == bench->entries.count;
}

static void score(Bench *bench) {
    bench->bytes += (double)bench->message.count;
    bench->samples += (double)bench->entries.count;
    for (size_t i = 0; i < bench->decoder.decoded.count; i++) {
        const DecodedSample *decoded = &bench->decoder.decoded.items[i];
        Motion seen = sample_motion(&decoded->sample);
        Motion truth = bench->ships.items[decoded->id].truth;
        Vec3 turn = quat_to_turn(quat_mul(seen.orientation, quat_inverse(truth.orientation)));
        bench->position_error =
            fmax(bench->position_error, vec3_distance(seen.position, truth.position));
        bench->angle_error = fmax(bench->angle_error, degrees(vec3_length(turn)));
    }
}

/* As in the server, its acceleration is that of the last tick. */
static void follow(Ship *ship, const Motion *motion, int64_t tick, bool is_sent) {
    if (is_sent) {
        Sample sample = sample_of(motion, tick, 0, false);
        if (ship->truth_tick && ship->truth_tick < tick) {
            sample_set_acceleration(&sample, vec3_sub(motion->velocity, ship->truth.velocity),
                                    tick - ship->truth_tick);
        }
        history_add(&ship->history, &sample);
    }
    ship->truth = *motion;
    ship->truth_tick = tick;
}

static bool play(Bench *bench, const TraceRows *rows, const char *path, Error *error) {
    for (size_t i = 0; i < rows->count; i++) {
        const TraceRow *row = &rows->items[i];
        int64_t elapsed = row->tick - rows->items[0].tick;
        bool is_sent = elapsed % TICKS_A_SNAPSHOT == 0;
        Ship *ship = ship_of(bench, row->id);
        if (!ship) {
            return error_set(error, "%s: it has more than %d ships", path, MAX_SNAPSHOT_RECORDS);
        }
        follow(ship, &row->motion, elapsed + 1, is_sent);
        if (!is_sent || (i + 1 < rows->count && row[1].tick == row->tick)) {
            continue;
        }
        encode(bench, elapsed + 1);
        if (!decode(bench)) {
            return error_set(error, "%s: a snapshot did not decode", path);
        }
        if (elapsed >= WARM_UP_TICKS) {
            score(bench);
        }
    }
    return bench->samples > 0 ||
           error_set(error, "%s: it must be longer than the first second, which is left out", path);
}

static void report(const Bench *bench, bool as_json) {
    double size = bench->bytes / bench->samples;
    if (!as_json) {
        printf("Bytes a ship          %.2f\nWorst position error  %.4f m\n"
               "Worst angle error     %.3f degrees\n",
               size, bench->position_error, bench->angle_error);
        return;
    }
    json_t *json = json_pack("{sf sf sf}", "bytes_per_ship", size, "max_position_error_m",
                             bench->position_error, "max_angle_error_deg", bench->angle_error);
    json_dumpf(json, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(json);
}

int snapshots_command(int argc, char **argv) {
    Bench bench = {.baseline_age = 3};
    Words operands = {0};
    bool as_json = false;
    const Option options[] = {
        {"--baseline-age", "N", "in snapshots (default: 3)", .integer = &bench.baseline_age,
         .min = 1, .max = 23},
        {"--json", NULL, "print the result as JSON", .flag = &as_json},
    };
    Command command = {.program = "driftyard-bench snapshots",
                       .usage = "TRACE.csv [OPTIONS]",
                       .summary =
                           "Sends every ship of a trace through the snapshot codec at 30 Hz.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &operands};
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "give one trace");
    }
    TraceRows rows = {0};
    Error error;
    bool ok = trace_load(operands.items[0], &rows, &error) &&
              play(&bench, &rows, operands.items[0], &error);
    if (ok) {
        report(&bench, as_json);
    } else {
        log_error("%s", error.message);
    }
    snapshot_decoder_free(&bench.decoder);
    free(rows.items);
    free(bench.ships.items);
    free(bench.entries.items);
    free(bench.motion.items);
    free(bench.message.items);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
