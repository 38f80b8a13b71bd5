#include "client/ui/widgets.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "common/text.h"

enum { VISIBLE_ROWS = 7 };

static const double MARGIN = 72;
static const double COLUMN_WIDTH = 340;
static const double ROW_HEIGHT = 42;
static const double INSET = 16;

Ui ui_begin(Canvas *canvas, Display *display, const InputFrame *input, UiMemory *memory) {
    return (Ui){.canvas = canvas,
                .display = display,
                .input = input,
                .memory = memory,
                .gesture = input->gesture};
}

static const char *cue_of(Gesture gesture) {
    if (gesture == GESTURE_ACCEPT || gesture == GESTURE_RELEASE) {
        return "confirm";
    }
    return gesture == GESTURE_UP || gesture == GESTURE_DOWN ? "focus" : "adjust";
}

static bool take_gesture(Ui *ui, Gesture gesture) {
    if (ui->gesture != gesture) {
        return false;
    }
    ui->gesture = GESTURE_NONE;
    ui->cue = cue_of(gesture);
    return true;
}

void ui_focus(Ui *ui, int widget) {
    if (ui->memory->focus != widget) {
        ui->memory->focus = widget;
        ui->cue = ui->cue ? ui->cue : "focus";
        ui->memory->editing = false;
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
    }
}

static Box next_row(Ui *ui, double height) {
    Box row = {ui->column.x, ui->column.y, ui->column.width, height};
    ui->column.y += height;
    return row;
}

static Point row_start(Box row, double inset) {
    return (Point){row.x + inset, row.y + row.height / 2};
}

void ui_side_column(Ui *ui, const char *title) {
    Canvas *canvas = ui->canvas;
    Box shade = {-2, -2, 2 * MARGIN + COLUMN_WIDTH + 200, canvas->height + 4};
    canvas_gradient(canvas, shade, color_faded(COLOR_SHADE, 0.94), color_faded(COLOR_SHADE, 0));
    ui->column = (Box){MARGIN, canvas->height / 2 - 290, COLUMN_WIDTH, 0};
    canvas_text(canvas, row_start(next_row(ui, 56), 0), STYLE_TITLE, title);
    canvas_fill(canvas, (Box){MARGIN, ui->column.y + 4, 44, 2}, 0, COLOR_ACCENT);
    ui_space(ui, 28);
}

void ui_footnote(Ui *ui, const char *text) {
    canvas_text(ui->canvas, (Point){MARGIN, ui->canvas->height - 34}, STYLE_NOTE, text);
}

void ui_backing(Ui *ui, Box box) {
    canvas_fill(ui->canvas, (Box){box.x - 12, box.y - 8, box.width + 24, box.height + 14}, 6,
                COLOR_BACKING);
}

void ui_space(Ui *ui, double height) {
    ui->column.y += height;
}

void ui_paragraph(Ui *ui, TextStyle style, const char *text) {
    while (*text) {
        char line[CANVAS_TEXT_SIZE];
        size_t length = ui_line_length(ui, style, ui->column.width, text);
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        canvas_text(ui->canvas, row_start(next_row(ui, style.size * 1.5), 0), style, line);
        text += length + strspn(text + length, " ");
    }
}

void ui_figure(Ui *ui, const char *name, const char *value) {
    Box row = next_row(ui, 28);
    canvas_text(ui->canvas, row_start(row, 0), style_colored(STYLE_BODY, COLOR_QUIET), name);
    canvas_text(ui->canvas, row_start(row, row.width), style_aligned(STYLE_BODY, ALIGN_RIGHT),
                value);
    canvas_fill(ui->canvas, (Box){row.x, row.y + row.height, row.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.14));
}

static Point pointer(const Ui *ui) {
    return (Point){ui->input->pointer_x * ui->canvas->width,
                   ui->input->pointer_y * ui->canvas->height};
}

/* A pointer that merely rests on a widget does not fight the keys for the focus. */
static bool is_pointed_at(const Ui *ui, Box box) {
    bool active = ui->input->pointer_moved || ui->input->gesture == GESTURE_PRESS;
    return active && box_contains(box, pointer(ui));
}

typedef struct {
    bool focused;
    bool clicked;
} Touch;

