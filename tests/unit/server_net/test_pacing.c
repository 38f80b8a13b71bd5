/* Pacing against a simulated line: a queue that drains at some rate, then a delay, and loss. */
#include "common/controls.h"
#include "common/random.h"
#include "server/net/pacing.h"
#include "testing.h"

enum { LONGEST_RUN = 200 * TICKS_PER_SECOND, RATE = 28000, FAST = 1000000 };

typedef struct {
    double bytes_per_second;
    int round_trip, jitter; /* ticks */
    double loss;            /* each way */
    size_t wanted;          /* bytes of a snapshot, if the budget allows */

    Pacing pacing;
    PeerStatus peer;
    Random random;
    int64_t tick;
    double busy_until;             /* a tick */
    int64_t heard_at[LONGEST_RUN]; /* by a snapshot's tick: when its receipt may be back, or 0 */
    int confirmations[LONGEST_RUN];
} Line;

typedef struct {
    double snapshots, bytes; /* a second */
    double longest_queue;    /* seconds */
} Outcome;

static Line line;

static int open_line(void **state) {
    (void)state;
    line = (Line){.bytes_per_second = FAST, .round_trip = 9, .wanted = 700};
    line.peer.unreliable_room = 1180;
    line.random = random_stream(1, 0);
    pacing_init(&line.pacing, 2, RATE);
    return 0;
}

static bool has_come(int64_t tick) {
    return tick > 0 && line.heard_at[tick] && line.heard_at[tick] <= line.tick;
}

static void count_confirmation(const SentSnapshot *snapshot, void *context) {
    (void)context;
    assert_true(has_come(snapshot->tick));
    assert_int_equal(++line.confirmations[snapshot->tick], 1);
}

static void take_receipts(void) {
    Receipts receipts = {.newest = line.tick};
    while (receipts.newest && !has_come(receipts.newest)) {
        receipts.newest--;
    }
    for (int back = 0; back < 32; back++) {
        receipts.before |= (uint32_t)has_come(receipts.newest - 1 - back) << back;
    }
    if (random_between(&line.random, 0, 1) >= line.loss) {
        pacing_confirm(&line.pacing, line.tick, receipts, count_confirmation, NULL);
    }
}

static void send_snapshot(size_t budget) {
    assert_true(budget <= line.peer.unreliable_room);
    size_t size = (budget < line.wanted ? budget : line.wanted) + MESSAGE_OVERHEAD;
    pacing_note_sent(&line.pacing, line.tick);
    line.peer.bytes_sent += size;
    line.busy_until = fmax(line.busy_until, (double)line.tick) +
                      (double)size / line.bytes_per_second * TICKS_PER_SECOND;
    if (random_between(&line.random, 0, 1) >= line.loss) {
        line.heard_at[line.tick] = (int64_t)line.busy_until + line.round_trip +
                                   random_below(&line.random, line.jitter + 1);
    }
}

static Outcome run(int seconds) {
    Outcome outcome = {0};
    uint64_t bytes_before = line.peer.bytes_sent;
    line.peer.round_trip = line.round_trip * TICK_SECONDS;
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        line.tick++;
        take_receipts();
        size_t budget = line.tick % 2 ? 0 : pacing_budget(&line.pacing, line.tick, &line.peer);
        if (budget) {
            send_snapshot(budget);
            outcome.snapshots += 1.0 / seconds;
        }
        double queue = (line.busy_until - (double)line.tick) * TICK_SECONDS;
        outcome.longest_queue = fmax(outcome.longest_queue, queue);
    }
    outcome.bytes = (double)(line.peer.bytes_sent - bytes_before) / seconds;
    return outcome;
}

static void a_good_line_gets_every_snapshot_however_long_it_is(void **state) {
    (void)state;
    for (int round_trip = 1; round_trip <= 36; round_trip += 7) {
        line.round_trip = round_trip;
        assert_near(run(10).snapshots, 30, 0.01);
        assert_int_equal(line.confirmations[line.tick - 100], 1);
        open_line(state);
    }
}

static void loss_and_jitter_are_no_reason_to_slow_down(void **state) {
    (void)state;
    line.jitter = 4;
    line.loss = 0.1;
    assert_near(run(60).snapshots, 30, 0.1);
    line.loss = 0.25;
    assert_near(run(60).snapshots, 30, 0.5);
}

static void snapshots_shrink_to_keep_to_the_rate(void **state) {
    (void)state;
    line.wanted = 5000;
    Outcome outcome = run(20);
    assert_near(outcome.snapshots, 30, 0.01);
    assert_near(outcome.bytes, RATE, 0.01 * RATE);
    line.peer.bytes_sent += 40000;
    assert_near(run(10).bytes, RATE - 4000, 0.02 * RATE);
}

static void a_slow_line_gets_fewer_snapshots_and_no_growing_queue(void **state) {
    (void)state;
    for (int speed = 2000; speed <= 16000; speed *= 2) {
        run(5);
        line.bytes_per_second = speed;
        run(20);
        Outcome early = run(30);
        Outcome late = run(130);
        assert_true(late.snapshots < 24);
        assert_in_range((int)late.bytes, speed / 2, speed * 1.02);
        assert_true(early.longest_queue < 0.7 && late.longest_queue < 0.7);
        line.bytes_per_second = FAST;
        run(12);
        assert_near(run(2).snapshots, 30, 0.01);
        open_line(state);
    }
}

static void a_silent_client_gets_a_small_probe_twice_a_second_and_recovers(void **state) {
    (void)state;
    run(2);
    line.loss = 1;
    run(2);
    Outcome outcome = run(5);
    assert_near(outcome.snapshots, 2, 0.01);
    assert_true(outcome.bytes < 500);
    line.loss = 0;
    run(3);
    assert_near(run(2).snapshots, 30, 0.01);
}

static void a_route_that_grows_longer_gets_its_full_rate_back(void **state) {
    (void)state;
    for (int longer = 12; longer <= 36; longer += 4) {
        line.round_trip = 3;
        run(10);
        line.round_trip = longer;
        run(20);
        assert_near(run(10).snapshots, 30, 0.01);
        open_line(state);
    }
}

static void nothing_is_sent_while_reliable_data_is_piled_up(void **state) {
    (void)state;
    line.peer.backlog = 257 * 1024;
    assert_near(run(2).snapshots, 0, 0);
    line.peer.backlog = 0;
    assert_near(run(2).snapshots, 30, 0.01);
}

static void receipts_for_what_was_never_sent_confirm_nothing(void **state) {
    (void)state;
    run(1);
    pacing_confirm(&line.pacing, line.tick, (Receipts){5000, UINT32_MAX}, count_confirmation, NULL);
    assert_near(run(2).snapshots, 30, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_good_line_gets_every_snapshot_however_long_it_is, open_line),
        cmocka_unit_test_setup(loss_and_jitter_are_no_reason_to_slow_down, open_line),
        cmocka_unit_test_setup(snapshots_shrink_to_keep_to_the_rate, open_line),
        cmocka_unit_test_setup(a_slow_line_gets_fewer_snapshots_and_no_growing_queue, open_line),
        cmocka_unit_test_setup(a_silent_client_gets_a_small_probe_twice_a_second_and_recovers,
                               open_line),
        cmocka_unit_test_setup(a_route_that_grows_longer_gets_its_full_rate_back, open_line),
        cmocka_unit_test_setup(nothing_is_sent_while_reliable_data_is_piled_up, open_line),
        cmocka_unit_test_setup(receipts_for_what_was_never_sent_confirm_nothing, open_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
