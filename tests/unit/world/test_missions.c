/* Missions with several players. tests/e2e/test_missions.py has what one pilot can show. */
#include "testing.h"

#include <string.h>

#include "match.h"

static const Engine *const services = &engine_services;
static const State pilots = {.name = "pilot"};
static const State quarry = {.name = "quarry"};

static const char *status_of(const char *objective) {
    return world_text(match, services->find(match, objective), "objective.status");
}

static const char *outcome_of(int player) {
    return world_text(match, world_player(match, player), "pilot.outcome");
}

static void start(const char *scenario, int players, int bots) {
    match_begin(scenario, players, bots);
    match_run(1.1);
}

static void visit(int player, double z) {
    match_place(player, vec3_of(30 * player, 0, z));
    match_run(0.1);
}

static void it_waits_for_a_player_and_starts_afresh_when_the_last_leaves(void **state) {
    (void)state;
    start("lesson", 0, 2);
    match_run(2);
    assert_string_equal(status_of("first"), "waiting");
    assert_int_equal(services->all(match, services->form_state).count, 0);
    match_join(1);
    match_run(1.1);
    assert_string_equal(match_heard(1, "radio"), "Control: Begin.\n");
    assert_int_equal(services->all(match, &pilots).count, 3);
    visit(1, -2000);
    assert_string_equal(status_of("first"), "done");
    match_tell(1, INPUT_LEAVE);
    match_run(0.1);
    assert_string_equal(status_of("first"), "waiting");
    assert_int_equal(services->all(match, services->form_state).count, 0);
}

static void it_waits_while_everyone_reads_the_briefing(void **state) {
    (void)state;
    match_begin("lesson", 2, 0);
    assert_string_equal(match_request(1, "open_briefing", NOBODY, ""), "");
    assert_string_equal(match_request(2, "open_briefing", NOBODY, ""), "");
    match_run(3);
    assert_string_equal(status_of("first"), "waiting");
    match_request(2, "close_briefing", NOBODY, "");
    match_run(0.1);
    assert_string_equal(status_of("first"), "active");
}

static void a_latecomers_ship_waits_for_its_first_reading_only(void **state) {
    (void)state;
    start("lesson", 1, 0);
    match_join(2);
    match_request(2, "open_briefing", NOBODY, "");
    match_run(1);
    assert_false(match_form(2)->physical);
    match_request(2, "close_briefing", NOBODY, "");
    match_run(0.1);
    assert_true(match_form(2)->physical && match_form(2)->drawn);
    match_request(2, "open_briefing", NOBODY, "");
    match_run(0.1);
    assert_true(match_form(2)->physical);
}

static void a_lesson_waits_for_the_class_but_not_for_ever(void **state) {
    (void)state;
    start("lesson", 2, 0);
    visit(1, -2000);
    assert_string_equal(status_of("first"), "active");
    visit(2, -2000);
    assert_string_equal(status_of("first"), "done");
    visit(1, -4000);
    match_run(1.8);
    assert_string_equal(outcome_of(1), "open");
    match_run(0.2);
    assert_string_equal(outcome_of(1), "won");
    assert_string_equal(outcome_of(2), "won");
}

static void a_latecomer_takes_up_the_present_objective_and_a_wingman(void **state) {
    (void)state;
    start("lesson", 1, 0);
    visit(1, -2000);
    match_join(2);
    match_run(0.1);
    assert_string_equal(match_request(1, "order_cover", NOBODY, ""), "");
    assert_string_equal(match_heard(1, "radio"), "A: Copy. Covering you.\n");
    assert_string_equal(match_request(2, "order_cover", NOBODY, ""), "");
    assert_string_equal(match_heard(2, "radio"), "B: Copy. Covering you.\n");
    visit(2, -4000);
    match_run(2);
    assert_string_equal(outcome_of(1), "won");
}

static void it_is_lost_with_the_last_players_last_ship_and_can_be_played_again(void **state) {
    (void)state;
    start("lesson", 2, 1);
    for (int life = 0; life < 2; life++) {
        assert_near(match_number(1, "pilot.spares"), 1 - life, 0);
        match_kill(0, 1);
        match_run(0.6);
    }
    assert_true(entity_is_nobody(match_ship(1)));
    match_kill(0, 2);
    match_run(0.6);
    assert_string_equal(outcome_of(1), "open");
    match_kill(0, 2);
    match_run(0.1);
    assert_string_equal(outcome_of(1), "lost");
    assert_string_equal(outcome_of(2), "lost");
    match_request(1, "ready", NOBODY, "");
    match_request(2, "ready", NOBODY, "");
    match_run(1.2);
    assert_string_equal(outcome_of(1), "open");
    assert_string_equal(status_of("first"), "active");
    assert_near(match_number(1, "pilot.spares"), 1, 0);
}

