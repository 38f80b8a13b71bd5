#include "common/random.h"
#include "protocol/messages.h"
#include "testing.h"

enum { FORMS = 6, TICKS = 1500, FINE = 2 };

typedef enum { DECODED, IGNORED, MALFORMED } Verdict;

static const size_t ids[FORMS] = {0, 1, 2, 40, 1000, MAX_NET_IDS - 1};

/* A pure function of the tick, so that the receiver can be checked against it. */
static Sample truth(size_t form, int64_t tick) {
    double angle = (double)tick * TICK_SECONDS + (double)form;
    Motion motion = {.position = {300 * cos(angle), 300 * sin(angle), (double)form * 1e4},
                     .orientation = quat_from_turn(vec3_of(0, 0, angle)),
                     .velocity = {-300 * sin(angle), 300 * cos(angle), 0},
                     .spin = {0, 0, 1}};
    return sample_of(&motion, tick, 0, form == FINE);
}

static bool is_sent(size_t form, int64_t tick) {
    return tick % (int64_t)(1 + form % 3) == 0;
}

/* `baselines` has a tick for each form, or 0. */
static Writer encode(int64_t tick, const int64_t baselines[FORMS]) {
    MotionRecord records[FORMS];
    SnapshotEntry entries[FORMS];
    size_t count = 0;
    for (size_t form = 0; form < FORMS; form++) {
        Sample sample = truth(form, tick);
        Sample baseline = truth(form, baselines[form]);
        bool usable = baselines[form] && tick - baselines[form] <= OLDEST_BASELINE;
        sample_encode(&sample, usable ? &baseline : NULL, &records[form]);
        entries[count] = (SnapshotEntry){ids[form], &records[form]};
        count += is_sent(form, tick);
    }
    Writer motion = {0};
    Writer message = {0};
    snapshot_pack(&motion, entries, count);
    snapshot_begin(&message, tick, ids[FINE], count, &motion);
    write_array(&message, 0);
    write_array(&message, 0);
    free(motion.items);
    return message;
}

static Verdict decode(SnapshotDecoder *decoder, const Writer *message) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, (Bytes){message->items, message->count}, 100);
    int64_t tick = 0;
    assert_int_equal(message_type(&reader), MESSAGE_SNAPSHOT);
    bool decoded = snapshot_decode(decoder, &reader, &tick);
    unpacked_free(&unpacked);
    return unpacked.failed ? MALFORMED : (decoded ? DECODED : IGNORED);
}

static Verdict pass(SnapshotDecoder *decoder, int64_t tick, int64_t baseline) {
    Writer message = encode(tick, (int64_t[FORMS]){baseline});
    Verdict verdict = decode(decoder, &message);
    free(message.items);
    return verdict;
}

static void check_decoded(const SnapshotDecoder *decoder, int64_t tick) {
    size_t next = 0;
    for (size_t form = 0; form < FORMS; form++) {
        if (is_sent(form, tick)) {
            assert_true(next < decoder->decoded.count);
            const DecodedSample *got = &decoder->decoded.items[next++];
            Sample wanted = truth(form, tick);
            assert_int_equal(got->id, ids[form]);
            assert_memory_equal(got->sample.position, wanted.position, sizeof wanted.position);
            assert_memory_equal(got->sample.turn, wanted.turn, sizeof wanted.turn);
        }
    }
    assert_int_equal(next, decoder->decoded.count);
}

typedef struct {
    SnapshotDecoder decoder;
    Writer sent[TICKS];
    int64_t arrivals[TICKS][2]; /* 0 for never */
    bool decoded[TICKS];
    int64_t newest;
    int64_t baselines[FORMS];
} Line;

