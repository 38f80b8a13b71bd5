/* The whole game on the real input service, with SDL's virtual gamepads and joysticks. */
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "client/services/desktop.h"
#include "rig.h"
#include "testing.h"

#define PAD(button) SDL_CONTROLLER_BUTTON_##button
#define DEVICE_TEST(test) cmocka_unit_test_setup_teardown(test, start_sdl, stop_sdl)

enum { STICK = 1, THROTTLE, PEDALS };

static Input *devices;

static int start_sdl(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    int status = SDL_Init(SDL_INIT_VIDEO);
    devices = devices_open();
    rig.real_input = devices;
    return status;
}

static int stop_sdl(void **state) {
    int status = rig_stop(state);
    devices_close(devices);
    SDL_Quit();
    return status;
}

static void set_axis(SDL_Joystick *device, int axis, double position) {
    SDL_JoystickSetVirtualAxis(device, axis, (Sint16)(position * 32767));
}

static void move(SDL_Joystick *device, int axis, double position) {
    set_axis(device, axis, position);
    rig_frame();
    rig_frame();
}

static void hold(SDL_Joystick *device, int button, bool down) {
    SDL_JoystickSetVirtualButton(device, button, down);
    rig_frame();
}

static void tap(SDL_Joystick *device, int button) {
    hold(device, button, true);
    hold(device, button, false);
}

static SDL_Joystick *plug_pad(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    set_axis(pad, PAD_LEFT_TRIGGER, -1);
    move(pad, PAD_RIGHT_TRIGGER, -1);
    return pad;
}

static SDL_Joystick *attach_joystick(int product) {
    static const char *const names[] = {"", "Stick", "Throttle", "Pedals"};
    SDL_VirtualJoystickDesc plan = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                    .naxes = 4,
                                    .nbuttons = 8,
                                    .nhats = 1,
                                    .vendor_id = 0x1234,
                                    .product_id = product,
                                    .name = names[product]};
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&plan));
}

/* Its third axis rests where it is told to. */
static SDL_Joystick *plug_joystick(int product, double rest) {
    SDL_Joystick *joystick = attach_joystick(product);
    move(joystick, 2, rest);
    return joystick;
}

static void unplug(SDL_Joystick *device) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(device)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(device);
    rig_frame();
    rig_frame();
}

static void key(SDL_Scancode place, bool down) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)}}});
    rig_frame();
}

static void press(SDL_Scancode place) {
    key(place, true);
    key(place, false);
}

static void focus(bool has_it) {
    Uint8 change = has_it ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
    rig_frame();
    rig_frame();
}

static void fly_with(const char *file) {
    snprintf(rig.bindings, sizeof rig.bindings, "%s", file);
    rig_start_flying();
    assert_screen("flight");
}

static void steps(SDL_Joystick *pad, int button, int count) {
    for (int i = 0; i < count; i++) {
        tap(pad, button);
    }
}

