#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "testing.h"

static void keys_lead_from_the_main_menu_into_flight(void **state) {
    (void)state;
    rig_start((Launch){0});
    assert_screen("main menu");
    rig_gesture(GESTURE_ACCEPT);
    assert_screen("scenario choice");
    assert_non_null(rig.scene);
    assert_null(rig_label("Quit"));
    rig_gesture(GESTURE_ACCEPT);
    assert_screen("ship choice");
    rig_gesture(GESTURE_ACCEPT);
    assert_screen("connecting");
    assert_non_null(content_item(rig.content, "scenarios", rig.visit.scenario, NULL));
    rig_admit(rig.visit.session.ship);
    assert_screen("flight");
    assert_int_equal(rig.mode, INPUT_FLY);
}

static void the_mouse_picks_a_scenario_and_a_ship(void **state) {
    (void)state;
    rig_start((Launch){.name = "Zoë"});
    rig_click("Play");
    rig_click(node_find(content_item(rig.content, "scenarios", "duel", NULL), "name")->text);
    rig_click(rig_design("freighter")->name);
    assert_string_equal(rig.visit.scenario, "duel");
    assert_string_equal(rig.visit.session.ship, "freighter");
    assert_string_equal(rig.visit.session.name, "Zoë");
}

static void a_press_that_leaves_its_button_is_no_click(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig.input.pointer_x = rig_label("Play")->at.x / RIG_WIDTH;
    rig.input.pointer_y = rig_label("Play")->at.y / RIG_HEIGHT;
    rig_gesture(GESTURE_PRESS);
    rig.input.pointer_y = rig_label("Quit")->at.y / RIG_HEIGHT;
    rig_gesture(GESTURE_RELEASE);
    assert_true(rig.is_running);
    assert_screen("main menu");
}

static void the_chosen_ship_turns_beside_its_figures(void **state) {
    (void)state;
    rig_start((Launch){.ship = "gunship"});
    rig_gesture(GESTURE_ACCEPT);
    rig_gesture(GESTURE_ACCEPT);
    const Design *ship = rig_design("gunship");
    char mass[32];
    snprintf(mass, sizeof mass, "%.1f t", ship->mass.mass / 1000);
    assert_non_null(rig_label(mass));
    Body before = rig.scene->bodies.items[rig.scene->bodies.count - 1];
    assert_vec3_near(before.paint, ship->paint, 0);
    rig_wait(1);
    Body after = rig.scene->bodies.items[rig.scene->bodies.count - 1];
    assert_true(vec3_distance(quat_rotate(before.orientation, VEC3_NOSE),
                              quat_rotate(after.orientation, VEC3_NOSE)) > 0.1);
}

static void joining_sends_what_was_typed_and_remembers_it(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Join a server");
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(rig_label("Type the server's address"));
    rig_type(" 127.0.0.1:9 ");
    rig_gesture(GESTURE_DOWN);
    rig_type("\"Zoë\": #é");
    rig_gesture(GESTURE_ERASE);
    rig_gesture(GESTURE_ACCEPT);
    assert_null(rig.visit.scenario);
    assert_null(rig.visit.session.ship);
    assert_string_equal(rig.visit.session.address, "127.0.0.1:9");
    assert_string_equal(rig.visit.session.name, "\"Zoë\": #");

    Profile kept = profile_peek(rig.app->services.storage);
    assert_string_equal(kept.name, "\"Zoë\": #");
    assert_string_equal(kept.address, "127.0.0.1:9");
}

static void a_failed_join_says_why_and_goes_back_to_the_form(void **state) {
    (void)state;
    snprintf(rig.profile, sizeof rig.profile, "address: 127.0.0.1:9\n");
    rig_start((Launch){0});
    rig_click("Join a server");
    rig_gesture(GESTURE_ACCEPT);
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "The server is full."};
    rig_wait(0.1);
    assert_non_null(rig_label("The server is full."));
    assert_false(rig.is_open);
    rig_gesture(GESTURE_BACK);
    assert_screen("join");
    assert_non_null(rig_label("127.0.0.1:9"));
}

static void a_long_word_in_a_message_is_wrapped_whole(void **state) {
    (void)state;
    char reason[600] = "";
    for (int i = 0; i < 250; i++) {
        snprintf(reason + 2 * i, 3, "é");
    }
    rig_start_flying();
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = reason};
    rig_wait(0.1);
    size_t shown = 0;
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        const char *text = rig.canvas.labels.items[i].text;
        shown += strstr(text, "é") ? strlen(text) : 0;
        assert_true(strlen(text) < 64);
    }
    assert_int_equal(shown, 500);
}

