/* A line to type in, with a caret and a selection. */
#include <stdio.h>
#include <string.h>

#include "client/ui/pad_keyboard.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const char DOT[] = "•";

typedef struct {
    TextEdit edit;
    bool is_secret;
    Box line; /* where the text goes */
    TextStyle style;
} Field;

/* What is shown for the bytes from `from` to `to`. False if that is too long for a label. */
static bool spell(const Field *field, size_t from, size_t to, char shown[CANVAS_TEXT_SIZE]) {
    const char *text = field->edit.text;
    size_t used = 0;
    shown[0] = '\0';
    for (size_t i = from; i < to; i = character_end(text, i)) {
        size_t length = field->is_secret ? strlen(DOT) : character_end(text, i) - i;
        if (used + length >= CANVAS_TEXT_SIZE) {
            return false;
        }
        memcpy(shown + used, field->is_secret ? DOT : text + i, length);
        used += length;
        shown[used] = '\0';
    }
    return true;
}

static double span_width(const Ui *ui, const Field *field, size_t from, size_t to) {
    char shown[CANVAS_TEXT_SIZE];
    return spell(field, from, to, shown) ? ui_text_width(ui, field->style, shown) : INFINITY;
}

/* The end of the most text from `from` on that is no wider than `width`. */
static size_t end_within(const Ui *ui, const Field *field, size_t from, double width) {
    const char *text = field->edit.text;
    size_t low = from;
    size_t high = strlen(text);
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (span_width(ui, field, from, character_start(text, middle)) <= width) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return character_start(text, low);
}

/* The start of the most text up to `to` that fits the field. */
static size_t start_within(const Ui *ui, const Field *field, size_t to) {
    const char *text = field->edit.text;
    size_t low = 0;
    size_t high = to;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (span_width(ui, field, character_start(text, middle), to) <= field->line.width) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return character_start(text, low);
}

/* Scrolls no more than keeps the caret in view and the field full. */
static size_t follow_caret(const Ui *ui, const Field *field) {
    size_t caret = field->edit.selection->caret;
    double most = fmin((double)caret, (double)start_within(ui, field, strlen(field->edit.text)));
    double first =
        clamp((double)ui->memory->first_shown, (double)start_within(ui, field, caret), most);
    return character_start(field->edit.text, (size_t)first);
}

/* Left of the field it is one character more, so that dragging there scrolls. */
static size_t index_at_pointer(const Ui *ui, const Field *field) {
    size_t first = ui->memory->first_shown;
    double x = ui_pointer(ui).x - field->line.x;
    if (x < 0) {
        return character_start(field->edit.text, first - (first > 0));
    }
    size_t before = end_within(ui, field, first, x);
    size_t after = character_end(field->edit.text, before);
    double middle =
        (span_width(ui, field, first, before) + span_width(ui, field, first, after)) / 2;
    return x < middle ? before : after;
}

static void follow_pointer(Ui *ui, const Field *field) {
    Selection *selection = field->edit.selection;
    size_t index = index_at_pointer(ui, field);
    if (ui->gesture == GESTURE_PRESS && ui->input->by_words) {
        text_edit_select_word(field->edit, index);
        ui->memory->pressed = 0;
    } else if (ui->gesture == GESTURE_PRESS && !ui->input->extends) {
        *selection = (Selection){index, index};
    } else {
        selection->caret = index;
    }
}

static bool copy_selection(Ui *ui, const Field *field) {
    Selection selection = *field->edit.selection;
    if (field->is_secret || selection.anchor == selection.caret) {
        return false;
    }
    char *text = memory_copy_text(field->edit.text);
    text[selection_end(selection)] = '\0';
    ui->display->copy_text(ui->display, text + selection_start(selection));
    free(text);
    return true;
}

