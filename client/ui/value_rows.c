/* Widgets that hold a value: switches, sliders and choices. */
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double ROW_HEIGHT = 36;
static const double SHORT_NAME_SHARE = 0.27;
static const double SHOWN_WIDTH = 64; /* of a slider's figure */

typedef struct {
    Touch touch;
    Box value; /* the row's right side */
    TextStyle style;
} Row;

static Row split_row(Ui *ui, const char *name, double name_share) {
    Box box = ui_next_row(ui, ROW_HEIGHT);
    Touch touch = ui_touch(ui, box, true);
    if (touch.focused) {
        ui_draw_highlight(ui, box);
    }
    TextStyle style = style_colored(STYLE_ROW, touch.focused ? COLOR_TEXT : COLOR_QUIET);
    double split = box.width * name_share;
    ui_text_within(ui, row_start(box, UI_INSET), split - UI_INSET - 8, style, name);
    return (Row){touch, {box.x + split, box.y, box.width - split - UI_INSET, box.height}, style};
}

static Row named_row(Ui *ui, const char *name) {
    return split_row(ui, name, 0.5);
}

static void draw_at_right(Ui *ui, Box box, TextStyle style, const char *text) {
    ui_text_within(ui, row_start(box, box.width), box.width, style_aligned(style, ALIGN_RIGHT),
                   text);
}

bool ui_toggle(Ui *ui, const char *name, bool *value) {
    Row row = named_row(ui, name);
    bool flips = ui_is_chosen(ui, row.touch) || ui_take_side_step(ui, row.touch) != 0;
    *value ^= flips;
    Point middle = row_start(row.value, 20);
    canvas_fill(ui->canvas, (Box){middle.x - 20, middle.y - 10, 40, 20}, 10,
                *value ? color_faded(COLOR_ACCENT, 0.7) : color_faded(COLOR_QUIET, 0.25));
    canvas_circle(ui->canvas, (Point){middle.x + (*value ? 10 : -10), middle.y}, 7, 0,
                  *value ? COLOR_TEXT : COLOR_QUIET);
    canvas_text(ui->canvas, row_start(row.value, 54), row.style, *value ? "On" : "Off");
    return flips;
}

static double nearest_stop(SliderRange range, double value) {
    return clamp(range.min + round((value - range.min) / range.step) * range.step, range.min,
                 range.max);
}

static bool slide(Ui *ui, Row row, const char *shown, SliderRange range, double *value) {
    Point start = row_start(row.value, 0);
    Box track = {start.x, start.y - 2, row.value.width - SHOWN_WIDTH, 4};
    double before = *value;
    double span = range.max - range.min;
    double pointed = (ui_pointer(ui).x - track.x) / track.width;
    if (row.touch.held && ui->gesture == GESTURE_PRESS && fabs(pointed - 0.5) > 0.57) {
        ui->memory->pressed = 0; /* a click on the name or the figure must not fling the knob */
    } else if (row.touch.held) {
        *value = nearest_stop(range, range.min + span * pointed);
    }
    int step = ui_take_side_step(ui, row.touch);
    if (step) {
        *value = nearest_stop(range, *value + step * range.step);
    }
    double share = clamp((*value - range.min) / span, 0, 1);
    canvas_bar(ui->canvas, track, share, COLOR_ACCENT);
    canvas_circle(ui->canvas, (Point){track.x + share * track.width, start.y}, 7, 0,
                  row.style.color);
    draw_at_right(ui, row.value, row.style, shown);
    if (*value != before) {
        ui->cue = "adjust";
    }
    return *value != before;
}

bool ui_slider(Ui *ui, const char *name, const char *shown, SliderRange range, double *value) {
    return slide(ui, named_row(ui, name), shown, range, value);
}

bool ui_long_slider(Ui *ui, const char *name, const char *shown, SliderRange range, double *value) {
    return slide(ui, split_row(ui, name, SHORT_NAME_SHARE), shown, range, value);
}

/* A click on the left third goes back; any other, like Enter, goes on. */
static bool step_through(Ui *ui, Touch touch, Box box, size_t count, size_t *current) {
    int step = ui_take_side_step(ui, touch);
    if (ui_is_chosen(ui, touch)) {
        Box back = {box.x - UI_INSET, box.y, UI_INSET + box.width / 3, box.height};
        step = touch.clicked && box_contains(back, ui_pointer(ui)) ? -1 : 1;
    }
    *current = (*current + (size_t)((int)count + step)) % count;
    return step != 0;
}

static void draw_between_arrows(Ui *ui, Box box, TextStyle style, const char *text) {
    TextStyle arrow = style_colored(style_aligned(STYLE_ITEM, ALIGN_CENTER), COLOR_ACCENT);
    canvas_text(ui->canvas, row_start(box, 4), arrow, "‹");
    canvas_text(ui->canvas, row_start(box, box.width - 4), arrow, "›");
    ui_text_within(ui, row_start(box, box.width / 2), box.width - 2 * UI_INSET,
                   style_aligned(style, ALIGN_CENTER), text);
}

static bool choose(Ui *ui, Row row, const char *const *labels, size_t count, size_t *current) {
    bool changes = step_through(ui, row.touch, row.value, count, current);
    draw_between_arrows(ui, row.value, row.style, labels[*current]);
    return changes;
}

bool ui_choice(Ui *ui, const char *name, const char *const *labels, size_t count, size_t *current) {
    return choose(ui, named_row(ui, name), labels, count, current);
}

bool ui_long_choice(Ui *ui, const char *name, const char *const *labels, size_t count,
                    size_t *current) {
    return choose(ui, split_row(ui, name, SHORT_NAME_SHARE), labels, count, current);
}

bool ui_link(Ui *ui, const char *name, const char *value, Color color) {
    Row row = named_row(ui, name);
    draw_at_right(ui, row.value, style_colored(STYLE_BODY, color), value);
    return ui_is_chosen(ui, row.touch);
}

void ui_selector(Ui *ui, const char *name, const char *const *labels, size_t count,
                 size_t *current) {
    Box box = ui_next_field(ui, name);
    Touch touch = ui_touch(ui, box, false);
    step_through(ui, touch, box, count, current);
    ui_draw_frame(ui, box, touch.focused);
    draw_between_arrows(ui, (Box){box.x + 12, box.y, box.width - 24, box.height}, STYLE_ITEM,
                        labels[*current]);
}
