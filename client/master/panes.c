#include "client/master/panes.h"

#include <string.h>
#include <strings.h>

static const double BAR_HEIGHT = 48, BROWSER_WIDTH = 236, INSPECTOR_WIDTH = 340;
static const double MARGIN = 10, PADDING = 14;

enum { NO_FOCUS = -1 };

Box panes_lay_out(Desk *desk, const Canvas *canvas) {
    double top = BAR_HEIGHT + MARGIN;
    double height = canvas->height - top - MARGIN;
    double right = canvas->width - MARGIN - INSPECTOR_WIDTH;
    double left = BROWSER_WIDTH + 2 * MARGIN;
    desk->panes[PANE_TOOLBAR].box = (Box){0, 0, canvas->width, BAR_HEIGHT};
    desk->panes[PANE_BROWSER].box = (Box){MARGIN, top, BROWSER_WIDTH, height};
    desk->panes[PANE_INSPECTOR].box = (Box){right, top, INSPECTOR_WIDTH, height};
    return (Box){left, top, right - MARGIN - left, height};
}

PaneId panes_keyed(const Desk *desk) {
    return desk->navigated ? desk->navigated : desk->typed_in;
}

void pane_reset(Desk *desk, PaneId pane) {
    desk->panes[pane].memory = (UiMemory){0};
    desk->typed_in = pane;
    desk->navigated = desk->navigated ? pane : PANE_NONE;
}

/* The pointer goes to the pane that it is over, and the keys to the one that has them. */
static void share_input(Pane *pane, bool is_keyed, const Ui *ui) {
    InputFrame *input = &pane->input;
    *input = *ui->input;
    bool is_under = box_contains(pane->box, ui_pointer(ui));
    bool is_mine = input->gesture == GESTURE_PRESS ? is_under : is_keyed;
    input->gesture = is_mine || input->gesture == GESTURE_RELEASE ? input->gesture : GESTURE_NONE;
    input->wheel = is_under ? input->wheel : 0;
    if (!is_keyed) {
        input->typed[0] = '\0';
        pane->memory.focus = pane->memory.pressed ? pane->memory.focus : NO_FOCUS;
        pane->memory.editing = false;
    }
}

/* Sideways steps that no widget has taken go to the next pane. */
static void take_leftover_keys(Desk *desk, PaneId id, Ui *ui) {
    if (ui->gesture == GESTURE_UP || ui->gesture == GESTURE_DOWN) {
        desk->navigated = id;
    }
    int step = (int)ui_take(ui, GESTURE_RIGHT) - (int)ui_take(ui, GESTURE_LEFT);
    if (step) {
        int count = PANE_COUNT - 1;
        desk->navigated = (PaneId)(1 + ((int)id - 1 + step + count) % count);
        desk->panes[desk->navigated].memory.focus = 0;
        desk->panes[desk->navigated].memory.revealed = false;
    }
    if (ui_take(ui, GESTURE_BACK)) {
        desk->navigated = PANE_NONE;
        desk->typed_in = PANE_NONE;
    }
}

static void present_pane(Desk *desk, PaneId id, bool is_keyed, Ui *outer) {
    static void (*const presenters[])(Desk *, Ui *) = {[PANE_BROWSER] = browser_present,
                                                       [PANE_INSPECTOR] = inspector_present,
                                                       [PANE_TOOLBAR] = toolbar_present};
    Pane *pane = &desk->panes[id];
    Box box = pane->box;
    share_input(pane, is_keyed, outer);
    ui_hide_labels(outer, box);
    canvas_fill(outer->canvas, box, id == PANE_TOOLBAR ? 0 : 6, color_faded(COLOR_SHADE, 0.9));
    if (id != PANE_TOOLBAR) {
        canvas_outline(outer->canvas, box, 6,
                       desk->navigated == id ? COLOR_ACCENT : color_faded(COLOR_QUIET, 0.16));
    }
    Ui ui = ui_begin(outer->canvas, outer->display, &pane->input, &pane->memory);
    ui.page =
        (Box){box.x + PADDING, box.y + MARGIN, box.width - 2 * PADDING, box.height - 2 * MARGIN};
    ui.column = ui.page;
    desk->typed_in = desk->typed_in == id ? PANE_NONE : desk->typed_in;
    presenters[id](desk, &ui);
    take_leftover_keys(desk, id, &ui);
    ui.count = pane->memory.focus == NO_FOCUS ? 0 : ui.count;
    ui_end(&ui);
    outer->cue = ui.cue ? ui.cue : outer->cue;
}