/* Returns whether the player did anything to the field. */
static bool take_keys(Ui *ui, const Field *field) {
    const InputFrame *input = ui->input;
    if (input->typed[0]) {
        text_edit_insert(field->edit, input->typed);
    }
    if (ui->memory->keyboard.is_open) {
        pad_keyboard_operate(ui, field->edit);
        return true;
    }
    if (input->from_pad && ui_take(ui, GESTURE_ACCEPT)) {
        pad_keyboard_open(ui);
    } else if (ui_take(ui, GESTURE_COPY)) {
        copy_selection(ui, field);
    } else if (ui_take(ui, GESTURE_CUT) && copy_selection(ui, field)) {
        text_edit_insert(field->edit, "");
    } else if (text_edit_apply(field->edit, ui->gesture, input->extends, input->by_words)) {
        return ui_take(ui, ui->gesture);
    }
    return input->typed[0];
}

/* A field that the keys have just reached is selected whole, so typing replaces it. The screen may
 * have changed the text since the last frame. */
static void mend_selection(Ui *ui, const Field *field) {
    UiMemory *memory = ui->memory;
    const char *text = field->edit.text;
    size_t length = strlen(text);
    if (!memory->editing) {
        memory->selection = (Selection){0, length};
        memory->first_shown = 0;
    }
    size_t *places[] = {&memory->selection.anchor, &memory->selection.caret, &memory->first_shown};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        *places[i] = character_start(text, *places[i] < length ? *places[i] : length);
    }
}

static void draw_selection(Ui *ui, const Field *field, size_t first, size_t last) {
    Selection selection = *field->edit.selection;
    size_t start = (size_t)clamp((double)selection_start(selection), (double)first, (double)last);
    size_t end = (size_t)clamp((double)selection_end(selection), (double)first, (double)last);
    double left = span_width(ui, field, first, start);
    double margin = field->line.height * 7 / UI_FIELD_HEIGHT;
    Box span = {field->line.x + left, field->line.y + margin,
                fmax(span_width(ui, field, first, end) - left, 1.5),
                field->line.height - 2 * margin};
    canvas_fill(ui->canvas, span, 0, color_faded(COLOR_ACCENT, start == end ? 1 : 0.35));
}

static void draw_text(Ui *ui, const Field *field, bool focused, const char *hint) {
    size_t first = focused ? ui->memory->first_shown : 0;
    size_t last = end_within(ui, field, first, field->line.width);
    if (focused) {
        draw_selection(ui, field, first, last);
    }
    char shown[CANVAS_TEXT_SIZE];
    spell(field, first, last, shown);
    Color color = shown[0] ? COLOR_TEXT : color_faded(COLOR_QUIET, 0.6);
    canvas_text(ui->canvas, row_start(field->line, 0), style_colored(field->style, color),
                shown[0] ? shown : hint);
}

static bool present_box(Ui *ui, Box box, double inset, const char *hint, Field field) {
    field.line = (Box){box.x + inset, box.y, box.width - 2 * inset, box.height};
    Touch touch = ui_touch(ui, box, false);
    if (touch.focused) {
        mend_selection(ui, &field);
        if (touch.held) {
            follow_pointer(ui, &field);
        }
        ui->memory->editing |= take_keys(ui, &field) || touch.held;
        ui->memory->first_shown = follow_caret(ui, &field);
    }
    ui_draw_frame(ui, box, touch.focused);
    draw_text(ui, &field, touch.focused, hint);
    return touch.focused && ui_take(ui, GESTURE_ACCEPT);
}

static bool present_field(Ui *ui, const char *name, const char *hint, Field field) {
    field.style = STYLE_ITEM;
    return present_box(ui, ui_next_field(ui, name), 12, hint, field);
}

bool ui_text_box(Ui *ui, Box box, TextStyle style, const char *hint, char *text, size_t size) {
    return present_box(ui, box, 6, hint,
                       (Field){.edit = {text, size, &ui->memory->selection}, .style = style});
}

bool ui_text_field(Ui *ui, const char *name, const char *hint, char *text, size_t size) {
    return present_field(ui, name, hint, (Field){.edit = {text, size, &ui->memory->selection}});
}

bool ui_password_field(Ui *ui, const char *name, const char *hint, char *text, size_t size) {
    return present_field(ui, name, hint,
                         (Field){.edit = {text, size, &ui->memory->selection}, .is_secret = true});
}
