#include <stdio.h>

#include "rig.h"
#include "testing.h"

static ReplicaEntity *add_target(Vec3 position) {
    ReplicaEntity *target = fake_spawn(&rig.replica, rig_design("gunship"), position);
    fake_field(target, "label.text")->text = "Rival";
    fake_field(rig.replica.avatar, "targeting.target")->link = target;
    return target;
}

/* The disc or ring of that radius. */
static const Plate *find_circle(double radius) {
    for (size_t i = 0; i < rig.canvas.plates.count; i++) {
        const Plate *plate = &rig.canvas.plates.items[i];
        if (plate->half.x == radius && plate->half.y == radius) {
            return plate;
        }
    }
    return NULL;
}

static void keys_drive_all_six_axes_both_ways(void **state) {
    (void)state;
    static const struct {
        const char *key, *opposite;
        Controls controls;
    } cases[] = {
        {"W", "S", {.thrust = {0, 0, -1}}},     {"D", "A", {.thrust = {1, 0, 0}}},
        {"R", "F", {.thrust = {0, 1, 0}}},      {"Up", "Down", {.turn = {1, 0, 0}}},
        {"Left", "Right", {.turn = {0, 1, 0}}}, {"Q", "E", {.turn = {0, 0, 1}}},
    };
    rig_start_flying();
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *key = i % 2 ? cases[i / 2].opposite : cases[i / 2].key;
        double sign = i % 2 ? -1 : 1;
        rig_key(key, true);
        assert_vec3_near(rig.controls.thrust, vec3_scale(cases[i / 2].controls.thrust, sign), 0);
        assert_vec3_near(rig.controls.turn, vec3_scale(cases[i / 2].controls.turn, sign), 0);
        assert_true(vec3_is_zero(rig.controls.aim));
        rig_key(key, false);
    }
}

static void a_tap_within_one_frame_fires_and_a_held_key_asks_once(void **state) {
    (void)state;
    rig_start_flying();
    rig.input.pressed[desk_key_named("Mouse Left")] = true;
    rig_frame();
    assert_true(rig.is_shooting);
    rig_key("V", true);
    rig_wait(0.2);
    assert_false(rig.is_shooting);
    assert_string_equal(rig.requests, "next_flight_mode ");
}

static void the_mouse_turns_camera_and_aim_in_the_same_frame(void **state) {
    (void)state;
    rig_start_flying();
    rig.input.motion_x = 300;
    rig_frame();
    Vec3 thirty_degrees_right = {0.5, 0, -sqrt(0.75)};
    assert_vec3_near(rig.controls.aim, thirty_degrees_right, 1e-9);
    assert_vec3_near(quat_rotate(rig.scene->camera.orientation, VEC3_NOSE), rig.controls.aim, 1e-9);

    rig.replica.avatar->motion.orientation = quat_from_degrees(vec3_of(0, 0, 70));
    rig_wait(3);
    assert_vec3_near(rig.controls.aim, thirty_degrees_right, 1e-9);
}

static void turning_by_key_gives_the_camera_back_to_the_ship(void **state) {
    (void)state;
    rig_start_flying();
    rig.input.motion_y = -200;
    rig_frame();
    assert_true(rig.controls.aim.y > 0.3);
    rig_key("Left", true);
    rig_key("Left", false);
    rig.replica.avatar->motion.orientation = quat_from_degrees(vec3_of(0, 90, 0));
    rig_wait(3);
    assert_true(vec3_is_zero(rig.controls.aim));
    assert_vec3_near(quat_rotate(rig.scene->camera.orientation, VEC3_NOSE), vec3_of(-1, 0, 0),
                     1e-3);
}

static void the_sights_lie_on_the_lead_marker_when_the_nose_points_at_it(void **state) {
    (void)state;
    rig_start_flying();
    add_target(vec3_of(30, 0, -300));
    fake_field(rig.replica.avatar, "guns.shot_speed")->number = 1000;
    fake_field(rig.replica.avatar, "guns.range")->number = 1500;
    rig.lead = vec3_of(80, 40, -420);
    rig_wait(1);
    assert_true(find_circle(2)->center.x > find_circle(1.2)->center.x + 50);
    rig.replica.avatar->motion.orientation = quat_look(rig.lead, VEC3_UP);
    rig_frame();
    assert_near(find_circle(2)->center.x, find_circle(1.2)->center.x, 1e-6);
    assert_near(find_circle(2)->center.y, find_circle(1.2)->center.y, 1e-6);
}