static Touch touch_widget(Ui *ui, Box box, bool focus_on_hover) {
    int widget = ui->count++;
    bool inside = box_contains(box, pointer(ui));
    if (inside && ui->gesture == GESTURE_PRESS) {
        ui->memory->pressed = widget + 1;
        ui_focus(ui, widget);
    } else if (focus_on_hover && !ui->memory->editing && is_pointed_at(ui, box)) {
        ui_focus(ui, widget);
    }
    return (Touch){.focused = ui->memory->focus == widget,
                   .clicked = inside && ui->memory->pressed == widget + 1 &&
                              take_gesture(ui, GESTURE_RELEASE)};
}

static void draw_row(Ui *ui, Box row, const char *label, const char *detail, bool focused) {
    if (focused) {
        Box lit = {row.x, row.y + 2, row.width, row.height - 4};
        canvas_gradient(ui->canvas, lit, color_faded(COLOR_ACCENT, 0.26),
                        color_faded(COLOR_ACCENT, 0.02));
        lit.width = 3;
        canvas_fill(ui->canvas, lit, 0, COLOR_ACCENT);
    }
    double room = row.width - 2 * INSET;
    if (detail) {
        ui_text_within(ui, row_start(row, row.width - INSET), room * 0.6,
                       style_aligned(STYLE_NOTE, ALIGN_RIGHT), detail);
        room -= fmin(ui_text_width(ui, STYLE_NOTE, detail), room * 0.6) + INSET;
    }
    ui_text_within(ui, row_start(row, INSET), room,
                   style_colored(STYLE_ITEM, focused ? COLOR_TEXT : COLOR_QUIET), label);
}

bool ui_button(Ui *ui, const char *label) {
    Box row = next_row(ui, ROW_HEIGHT);
    Touch touch = touch_widget(ui, row, true);
    draw_row(ui, row, label, NULL, touch.focused);
    return touch.clicked || (touch.focused && take_gesture(ui, GESTURE_ACCEPT));
}

/* Steps past either end are left to move the focus out of the list. */
static void step_through_list(Ui *ui, size_t count, size_t *current) {
    if (*current > 0 && take_gesture(ui, GESTURE_UP)) {
        --*current;
    } else if (*current + 1 < count && take_gesture(ui, GESTURE_DOWN)) {
        ++*current;
    }
    *current = (size_t)clamp((double)*current - ui->input->wheel, 0, (double)count - 1);
}

static void draw_scroll_bar(Ui *ui, Box box, size_t first, size_t count) {
    double share = box.height / (double)count;
    Box thumb = {box.x + box.width + 6, box.y + (double)first * share, 3, VISIBLE_ROWS * share};
    canvas_fill(ui->canvas, (Box){thumb.x, box.y, 3, box.height}, 2, color_faded(COLOR_QUIET, 0.2));
    canvas_fill(ui->canvas, thumb, 2, COLOR_QUIET);
}

bool ui_list(Ui *ui, const char *const *labels, size_t count, size_t *current) {
    return ui_detailed_list(ui, labels, NULL, count, current);
}

bool ui_detailed_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                      size_t *current) {
    if (count == 0) {
        return false;
    }
    *current = *current < count ? *current : count - 1; /* it may have shrunk */
    size_t rows = count < VISIBLE_ROWS ? count : VISIBLE_ROWS;
    Box box = {ui->column.x, ui->column.y, ui->column.width, (double)rows * ROW_HEIGHT};
    Touch touch = touch_widget(ui, box, true);
    if (touch.focused) {
        step_through_list(ui, count, current);
    }
    ui->memory->first_row =
        (int)clamp(ui->memory->first_row, (double)*current - (double)rows + 1, (double)*current);
    ui->memory->first_row = (int)fmin(ui->memory->first_row, (double)(count - rows));
    size_t first = (size_t)ui->memory->first_row;
    if (is_pointed_at(ui, box)) {
        *current = first + (size_t)((pointer(ui).y - box.y) / ROW_HEIGHT);
    }
    for (size_t i = first; i < first + rows; i++) {
        draw_row(ui, next_row(ui, ROW_HEIGHT), labels[i], details ? details[i] : NULL,
                 touch.focused && i == *current);
    }
    if (rows < count) {
        draw_scroll_bar(ui, box, first, count);
    }
    return touch.clicked || (touch.focused && take_gesture(ui, GESTURE_ACCEPT));
}

static Box next_field(Ui *ui, const char *name) {
    canvas_text(ui->canvas, row_start(next_row(ui, 26), 0), STYLE_CAPTION, name);
    Box box = next_row(ui, ROW_HEIGHT);
    ui_space(ui, 12);
    return box;
}

