/* A state's fields, each as the control that its declared type calls for. */
#include <stdio.h>
#include <string.h>

#include "client/master/panes.h"
#include "common/text.h"

enum { SHOWN_DIGITS = 4, TYPED_DIGITS = 7 };
static const double NAME_WIDTH = 138, INDENT = 18;

typedef struct {
    char path[FIELD_PATH_SIZE];
    const char *name;
    const json_t *declared; /* may be NULL */
    const json_t *value;    /* NULL for the item that a list would gain */
    bool is_editable;
    int depth;
} FieldRow;

static bool is_type(const FieldRow *field, const char *type) {
    return text_equal(member_text(field->declared, "type"), type);
}

static bool is_vector(const FieldRow *field) {
    return is_type(field, "vector") || is_type(field, "rotation");
}

bool desk_is_unfolded(const Desk *desk, const char *path) {
    return json_is_true(json_object_get(desk->unfolded, path));
}

void desk_toggle_fold(Desk *desk, const char *path) {
    json_object_set_new(desk->unfolded, path, json_boolean(!desk_is_unfolded(desk, path)));
}

void field_rows_draw_refusal(const Desk *desk, const char *path, Ui *ui) {
    if (!text_equal(desk->refusal.place, path)) {
        return;
    }
    Box column = ui->column;
    ui->column.x += INDENT;
    ui->column.width -= INDENT;
    ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_DANGER), desk->refusal.reason.message);
    canvas_fill(ui->canvas, (Box){column.x + 6, column.y + 2, 2, ui->column.y - column.y - 4}, 0,
                COLOR_DANGER);
    column.y = ui->column.y + 4;
    ui->column = column;
}

/* A refused one stays open, to be mended. */
static void take_typing_answer(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer) && text_equal(member_text(answer, "path"), desk->typing.path)) {
        desk->typing = (Typing){0};
    }
}

static void send_typing(Desk *desk) {
    Typing *typing = &desk->typing;
    char value[sizeof typing->text + 2];
    bool is_bare = typing->is_vector && !strchr(typing->text, '[');
    snprintf(value, sizeof value, is_bare ? "[%s]" : "%s", typing->text);
    memcpy(typing->settled, typing->text, sizeof typing->settled);
    desk_set(desk, typing->path, value, take_typing_answer);
}

void typing_finish(Desk *desk) {
    if (desk->typing.path[0] && !text_equal(desk->typing.text, desk->typing.settled)) {
        send_typing(desk);
    }
    desk->typing = (Typing){0};
}

static void open_typing(Desk *desk, const FieldRow *field) {
    typing_finish(desk);
    Typing *typing = &desk->typing;
    char *text = field->value ? value_spell(field->value, is_vector(field), TYPED_DIGITS) : NULL;
    *typing = (Typing){.is_vector = is_vector(field), .is_shown = true};
    memcpy(typing->path, field->path, sizeof typing->path);
    text_copy_printable(typing->text, sizeof typing->text, text ? text : "");
    memcpy(typing->settled, typing->text, sizeof typing->settled);
    desk->typed_in = PANE_INSPECTOR;
    free(text);
}

/* What the declaration allows, in words. */
static void draw_bounds(const FieldRow *field, Ui *ui) {
    const json_t *least = json_object_get(field->declared, "min");
    const json_t *most = json_object_get(field->declared, "max");
    const char *type = member_text(field->declared, "type");
    char text[CANVAS_TEXT_SIZE];
    int used = snprintf(text, sizeof text, "%.40s",
                        is_type(field, "rotation") ? "degrees about X, Y, Z"
                        : is_vector(field)         ? "x, y, z"
                                                   : type);
    if (json_is_number(least) && json_is_number(most) && json_number_value(most) < 1e9) {
        snprintf(text + used, sizeof text - (size_t)used, " from %.40s to %.40s",
                 number_word(json_number_value(least), TYPED_DIGITS).text,
                 number_word(json_number_value(most), TYPED_DIGITS).text);
    }
    Box row = ui_next_row(ui, 18);
    ui_text_within(ui, row_start(row, row.width - 2), row.width,
                   (TextStyle){11, FONT_REGULAR, COLOR_QUIET, ALIGN_RIGHT}, text);
}

static Box value_box(Box row) {
    return (Box){row.x + NAME_WIDTH - 6, row.y + 1, row.width - NAME_WIDTH + 6, row.height - 2};
}

static void draw_name(const FieldRow *field, Box row, Ui *ui) {
    double indent = INDENT + 10 * field->depth;
    ui_text_within(ui, row_start(row, indent), NAME_WIDTH - indent - 8, STYLE_NOTE, field->name);
}

