/* The focus, the pointer and the buttons. */
#include "client/ui/pad_keyboard.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double WIDEST_PAGE = 2.4; /* of its height; a wider screen has it in the middle */
static const double TALLEST_PAGE = 700;

static Box page_of(const Canvas *canvas) {
    double width = fmin(canvas->width, WIDEST_PAGE * canvas->height);
    width -= 2 * clamp((width - 820) / 4, 36, 72);
    double top = clamp((canvas->height - 480) * 0.3, 22, 70);
    double height = canvas->height - top - 58;
    top += fmax(height - TALLEST_PAGE, 0) / 2;
    return (Box){(canvas->width - width) / 2, top, width, fmin(height, TALLEST_PAGE)};
}

Ui ui_begin(Canvas *canvas, Display *display, const InputFrame *input, UiMemory *memory) {
    return (Ui){.canvas = canvas,
                .display = display,
                .input = input,
                .memory = memory,
                .page = page_of(canvas),
                .gesture = memory->keyboard.is_open ? GESTURE_NONE : input->gesture};
}

static const char *cue_of(Gesture gesture) {
    if (gesture == GESTURE_ACCEPT || gesture == GESTURE_RELEASE) {
        return "confirm";
    }
    return gesture == GESTURE_UP || gesture == GESTURE_DOWN ? "focus" : "adjust";
}

bool ui_take(Ui *ui, Gesture gesture) {
    if (ui->gesture != gesture) {
        return false;
    }
    ui->gesture = GESTURE_NONE;
    ui->cue = cue_of(gesture);
    return true;
}

void ui_focus(Ui *ui, int widget) {
    UiMemory *memory = ui->memory;
    if (memory->focus != widget) {
        memory->focus = widget;
        ui->cue = ui->cue ? ui->cue : "focus";
        memory->across = 0;
        memory->revealed = false;
        memory->editing = false;
        memory->keyboard.is_open = false;
    }
}

void ui_end(Ui *ui) {
    if (ui->count > 0) {
        int step = (ui->gesture == GESTURE_DOWN) - (ui->gesture == GESTURE_UP);
        ui_focus(ui, (ui->memory->focus + step + ui->count) % ui->count);
    }
    if (ui->gesture == GESTURE_BACK) {
        ui->cue = "back";
    }
    if (ui->input->gesture == GESTURE_RELEASE) {
        ui->memory->pressed = 0;
        ui->memory->holds_bar = false;
    }
    if (ui->memory->keyboard.is_open) {
        pad_keyboard_draw(ui);
    }
}

Point ui_pointer(const Ui *ui) {
    return (Point){ui->input->pointer_x * ui->canvas->width,
                   ui->input->pointer_y * ui->canvas->height};
}

static bool is_under_pointer(const Ui *ui, Box box) {
    bool is_hidden = ui->memory->keyboard.is_open ||
                     (ui->scroll.is_open && !box_contains(ui->scroll.view, ui_pointer(ui)));
    return !is_hidden && box_contains(box, ui_pointer(ui));
}

/* A pointer that merely rests on a widget does not fight the keys for the focus. */
bool ui_is_pointed_at(const Ui *ui, Box box) {
    bool active = ui->input->pointer_moved || ui->input->gesture == GESTURE_PRESS;
    return active && !ui->memory->holds_bar && is_under_pointer(ui, box);
}

Touch ui_touch(Ui *ui, Box box, bool focus_on_hover) {
    UiMemory *memory = ui->memory;
    int widget = ui->count++;
    bool inside = is_under_pointer(ui, box);
    bool is_busy = memory->editing || memory->pressed;
    if (inside && ui->gesture == GESTURE_PRESS) {
        memory->pressed = widget + 1;
        ui_focus(ui, widget);
        memory->revealed = true; /* nothing may move from under the pointer */
    } else if (focus_on_hover && !is_busy && ui_is_pointed_at(ui, box)) {
        ui_focus(ui, widget);
        memory->revealed = true;
    }
    if (memory->focus == widget) {
        ui->focused = box;
    }
    bool held = memory->pressed == widget + 1;
    return (Touch){.focused = memory->focus == widget,
                   .clicked = inside && held && ui_take(ui, GESTURE_RELEASE),
                   .held = held};
}

bool ui_is_chosen(Ui *ui, Touch touch) {
    return touch.clicked || (touch.focused && ui_take(ui, GESTURE_ACCEPT));
}

int ui_take_side_step(Ui *ui, Touch touch) {
    if (touch.focused && ui_take(ui, GESTURE_LEFT)) {
        return -1;
    }
    return touch.focused && ui_take(ui, GESTURE_RIGHT) ? 1 : 0;
}

void ui_draw_highlight(Ui *ui, Box row) {
    Box lit = {row.x, row.y + 2, row.width, row.height - 4};
    canvas_gradient(ui->canvas, lit, color_faded(COLOR_ACCENT, 0.26),
                    color_faded(COLOR_ACCENT, 0.02));
    lit.width = 3;
    canvas_fill(ui->canvas, lit, 0, COLOR_ACCENT);
}

