#include "client/net/declarations.h"

#include <string.h>

#include "common/text.h"

static Reader read_bounded_array(Reader *reader, size_t most) {
    Reader items = read_array(reader);
    if (items.left > most) {
        reader_fail(reader);
    }
    return items;
}

static void free_fields(const DeclaredState *state) {
    for (size_t i = 0; i < state->fields.count; i++) {
        DeclaredState *row = state->fields.items[i].row;
        if (row) {
            free_fields(row);
            free(row);
        }
    }
    free(state->fields.items);
}

/* It goes no deeper than a message can nest. */
static DeclaredField read_field(Reader *reader);

static void read_fields(Reader *reader, DeclaredState *state) {
    for (Reader fields = read_bounded_array(reader, MAX_DECLARED_FIELDS); reader_more(&fields);) {
        DeclaredField field = read_field(&fields);
        ARRAY_PUSH(state->fields, field);
    }
}

static void read_items(Reader *reader, DeclaredField *list) {
    DeclaredState row = {0};
    read_fields(reader, &row);
    const DeclaredField *first = row.fields.items;
    list->holds_numbers = row.fields.count == 1 && !first->name[0] &&
                          (first->type == WIRE_NUMBER || first->type == WIRE_INTEGER);
    if (row.fields.count > 0 && !list->holds_numbers) {
        list->row = memory_copy(&row, sizeof row);
    } else {
        free_fields(&row);
    }
}

static DeclaredField read_field(Reader *reader) {
    DeclaredField field = {0};
    Reader parts = read_array(reader);
    read_text(&parts, field.name, sizeof field.name);
    field.type = read_integer(&parts, 0, INT32_MAX);
    field.sampled = !read_nil(&parts);
    if (field.sampled) {
        Reader range = read_array(&parts);
        field.min = read_number(&range, LARGEST_COORDINATE);
        field.max = read_number(&range, LARGEST_COORDINATE);
    }
    read_items(&parts, &field);
    return field;
}

static DeclaredState read_state(Reader *reader) {
    DeclaredState state = {0};
    Reader parts = read_array(reader);
    read_text(&parts, state.name, sizeof state.name);
    read_fields(&parts, &state);
    return state;
}

void declarations_read(Declarations *declarations, Reader *reader) {
    for (Reader states = read_bounded_array(reader, MAX_DECLARED_STATES); reader_more(&states);) {
        DeclaredState state = read_state(&states);
        ARRAY_PUSH(declarations->states, state);
    }
    for (Reader all = read_bounded_array(reader, MAX_DECLARED_ACTIONS); reader_more(&all);) {
        DeclaredAction action;
        Reader parts = read_array(&all);
        read_text(&parts, action.name, sizeof action.name);
        action.held_bit = (uint32_t)read_count(&parts, UINT32_MAX);
        ARRAY_PUSH(declarations->actions, action);
    }
    for (Reader all = read_bounded_array(reader, MAX_DECLARED_EFFECTS); reader_more(&all);) {
        DeclaredEffect effect;
        read_text(&all, effect.name, sizeof effect.name);
        ARRAY_PUSH(declarations->effects, effect);
    }
}

void declarations_free(Declarations *declarations) {
    for (size_t i = 0; i < declarations->states.count; i++) {
        free_fields(&declarations->states.items[i]);
    }
    free(declarations->states.items);
    free(declarations->actions.items);
    free(declarations->effects.items);
}

size_t declarations_state(const Declarations *declarations, const char *name) {
    size_t length = strcspn(name, ".");
    for (size_t i = 0; i < declarations->states.count; i++) {
        const char *declared = declarations->states.items[i].name;
        if (declared[0] == name[0] && strncmp(declared, name, length) == 0 && !declared[length]) {
            return i;
        }
    }
    return SIZE_MAX;
}

size_t declarations_field(const DeclaredState *state, const char *name) {
    for (size_t i = 0; i < state->fields.count; i++) {
        if (text_equal(state->fields.items[i].name, name)) {
            return i;
        }
    }
    return SIZE_MAX;
}

size_t declarations_action(const Declarations *declarations, const char *name) {
    for (size_t i = 0; i < declarations->actions.count; i++) {
        if (text_equal(declarations->actions.items[i].name, name)) {
            return i;
        }
    }
    return SIZE_MAX;
}
