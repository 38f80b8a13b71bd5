/* A flight with other people in it. */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "rig.h"
#include "testing.h"

static size_t count_labels(const char *text) {
    size_t count = 0;
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        count += strstr(rig.canvas.labels.items[i].text, text) != NULL;
    }
    return count;
}

static void the_ship_lets_go_while_a_line_is_typed(void **state) {
    (void)state;
    rig_start_flying();
    rig_key("W", true);
    rig_key("Space", true);
    int sends = rig.sends;
    rig_frame();
    assert_int_equal(rig.sends, sends + 1);
    rig_tap("Y");
    rig_key("V", true);
    assert_int_equal(rig.mode, INPUT_MENU);
    assert_false(rig.is_shooting);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    rig_type(" left! ");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.requests, "say_to_team ");
    assert_string_equal(rig.request_text, "left!");
    assert_true(rig.is_shooting);
}

static void a_line_stops_at_a_whole_character_and_escape_sends_nothing(void **state) {
    (void)state;
    rig_start_flying();
    rig_tap("Return");
    rig_type("never mind");
    rig_gesture(GESTURE_BACK);
    assert_screen("flight");
    rig_tap("Return");
    for (int i = 0; i < 30; i++) {
        rig_type("ééééé");
    }
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.requests, "say ");
    assert_int_equal(strlen(rig.request_text), 254);
}

static void notices_wrap_whole_fade_and_come_back_for_typing(void **state) {
    (void)state;
    char longest[256] = "";
    memset(longest, '%', sizeof longest - 1);
    rig_start_flying();
    rig_notify("chat", "Zoë", longest);
    rig_notify("team-chat", "Ash", "{ship.speed}");
    rig_notify("kill", "", "Ash destroyed Bo");
    size_t shown = 0;
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        size_t length = strspn(rig.canvas.labels.items[i].text, "%");
        assert_true(length < 60);
        shown += length;
    }
    assert_int_equal(shown, 255);
    assert_true(rig_label("Zoë:")->at.y < rig_label("Ash (team):")->at.y);
    assert_non_null(rig_label("{ship.speed}"));
    assert_true(rig_label("Ash destroyed Bo")->at.x > RIG_WIDTH / 2.0);
    rig_wait(15);
    assert_null(rig_label("Ash"));
    rig_tap("Return");
    assert_non_null(rig_label("Zoë:"));
}

/* Pilot 000 has the fewest kills, and is the player. */
static void add_pilots(int count, int teams) {
    static char names[300][24];
    static const char *const team_names[] = {"Blue", "Red", "C", "D", "E", "F", "G", "H"};
    for (int i = 0; i < count; i++) {
        ReplicaEntity *pilot = i ? fake_spawn(&rig.replica, NULL, VEC3_ZERO) : rig.replica.player;
        snprintf(names[i], sizeof names[i], "Pilot %03d", i);
        fake_field(pilot, "pilot.name")->text = names[i];
        fake_field(pilot, "pilot.kills")->number = i;
        fake_field(pilot, "pilot.away")->number = i == 63;
        if (teams) {
            fake_field(pilot, "team.number")->number = 1 + i % teams;
            fake_field(pilot, "team.name")->text = team_names[i % teams];
        }
    }
}

static void assert_labels_stand_apart_in_the_picture(void) {
    const Label *labels = rig.canvas.labels.items;
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        assert_true(box_contains((Box){0, 0, RIG_WIDTH, RIG_HEIGHT}, labels[i].at));
        for (size_t j = 0; j < i; j++) {
            assert_true(hypot(labels[i].at.x - labels[j].at.x, labels[i].at.y - labels[j].at.y) >
                        15);
        }
    }
}

static void the_scoreboard_shows_64_pilots_by_team_while_its_key_is_held(void **state) {
    (void)state;
    rig_start_flying();
    add_pilots(64, 2);
    rig_key("Tab", true);
    assert_int_equal(count_labels("Pilot 0"), 64);
    assert_near(rig_label("Pilot 062")->at.x, rig_label("Blue")->at.x, 0);
    assert_near(rig_label("Pilot 001")->at.x, rig_label("Red")->at.x, 0);
    assert_true(rig_label("Pilot 062")->at.y < rig_label("Pilot 060")->at.y);
    assert_int_equal(count_labels("away"), 1);
    assert_near(rig_label("away")->at.y, rig_label("Pilot 063")->at.y, 0);
    rig_key("Tab", false);
    assert_int_equal(count_labels("Pilot 0"), 0);
}

static void in_a_universe_the_scoreboard_says_where_each_pilot_is(void **state) {
    (void)state;
    rig_start_flying();
    add_pilots(1, 0);
    fake_field(rig.replica.player, "whereabouts.text")->text = "Vega, docked at Vega Foundry";
    rig_key("Tab", true);
    const Label *place = rig_label("Vega, docked at Vega Foundry");
    assert_non_null(place);
    assert_near(place->at.x, rig_label("WHERE")->at.x, 0);
    assert_near(place->at.y, rig_label("Pilot 000")->at.y, 0);
}

