/* In a skirmish the odd players are Blue and the even ones Red, and two rounds win. */
#include "match.h"
#include "testing.h"

static const Engine *const services = &engine_services;

static int pilots_on(int team) {
    int count = 0;
    StateArray all = services->all(match, &(State){.name = "pilot"});
    for (size_t i = 0; i < all.count; i++) {
        count += world_number(match, all.entities[i], "team.number") == team;
    }
    return count;
}

static double hull_of(int player) {
    return world_number(match, match_ship(player), "health.points");
}

/* The state has one field. */
static Entity target_of(int player) {
    return *(const Entity *)services->read(match, match_ship(player),
                                           &(State){.name = "targeting"});
}

static const char *score(void) {
    return world_text(match, services->game(match), "teams.score");
}

static void hold_fire(int player, double seconds) {
    uint32_t held = world_held_bit(match, world_action(match, "shoot"));
    world_input(match, &(Input){.kind = INPUT_CONTROLS, .player.number = player, .held = held});
    match_run(seconds);
    match_tell(player, INPUT_CONTROLS);
}

/* That player's ship is dead ahead of the first's, and the others are far to the side. */
static void line_up(int ahead, int players) {
    for (int player = 1; player <= players; player++) {
        match_place(player,
                    player == ahead ? vec3_of(0, 0, -150) : vec3_of(2000 * (player - 1), 0, 0));
    }
}

static void sides_stay_even_as_pilots_join(void **state) {
    (void)state;
    for (int bots = 0; bots < 4; bots++) {
        match_begin("skirmish", 0, bots);
        int blue_players = 0;
        for (int player = 1; player <= 6; player++) {
            match_join(player);
            match_run(TICK_SECONDS);
            assert_int_equal(pilots_on(1) + pilots_on(2), bots + player);
            assert_near(pilots_on(1), pilots_on(2), 1);
            blue_players += match_number(player, "team.number") == 1;
        }
        assert_int_equal(blue_players, 3);
        match_end(state);
    }
}

static void a_newcomer_fills_the_side_that_was_left_short(void **state) {
    (void)state;
    match_begin("skirmish", 6, 0);
    match_tell(2, INPUT_LEAVE);
    match_tell(4, INPUT_LEAVE);
    match_join(7);
    match_join(8);
    match_run(TICK_SECONDS);
    assert_int_equal(pilots_on(1), 3);
    assert_int_equal(pilots_on(2), 3);
}

static void teams_start_on_opposite_sides(void **state) {
    (void)state;
    match_begin("teams", 4, 0);
    assert_true(vec3_distance(match_form(1)->position, match_form(3)->position) < 500);
    assert_true(vec3_distance(match_form(2)->position, match_form(4)->position) < 500);
    assert_true(vec3_distance(match_form(1)->position, match_form(2)->position) > 1700);
}

static void shots_hurt_enemies_and_not_allies(void **state) {
    (void)state;
    match_begin("skirmish", 3, 0);
    double whole = hull_of(3);
    line_up(3, 3);
    hold_fire(1, 0.5);
    match_run(0.5);
    assert_near(hull_of(3), whole, 0);
    assert_near(world_number(match, match_ship(3), "shield.charge"), 1, 0);
    assert_true(match_number(1, "marksmanship.shots") > 0);
    assert_near(match_number(1, "marksmanship.hits"), 0, 0);
    line_up(2, 3);
    hold_fire(1, 2);
    assert_true(hull_of(2) < whole);
}

static void a_shot_stays_friendly_after_its_pilot_has_left(void **state) {
    (void)state;
    match_begin("skirmish", 3, 0);
    double whole = hull_of(3);
    line_up(3, 3);
    hold_fire(1, 3 * TICK_SECONDS);
    assert_true(match_number(1, "marksmanship.shots") > 0);
    match_tell(1, INPUT_LEAVE);
    match_run(1);
    assert_near(hull_of(3), whole, 0);
}

