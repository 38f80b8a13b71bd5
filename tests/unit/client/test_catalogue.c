#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "client/app/app.h"
#include "client/shipyard/catalogue.h"
#include "client/shipyard/own_parts.h"
#include "client/shipyard/part_picture.h"
#include "client/shipyard/shelves.h"
#include "common/text.h"

static Content *content;
static App app;
static Yard yard;
static Catalogue *catalogue;
static char stored[4096];

static double text_width(Display *display, const char *text, TextStyle style, double scale) {
    (void)display;
    (void)scale;
    return 0.52 * style.size * (double)strlen(text);
}

static char *read_stored(Storage *storage, const char *name, size_t *size) {
    (void)storage;
    (void)name;
    *size = strlen(stored);
    return *size ? memory_copy_text(stored) : NULL;
}

static bool write_stored(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    (void)name;
    (void)error;
    snprintf(stored, sizeof stored, "%s", text);
    return true;
}

/* Returns the gesture that is left for the view. */
static Gesture frame(Gesture gesture) {
    static Display display = {.text_width = text_width};
    UiMemory memory = {0};
    app.input.gesture = gesture;
    canvas_begin(&app.canvas, 1100, 720);
    Ui ui = ui_begin(&app.canvas, &display, &app.input, &memory);
    catalogue_present(catalogue, &yard, &app, &ui);
    input_frame_advance(&app.input);
    return ui.gesture;
}

static const Label *find(const char *text) {
    for (size_t i = 0; i < app.canvas.labels.count; i++) {
        if (text_equal(app.canvas.labels.items[i].text, text)) {
            return &app.canvas.labels.items[i];
        }
    }
    return NULL;
}

static void point_at(const char *text) {
    assert_non_null(find(text));
    app.input.pointer_x = (find(text)->at.x + 2) / app.canvas.width;
    app.input.pointer_y = find(text)->at.y / app.canvas.height;
    app.input.pointer_moved = true;
    frame(GESTURE_NONE);
}

static void click(const char *text) {
    point_at(text);
    frame(GESTURE_PRESS);
    frame(GESTURE_RELEASE);
    frame(GESTURE_NONE);
}

static void type(const char *text) {
    snprintf(app.input.typed, sizeof app.input.typed, "%s", text);
    frame(GESTURE_NONE);
}

static void take_focus(void) {
    yard.focus = FOCUS_CATALOGUE;
    frame(GESTURE_NONE);
}

static const char *held(void) {
    return yard.hand.parts.count ? yard.hand.parts.items[0].part->name : "";
}

static int load(void **state) {
    (void)state;
    Error error;
    content = content_load(&(Words){{"data/catalogue-pack"}, 1}, &error);
    return !content;
}

static int release(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

static int open_panel(void **state) {
    (void)state;
    static Storage storage = {.read = read_stored, .write = write_stored};
    stored[0] = '\0';
    app = (App){.content = content, .services.storage = &storage};
    yard = (Yard){.layout = {.catalogue = {0, 48, 250, 672}, .view = {250, 48, 560, 624}}};
    catalogue = catalogue_create(content);
    frame(GESTURE_NONE);
    return 0;
}

static int close_panel(void **state) {
    (void)state;
    catalogue_destroy(catalogue);
    yard_free(&yard);
    canvas_free(&app.canvas);
    return 0;
}

static const char *shelf_of(const Shelves *shelves, const char *id) {
    for (size_t i = 0; i < shelves->count; i++) {
        for (size_t j = 0; j < shelves->items[i].parts.count; j++) {
            if (text_equal(shelves->items[i].parts.items[j]->id, id)) {
                return shelves->items[i].name;
            }
        }
    }
    return "";
}

static void parts_are_shelved_by_category_or_use_and_scenery_is_not(void **state) {
    (void)state;
    static const char *const places[][2] = {
        {"cockpit-medium", "Cockpits"}, {"old-motor", "Engines"}, {"odd-crate", "Holds"},
        {"red-ball", "Ornaments"},      {"obelisk", ""},          {"asteroid-rock-3", ""},
        {"station-ring", ""},           {"missile-body", ""}};
    Shelves shelves;
    shelves_stock(&shelves, content);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_string_equal(shelf_of(&shelves, places[i][0]), places[i][1]);
    }
    shelves_free(&shelves);
}

static void a_search_needs_every_word_in_any_case_and_order(void **state) {
    (void)state;
    const Shelf shelf = {.name = "Engines"};
    const Part *motor = content_part(content, "old-motor");
    assert_int_equal(shelf_match(&shelf, motor, " MOTOR  old "), MATCH_NAME);
    assert_int_equal(shelf_match(&shelf, motor, "éMILE engine"), MATCH_NAME);
    assert_int_equal(shelf_match(&shelf, motor, "old cannon"), MATCH_NONE);
    assert_int_equal(shelf_match(&shelf, content_part(content, "cannon-rail"), "rail range"),
                     MATCH_MENTION);
}

