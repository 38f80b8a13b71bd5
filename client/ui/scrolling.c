/* Lists, and parts of a column, that are taller than their room. */
#include "client/ui/widget_parts.h"

static const double NOTCH = 48;      /* how far the wheel or a key scrolls */
static const double LOOK_AHEAD = 44; /* shown beyond the focus, for headings and a sense of more */
static const double SLACK = 6;       /* of overflow that is not worth a scroll bar */

double ui_scroll_bar(Ui *ui, Box view, double total, double offset) {
    Box track = {view.x + view.width + 8, view.y, 3, view.height};
    Box reach = {view.x + view.width, view.y, 22, view.height};
    double length = fmax(view.height * view.height / total, 24);
    double travel = fmax(view.height - length, 1);
    if (box_contains(reach, ui_pointer(ui)) && ui_take(ui, GESTURE_PRESS)) {
        ui->memory->holds_bar = true;
    }
    if (ui->memory->holds_bar) {
        offset = (ui_pointer(ui).y - view.y - length / 2) / travel * (total - view.height);
    }
    offset = clamp(offset, 0, total - view.height);
    Box thumb = {track.x, view.y + travel * offset / (total - view.height), track.width, length};
    canvas_fill(ui->canvas, track, 2, color_faded(COLOR_QUIET, 0.2));
    canvas_fill(ui->canvas, thumb, 2, ui->memory->holds_bar ? COLOR_ACCENT : COLOR_QUIET);
    return offset;
}

void ui_scroll_begin(Ui *ui, double height) {
    const Canvas *canvas = ui->canvas;
    ui->scroll = (UiScroll){.is_open = true,
                            .view = {ui->column.x, ui->column.y, ui->column.width, height},
                            .plates = canvas->plates.count,
                            .facets = canvas->facets.count,
                            .labels = canvas->labels.count,
                            .first_widget = ui->count};
    ui->column.y -= ui->memory->scroll;
}

/* How far to scroll for the focus to be in view. */
static double way_to_focus(Ui *ui) {
    const Box *view = &ui->scroll.view;
    UiMemory *memory = ui->memory;
    if (memory->revealed || memory->focus < ui->scroll.first_widget || memory->focus >= ui->count) {
        return 0;
    }
    memory->revealed = true;
    double above = ui->focused.y - LOOK_AHEAD - view->y;
    double below = ui->focused.y + ui->focused.height + LOOK_AHEAD - view->y - view->height;
    return above < 0 ? above : fmax(below, 0);
}

/* With only text in it, up and down scroll it for as long as they can. */
static double way_by_keys(Ui *ui, double most) {
    bool is_text = ui->count == ui->scroll.first_widget;
    if (is_text && ui->memory->scroll > 0 && ui_take(ui, GESTURE_UP)) {
        return -NOTCH;
    }
    if (is_text && ui->memory->scroll < most && ui_take(ui, GESTURE_DOWN)) {
        return NOTCH;
    }
    int pages = (int)ui_take(ui, GESTURE_PAGE_DOWN) - (int)ui_take(ui, GESTURE_PAGE_UP);
    return pages * (ui->scroll.view.height - NOTCH);
}

void ui_scroll_end(Ui *ui) {
    UiScroll *scroll = &ui->scroll;
    Box view = scroll->view;
    double *offset = &ui->memory->scroll;
    double total = ui->column.y + *offset - view.y;
    scroll->is_open = false;
    ui->column.y = view.y + fmin(total, view.height);
    if (total <= view.height + SLACK) {
        *offset = 0;
        return;
    }
    canvas_clip(ui->canvas, scroll->plates, scroll->facets, scroll->labels, view);
    double way = way_to_focus(ui) + way_by_keys(ui, total - view.height) - ui->input->wheel * NOTCH;
    *offset = ui_scroll_bar(ui, view, total, *offset + way);
}

/* Steps past either end are left to move the focus out of the list. */
static double step_through_list(Ui *ui, double current, double count, double rows) {
    if (current > 0 && ui_take(ui, GESTURE_UP)) {
        return current - 1;
    }
    if (current + 1 < count && ui_take(ui, GESTURE_DOWN)) {
        return current + 1;
    }
    current += rows * ((int)ui_take(ui, GESTURE_PAGE_DOWN) - (int)ui_take(ui, GESTURE_PAGE_UP));
    current += count * ((int)ui_take(ui, GESTURE_END) - (int)ui_take(ui, GESTURE_HOME));
    return clamp(current, 0, count - 1);
}

/* The view follows the current row, but for the wheel and the bar, which carry it along. */
static double scroll_list(Ui *ui, Box box, double count, double rows, double *current) {
    double first = clamp(ui->memory->first_row, *current - rows + 1, *current) - ui->input->wheel;
    if (rows < count) {
        first =
            round(ui_scroll_bar(ui, box, count * UI_LIST_ROW_HEIGHT, first * UI_LIST_ROW_HEIGHT) /
                  UI_LIST_ROW_HEIGHT);
    }
    first = clamp(first, 0, count - rows);
    *current = clamp(*current, first, first + rows - 1);
    ui->memory->first_row = (int)first;
    return first;
}

bool ui_scrolling_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                       size_t *current, double height) {
    if (count == 0) {
        return false;
    }
    double rows = clamp(floor(height / UI_LIST_ROW_HEIGHT), 1, (double)count);
    Box box = {ui->column.x, ui->column.y, ui->column.width, rows * UI_LIST_ROW_HEIGHT};
    Touch touch = ui_touch(ui, box, true);
    double row = fmin((double)*current, (double)count - 1); /* it may have shrunk */
    if (touch.focused) {
        row = step_through_list(ui, row, (double)count, rows);
    }
    double first = scroll_list(ui, box, (double)count, rows, &row);
    if (ui_is_pointed_at(ui, box) || (ui->input->wheel && box_contains(box, ui_pointer(ui)))) {
        row = first + floor((ui_pointer(ui).y - box.y) / UI_LIST_ROW_HEIGHT);
    }
    *current = (size_t)row;
    for (size_t i = (size_t)first; i < (size_t)(first + rows); i++) {
        ui_draw_row(ui, ui_next_row(ui, UI_LIST_ROW_HEIGHT), labels[i], details ? details[i] : NULL,
                    touch.focused && i == *current);
    }
    return ui_is_chosen(ui, touch);
}

bool ui_detailed_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                      size_t *current) {
    return ui_scrolling_list(ui, labels, details, count, current,
                             ui_room(ui) - UI_BUTTON_ROW_HEIGHT);
}

bool ui_list(Ui *ui, const char *const *labels, size_t count, size_t *current) {
    return ui_detailed_list(ui, labels, NULL, count, current);
}
