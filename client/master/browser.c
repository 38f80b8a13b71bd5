/* The panel at the left: every entity, and every template to place. */
#include <stdio.h>

#include "client/master/panes.h"
#include "common/text.h"

enum { TAB_ENTITIES, TAB_PLACE };

static bool listing_passes(const char *filter, const Listing *listing) {
    bool passes = pane_filter_passes(filter, listing->title) ||
                  pane_filter_passes(filter, listing->detail) ||
                  text_equal(filter + (filter[0] == '#'), serial_word(listing->serial).text);
    const json_t *states = json_object_get(listing->facts, "states");
    for (size_t i = 0; !passes && i < json_array_size(states); i++) {
        passes = text_equal(filter, value_text(json_array_get(states, i)));
    }
    return passes;
}

/* Choosing the selected one again goes to it. */
static void choose_entity(Desk *desk, int64_t serial) {
    desk->tool = TOOL_SELECT;
    if (serial == desk->survey.selected) {
        eye_look(desk);
    }
    desk_select(desk, serial);
}

/* `takes_first` chooses the first that passes the filter. Each returns how many did. */
static size_t present_entities(Desk *desk, bool takes_first, Ui *ui) {
    size_t count = 0;
    for (size_t i = 0; i < desk->survey.listings.count; i++) {
        const Listing *listing = &desk->survey.listings.items[i];
        if (!listing_passes(desk->filter, listing)) {
            continue;
        }
        char detail[CANVAS_TEXT_SIZE];
        snprintf(detail, sizeof detail, "%s #%s", listing->detail,
                 serial_word(listing->serial).text);
        if (pane_item(ui, listing->title, detail, listing->serial == desk->survey.selected) ||
            (takes_first && count == 0)) {
            choose_entity(desk, listing->serial);
        }
        count++;
    }
    if (!desk->survey.lists_all && desk->survey.entities.answer &&
        pane_button(ui, ui_next_row(ui, PANE_BUTTON_HEIGHT), "List those with no form too",
                    false)) {
        survey_list_all(&desk->survey);
    }
    return count;
}

static void choose_design(Desk *desk, const char *design) {
    text_copy_printable(desk->design, sizeof desk->design, design);
    desk->tool = TOOL_PLACE;
    desk->navigated = PANE_NONE;
}

static void choose_template(Desk *desk, const json_t *template) {
    text_copy_printable(desk->template, sizeof desk->template, member_text(template, "id"));
    picker_close(desk);
    if (json_is_true(json_object_get(template, "has_form")) &&
        !member_text(template, "design")[0]) {
        desk->tool = TOOL_SELECT;
        picker_open(desk, "Which design?", choose_design);
        picker_offer_designs(desk);
    } else {
        choose_design(desk, "");
    }
}

/* Those with a form come first. */
static size_t present_templates(Desk *desk, bool takes_first, Ui *ui) {
    const json_t *templates = json_object_get(desk->survey.templates.answer, "templates");
    size_t total = json_array_size(templates);
    size_t count = 0;
    for (size_t i = 0; i < 2 * total; i++) {
        const json_t *template = json_array_get(templates, i < total ? i : i - total);
        const char *id = member_text(template, "id");
        const char *design = member_text(template, "design");
        bool has_form = json_is_true(json_object_get(template, "has_form"));
        if (has_form != (i < total) ||
            !(pane_filter_passes(desk->filter, id) || pane_filter_passes(desk->filter, design))) {
            continue;
        }
        const char *detail = !has_form ? "no form" : design[0] ? design : "any design";
        if (pane_item(ui, id, detail, desk->tool == TOOL_PLACE && text_equal(id, desk->template)) ||
            (takes_first && count == 0)) {
            choose_template(desk, template);
        }
        count++;
    }
    return count;
}

static void present_tabs(Desk *desk, Ui *ui) {
    static const char *const labels[] = {[TAB_ENTITIES] = "Entities", [TAB_PLACE] = "Place"};
    Box row = ui_next_row(ui, PANE_BUTTON_HEIGHT + 8);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (pane_button(ui, pane_share(row, (int)i, COUNT_OF(labels)), labels[i], desk->tab == i)) {
            desk->tab = i;
            desk->filter[0] = '\0';
            desk->tool = desk->tool == TOOL_PLACE ? TOOL_SELECT : desk->tool;
            ui->memory->scroll = 0;
        }
    }
}

void browser_present(Desk *desk, Ui *ui) {
    present_tabs(desk, ui);
    bool lists_entities = desk->tab == TAB_ENTITIES;
    bool takes_first = pane_text_box(desk, ui, ui_next_row(ui, PANE_BUTTON_HEIGHT),
                                     lists_entities ? "Find by name or state" : "Find a template",
                                     desk->filter, sizeof desk->filter);
    if (takes_first && !desk->navigated) {
        desk->typed_in = PANE_NONE;
    }
    ui_space(ui, 8);
    ui_scroll_begin(ui, ui_room(ui));
    size_t count = lists_entities ? present_entities(desk, takes_first, ui)
                                  : present_templates(desk, takes_first, ui);
    if (count == 0) {
        ui_paragraph(ui, STYLE_NOTE, desk->filter[0] ? "Nothing matches." : "Asking the server…");
    }
    ui_scroll_end(ui);
}