void ui_draw_frame(Ui *ui, Box box, bool focused) {
    canvas_fill(ui->canvas, box, 4, color_faded(COLOR_SHADE, 0.7));
    canvas_outline(ui->canvas, box, 4, focused ? COLOR_ACCENT : color_faded(COLOR_QUIET, 0.35));
}

void ui_draw_key(Ui *ui, Box box, const char *label, bool focused) {
    ui_draw_frame(ui, box, focused);
    if (focused) {
        canvas_fill(ui->canvas, box, 4, color_faded(COLOR_ACCENT, 0.22));
    }
    TextStyle style = style_colored(STYLE_ROW, focused ? COLOR_TEXT : COLOR_QUIET);
    ui_text_within(ui, row_start(box, box.width / 2), box.width - 8,
                   style_aligned(style, ALIGN_CENTER), label);
}

void ui_draw_row(Ui *ui, Box row, const char *label, const char *detail, bool focused) {
    if (focused) {
        ui_draw_highlight(ui, row);
    }
    double room = row.width - 2 * UI_INSET;
    if (detail) {
        ui_text_within(ui, row_start(row, row.width - UI_INSET), room * 0.6,
                       style_aligned(STYLE_NOTE, ALIGN_RIGHT), detail);
        room -= fmin(ui_text_width(ui, STYLE_NOTE, detail), room * 0.6) + UI_INSET;
    }
    ui_text_within(ui, row_start(row, UI_INSET), room,
                   style_colored(STYLE_ITEM, focused ? COLOR_TEXT : COLOR_QUIET), label);
}

bool ui_button(Ui *ui, const char *label) {
    Box row = ui_next_row(ui, UI_ROW_HEIGHT);
    Touch touch = ui_touch(ui, row, true);
    ui_draw_row(ui, row, label, NULL, touch.focused);
    return ui_is_chosen(ui, touch);
}

int ui_button_row(Ui *ui, const char *const *labels, int count) {
    static const double gap = 10;
    ui_space(ui, UI_BUTTON_ROW_HEIGHT - 38);
    Box row = ui_next_row(ui, 38);
    Touch touch = ui_touch(ui, row, true);
    double pitch = (row.width + gap) / count;
    int pointed = (int)((ui_pointer(ui).x - row.x + gap / 2) / pitch);
    int *across = &ui->memory->across;
    if (touch.focused && ui_is_pointed_at(ui, row) &&
        (!touch.held || ui->gesture == GESTURE_PRESS)) {
        *across = pointed;
    }
    if (touch.focused) {
        *across = (int)clamp(*across + ui_take_side_step(ui, touch), 0, count - 1);
    }
    for (int i = 0; i < count; i++) {
        ui_draw_key(ui, (Box){row.x + i * pitch, row.y, pitch - gap, row.height}, labels[i],
                    touch.focused && i == *across);
    }
    touch.clicked &= pointed == *across;
    return ui_is_chosen(ui, touch) ? *across : -1;
}

void ui_tabs(Ui *ui, const char *const *labels, size_t count, size_t *current) {
    Box row = ui_next_row(ui, 36);
    ui_space(ui, 8);
    Touch touch = ui_touch(ui, row, true);
    double pitch = row.width / (double)count;
    if (touch.clicked) {
        *current = (size_t)((ui_pointer(ui).x - row.x) / pitch);
    }
    int step = ui_take_side_step(ui, touch) + (touch.focused && ui_take(ui, GESTURE_ACCEPT));
    *current = (*current + (size_t)((int)count + step)) % count;
    Box tab = {row.x + (double)*current * pitch, row.y, pitch, row.height};
    canvas_fill(ui->canvas, tab, 0, color_faded(COLOR_ACCENT, touch.focused ? 0.22 : 0));
    canvas_fill(ui->canvas, (Box){row.x, row.y + row.height, row.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.2));
    canvas_fill(ui->canvas, (Box){tab.x, row.y + row.height - 1, pitch, 2}, 0, COLOR_ACCENT);
    for (size_t i = 0; i < count; i++) {
        TextStyle style = style_colored(STYLE_ROW, i == *current ? COLOR_TEXT : COLOR_QUIET);
        ui_text_within(ui, row_start(row, ((double)i + 0.5) * pitch), pitch,
                       style_aligned(style, ALIGN_CENTER), labels[i]);
    }
}

Verdict ui_verdict_row(Ui *ui) {
    static const char *const labels[] = {
        [VERDICT_OKAY] = "Okay", [VERDICT_APPLY] = "Apply", [VERDICT_CANCEL] = "Cancel"};
    Verdict verdict = (Verdict)ui_button_row(ui, labels, COUNT_OF(labels));
    return ui->gesture == GESTURE_BACK ? VERDICT_CANCEL : verdict;
}