static void an_ally_is_never_the_target(void **state) {
    (void)state;
    match_begin("skirmish", 4, 0);
    line_up(3, 4);
    int changes = 0;
    for (int i = 0; i < 4; i++) {
        Entity before = target_of(1);
        assert_string_equal(match_request(1, "next_target", NOBODY, ""), "");
        assert_near(world_number(match, target_of(1), "team.number"), 2, 0);
        changes += !entity_equal(before, target_of(1));
    }
    assert_true(changes > 0);
    match_request(1, "choose_target", match_ship(4), "");
    match_request(1, "choose_target", match_ship(3), "");
    assert_true(entity_equal(target_of(1), match_ship(4)));
}

static void a_round_goes_to_the_last_team_flying(void **state) {
    (void)state;
    match_begin("skirmish", 4, 0);
    match_kill(1, 2);
    match_run(5);
    assert_string_equal(score(), "Blue 0 : Red 0");
    assert_true(entity_is_nobody(match_ship(2)));
    Entity survivor = match_ship(1);
    match_kill(1, 4);
    match_run(0.25);
    assert_string_equal(match_heard(2, "news"), "Blue wins round 1\n");
    assert_string_equal(score(), "Blue 1 : Red 0");
    match_run(0.5);
    assert_string_equal(match_heard(2, "news"), "Round 2\n");
    assert_string_equal(match_heard(2, "kill"), "");
    assert_false(services->exists(match, survivor));
    for (int player = 1; player <= 4; player++) {
        assert_true(hull_of(player) > 0);
        assert_near(match_number(player, "pilot.deaths"), player % 2 == 0, 0);
        assert_near(match_number(player, "team.number"), 2 - player % 2, 0);
    }
    assert_near(match_number(1, "pilot.kills"), 2, 0);
}

static void a_round_in_which_the_last_die_together_is_drawn(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_kill(1, 2);
    match_kill(2, 1);
    match_run(1);
    assert_string_equal(match_heard(1, "news"), "Round 1 is drawn\nRound 2\n");
    assert_string_equal(score(), "Blue 0 : Red 0");
}

static void a_team_wins_nothing_alone_or_because_the_other_left(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_tell(2, INPUT_LEAVE);
    match_run(2);
    assert_string_equal(score(), "Blue 0 : Red 0");
    match_kill(0, 1);
    match_run(1);
    assert_string_equal(score(), "Blue 0 : Red 0");
    assert_true(hull_of(1) > 0);
}

static void the_match_goes_to_the_first_to_two_rounds_and_can_be_played_again(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    const int losers[] = {1, 2, 1};
    for (size_t round = 0; round < COUNT_OF(losers); round++) {
        assert_near(match_game_number("match.over"), 0, 0);
        assert_string_equal(match_request(1, "ready", NOBODY, ""), "The round is still on.");
        match_kill(0, losers[round]);
        match_run(1);
    }
    assert_string_equal(score(), "Blue 1 : Red 2");
    assert_near(match_game_number("match.over"), 1, 0);
    assert_string_equal(world_text(match, world_player(match, 1), "pilot.outcome"), "lost");
    assert_string_equal(world_text(match, world_player(match, 2), "pilot.outcome"), "won");
    match_request(1, "ready", NOBODY, "");
    match_request(2, "ready", NOBODY, "");
    match_run(0.1);
    assert_string_equal(score(), "Blue 0 : Red 0");
    assert_true(hull_of(1) > 0 && pilots_on(1) == 1 && pilots_on(2) == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(sides_stay_even_as_pilots_join, match_end),
        cmocka_unit_test_teardown(a_newcomer_fills_the_side_that_was_left_short, match_end),
        cmocka_unit_test_teardown(teams_start_on_opposite_sides, match_end),
        cmocka_unit_test_teardown(shots_hurt_enemies_and_not_allies, match_end),
        cmocka_unit_test_teardown(a_shot_stays_friendly_after_its_pilot_has_left, match_end),
        cmocka_unit_test_teardown(an_ally_is_never_the_target, match_end),
        cmocka_unit_test_teardown(a_round_goes_to_the_last_team_flying, match_end),
        cmocka_unit_test_teardown(a_round_in_which_the_last_die_together_is_drawn, match_end),
        cmocka_unit_test_teardown(a_team_wins_nothing_alone_or_because_the_other_left, match_end),
        cmocka_unit_test_teardown(the_match_goes_to_the_first_to_two_rounds_and_can_be_played_again,
                                  match_end),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
