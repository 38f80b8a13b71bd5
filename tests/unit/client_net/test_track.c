#include "client/net/track.h"
#include "common/random.h"
#include "testing.h"

/* A circle of 100 m at 2 rad/s, with the nose along it. */
static Waypoint circling(double time) {
    double angle = 2 * time;
    Motion motion = {.position = {100 * cos(angle), 100 * sin(angle), 0},
                     .orientation = {0, 0, sin(angle / 2), cos(angle / 2)},
                     .velocity = {-200 * sin(angle), 200 * cos(angle), 0},
                     .spin = {0, 0, 2}};
    return (Waypoint){time, motion, 0};
}

static Waypoint along_x(double time, double x, double speed, int epoch) {
    return (Waypoint){time, {{x, 0, 0}, QUAT_IDENTITY, {speed, 0, 0}, VEC3_ZERO}, epoch};
}

static void add(Track *track, Waypoint waypoint) {
    track_add(track, &waypoint);
}

static double x_at(const Track *track, double time) {
    return track_at(track, time).position.x;
}

/* Straight lines between these would be out by 0.5 m. A cubic is within r (w h)^4 / 384. */
static void a_circle_is_followed_to_half_a_millimetre(void **state) {
    (void)state;
    Track track = {0};
    for (int i = 0; i <= 30; i++) {
        add(&track, circling(0.1 * i));
    }
    for (int i = 0; i <= 3000; i++) {
        Motion drawn = track_at(&track, 0.001 * i);
        Motion truth = circling(0.001 * i).motion;
        assert_vec3_near(drawn.position, truth.position, 0.0005);
        assert_vec3_near(drawn.velocity, truth.velocity, 1.01);
        assert_vec3_near(quat_rotate(drawn.orientation, VEC3_UP),
                         quat_rotate(truth.orientation, VEC3_UP), 1e-9);
    }
}

static void a_cubic_is_met_exactly(void **state) {
    (void)state;
    Track track = {0};
    add(&track, along_x(1, 1, 3, 0));
    add(&track, along_x(2, 8, 12, 0));
    for (int i = 100; i <= 200; i++) {
        assert_near(x_at(&track, i / 100.0), pow(i / 100.0, 3), 1e-9);
    }
}

static void a_turn_of_over_half_a_circle_goes_the_way_of_the_spin(void **state) {
    (void)state;
    Track track = {0};
    add(&track, circling(0));
    add(&track, circling(1.9));
    assert_vec3_near(quat_rotate(track_at(&track, 0.95).orientation, vec3_axis(0)),
                     vec3_of(cos(1.9), sin(1.9), 0), 1e-9);
}

static void it_coasts_for_half_a_second_and_then_waits(void **state) {
    (void)state;
    Track track = {0};
    add(&track, along_x(10, 0, 100, 0));
    assert_near(x_at(&track, 10.2), 20, 1e-9);
    assert_near(x_at(&track, 10.5), 50, 1e-9);
    assert_near(x_at(&track, 99), 50, 1e-9);
    assert_near(x_at(&track, 9.9), -10, 1e-9);
    assert_near(x_at(&track, 0), -50, 1e-9);
}

static void nothing_is_drawn_between_two_epochs(void **state) {
    (void)state;
    Track track = {0};
    add(&track, along_x(1, 0, 100, 15));
    add(&track, along_x(1.1, 5000, 0, 0));
    assert_near(x_at(&track, 1.09), 9, 1e-9);
    assert_near(x_at(&track, 1.1), 5000, 1e-9);
}

static void a_long_gap_is_not_bridged(void **state) {
    (void)state;
    Track track = {0};
    add(&track, along_x(0, 0, 0, 0));
    add(&track, along_x(10, 0, 100, 0));
    assert_near(x_at(&track, 7), 0, 0);
}

static void a_new_form_leads_into_the_next_sample_but_not_out_of_the_last(void **state) {
    (void)state;
    Track track = {0};
    add(&track, along_x(0, -500, 0, 6));
    add(&track, along_x(1, 0, 10, ANY_EPOCH));
    add(&track, along_x(2, 10, 10, 7));
    assert_near(x_at(&track, 0.9), -500, 0);
    assert_near(x_at(&track, 1.9), 9, 1e-9);
}

static void order_and_duplicates_make_no_difference(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    Track shuffled = {0};
    Track ordered = {0};
    for (int i = 0; i < 2000; i++) {
        add(&shuffled, circling(random_below(&random, 100) / 30.0));
    }
    for (int i = 0; i < 100; i++) {
        add(&ordered, circling(i / 30.0));
    }
    add(&shuffled, along_x(90 / 30.0, 1e6, 0, 0));
    assert_int_equal(shuffled.count, TRACK_LENGTH);
    for (int i = 0; i < 400; i++) {
        assert_vec3_near(track_at(&shuffled, i / 100.0).position,
                         track_at(&ordered, i / 100.0).position, 0);
    }
    assert_vec3_near(track_at(&shuffled, 2.31).position, circling(2.31).motion.position, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_is_followed_to_half_a_millimetre),
        cmocka_unit_test(a_cubic_is_met_exactly),
        cmocka_unit_test(a_turn_of_over_half_a_circle_goes_the_way_of_the_spin),
        cmocka_unit_test(it_coasts_for_half_a_second_and_then_waits),
        cmocka_unit_test(nothing_is_drawn_between_two_epochs),
        cmocka_unit_test(a_long_gap_is_not_bridged),
        cmocka_unit_test(a_new_form_leads_into_the_next_sample_but_not_out_of_the_last),
        cmocka_unit_test(order_and_duplicates_make_no_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
