#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "client/shipyard/own_parts.h"
#include "client/shipyard/workshop_screen.h"
#include "common/text.h"
#include "rig.h"

static char file[1 << 16], set_aside[1 << 16];
static bool is_full;

static char *read_parts(Storage *storage, const char *name, size_t *size) {
    (void)storage;
    *size = text_equal(name, "parts.yaml") ? strlen(file) : 0;
    return *size ? memory_copy_text(file) : NULL;
}

static bool write_parts(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    if (is_full) {
        return error_set(error, "the disk is full");
    }
    if (text_equal(name, "parts.yaml")) {
        snprintf(file, sizeof file, "%s", text);
    }
    return true;
}

static bool set_parts_aside(Storage *storage, const char *name, Error *error) {
    (void)storage;
    (void)name;
    (void)error;
    snprintf(set_aside, sizeof set_aside, "%s", file);
    file[0] = '\0';
    return true;
}

static Storage storage;
static Yard *yard;

static void open_workshop(const Part *start_from) {
    screens_push(&rig.app->screens, workshop_screen(rig.app, yard, start_from));
    rig_frame();
}

static void start(const char *parts) {
    static Yard own_yard;
    snprintf(file, sizeof file, "%s", parts);
    is_full = false;
    rig_start((Launch){0});
    storage = *rig.app->services.storage;
    storage.read = read_parts;
    storage.write = write_parts;
    storage.set_aside = set_parts_aside;
    rig.app->services.storage = &storage;
    snprintf(rig.app->profile.name, sizeof rig.app->profile.name, "%s", "Ann");
    own_yard = (Yard){0};
    yard = &own_yard;
    open_workshop(NULL);
}

static int stop(void **state) {
    yard_free(yard);
    return rig_stop(state);
}

static void step(const char *row, Gesture gesture, int times) {
    const Label *label = rig_label(row);
    assert_non_null(label);
    rig.input.pointer_x = (label->at.x + 4) / rig.canvas.width;
    rig.input.pointer_y = label->at.y / rig.canvas.height;
    rig.input.pointer_moved = true;
    rig_frame();
    for (int i = 0; i < times; i++) {
        rig_gesture(gesture);
    }
}

static size_t count_own(void) {
    OwnParts own = own_parts_load(&storage, rig.content);
    size_t count = own.count;
    own_parts_free(&own);
    return count;
}

static void a_shaped_part_is_shown_saved_and_put_in_hand(void **state) {
    (void)state;
    start("");
    double before = atof(rig_label(" kN")->text);
    step("Length", GESTURE_RIGHT, 2);
    assert_non_null(rig_label("3 m"));
    double shown = atof(rig_label(" kN")->text);
    assert_true(shown > before);
    assert_int_equal(rig.scene->bodies.count, 1);
    rig_click("Custom engine");
    rig_type("Bess: \"no. 1\" é");
    rig_click("Save and take");
    assert_screen("main menu");
    const Part *held = yard->hand.parts.items[0].part;
    assert_string_equal(held->name, "Bess: \"no. 1\" é");
    assert_string_equal(held->maker, "Ann");
    assert_near(-held->thrusters->force.z / 1000, shown, 0.5);
    OwnParts own = own_parts_load(&storage, rig.content);
    assert_int_equal(own.count, 1);
    assert_string_equal(own.items[0]->recipe, held->recipe);
    own_parts_free(&own);
}

static void a_namesake_replaces_nothing_and_an_edit_only_its_own_part(void **state) {
    (void)state;
    start("");
    rig_click("Save and take");
    open_workshop(NULL);
    step("Width", GESTURE_RIGHT, 1);
    rig_click("Save and take");
    assert_int_equal(count_own(), 2);
    assert_string_equal(yard->hand.parts.items[0].part->name, "Custom engine 2");
    open_workshop(yard->hand.parts.items[0].part);
    step("Width", GESTURE_RIGHT, 1);
    rig_click("Save changes");
    assert_int_equal(count_own(), 2);
    assert_contains(file, "size: [1.5, 1.5, 2.5]");
    assert_contains(file, "size: [2, 1.5, 2.5]");
    open_workshop(yard->hand.parts.items[0].part);
    rig_click("Delete");
    assert_int_equal(count_own(), 2);
    rig_click("Yes, delete it");
    assert_int_equal(count_own(), 1);
    assert_contains(file, "size: [1.5, 1.5, 2.5]");
}

static void a_part_that_cannot_be_made_or_kept_says_why(void **state) {
    (void)state;
    start("");
    is_full = true;
    rig_click("Save and take");
    assert_non_null(rig_label("the disk is full"));
    is_full = false;
    step("Height", GESTURE_LEFT, 5);
    step("Wall", GESTURE_RIGHT, 12);
    assert_non_null(rig_label("no room"));
    rig_click("Save and take");
    assert_screen("workshop");
    assert_int_equal(count_own(), 0);
}

static void parts_of_a_missing_mod_and_damaged_files_are_not_lost(void **state) {
    (void)state;
    start("format: 1\nparts:\n  old: {kind: hull, size: [1, 1, 1], material: moonsilver}\n");
    rig_click("Save and take");
    assert_int_equal(count_own(), 1);
    assert_contains(file, "material: moonsilver");
    snprintf(file, sizeof file, "%s", "parts: {old: [");
    open_workshop(NULL);
    rig_click("Save and take");
    assert_string_equal(set_aside, "parts: {old: [");
    assert_int_equal(count_own(), 1);
}

static void the_first_format_still_opens(void **state) {
    (void)state;
    start("format: 1\nparts:\n  \"bess\": {name: Bess, maker: Ann, kind: gun, shape: cone, "
          "size: [0.5, 0.5, 2], tip: 0.6, material: steel, wall: 0.004}\n");
    step("Work on", GESTURE_RIGHT, 1);
    static const char *const shown[] = {"Bess", "Gun", "Cone", "2 m", "60%", "Steel", "4 mm"};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_non_null(rig_label(shown[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_shaped_part_is_shown_saved_and_put_in_hand, stop),
        cmocka_unit_test_teardown(a_namesake_replaces_nothing_and_an_edit_only_its_own_part, stop),
        cmocka_unit_test_teardown(a_part_that_cannot_be_made_or_kept_says_why, stop),
        cmocka_unit_test_teardown(parts_of_a_missing_mod_and_damaged_files_are_not_lost, stop),
        cmocka_unit_test_teardown(the_first_format_still_opens, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
