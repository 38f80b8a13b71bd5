/* Briefings, objectives, the radio and debriefings. */
#include <string.h>

#include "rig.h"
#include "testing.h"

static void tell_of_a_mission(void) {
    fake_field(rig.replica.game, "level.scenario")->text = "drill";
    fake_field(rig.replica.game, "mission.briefing")->text = "Mind the rocks.";
    fake_field(rig.replica.game, "mission.won")->text = "Well flown.";
}

static ReplicaEntity *add_objective(int rank, const char *status, const char *text) {
    ReplicaEntity *objective = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    fake_field(objective, "objective.rank")->number = rank;
    fake_field(objective, "objective.status")->text = status;
    fake_field(objective, "objective.text")->text = text;
    fake_field(objective, "objective.changed_at")->number = rig.replica.time;
    return objective;
}

/* With nobody at the keys, so that there is no briefing. */
static void start_mission(const Words *mods) {
    Error error;
    assert_true(rig_try_start((Launch){.scenario = "void", .quit_after = 99}, mods, &error));
    rig_admit("interceptor");
    tell_of_a_mission();
    rig_wait(0.1);
    assert_screen("flight");
}

static const Label *exact_label(const char *text) {
    for (size_t i = 0; i < rig.canvas.labels.count; i++) {
        if (!strcmp(rig.canvas.labels.items[i].text, text)) {
            return &rig.canvas.labels.items[i];
        }
    }
    return NULL;
}

static void the_briefing_holds_the_world_and_comes_once(void **state) {
    (void)state;
    rig_start_flying();
    tell_of_a_mission();
    add_objective(0, "waiting", "Find the beacon");
    fake_field(add_objective(1, "waiting", "Survive the ambush"), "objective.secret")->number = 1;
    rig_wait(0.1);
    assert_screen("briefing");
    assert_true(rig.wants_pause);
    assert_non_null(rig_label("Mind the rocks."));
    assert_non_null(rig_label("Find the beacon"));
    assert_null(rig_label("ambush"));
    rig_click("Launch");
    rig_wait(0.5);
    assert_screen("flight");
    assert_false(rig.wants_pause);
    assert_string_equal(rig.requests, "open_briefing close_briefing ");
}

static void hints_show_the_keys_that_are_bound(void **state) {
    (void)state;
    start_mission(&(Words){{"data/client/azerty"}, 1});
    ReplicaEntity *objective = add_objective(0, "active", "Go");
    fake_field(objective, "objective.hint")->text = "<forward> <back> <shoot> <dock> if 1 < 2";
    fake_field(rig.replica.player, "guide.objective")->link = objective;
    rig_frame();
    const char *expected[] = {"Z", "S", "B", "dock", " if 1 < 2"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_non_null(exact_label(expected[i]));
        assert_true(!i || exact_label(expected[i])->at.x > exact_label(expected[i - 1])->at.x);
    }
    assert_null(exact_label("W"));
}

static void the_hud_lists_what_is_on_and_lets_go_of_what_is_done(void **state) {
    (void)state;
    start_mission(NULL);
    ReplicaEntity *gates = add_objective(1, "active", "Fly the gates");
    add_objective(0, "done", "Warm up");
    add_objective(2, "waiting", "Land");
    fake_field(gates, "objective.steps")->number = 12;
    fake_field(gates, "objective.ends_at")->number = rig.replica.time + 65;
    *fake_field(rig.replica.player, "progress.steps") =
        (FakeField){"progress.steps", .numbers = (double[]){1, 5}, .count = 2};
    rig_frame();
    assert_true(rig_label("Warm up")->at.y < rig_label("Fly the gates")->at.y);
    assert_non_null(rig_label("5 / 12"));
    assert_non_null(rig_label("1:05 left"));
    assert_null(rig_label("Land"));
    rig_wait(7);
    assert_null(rig_label("Warm up"));
}

static void the_marker_is_on_the_side_where_the_place_is(void **state) {
    (void)state;
    start_mission(NULL);
    fake_field(rig.replica.player, "guide.has_point")->number = 1;
    fake_field(rig.replica.player, "guide.point")->numbers = (double[]){300, 0, -400};
    rig_frame();
    assert_true(rig_label("500 m")->at.x > RIG_WIDTH / 2.0 + 100);
    fake_field(rig.replica.player, "guide.point")->numbers = (double[]){-300, 0, 400};
    rig_frame();
    assert_true(rig_label("500 m")->at.x < RIG_WIDTH / 2.0 - 100);
}

static void the_radio_is_shown_once_and_fades(void **state) {
    (void)state;
    start_mission(NULL);
    rig_notify("radio", "Control", "Break left");
    assert_true(rig_label("Break left")->at.y < RIG_HEIGHT / 4.0);
    assert_null(rig_label("Control:"));
    rig_wait(7);
    assert_null(rig_label("Break left"));
}

static void the_debriefing_waits_until_the_mission_is_over(void **state) {
    (void)state;
    start_mission(NULL);
    fake_field(rig.replica.player, "pilot.outcome")->text = "won";
    rig_wait(3);
    assert_screen("flight");
    fake_field(rig.replica.game, "match.over")->number = 1;
    fake_field(rig.replica.game, "mission.started_at")->number = 10;
    fake_field(rig.replica.game, "mission.ended_at")->number = 135;
    rig_wait(2.5);
    assert_screen("result");
    assert_non_null(rig_label("Well flown."));
    assert_non_null(rig_label("2:05"));
}

static void a_win_leads_on_to_the_next_scenario(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "training"});
    rig_admit("interceptor");
    fake_field(rig.replica.player, "pilot.outcome")->text = "won";
    rig_wait(3);
    rig_click("Next: Targets");
    assert_false(rig.is_open);
    rig_click("Gunship");
    rig_wait(0.1);
    assert_string_equal(rig.visit.scenario, "targets");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_win_leads_on_to_the_next_scenario),
        RIG_TEST(the_briefing_holds_the_world_and_comes_once),
        RIG_TEST(hints_show_the_keys_that_are_bound),
        RIG_TEST(the_hud_lists_what_is_on_and_lets_go_of_what_is_done),
        RIG_TEST(the_marker_is_on_the_side_where_the_place_is),
        RIG_TEST(the_radio_is_shown_once_and_fades),
        RIG_TEST(the_debriefing_waits_until_the_mission_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
