/* The panel at the right: the selected entity, what can be done to it, and its states. */
#include <stdio.h>
#include <string.h>

#include "client/master/panes.h"
#include "common/text.h"

static const char TOOLS[] = "."; /* the place of refusals under the buttons; no state's path */

static void tell_if_done(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer)) {
        desk_tell(desk, false, "%s", member_text(answer, "text"));
        desk->survey.entities.due = 0;
    }
}

/* VERB, the selection and a name; `undoing` is the path of the field that this changes, or "". */
static void give(Desk *desk, const char *verb, const char *name, const char *undoing) {
    const char *before = value_text(survey_value(&desk->survey, undoing));
    desk_send(desk,
              (Edit){WORDS(verb, SELECTED(desk), name),
                     before[0] ? WORDS(verb, SELECTED(desk), before) : NULL, TOOLS, tell_if_done});
}

static void choose_design(Desk *desk, const char *name) {
    give(desk, "form", name, "form.design");
}

static void choose_behaviour(Desk *desk, const char *name) {
    give(desk, "behaviour", name, "mind.behaviour");
}

static void choose_invoked(Desk *desk, const char *name) {
    give(desk, "invoke", name, "");
}

static void choose_cancelled(Desk *desk, const char *name) {
    give(desk, "cancel", name, "");
}

static void choose_state(Desk *desk, const char *name) {
    json_object_set_new(desk->unfolded, name, json_true());
    text_copy_printable(desk->sought, sizeof desk->sought, name);
    desk_send(desk, (Edit){WORDS("state", "add", SELECTED(desk), name),
                           WORDS("state", "remove", SELECTED(desk), name), TOOLS, tell_if_done});
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

typedef ARRAY(const char *) StateNames;

static void pick_state(Desk *desk) {
    const json_t *states = survey_declared(&desk->survey, "states");
    StateNames names = {0};
    for (size_t i = 0; i < json_array_size(states); i++) {
        const char *name = member_text(json_array_get(states, i), "name");
        if (!json_object_get(survey_states(&desk->survey), name)) {
            ARRAY_PUSH(names, name);
        }
    }
    ARRAY_SORT(names, compare_names);
    picker_open(desk, "Add a state", choose_state);
    for (size_t i = 0; i < names.count; i++) {
        picker_offer(desk, names.items[i], names.items[i], "");
    }
    free(names.items);
}

static void pick_design(Desk *desk) {
    picker_open(desk, "Swap its design", choose_design);
    picker_offer_designs(desk);
}

static void pick_behaviour(Desk *desk) {
    picker_open(desk, "Swap its behaviour", choose_behaviour);
    picker_offer_names(desk, survey_declared(&desk->survey, "behaviours"));
}

static void pick_invoked(Desk *desk) {
    picker_open(desk, "Have it do something", choose_invoked);
    picker_offer_completions(desk, "invoke");
}

static void pick_cancelled(Desk *desk) {
    picker_open(desk, "End an action", choose_cancelled);
    picker_offer_completions(desk, "cancel");
}

static void present_tools(Desk *desk, Ui *ui) {
    enum { ACROSS = 3 };
    static const struct {
        const char *label;
        void (*use)(Desk *desk);
        bool needs_form;
    } tools[] = {
        {"Go to it", eye_look, true},         {"Draw a route", route_toggle_drawing, true},
        {"Clear route", route_clear, true},   {"Design…", pick_design, true},
        {"Behaviour…", pick_behaviour, true}, {"Add a state…", pick_state, false},
        {"Invoke…", pick_invoked, false},     {"Cancel…", pick_cancelled, false},
        {"Delete", desk_delete, false},
    };
    bool has_form = survey_value(&desk->survey, "form");
    Box row = {0};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        if (tools[i].needs_form && !has_form) {
            continue;
        }
        row = count % ACROSS ? row : ui_next_row(ui, PANE_BUTTON_HEIGHT + PANE_GAP);
        bool is_on = (tools[i].use == route_toggle_drawing && desk->tool == TOOL_ROUTE) ||
                     (tools[i].use == eye_look && desk->rides) ||
                     (tools[i].use == desk_delete && desk->app->now < desk->deletable_until);
        if (pane_button(ui, pane_share(row, count++ % ACROSS, ACROSS), tools[i].label, is_on)) {
            tools[i].use(desk);
        }
    }
    field_rows_draw_refusal(desk, TOOLS, ui);
}

static bool is_editable(const Desk *desk, const char *state, const char *field) {
    const json_t *declared = value_find(survey_declared(&desk->survey, "states"), "name", state);
    return json_is_true(json_object_get(
        value_find(json_object_get(declared, "fields"), "name", field), "editable"));
}