/* Crosses the plane at `z` in a single tick, that far to the side of the course. */
static void dash_past(int player, double aside, double z) {
    match_request(player, "set_flight_mode", NOBODY, "newtonian");
    match_place(player, vec3_of(aside, 0, z + 10));
    match_form(player)->velocity = vec3_of(0, 0, -3000);
    match_run(TICK_SECONDS);
    match_place(player, vec3_of(300.0 * player, 0, 0));
}

static int gates_of(int player) {
    return (int)match_number(player, "progress.standing");
}

static void gates_count_in_order_and_only_through_the_ring(void **state) {
    (void)state;
    start("slalom", 1, 0);
    dash_past(1, 0, -2000);
    dash_past(1, 130, -1000);
    assert_int_equal(gates_of(1), 0);
    dash_past(1, 45, -1000);
    assert_int_equal(gates_of(1), 1);
    match_kill(0, 1);
    match_run(0.2);
    assert_near(match_form(1)->position.z, -1180, 80);
}

static void only_the_first_through_wins_a_contest(void **state) {
    (void)state;
    start("slalom", 3, 0);
    for (int player = 1; player <= 2; player++) {
        dash_past(player, 0, -1000);
    }
    dash_past(2, 0, -2000);
    dash_past(1, 0, -2000);
    assert_string_equal(outcome_of(2), "open");
    match_run(1);
    assert_string_equal(outcome_of(1), "lost");
    assert_string_equal(outcome_of(2), "won");
    assert_string_equal(outcome_of(3), "lost");
    assert_true(match_number(2, "progress.standing") > match_number(1, "progress.standing"));
}

/* Returns how many there were. */
static size_t clear_drones(void) {
    StateArray all = services->all(match, &quarry);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (!strcmp(world_text(match, all.entities[i], "label.text"), "Drone")) {
            services->destroy(match, all.entities[i]);
            count++;
        }
    }
    match_run(0.7);
    return count;
}

static void endless_waves_grow_and_go_on_after_the_win(void **state) {
    (void)state;
    start("siege", 2, 0);
    assert_int_equal(clear_drones(), 3);
    assert_string_equal(outcome_of(1), "open");
    assert_int_equal(clear_drones(), 4);
    assert_string_equal(outcome_of(1), "won");
    assert_int_equal(clear_drones(), 5);
    assert_near(match_game_number("match.over"), 0, 0);
    match_kill(0, 1);
    match_kill(0, 2);
    match_run(0.1);
    assert_near(match_game_number("match.over"), 1, 0);
    assert_string_equal(outcome_of(1), "won");
}

static void a_restored_mission_goes_on_as_the_original_does(void **state) {
    static const char *const scenarios[] = {"training", "convoy", "race", "strike", "waves"};
    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        match_begin(scenarios[i], 0, 1);
        world_input(match, &(Input){INPUT_JOIN, .player = {.number = 1, .watching = true}});
        match_run(4);
        match_assert_save_keeps_step(9);
        match_end(state);
    }
}

#define MATCH_TEST(test) cmocka_unit_test_teardown(test, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(it_waits_for_a_player_and_starts_afresh_when_the_last_leaves),
        MATCH_TEST(it_waits_while_everyone_reads_the_briefing),
        MATCH_TEST(a_latecomers_ship_waits_for_its_first_reading_only),
        MATCH_TEST(a_lesson_waits_for_the_class_but_not_for_ever),
        MATCH_TEST(a_latecomer_takes_up_the_present_objective_and_a_wingman),
        MATCH_TEST(it_is_lost_with_the_last_players_last_ship_and_can_be_played_again),
        MATCH_TEST(gates_count_in_order_and_only_through_the_ring),
        MATCH_TEST(only_the_first_through_wins_a_contest),
        MATCH_TEST(endless_waves_grow_and_go_on_after_the_win),
        MATCH_TEST(a_restored_mission_goes_on_as_the_original_does),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
