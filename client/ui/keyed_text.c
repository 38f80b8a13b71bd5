#include "client/ui/keyed_text.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/key_list.h"
#include "client/ui/text_fit.h"
#include "common/control_names.h"

static const double CAP_MARGIN = 1.5;

typedef struct {
    Ui *ui;
    TextStyle style;
    double line_height;
    double used; /* of the line's width */
} Pen;

/* Bindings number the axes in the order of the directions. */
static Key key_of_direction(const Bindings *bindings, int direction) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_AXIS && binding->axis == direction / 2) {
            return binding_shown_key(bindings, binding, direction % 2, 0);
        }
    }
    return KEY_NONE;
}

static const char *label_of(const Keyboard *keyboard, const char *control) {
    int direction = direction_named(control);
    Key key = direction < 0 ? bindings_key_for(keyboard->bindings, control)
                            : key_of_direction(keyboard->bindings, direction);
    return key == KEY_NONE ? control : keyboard->input->key_label(keyboard->input, key);
}

static void new_line(Pen *pen) {
    ui_space(pen->ui, pen->line_height);
    pen->used = 0;
}

/* Where something that wide starts, on this line or the next. */
static Point make_room(Pen *pen, double width) {
    if (pen->used > 0 && pen->used + width > pen->ui->column.width) {
        new_line(pen);
    }
    return (Point){pen->ui->column.x + pen->used, pen->ui->column.y + pen->line_height / 2};
}

static void write_key(Pen *pen, const char *label) {
    double width = key_cap_width(pen->ui, label) + 2 * CAP_MARGIN;
    Point at = make_room(pen, width);
    key_cap_draw(pen->ui, (Point){at.x + CAP_MARGIN, at.y}, label, pen->style.color.a);
    pen->used += width;
}

/* Writes as much of the first `length` bytes as goes on one line, and returns how much. */
static size_t write_words(Pen *pen, const char *text, size_t length) {
    char run[CANVAS_TEXT_SIZE];
    length = character_start(text, length < sizeof run ? length : sizeof run - 1);
    size_t spaces = strspn(text, " ");
    size_t word = spaces + strcspn(text + spaces, " ");
    snprintf(run, sizeof run, "%.*s", (int)(word < length ? word : length), text);
    bool is_punctuation = strchr(".,:;", text[0]);
    Point at = make_room(pen, is_punctuation ? -INFINITY : ui_text_width(pen->ui, pen->style, run));
    if (pen->used == 0 && spaces) {
        return spaces;
    }
    snprintf(run, sizeof run, "%.*s", (int)length, text);
    size_t fitting = ui_line_length(pen->ui, pen->style, pen->ui->column.width - pen->used, run);
    run[fitting] = '\0';
    canvas_text(pen->ui->canvas, at, pen->style, run);
    pen->used += fitting < length ? pen->ui->column.width : ui_text_width(pen->ui, pen->style, run);
    return fitting;
}

static size_t plain_length(const char *text) {
    char name[CONTROL_NAME_SIZE];
    size_t length = 0;
    while (text[length] && !control_mention(text + length, name)) {
        length++;
    }
    return length;
}

void keyed_paragraph(Ui *ui, const Keyboard *keyboard, TextStyle style, const char *text) {
    Pen pen = {ui, style, style.size * 1.5, 0};
    while (*text) {
        char name[CONTROL_NAME_SIZE];
        size_t length = control_mention(text, name);
        if (length) {
            write_key(&pen, label_of(keyboard, name));
        }
        text += length ? length : write_words(&pen, text, plain_length(text));
    }
    if (pen.used > 0) {
        new_line(&pen);
    }
}