static void remove_state(Desk *desk, const char *state) {
    json_t *kept = json_object();
    const char *field = NULL;
    json_t *value = NULL;
    json_object_foreach(survey_value(&desk->survey, state), field, value) {
        if (is_editable(desk, state, field)) {
            json_object_set(kept, field, value);
        }
    }
    char *fields = value_exactly(kept);
    desk_send(desk,
              (Edit){WORDS("state", "remove", SELECTED(desk), state),
                     WORDS("state", "add", SELECTED(desk), state, fields), state, tell_if_done});
    free(fields);
    json_decref(kept);
}

/* While it is folded, the start of what is in it. */
static void draw_gist(const Desk *desk, const char *state, Box room, Ui *ui) {
    char *gist = value_spell(survey_value(&desk->survey, state), false, 3);
    gist[strlen(gist) - 1] = '\0'; /* without its braces */
    TextStyle style = {11, FONT_REGULAR, color_faded(COLOR_QUIET, 0.65), ALIGN_LEFT};
    ui_text_within(ui, row_start(room, 0), room.width, style, gist[0] ? gist + 1 : "");
    free(gist);
}

static void present_state(Desk *desk, const char *state, Ui *ui) {
    bool is_open = desk_is_unfolded(desk, state);
    Box box = ui_next_row(ui, PANE_ROW_HEIGHT);
    if (text_equal(state, desk->sought)) {
        ui->memory->scroll += box.y - ui->scroll.view.y;
        desk->sought[0] = '\0';
    }
    Box button = {box.x + box.width - 64, box.y + 3, 64, box.height - 5};
    PaneRow row = pane_spot(ui, (Box){box.x, box.y, box.width - (is_open ? 68 : 0), box.height});
    canvas_fill(ui->canvas, (Box){box.x, box.y, box.width, 1}, 0, color_faded(COLOR_QUIET, 0.14));
    if (row.is_in_view) {
        TextStyle style = {13, FONT_BOLD, is_open || row.is_lit ? COLOR_ACCENT : COLOR_TEXT,
                           ALIGN_LEFT};
        double indent = fmax(ui_text_width(ui, style, state) + 28, 116);
        pane_draw_fold(ui, row_start(box, 7), is_open, style.color);
        ui_text_within(ui, row_start(box, 18), row.box.width - 18, style, state);
        if (!is_open && indent < box.width - 30) {
            draw_gist(desk, state, (Box){box.x + indent, box.y, box.width - indent, box.height},
                      ui);
        }
    }
    if (is_open && pane_button(ui, button, "Remove", false)) {
        remove_state(desk, state);
    }
    field_rows_draw_refusal(desk, state, ui);
    if (is_open) {
        field_rows_present(desk, state, ui);
        ui_space(ui, 6);
    }
    if (row.is_chosen) {
        desk_toggle_fold(desk, state);
    }
}

static void present_states(Desk *desk, Ui *ui) {
    StateNames names = {0};
    const char *name = NULL;
    json_t *fields = NULL;
    json_object_foreach(survey_states(&desk->survey), name, fields) {
        ARRAY_PUSH(names, name);
    }
    ARRAY_SORT(names, compare_names);
    ui_space(ui, 4);
    ui_scroll_begin(ui, ui_room(ui));
    for (size_t i = 0; i < names.count; i++) {
        present_state(desk, names.items[i], ui);
    }
    ui_scroll_end(ui);
    free(names.items);
}

static void present_selection(Desk *desk, Ui *ui) {
    char serial[CANVAS_TEXT_SIZE];
    snprintf(serial, sizeof serial, "#%s", SELECTED(desk));
    Box head = ui_next_row(ui, PANE_BUTTON_HEIGHT);
    ui_text_within(ui, row_start(head, 0), head.width - 60, STYLE_ITEM, desk_title(desk));
    canvas_text(ui->canvas, row_start(head, head.width), style_aligned(STYLE_NOTE, ALIGN_RIGHT),
                serial);
    ui_space(ui, 8);
    if (!survey_states(&desk->survey)) {
        ui_paragraph(ui, STYLE_NOTE, "Asking the server…");
        return;
    }
    present_tools(desk, ui);
    if (!desk->picker.choose) {
        present_states(desk, ui);
    }
}

void inspector_present(Desk *desk, Ui *ui) {
    desk->typing.is_shown = false;
    if (desk->picker.choose) {
        picker_present(desk, ui);
    } else if (desk->saving.is_open) {
        save_form_present(desk, ui);
    } else if (desk->survey.selected) {
        present_selection(desk, ui);
    } else {
        guidance_draw_welcome(desk, ui);
    }
    if (!desk->typing.is_shown) {
        desk->typing = (Typing){0}; /* its field has gone */
    }
}