static void a_target_behind_gets_an_arrow_on_the_nearer_side(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *target = add_target(vec3_of(-700, 0, 2400));
    rig_frame();
    assert_true(rig_label("2.5 km")->at.x < RIG_WIDTH / 2.0 - 100);
    target->motion.position.x = 700;
    rig_frame();
    assert_true(rig_label("2.5 km")->at.x > RIG_WIDTH / 2.0 + 100);
}

static void readouts_show_what_the_replica_has_and_no_more(void **state) {
    (void)state;
    rig_start_flying();
    assert_null(rig_label("TARGET"));
    assert_null(rig_label("New ship"));
    add_target(vec3_of(0, 0, -640));
    rig.replica.avatar->motion.velocity = vec3_of(30, 0, -40);
    fake_field(rig.replica.avatar, "flight.mode")->text = "newtonian";
    fake_field(rig.replica.player, "pilot.respawn_at")->number = rig.replica.time + 2.5;
    rig.link.refusal = "This ship has no dampener.";
    rig_wait(0.1);
    const char *expected[] = {"50 m/s", "Newtonian", "Rival", "640 m", "New ship in 3", "dampener"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_non_null(rig_label(expected[i]));
    }
    rig_wait(5);
    assert_null(rig_label("dampener"));
}

static void the_score_lists_the_leaders_and_the_player(void **state) {
    (void)state;
    static char names[20][16];
    rig_start_flying();
    fake_field(rig.replica.game, "match.endless")->number = 1;
    fake_field(rig.replica.player, "pilot.name")->text = "Newcomer";
    for (int i = 0; i < 20; i++) {
        ReplicaEntity *pilot = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
        snprintf(names[i], sizeof names[i], "Ace %02d", i);
        fake_field(pilot, "pilot.name")->text = names[i];
        fake_field(pilot, "pilot.kills")->number = i + 1;
    }
    rig_frame();
    assert_true(rig_label("Ace 19")->at.y < rig_label("Ace 18")->at.y);
    assert_true(rig_label("Ace 12")->at.y < rig_label("Newcomer")->at.y);
    assert_null(rig_label("Ace 11"));
}

static bool start_with_mod(const char *folder, Error *error) {
    return rig_try_start((Launch){.scenario = "void"}, &(Words){{folder}, 1}, error);
}

static void a_mod_adds_a_key_and_a_readout(void **state) {
    (void)state;
    Error error;
    assert_true(start_with_mod("data/client/horn-mod", &error));
    rig_admit("interceptor");
    fake_field(rig.replica.avatar, "horn.toots")->number = 3;
    rig_key("B", true);
    assert_string_equal(rig.requests, "toot ");
    assert_non_null(rig_label("3 toots"));
    rig_tap("H");
    assert_non_null(rig_label("Horn"));
}

static void wrong_interface_files_are_refused_with_file_and_line(void **state) {
    static const char *const cases[][2] = {
        {"data/client/wrong-key", "keys.yaml:3: there is no key named 'Spcae'"},
        {"data/client/wrong-subject", "more.yaml:2: 'shp.speed' must start with"},
        {"data/client/wrong-effect", "puff.yaml:3: "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(start_with_mod(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(rig_stop(state), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(keys_drive_all_six_axes_both_ways),
        RIG_TEST(a_tap_within_one_frame_fires_and_a_held_key_asks_once),
        RIG_TEST(the_mouse_turns_camera_and_aim_in_the_same_frame),
        RIG_TEST(turning_by_key_gives_the_camera_back_to_the_ship),
        RIG_TEST(the_sights_lie_on_the_lead_marker_when_the_nose_points_at_it),
        RIG_TEST(a_target_behind_gets_an_arrow_on_the_nearer_side),
        RIG_TEST(readouts_show_what_the_replica_has_and_no_more),
        RIG_TEST(the_score_lists_the_leaders_and_the_player),
        RIG_TEST(a_mod_adds_a_key_and_a_readout),
        RIG_TEST(wrong_interface_files_are_refused_with_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
