/* The drawn clock against a simulated server, which sends 30 snapshots a second. */
#include "client/net/playback.h"
#include "common/random.h"
#include "testing.h"

#define INTERVAL (1.0 / 30)

enum { MOST_SNAPSHOTS = 30 * 400 };

typedef struct {
    double latency, jitter; /* seconds; each snapshot is late by up to the second more */
    double loss;
    double server_rate; /* of its clock, against the client's */
    double frame;
    bool paused;

    Playback playback;
    Random random;
    double now, server_time, newest;
    size_t sent;
    double arrivals[MOST_SNAPSHOTS];
} Line;

typedef struct {
    double slowest, fastest; /* the drawn clock's rate, in any one frame */
    double starved;          /* the share of frames drawn beyond the newest snapshot */
    double lag;              /* behind the server, at the end */
} Outcome;

static Line line;

static void exchange(void) {
    line.now += line.frame;
    line.server_time += line.paused ? 0 : line.frame * line.server_rate;
    for (; (double)line.sent * INTERVAL <= line.server_time; line.sent++) {
        double sent_at = line.now - (line.server_time - (double)line.sent * INTERVAL);
        bool lost = random_between(&line.random, 0, 1) < line.loss;
        double delay = line.latency + random_between(&line.random, 0, 1) * line.jitter;
        line.arrivals[line.sent] = lost ? INFINITY : sent_at + delay;
    }
    for (size_t i = line.sent > 60 ? line.sent - 60 : 0; i < line.sent; i++) {
        if (line.arrivals[i] <= line.now) {
            line.newest = fmax(line.newest, (double)i * INTERVAL);
        }
    }
}

static Outcome run(double seconds) {
    Outcome outcome = {.slowest = INFINITY};
    for (double end = line.now + seconds; line.now < end;) {
        double before = line.playback.time;
        exchange();
        playback_advance(&line.playback, line.now, line.newest, line.paused);
        double rate = (line.playback.time - before) / line.frame;
        assert_true(rate >= 0);
        outcome.slowest = fmin(outcome.slowest, rate);
        outcome.fastest = fmax(outcome.fastest, rate);
        outcome.starved += line.playback.time > line.newest ? line.frame / seconds : 0;
    }
    outcome.lag = line.server_time - line.playback.time;
    return outcome;
}

static int join(void **state) {
    (void)state;
    line = (Line){.latency = 0.075, .server_rate = 1, .frame = 1.0 / 144, .now = 5000};
    line.random = random_stream(1, 0);
    line.playback.interval = INTERVAL;
    while (line.newest < 1) {
        exchange();
    }
    playback_advance(&line.playback, line.now, line.newest, false);
    run(3);
    return 0;
}

static void check_smooth(Outcome outcome, double tolerance) {
    assert_near(outcome.slowest, 1, tolerance + 1e-6);
    assert_near(outcome.fastest, 1, tolerance + 1e-6);
}

static void on_a_steady_line_it_runs_one_snapshot_behind(void **state) {
    (void)state;
    Outcome outcome = run(10);
    check_smooth(outcome, 0.01);
    assert_near(outcome.starved, 0, 0);
    assert_near(outcome.lag, line.latency + INTERVAL + 0.01, 0.01);
}

static void the_delay_follows_the_jitter_up_and_down(void **state) {
    (void)state;
    double calm = playback_delay(&line.playback);
    for (int i = 1; i <= 3; i++) {
        line.jitter = 0.03 * i;
        check_smooth(run(5), 0.1);
        Outcome outcome = run(30);
        check_smooth(outcome, 0.1);
        assert_true(outcome.starved < 0.01);
        assert_near(playback_delay(&line.playback) - calm, 0.7 * line.jitter, 0.35 * line.jitter);
    }
    line.jitter = 0;
    check_smooth(run(10), 0.1);
    assert_near(playback_delay(&line.playback), calm, 0.003);
}

static void a_drifting_server_is_followed_without_jumps(void **state) {
    (void)state;
    const double rates[] = {1.0001, 0.99, 1.01};
    line.jitter = 0.03;
    line.loss = 0.1;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        line.server_rate = rates[i];
        Outcome outcome = run(100);
        check_smooth(outcome, 0.06);
        assert_near(outcome.lag, 0.15, 0.04);
    }
}

static void a_change_of_route_is_taken_up_by_running_slow_or_fast(void **state) {
    (void)state;
    double lag = run(1).lag;
    line.latency += 0.12;
    Outcome outcome = run(12);
    check_smooth(outcome, 0.1);
    assert_near(outcome.lag, lag + 0.12, 0.005);
    line.latency -= 0.12;
    outcome = run(12);
    check_smooth(outcome, 0.1);
    assert_near(outcome.lag, lag, 0.005);
}

static void in_a_blackout_it_stops_half_a_second_on_and_then_catches_up(void **state) {
    (void)state;
    double lag = run(1).lag;
    line.loss = 1;
    run(3);
    assert_near(line.playback.time, line.newest + 0.5, 1e-9);
    line.loss = 0;
    assert_near(run(0.5).lag, lag, 0.02);
}

static void it_waits_for_a_server_that_has_stalled_and_never_goes_back(void **state) {
    (void)state;
    double lag = run(1).lag;
    line.server_rate = 0;
    run(2);
    line.server_rate = 1;
    assert_near(run(5).lag, lag, 0.01);
}

static void it_stands_still_in_a_pause_and_goes_on_from_there(void **state) {
    (void)state;
    double lag = run(1).lag;
    for (int i = 0; i < 3; i++) {
        line.paused = true;
        assert_near(run(0.3 * pow(10, i)).fastest, 0, 0);
        line.paused = false;
        Outcome outcome = run(5);
        check_smooth(outcome, 0.1);
        assert_near(outcome.lag, lag, 0.01);
    }
}

static void slow_frames_do_not_leave_it_behind(void **state) {
    (void)state;
    line.frame = 0.21;
    Outcome outcome = run(30);
    check_smooth(outcome, 0.1);
    assert_true(outcome.lag < 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(on_a_steady_line_it_runs_one_snapshot_behind, join),
        cmocka_unit_test_setup(the_delay_follows_the_jitter_up_and_down, join),
        cmocka_unit_test_setup(a_drifting_server_is_followed_without_jumps, join),
        cmocka_unit_test_setup(a_change_of_route_is_taken_up_by_running_slow_or_fast, join),
        cmocka_unit_test_setup(in_a_blackout_it_stops_half_a_second_on_and_then_catches_up, join),
        cmocka_unit_test_setup(it_waits_for_a_server_that_has_stalled_and_never_goes_back, join),
        cmocka_unit_test_setup(it_stands_still_in_a_pause_and_goes_on_from_there, join),
        cmocka_unit_test_setup(slow_frames_do_not_leave_it_behind, join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
