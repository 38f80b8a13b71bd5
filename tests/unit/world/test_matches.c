/* Changes of scenario, the ends of matches, and AI pilots who make way for players. */
#include <stdio.h>

#include "match.h"
#include "testing.h"

static const Engine *const services = &engine_services;
static const State pilot_state = {.name = "pilot"};

static int count_of(const State *state) {
    return (int)services->all(match, state).count;
}

static int count_on(int team, bool players_only) {
    int count = 0;
    StateArray all = services->all(match, &pilot_state);
    for (size_t i = 0; i < all.count; i++) {
        count += world_number(match, all.entities[i], "team.number") == team &&
                 (!players_only || services->read(match, all.entities[i], services->player_state));
    }
    return count;
}

static void fill(int pilots) {
    ((Level *)services->write(match, services->game(match), services->level_state))->fill = pilots;
    match_run(TICK_SECONDS);
}

static void change_to(const char *scenario) {
    Input input = {.kind = INPUT_LEVEL};
    snprintf(input.invocation.text, sizeof input.invocation.text, "%s", scenario);
    world_input(match, &input);
}

static void a_change_brings_those_who_stay_or_come_and_not_one_who_left(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_tell(1, INPUT_LEAVE);
    change_to("void");
    match_join(3);
    match_run(TICK_SECONDS);
    assert_string_equal(world_text(match, services->game(match), "level.scenario"), "void");
    assert_int_equal(count_of(services->player_state), 2);
    assert_non_null(match_form(2));
    assert_non_null(match_form(3));
}

static void a_match_of_teams_ends_with_its_last_round(void **state) {
    (void)state;
    match_begin("skirmish", 2, 0);
    match_kill(1, 2);
    match_run(1);
    assert_false(world_match_has_ended(match));
    match_kill(1, 2);
    match_run(0.1);
    assert_true(world_match_has_ended(match));
}

static void a_duel_ends_for_a_player_who_is_out_though_bots_fight_on(void **state) {
    (void)state;
    match_begin("duel", 1, 2);
    assert_false(world_match_has_ended(match));
    match_kill(0, 1);
    match_run(0.1);
    assert_true(match_game_number("match.over") == 0);
    assert_true(world_match_has_ended(match));
}

static void a_mission_ends_when_its_ships_run_out(void **state) {
    (void)state;
    match_begin("lesson", 1, 0);
    for (int life = 0; life < 2; life++) {
        match_run(1.1);
        assert_false(world_match_has_ended(match));
        match_kill(0, 1);
    }
    match_run(0.1);
    assert_true(world_match_has_ended(match));
}

static void players_take_places_on_both_teams_and_nobody_scores(void **state) {
    (void)state;
    match_begin("teams", 0, 0);
    fill(6);
    for (int player = 1; player <= 4; player++) {
        match_join(player);
    }
    match_run(3 * TICK_SECONDS);
    for (int team = 1; team <= 2; team++) {
        assert_int_equal(count_on(team, false), 3);
        assert_int_equal(count_on(team, true), 2);
    }
    assert_string_equal(match_heard(1, "kill"), "");
    assert_true(match_game_number("teams.next_round_at") == 0);
}

static void bots_that_were_asked_for_never_make_way(void **state) {
    (void)state;
    match_begin("duel", 0, 2);
    fill(3);
    match_join(1);
    match_join(2);
    match_run(3 * TICK_SECONDS);
    assert_int_equal(count_of(&pilot_state), 4);
    assert_true(match_game_number("match.over") == 0);
}

/* The least number of pilots that holds every player, with the two teams within one. */
static int even_size(int places) {
    int size = places;
    while ((size + 1) / 2 < count_on(1, true) || (size + 1) / 2 < count_on(2, true) ||
           size < count_of(services->player_state)) {
        size++;
    }
    return size;
}

static void teams_stay_even_however_players_come_and_go(void **state) {
    Random random = random_stream(8, 0);
    for (int places = 2; places <= 7; places++) {
        match_begin("teams", 0, 0);
        fill(places);
        for (int step = 0; step < 40; step++) {
            int first = (int)random_below(&random, 10);
            for (int i = (int)random_below(&random, 3); i >= 0; i--) {
                int player = 1 + (first + 3 * i) % 10;
                if (entity_is_nobody(world_player(match, player))) {
                    match_join(player);
                } else {
                    match_tell(player, INPUT_LEAVE);
                }
            }
            match_run(2 * TICK_SECONDS);
            assert_int_equal(count_of(&pilot_state), even_size(places));
            assert_near(count_on(1, false), count_on(2, false), 1);
            assert_int_equal(world_bots(match),
                             even_size(places) - count_of(services->player_state));
        }
        match_end(state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_change_brings_those_who_stay_or_come_and_not_one_who_left,
                                  match_end),
        cmocka_unit_test_teardown(a_match_of_teams_ends_with_its_last_round, match_end),
        cmocka_unit_test_teardown(a_duel_ends_for_a_player_who_is_out_though_bots_fight_on,
                                  match_end),
        cmocka_unit_test_teardown(a_mission_ends_when_its_ships_run_out, match_end),
        cmocka_unit_test_teardown(players_take_places_on_both_teams_and_nobody_scores, match_end),
        cmocka_unit_test_teardown(bots_that_were_asked_for_never_make_way, match_end),
        cmocka_unit_test_teardown(teams_stay_even_however_players_come_and_go, match_end),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
