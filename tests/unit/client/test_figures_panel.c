#include "testing.h"

#include <string.h>

#include "client/shipyard/figures_panel.h"

static Content *content;
static Yard yard;
static FiguresPanel panel;
static Canvas canvas;
static InputFrame input;

static double text_width(Display *display, const char *text, TextStyle style, double scale) {
    (void)display;
    (void)scale;
    return 0.52 * style.size * (double)strlen(text);
}

static void frame(void) {
    static Display display = {.text_width = text_width};
    UiMemory memory = {0};
    canvas_begin(&canvas, 1100, 720);
    Ui ui = ui_begin(&canvas, &display, &input, &memory);
    figures_panel_present(&panel, &yard, &ui);
    input.gesture = GESTURE_NONE;
}

static const Label *find(const char *start) {
    for (size_t i = 0; i < canvas.labels.count; i++) {
        if (strncmp(canvas.labels.items[i].text, start, strlen(start)) == 0) {
            return &canvas.labels.items[i];
        }
    }
    return NULL;
}

/* The label in that column of the named row, from 1. */
static const Label *cell(const char *row, int column) {
    const Label *name = find(row);
    assert_non_null(name);
    assert_near(name[column].at.y, name->at.y, 0);
    return &name[column];
}

static void point_at(const char *text, Gesture gesture) {
    input.pointer_x = (find(text)->at.x + 2) / canvas.width;
    input.pointer_y = find(text)->at.y / canvas.height;
    input.gesture = gesture;
    frame();
}

static void put(Blueprint *ship, const char *id, Vec3 at) {
    blueprint_add(ship, part_placed(content_part(content, id), mat3_from_quat(QUAT_IDENTITY), at));
}

/* 800.8 kg, or 3,200.8 loaded, and 10 kN forward. */
static int open_yard(void **state) {
    (void)state;
    Error error;
    content = content_load(&(Words){{"data/figures-pack"}, 1}, &error);
    assert_non_null(content);
    Quat view = quat_from_degrees(vec3_of(-25, 140, 0));
    yard = (Yard){.layout = {.view = {250, 48, 560, 624}, .figures = {810, 48, 290, 672}},
                  .camera = {.position = quat_rotate(view, vec3_of(0, 0, 20)),
                             .orientation = view,
                             .slope = 0.4,
                             .near = 0.5}};
    panel = (FiguresPanel){0};
    input = (InputFrame){0};
    canvas = (Canvas){0};
    put(&yard.ship, "test-crate", VEC3_ZERO);
    put(&yard.ship, "test-jet", vec3_of(0, 0, 1));
    frame();
    return 0;
}

static int close_yard(void **state) {
    (void)state;
    figures_panel_free(&panel);
    blueprint_free(&yard.ship);
    blueprint_free(&yard.hand);
    blueprint_free(&yard.trial);
    canvas_free(&canvas);
    content_release(content);
    return 0;
}

static void both_loads_are_on_show(void **state) {
    (void)state;
    assert_string_equal(cell("Forward", 1)->text, "12.5");
    assert_string_equal(cell("Forward", 2)->text, "3.1");
    assert_string_equal(cell("Brake", 1)->text, "none");
    assert_non_null(find("Cannot brake"));
    point_at("Loaded", GESTURE_PRESS);
    assert_string_equal(cell("Mass", 1)->text, "3.2 t");
    assert_string_equal(cell("Forward", 1)->text, "3.1");
    assert_string_equal(cell("Forward", 2)->text, "12.5");
}

static void the_held_part_shows_its_change_while_it_fits(void **state) {
    (void)state;
    put(&yard.hand, "test-block", vec3_of(0, 0, -2));
    yard.trial = blueprint_copy(&yard.ship);
    blueprint_add(&yard.trial, yard.hand.parts.items[0]);
    yard.hand_fits = true;
    yard.hand_revision++;
    frame();
    assert_string_equal(cell("Mass", 2)->text, "+0.8");
    assert_string_equal(cell("Forward", 2)->text, "−6.2");
    assert_near(cell("Forward", 2)->style.color.g, COLOR_DANGER.g, 0);
    yard.hand_fits = false;
    yard.hand_revision++;
    frame();
    assert_string_equal(cell("Forward", 2)->text, "3.1");
}

static void an_edit_shows_in_its_own_frame_and_nothing_else_is_reckoned(void **state) {
    (void)state;
    put(&yard.ship, "test-block", vec3_of(0, 0, -2));
    frame();
    assert_string_equal(cell("Forward", 1)->text, "12.5");
    yard.revision++;
    frame();
    assert_string_equal(cell("Forward", 1)->text, "6.2");
    blueprint_free(&yard.ship);
    yard.revision++;
    frame();
    assert_non_null(find("Place a part"));
    assert_null(find("Centre of mass"));
}

static void the_view_shows_the_marks_or_what_fires(void **state) {
    (void)state;
    frame();
    assert_non_null(find("Centre of mass"));
    assert_non_null(find("Line of thrust"));
    assert_non_null(find("Best place for a thruster"));
    point_at("Forward", GESTURE_NONE);
    assert_non_null(find("100%"));
    assert_non_null(find("Forward: 1 thruster fires"));
    point_at("Cannot brake", GESTURE_NONE);
    assert_null(find("100%"));
    assert_non_null(find("Brake: no thrusters"));
}

#define PANEL_TEST(test) cmocka_unit_test_setup_teardown(test, open_yard, close_yard)

int main(void) {
    const struct CMUnitTest tests[] = {
        PANEL_TEST(both_loads_are_on_show),
        PANEL_TEST(the_held_part_shows_its_change_while_it_fits),
        PANEL_TEST(an_edit_shows_in_its_own_frame_and_nothing_else_is_reckoned),
        PANEL_TEST(the_view_shows_the_marks_or_what_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
