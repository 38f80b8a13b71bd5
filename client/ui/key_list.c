#include "client/ui/key_list.h"

#include <stdio.h>

#include "client/ui/text_fit.h"
#include "common/text.h"

enum { COLUMNS = 4 };

static const double ROW_HEIGHT = 24;
static const double COLUMN_WIDTH = 256;
static const double CAP_GAP = 3;
static const double HINT_GAP = 16;

#define STYLE_KEY ((TextStyle){11, FONT_BOLD, COLOR_TEXT, ALIGN_CENTER})
#define STYLE_HINT ((TextStyle){12, FONT_REGULAR, COLOR_QUIET, ALIGN_LEFT})

double key_cap_width(const Ui *ui, const char *name) {
    return fmax(ui_text_width(ui, STYLE_KEY, name) + 9, 17);
}

void key_cap_draw(Ui *ui, Point at, const char *name, double strength) {
    double width = key_cap_width(ui, name);
    canvas_fill(ui->canvas, (Box){at.x, at.y - 8, width, 16}, 3,
                (Color){0.4, 0.5, 0.62, 0.36 * strength});
    canvas_text(ui->canvas, (Point){at.x + width / 2, at.y},
                style_colored(STYLE_KEY, color_faded(COLOR_TEXT, strength)), name);
}

/* An axis shows its first key each way, or its stick; anything else shows its first two keys. */
static size_t shown_keys(const Bindings *bindings, const Binding *binding, Key keys[2]) {
    bool is_axis = binding->kind == BINDING_AXIS;
    Key first = binding_shown_key(bindings, binding, false, 0);
    Key second = binding_shown_key(bindings, binding, is_axis, !is_axis);
    if (is_axis && key_axis(first) >= 0 &&
        key_with_span(first, SPAN_WHOLE) == key_with_span(second, SPAN_WHOLE)) {
        keys[0] = key_with_span(first, SPAN_WHOLE);
        return 1;
    }
    keys[0] = first != KEY_NONE ? first : second;
    keys[1] = second;
    return (size_t)(first != KEY_NONE) + (second != KEY_NONE);
}

/* A strength of 0 only measures. Returns where they end. */
static double draw_caps(const Bindings *bindings, const Binding *binding, Input *input, Point at,
                        double strength, Ui *ui) {
    Key keys[2];
    size_t count = shown_keys(bindings, binding, keys);
    for (size_t i = 0; i < count; i++) {
        const char *name = input->key_label(input, keys[i]);
        if (strength > 0) {
            key_cap_draw(ui, at, name, strength);
        }
        at.x += key_cap_width(ui, name) + CAP_GAP;
    }
    return at.x;
}

static bool is_in_group(const Binding *binding, const char *group) {
    return binding->label[0] && text_equal(binding->group, group);
}

/* Of the group that the binding at `index` opens, with its heading; 0 if it opens none. */
static size_t group_rows(const Bindings *bindings, size_t index) {
    size_t members = 0;
    for (size_t i = 0; bindings->items[index].label[0] && i < bindings->count; i++) {
        if (is_in_group(&bindings->items[i], bindings->items[index].group)) {
            if (i < index) {
                return 0;
            }
            members++;
        }
    }
    return members ? members + 2 : 0;
}

static void draw_group(const Bindings *bindings, Input *input, const char *group, Point at,
                       Ui *ui) {
    ui_text_within(ui, at, COLUMN_WIDTH - 12, (TextStyle){15, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT},
                   group);
    double x = at.x;
    for (size_t i = 0; i < bindings->count; i++) {
        if (is_in_group(&bindings->items[i], group)) {
            x = fmax(x, draw_caps(bindings, &bindings->items[i], input, at, 0, ui) + 8);
        }
    }
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (is_in_group(binding, group)) {
            at.y += ROW_HEIGHT;
            draw_caps(bindings, binding, input, at, 1, ui);
            ui_text_within(ui, (Point){x, at.y}, at.x + COLUMN_WIDTH - 8 - x,
                           style_colored(STYLE_NOTE, COLOR_TEXT), binding->label);
        }
    }
}