static void announcements_end_with_the_visit(void **state) {
    (void)state;
    rig_start_flying();
    rig_notify("admin", "", "Closing in a moment");
    assert_non_null(rig_label("Closing in a moment"));
    rig.link.status = SESSION_ENDED;
    rig.link.end_reason = "The server has shut down.";
    rig_wait(0.1);
    assert_non_null(rig_label("The server has shut down."));
    assert_null(rig_label("Closing in a moment"));
}

static void any_crowd_fits_the_scoreboard_with_the_players_own_row(void **state) {
    static const int cases[][2] = {{1, 0}, {64, 0}, {64, 3}, {64, 8}, {300, 0}, {300, 8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_start_flying();
        add_pilots(cases[i][0], cases[i][1]);
        rig_key("Tab", true);
        long accounted = (long)count_labels("Pilot ");
        assert_true(cases[i][0] > 64 || accounted == cases[i][0]);
        for (size_t j = 0; j < rig.canvas.labels.count; j++) {
            const char *text = rig.canvas.labels.items[j].text;
            accounted += text_ends_with(text, " more") ? strtol(text + strlen("and"), NULL, 10) : 0;
        }
        assert_int_equal(accounted, cases[i][0]);
        assert_non_null(rig_label("Pilot 000"));
        assert_labels_stand_apart_in_the_picture();
        assert_int_equal(rig_stop(state), 0);
    }
}

static void the_final_scores_can_be_read_until_the_next_match(void **state) {
    (void)state;
    rig_start_flying();
    add_pilots(4, 2);
    fake_field(rig.replica.player, "pilot.outcome")->text = "won";
    rig_wait(3);
    rig_click("Scores");
    assert_int_equal(count_labels("Pilot 0"), 4);
    fake_field(rig.replica.player, "pilot.outcome")->text = "open";
    rig_wait(0.1);
    assert_screen("flight");
}

static ReplicaEntity *add_ship(const char *name, int team, Vec3 position) {
    ReplicaEntity *ship = fake_spawn(&rig.replica, rig_design("interceptor"), position);
    fake_field(ship, "quarry");
    fake_field(ship, "label.text")->text = name;
    fake_field(ship, "team.number")->number = team;
    return ship;
}

static void in_a_crowded_hangar_a_ship_that_lies_in_another_is_not_drawn(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *host = fake_spawn(&rig.replica, rig_design("station"), VEC3_ZERO);
    add_ship("In mine", 0, vec3_of(0, 0, -3));
    add_ship("Apart", 0, vec3_of(0, 0, -40));
    add_ship("In that", 0, vec3_of(3, 0, -40));
    add_ship("Passing", 0, vec3_of(0, 3, -40))->motion.orientation =
        quat_from_degrees(vec3_of(0, 170, 0));
    rig_frame();
    size_t all = rig.scene->bodies.count;
    fake_field(rig.replica.avatar, "docking.host")->link = host;
    rig_frame();
    assert_int_equal(rig.scene->bodies.count, all - 2);
}

static void allies_are_green_and_the_rest_red(void **state) {
    (void)state;
    rig_start_flying();
    add_ship("Ally", 1, vec3_of(-50, 0, -300));
    add_ship("Loner", 0, vec3_of(50, 0, -300));
    rig_frame();
    assert_near(rig_label("Ally")->style.color.g, COLOR_DANGER.g, 0);
    assert_near(rig_label("Loner")->style.color.g, COLOR_DANGER.g, 0);
    fake_field(rig.replica.player, "team.number")->number = 1;
    rig_frame();
    assert_near(rig_label("Ally")->style.color.g, COLOR_GOOD.g, 0);
    assert_near(rig_label("Loner")->style.color.g, COLOR_DANGER.g, 0);
}

static void a_table_of_which_only_some_are_sent_says_how_many_there_are(void **state) {
    (void)state;
    rig_start_flying();
    add_pilots(25, 0);
    fake_field(rig.replica.game, "match.endless")->number = 1;
    fake_field(rig.replica.game, "match.pilots")->number = 25;
    rig_frame();
    assert_non_null(rig_label("and 16 more"));
    fake_field(rig.replica.game, "match.pilots")->number = 1024;
    for (int board = 0; board < 2; board++) {
        rig_key("Tab", board);
        assert_int_equal(count_labels("Pilot 0"), board ? 25 : 9);
        assert_non_null(rig_label("Pilot 000"));
        assert_non_null(rig_label("1024 in all"));
        assert_int_equal(count_labels(" more"), 0);
    }
}

static void of_a_crowd_the_nearest_are_named_and_none_over_a_panel(void **state) {
    (void)state;
    rig_start_flying();
    add_pilots(25, 0);
    fake_field(rig.replica.game, "match.endless")->number = 1;
    add_ship("Cornered", 0, vec3_of(330, 170, -350));
    rig_frame();
    assert_null(rig_label("Cornered"));
    fake_field(rig.replica.game, "match.endless")->number = 0;
    rig_frame();
    assert_non_null(rig_label("Cornered"));
    size_t plates = rig.canvas.plates.count;
    for (int row = 0; row < 10; row++) {
        for (int column = 0; column < 20; column++) {
            add_ship("Crowd", 0, vec3_of(50 * (column - 10), 50 * (row - 5), -900));
        }
    }
    add_ship("Nearest", 0, vec3_of(0, 30, -200));
    rig_frame();
    assert_non_null(rig_label("Nearest"));
    assert_int_equal(count_labels("Crowd"), 8);
    assert_in_range(rig.canvas.plates.count - plates, 200, 800);
}

static void the_dead_follow_another_ship_until_the_next_round(void **state) {
    (void)state;
    rig_start_flying();
    assert_null(rig_label("WATCHING"));
    rig.replica.avatar = NULL;
    rig.replica.watched = add_ship("Ash", 1, vec3_of(5000, 0, 0));
    rig_wait(5);
    fake_field(rig.replica.game, "teams.next_round_at")->number = rig.replica.time + 3.5;
    rig_tap("N");
    assert_screen("flight");
    assert_vec3_near(rig.scene->camera.position, vec3_of(5000, 0, 0), 50);
    assert_near(rig_label("Ash")->at.y, rig_label("WATCHING")->at.y, 2);
    assert_non_null(rig_label("Next round in 4"));
    assert_string_equal(rig.requests, "watch_next ");
}

static void the_graph_shows_the_sessions_figures(void **state) {
    (void)state;
    rig_start_flying();
    rig.link.stats =
        (SessionStats){.round_trip = 0.152, .loss = 0.1, .bits_per_second = 87000, .delay = 0.113};
    rig_wait(1);
    assert_null(rig_label("PING"));
    rig_tap("F3");
    const char *expected[] = {"152 ms", "10 %", "87 kbit/s", "113 ms"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_non_null(rig_label(expected[i]));
    }
}

static void an_admins_pause_shows_for_as_long_as_it_lasts(void **state) {
    (void)state;
    rig_start_flying();
    rig.link.clock.is_held = true;
    rig_wait(20);
    assert_non_null(rig_label("Paused by an admin"));
    rig.link.clock.is_held = false;
    rig_frame();
    assert_null(rig_label("Paused by an admin"));
}

static void a_reconnection_keeps_the_picture_the_menu_and_the_typed_line(void **state) {
    (void)state;
    rig_start_flying();
    rig.link.status = SESSION_RECONNECTING;
    rig_wait(1);
    assert_non_null(rig_label("Connection lost. Reconnecting"));
    assert_int_equal(rig.scene->bodies.count, 1);
    rig_gesture(GESTURE_BACK);
    assert_screen("flight menu");
    rig_gesture(GESTURE_BACK);
    rig_tap("Return");
    rig_type("back soon");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.requests, "");

    /* The new replica gives another ship the old one's key. */
    rig.replica.avatar->motion.orientation = quat_from_degrees(vec3_of(0, 90, 0));
    fake_field(rig.replica.player, "pilot.kills")->number = 4;
    rig.link.status = SESSION_PLAYING;
    rig_frame();
    assert_vec3_near(quat_rotate(rig.scene->camera.orientation, VEC3_NOSE), vec3_of(-1, 0, 0),
                     1e-6);
    assert_null(rig_label("Reconnecting"));
    assert_null(rig_label("Destroyed"));
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.request_text, "back soon");
}

