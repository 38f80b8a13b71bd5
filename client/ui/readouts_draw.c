#include "client/ui/readouts.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/key_list.h"
#include "client/ui/text_fit.h"
#include "common/text.h"

enum { MAX_READINGS = 24, MAX_TEXT_LINES = 4 };

static const double CELL_GAP = 14;
static const double CAP_GAP = 6;
static const double PANEL_GAP = 20;
static const double CORNER_WIDTH = 350; /* that the objectives and the kills may take */

/* A readout with this frame's values. */
typedef struct {
    const Readout *readout;
    char text[CANVAS_TEXT_SIZE];
    char key[LABEL_SIZE];
    double share; /* of the bar */
} Reading;

/* All that one place shows. */
typedef struct {
    Reading items[MAX_READINGS];
    size_t count;
} Readings;

bool condition_holds(const Condition *condition, const Subjects *subjects) {
    return (!condition->when[0] || reference_is_set(condition->when, subjects)) &&
           !reference_is_set(condition->unless, subjects);
}

/* False if the readout has nothing to show in that place. */
static bool take_reading(const Readout *readout, Place place, const Subjects *subjects,
                         Reading *reading) {
    if (readout->place != place || !condition_holds(&readout->condition, subjects)) {
        return false;
    }
    double max = readout->bar_max[0] ? reference_number(readout->bar_max, subjects) : readout->full;
    *reading = (Reading){readout, .share = reference_number(readout->bar, subjects) / max};
    return template_fill(readout->text, subjects, reading->text, sizeof reading->text) &&
           (reading->text[0] || !isnan(reading->share));
}

static void take_readings(const ReadoutView *view, Place place, Readings *readings) {
    Subjects subjects = subjects_of(view->replica);
    readings->count = 0;
    for (size_t i = 0; i < view->readouts->lines.count && readings->count < MAX_READINGS; i++) {
        Reading *reading = &readings->items[readings->count];
        if (take_reading(&view->readouts->lines.items[i], place, &subjects, reading)) {
            Key key = bindings_key_for(view->bindings, reading->readout->key);
            snprintf(reading->key, sizeof reading->key, "%s",
                     key == KEY_NONE ? "" : view->input->key_label(view->input, key));
            readings->count++;
        }
    }
}

static Color readout_color(const Readout *readout) {
    return readout->own_color.a > 0 ? readout->own_color : theme_color(readout->meaning);
}

static TextStyle readout_style(const Readout *readout) {
    const TextStyle styles[] = {STYLE_BODY, STYLE_FIGURE, STYLE_NOTE};
    TextStyle style = styles[readout->emphasis];
    return readout->is_tinted ? style_colored(style, readout_color(readout)) : style;
}

static double line_height(const Readout *readout) {
    return readout_style(readout).size * 1.2 + 6;
}

static double key_room(const Reading *reading, const Ui *ui) {
    return reading->key[0] ? key_cap_width(ui, reading->key) + CAP_GAP : 0;
}

/* A key with a long name must not push the label and its value out of their place. */
static bool has_room_for_key(const Reading *reading, double width, const Ui *ui) {
    const char *label = reading->readout->label;
    const double least_value = 16;
    return !label[0] ||
           key_room(reading, ui) + ui_text_width(ui, STYLE_CAPTION, label) + least_value <= width;
}

