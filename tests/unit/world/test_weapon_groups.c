/* The ship `grouped` has a cannon in group 2, which fires at 1,000 m/s ten times a second, and a
 * mortar in group 4, which fires at 300 m/s twice a second. */
#include "armoury.h"
#include "testing.h"

static double shots_in_a_second(Entity ship) {
    double before = match_game_number("marksmanship.shots");
    armoury_hold_fire(ship, 1);
    match_run(1);
    return match_game_number("marksmanship.shots") - before;
}

static void the_trigger_and_the_sight_follow_the_chosen_group(void **state) {
    (void)state;
    const struct {
        double group, shots, speed;
    } steps[] = {{0, 12, 1000}, {2, 10, 1000}, {4, 2, 300}, {0, 12, 1000}};
    Entity ship = range_spawn("armed", "grouped", VEC3_ZERO);
    assert_true(armoury_number(ship, "guns.has_choice"));
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_near(armoury_number(ship, "guns.group"), steps[i].group, 0);
        assert_near(armoury_number(ship, "guns.shot_speed"), steps[i].speed, 0);
        assert_near(shots_in_a_second(ship), steps[i].shots, 0);
        assert_null(armoury_do(ship, "next_weapon_group"));
    }
}

static void a_group_that_is_shot_away_gives_way_to_all(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "grouped", VEC3_ZERO);
    assert_null(armoury_do(ship, "next_weapon_group"));
    range_hit(ship, range_part(ship, "test-cannon", 0), 1000);
    match_run(TICK_SECONDS);
    assert_near(armoury_number(ship, "guns.group"), 0, 0);
    assert_near(shots_in_a_second(ship), 2, 0);
    assert_contains(armoury_do(ship, "next_weapon_group"), "one group");
}

static void an_overheated_group_does_not_stop_another(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "grouped", VEC3_ZERO);
    assert_null(armoury_do(ship, "next_weapon_group"));
    while (!armoury_number(ship, "guns.overheated")) {
        armoury_hold_fire(ship, 0.1);
    }
    assert_null(armoury_do(ship, "next_weapon_group"));
    match_run(TICK_SECONDS);
    assert_near(shots_in_a_second(ship), 2, 0);
}

static void an_ai_pilot_keeps_all_its_guns(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "grouped", VEC3_ZERO);
    engine_services.set_behaviour(match, ship, "fighter");
    assert_contains(armoury_do(ship, "next_weapon_group"), "all guns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMOURY_TEST(the_trigger_and_the_sight_follow_the_chosen_group),
        ARMOURY_TEST(a_group_that_is_shot_away_gives_way_to_all),
        ARMOURY_TEST(an_overheated_group_does_not_stop_another),
        ARMOURY_TEST(an_ai_pilot_keeps_all_its_guns),
    };
    return cmocka_run_group_tests(tests, armoury_load, armoury_unload);
}
