/* Edits of whole entities: making and deleting them, placing them, and what they do. */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/edit_private.h"

#define FURTHEST_PLACE 1e9
#define LARGEST_ANGLE 3600.0
#define ELBOW_ROOM 20.0 /* metres between a new form and the one that it is near */

enum { MOST_ANCESTORS = 16 };

static const Action *find_action(const Editing *editing) {
    const Action *action = NULL;
    catalogue_find(editing->world, FIELD_ACTION, editing->edit->subject, &action, editing->error);
    return action;
}

static bool load_arguments(const Editing *editing, Invocation *invocation) {
    const char *text = editing->edit->value;
    char yaml[EDIT_VALUE_SIZE + WORD_SIZE];
    const char *opening = text[0] == '{' ? "" : strchr(text, ':') ? "{" : "{targets: ";
    snprintf(yaml, sizeof yaml, "%s%s%s", opening, text + (text[0] == '#'), opening[0] ? "}" : "");
    FieldPlace place = {.record = &invocation_record, .value = invocation};
    return !text[0] || edit_load(editing, &place, yaml);
}

static bool has_all(const Editing *editing, Entity entity, const char *const needs[4],
                    const char *who) {
    for (size_t i = 0; i < 4 && needs[i]; i++) {
        const Store *store = store_named(editing->world, needs[i]);
        if (!store || !store_read(editing->world, store, entity)) {
            return error_set(editing->error, "'%s' needs its %s to have the state '%s'",
                             editing->edit->subject, who, needs[i]);
        }
    }
    return true;
}

static bool is_spared(const Editing *editing, Entity entity) {
    World *world = editing->world;
    bool ends = entity_exists(world, entity) && world->slots.items[entity.slot].doomed &&
                !state_read(world, entity, &form_state);
    const State *binding = ends ? edit_binding_state(world, entity) : NULL;
    return !binding ||
           error_set(editing->error, "that would end what has the state '%s'", binding->name);
}

static bool are_spared(const Editing *editing, const Invocation *invocation) {
    bool spared = is_spared(editing, editing->entity);
    for (size_t i = 0; spared && i < invocation->targets.count; i++) {
        spared = is_spared(editing, invocation->targets.items[i]);
    }
    return spared;
}

bool edit_invoke(Editing *editing) {
    World *world = editing->world;
    const Action *action = find_action(editing);
    Invocation invocation = {0};
    if (!action || !load_arguments(editing, &invocation) ||
        !has_all(editing, editing->entity, action->needs, "user")) {
        return false;
    }
    if (action->internal) {
        return error_set(editing->error, "only the game invokes '%s'", action->name);
    }
    for (size_t i = 0; i < invocation.targets.count; i++) {
        Entity target = invocation.targets.items[i];
        bool is_space = state_read(world, target, &space_state) != NULL;
        if (is_space && !action->target_needs[0]) {
            return error_set(editing->error, "a space would run '%s' once for each of its members",
                             action->name);
        }
        if (!is_space && !has_all(editing, target, action->target_needs, "target")) {
            return false;
        }
    }
    const char *refusal = action_invoke(world, editing->entity, action->name, &invocation);
    return refusal ? error_set(editing->error, "%s", refusal) : are_spared(editing, &invocation);
}

bool edit_cancel(Editing *editing) {
    const Action *action = find_action(editing);
    if (!action) {
        return false;
    }
    if (!action_current(editing->world, editing->entity, action->name)) {
        return error_set(editing->error, "it is not doing '%s'", action->name);
    }
    action_cancel(editing->world, editing->entity, action->name);
    return true;
}

static bool is_within(const Editing *editing, double limit) {
    Vec3 point = editing->edit->point;
    return (fabs(point.x) <= limit && fabs(point.y) <= limit && fabs(point.z) <= limit) ||
           error_set(editing->error, "X, Y and Z must be from %g to %g", -limit, limit);
}

TemplateLooks edit_template_looks(World *world, const char *id) {
    TemplateLooks looks = {0};
    const Node *node = content_item(world->content, "entities", id, NULL);
    for (size_t depth = 0; node && depth <= MOST_ANCESTORS; depth++) {
        const Node *states = node_find(node, "states");
        const Node *form = node_find(states, form_state.name);
        const Node *design = node_find(form, "design");
        looks.design = looks.design || !design ? looks.design : design->text;
        looks.has_form |= form != NULL;
        for (size_t i = 0; i < node_count(states); i++) {
            const Store *store = store_named(world, states->items[i].key);
            looks.has_form |= store && store->state.of_form;
        }
        const Node *parent = node_find(node, "extends");
        node = parent ? content_item(world->content, "entities", parent->text, NULL) : NULL;
    }
    return looks;
}

