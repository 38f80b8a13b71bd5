#include "client/career/pick_list.h"

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double ROW_HEIGHT = 50;

static void draw_row(Ui *ui, Box box, const PickRow *row, bool is_current, bool has_focus) {
    if (is_current && has_focus) {
        ui_draw_highlight(ui, box);
    } else if (is_current || box_contains(box, ui_pointer(ui))) {
        canvas_fill(ui->canvas, box, 0, color_faded(COLOR_ACCENT, is_current ? 0.12 : 0.05));
    }
    double room = box.width - 28;
    TextStyle figure = style_aligned(style_colored(STYLE_BODY, row->figure_color), ALIGN_RIGHT);
    canvas_text(ui->canvas, (Point){box.x + box.width - 14, box.y + 16}, figure, row->figure);
    ui_text_within(ui, (Point){box.x + 14, box.y + 16},
                   room - ui_text_width(ui, figure, row->figure) - 8, STYLE_ROW, row->name);
    ui_text_within(ui, (Point){box.x + 14, box.y + 35}, room, STYLE_NOTE, row->note);
}

/* A step past either end is left to move the focus. */
static double take_keys(Ui *ui, double current, double count) {
    if (current > 0 && ui_take(ui, GESTURE_UP)) {
        return current - 1;
    }
    if (current + 1 < count && ui_take(ui, GESTURE_DOWN)) {
        return current + 1;
    }
    if (ui_take(ui, GESTURE_RIGHT) || ui_take(ui, GESTURE_ACCEPT)) {
        ui->gesture = GESTURE_DOWN;
        ui->cue = "focus";
    }
    return current + count * ((int)ui_take(ui, GESTURE_END) - (int)ui_take(ui, GESTURE_HOME));
}

static void scroll(PickList *list, Ui *ui, Box box, double count, double rows) {
    list->first -= box_contains(box, ui_pointer(ui)) ? ui->input->wheel : 0;
    if (rows < count) {
        list->first =
            ui_scroll_bar(ui, box, count * ROW_HEIGHT, list->first * ROW_HEIGHT) / ROW_HEIGHT;
    }
    list->first = clamp(round(list->first), 0, count - rows);
}

void pick_list(PickList *list, const Folio *folio, Ui *ui, Box box, size_t count,
               PickDescriber describe, const void *context) {
    if (!count) {
        return;
    }
    double rows = clamp(floor(box.height / ROW_HEIGHT), 1, (double)count);
    box.height = rows * ROW_HEIGHT;
    Touch touch = ui_touch(ui, box, false);
    double current = (double)list->current;
    current = touch.focused ? take_keys(ui, current, (double)count) : current;
    if (touch.clicked) {
        current = list->first + floor((ui_pointer(ui).y - box.y) / ROW_HEIGHT);
    }
    current = clamp(current, 0, (double)count - 1);
    if (current != (double)list->current) {
        list->current = (size_t)current;
        list->first = clamp(list->first, current - rows + 1, current);
        ui->cue = "focus";
    }
    scroll(list, ui, box, (double)count, rows);
    for (size_t i = 0; i < (size_t)rows; i++) {
        size_t index = (size_t)list->first + i;
        PickRow row = {.figure_color = COLOR_TEXT};
        describe(folio, context, index, &row);
        draw_row(ui, (Box){box.x, box.y + (double)i * ROW_HEIGHT, box.width, ROW_HEIGHT}, &row,
                 index == list->current, touch.focused);
    }
}
