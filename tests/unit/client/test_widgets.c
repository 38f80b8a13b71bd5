/* Widgets alone on a canvas, with a font whose every byte is ten units wide. */
#include <stdio.h>
#include <string.h>

#include "client/ui/widgets.h"
#include "common/text.h"
#include "testing.h"

enum { WIDTH = 1280, HEIGHT = 720, ROWS = 30, TEXT_LEFT = 12, FIELD_MIDDLE = 43 };

typedef struct {
    void (*widgets)(Ui *ui);
    Canvas canvas;
    UiMemory memory;
    char text[96], clipboard[96];
    double value;
    size_t current;
    int chosen;
} Bench;

static Bench bench;

static double text_width(Display *display, const char *text, TextStyle style, double scale) {
    (void)display;
    (void)style;
    (void)scale;
    return 10 * (double)strlen(text);
}

static void copy_text(Display *display, const char *text) {
    (void)display;
    snprintf(bench.clipboard, sizeof bench.clipboard, "%s", text);
}

static void frame(InputFrame input) {
    static Display display = {.text_width = text_width, .copy_text = copy_text};
    canvas_begin(&bench.canvas, WIDTH, HEIGHT);
    Ui ui = ui_begin(&bench.canvas, &display, &input, &bench.memory);
    ui.column = (Box){0, 0, 400, 0};
    bench.widgets(&ui);
    ui_end(&ui);
}

#define FRAME(...) frame((InputFrame){__VA_ARGS__})
#define PAD(which) FRAME(.gesture = GESTURE_##which, .from_pad = true)

static void point(Gesture gesture, double x, double y) {
    FRAME(.gesture = gesture, .pointer_x = x / WIDTH, .pointer_y = y / HEIGHT,
          .pointer_moved = true);
}

static bool shows(const char *text) {
    for (size_t i = 0; i < bench.canvas.labels.count; i++) {
        if (text_equal(bench.canvas.labels.items[i].text, text)) {
            return true;
        }
    }
    return false;
}

static void start(void (*widgets)(Ui *ui), const char *text) {
    canvas_free(&bench.canvas);
    bench = (Bench){.widgets = widgets, .chosen = -1};
    snprintf(bench.text, sizeof bench.text, "%s", text);
    FRAME(.wheel = 0);
}

static void field(Ui *ui) {
    bench.chosen += ui_text_field(ui, "NAME", "", bench.text, sizeof bench.text);
}

static void short_field(Ui *ui) {
    ui_text_field(ui, "NAME", "", bench.text, 6);
}

static void password(Ui *ui) {
    ui_password_field(ui, "PASSWORD", "", bench.text, sizeof bench.text);
}

static void keys_select_cut_and_paste_whole_characters(void **state) {
    (void)state;
    start(field, "Zoë the 日本");
    FRAME(.gesture = GESTURE_END);
    FRAME(.gesture = GESTURE_LEFT, .extends = true);
    FRAME(.gesture = GESTURE_CUT);
    assert_string_equal(bench.clipboard, "本");
    FRAME(.gesture = GESTURE_HOME);
    FRAME(.gesture = GESTURE_RIGHT, .extends = true, .by_words = true);
    FRAME(.gesture = GESTURE_COPY);
    assert_string_equal(bench.clipboard, "Zoë");
    FRAME(.typed = "Åsa", .gesture = GESTURE_DELETE);
    assert_string_equal(bench.text, "Åsathe 日");
    FRAME(.gesture = GESTURE_SELECT_ALL);
    FRAME(.gesture = GESTURE_ERASE);
    assert_string_equal(bench.text, "");
}

static void the_mouse_selects_by_dragging_and_by_words(void **state) {
    (void)state;
    start(field, "example.org:27815");
    point(GESTURE_PRESS, TEXT_LEFT + 82, FIELD_MIDDLE);
    point(GESTURE_RELEASE, TEXT_LEFT + 108, 300);
    FRAME(.typed = "net");
    assert_string_equal(bench.text, "example.net:27815");
    FRAME(.gesture = GESTURE_PRESS, .by_words = true, .pointer_x = 150.0 / WIDTH,
          .pointer_y = (double)FIELD_MIDDLE / HEIGHT);
    point(GESTURE_RELEASE, 150, FIELD_MIDDLE);
    FRAME(.typed = "9");
    assert_string_equal(bench.text, "example.net:9");
}

static void a_paste_that_is_too_long_keeps_what_follows_it(void **state) {
    (void)state;
    start(short_field, "ab");
    FRAME(.gesture = GESTURE_HOME);
    FRAME(.typed = "ééé");
    assert_string_equal(bench.text, "éab");
}

