/* A list to choose one from, which narrows as the player types. */
#include "client/master/panes.h"
#include "common/text.h"

enum { OPTION_VALUE, OPTION_LABEL, OPTION_DETAIL };

void picker_close(Desk *desk) {
    if (desk->picker.choose) {
        UiMemory *memory = &desk->panes[PANE_INSPECTOR].memory;
        *memory = desk->picker.beneath;
        memory->pressed = 0;
        desk->typed_in = desk->typed_in == PANE_INSPECTOR ? PANE_NONE : desk->typed_in;
    }
    json_decref(desk->picker.options);
    desk->picker = (Picker){0};
}

void picker_open(Desk *desk, const char *title, Chooser *choose) {
    typing_finish(desk);
    picker_close(desk);
    desk->saving.is_open = false;
    desk->picker = (Picker){
        .choose = choose, .options = json_array(), .beneath = desk->panes[PANE_INSPECTOR].memory};
    text_copy_printable(desk->picker.title, sizeof desk->picker.title, title);
    pane_reset(desk, PANE_INSPECTOR);
}

void picker_offer(Desk *desk, const char *value, const char *label, const char *detail) {
    json_array_append_new(desk->picker.options, WORDS(value, label, detail));
}

void picker_offer_designs(Desk *desk) {
    const json_t *ships = json_object_get(desk->survey.templates.answer, "ships");
    size_t total = json_array_size(ships);
    for (size_t i = 0; i < 2 * total; i++) { /* ships first, and then structures */
        const json_t *ship = json_array_get(ships, i < total ? i : i - total);
        if (json_is_true(json_object_get(ship, "is_ship")) == (i < total)) {
            picker_offer(desk, member_text(ship, "id"), member_text(ship, "name"),
                         member_text(ship, "id"));
        }
    }
}

void picker_offer_names(Desk *desk, const json_t *names) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *item = json_array_get(names, i);
        const char *name = json_is_object(item) ? member_text(item, "name") : value_text(item);
        picker_offer(desk, name, name, "");
    }
}

void picker_offer_completions(Desk *desk, const char *verb) {
    Network *network = desk->app->services.network;
    Word serial = serial_word(desk->survey.selected);
    desk->picker.completion =
        network->complete(network, (const char *const[]){verb, serial.text, ""}, 3);
}

void picker_listen(Desk *desk) {
    const Link *link = &desk->app->link;
    for (size_t i = 0; i < link->answer_count; i++) {
        if (link->answers[i].id == desk->picker.completion) {
            json_t *answer = json_loads(link->answers[i].json, 0, NULL);
            picker_offer_names(desk, json_object_get(answer, "candidates"));
            json_decref(answer);
            desk->picker.completion = 0;
        }
    }
}

/* Returns the value of the one that is chosen, or NULL. Accepting the filter takes the option that
 * it spells, or else the first. */
static const char *present_options(const Picker *picker, bool is_accepted, Ui *ui) {
    const char *chosen = NULL;
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(picker->options); i++) {
        const json_t *option = json_array_get(picker->options, i);
        const char *value = value_text(json_array_get(option, OPTION_VALUE));
        const char *label = value_text(json_array_get(option, OPTION_LABEL));
        if (!pane_filter_passes(picker->filter, label) &&
            !pane_filter_passes(picker->filter, value)) {
            continue;
        }
        bool is_meant = count++ == 0 || text_equal(picker->filter, value);
        if (pane_item(ui, label, value_text(json_array_get(option, OPTION_DETAIL)), false) ||
            (is_accepted && is_meant)) {
            chosen = value;
        }
    }
    if (count == 0) {
        ui_paragraph(ui, STYLE_NOTE, picker->completion ? "Asking the server…" : "There is none.");
    }
    return chosen;
}

void picker_present(Desk *desk, Ui *ui) {
    Picker *picker = &desk->picker;
    Box head = ui_next_row(ui, PANE_BUTTON_HEIGHT + 8);
    head.height = PANE_BUTTON_HEIGHT;
    ui_text_within(ui, row_start(head, 0), head.width - 80, STYLE_ROW, picker->title);
    bool is_accepted = pane_text_box(desk, ui, ui_next_row(ui, PANE_BUTTON_HEIGHT), "Type to find",
                                     picker->filter, sizeof picker->filter);
    ui_space(ui, 8);
    ui_scroll_begin(ui, ui_room(ui));
    const char *chosen = present_options(picker, is_accepted, ui);
    ui_scroll_end(ui);
    Box cancel = {head.x + head.width - 70, head.y, 70, head.height};
    bool is_cancelled = pane_button(ui, cancel, "Cancel", false) || ui_take(ui, GESTURE_BACK);
    if (chosen) {
        picker->choose(desk, chosen);
    }
    if (chosen || is_cancelled) {
        picker_close(desk);
    }
}
