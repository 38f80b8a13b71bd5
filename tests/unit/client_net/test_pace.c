/* The drawn clock against a simulated server whose own clock slows, hurries, stops and jumps. */
#include "client/net/playback.h"
#include "common/controls.h"
#include "testing.h"

#define FRAME (1.0 / 144)

static struct {
    Playback playback;
    double now, next_beat, owed, speed;
    bool paused;
    int tick;
} line;

static double newest(void) {
    return line.tick * TICK_SECONDS;
}

static void set_pace(double speed, bool paused) {
    line.speed = speed;
    line.paused = paused;
    playback_set_pace(&line.playback, speed, paused, newest());
}

/* Returns the drawn clock's rate. */
static double frame(void) {
    for (line.now += FRAME; line.next_beat <= line.now; line.next_beat += TICK_SECONDS) {
        line.owed += line.paused ? 0 : line.speed;
        line.tick += (int)line.owed;
        line.owed -= floor(line.owed);
    }
    double before = line.playback.time;
    playback_advance(&line.playback, line.now, newest(), line.paused);
    return (line.playback.time - before) / FRAME;
}

static void run(double seconds) {
    for (double end = line.now + seconds; line.now < end;) {
        frame();
    }
}

static int join(void **state) {
    (void)state;
    line.playback = (Playback){.interval = TICK_SECONDS};
    set_pace(1, false);
    run(2);
    return 0;
}

static void every_frame_keeps_to_the_speed_through_each_change(void **state) {
    (void)state;
    static const double speeds[] = {2, 4, 8, 4, 2, 1, 0.5, 0.25, 0.1, 0.25, 0.5, 1};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        set_pace(speeds[i], false);
        for (int frames = 0; frames < 300; frames++) {
            assert_near(frame() / speeds[i], 1, 0.11);
        }
        assert_near(newest() - line.playback.time, 0.03 * ceil(speeds[i]), 0.04 * ceil(speeds[i]));
    }
}

static void a_pause_runs_on_to_its_tick_and_play_never_outruns_the_news(void **state) {
    (void)state;
    set_pace(0.1, true);
    for (int frames = 0; frames < 30; frames++) {
        assert_true(frame() >= 0);
    }
    assert_near(line.playback.time, newest(), 0);
    set_pace(0.1, false);
    for (int frames = 0; frames < 600; frames++) {
        assert_near(frame(), 0.06, 0.061);
        assert_true(line.playback.time <= newest());
    }
}

static void what_comes_during_a_jump_is_not_drawn_until_it_is_over(void **state) {
    (void)state;
    set_pace(1, true);
    double stopped = newest();
    line.tick += 180;
    run(1);
    assert_near(line.playback.time, stopped, 0);
    set_pace(1, true);
    playback_jump(&line.playback, newest());
    frame();
    assert_near(line.playback.time, newest(), 0);
    set_pace(1, false);
    run(0.1);
    assert_near(frame(), 1, 0.11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_frame_keeps_to_the_speed_through_each_change, join),
        cmocka_unit_test_setup(a_pause_runs_on_to_its_tick_and_play_never_outruns_the_news, join),
        cmocka_unit_test_setup(what_comes_during_a_jump_is_not_drawn_until_it_is_over, join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
