#include "client/ui/readouts.h"

#include "client/ui/text_fit.h"

/* A readout with this frame's values. */
typedef struct {
    const Readout *readout;
    char text[CANVAS_TEXT_SIZE];
    double share; /* of the bar */
} Reading;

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
    reading->readout = readout;
    reading->share =
        reference_number(readout->bar, subjects) / reference_number(readout->bar_max, subjects);
    return template_fill(readout->text, subjects, reading->text, sizeof reading->text) &&
           (reading->text[0] || !isnan(reading->share));
}

static TextStyle readout_style(const Readout *readout) {
    const TextStyle styles[] = {STYLE_BODY, STYLE_FIGURE, STYLE_NOTE};
    return styles[readout->emphasis];
}

static double reading_height(const Reading *reading) {
    return readout_style(reading->readout).size * 1.2 + 6 + (isnan(reading->share) ? 0 : 12);
}

static void draw_reading(const Reading *reading, Box box, Align align, Ui *ui) {
    const Readout *readout = reading->readout;
    TextStyle style = readout_style(readout);
    double middle = box.y + style.size * 0.6 + 3;
    double room = box.width;
    if (readout->label[0]) {
        double baseline_shift = (style.size - STYLE_CAPTION.size) * 0.36;
        canvas_text(ui->canvas, (Point){box.x, middle + baseline_shift}, STYLE_CAPTION,
                    readout->label);
        room -= ui_text_width(ui, STYLE_CAPTION, readout->label) + 8;
        align = ALIGN_RIGHT;
    }
    Point at = {box.x + box.width * (double)align / 2, middle};
    ui_text_within(ui, at, room, style_aligned(style, align), reading->text);
    if (!isnan(reading->share)) {
        Box bar = {box.x, box.y + reading_height(reading) - 11, box.width, 3};
        Color color = reading->share < readout->warn_below ? COLOR_DANGER : readout->color;
        canvas_bar(ui->canvas, bar, reading->share, color);
    }
}

static double place_height(const Readouts *readouts, Place place, const Subjects *subjects) {
    double height = 0;
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], place, subjects, &reading)) {
            height += reading_height(&reading);
        }
    }
    return height;
}

/* Stacks a place's readouts down from `box.y`; in the bottom corners, so that they end there. */
static void draw_place(const Readouts *readouts, Place place, const Subjects *subjects, Box box,
                       Ui *ui) {
    bool is_corner = place == PLACE_BOTTOM_LEFT || place == PLACE_BOTTOM_RIGHT;
    box.height = is_corner ? place_height(readouts, place, subjects) : 0;
    box.y -= box.height;
    if (box.height > 0) {
        ui_backing(ui, box);
    }
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], place, subjects, &reading)) {
            draw_reading(&reading, box, is_corner ? ALIGN_LEFT : ALIGN_CENTER, ui);
            box.y += reading_height(&reading);
        }
    }
}

void readouts_draw_hud(const Readouts *readouts, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    double width = ui->canvas->width;
    double height = ui->canvas->height;
    Box left = {HUD_MARGIN, height - HUD_MARGIN + 6, HUD_PANEL_WIDTH, 0};
    Box right = {width - HUD_MARGIN - HUD_PANEL_WIDTH, left.y, HUD_PANEL_WIDTH, 0};
    draw_place(readouts, PLACE_TOP, &subjects, (Box){width / 2 - 280, HUD_MARGIN - 12, 560, 0}, ui);
    draw_place(readouts, PLACE_CENTER, &subjects, (Box){width / 2 - 280, height / 4, 560, 0}, ui);
    draw_place(readouts, PLACE_BOTTOM_LEFT, &subjects, left, ui);
    draw_place(readouts, PLACE_BOTTOM_RIGHT, &subjects, right, ui);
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
