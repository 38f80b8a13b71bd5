/* From what an admin types to a field, and to a value for it. */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/edit_private.h"

#define NO_FILE "value"

const State *edit_find_state(World *world, const char *name, Error *error) {
    Suggestion suggestion = {.wrong = name};
    const Store *store = store_named(world, name);
    for (size_t i = 0; !store && i < world->stores.count; i++) {
        suggestion_offer(&suggestion, world->stores.items[i]->state.name);
    }
    if (!store) {
        error_set(error, "unknown state '%s'%s", name, suggestion.hint);
    }
    return store ? &store->state : NULL;
}

/* Copies the path up to its next dot, and returns what follows that; NULL after the last. */
static const char *take_step(const char *path, char step[EDIT_SUBJECT_SIZE]) {
    size_t length = strcspn(path, ".");
    snprintf(step, EDIT_SUBJECT_SIZE, "%.*s", (int)length, path);
    return path[length] ? path + length + 1 : NULL;
}

static bool enter_record(FieldPlace *place, const char *name, Error *error) {
    const Record *record = place->record;
    const Field *field = record_field(record, name);
    if (!field) {
        Suggestion suggestion = {.wrong = name};
        for (size_t i = 0; i < record->field_count; i++) {
            suggestion_offer(&suggestion, record->fields[i].name);
        }
        return error_set(error, "'%s' has no field '%s'%s", place->state->name, name,
                         suggestion.hint);
    }
    place->field = field;
    place->value = field_value(field, place->value);
    place->locked = place->locked || field_is_editable(field) ? place->locked : field;
    return true;
}

static bool enter_list(FieldPlace *place, const char *number, bool may_add, Error *error) {
    const Field *list = place->field;
    if (list->type != FIELD_LIST) {
        return error_set(error, "only a list has items, so the path cannot go on to '%s'", number);
    }
    size_t count = list_count(place->value);
    size_t index = strtoull(number, NULL, 10);
    if (!number[0] || number[strspn(number, "0123456789")] || index >= count + may_add) {
        return error_set(error, "'%s' has no item '%s': it has %zu, counted from 0", list->name,
                         number, count);
    }
    if (index == list->capacity) {
        return error_set(error, "'%s' is full: it holds %zu", list->name, list->capacity);
    }
    place->value = index < count ? list_item(list, place->value, index)
                                 : list_append(list, (void *)place->value);
    place->record = &list->item;
    place->field = record_is_bare(&list->item) ? list->item.fields : NULL;
    return true;
}

static bool follow(World *world, Entity entity, const char *path, bool writes, FieldPlace *place,
                   Error *error) {
    char step[EDIT_SUBJECT_SIZE];
    path = take_step(path, step);
    const State *state = edit_find_state(world, step, error);
    if (!state) {
        return false;
    }
    *place = (FieldPlace){.state = state, .record = &state->record};
    place->value = writes ? state_write(world, entity, state) : state_read(world, entity, state);
    if (!place->value) {
        return error_set(error, "it has no state '%s'", state->name);
    }
    if (!path && writes) {
        return error_set(error, "name a field of '%s', as in STATE.FIELD", state->name);
    }
    while (path) {
        path = take_step(path, step);
        if (!(place->field ? enter_list(place, step, writes, error)
                           : enter_record(place, step, error))) {
            return false;
        }
    }
    return true;
}

bool edit_find_place(World *world, Entity entity, const char *path, FieldPlace *place,
                     Error *error) {
    return follow(world, entity, path, false, place, error);
}

bool edit_open_place(const Editing *editing, const char *path, FieldPlace *place) {
    return follow(editing->world, editing->entity, path, true, place, editing->error);
}

static bool load_node(const Editing *editing, const FieldPlace *place, const Node *node) {
    Loader loader = {.world = editing->world, .error = editing->error, .is_edit = true};
    void *value = (void *)place->value;
    return place->field ? value_load(&loader, place->field, node, value)
                        : record_load(&loader, place->record, node, NULL, value);
}

/* A text or a name is taken as it is, so that a colon or a '#' in it needs no quotes. */
static bool load_text(const Editing *editing, const FieldPlace *place, const char *text) {
    FieldType type = place->field ? place->field->type : FIELD_LIST;
    bool is_null = type != FIELD_TEXT && document_word_is_null(text);
    if (type == FIELD_TEXT || type == FIELD_ENTITY || is_null || !text[0]) {
        Node node = {.kind = NODE_SCALAR, .file = NO_FILE, .line = 1, .text = is_null ? "" : text};
        return load_node(editing, place, &node);
    }
    Document *document = document_parse(NO_FILE, text, strlen(text), editing->error);
    bool loaded = document && load_node(editing, place, document_root(document));
    document_destroy(document);
    return loaded;
}

bool edit_load(const Editing *editing, const FieldPlace *place, const char *text) {
    if (load_text(editing, place, text)) {
        return true;
    }
    /* There is no file and no line to name. */
    Error found = *editing->error;
    const char *cause = strstr(found.message, ": ");
    return error_set(editing->error, "%s: %s", editing->edit->subject,
                     cause ? cause + 2 : found.message);
}