/* It holds the focus, which is only a count of widgets, whatever comes and goes above it. */
static void present_typing(Desk *desk, const FieldRow *field, Ui *ui) {
    Typing *typing = &desk->typing;
    Box row = ui_next_row(ui, PANE_ROW_HEIGHT);
    Gesture gesture = ui->input->gesture;
    bool is_left = gesture == GESTURE_PRESS
                       ? !box_contains(row, ui_pointer(ui))
                       : ui->gesture == GESTURE_UP || ui->gesture == GESTURE_DOWN;
    if (!is_left && !ui->memory->pressed) {
        ui->memory->focus = ui->count;
    }
    typing->is_shown = true;
    draw_name(field, row, ui);
    bool is_accepted =
        pane_text_box(desk, ui, value_box(row), "", typing->text, sizeof typing->text);
    draw_bounds(field, ui);
    if (is_accepted) {
        send_typing(desk);
    } else if (is_left) {
        typing_finish(desk);
    } else if (ui_take(ui, GESTURE_BACK)) {
        *typing = (Typing){0};
        desk->refusal.place[0] = '\0';
        desk->typed_in = PANE_NONE;
    }
}

static void choose_value(Desk *desk, const char *value) {
    desk_set(desk, desk->picked_for, value, NULL);
}

static bool has_any(const json_t *states, const json_t *wanted) {
    bool has = json_array_size(wanted) == 0;
    for (size_t i = 0; i < json_array_size(states); i++) {
        for (size_t j = 0; j < json_array_size(wanted); j++) {
            has |= json_equal(json_array_get(states, i), json_array_get(wanted, j)) != 0;
        }
    }
    return has;
}

static void offer_entities(Desk *desk, const json_t *having) {
    picker_offer(desk, "null", "None", "");
    for (size_t i = 0; i < desk->survey.listings.count; i++) {
        const Listing *listing = &desk->survey.listings.items[i];
        char detail[CANVAS_TEXT_SIZE];
        snprintf(detail, sizeof detail, "%s #%s", listing->detail,
                 serial_word(listing->serial).text);
        if (has_any(json_object_get(listing->facts, "states"), having)) {
            picker_offer(desk, serial_word(listing->serial).text, listing->title, detail);
        }
    }
}

static bool is_picked(const FieldRow *field) {
    return is_type(field, "choice") || is_type(field, "entity") || is_type(field, "design") ||
           is_type(field, "action") || is_type(field, "behaviour");
}

static void open_picker(Desk *desk, const FieldRow *field) {
    picker_open(desk, field->path, choose_value);
    memcpy(desk->picked_for, field->path, sizeof desk->picked_for);
    if (is_type(field, "entity")) {
        offer_entities(desk, json_object_get(field->declared, "having"));
    } else if (is_type(field, "design")) {
        picker_offer_designs(desk);
    } else if (is_type(field, "choice")) {
        picker_offer_names(desk, json_object_get(field->declared, "choices"));
    } else {
        const char *list = is_type(field, "action") ? "actions" : "behaviours";
        picker_offer_names(desk, survey_declared(&desk->survey, list));
    }
}

static void draw_switch(Ui *ui, Box box, bool is_on, double strength) {
    Point middle = row_start(box, 20);
    canvas_fill(ui->canvas, (Box){middle.x - 14, middle.y - 7, 28, 14}, 7,
                is_on ? color_faded(COLOR_ACCENT, 0.7 * strength) : color_faded(COLOR_QUIET, 0.25));
    canvas_circle(ui->canvas, (Point){middle.x + (is_on ? 7 : -7), middle.y}, 5, 0,
                  color_faded(is_on ? COLOR_TEXT : COLOR_QUIET, strength));
}

static void spell(const Desk *desk, const FieldRow *field, char text[CANVAS_TEXT_SIZE]) {
    const Listing *other = is_type(field, "entity")
                               ? survey_listing(&desk->survey, json_integer_value(field->value))
                               : NULL;
    if (other) {
        snprintf(text, CANVAS_TEXT_SIZE, "%s #%s", other->title, serial_word(other->serial).text);
    } else if (field->value && is_type(field, "list")) {
        size_t count = json_array_size(field->value);
        snprintf(text, CANVAS_TEXT_SIZE, "%zu item%s", count, count == 1 ? "" : "s");
    } else if (!field->value || json_is_null(field->value)) {
        snprintf(text, CANVAS_TEXT_SIZE, "%s", field->value ? "none" : "");
    } else {
        char *whole = value_spell(field->value, is_vector(field), SHOWN_DIGITS);
        text_copy_printable(text, CANVAS_TEXT_SIZE, whole);
        free(whole);
    }
}