/* The struts, on an earlier shelf, mention engines. */
static void a_name_is_found_before_a_mention(void **state) {
    (void)state;
    take_focus();
    type("small engine");
    assert_non_null(find("In the description"));
    frame(GESTURE_ACCEPT);
    frame(GESTURE_ACCEPT);
    assert_string_equal(held(), "Small engine");
}

static void a_ball_is_pictured_as_a_disc_of_its_colour(void **state) {
    (void)state;
    enum { SIZE = 50 };
    Picture picture = part_picture(content, content_part(content, "red-ball"), DEFAULT_PAINT, SIZE);
    Vec3 sum = VEC3_ZERO;
    double area = 0;
    for (size_t i = 0; i < (size_t)SIZE * SIZE; i++) {
        const uint8_t *pixel = picture.pixels + 4 * i;
        sum = vec3_add(sum, vec3_of(pixel[0], pixel[1], pixel[2]));
        area += pixel[3] / 255.0;
    }
    double radius = 0.47 * SIZE;
    assert_near(area / (PI * radius * radius), 1, 0.02);
    assert_true(sum.x > 1.5 * sum.y && sum.x > 1.5 * sum.z);
    free(picture.pixels);
}

static void the_pointer_reads_a_card_and_takes_the_part(void **state) {
    (void)state;
    click("Ornaments");
    assert_null(find("Mass"));
    point_at("Red ball");
    assert_non_null(find("Mass"));
    assert_non_null(find("8 × 8 × 8 m"));
    click("Red ball");
    assert_string_equal(held(), "Red ball");
    assert_int_equal(yard.focus, FOCUS_VIEW);
}

static void typing_searches_and_enter_takes_what_was_found(void **state) {
    (void)state;
    type("ignored without the focus");
    assert_non_null(find("Search parts"));
    take_focus();
    type("ÉMI");
    frame(GESTURE_ACCEPT);
    assert_non_null(find("60 kN"));
    assert_int_equal(frame(GESTURE_ACCEPT), GESTURE_NONE);
    assert_string_equal(held(), "Old motor");
}

static void a_pad_reaches_a_shelf_and_its_parts(void **state) {
    (void)state;
    static const Gesture path[] = {GESTURE_UP,   GESTURE_RIGHT, GESTURE_RIGHT, GESTURE_DOWN,
                                   GESTURE_DOWN, GESTURE_RIGHT, GESTURE_UP,    GESTURE_ACCEPT};
    take_focus();
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        frame(path[i]);
    }
    assert_string_equal(held(), "Medium fuselage");
}

static void escape_returns_to_the_view_and_does_nothing_there(void **state) {
    (void)state;
    take_focus();
    type("no such thing");
    frame(GESTURE_ACCEPT);
    frame(GESTURE_ACCEPT);
    assert_string_equal(held(), "");
    assert_int_equal(frame(GESTURE_BACK), GESTURE_NONE);
    assert_int_equal(yard.focus, FOCUS_VIEW);
    assert_int_equal(frame(GESTURE_BACK), GESTURE_BACK);
}

static const Part *make_part(const char *name) {
    PartRecipe recipe = {.size = {1, 1, 1}, .tip = 1, .material = "airframe", .wall = 0.02};
    snprintf(recipe.name, sizeof recipe.name, "%s", name);
    Error error;
    const Part *part = own_parts_save(app.services.storage, content, &recipe, NULL, &error);
    assert_non_null(part);
    return part;
}

static void my_parts_has_what_i_made_and_what_the_ship_carries_once_each(void **state) {
    (void)state;
    const Part *parts[2] = {make_part("Gift")};
    stored[0] = '\0';
    parts[1] = make_part("Mine");
    Blueprint ship = blueprint_empty();
    for (size_t i = 0; i < 4; i++) {
        blueprint_add(&ship, part_placed(parts[i % 2], mat3_from_quat(QUAT_IDENTITY),
                                         vec3_of((double)i, 0, 0)));
    }
    yard_open(&yard, ship);
    click("My parts");
    assert_true(find("Gift") == find("Mine") + 1);
    assert_string_equal(find("Gift")[1].text, "Make a part");
    click("Gift");
    assert_string_equal(held(), "Gift");
    part_release(parts[0]);
    part_release(parts[1]);
}

#define PANEL_TEST(test) cmocka_unit_test_setup_teardown(test, open_panel, close_panel)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_are_shelved_by_category_or_use_and_scenery_is_not),
        cmocka_unit_test(a_search_needs_every_word_in_any_case_and_order),
        cmocka_unit_test(a_ball_is_pictured_as_a_disc_of_its_colour),
        PANEL_TEST(the_pointer_reads_a_card_and_takes_the_part),
        PANEL_TEST(typing_searches_and_enter_takes_what_was_found),
        PANEL_TEST(a_name_is_found_before_a_mention),
        PANEL_TEST(a_pad_reaches_a_shelf_and_its_parts),
        PANEL_TEST(escape_returns_to_the_view_and_does_nothing_there),
        PANEL_TEST(my_parts_has_what_i_made_and_what_the_ship_carries_once_each),
    };
    return cmocka_run_group_tests(tests, load, release);
}
