/* A server whose modules have been swapped declares its states anew. What the replica holds is kept
 * by name, so that nothing blinks while the server sends what has changed. */
#include "client/net/replica_private.h"
#include "common/text.h"

static bool fields_are_alike(const DeclaredField *a, const DeclaredField *b) {
    bool alike = text_equal(a->name, b->name) && a->type == b->type && a->sampled == b->sampled &&
                 a->holds_numbers == b->holds_numbers && !a->row == !b->row;
    if (!alike || !a->row) {
        return alike;
    }
    alike = a->row->fields.count == b->row->fields.count;
    for (size_t i = 0; alike && i < a->row->fields.count; i++) {
        alike = fields_are_alike(&a->row->fields.items[i], &b->row->fields.items[i]);
    }
    return alike;
}

/* Its rows, and theirs, are read by the new declaration of a field that is alike. */
static void redeclare_rows(Value *value, const DeclaredField *field) {
    for (size_t i = 0; i < value->row_count; i++) {
        value->rows[i].row = field->row;
        for (size_t k = 0; k < field->row->fields.count; k++) {
            redeclare_rows(&value->rows[i].cells[k], &field->row->fields.items[k]);
        }
    }
}

/* It frees the old values. `values` may be NULL, and so may `to`, for a state that has gone. */
static Value *carry_values(Value *values, const DeclaredState *from, const DeclaredState *to) {
    Value *carried = values && to ? memory_new(to->fields.count, sizeof *carried) : NULL;
    for (size_t i = 0; carried && i < to->fields.count; i++) {
        const DeclaredField *field = &to->fields.items[i];
        size_t old = declarations_field(from, field->name);
        if (old == SIZE_MAX || !fields_are_alike(&from->fields.items[old], field)) {
            continue;
        }
        carried[i] = values[old];
        values[old] = (Value){0};
        redeclare_rows(&carried[i], field);
    }
    values_free(values, from->fields.count);
    return carried;
}

typedef struct {
    const Declarations *from, *to;
    size_t places[MAX_DECLARED_STATES]; /* of each old state among the new, or SIZE_MAX */
} Renumbering;

/* No two go to one place, whatever a server calls them. */
static void match_states(Renumbering *renumbering) {
    for (size_t i = 0; i < renumbering->from->states.count; i++) {
        const char *name = renumbering->from->states.items[i].name;
        size_t place = name[0] ? declarations_state(renumbering->to, name) : SIZE_MAX;
        for (size_t k = 0; k < i; k++) {
            place = renumbering->places[k] == place ? SIZE_MAX : place;
        }
        renumbering->places[i] = place;
    }
}

static Value *carry_state(const Renumbering *renumbering, size_t state, Value *values) {
    size_t place = renumbering->places[state];
    return carry_values(values, &renumbering->from->states.items[state],
                        place == SIZE_MAX ? NULL : &renumbering->to->states.items[place]);
}

static void carry_entity(const Renumbering *renumbering, ReplicaEntity *entity) {
    Value **states = memory_new(renumbering->to->states.count, sizeof *states);
    for (size_t i = 0; i < renumbering->from->states.count; i++) {
        Value *values = carry_state(renumbering, i, entity->states[i]);
        if (values) {
            states[renumbering->places[i]] = values;
        }
    }
    free(entity->states);
    entity->states = states;
}

static void carry_pending(const Renumbering *renumbering, Replica *replica) {
    size_t kept = 0;
    for (size_t i = 0; i < replica->pending.count; i++) {
        Pending change = replica->pending.items[i];
        if (change.type == CHANGE_SPAWN) {
            carry_entity(renumbering, change.entity);
        } else if (change.type == CHANGE_STATE || change.type == CHANGE_DROP_STATE) {
            change.values = carry_state(renumbering, change.state, change.values);
            change.state = renumbering->places[change.state];
        }
        if (change.state != SIZE_MAX) {
            replica->pending.items[kept++] = change;
        }
    }
    replica->pending.count = kept;
}

void replica_read_declarations(Replica *replica, Reader *reader) {
    int64_t tick = read_integer(reader, 0, LARGEST_TICK);
    Declarations declarations = {0};
    declarations_read(&declarations, reader);
    if (!reader_ok(reader)) {
        declarations_free(&declarations);
        return;
    }
    Renumbering renumbering = {.from = &replica->declarations, .to = &declarations};
    match_states(&renumbering);
    for (size_t i = 0; i < replica->shown.count; i++) {
        carry_entity(&renumbering, replica->shown.items[i]);
    }
    carry_pending(&renumbering, replica);
    while (replica->samples.count) {
        value_clear(&replica->samples.items[--replica->samples.count].value);
    }
    declarations_free(&replica->declarations);
    replica->declarations = declarations;
    replica->declared_at = tick;
}