static void cancelling_closes_the_visit(void **state) {
    (void)state;
    rig_start((Launch){.address = "127.0.0.1:9"});
    assert_true(rig.is_open);
    rig_gesture(GESTURE_BACK);
    assert_false(rig.is_open);
    assert_screen("main menu");
}

static void the_menu_lets_go_of_the_controls_and_leaves_the_scene_drawn(void **state) {
    (void)state;
    rig_start_flying();
    rig_key("W", true);
    rig_key("Space", true);
    rig_gesture(GESTURE_BACK);
    assert_screen("flight menu");
    assert_true(rig.wants_pause);
    assert_false(rig.is_shooting);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    assert_int_equal(rig.scene->bodies.count, 1);
    assert_non_null(rig_label("The world goes on"));
    rig.link.paused = true;
    rig_frame();
    assert_non_null(rig_label("The world is paused"));
    rig_gesture(GESTURE_BACK);
    assert_screen("flight");
    assert_false(rig.wants_pause);
}

static void a_connection_lost_behind_the_menu_closes_both(void **state) {
    (void)state;
    rig_start_flying();
    rig_gesture(GESTURE_BACK);
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "The connection was lost."};
    rig_wait(0.1);
    assert_non_null(rig_label("The connection was lost."));
    rig_gesture(GESTURE_ACCEPT);
    assert_screen("main menu");
}

static void the_result_stays_until_the_round_starts_again(void **state) {
    (void)state;
    rig_start_flying();
    fake_field(rig.replica.player, "pilot.outcome")->text = "lost";
    fake_field(rig.replica.player, "marksmanship.shots")->number = 417;
    rig.replica.avatar = NULL;
    rig_wait(3);
    assert_non_null(rig_label("You lost"));
    assert_non_null(rig_label("417"));
    rig_gesture(GESTURE_ACCEPT);
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.requests, "ready ");
    assert_screen("result");
    fake_field(rig.replica.player, "pilot.outcome")->text = "open";
    rig_wait(3);
    assert_screen("flight");
}

static void quit_at_waits_at_no_briefing_and_has_no_other_limit(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void", .quit_at = 40, .screenshot = "moment.png"});
    rig_admit("interceptor");
    fake_field(rig.replica.game, "level.scenario")->text = "void";
    fake_field(rig.replica.game, "briefing.text")->text = "Read me.";
    rig_wait(39);
    assert_true(rig.is_running);
    assert_screen("flight");
    rig_wait(2);
    assert_false(rig.is_running || rig.app->failed);
    assert_string_equal(rig.picture_path, "moment.png");
}

static void quit_after_counts_from_the_first_frame_in_flight(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void", .quit_after = 8, .screenshot = "last.png"});
    rig_wait(20);
    rig_admit("interceptor");
    fake_field(rig.replica.player, "pilot.outcome")->text = "won";
    rig_wait(60);
    assert_near(rig.now, 28, 0.2);
    assert_false(rig.app->failed);
    assert_string_equal(rig.picture_path, "last.png");
    assert_string_equal(rig.requests, "ready ");
}

static void an_unattended_launch_fails_after_30_seconds_with_no_ship(void **state) {
    (void)state;
    rig_start((Launch){.address = "127.0.0.1:9", .quit_after = 1});
    rig_wait(60);
    assert_near(rig.now, 30, 0.1);
    assert_true(rig.app->failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(keys_lead_from_the_main_menu_into_flight),
        RIG_TEST(the_mouse_picks_a_scenario_and_a_ship),
        RIG_TEST(a_press_that_leaves_its_button_is_no_click),
        RIG_TEST(the_chosen_ship_turns_beside_its_figures),
        RIG_TEST(joining_sends_what_was_typed_and_remembers_it),
        RIG_TEST(a_failed_join_says_why_and_goes_back_to_the_form),
        RIG_TEST(a_long_word_in_a_message_is_wrapped_whole),
        RIG_TEST(cancelling_closes_the_visit),
        RIG_TEST(the_menu_lets_go_of_the_controls_and_leaves_the_scene_drawn),
        RIG_TEST(a_connection_lost_behind_the_menu_closes_both),
        RIG_TEST(the_result_stays_until_the_round_starts_again),
        RIG_TEST(quit_at_waits_at_no_briefing_and_has_no_other_limit),
        RIG_TEST(quit_after_counts_from_the_first_frame_in_flight),
        RIG_TEST(an_unattended_launch_fails_after_30_seconds_with_no_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