static const char *menu_note(const Bindings *bindings, Input *input, BindingScope scope) {
    static char note[CANVAS_TEXT_SIZE];
    if (scope == SCOPE_EDITING) {
        return "A right drag turns the camera, and the wheel moves it. The options can change "
               "these.";
    }
    if (bindings->hardware.last_used != FAMILY_PAD) {
        snprintf(note, sizeof note, "%s. Esc opens the menu, whose options can change these.",
                 scope == SCOPE_FLYING
                     ? "The mouse aims"
                     : "A click follows a ship, and a right drag turns the camera");
        return note;
    }
    snprintf(note, sizeof note, "%s opens the menu, whose options can change these.",
             input->key_label(input, key_named("Pad Start")));
    return note;
}

/* Each group goes at the foot of the shortest column. */
static void draw_page(const Bindings *bindings, Input *input, const char *note, Ui *ui) {
    Canvas *canvas = ui->canvas;
    Point corner = {(canvas->width - COLUMNS * COLUMN_WIDTH) / 2, 110};
    size_t beneath = canvas->plates.count;
    size_t filled[COLUMNS] = {0};
    size_t deepest = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        size_t rows = group_rows(bindings, i);
        size_t column = 0;
        for (size_t j = 1; j < COLUMNS; j++) {
            column = filled[j] < filled[column] ? j : column;
        }
        if (rows > 0) {
            Point at = {corner.x + (double)column * COLUMN_WIDTH,
                        corner.y + 70 + (double)filled[column] * ROW_HEIGHT};
            draw_group(bindings, input, bindings->items[i].group, at, ui);
        }
        filled[column] += rows;
        deepest = filled[column] > deepest ? filled[column] : deepest;
    }
    canvas_text(canvas, (Point){corner.x, corner.y + 16}, STYLE_FIGURE, "Keys");
    canvas_text(canvas, (Point){corner.x + COLUMNS * COLUMN_WIDTH, corner.y + 20},
                style_aligned(STYLE_NOTE, ALIGN_RIGHT), note);
    Box page = {corner.x - 24, corner.y - 20, COLUMNS * COLUMN_WIDTH + 48,
                (double)deepest * ROW_HEIGHT + 76};
    canvas_fill_beneath(canvas, beneath, page, 8, color_faded(COLOR_SHADE, 0.86));
}

void key_list_draw_page(const Bindings *bindings, Input *input, BindingScope scope, Ui *ui) {
    Bindings shown = {.hardware = bindings->hardware};
    for (size_t i = 0; i < bindings->count; i++) {
        if (binding_scope(&bindings->items[i]) & scope) {
            ARRAY_PUSH(shown, bindings->items[i]);
        }
    }
    draw_page(&shown, input, menu_note(bindings, input, scope), ui);
    free(shown.items);
}

/* The hint for the page itself is all that is left at a strength of 0. Returns where they end. */
static double draw_hints(const Bindings *bindings, Input *input, Point at, double strength,
                         bool only_measure, Ui *ui) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        bool stays = binding->kind == BINDING_COMMAND && binding->command == COMMAND_TOGGLE_KEYS;
        double shown = stays ? fmax(strength, 0.6) : strength;
        if (binding->hint[0] && shown > 0 && binding_scope(binding) & SCOPE_FLYING) {
            at.x = draw_caps(bindings, binding, input, at, only_measure ? 0 : shown, ui) + 2;
            canvas_text(ui->canvas, at, style_colored(STYLE_HINT, color_faded(COLOR_QUIET, shown)),
                        only_measure ? "" : binding->hint);
            at.x += ui_text_width(ui, STYLE_HINT, binding->hint) + HINT_GAP;
        }
    }
    return at.x - HINT_GAP;
}

void key_list_draw_hints(const Bindings *bindings, Input *input, double strength, Ui *ui) {
    Point at = {0, ui->canvas->height - 10};
    at.x = ui->canvas->width - HUD_MARGIN + 6 - draw_hints(bindings, input, at, strength, true, ui);
    Box strip = {at.x - 6, at.y - 9, ui->canvas->width - HUD_MARGIN + 18 - at.x, 24};
    canvas_fill(ui->canvas, strip, 4, color_faded(COLOR_BACKING, strength));
    draw_hints(bindings, input, at, strength, false, ui);
}
