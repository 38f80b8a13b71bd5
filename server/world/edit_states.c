/* Edits of an entity's states. */
#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "server/world/edit_private.h"

static bool is_state(const State *state, const State *engines) {
    return text_equal(state->name, engines->name);
}

/* The form's, the player's and the level's are designs to fly. */
static bool take_design(const Editing *editing, const FieldPlace *place) {
    bool is_form = is_state(place->state, &form_state);
    bool is_flown =
        is_form || is_state(place->state, &player_state) || is_state(place->state, &level_state);
    if (is_flown && !edit_may_take_design(editing, *(const Design *const *)place->value)) {
        return false;
    }
    if (is_form) {
        states_fit(editing->world, editing->entity, true);
    }
    return true;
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
    if (place.field && place.field->type == FIELD_DESIGN && !take_design(editing, &place)) {
        return false;
    }
    refit(editing, &place);
    return true;
}

bool state_is_games_own(const State *state) {
    bool is_all_internal = state->record.field_count > 0;
    for (size_t i = 0; i < state->record.field_count; i++) {
        is_all_internal &= state->record.fields[i].internal;
    }
    return is_all_internal || state->permanent || state->folder ||
           is_state(state, &identity_state) || is_state(state, &doing_state);
}

static const State *find_loose_state(const Editing *editing) {
    const State *state = edit_find_state(editing->world, editing->edit->subject, editing->error);
    if (state && state_is_games_own(state)) {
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

/* A record that the game keeps must not come to be something that can end, such as a shot. */
static bool may_take(const Editing *editing, const State *state) {
    const State *binding = edit_binding_state(editing->world, editing->entity);
    if (!binding || state_read(editing->world, editing->entity, &form_state)) {
        return true;
    }
    bool is_open = is_state(binding, &player_state) || is_state(binding, &level_state);
    return (is_open && !is_state(state, &form_state)) ||
           error_set(editing->error, "what has the state '%s' takes no '%s'", binding->name,
                     state->name);
}

bool edit_add_state(Editing *editing) {
    World *world = editing->world;
    const State *state = find_loose_state(editing);
    if (!state || !edit_meets_needs(editing, state) || !may_take(editing, state)) {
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

typedef struct {
    const Editing *editing;
    bool is_found;
} Search;

static void find_held_space(const void *value, void *context) {
    Search *search = context;
    const Space *space = state_read(search->editing->world, *(const Entity *)value, &space_state);
    search->is_found |= space && entity_equal(space->holder, search->editing->entity);
}

/* A held space goes with its holder, and would outlast the state that tends it. */
static bool may_go(const Editing *editing, const State *state) {
    const void *item = state_read(editing->world, editing->entity, state);
    Search search = {editing, false};
    if (item) {
        record_visit(&state->record, item, FIELD_ENTITY, find_held_space, &search);
    }
    return !item || !(search.is_found || state_is_games_own(state)) ||
           error_set(editing->error, "its '%s' goes only when it is deleted", state->name);
}

/* The states that stay must keep what they need, and with a form go all that are of it. */
static bool spares_the_rest(const Editing *editing, const State *state) {
    World *world = editing->world;
    Loss loss = {editing, state};
    for (size_t s = 0; s < world->stores.count; s++) {
        const State *other = &world->stores.items[s]->state;
        bool stays = is_left(&loss, other->name);
        if (!stays && !may_go(editing, other)) {
            return false;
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
    const State *binding = edit_binding_state(editing->world, editing->entity);
    if (binding && state_read(editing->world, editing->entity, &form_state)) {
        return error_set(editing->error, "a form with the state '%s' keeps all its states",
                         binding->name);
    }
    if (!spares_the_rest(editing, state) || !edit_is_not_relied_on(editing, state)) {
        return false;
    }
    state_remove(editing->world, editing->entity, state);
    return true;
}
