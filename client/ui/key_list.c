#include "client/ui/key_list.h"

#include "client/ui/text_fit.h"

static const double ROW_HEIGHT = 20;
static const double LABEL_OFFSET = 92;

#define STYLE_KEY ((TextStyle){11, FONT_BOLD, COLOR_TEXT, ALIGN_CENTER})

/* Returns where the next one goes. */
static double draw_cap(Ui *ui, double x, double y, const char *name) {
    double width = fmax(ui_text_width(ui, STYLE_KEY, name) + 9, 17);
    canvas_fill(ui->canvas, (Box){x, y - 8, width, 16}, 3, (Color){0.5, 0.62, 0.75, 0.24});
    canvas_text(ui->canvas, (Point){x + width / 2, y}, STYLE_KEY, name);
    return x + width + 3;
}

static void draw_label(Ui *ui, Point *at, double caps_end, const char *label) {
    Point start = {fmax(at->x + LABEL_OFFSET, caps_end + 5), at->y};
    canvas_text(ui->canvas, start, (TextStyle){12, FONT_REGULAR, COLOR_QUIET, ALIGN_LEFT}, label);
    at->y += ROW_HEIGHT;
}

/* An axis shows its first key each way; anything else shows its first two keys. */
static void draw_binding(const Binding *binding, Input *input, Point *at, Ui *ui) {
    bool is_axis = binding->kind == BINDING_AXIS;
    Key keys[] = {binding->keys.items[0],
                  is_axis ? binding->opposite.items[0] : binding->keys.items[1]};
    double x = at->x;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i] != KEY_NONE) {
            x = draw_cap(ui, x, at->y, input->key_label(input, keys[i]));
        }
    }
    draw_label(ui, at, x, binding->label);
}

void key_list_draw(const Bindings *bindings, Input *input, Point at, Ui *ui) {
    Box backing = {at.x - 12, at.y - 16, 214, 2 * ROW_HEIGHT + 12};
    for (size_t i = 0; i < bindings->count; i++) {
        backing.height += bindings->items[i].label[0] ? ROW_HEIGHT : 0;
    }
    canvas_fill(ui->canvas, backing, 6, COLOR_BACKING);
    draw_label(ui, &at, draw_cap(ui, at.x, at.y, "Mouse"), "Aim");
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].label[0]) {
            draw_binding(&bindings->items[i], input, &at, ui);
        }
    }
    draw_label(ui, &at, draw_cap(ui, at.x, at.y, "Esc"), "Menu");
}
