/* What a game is made of: its states, actions, behaviours, templates and designs. */
#include "common/text.h"
#include "server/admin/columns.h"
#include "server/admin/world_words.h"
#include "server/world/fields.h"
#include "server/world/store.h"

static const char *const type_names[] = {
    [FIELD_FLAG] = "flag",     [FIELD_INTEGER] = "integer",     [FIELD_NUMBER] = "number",
    [FIELD_VECTOR] = "vector", [FIELD_ROTATION] = "rotation",   [FIELD_TEXT] = "text",
    [FIELD_CHOICE] = "choice", [FIELD_ENTITY] = "entity",       [FIELD_RANDOM] = "random",
    [FIELD_DESIGN] = "design", [FIELD_BEHAVIOUR] = "behaviour", [FIELD_ACTION] = "action",
    [FIELD_LIST] = "list",
};

/* They end with NULL, or after `most`. */
static json_t *words_json(const char *const *words, size_t most) {
    json_t *array = json_array();
    for (size_t i = 0; i < most && words[i]; i++) {
        json_array_append_new(array, json_string(words[i]));
    }
    return array;
}

static bool is_bounded(const Field *field) {
    return field->type == FIELD_INTEGER || field->type == FIELD_NUMBER ||
           field->type == FIELD_VECTOR;
}

static double least_of(const Field *field) {
    return field->type == FIELD_VECTOR ? -field_highest(field) : field_lowest(field);
}

static json_t *fields_json(const Record *record, bool is_editable);

static json_t *field_json(const Field *field, bool is_editable) {
    json_t *object =
        json_pack("{ss ss sb ss*}", "name", field->name, "type", type_names[field->type],
                  "editable", is_editable, "folder", field->folder);
    if (is_bounded(field)) {
        json_object_set_new(object, "min", json_real(least_of(field)));
        json_object_set_new(object, "max", json_real(field_highest(field)));
    }
    if (field->choices) {
        json_object_set_new(object, "choices", words_json(field->choices, SIZE_MAX));
    }
    if (field->having) {
        json_object_set_new(object, "having", words_json(field->having, SIZE_MAX));
    }
    if (field->type == FIELD_TEXT) {
        json_object_set_new(object, "max_bytes", json_integer((json_int_t)field->size - 1));
    }
    if (field->type == FIELD_LIST) {
        json_object_set_new(object, "capacity", json_integer((json_int_t)field->capacity));
        json_object_set_new(object, "item", fields_json(&field->item, is_editable));
    }
    return object;
}

static json_t *fields_json(const Record *record, bool is_editable) {
    json_t *array = json_array();
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        json_array_append_new(array, field_json(field, is_editable && field_is_editable(field)));
    }
    return array;
}

static void add_field_rows(Columns *columns, const char *stem, const Record *record,
                           bool is_editable) {
    for (const Field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        TextBuffer limits = {0};
        text_append(&limits, "%s", "");
        if (is_bounded(field)) {
            text_append(&limits, "%g to %g", least_of(field), field_highest(field));
        }
        const char *const *words = field->choices ? field->choices : field->having;
        for (size_t i = 0; words && words[i]; i++) {
            text_append(&limits, "%s%s", i ? ", " : "", words[i]);
        }
        char path[EDIT_SUBJECT_SIZE];
        snprintf(path, sizeof path, "%.90s%s%.60s%s", stem, field->name[0] ? "." : "", field->name,
                 field->type == FIELD_LIST ? ".N" : "");
        bool may_edit = is_editable && field_is_editable(field);
        if (field->type == FIELD_LIST) {
            add_field_rows(columns, path, &field->item, may_edit);
        } else {
            columns_add(columns, "%s\t%s\t%s", path, type_names[field->type],
                        may_edit ? limits.items : "read only");
        }
        free(limits.items);
    }
}

static json_t *actions_json(World *world, TextBuffer *text) {
    json_t *array = json_array();
    size_t count = 0;
    const Action *const *actions = world_actions(world, &count);
    for (size_t i = 0; i < count; i++) {
        const Action *action = actions[i];
        text_append(text, " %s", action->name);
        json_array_append_new(
            array, json_pack("{ss sb sb so so}", "name", action->name, "held", action->held,
                             "internal", action->internal, "needs",
                             words_json(action->needs, COUNT_OF(action->needs)), "target_needs",
                             words_json(action->target_needs, COUNT_OF(action->target_needs))));
    }
    return array;
}

