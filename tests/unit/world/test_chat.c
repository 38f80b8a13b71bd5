/* What players are told: chat, kills, and who comes and goes. */
#include "match.h"
#include "testing.h"

static const char *say(int player, const char *text) {
    return match_request(player, "say", NOBODY, text);
}

static void everyone_hears_a_line_as_it_was_typed(void **state) {
    (void)state;
    match_begin("skirmish", 3, 0);
    assert_string_equal(say(2, "100%s über %n"), "");
    for (int player = 1; player <= 3; player++) {
        assert_string_equal(match_heard(player, "chat"), "P2: 100%s über %n\n");
    }
}

static void only_the_team_hears_team_chat_alive_or_dead(void **state) {
    (void)state;
    match_begin("skirmish", 4, 2);
    match_kill(0, 1);
    match_run(0.1);
    assert_string_equal(match_request(1, "say_to_team", NOBODY, "behind you"), "");
    for (int player = 1; player <= 4; player++) {
        bool is_ally = match_number(player, "team.number") == match_number(1, "team.number");
        assert_int_equal(is_ally, player % 2);
        assert_string_equal(match_heard(player, "team-chat"), is_ally ? "P1: behind you\n" : "");
        assert_string_equal(match_heard(player, "chat"), "");
    }
}

static void blank_lines_and_team_chat_with_no_teams_are_refused(void **state) {
    (void)state;
    match_begin("void", 2, 0);
    assert_string_equal(say(1, "   "), "There is nothing to say.");
    assert_string_equal(match_request(1, "say_to_team", NOBODY, "hi"), "There are no teams here.");
    assert_string_equal(match_heard(2, "team-chat"), "");
}

static void a_player_gets_five_lines_at_once_and_then_one_a_second(void **state) {
    (void)state;
    match_begin("skirmish", 3, 0);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        const char *kind = tick % 2 ? "team-chat" : "chat";
        const char *refusal = match_request(1, tick % 2 ? "say_to_team" : "say", NOBODY, "a");
        bool is_allowed = tick < 5 || tick % TICKS_PER_SECOND == 0;
        assert_string_equal(refusal, is_allowed ? "" : "You are chatting too fast.");
        assert_string_equal(match_heard(3, kind), is_allowed ? "P1: a\n" : "");
    }
    assert_string_equal(say(2, "quiet, please"), "");
}

/* All try on every tick, which is as often as they can be heard. */
static void a_crowd_shares_a_bounded_number_of_deliveries(void **state) {
    (void)state;
    enum { PLAYERS = 128, SECONDS = 2, LINES_A_SECOND = 4096 / PLAYERS };
    match_begin("void", PLAYERS, 0);
    Input line = {.kind = INPUT_REQUEST, .invocation = {world_action(match, "say"), .text = "a"}};
    size_t lines = 0;
    for (int tick = 0; tick <= SECONDS * TICKS_PER_SECOND; tick++) {
        for (line.player.number = 1; line.player.number < PLAYERS; line.player.number++) {
            world_input(match, &line);
        }
        const char *first_refusal = say(PLAYERS, "a");
        assert_non_null(strstr(first_refusal, tick ? "." : "Too many are talking"));
        for (const char *next = match_heard(1, "chat"); *next; next++) {
            lines += *next == '\n';
        }
    }
    assert_int_equal(lines, LINES_A_SECOND / 2 + LINES_A_SECOND * SECONDS);
    match_run(0.1);
    assert_string_equal(say(PLAYERS, "at last"), "");
    assert_string_equal(match_heard(1, "chat"), "P128: at last\n");
}

static void naming_a_crowd_as_the_target_does_not_multiply_a_line(void **state) {
    (void)state;
    match_begin("skirmish", 3, 0);
    match_request(1, "say", engine_services.game(match), "once");
    assert_string_equal(match_heard(2, "chat"), "P1: once\n");
    match_request(1, "say_to_team", engine_services.game(match), "once");
    assert_string_equal(match_heard(3, "team-chat"), "P1: once\n");
}

static void each_death_is_told_once_with_its_cause(void **state) {
    (void)state;
    match_begin("brawl", 3, 0);
    match_kill(1, 2);
    match_run(1);
    assert_string_equal(match_heard(3, "kill"), "P1 destroyed P2\n");
    match_kill(0, 2);
    match_run(1);
    assert_string_equal(match_heard(3, "kill"), "P2 crashed\n");
    assert_near(match_number(1, "pilot.kills"), 1, 0);
    assert_near(match_number(2, "pilot.deaths"), 2, 0);
}

static void comings_and_goings_are_news(void **state) {
    (void)state;
    match_begin("void", 1, 0);
    match_join(2);
    match_tell(2, INPUT_AWAY);
    match_tell(2, INPUT_AWAY);
    match_tell(2, INPUT_RETURN);
    match_tell(2, INPUT_LEAVE);
    match_run(0.1);
    assert_string_equal(match_heard(1, "news"),
                        "P2 joined\nP2 lost the connection\nP2 is back\nP2 left\n");
    assert_string_equal(match_heard(1, "kill"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(everyone_hears_a_line_as_it_was_typed, match_end),
        cmocka_unit_test_teardown(only_the_team_hears_team_chat_alive_or_dead, match_end),
        cmocka_unit_test_teardown(blank_lines_and_team_chat_with_no_teams_are_refused, match_end),
        cmocka_unit_test_teardown(a_player_gets_five_lines_at_once_and_then_one_a_second,
                                  match_end),
        cmocka_unit_test_teardown(a_crowd_shares_a_bounded_number_of_deliveries, match_end),
        cmocka_unit_test_teardown(naming_a_crowd_as_the_target_does_not_multiply_a_line, match_end),
        cmocka_unit_test_teardown(each_death_is_told_once_with_its_cause, match_end),
        cmocka_unit_test_teardown(comings_and_goings_are_news, match_end),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