static void a_long_text_follows_its_caret(void **state) {
    (void)state;
    start(field, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJ");
    assert_true(shows("9abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"));
    FRAME(.gesture = GESTURE_HOME);
    assert_true(shows("0123456789abcdefghijklmnopqrstuvwxyzA"));
}

static void a_password_is_neither_shown_nor_copied(void **state) {
    (void)state;
    start(password, "sé");
    FRAME(.gesture = GESTURE_COPY);
    FRAME(.gesture = GESTURE_CUT);
    assert_true(shows("••"));
    assert_string_equal(bench.clipboard, "");
}

static void a_pad_can_type_all_of_printable_ascii(void **state) {
    (void)state;
    start(field, "");
    bool typed[128] = {0};
    PAD(ACCEPT);
    PAD(UP);
    for (int key = 0; key < 2 * 5 * 12; key++) {
        bool is_shift = key % 60 == 48;
        bool is_space = key % 60 == 49;
        bench.text[0] = '\0';
        if (key % 60 < 48 || is_shift || is_space) {
            PAD(ACCEPT);
        }
        typed[(int)bench.text[0]] = true;
        PAD(RIGHT);
        if (key % 12 == 11) {
            PAD(DOWN);
        }
    }
    for (int character = ' '; character <= '~'; character++) {
        assert_true(typed[character]);
    }
    PAD(BACK);
    PAD(NONE);
    assert_false(shows("Done"));
    assert_int_equal(bench.chosen, -1);
}

static void slider(Ui *ui) {
    ui_slider(ui, "Level", "", (SliderRange){10, 20, 0.5}, &bench.value);
}

static void a_slider_follows_a_drag_but_not_a_click_on_its_name(void **state) {
    (void)state;
    start(slider, "");
    bench.value = 12;
    point(GESTURE_PRESS, 30, 18);
    point(GESTURE_RELEASE, 30, 18);
    assert_near(bench.value, 12, 0);
    point(GESTURE_PRESS, 260, 18);
    assert_near(bench.value, 15, 0);
    point(GESTURE_RELEASE, 900, 500);
    point(GESTURE_NONE, 210, 18);
    assert_near(bench.value, 20, 0);
}

static const char *row_name(size_t row) {
    static char names[ROWS][16];
    snprintf(names[row], sizeof names[row], "Row %zu", row);
    return names[row];
}

static void list(Ui *ui) {
    const char *labels[ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        labels[i] = row_name(i);
    }
    ui_scrolling_list(ui, labels, NULL, ROWS, &bench.current, 200);
}

static void buttons(Ui *ui) {
    ui_scroll_begin(ui, 200);
    for (int i = 0; i < ROWS; i++) {
        bench.chosen = ui_button(ui, row_name((size_t)i)) ? i : bench.chosen;
    }
    ui_scroll_end(ui);
}

static void keys_wheel_and_bar_reach_every_row(void **state) {
    (void)state;
    for (int kind = 0; kind < 2; kind++) {
        start(kind ? list : buttons, "");
        for (size_t row = 1; row < ROWS; row++) {
            FRAME(.gesture = GESTURE_DOWN);
            FRAME(.wheel = 0);
            FRAME(.wheel = 0);
            assert_true(shows(row_name(row)));
        }
        assert_false(shows("Row 0"));
        FRAME(.wheel = 99);
        FRAME(.wheel = 0);
        assert_true(shows("Row 0") && !shows("Row 29"));
        point(GESTURE_PRESS, 409, 20);
        point(GESTURE_RELEASE, 409, 400);
        FRAME(.wheel = 0);
        assert_true(shows("Row 29"));
    }
}

static void what_has_scrolled_out_of_view_cannot_be_clicked(void **state) {
    (void)state;
    start(buttons, "");
    point(GESTURE_PRESS, 50, 300);
    point(GESTURE_RELEASE, 50, 300);
    assert_int_equal(bench.chosen, -1);
}

static void verdicts(Ui *ui) {
    bench.chosen = ui_verdict_row(ui);
}

static void sliding_off_okay_does_not_cancel(void **state) {
    (void)state;
    start(verdicts, "");
    point(GESTURE_PRESS, 50, 30);
    point(GESTURE_RELEASE, 350, 30);
    assert_int_equal(bench.chosen, VERDICT_NONE);
    point(GESTURE_PRESS, 200, 30);
    point(GESTURE_RELEASE, 200, 30);
    assert_int_equal(bench.chosen, VERDICT_APPLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_select_cut_and_paste_whole_characters),
        cmocka_unit_test(the_mouse_selects_by_dragging_and_by_words),
        cmocka_unit_test(a_paste_that_is_too_long_keeps_what_follows_it),
        cmocka_unit_test(a_long_text_follows_its_caret),
        cmocka_unit_test(a_password_is_neither_shown_nor_copied),
        cmocka_unit_test(a_pad_can_type_all_of_printable_ascii),
        cmocka_unit_test(a_slider_follows_a_drag_but_not_a_click_on_its_name),
        cmocka_unit_test(keys_wheel_and_bar_reach_every_row),
        cmocka_unit_test(what_has_scrolled_out_of_view_cannot_be_clicked),
        cmocka_unit_test(sliding_off_okay_does_not_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
