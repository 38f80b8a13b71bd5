/* Shapes of axes, kinds of buttons, the screens that bind them, and the player's file. */
#include <stdio.h>
#include <string.h>

#include "client/input/own_bindings.h"
#include "client/input/steering.h"
#include "client/screens/screens.h"
#include "rig.h"
#include "testing.h"

static void open_controls(void) {
    screens_push(&rig.app->screens, controls_screen(rig.app));
    rig_frame();
}

static void fly_with(const char *file, const char *mod) {
    Error error;
    snprintf(rig.bindings, sizeof rig.bindings, "%s", file);
    assert_true(
        rig_try_start((Launch){.scenario = "void"}, mod ? &(Words){{mod}, 1} : NULL, &error));
    rig_admit("interceptor");
    assert_screen("flight");
}

static void restart(const char *mod) {
    char file[RIG_FILE_SIZE];
    snprintf(file, sizeof file, "%s", rig.bindings);
    assert_int_equal(rig_stop(NULL), 0);
    fly_with(file, mod);
}

static void shapes_are_continuous_and_a_throttle_never_reverses(void **state) {
    (void)state;
    for (int variant = 0; variant < 32; variant++) {
        AxisShape shape = {.low = variant & 1 ? -0.6 : -1,
                           .center = variant & 1 ? 0.1 : 0,
                           .high = 0.9,
                           .dead_zone = variant & 2 ? 0.4 : 0,
                           .curve = variant & 4 ? 3 : 1,
                           .strength = 1,
                           .invert = variant & 8,
                           .one_way = variant & 16};
        double sign = shape.invert ? -1 : 1;
        assert_near(axis_push(&shape, sign), 1, 1e-12);
        assert_near(axis_push(&shape, -sign), shape.one_way ? 0 : -1, 1e-12);
        for (int i = -1000; i < 1000; i++) {
            double rise =
                sign * (axis_push(&shape, (i + 1) / 1000.0) - axis_push(&shape, i / 1000.0));
            assert_true(rise >= 0 && rise < 0.008);
        }
    }
    AxisShape shape = {.low = -0.5, .high = 1, .dead_zone = 0.2, .curve = 2, .strength = 0.8};
    assert_near(axis_push(&shape, 0.2), 0, 0);
    assert_near(axis_push(&shape, 0.6), 0.8 * 0.25, 1e-12);
    assert_near(axis_push(&shape, -0.3), -0.8 * 0.25, 1e-12);
}

/* A second of a hand's curved sweep, 90 degrees across, while the ship rolls half a turn. */
static Vec3 aim_at_rate(int rate) {
    Steering steering = steering_behind(QUAT_IDENTITY);
    for (int frame = 0; frame < rate; frame++) {
        double from = (double)frame / rate;
        double to = (frame + 1.0) / rate;
        steering_take_input(&steering, 900 * (to - from), 200 * (sin(3 * to) - sin(3 * from)),
                            VEC3_ZERO);
        Quat ship = quat_mul(quat_from_degrees(vec3_of(0, -70 * to, 0)),
                             quat_from_degrees(vec3_of(0, 0, 180 * to)));
        steering_follow(&steering, ship, 1.0 / rate);
    }
    return steering_aim(&steering);
}

static void the_mouse_aims_the_same_at_30_and_240_frames_a_second(void **state) {
    (void)state;
    assert_true(degrees(vec3_angle(aim_at_rate(30), VEC3_NOSE)) > 20);
    assert_near(degrees(vec3_angle(aim_at_rate(30), aim_at_rate(240))), 0, 0.1);
    fly_with("mouse: {sensitivity: 2, invert: true}", NULL);
    rig.input.motion_y = 150;
    rig_frame();
    assert_vec3_near(rig.controls.aim, vec3_of(0, 0.5, -sqrt(0.75)), 1e-9);
}

