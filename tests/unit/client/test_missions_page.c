/* The Missions page and the HUD's next step, over reports that the test writes. */
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "testing.h"

enum { OFFERS = 12 };

static ReplicaEntity offers[OFFERS], own;
static char titles[OFFERS][16];

static FakeField *report(const char *field) {
    return fake_field(rig.replica.player, field);
}

static void open_page(void) {
    rig_start_flying();
    for (int i = 0; i < OFFERS; i++) {
        offers[i] = (ReplicaEntity){0};
        snprintf(titles[i], sizeof titles[i], "Errand %c", 'A' + i);
        fake_field(&offers[i], "id")->number = 100 + i;
        fake_field(&offers[i], "title")->text = titles[i];
        fake_field(&offers[i], "units")->number = 80;
        fake_field(&offers[i], "fits")->number = i != 1;
    }
    fake_field(&offers[1], "refusal")->text = "Too big for you.";
    fake_field(&offers[2], "crew")->text = "Ada";
    *report("board.rows") = (FakeField){"board.rows", .rows = offers, .count = OFFERS};
    report("status.station")->number = 0;
    rig_wait(0.2);
    assert_screen("career");
}

static void the_board_is_read_and_taken_by_keys(void **state) {
    (void)state;
    open_page();
    assert_non_null(rig_label("80 units: will not fit"));
    rig_gesture(GESTURE_DOWN);
    assert_non_null(rig_label("Too big for you."));
    rig_gesture(GESTURE_DOWN);
    assert_non_null(rig_label("Join"));
    rig_gesture(GESTURE_END);
    assert_null(rig_label("Errand A"));
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(strstr(rig.requests, "accept"));
    assert_true(rig.asked.amount == 111 && rig.asked.point.x == 1);
}

static void the_choice_stays_with_its_mission_when_the_rows_change(void **state) {
    (void)state;
    open_page();
    rig_click("Errand D");
    *report("board.rows") = (FakeField){"board.rows", .rows = offers + 2, .count = OFFERS - 2};
    rig_frame();
    rig_click("Accept");
    assert_true(rig.asked.amount == 103);
}

static void abandoning_takes_two_presses(void **state) {
    (void)state;
    open_page();
    own = offers[0];
    *report("missions.rows") = (FakeField){"missions.rows", .rows = &own, .count = 1};
    report("board.rows")->count = 0;
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(strstr(rig.requests, "pursue"));
    rig_click("Abandon");
    assert_null(strstr(rig.requests, "abandon"));
    rig_click("Really abandon?");
    assert_non_null(strstr(rig.requests, "abandon"));
}

static void a_mission_is_shared_by_a_third_button(void **state) {
    (void)state;
    open_page();
    own = offers[0];
    *report("missions.rows") = (FakeField){"missions.rows", .rows = &own, .count = 1};
    report("board.rows")->count = 0;
    rig_frame();
    assert_null(rig_label("Share"));
    fake_field(&own, "can_share")->number = 1;
    rig_frame();
    rig_click("Share");
    assert_true(strstr(rig.requests, "share") && rig.asked.point.y == 1);
    fake_field(&own, "is_shared")->number = 1;
    rig_frame();
    rig_click("Stop sharing");
    assert_true(rig.asked.amount == 100 && rig.asked.point.y == 0);
}

static void a_tip_turns_to_its_page(void **state) {
    (void)state;
    open_page();
    report("lesson.on_page")->text = "Try the market.";
    report("lesson.is_tip")->number = 1;
    report("lesson.number")->number = 8;
    report("lesson.page")->text = "Market";
    report("missions.paid")->text = "You were paid.";
    rig_frame();
    assert_true(rig_label("You were paid.")->at.y < rig_label("Try the market.")->at.y);
    rig_gesture(GESTURE_UP);
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(strstr(rig.requests, "end_lesson"));
    assert_true(rig.asked.amount == 8);
    assert_null(rig_label("Errand A"));
}

static void the_hud_gives_the_next_step_and_the_players_own_keys(void **state) {
    (void)state;
    rig_start_flying();
    report("next_step.text")->text = "Take the gate.";
    report("next_step.due")->number = rig.replica.time + 125;
    report("lesson.in_flight")->text = "Press <command/career>.";
    rig_frame();
    assert_non_null(rig_label("Take the gate."));
    assert_non_null(rig_label("2:05 left"));
    assert_non_null(rig_label("Press"));
    assert_null(rig_label("command/career"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_board_is_read_and_taken_by_keys),
        RIG_TEST(the_choice_stays_with_its_mission_when_the_rows_change),
        RIG_TEST(abandoning_takes_two_presses),
        RIG_TEST(a_mission_is_shared_by_a_third_button),
        RIG_TEST(a_tip_turns_to_its_page),
        RIG_TEST(the_hud_gives_the_next_step_and_the_players_own_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