/* What cannot be changed has no frame. */
static void draw_value(const Desk *desk, const FieldRow *field, PaneRow row, bool folds, Ui *ui) {
    Box box = value_box(row.box);
    if (is_type(field, "flag") && field->value) {
        draw_switch(ui, box, json_is_true(field->value), field->is_editable ? 1 : 0.5);
        return;
    }
    bool is_framed = field->is_editable && !folds;
    if (is_framed) {
        canvas_fill(ui->canvas, box, 4, color_faded(COLOR_QUIET, 0.09));
    }
    bool has_arrow = folds || (is_framed && is_picked(field));
    if (has_arrow) {
        pane_draw_fold(ui, row_start(box, box.width - 11),
                       !folds || desk_is_unfolded(desk, field->path), COLOR_QUIET);
    }
    char text[CANVAS_TEXT_SIZE];
    spell(desk, field, text);
    ui_text_within(ui, row_start(box, 6), box.width - (has_arrow ? 26 : 10),
                   is_framed ? STYLE_SMALL : STYLE_NOTE, text);
}

static void choose_field(Desk *desk, const FieldRow *field) {
    if (!field->is_editable) {
        desk_tell(desk, false, "The game keeps %s for itself", field->path);
    } else if (is_type(field, "flag")) {
        desk_set(desk, field->path, json_is_true(field->value) ? "false" : "true", NULL);
    } else if (is_picked(field)) {
        open_picker(desk, field);
    } else {
        open_typing(desk, field);
    }
}

static void present_field(Desk *desk, const FieldRow *field, Ui *ui);

static FieldRow child_of(const FieldRow *parent, const char *key, const json_t *declared,
                         const json_t *value) {
    FieldRow child = {.name = key,
                      .declared = declared,
                      .value = value,
                      .is_editable = parent->is_editable &&
                                     !json_is_false(json_object_get(declared, "editable")),
                      .depth = parent->depth + 1};
    snprintf(child.path, sizeof child.path, "%.110s.%.48s", parent->path, key);
    return child;
}

static void present_members(Desk *desk, const FieldRow *parent, const json_t *fields, Ui *ui) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)parent->value, name, value) {
        FieldRow member = child_of(parent, name, value_find(fields, "name", name), value);
        present_field(desk, &member, ui);
    }
}

static void remove_last_item(Desk *desk, const FieldRow *list) {
    json_t *shorter = json_copy((json_t *)list->value);
    json_array_remove(shorter, json_array_size(shorter) - 1);
    char *text = value_exactly(shorter);
    desk_set(desk, list->path, text, NULL);
    free(text);
    json_decref(shorter);
}

/* The row after the last adds one. An item with fields of its own unfolds in turn. */
static void present_items(Desk *desk, const FieldRow *list, Ui *ui) {
    const json_t *fields = json_object_get(list->declared, "item");
    const json_t *bare = value_find(fields, "name", "");
    size_t count = json_array_size(list->value);
    size_t capacity = (size_t)json_integer_value(json_object_get(list->declared, "capacity"));
    for (size_t i = 0; i < count + (list->is_editable && count < capacity); i++) {
        Word index = serial_word((int64_t)i);
        FieldRow item = child_of(list, index.text, bare, json_array_get(list->value, i));
        item.name = i < count ? item.name : "add one";
        present_field(desk, &item, ui);
        if (json_is_object(item.value) && desk_is_unfolded(desk, item.path)) {
            present_members(desk, &item, fields, ui);
        }
    }
    if (list->is_editable && count > 0 &&
        pane_button(ui, value_box(ui_next_row(ui, PANE_ROW_HEIGHT)), "Remove the last", false)) {
        remove_last_item(desk, list);
    }
}

static void present_field(Desk *desk, const FieldRow *field, Ui *ui) {
    bool is_list = field->value && is_type(field, "list");
    if (text_equal(field->path, desk->typing.path)) {
        present_typing(desk, field, ui);
    } else {
        bool folds = is_list || json_is_object(field->value);
        PaneRow row = pane_row(ui);
        if (row.is_in_view) {
            draw_name(field, row.box, ui);
            draw_value(desk, field, row, folds, ui);
        }
        if (row.is_chosen && folds) {
            desk_toggle_fold(desk, field->path);
        } else if (row.is_chosen) {
            choose_field(desk, field);
        }
    }
    field_rows_draw_refusal(desk, field->path, ui);
    if (is_list && desk_is_unfolded(desk, field->path)) {
        present_items(desk, field, ui);
    }
}

void field_rows_present(Desk *desk, const char *state, Ui *ui) {
    const json_t *declared = value_find(survey_declared(&desk->survey, "states"), "name", state);
    FieldRow whole = {
        .value = survey_value(&desk->survey, state), .is_editable = true, .depth = -1};
    text_copy_printable(whole.path, sizeof whole.path, state);
    present_members(desk, &whole, json_object_get(declared, "fields"), ui);
}
