/* The arena grows with its pilots, and keeps them in. */
#include <string.h>

#include "match.h"
#include "testing.h"

enum { CROWD = 108 };

static double distance_out(int player) {
    return vec3_length(match_form(player)->position);
}

static void a_few_start_on_the_sphere(void **state) {
    (void)state;
    match_begin("arena", 4, 0);
    for (int player = 1; player <= 4; player++) {
        assert_in_range(lround(distance_out(player)), 1050, 1350);
    }
}

/* 27 / 8 times the pilots have 3 / 2 times the radius. Half of that shell is beyond 1,558 m. */
static void a_crowd_starts_evenly_through_a_larger_room(void **state) {
    (void)state;
    match_begin("arena", CROWD, 0);
    assert_int_equal(match_game_number("match.pilots"), CROWD);
    int outer = 0;
    for (int player = 1; player <= CROWD; player++) {
        assert_in_range(lround(distance_out(player)), 1000, 2000);
        outer += distance_out(player) > 1558;
    }
    assert_in_range(outer, CROWD / 2 - 16, CROWD / 2 + 16);
}

static void a_ship_that_flies_out_comes_back_on_the_far_side(void **state) {
    (void)state;
    match_begin("arena", 2, 0);
    match_place(1, vec3_of(0, 3990, 0));
    match_form(1)->velocity = vec3_of(0, 200, 0);
    match_run(0.1);
    assert_in_range(lround(-match_form(1)->position.y), 3750, 3800);
    assert_true(match_form(1)->velocity.y > 150);
    assert_non_null(strstr(match_heard(1, "news"), "far side"));
    assert_string_equal(match_heard(2, "news"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_few_start_on_the_sphere, match_end),
        cmocka_unit_test_teardown(a_crowd_starts_evenly_through_a_larger_room, match_end),
        cmocka_unit_test_teardown(a_ship_that_flies_out_comes_back_on_the_far_side, match_end),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