static void draw_field(Ui *ui, Box box, bool focused) {
    canvas_fill(ui->canvas, box, 4, color_faded(COLOR_SHADE, 0.7));
    canvas_outline(ui->canvas, box, 4, focused ? COLOR_ACCENT : color_faded(COLOR_QUIET, 0.35));
}

void ui_selector(Ui *ui, const char *name, const char *const *labels, size_t count,
                 size_t *current) {
    Box box = next_field(ui, name);
    Touch touch = touch_widget(ui, box, false);
    bool on_left = pointer(ui).x < box.x + box.width / 2;
    if ((touch.clicked && on_left) || (touch.focused && take_gesture(ui, GESTURE_LEFT))) {
        *current = (*current + count - 1) % count;
    } else if (touch.clicked || (touch.focused && (take_gesture(ui, GESTURE_RIGHT) ||
                                                   take_gesture(ui, GESTURE_ACCEPT)))) {
        *current = (*current + 1) % count;
    }
    draw_field(ui, box, touch.focused);
    TextStyle centered = style_aligned(STYLE_ITEM, ALIGN_CENTER);
    TextStyle arrow = style_colored(centered, COLOR_ACCENT);
    canvas_text(ui->canvas, row_start(box, INSET), arrow, "‹");
    canvas_text(ui->canvas, row_start(box, box.width - INSET), arrow, "›");
    ui_text_within(ui, row_start(box, box.width / 2), box.width - 4 * INSET, centered,
                   labels[*current]);
}

/* A field that the keys have just reached is selected whole, so typing replaces it. */
static void edit_text(Ui *ui, char *text, size_t size) {
    bool erase = take_gesture(ui, GESTURE_ERASE);
    if ((erase || ui->input->typed[0]) && !ui->memory->editing) {
        text[0] = '\0';
        ui->memory->editing = true;
    }
    size_t length = strlen(text);
    text_copy_printable(text + length, size - length, ui->input->typed);
    if (erase) {
        text[character_start(text, strlen(text) - (text[0] != 0))] = '\0';
    }
    if (take_gesture(ui, GESTURE_RIGHT) || take_gesture(ui, GESTURE_LEFT)) {
        ui->memory->editing = true;
    }
}

static void draw_text_field(Ui *ui, Box box, bool focused, const char *hint, const char *shown) {
    draw_field(ui, box, focused);
    shown = ui_fitting_end(ui, STYLE_ITEM, box.width - 2 * INSET, shown);
    Box span = {box.x + INSET, box.y + 9, ui_text_width(ui, STYLE_ITEM, shown), box.height - 18};
    if (focused && !ui->memory->editing && *shown) {
        canvas_fill(ui->canvas, span, 2, color_faded(COLOR_ACCENT, 0.3));
    } else if (focused) {
        canvas_fill(ui->canvas, (Box){span.x + span.width, span.y, 1.5, span.height}, 0,
                    COLOR_ACCENT);
    }
    Color color = *shown ? COLOR_TEXT : color_faded(COLOR_QUIET, 0.5);
    canvas_text(ui->canvas, row_start(box, INSET), style_colored(STYLE_ITEM, color),
                *shown ? shown : hint);
}

/* Returns whether it has the focus. */
static bool type_in(Ui *ui, Box box, char *text, size_t size) {
    Touch touch = touch_widget(ui, box, false);
    ui->memory->editing |= touch.clicked;
    if (touch.focused) {
        edit_text(ui, text, size);
    }
    return touch.focused;
}

bool ui_text_field(Ui *ui, const char *name, const char *hint, char *text, size_t size) {
    Box box = next_field(ui, name);
    bool focused = type_in(ui, box, text, size);
    draw_text_field(ui, box, focused, hint, text);
    return focused && take_gesture(ui, GESTURE_ACCEPT);
}

bool ui_password_field(Ui *ui, const char *name, const char *hint, char *text, size_t size) {
    static const char dot[] = "•";
    Box box = next_field(ui, name);
    bool focused = type_in(ui, box, text, size);
    char dots[CANVAS_TEXT_SIZE] = "";
    for (size_t i = 0, used = 0; text[i] && used + sizeof dot <= sizeof dots; i++) {
        if (character_start(text, i) == i) {
            memcpy(dots + used, dot, sizeof dot);
            used += sizeof dot - 1;
        }
    }
    draw_text_field(ui, box, focused, hint, dots);
    return focused && take_gesture(ui, GESTURE_ACCEPT);
}