static void a_pad_goes_from_the_main_menu_to_a_fight_with_no_set_up(void **state) {
    (void)state;
    rig_start((Launch){0});
    SDL_Joystick *pad = plug_pad();
    int first = screens_top(&rig.app->screens)->widgets.focus;
    move(pad, PAD_LEFT_Y, 1);
    move(pad, PAD_LEFT_Y, 0);
    assert_int_equal(screens_top(&rig.app->screens)->widgets.focus, first + 1);
    tap(pad, PAD(DPAD_UP));
    tap(pad, PAD(A));
    tap(pad, PAD(B));
    assert_screen("main menu");
    steps(pad, PAD(A), 3);
    rig_admit("interceptor");
    assert_screen("flight");
    assert_string_equal(rig.requests, "");
    assert_non_null(rig_label("RT"));

    move(pad, PAD_LEFT_Y, -1);
    move(pad, PAD_LEFT_X, 0.6);
    move(pad, PAD_RIGHT_X, -0.6);
    move(pad, PAD_RIGHT_Y, 0.15);
    move(pad, PAD_RIGHT_TRIGGER, 1);
    assert_vec3_near(rig.controls.thrust, vec3_of(0.5, 0, -1), 1e-3);
    assert_vec3_near(rig.controls.turn, vec3_of(0, 0.25, 0), 1e-3);
    assert_true(rig.is_shooting);
    tap(pad, PAD(B));
    move(pad, PAD_LEFT_TRIGGER, 1);
    hold(pad, PAD(RIGHTSHOULDER), true);
    move(pad, PAD_LEFT_TRIGGER, -1);
    assert_near(rig.controls.turn.z, 0, 0);
    assert_string_equal(rig.requests, "fire_missile order_attack ");

    tap(pad, PAD(RIGHTSTICK));
    rig_wait(1);
    assert_near(rig.controls.turn.y, 0.25 / 3, 1e-3);

    tap(pad, PAD(START));
    assert_screen("flight menu");
    assert_false(rig.is_shooting);
    assert_int_equal(screens_top(&rig.app->screens)->widgets.focus, 0);
    tap(pad, PAD(B));
    press(SDL_SCANCODE_W);
    assert_null(rig_label("RT"));
    assert_non_null(rig_label("Space"));
    unplug(pad);
}

static void a_pad_reaches_every_control_of_the_ship(void **state) {
    (void)state;
    rig_start_flying();
    SDL_Joystick *pad = plug_pad();
    tap(pad, PAD(A));
    const Bindings *bindings = &rig.app->bindings;
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        for (int way = 0; binding->kind <= BINDING_REQUEST && way <= !binding->kind; way++) {
            assert_int_equal(key_family(binding_shown_key(bindings, binding, way, 0)), FAMILY_PAD);
        }
    }
    unplug(pad);
}

static void a_stick_flies_with_no_set_up_and_levers_do_nothing(void **state) {
    (void)state;
    rig_start_flying();
    SDL_Joystick *throttle = plug_joystick(THROTTLE, 1);
    SDL_Joystick *stick = plug_joystick(STICK, -1);
    move(throttle, 0, 1);
    hold(throttle, 0, true);
    move(stick, 0, 0.1);
    assert_vec3_near(rig.controls.turn, VEC3_ZERO, 0);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    assert_false(rig.is_shooting);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFTUP);
    move(stick, 0, 1);
    move(stick, 1, 1);
    tap(stick, 2);
    hold(stick, 0, true);
    assert_vec3_near(rig.controls.turn, vec3_of(1, -1, 1), 1e-3);
    assert_near(rig.controls.thrust.z, -1, 0);
    assert_true(rig.is_shooting);
    assert_string_equal(rig.requests, "next_target ");
    assert_non_null(rig_label("Hat ↑"));
    assert_non_null(rig_label("B1"));
    unplug(stick);
    unplug(throttle);

    SDL_Joystick *off_centre = attach_joystick(STICK);
    move(off_centre, 1, -1);
    move(off_centre, 0, 0.5);
    assert_vec3_near(rig.controls.turn, VEC3_ZERO, 0);
    unplug(off_centre);
}

static void a_sticks_defaults_give_way_to_what_is_bound_or_cleared(void **state) {
    (void)state;
    fly_with("controls:\n"
             "  axis/roll-left: {add: [Joystick 1 Axis 1]}\n"
             "  hold/shoot: {remove: [Joystick 1 Button 1]}\n");
    SDL_Joystick *stick = plug_joystick(STICK, 0);
    move(stick, 0, 1);
    move(stick, 1, 1);
    hold(stick, 0, true);
    assert_vec3_near(rig.controls.turn, vec3_of(1, 0, 1), 1e-3);
    assert_false(rig.is_shooting);
    unplug(stick);
}

