/* The shipyard's view and tools, played through the whole game with a pointer, keys and a pad. */
#include "testing.h"

#include <string.h>

#include "rig.h"

/* On a canvas of the rig's size. */
static const Point MIDDLE = {620, 360};
static const Point SPACE = {280, 100};

static void stroke(Keystroke given) {
    rig.input.strokes[rig.input.stroke_count++] = given;
    rig_frame();
    rig_frame();
}

static void point_at(Point at) {
    rig.input.pointer_x = at.x / RIG_WIDTH;
    rig.input.pointer_y = at.y / RIG_HEIGHT;
    rig.input.pointer_moved = true;
    rig_frame();
    rig_frame();
}

static void drag(Point from, Point to) {
    point_at(from);
    rig_gesture(GESTURE_PRESS);
    point_at(to);
    rig_gesture(GESTURE_RELEASE);
}

static void click(Point at) {
    drag(at, at);
}

static void pad(Gesture gesture) {
    rig.input.from_pad = true;
    rig_gesture(gesture);
}

static size_t parts_drawn(void) {
    return rig.scene->bodies.count;
}

static size_t parts_painted(Vec3 paint) {
    size_t count = 0;
    for (size_t i = 0; i < parts_drawn(); i++) {
        count += vec3_distance(rig.scene->bodies.items[i].paint, paint) < 0.01;
    }
    return count;
}

/* On the interceptor. */
static void enter(void) {
    rig_start((Launch){0});
    rig_click("Shipyard");
    strcpy(rig.app->dropped, "interceptor");
    point_at(SPACE);
    assert_screen("shipyard");
}

static void enter_empty(void) {
    enter();
    stroke((Keystroke){'n', .control = true});
}

static void test_a_new_player_is_led_from_an_empty_yard(void **state) {
    (void)state;
    enter_empty();
    assert_non_null(rig_label("Begin with a cockpit"));
    rig_click("Canopy");
    click(SPACE);
    assert_int_equal(parts_drawn(), 1);
    assert_non_null(rig_label("add a length of hull"));

    click(MIDDLE);
    stroke((Keystroke){'d', .control = true});
    point_at(SPACE);
    assert_non_null(rig_label("Point at a face of the ship"));
    click(SPACE);
    rig_gesture(GESTURE_BACK);
    assert_int_equal(parts_drawn(), 1);
    assert_screen("shipyard");
}

static void test_edits_build_no_mesh_and_faults_are_explained(void **state) {
    (void)state;
    enter();
    size_t whole = rig_design("interceptor")->part_count;
    int meshes = rig.meshes_made;
    assert_int_equal(parts_drawn(), whole);
    click(MIDDLE);
    rig_gesture(GESTURE_DELETE);
    assert_true(parts_drawn() < whole);
    assert_true(rig_label("not joined to the cockpit") || rig_label("No cockpit"));
    assert_int_equal(rig.meshes_made, meshes);

    stroke((Keystroke){'z', .control = true});
    assert_int_equal(parts_drawn(), whole);
    assert_false(rig_label("not joined to the cockpit") || rig_label("No cockpit"));
    stroke((Keystroke){'z', .shift = true, .control = true});
    assert_true(parts_drawn() < whole);
}

static void test_a_part_that_is_dragged_off_goes_back_on_escape(void **state) {
    (void)state;
    enter();
    size_t whole = parts_drawn();
    drag(MIDDLE, SPACE);
    assert_non_null(rig_label("Point at a face of the ship"));
    rig_gesture(GESTURE_BACK);
    rig_gesture(GESTURE_BACK);
    assert_int_equal(parts_drawn(), whole);
    stroke((Keystroke){'z', .control = true});
    assert_non_null(rig_label("Nothing to undo"));
    assert_screen("shipyard");
    rig_gesture(GESTURE_BACK);
    assert_screen("main menu");
}

static void test_a_box_selects_and_a_drag_of_a_slider_is_one_step(void **state) {
    (void)state;
    enter();
    size_t whole = parts_drawn();
    Vec3 before = rig_design("interceptor")->paint;
    drag(SPACE, (Point){980, 600});
    rig_click("Paint");
    assert_non_null(rig_label("PAINT 24 PARTS"));
    Point track = rig_label("Lightness")->at;
    point_at((Point){track.x + 300, track.y});
    rig_gesture(GESTURE_PRESS);
    point_at((Point){track.x + 200, track.y});
    point_at((Point){track.x, track.y});
    rig_gesture(GESTURE_RELEASE);
    assert_int_equal(parts_painted(VEC3_ZERO), whole);
    rig_click("Undo");
    assert_int_equal(parts_painted(before), whole);
}

static void test_a_whole_name_picks_that_part(void **state) {
    (void)state;
    enter_empty();
    pad(GESTURE_PAGE_UP);
    rig.input.from_pad = false;
    rig_frame();
    rig_type("large wing");
    rig_gesture(GESTURE_ACCEPT);
    rig_frame();
    assert_non_null(rig_label("A broad delta"));
}

static void test_a_pad_reaches_the_files_bar(void **state) {
    (void)state;
    enter_empty();
    pad(GESTURE_PAGE_UP);
    pad(GESTURE_PAGE_UP);
    pad(GESTURE_ACCEPT);
    assert_string_equal(rig_screen(), "main menu");
}

static void test_a_pad_builds_and_paints(void **state) {
    (void)state;
    enter_empty();
    pad(GESTURE_PAGE_UP);
    pad(GESTURE_ACCEPT);
    pad(GESTURE_ACCEPT);
    assert_non_null(rig_label("add a length of hull"));
    pad(GESTURE_PAGE_DOWN);
    for (int i = 0; i < 3; i++) {
        pad(GESTURE_LEFT);
    }
    pad(GESTURE_ACCEPT);
    pad(GESTURE_ACCEPT);
    assert_int_equal(parts_painted(vec3_of(0xee / 255.0, 0xf0 / 255.0, 0xf2 / 255.0)), 1);
    pad(GESTURE_BACK);
    pad(GESTURE_BACK);
    pad(GESTURE_BACK);
    assert_string_not_equal(rig_screen(), "shipyard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(test_a_new_player_is_led_from_an_empty_yard),
        RIG_TEST(test_edits_build_no_mesh_and_faults_are_explained),
        RIG_TEST(test_a_part_that_is_dragged_off_goes_back_on_escape),
        RIG_TEST(test_a_box_selects_and_a_drag_of_a_slider_is_one_step),
        RIG_TEST(test_a_whole_name_picks_that_part),
        RIG_TEST(test_a_pad_reaches_the_files_bar),
        RIG_TEST(test_a_pad_builds_and_paints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