/* The one with the keys comes last, since a pad's keyboard may open over the others. */
void panes_present(Desk *desk, Ui *ui) {
    PaneId keyed = panes_keyed(desk);
    if (ui->input->gesture == GESTURE_PRESS) {
        desk->navigated = PANE_NONE;
        if (!box_contains(desk->panes[keyed].box, ui_pointer(ui))) {
            desk->typed_in = PANE_NONE;
            keyed = PANE_NONE;
            typing_finish(desk);
        }
    }
    for (PaneId id = PANE_NONE + 1; id < PANE_COUNT; id++) {
        if (id != keyed) {
            present_pane(desk, id, false, ui);
        }
    }
    if (keyed) {
        present_pane(desk, keyed, true, ui);
        ui->gesture = GESTURE_NONE;
    }
}

PaneRow pane_spot(Ui *ui, Box box) {
    Touch touch = ui_touch(ui, box, false);
    Box view = ui->scroll.is_open ? ui->scroll.view : box;
    bool is_under = box_contains(box, ui_pointer(ui)) && box_contains(view, ui_pointer(ui));
    return (PaneRow){.box = box,
                     .is_chosen = ui_is_chosen(ui, touch),
                     .is_lit = touch.focused || is_under,
                     .is_in_view = box.y + box.height > view.y && box.y < view.y + view.height};
}

PaneRow pane_row(Ui *ui) {
    PaneRow row = pane_spot(ui, ui_next_row(ui, PANE_ROW_HEIGHT));
    if (row.is_lit) {
        canvas_fill(ui->canvas, row.box, 4, color_faded(COLOR_ACCENT, 0.13));
    }
    return row;
}

bool pane_item(Ui *ui, const char *label, const char *detail, bool is_on) {
    PaneRow row = pane_row(ui);
    if (!row.is_in_view) {
        return row.is_chosen;
    }
    if (is_on) {
        ui_draw_highlight(ui, row.box);
    }
    TextStyle small = {11, FONT_REGULAR, color_faded(COLOR_QUIET, 0.8), ALIGN_RIGHT};
    double room = row.box.width - 16;
    double taken = fmin(ui_text_width(ui, STYLE_SMALL, label), 0.7 * room);
    double left = fmin(ui_text_width(ui, small, detail), room - taken - 8);
    ui_text_within(ui, row_start(row.box, row.box.width - 6), left + 1, small, detail);
    ui_text_within(ui, row_start(row.box, 10), room - left - 6, STYLE_SMALL, label);
    return row.is_chosen;
}

bool pane_button(Ui *ui, Box box, const char *label, bool is_on) {
    PaneRow spot = pane_spot(ui, box);
    ui_draw_frame(ui, box, spot.is_lit || is_on);
    canvas_fill(ui->canvas, box, 4,
                color_faded(COLOR_ACCENT, (is_on ? 0.26 : 0) + (spot.is_lit ? 0.12 : 0)));
    ui_text_within(ui, row_start(box, box.width / 2), box.width - 6,
                   style_aligned(STYLE_SMALL, ALIGN_CENTER), label);
    return spot.is_chosen;
}

Box pane_share(Box row, int index, int count) {
    double pitch = (row.width + PANE_GAP) / count;
    return (Box){row.x + index * pitch, row.y, pitch - PANE_GAP, PANE_BUTTON_HEIGHT};
}

bool pane_text_box(Desk *desk, Ui *ui, Box box, const char *hint, char *text, size_t size) {
    int widget = ui->count;
    bool is_accepted = ui_text_box(ui, box, STYLE_SMALL, hint, text, size);
    for (PaneId id = PANE_NONE + 1; id < PANE_COUNT && ui->memory->focus == widget; id++) {
        desk->typed_in = ui->memory == &desk->panes[id].memory ? id : desk->typed_in;
    }
    return is_accepted;
}

void pane_draw_fold(Ui *ui, Point middle, bool is_open, Color color) {
    Point along = is_open ? (Point){0, 1} : (Point){1, 0};
    Point tip = {middle.x + 2 * along.x, middle.y + 2 * along.y};
    for (int side = -1; side <= 1; side += 2) {
        Point end = {tip.x + 4 * (side * along.y - along.x),
                     tip.y + 4 * (side * along.x - along.y)};
        canvas_line(ui->canvas, tip, end, 1.5, color);
    }
}

bool pane_filter_passes(const char *filter, const char *text) {
    filter += strspn(filter, " ");
    size_t length = strlen(filter);
    while (length > 0 && filter[length - 1] == ' ') {
        length--;
    }
    for (; *text && strncasecmp(text, filter, length) != 0; text++) {
    }
    return length == 0 || *text;
}
