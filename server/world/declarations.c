/* The world copies what a module declares, so that only functions point into the module. */
#include <assert.h>
#include <string.h>

#include "common/text.h"
#include "server/world/private.h"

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

/* Catches a member that is not of the C type that its field says. */
static bool size_is_right(const Field *field) {
    static const size_t sizes[FIELD_LIST + 1] = {
        [FIELD_FLAG] = sizeof(bool),        [FIELD_INTEGER] = sizeof(int64_t),
        [FIELD_NUMBER] = sizeof(double),    [FIELD_VECTOR] = sizeof(Vec3),
        [FIELD_ROTATION] = sizeof(Quat),    [FIELD_CHOICE] = sizeof(int),
        [FIELD_ENTITY] = sizeof(Entity),    [FIELD_RANDOM] = sizeof(Random),
        [FIELD_DESIGN] = sizeof(void *),    [FIELD_ACTION] = sizeof(void *),
        [FIELD_BEHAVIOUR] = sizeof(void *),
    };
    return !sizes[field->type] || sizes[field->type] == field->size;
}

static Record keep_record(World *world, Record record) {
    Field *fields = keep(world, record.fields, record.field_count * sizeof *fields);
    for (size_t i = 0; i < record.field_count; i++) {
        Field *field = &fields[i];
        assert(size_is_right(field));
        assert(!field->sampled || field->min < field->max);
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

void declare_state(World *world, const State *state) {
    assert(world->stores.count < MAX_STATES && !store_named(world, state->name));
    State copy = *state;
    copy.name = keep_text(world, state->name);
    copy.record = keep_record(world, state->record);
    copy.sections = keep_words(world, state->sections);
    copy.folder = keep_text(world, state->folder);
    ARRAY_PUSH(world->stores, store_create(&copy, world->max_entities));
}

void declare_action(World *world, const Action *action) {
    assert(world->actions.count < MAX_ACTIONS && !world_action(world, action->name));
    Action *copy = keep(world, action, sizeof *action);
    copy->name = keep_text(world, action->name);
    for (size_t i = 0; i < COUNT_OF(copy->needs); i++) {
        copy->needs[i] = keep_text(world, action->needs[i]);
        copy->target_needs[i] = keep_text(world, action->target_needs[i]);
    }
    ARRAY_PUSH(world->actions, copy);
    if (action->held) {
        assert(world->held_actions.count < MAX_HELD_ACTIONS && action->phase != PHASE_AT_ONCE);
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
    assert(parent && !catalogue_behaviour(world, behaviour->name));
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
}