static json_t *behaviours_json(World *world, TextBuffer *text) {
    json_t *array = json_array();
    size_t count = 0;
    const Behaviour *const *behaviours = world_behaviours(world, &count);
    for (size_t i = 0; i < count; i++) {
        text_append(text, " %s", behaviours[i]->name);
        json_array_append_new(array, json_string(behaviours[i]->name));
    }
    return array;
}

/* `only` may be NULL. */
static json_t *states_json(World *world, const State *only, TextBuffer *text) {
    json_t *array = json_array();
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        const State *state = &stores[i]->state;
        if (!only || state == only) {
            text_append(text, " %s", state->name);
            json_array_append_new(array, json_pack("{ss sb sb so so}", "name", state->name,
                                                   "of_form", state->of_form, "permanent",
                                                   state_is_games_own(state), "needs",
                                                   words_json(state->needs, COUNT_OF(state->needs)),
                                                   "fields", fields_json(&state->record, true)));
        }
    }
    return array;
}

static bool run_declarations(const Order *order, Error *error) {
    World *world = order_world(order);
    const State *only = NULL;
    if (order_argument_count(order)) {
        only = edit_find_state(world, order_argument(order, 0), error);
        if (!only) {
            return false;
        }
    }
    TextBuffer names = {0};
    json_t *object = json_object();
    text_append(&names, "States:");
    json_object_set_new(object, "states", states_json(world, only, &names));
    text_append(&names, "\nActions:");
    json_object_set_new(object, "actions", actions_json(world, &names));
    text_append(&names, "\nBehaviours:");
    json_object_set_new(object, "behaviours", behaviours_json(world, &names));
    Columns columns = {0};
    if (only) {
        add_field_rows(&columns, only->name, &only->record, true);
    }
    order_answer_columns(order, object, &columns, only ? "" : names.items);
    free(names.items);
    return true;
}

static void add_designs(const Content *content, const char *folder, json_t *list,
                        TextBuffer *text) {
    size_t count = 0;
    const ContentItem *items = content_items(content, folder, &count);
    for (size_t i = 0; i < count; i++) {
        const Design *design = content_design(content, items[i].id, NULL);
        char id[CONTENT_ID_SIZE];
        text_copy_printable(id, sizeof id, design->id);
        text_append(text, " %s", id);
        json_array_append_new(list, json_pack("{ss ss sb}", "id", id, "name", design->name,
                                              "is_ship", design->is_ship));
    }
}

static bool run_templates(const Order *order, Error *error) {
    (void)error;
    World *world = order_world(order);
    size_t count = 0;
    const ContentItem *items = content_items(world_content(world), "entities", &count);
    Columns columns = {0};
    json_t *templates = json_array();
    for (size_t i = 0; i < count; i++) {
        TemplateLooks looks = edit_template_looks(world, items[i].id);
        char id[CONTENT_ID_SIZE];
        text_copy_printable(id, sizeof id, items[i].id);
        const char *otherwise = looks.has_form ? "any design" : "no form";
        columns_add(&columns, "%s\t%s", id, looks.design ? looks.design : otherwise);
        json_array_append_new(templates, json_pack("{ss sb ss?}", "id", id, "has_form",
                                                   looks.has_form, "design", looks.design));
    }
    TextBuffer footer = {0};
    json_t *ships = json_array();
    text_append(&footer, "Ships:");
    add_designs(world_content(world), "ships", ships, &footer);
    text_append(&footer, "\nStructures:");
    add_designs(world_content(world), "structures", ships, &footer);
    order_answer_columns(order, json_pack("{so so}", "templates", templates, "ships", ships),
                         &columns, footer.items);
    free(footer.items);
    return true;
}

const Verb DECLARATION_VERBS[] = {
    {"declarations",
     "[STATE]",
     "List the states, actions and behaviours, or a state's fields",
     0,
     1,
     run_declarations,
     {complete_states}},
    {"templates", "", "List what can be spawned, and the designs", 0, 0, run_templates, {0}},
    {0},
};
