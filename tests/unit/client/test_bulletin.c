/* The message of the day, the countdown, and following a server to another scenario. */
#include "rig.h"
#include "testing.h"

static const Motd motd = {{"Welcome aboard.", "", "No ramming.", "4", "5", "6", "Have fun."}, 7};

static void play(const char *scenario, const char *briefing) {
    fake_field(rig.replica.game, "level.scenario")->text = scenario;
    fake_field(rig.replica.game, "mission.briefing")->text = briefing;
    rig_wait(0.3);
}

static void the_message_waits_for_a_briefing_and_stays_in_the_menu(void **state) {
    (void)state;
    rig_start_flying();
    rig.link.motd = &motd;
    rig.link.server_name = "The Yard";
    play("drill", "Mind the rocks.");
    rig_wait(15);
    rig_click("Launch");
    rig_wait(5);
    assert_true(rig_label("Welcome aboard.")->at.y < rig_label("No ramming.")->at.y);
    assert_null(rig_label("Have fun."));
    rig_wait(10);
    assert_null(rig_label("No ramming."));
    assert_non_null(rig_label("Have fun."));
    rig_wait(14);
    assert_null(rig_label("The Yard"));
    rig_gesture(GESTURE_BACK);
    assert_non_null(rig_label("No ramming."));
}

static void a_briefing_gives_way_to_the_next_scenarios(void **state) {
    (void)state;
    rig_start_flying();
    play("drill", "Mind the rocks.");
    play("raid", "Mind the guns.");
    assert_screen("briefing");
    assert_true(rig.wants_pause);
    assert_string_equal(rig.requests, "open_briefing open_briefing ");
    play("arena", "");
    assert_screen("flight");
    assert_false(rig.wants_pause);
    play("raid", "Mind the guns.");
    assert_screen("briefing");
}

static void the_latest_countdown_shows_in_flight_and_with_the_result(void **state) {
    (void)state;
    rig_start_flying();
    fake_field(rig.replica.player, "pilot.outcome")->text = "won";
    rig_notify("countdown", "", "Duel, in 9 s");
    rig_wait(1);
    rig_notify("countdown", "", "Duel, in 8 s");
    assert_null(rig_label("in 9 s"));
    assert_non_null(rig_label("in 8 s"));
    rig_wait(1.5);
    assert_screen("result");
    assert_non_null(rig_label("in 8 s"));
    assert_null(rig_label("Play again"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_message_waits_for_a_briefing_and_stays_in_the_menu),
        RIG_TEST(a_briefing_gives_way_to_the_next_scenarios),
        RIG_TEST(the_latest_countdown_shows_in_flight_and_with_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