/* A text with no label wraps, and what is past its last line is cut. */
static size_t wrap_text(const Reading *reading, double width, const Ui *ui,
                        char lines[MAX_TEXT_LINES][CANVAS_TEXT_SIZE]) {
    const char *text = reading->text;
    size_t count = 0;
    do {
        bool is_last = reading->readout->label[0] || count + 1 == MAX_TEXT_LINES || !*text;
        size_t length = is_last ? strlen(text)
                                : ui_line_length(ui, readout_style(reading->readout),
                                                 width - key_room(reading, ui), text);
        snprintf(lines[count++], CANVAS_TEXT_SIZE, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
    } while (*text);
    return count;
}

static double reading_height(const Reading *reading, double width, const Ui *ui) {
    char lines[MAX_TEXT_LINES][CANVAS_TEXT_SIZE];
    return (double)wrap_text(reading, width, ui, lines) * line_height(reading->readout) +
           (isnan(reading->share) ? 0 : 9);
}

static void draw_bar(const Reading *reading, Box box, Canvas *canvas) {
    const Readout *readout = reading->readout;
    bool warns = reading->share < readout->warn_below || reading->share > readout->warn_above;
    canvas_bar(canvas, box, reading->share, warns ? COLOR_DANGER : readout_color(readout));
}

static void draw_reading(const Reading *reading, Box box, Align align, Ui *ui) {
    const Readout *readout = reading->readout;
    TextStyle style = readout_style(readout);
    char lines[MAX_TEXT_LINES][CANVAS_TEXT_SIZE];
    size_t count = wrap_text(reading, box.width, ui, lines);
    if (!isnan(reading->share)) {
        double y = box.y + (double)count * line_height(readout);
        draw_bar(reading, (Box){box.x, y, box.width, 3}, ui->canvas);
    }
    double middle = box.y + style.size * 0.6 + 3;
    bool shows_key = reading->key[0] && has_room_for_key(reading, box.width, ui);
    double left = box.x + (shows_key ? key_room(reading, ui) : 0);
    double right = box.x + box.width;
    if (shows_key) {
        bool is_centred = align == ALIGN_CENTER && !readout->label[0];
        double spare = is_centred ? fmax(right - left - ui_text_width(ui, style, lines[0]), 0) : 0;
        key_cap_draw(ui, (Point){box.x + spare / 2, middle}, reading->key, 0.8);
    }
    if (readout->label[0]) {
        double baseline_shift = (style.size - STYLE_CAPTION.size) * 0.36;
        canvas_text(ui->canvas, (Point){left, middle + baseline_shift}, STYLE_CAPTION,
                    readout->label);
        left += ui_text_width(ui, STYLE_CAPTION, readout->label) + 6;
        align = ALIGN_RIGHT;
    }
    for (size_t i = 0; i < count; i++) {
        Point at = {left + (right - left) * (double)align / 2,
                    middle + (double)i * line_height(readout)};
        ui_text_within(ui, at, right - left, style_aligned(style, align), lines[i]);
    }
}

/* How many readings stand side by side, from that one on. */
static size_t row_length(const Readings *readings, size_t first) {
    const char *row = readings->items[first].readout->row;
    size_t end = first + 1;
    while (row[0] && end < readings->count && text_equal(readings->items[end].readout->row, row)) {
        end++;
    }
    return end - first;
}

/* Stacks them down from `box.y`, and returns their height. */
static double stack(const Readings *readings, Box box, Align align, bool only_measure, Ui *ui) {
    double height = 0;
    for (size_t first = 0; first < readings->count;) {
        size_t length = row_length(readings, first);
        double step = (box.width + CELL_GAP) / (double)length;
        double tallest = 0;
        for (size_t i = 0; i < length; i++) {
            const Reading *reading = &readings->items[first + i];
            Box cell = {box.x + (double)i * step, box.y + height, step - CELL_GAP, 0};
            tallest = fmax(tallest, reading_height(reading, cell.width, ui));
            if (!only_measure) {
                draw_reading(reading, cell, align, ui);
            }
        }
        height += tallest;
        first += length;
    }
    return height;
}

/* Returns the foot of a panel that would stand on this one. */
static double draw_panel(const ReadoutView *view, Place place, double x, double foot, Ui *ui) {
    Readings readings;
    take_readings(view, place, &readings);
    Box box = {x, 0, HUD_PANEL_WIDTH, 0};
    box.height = stack(&readings, box, ALIGN_LEFT, true, ui);
    box.y = foot - box.height;
    if (readings.count == 0) {
        return foot;
    }
    ui_backing(ui, box);
    stack(&readings, box, ALIGN_LEFT, false, ui);
    return box.y - PANEL_GAP;
}

/* A label or a bar takes all the room that there is. */
static double widest(const Readings *readings, const Ui *ui) {
    double width = 0;
    for (size_t i = 0; i < readings->count; i++) {
        const Reading *reading = &readings->items[i];
        const Readout *readout = reading->readout;
        double text = ui_text_width(ui, readout_style(readout), reading->text);
        bool is_spread = readout->label[0] || readout->bar[0] || readout->row[0];
        width = fmax(width, is_spread ? INFINITY : text + key_room(reading, ui));
    }
    return width;
}

static double draw_centred(const ReadoutView *view, Place place, double top, Ui *ui) {
    Readings readings;
    take_readings(view, place, &readings);
    double room = clamp(ui->canvas->width - 2 * CORNER_WIDTH, 260, 560);
    Box box = {(ui->canvas->width - room) / 2, top, room, 0};
    box.height = stack(&readings, box, ALIGN_CENTER, true, ui);
    if (readings.count > 0) {
        double width = fmin(widest(&readings, ui), box.width);
        ui_backing(ui, (Box){(ui->canvas->width - width) / 2, top + 4, width, box.height - 6});
    }
    return top + stack(&readings, box, ALIGN_CENTER, false, ui);
}

ReadoutEdges readouts_draw_hud(const ReadoutView *view, Ui *ui) {
    double foot = ui->canvas->height - HUD_FOOT;
    double right = ui->canvas->width - HUD_MARGIN - HUD_PANEL_WIDTH;
    ReadoutEdges edges;
    draw_centred(view, PLACE_TOP, HUD_MARGIN - 12, ui);
    edges.center = draw_centred(view, PLACE_CENTER, ui->canvas->height * 0.21, ui);
    edges.left = draw_panel(view, PLACE_BOTTOM_LEFT, HUD_MARGIN, foot, ui);
    edges.left = draw_panel(view, PLACE_LEFT, HUD_MARGIN, edges.left, ui);
    edges.right = draw_panel(view, PLACE_BOTTOM_RIGHT, right, foot, ui);
    return edges;
}

void readouts_draw_result(const Readouts *readouts, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], PLACE_RESULT, &subjects, &reading)) {
            ui_figure(ui, reading.readout->label, reading.text);
        }
    }
}