static const char *const COCKPIT =
    "joysticks:\n"
    "  - {number: 1, model: 1234:0001/4/8}\n"
    "  - {number: 2, model: 1234:0002/4/8}\n"
    "  - {number: 3, model: 1234:0003/4/8}\n"
    "controls:\n"
    "  axis/pitch-up: {add: [{key: Joystick 1 Axis 2, dead_zone: 0}]}\n"
    "  axis/forward: {add: [{key: Joystick 2 Axis 3, one_way: true, invert: true, dead_zone: 0}]}\n"
    "  axis/yaw-left:\n"
    "    add:\n"
    "      - {key: Joystick 3 Axis 3, one_way: true, dead_zone: 0}\n"
    "      - {key: Joystick 3 Axis 4, one_way: true, dead_zone: 0, opposite: true}\n"
    "  hold/shoot: {add: [Joystick 1 Button 1, {key: Joystick 2 Button 1, mode: toggle}]}\n"
    "  request/next_target: {add: [Joystick 2 Button 2 + Joystick 1 Hat 1 Up]}\n";

static void all_devices_work_at_once_in_whatever_order_they_come(void **state) {
    (void)state;
    fly_with(COCKPIT);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    SDL_Joystick *pedals = plug_joystick(PEDALS, -1);
    SDL_Joystick *pad = plug_pad();
    SDL_Joystick *throttle = plug_joystick(THROTTLE, -0.5);
    SDL_Joystick *stick = plug_joystick(STICK, 0);
    assert_near(rig.controls.thrust.z, -0.75, 1e-3);
    move(pedals, 2, 0.6);
    move(pedals, 3, -0.4);
    move(stick, 1, 0.4);
    hold(pad, PAD(LEFTSHOULDER), true);
    key(SDL_SCANCODE_D, true);
    assert_vec3_near(rig.controls.thrust, vec3_of(1, 0, -0.75), 1e-3);
    assert_vec3_near(rig.controls.turn, vec3_of(0.4, 0.8 - 0.3, 1), 1e-3);
    hold(throttle, 1, true);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHTUP);
    rig_frame();
    assert_string_equal(rig.requests, "next_target ");

    tap(throttle, 0);
    assert_true(rig.is_shooting);
    unplug(throttle);
    assert_false(rig.is_shooting);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    throttle = plug_joystick(THROTTLE, 1);
    assert_near(rig.controls.thrust.z, 0, 0);
    move(throttle, 2, -1);
    assert_near(rig.controls.thrust.z, -1, 1e-3);
    SDL_Joystick *all[] = {pedals, pad, throttle, stick};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        unplug(all[i]);
    }
}

static void taps_between_frames_count_and_losing_focus_lets_go(void **state) {
    (void)state;
    fly_with(COCKPIT);
    SDL_Joystick *throttle = plug_joystick(THROTTLE, 0);
    SDL_Joystick *stick = plug_joystick(STICK, 0);
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(stick, 0, down);
        SDL_JoystickUpdate();
    }
    rig_frame();
    assert_true(rig.is_shooting);
    rig_frame();
    assert_false(rig.is_shooting);

    tap(throttle, 0);
    key(SDL_SCANCODE_A, true);
    focus(false);
    assert_false(rig.is_shooting);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    move(throttle, 2, 0.5);
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    focus(true);
    assert_false(rig.is_shooting);
    assert_vec3_near(rig.controls.thrust, vec3_of(0, 0, -0.25), 1e-3);

    tap(throttle, 0);
    press(SDL_SCANCODE_RETURN);
    assert_screen("prompt");
    assert_vec3_near(rig.controls.thrust, VEC3_ZERO, 0);
    press(SDL_SCANCODE_ESCAPE);
    assert_false(rig.is_shooting);
    unplug(throttle);
    unplug(stick);
}

