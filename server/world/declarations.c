/* The world copies what a module declares, so that only functions point into the module. */
#include <string.h>

#include "common/text.h"
#include "server/world/private.h"
#include "server/world/vetting.h"

static void *keep(World *world, const void *source, size_t size) {
    void *copy = memory_copy(source, size);
    ARRAY_PUSH(world->copies, copy);
    return copy;
}

static const char *keep_text(World *world, const char *text) {
    return text ? keep(world, text, strlen(text) + 1) : NULL;
}

static const char *const *keep_words(World *world, const char *const *words) {
    if (!words) {
        return NULL;
    }
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    const char **copy = keep(world, words, (count + 1) * sizeof *words);
    for (size_t i = 0; i < count; i++) {
        copy[i] = keep_text(world, words[i]);
    }
    return copy;
}

static Record keep_record(World *world, Record record) {
    Field *fields = keep(world, record.fields, record.field_count * sizeof *fields);
    for (size_t i = 0; i < record.field_count; i++) {
        Field *field = &fields[i];
        field->name = keep_text(world, field->name);
        field->initial_text = keep_text(world, field->initial_text);
        field->folder = keep_text(world, field->folder);
        field->choices = keep_words(world, field->choices);
        field->having = keep_words(world, field->having);
        if (field->type == FIELD_LIST) {
            field->item = keep_record(world, field->item);
        }
    }
    record.fields = fields;
    return record;
}

static const char *const KIND_NAMES[] = {
    [DECLARED_STATE] = "state", [DECLARED_ACTION] = "action", [DECLARED_BEHAVIOUR] = "behaviour"};

static bool is_declared(const World *world, DeclarationKind kind, const char *name) {
    return (kind == DECLARED_STATE && store_named(world, name)) ||
           (kind == DECLARED_ACTION && world_action(world, name)) ||
           (kind == DECLARED_BEHAVIOUR && catalogue_behaviour(world, name));
}

static bool name_is_free(const World *world, DeclarationKind kind, const char *name, Error *error) {
    if (!vet_name(name, error)) {
        return false;
    }
    bool is_mods = world->declaring && !world->declaring->module->is_base_game;
    if (is_mods && strncmp(name, RESERVED_PREFIX, strlen(RESERVED_PREFIX)) == 0) {
        return error_set(error, "names that begin with '%s' are kept for the base game",
                         RESERVED_PREFIX);
    }
    if (!is_declared(world, kind, name)) {
        return true;
    }
    const LoadedModule *owner = module_declaring(world, kind, name);
    return owner ? error_set(error, "that name is taken by the module '%s'", owner->name)
                 : error_set(error, "that name is taken by the engine");
}

static bool has_room(size_t count, size_t most, const char *things, Error *error) {
    return count < most || error_set(error, "a game can have only %zu %s", most, things);
}

/* Notes whose it is, or why it is refused. `fault` is NULL if nothing is wrong with it. */
static bool admit(World *world, DeclarationKind kind, const char *name, const Error *fault) {
    Declaring *declaring = world->declaring;
    name = name ? name : "";
    if (!declaring && world->modules.count) {
        module_slip(world, "the %s '%s' is declared outside 'init'", KIND_NAMES[kind], name);
        return false;
    }
    if (declaring && !fault) {
        Declaration declaration = {.kind = kind};
        text_copy_printable(declaration.name, sizeof declaration.name, name);
        ARRAY_PUSH(declaring->module->declared, declaration);
    } else if (declaring && !declaring->error.message[0]) {
        error_set(&declaring->error, "%s '%s': %s", KIND_NAMES[kind], name, fault->message);
    }
    return !fault;
}

void declare_state(World *world, const State *state) {
    Error error;
    bool is_sound = name_is_free(world, DECLARED_STATE, state->name, &error) &&
                    vet_state(state, &error) &&
                    has_room(world->stores.count, MAX_STATES, "states", &error);
    if (!admit(world, DECLARED_STATE, state->name, is_sound ? NULL : &error)) {
        return;
    }
    State copy = *state;
    copy.name = keep_text(world, state->name);
    copy.record = keep_record(world, state->record);
    copy.sections = keep_words(world, state->sections);
    copy.folder = keep_text(world, state->folder);
    for (size_t i = 0; i < COUNT_OF(copy.needs); i++) {
        copy.needs[i] = keep_text(world, state->needs[i]);
    }
    Store *store = store_create(&copy, world->max_entities);
    store->holds_forms = state == &form_state;
    ARRAY_PUSH(world->stores, store);
    name_index_add(&world->stores_by_name, copy.name, store);
}

void declare_action(World *world, const Action *action) {
    Error error;
    size_t held = action->held ? world->held_actions.count : 0;
    bool is_sound = name_is_free(world, DECLARED_ACTION, action->name, &error) &&
                    vet_action(action, &error) &&
                    has_room(world->actions.count, MAX_ACTIONS, "actions", &error) &&
                    has_room(held, MAX_HELD_ACTIONS, "held actions", &error);
    if (!admit(world, DECLARED_ACTION, action->name, is_sound ? NULL : &error)) {
        return;
    }
    Action *copy = keep(world, &(DeclaredAction){.action = *action}, sizeof(DeclaredAction));
    copy->name = keep_text(world, action->name);
    for (size_t i = 0; i < COUNT_OF(copy->needs); i++) {
        copy->needs[i] = keep_text(world, action->needs[i]);
        copy->target_needs[i] = keep_text(world, action->target_needs[i]);
    }
    ARRAY_PUSH(world->actions, copy);
    name_index_add(&world->actions_by_name, copy->name, copy);
    if (action->held) {
        ARRAY_PUSH(world->held_actions, copy);
    }
}

/* Its own stances come first, so they hide the parent's of the same names. */
static void inherit_stances(World *world, Behaviour *child, const Behaviour *parent) {
    size_t own = child->stance_count;
    Stance *stances = memory_new(own + parent->stance_count, sizeof *stances);
    ARRAY_PUSH(world->copies, stances);
    for (size_t i = 0; i < own + parent->stance_count; i++) {
        stances[i] = i < own ? child->stances[i] : parent->stances[i - own];
        stances[i].name = keep_text(world, stances[i].name);
    }
    child->stances = stances;
    child->stance_count += parent->stance_count;
}

#define INHERIT(function) (copy->function = copy->function ? copy->function : parent->function)

void declare_behaviour(World *world, const Behaviour *behaviour) {
    static const Behaviour nothing = {0};
    const Behaviour *parent =
        behaviour->parent ? catalogue_behaviour(world, behaviour->parent) : &nothing;
    Error error;
    bool is_sound =
        name_is_free(world, DECLARED_BEHAVIOUR, behaviour->name, &error) &&
        vet_behaviour(behaviour, &error) &&
        (parent || error_set(&error, "its parent '%s' is not declared", behaviour->parent));
    if (!admit(world, DECLARED_BEHAVIOUR, behaviour->name, is_sound ? NULL : &error) || !parent) {
        return;
    }
    Behaviour *copy = keep(world, behaviour, sizeof *behaviour);
    copy->name = keep_text(world, behaviour->name);
    copy->parent = parent->name;
    inherit_stances(world, copy, parent);
    INHERIT(behave);
    INHERIT(move_to);
    INHERIT(turn_to);
    INHERIT(plot_path);
    INHERIT(follow_path);
    INHERIT(bring_weapons_to_bear);
    INHERIT(fire);
    ARRAY_PUSH(world->behaviours, copy);
    name_index_add(&world->behaviours_by_name, copy->name, copy);
}