static void arrive(Line *line, int64_t tick) {
    bool is_news = !line->decoded[tick] && tick >= line->newest - 16;
    assert_int_equal(decode(&line->decoder, &line->sent[tick]), is_news ? DECODED : IGNORED);
    if (is_news) {
        check_decoded(&line->decoder, tick);
        line->decoded[tick] = true;
        line->newest = tick > line->newest ? tick : line->newest;
    }
    for (int64_t any = 1; any < TICKS; any++) {
        assert_int_equal(receipts_have(line->decoder.receipts, any),
                         line->decoded[any] && any >= line->newest - 32);
    }
}

static void confirm(Line *line) {
    for (int64_t tick = line->newest > 32 ? line->newest - 32 : 1; tick <= line->newest; tick++) {
        for (size_t form = 0; form < FORMS; form++) {
            if (receipts_have(line->decoder.receipts, tick) && is_sent(form, tick)) {
                line->baselines[form] = tick;
            }
        }
    }
}

/* There are blackouts of 100 ticks too, and confirmations are seldom, so that baselines grow old.
 */
static void cross_line(double loss, uint32_t jitter) {
    Random random = random_stream(1, jitter);
    Line *line = memory_new(1, sizeof *line);
    for (int64_t now = 1; now < TICKS; now++) {
        line->sent[now] = encode(now, line->baselines);
        for (int copy = 0; copy < 2 && now % 500 < 400; copy++) {
            bool arrives = random_between(&random, 0, 1) < (copy ? 0.1 : 1 - loss);
            line->arrivals[now][copy] = arrives ? now + random_below(&random, jitter + 1) : 0;
        }
        for (int64_t tick = now; tick > 0 && tick >= now - jitter; tick--) {
            for (int copy = 0; copy < 2; copy++) {
                if (line->arrivals[tick][copy] == now) {
                    arrive(line, tick);
                }
            }
        }
        if (!random_below(&random, 20)) {
            confirm(line);
        }
    }
    assert_true(line->newest > 1300);
    for (size_t tick = 0; tick < TICKS; tick++) {
        free(line->sent[tick].items);
    }
    snapshot_decoder_free(&line->decoder);
    free(line);
}

static void snapshots_and_receipts_survive_loss_reordering_and_duplicates(void **state) {
    (void)state;
    cross_line(0, 0);
    cross_line(0.25, 6);
    cross_line(0.1, 40);
    cross_line(0.8, 90);
}

static void the_latest_snapshot_still_finds_the_oldest_baseline(void **state) {
    (void)state;
    SnapshotDecoder decoder = {0};
    for (int64_t tick = 1; tick <= 400; tick++) {
        if (tick != 383 && tick != 384) {
            assert_int_equal(pass(&decoder, tick, 0), DECODED);
        }
    }
    assert_int_equal(pass(&decoder, 383, 383 - 47), IGNORED);
    assert_int_equal(pass(&decoder, 384, 384 - 47), DECODED);
    check_decoded(&decoder, 384);
    snapshot_decoder_free(&decoder);
}

static void a_baseline_that_never_came_is_malformed_and_earns_no_receipt(void **state) {
    (void)state;
    SnapshotDecoder decoder = {0};
    assert_int_equal(pass(&decoder, 10, 0), DECODED);
    assert_int_equal(pass(&decoder, 12, 11), MALFORMED);
    assert_false(receipts_have(decoder.receipts, 12));
    snapshot_decoder_free(&decoder);
}

static void forms_that_are_no_longer_sent_are_forgotten(void **state) {
    (void)state;
    SnapshotDecoder decoder = {0};
    pass(&decoder, 6, 0);
    assert_int_equal(decoder.history_count, FORMS);
    pass(&decoder, 601, 0);
    assert_int_equal(decoder.history_count, 2);
    snapshot_decoder_free(&decoder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshots_and_receipts_survive_loss_reordering_and_duplicates),
        cmocka_unit_test(the_latest_snapshot_still_finds_the_oldest_baseline),
        cmocka_unit_test(a_baseline_that_never_came_is_malformed_and_earns_no_receipt),
        cmocka_unit_test(forms_that_are_no_longer_sent_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