static void buttons_toggle_and_repeat_and_a_chord_takes_its_key(void **state) {
    (void)state;
    fly_with("controls:\n"
             "  hold/shoot: {add: [{key: Space, mode: toggle}]}\n"
             "  request/next_part: {add: [{key: C, mode: repeat}]}\n"
             "  request/dock: {add: [Left Shift + W]}\n",
             NULL);
    rig_tap("Space");
    rig_wait(0.1);
    assert_true(rig.is_shooting);
    rig_tap("Space");
    assert_false(rig.is_shooting);
    rig_key("C", true);
    rig_wait(0.6);
    rig_key("C", false);
    rig_wait(0.2);
    assert_string_equal(rig.requests, "next_part next_part next_part ");

    rig.requests[0] = '\0';
    rig_key("W", true);
    rig_key("Left Shift", true);
    assert_near(rig.controls.thrust.z, -1, 0);
    rig_key("W", false);
    rig_key("W", true);
    assert_near(rig.controls.thrust.z, 0, 0);
    assert_string_equal(rig.requests, "dock ");
}

static void plug(size_t place, const char *serial, const char *port) {
    static int connections;
    Controller *stick = &rig.input.controllers[place];
    *stick = (Controller){.connection = ++connections,
                          .is_stick = true,
                          .plate = {.name = "Stick", .model = "model"}};
    snprintf(stick->plate.serial, sizeof stick->plate.serial, "%s", serial);
    snprintf(stick->plate.port, sizeof stick->plate.port, "%s", port);
    rig_frame();
}

static int number_of(size_t place) {
    int number = 1;
    while (number < DEVICE_COUNT && rig.app->bindings.hardware.seats[number].connection !=
                                        rig.input.controllers[place].connection) {
        number++;
    }
    return number;
}

static void twins_are_known_by_serial_or_else_by_port(void **state) {
    (void)state;
    fly_with("joysticks:\n"
             "  - {number: 1, model: model, serial: A, port: left}\n"
             "  - {number: 2, model: model, serial: B, port: right}\n"
             "controls: {hold/shoot: {add: [Joystick 1 Button 6]}}",
             NULL);
    plug(0, "B", "left");
    plug(1, "C", "right");
    assert_int_equal(number_of(0), 2);
    assert_int_equal(number_of(1), 3);
    rig_stop(NULL);
    fly_with("joysticks: [{number: 1, model: model, port: left}, {number: 2, model: model, port: "
             "right}]\n"
             "controls: {hold/shoot: {add: [Joystick 1 Button 1]}}",
             NULL);
    plug(0, "", "elsewhere");
    plug(1, "", "left");
    assert_int_equal(number_of(0), 2);
    assert_int_equal(number_of(1), 1);
    open_controls();
    rig_gesture(GESTURE_PAGE_UP);
    rig_click("Swap the jobs");
    rig_click("Okay");
    assert_contains(rig.bindings, "Joystick 2 Button 1");
    assert_contains(rig.bindings,
                    "number: 2, name: \"Stick\", model: \"model\", port: \"elsewhere\"");
}

static void bind_to_flight_mode(const char *name) {
    open_controls();
    rig_click("Next flight mode");
    rig_click("Add a key");
    assert_int_equal(rig.mode, INPUT_WATCH);
    rig_tap(name);
    rig_frame();
}

static void a_conflict_is_shown_and_cancel_okay_and_reset_do_what_they_say(void **state) {
    (void)state;
    rig_start_flying();
    bind_to_flight_mode("X");
    assert_non_null(rig_label("X also works “Fire a missile”"));
    rig_click("Done");
    rig_click("Back");
    assert_non_null(rig_label("CONFLICTS"));
    rig_gesture(GESTURE_BACK);
    assert_screen("controls");
    rig_click("Cancel");
    rig_tap("X");
    assert_string_equal(rig.requests, "fire_missile ");
    assert_string_equal(rig.bindings, "");

    bind_to_flight_mode("X");
    rig_click("Take it from");
    rig_gesture(GESTURE_BACK);
    rig_gesture(GESTURE_BACK);
    assert_null(rig_label("CONFLICTS"));
    rig.is_disk_full = true;
    rig_click("Okay");
    assert_non_null(rig_label("the disk is full"));
    rig.is_disk_full = false;
    rig_click("Apply");
    rig_click("Reset all");
    rig_click("Cancel");
    assert_string_equal(strstr(rig.bindings, "version"),
                        "version: 1\ncontrols:\n"
                        "  \"request/next_flight_mode\":\n    add:\n      - \"X\"\n"
                        "  \"request/fire_missile\":\n    remove:\n      - \"X\"\n");
    restart(NULL);
    rig_tap("X");
    assert_string_equal(rig.requests, "next_flight_mode ");
    open_controls();
    rig_click("Reset all");
    rig_click("Okay");
    assert_string_equal(strstr(rig.bindings, "version"), "version: 1\n");
}