static void an_open_throttle_leaves_the_autopilot_alone_until_it_moves(void **state) {
    (void)state;
    fly_with(COCKPIT);
    SDL_Joystick *throttle = plug_joystick(THROTTLE, 0);
    press(SDL_SCANCODE_G);
    assert_near(rig.controls.thrust.z, 0, 0);
    assert_string_equal(rig.requests, "");
    move(throttle, 2, 0.03);
    rig_wait(0.3);
    assert_near(rig.controls.thrust.z, 0, 0);
    assert_string_equal(rig.requests, "dock ");
    move(throttle, 2, -0.5);
    assert_near(rig.controls.thrust.z, -0.75, 1e-3);
    unplug(throttle);
}

static void one_twin_does_not_take_over_when_the_other_is_pulled_out(void **state) {
    (void)state;
    fly_with(
        "controls: {axis/up: {add: [Joystick 1 Axis 1]}, axis/left: {add: [Joystick 2 Axis 1]}}");
    SDL_Joystick *first = plug_joystick(STICK, 0);
    SDL_Joystick *second = plug_joystick(STICK, 0);
    unplug(first);
    move(second, 0, 1);
    assert_vec3_near(rig.controls.thrust, vec3_of(-1, 0, 0), 1e-3);
    first = plug_joystick(STICK, 0);
    move(first, 0, -1);
    assert_vec3_near(rig.controls.thrust, vec3_of(-1, -1, 0), 1e-3);
    unplug(first);
    unplug(second);
}

static void a_pad_alone_binds_a_throttle_past_a_parked_one_and_it_outlasts_a_restart(void **state) {
    rig_start((Launch){0});
    SDL_Joystick *pad = plug_pad();
    SDL_Joystick *parked = plug_joystick(PEDALS, -0.8);
    SDL_Joystick *throttle = plug_joystick(THROTTLE, 1);
    screens_push(&rig.app->screens, controls_screen(rig.app));
    tap(pad, PAD(DPAD_DOWN));
    steps(pad, PAD(A), 2);
    move(parked, 2, -0.7);
    SDL_Joystick *late = plug_joystick(STICK, 0.9);
    assert_screen("binding prompt");
    move(throttle, 2, 0.9);
    move(throttle, 2, 0);
    assert_screen("tuning");
    assert_non_null(rig_label("it gives 47% forward"));
    steps(pad, PAD(B), 2);
    tap(pad, PAD(DPAD_UP));
    tap(pad, PAD(DPAD_UP));
    tap(pad, PAD(A));
    assert_screen("main menu");
    assert_contains(rig.bindings, "{key: \"Joystick 3 Axis 3\", one_way: true, invert: true}");
    assert_null(strstr(rig.bindings, "Pedals"));

    char file[RIG_FILE_SIZE];
    snprintf(file, sizeof file, "%s", rig.bindings);
    SDL_Joystick *all[] = {pad, parked, throttle, late};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        unplug(all[i]);
    }
    assert_int_equal(stop_sdl(state) | start_sdl(state), 0);
    throttle = plug_joystick(THROTTLE, -1);
    fly_with(file);
    assert_near(rig.controls.thrust.z, -1, 1e-3);
    unplug(throttle);
}

