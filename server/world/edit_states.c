/* Edits of an entity's states. */
#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "server/world/edit_private.h"

static bool is_state(const State *state, const State *engines) {
    return text_equal(state->name, engines->name);
}

/* A design in a player's or the level's field is one to fly. */
static bool names_a_ship(const Editing *editing, const FieldPlace *place) {
    const Design *design = *(const Design *const *)place->value;
    return design->is_ship ||
           !(is_state(place->state, &player_state) || is_state(place->state, &level_state)) ||
           error_set(editing->error, "'%s' is a structure, not a ship", design->id);
}

static bool change_space(const Editing *editing, Identity *identity, Entity old) {
    World *world = editing->world;
    Entity space = identity->space;
    identity->space = old;
    if (state_read(world, editing->entity, &space_state)) {
        return error_set(editing->error, "a space stays where it is");
    }
    space_transfer(world, editing->entity, space);
    return entity_equal(identity->space, space) ||
           error_set(editing->error, "that is no space that it can be in");
}

/* What follows from the field is worked out again, but a number stays as it was given: a health
 * of 0 in a file means full, and here it means none. */
static void refit(const Editing *editing, const FieldPlace *place) {
    const State *state = place->state;
    bool is_number = place->field && place->field->type == FIELD_NUMBER;
    double given = is_number ? *(const double *)place->value : 0;
    if (state->fit) {
        state->fit(editing->world, editing->entity,
                   state_write(editing->world, editing->entity, state));
    }
    if (is_number) {
        *(double *)place->value = given;
    }
}

bool edit_set(Editing *editing) {
    World *world = editing->world;
    const char *path = editing->edit->subject;
    Identity *identity = state_write(world, editing->entity, &identity_state);
    Entity space = identity->space;
    FieldPlace place;
    if (!edit_open_place(editing, path, &place)) {
        return false;
    }
    if (place.locked) {
        return error_set(editing->error, "'%s' of '%s' %s", place.locked->name, place.state->name,
                         place.locked->internal ? "is the game's own, and cannot be set"
                                                : "cannot be set while the game runs");
    }
    if (!edit_load(editing, &place, editing->edit->value)) {
        return false;
    }
    if (place.value == &identity->space) {
        return change_space(editing, identity, space);
    }
    if (is_state(place.state, &form_state) && place.field->type == FIELD_DESIGN) {
        states_fit(world, editing->entity, true);
    }
    refit(editing, &place);
    return !place.field || place.field->type != FIELD_DESIGN || names_a_ship(editing, &place);
}

static const State *find_loose_state(const Editing *editing) {
    const State *state = edit_find_state(editing->world, editing->edit->subject, editing->error);
    if (state &&
        (state->permanent || is_state(state, &identity_state) || is_state(state, &doing_state))) {
        error_set(editing->error, "only the game adds and removes the state '%s'", state->name);
        return NULL;
    }
    return state;
}

bool edit_meets_needs(const Editing *editing, const State *state) {
    World *world = editing->world;
    if (state->of_form && !state_read(world, editing->entity, &form_state)) {
        return error_set(editing->error, "the state '%s' needs a form", state->name);
    }
    for (size_t i = 0; i < COUNT_OF(state->needs) && state->needs[i]; i++) {
        const Store *store = store_named(world, state->needs[i]);
        if (!store || !store_read(world, store, editing->entity)) {
            return error_set(editing->error, "the state '%s' needs the state '%s'", state->name,
                             state->needs[i]);
        }
    }
    return true;
}

bool edit_add_state(Editing *editing) {
    World *world = editing->world;
    const State *state = find_loose_state(editing);
    if (!state || !edit_meets_needs(editing, state)) {
        return false;
    }
    if (state_read(world, editing->entity, state)) {
        return error_set(editing->error, "it has the state '%s' already", state->name);
    }
    void *item = state_add(world, editing->entity, state);
    if (!item) {
        return error_set(editing->error, "only %zu entities can have the state '%s'", state->most,
                         state->name);
    }
    FieldPlace place = {.state = state, .record = &state->record, .value = item};
    if (!edit_load(editing, &place, editing->edit->value)) {
        return false;
    }
    if (is_state(state, &form_state) && (!((Form *)item)->design || ((Form *)item)->held)) {
        return error_set(editing->error, "a form needs a design, and cannot begin held");
    }
    refit(editing, &place);
    return true;
}

typedef struct {
    const Editing *editing;
    const State *state; /* that is to go; NULL for all */
} Loss;

static bool is_left(const Loss *loss, const char *name) {
    World *world = loss->editing->world;
    const Store *store = store_named(world, name);
    if (!store || !loss->state || !store_read(world, store, loss->editing->entity)) {
        return false;
    }
    return !is_state(&store->state, loss->state) &&
           !(store->state.of_form && is_state(loss->state, &form_state));
}

static bool would_dangle(const Loss *loss, const Field *field, Entity value) {
    if (!field->having || !entity_equal(value, loss->editing->entity)) {
        return false;
    }
    for (const char *const *name = field->having; *name; name++) {
        if (is_left(loss, *name)) {
            return false;
        }
    }
    return true;
}

static bool relies(const Loss *loss, const Record *record, const void *data) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        const void *value = field_value(field, data);
        if (field->type == FIELD_ENTITY && would_dangle(loss, field, *(const Entity *)value)) {
            return true;
        }
        for (size_t k = 0; field->type == FIELD_LIST && k < list_count(value); k++) {
            if (relies(loss, &field->item, list_item(field, value, k))) {
                return true;
            }
        }
    }
    return false;
}

bool edit_is_not_relied_on(const Editing *editing, const State *state) {
    World *world = editing->world;
    Loss loss = {editing, state};
    for (size_t s = 0; s < world->stores.count; s++) {
        const Store *store = world->stores.items[s];
        for (size_t i = 0; i < store->count; i++) {
            if (relies(&loss, &store->state.record, store_item(store, i))) {
                const Identity *other = state_read(world, store->entities[i], &identity_state);
                return error_set(editing->error, "the '%s' of entity %" PRId64 " relies on it",
                                 store->state.name, other->serial);
            }
        }
    }
    return true;
}

/* The states that stay must keep what they need, and with a form go all that are of it. */
static bool spares_the_rest(const Editing *editing, const State *state) {
    World *world = editing->world;
    Loss loss = {editing, state};
    for (size_t s = 0; s < world->stores.count; s++) {
        const State *other = &world->stores.items[s]->state;
        bool stays = is_left(&loss, other->name);
        if (!stays && other->permanent && state_read(world, editing->entity, other)) {
            return error_set(editing->error, "its '%s' would go too", other->name);
        }
        for (size_t i = 0; stays && i < COUNT_OF(other->needs) && other->needs[i]; i++) {
            if (!is_left(&loss, other->needs[i])) {
                return error_set(editing->error, "its '%s' needs the state '%s'", other->name,
                                 other->needs[i]);
            }
        }
    }
    return true;
}

bool edit_remove_state(Editing *editing) {
    const State *state = find_loose_state(editing);
    if (!state) {
        return false;
    }
    if (!state_read(editing->world, editing->entity, state)) {
        return error_set(editing->error, "it has no state '%s'", state->name);
    }
    if (!spares_the_rest(editing, state) || !edit_is_not_relied_on(editing, state)) {
        return false;
    }
    state_remove(editing->world, editing->entity, state);
    return true;
}