/* A template that names no design gets the level's ship. */
static bool find_placement(const Editing *editing, TemplateLooks looks, Placement *placement) {
    World *world = editing->world;
    const WorldEdit *edit = editing->edit;
    const Level *level = state_read(world, world->game, &level_state);
    const char *design = edit->value[0] ? edit->value : looks.design;
    *placement =
        (Placement){.design = level->ship, .position = edit->point, .orientation = QUAT_IDENTITY};
    if (!is_within(editing, FURTHEST_PLACE) ||
        (design &&
         !catalogue_find(world, FIELD_DESIGN, design, &placement->design, editing->error))) {
        return false;
    }
    const Space *space = state_read(world, editing->entity, &space_state);
    bool is_open_space = space && !entity_exists(world, space->holder);
    placement->space = is_open_space ? editing->entity : world_open_space(world, editing->entity);
    const Form *near = state_read(world, editing->entity, &form_state);
    if (near && !edit->has_point) {
        placement->position = near->position;
        placement->position.x += near->design->radius + placement->design->radius + ELBOW_ROOM;
    }
    return true;
}

/* Forms come and go in play, whatever the game remembers in them. */
const State *edit_binding_state(World *world, Entity entity) {
    bool has_form = state_read(world, entity, &form_state) != NULL;
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        bool is_common =
            store == store_of(world, &identity_state) || store == store_of(world, &doing_state);
        bool binds = has_form ? store->state.permanent : state_is_games_own(&store->state);
        if (binds && !is_common && store_read(world, store, entity)) {
            return &store->state;
        }
    }
    return NULL;
}

static bool may_stand_alone(const Editing *editing) {
    World *world = editing->world;
    const State *permanent = edit_binding_state(world, editing->entity);
    if (permanent) {
        return error_set(editing->error, "only the game makes what has the state '%s'",
                         permanent->name);
    }
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        if (store_read(world, store, editing->entity) &&
            !edit_meets_needs(editing, &store->state)) {
            return false;
        }
    }
    return true;
}

bool edit_spawn(Editing *editing) {
    World *world = editing->world;
    const WorldEdit *edit = editing->edit;
    if (!content_item(world->content, "entities", edit->subject, editing->error)) {
        return false;
    }
    TemplateLooks looks = edit_template_looks(world, edit->subject);
    Placement placement;
    if (!find_placement(editing, looks, &placement)) {
        return false;
    }
    editing->error->message[0] = '\0';
    world->spawn_error = editing->error;
    bool is_placed = looks.has_form || edit->value[0];
    editing->entity = factory_spawn(world, edit->subject, is_placed ? &placement : NULL);
    world->spawn_error = NULL;
    if (editing->error->message[0]) {
        return false;
    }
    return entity_is_nobody(editing->entity)
               ? error_set(editing->error, "the world has no room for more entities")
               : may_stand_alone(editing);
}

/* Forms are destroyed in play, so whatever refers to one is ready to lose it. */
bool edit_delete(Editing *editing) {
    World *world = editing->world;
    const State *permanent = edit_binding_state(world, editing->entity);
    if (permanent) {
        return error_set(editing->error, "what has the state '%s' cannot be deleted",
                         permanent->name);
    }
    if (!state_read(world, editing->entity, &form_state) && !edit_is_not_relied_on(editing, NULL)) {
        return false;
    }
    entity_destroy(world, editing->entity);
    return true;
}

static Form *free_form(const Editing *editing) {
    Form *form = state_write(editing->world, editing->entity, &form_state);
    if (!form || form->held) {
        error_set(editing->error, form ? "another form holds it" : "it has no form");
        return NULL;
    }
    return form;
}

bool edit_move(Editing *editing) {
    Form *form = free_form(editing);
    if (!form || !is_within(editing, FURTHEST_PLACE)) {
        return false;
    }
    form->position = editing->edit->point;
    form->velocity = VEC3_ZERO;
    spaces_carry(editing->world);
    return true;
}

bool edit_turn(Editing *editing) {
    Form *form = free_form(editing);
    if (!form || !is_within(editing, LARGEST_ANGLE)) {
        return false;
    }
    form->orientation = quat_from_degrees(editing->edit->point);
    form->spin = VEC3_ZERO;
    spaces_carry(editing->world);
    return true;
}

bool edit_may_take_design(const Editing *editing, const Design *design) {
    const State *binding = edit_binding_state(editing->world, editing->entity);
    return !binding || design->is_ship ||
           error_set(editing->error, "'%s' is a structure, not a ship", design->id);
}

bool edit_form(Editing *editing) {
    const Design *design = NULL;
    if (!state_read(editing->world, editing->entity, &form_state)) {
        return error_set(editing->error, "it has no form; 'state add' gives it one");
    }
    if (!catalogue_find(editing->world, FIELD_DESIGN, editing->edit->subject, &design,
                        editing->error) ||
        !edit_may_take_design(editing, design)) {
        return false;
    }
    form_set(editing->world, editing->entity, design);
    return true;
}

bool edit_behaviour(Editing *editing) {
    const char *name = editing->edit->subject;
    const Behaviour *behaviour = NULL;
    return catalogue_find(editing->world, FIELD_BEHAVIOUR, name, &behaviour, editing->error) &&
           behaviour_set(editing->world, editing->entity, name);
}