static void the_prompt_takes_triggers_and_a_hat_with_a_modifier(void **state) {
    (void)state;
    rig_start_flying();
    SDL_Joystick *pad = plug_pad();
    SDL_Joystick *stick = plug_joystick(STICK, 0);
    screens_push(&rig.app->screens, controls_screen(rig.app));
    rig_frame();
    press(SDL_SCANCODE_DOWN);
    press(SDL_SCANCODE_RETURN);
    for (int trigger = PAD_RIGHT_TRIGGER; trigger >= PAD_LEFT_TRIGGER; trigger--) {
        tap(pad, PAD(A));
        move(pad, trigger, 1);
        move(pad, trigger, -1);
        assert_screen("tuning");
        tap(pad, PAD(B));
        tap(pad, PAD(DPAD_DOWN));
    }
    tap(pad, PAD(DPAD_UP));
    tap(pad, PAD(A));
    hold(stick, 7, true);
    static const Uint8 roll_of_thumb[] = {SDL_HAT_LEFT, SDL_HAT_LEFTUP, SDL_HAT_CENTERED};
    for (size_t i = 0; i < COUNT_OF(roll_of_thumb); i++) {
        SDL_JoystickSetVirtualHat(stick, 0, roll_of_thumb[i]);
        rig_frame();
    }
    tap(pad, PAD(B));
    steps(pad, PAD(DPAD_UP), 2);
    tap(pad, PAD(A));
    assert_screen("flight");
    assert_contains(rig.bindings,
                    "\"Joystick 1 Button 8 + Joystick 1 Hat 1 Left\", opposite: true");
    move(pad, PAD_RIGHT_TRIGGER, 1);
    assert_near(rig.controls.thrust.z, -1, 1e-3);
    move(pad, PAD_LEFT_TRIGGER, 0.05);
    assert_near(rig.controls.thrust.z, -0.5, 1e-3);
    unplug(pad);
    unplug(stick);
}

static void every_key_is_found_again_by_its_name(void **state) {
    (void)state;
    Key plus = desk_key_named("Keypad +");
    for (Key each = 1; each < ALL_KEY_COUNT; each += each < KEY_COUNT + 400 ? 1 : 37) {
        char name[KEY_NAME_SIZE] = "";
        Key chord =
            key_chord(each, each % 3 ? KEY_NONE : plus, each % 2 ? KEY_NONE : SDL_SCANCODE_LALT);
        if (each < SDL_NUM_SCANCODES + 7 || each >= KEY_COUNT) {
            key_write_name(each, name);
        }
        if (name[0]) {
            key_write_name(chord, name);
            assert_int_equal(key_named(name), chord);
        }
    }
    for (Key each = 1; each < SDL_NUM_SCANCODES; each++) {
        char name[KEY_NAME_SIZE];
        key_write_name(each, name);
        if (strncmp(name, "Scancode", 8) != 0) {
            assert_int_equal(SDL_GetScancodeFromName(name), each);
        }
    }
    assert_int_equal(key_named("left ctrl+x"),
                     key_chord(SDL_SCANCODE_X, SDL_SCANCODE_LCTRL, KEY_NONE));
}

static void a_file_dropped_on_the_window_opens_in_the_shipyard(void **state) {
    (void)state;
    rig_start((Launch){0});
    SDL_Event event = {
        .drop = {.type = SDL_DROPFILE, .file = SDL_strdup("../assets/base/ships/gunship.yaml")}};
    SDL_PushEvent(&event);
    rig_wait(0.1);
    assert_screen("shipyard");
    assert_non_null(rig_label("Gunship"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(a_file_dropped_on_the_window_opens_in_the_shipyard),
        DEVICE_TEST(a_pad_goes_from_the_main_menu_to_a_fight_with_no_set_up),
        DEVICE_TEST(a_pad_reaches_every_control_of_the_ship),
        DEVICE_TEST(a_stick_flies_with_no_set_up_and_levers_do_nothing),
        DEVICE_TEST(a_sticks_defaults_give_way_to_what_is_bound_or_cleared),
        DEVICE_TEST(all_devices_work_at_once_in_whatever_order_they_come),
        DEVICE_TEST(taps_between_frames_count_and_losing_focus_lets_go),
        DEVICE_TEST(an_open_throttle_leaves_the_autopilot_alone_until_it_moves),
        DEVICE_TEST(one_twin_does_not_take_over_when_the_other_is_pulled_out),
        DEVICE_TEST(a_pad_alone_binds_a_throttle_past_a_parked_one_and_it_outlasts_a_restart),
        DEVICE_TEST(the_prompt_takes_triggers_and_a_hat_with_a_modifier),
        DEVICE_TEST(every_key_is_found_again_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