static void what_is_bound_for_an_absent_mod_or_stick_is_kept(void **state) {
    (void)state;
    fly_with("joysticks: [{number: 4, name: \"Old \\\"Faithful\\\"\", model: m}]\n"
             "controls:\n"
             "  request/toot: {remove: [B], add: [{key: V, mode: repeat}]}\n"
             "  axis/up: {add: [{key: Joystick 4 Axis 1, range: [-0.85, 0.9], curve: 1.5}]}\n",
             NULL);
    open_controls();
    assert_null(rig_label("CONFLICTS"));
    assert_non_null(rig_label("J4  Old \"Faithful\""));
    rig_click("Okay");
    assert_contains(rig.bindings, "\"Joystick 4 Axis 1\", range: [-0.85, 0.9], curve: 1.5}");
    restart("data/client/horn-mod");
    rig_tap("B");
    rig_tap("V");
    assert_string_equal(rig.requests, "next_flight_mode toot ");
    assert_string_equal(rig.app->bindings.hardware.seats[4].plate.name, "Old \"Faithful\"");
}

static void a_mistake_costs_one_key_and_what_is_not_understood_outlives_a_save(void **state) {
    (void)state;
    snprintf(rig.bindings, sizeof rig.bindings,
             "mouse: {invert: true, smoothing: 3}\ncontrols:\n"
             "  hold/shoot: {remove: [Space], rumble: [1, 2]}\n"
             "  axis/up: {add: [Joystick 1 Axle 1, {key: P, haptic: true}, Joystick 1 Axis 3]}\n"
             "joysticks: [{number: 1, model: m, firmware: 'a, b'}]\n"
             "head_tracker: {gain: 2}\n");
    rig_start((Launch){0});
    assert_non_null(rig_label("controls.yaml:4"));
    Bindings *bindings = &rig.app->bindings;
    const Binding *shoot = bindings_find(bindings, "hold/shoot");
    const Binding *up = bindings_find(bindings, "axis/up");
    assert_int_equal(shoot->assigned.count, shoot->defaults.count - 1);
    assert_int_equal(up->assigned.count, up->defaults.count + 1);
    assert_true(bindings->mouse.invert);
    for (int i = 0; i < 2; i++) {
        assert_true(own_bindings_save(bindings, rig.app->services.storage, &(Error){{0}}));
    }
    assert_string_equal(strstr(rig.bindings, "mouse"),
                        "mouse: {sensitivity: 1, invert: true, smoothing: 3}\n"
                        "joysticks:\n  - {number: 1, name: \"\", model: \"m\", firmware: 'a, b'}\n"
                        "controls:\n  \"axis/up\":\n    add:\n      - \"Joystick 1 Axis 3\"\n"
                        "      - Joystick 1 Axle 1\n      - {key: P, haptic: true}\n"
                        "  \"hold/shoot\":\n    remove:\n      - \"Space\"\n    rumble: [1, 2]\n"
                        "head_tracker: {gain: 2}\n");
    assert_string_equal(rig.set_aside, "");
}

static void a_later_version_of_the_file_is_not_used_and_a_save_keeps_it(void **state) {
    (void)state;
    static const char *const file = "version: 2\nmouse: {invert: true}\n";
    snprintf(rig.bindings, sizeof rig.bindings, "%s", file);
    rig_start((Launch){0});
    assert_non_null(rig_label("controls.yaml:1"));
    assert_false(rig.app->bindings.mouse.invert);
    assert_true(own_bindings_save(&rig.app->bindings, rig.app->services.storage, &(Error){{0}}));
    assert_string_equal(rig.set_aside, file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_continuous_and_a_throttle_never_reverses),
        RIG_TEST(the_mouse_aims_the_same_at_30_and_240_frames_a_second),
        RIG_TEST(buttons_toggle_and_repeat_and_a_chord_takes_its_key),
        RIG_TEST(twins_are_known_by_serial_or_else_by_port),
        RIG_TEST(a_conflict_is_shown_and_cancel_okay_and_reset_do_what_they_say),
        RIG_TEST(what_is_bound_for_an_absent_mod_or_stick_is_kept),
        RIG_TEST(a_mistake_costs_one_key_and_what_is_not_understood_outlives_a_save),
        RIG_TEST(a_later_version_of_the_file_is_not_used_and_a_save_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