static void an_unattended_flight_that_ends_cut_off_has_failed(void **state) {
    (void)state;
    rig_start((Launch){.address = "127.0.0.1:9", .quit_after = 1});
    rig_admit("interceptor");
    rig.link.status = SESSION_RECONNECTING;
    rig_wait(2);
    assert_true(rig.app->failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_ship_lets_go_while_a_line_is_typed),
        RIG_TEST(a_line_stops_at_a_whole_character_and_escape_sends_nothing),
        RIG_TEST(notices_wrap_whole_fade_and_come_back_for_typing),
        RIG_TEST(the_scoreboard_shows_64_pilots_by_team_while_its_key_is_held),
        RIG_TEST(in_a_universe_the_scoreboard_says_where_each_pilot_is),
        RIG_TEST(announcements_end_with_the_visit),
        RIG_TEST(any_crowd_fits_the_scoreboard_with_the_players_own_row),
        RIG_TEST(the_final_scores_can_be_read_until_the_next_match),
        RIG_TEST(in_a_crowded_hangar_a_ship_that_lies_in_another_is_not_drawn),
        RIG_TEST(allies_are_green_and_the_rest_red),
        RIG_TEST(a_table_of_which_only_some_are_sent_says_how_many_there_are),
        RIG_TEST(of_a_crowd_the_nearest_are_named_and_none_over_a_panel),
        RIG_TEST(the_dead_follow_another_ship_until_the_next_round),
        RIG_TEST(the_graph_shows_the_sessions_figures),
        RIG_TEST(an_admins_pause_shows_for_as_long_as_it_lasts),
        RIG_TEST(a_reconnection_keeps_the_picture_the_menu_and_the_typed_line),
        RIG_TEST(an_unattended_flight_that_ends_cut_off_has_failed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
