/* The dead, who watch, and the disconnected, whose ships wait. */
#include "match.h"
#include "testing.h"

/* The player whose ship it is looking from, or 0. */
static int watched_by(int watcher, int players) {
    Entity focus = match_player(watcher)->focus;
    for (int player = 1; player <= players && !entity_is_nobody(focus); player++) {
        if (entity_equal(focus, match_ship(player))) {
            return player;
        }
    }
    return 0;
}

static void the_dead_see_their_wreck_then_their_killer_then_fly_again(void **state) {
    (void)state;
    match_begin("arena", 3, 0);
    assert_string_equal(match_request(1, "watch_next", NOBODY, ""), "You have a ship to fly.");
    match_kill(3, 1);
    match_run(1.4);
    assert_int_equal(watched_by(1, 3), 0);
    match_run(0.2);
    assert_int_equal(watched_by(1, 3), 3);
    match_request(1, "watch_next", NOBODY, "");
    assert_int_equal(watched_by(1, 3), 2);
    match_run(1.5);
    assert_false(entity_is_nobody(match_ship(1)));
    assert_true(entity_is_nobody(match_player(1)->focus));
}

static void on_a_team_they_watch_only_allies_while_any_is_left(void **state) {
    (void)state;
    match_begin("teams", 6, 0);
    match_kill(2, 1);
    match_run(1.6);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(watched_by(1, 6), i % 2 ? 5 : 3);
        match_request(1, "watch_next", NOBODY, "");
    }
    match_kill(2, 3);
    match_run(0.1);
    assert_int_equal(watched_by(1, 6), 5);
    match_kill(2, 5);
    match_run(0.1);
    assert_int_equal(watched_by(1, 6), 2);
}

static void they_stop_watching_an_enemy_when_an_ally_is_back(void **state) {
    (void)state;
    match_begin("skirmish", 4, 0);
    match_kill(2, 1);
    match_tell(3, INPUT_AWAY);
    match_run(4);
    assert_int_equal(watched_by(1, 4), 2);
    match_tell(3, INPUT_RETURN);
    match_run(0.1);
    assert_int_equal(watched_by(1, 4), 3);
}

static void a_dropped_ship_lets_go_and_stays_in_harms_way_for_three_seconds(void **state) {
    (void)state;
    match_begin("void", 2, 0);
    uint32_t shoot = world_held_bit(match, world_action(match, "shoot"));
    Input input = {INPUT_CONTROLS, .player.number = 1, .controls.thrust.z = -1, .held = shoot};
    world_input(match, &input);
    match_run(0.2);
    double shots = match_number(1, "marksmanship.shots");
    match_tell(1, INPUT_AWAY);
    match_run(2.9);
    const Controls *controls =
        engine_services.read(match, match_ship(1), engine_services.controls_state);
    assert_true(vec3_is_zero(controls->thrust));
    assert_true(shots > 0 && match_number(1, "marksmanship.shots") == shots);
    assert_true(match_form(1)->physical && match_number(1, "pilot.away"));
    match_run(0.2);
    assert_false(match_form(1)->physical || match_form(1)->drawn);
}

static void a_player_gets_the_same_ship_and_score_back(void **state) {
    (void)state;
    match_begin("brawl", 2, 0);
    Entity ship = match_ship(1);
    match_kill(1, 2);
    engine_services.invoke(match, ship, "damage",
                           &(Invocation){.targets = {1, {ship}}, .amount = 7});
    double hull = world_number(match, ship, "health.points");
    match_place(1, vec3_of(5000, 0, 0));
    match_form(1)->velocity.x = 200;
    match_tell(1, INPUT_AWAY);
    match_run(3.1);
    Form parked = *match_form(1);
    match_run(50);
    match_tell(1, INPUT_RETURN);
    match_run(TICK_SECONDS);
    assert_true(entity_equal(match_ship(1), ship));
    assert_true(match_form(1)->physical && match_form(1)->drawn);
    assert_vec3_near(match_form(1)->position, parked.position, 0);
    assert_vec3_near(match_form(1)->velocity, parked.velocity, 0);
    assert_near(world_number(match, ship, "health.points"), hull, 0);
    assert_near(match_number(1, "pilot.kills"), 1, 0);
    assert_near(match_number(1, "pilot.away"), 0, 0);
}

static void a_ship_comes_back_clear_of_what_has_drifted_in(void **state) {
    (void)state;
    match_begin("void", 2, 0);
    match_tell(1, INPUT_AWAY);
    match_run(3.1);
    match_place(2, match_form(1)->position);
    match_run(1);
    match_tell(1, INPUT_RETURN);
    match_run(TICK_SECONDS);
    assert_true(vec3_distance(match_form(1)->position, match_form(2)->position) >=
                2 * match_form(1)->design->radius);
}

static void a_parked_ship_is_no_target(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_tell(2, INPUT_AWAY);
    match_run(3.1);
    assert_string_equal(match_request(1, "next_target", NOBODY, ""), "There is nothing to target.");
    match_tell(2, INPUT_RETURN);
    match_run(TICK_SECONDS);
    assert_string_equal(match_request(1, "next_target", NOBODY, ""), "");
}

static void a_ship_that_is_launched_while_its_player_is_away_is_parked(void **state) {
    (void)state;
    match_begin("arena", 2, 0);
    match_tell(1, INPUT_AWAY);
    match_run(1);
    match_kill(2, 1);
    match_run(3.1);
    assert_false(match_form(1)->physical);
    match_tell(1, INPUT_RETURN);
    match_run(TICK_SECONDS);
    assert_true(match_form(1)->physical);
}

static void a_player_who_is_away_through_a_rematch_is_still_away(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_tell(1, INPUT_AWAY);
    match_run(4);
    assert_true(world_load_level(match, "skirmish", &(Error){{0}}));
    match_run(0.1);
    assert_false(match_form(1)->physical);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_dead_see_their_wreck_then_their_killer_then_fly_again,
                                  match_end),
        cmocka_unit_test_teardown(on_a_team_they_watch_only_allies_while_any_is_left, match_end),
        cmocka_unit_test_teardown(they_stop_watching_an_enemy_when_an_ally_is_back, match_end),
        cmocka_unit_test_teardown(a_dropped_ship_lets_go_and_stays_in_harms_way_for_three_seconds,
                                  match_end),
        cmocka_unit_test_teardown(a_player_gets_the_same_ship_and_score_back, match_end),
        cmocka_unit_test_teardown(a_ship_comes_back_clear_of_what_has_drifted_in, match_end),
        cmocka_unit_test_teardown(a_parked_ship_is_no_target, match_end),
        cmocka_unit_test_teardown(a_ship_that_is_launched_while_its_player_is_away_is_parked,
                                  match_end),
        cmocka_unit_test_teardown(a_player_who_is_away_through_a_rematch_is_still_away, match_end),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
