/* Takes out of a world what no scenario would say: players, passing things, and the game's working
 * memory. */
#include <string.h>

#include "server/world/scene_private.h"

static void apply_role(World *world, const State *state, Entity entity, void *item) {
    if (state->rewind) {
        state->rewind(world, entity, item);
    }
    if (state->in_scenes == SCENE_RESETS_STATE) {
        record_reset(&state->record, item);
    } else if (state->in_scenes != SCENE_KEEPS_STATE) {
        state_remove(world, entity, state);
    }
    if (state->in_scenes == SCENE_OMITS_ENTITY && !entity_equal(entity, world->game)) {
        entity_destroy(world, entity);
    }
}

static void apply_roles(World *world) {
    for (size_t s = 0; s < world->stores.count; s++) {
        const Store *store = world->stores.items[s];
        for (size_t i = 0; i < store->count; i++) {
            apply_role(world, &store->state, store->entities[i], store_item(store, i));
        }
    }
}

static void dismiss_avatars(World *world) {
    StateArray all = state_all(world, &player_state);
    for (size_t i = 0; i < all.count; i++) {
        entity_destroy(world, ((const Player *)all.items)[i].avatar);
    }
}

/* Their holders make them again. What was in them is left where it is. */
static void open_held_spaces(World *world) {
    StateArray forms = state_all(world, &form_state);
    for (size_t i = 0; i < forms.count; i++) {
        space_transfer(world, forms.entities[i], world_open_space(world, forms.entities[i]));
    }
    StateArray spaces = state_all(world, &space_state);
    for (size_t i = 0; i < spaces.count; i++) {
        if (!entity_is_nobody(((const Space *)spaces.items)[i].holder)) {
            entity_destroy(world, spaces.entities[i]);
        }
    }
}

/* A file can name only a whole design of the packs. */
static void make_whole(World *world, Entity entity) {
    Form *form = state_write(world, entity, &form_state);
    if (!form || !form->design) {
        return;
    }
    const Design *stock = content_design(world->content, form->design->id, NULL);
    if (!stock) {
        entity_destroy(world, entity);
        return;
    }
    Motion motion = form_motion_at(form, stock->mass.center);
    form->design = stock;
    form->position = motion.position;
    form->velocity = motion.velocity;
}

/* Its mind will take them up again. */
static void let_go_of_controls(World *world, Entity entity) {
    Controls *controls = state_write(world, entity, &controls_state);
    if (controls) {
        *controls = (Controls){0};
    }
    for (size_t i = 0; i < world->held_actions.count; i++) {
        action_cancel(world, entity, world->held_actions.items[i]->name);
    }
}

static void rewind_entity(World *world, Entity entity) {
    Identity *identity = state_write(world, entity, &identity_state);
    if (!entity_equal(entity_find(world, identity->name), entity)) {
        identity->name[0] = '\0'; /* an older one answers to it */
    }
    if (entity_equal(identity->space, world->game)) {
        identity->space = NOBODY;
    }
    make_whole(world, entity);
    if (state_read(world, entity, &mind_state)) {
        let_go_of_controls(world, entity);
    }
}

static void tidy_record(World *world, const Record *record, void *data);

static void tidy_list(World *world, const Field *field, void *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list_count(list); i++) {
        void *item = list_item(field, list, i);
        bool is_bare = record_is_bare(&field->item);
        if (!is_bare) {
            tidy_record(world, &field->item, item);
        }
        if (!is_bare || value_can_be_written(world, field->item.fields, item)) {
            memmove(list_item(field, list, kept++), item, field->item.size);
        }
    }
    *(size_t *)list = kept;
}

static void tidy_record(World *world, const Record *record, void *data) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        void *value = field_value(field, data);
        if (field->type == FIELD_LIST) {
            tidy_list(world, field, value);
        } else if (!value_can_be_written(world, field, value)) {
            value_reset(field, value);
        }
    }
}

/* An action is not started again without the target that it had. */
static void cancel_the_aimless(World *world, Entity entity) {
    const Doing *doing = state_read(world, entity, &doing_state);
    for (size_t i = 0; doing && i < doing->actions.count; i++) {
        Invocation invocation = doing->actions.items[i];
        bool was_aimed = invocation.targets.count;
        tidy_record(world, &invocation_record, &invocation);
        if (invocation.action &&
            ((was_aimed && !invocation.targets.count) ||
             action_invoke(world, entity, invocation.action->name, &invocation))) {
            action_cancel(world, entity, invocation.action->name);
        }
    }
}

static void tidy_states(World *world) {
    for (size_t s = 0; s < world->stores.count; s++) {
        const Store *store = world->stores.items[s];
        for (size_t i = 0; i < store->count; i++) {
            tidy_record(world, &store->state.record, store_item(store, i));
        }
    }
}

static void visit_all(World *world, void (*visit)(World *world, Entity entity)) {
    StateArray all = state_all(world, &identity_state);
    for (size_t i = 0; i < all.count; i++) {
        visit(world, all.entities[i]);
    }
    actions_tidy(world);
    entities_reap(world);
}

/* One from a folder of the packs is loaded by the game, and one with nothing left is litter. */
static void drop_if_needless(World *world, Entity entity) {
    size_t states = 0;
    bool is_from_folder = false;
    for (size_t i = 0; i < world->stores.count; i++) {
        bool has_it = store_read(world, world->stores.items[i], entity);
        states += has_it;
        is_from_folder |= has_it && world->stores.items[i]->state.folder;
    }
    const Identity *identity = state_read(world, entity, &identity_state);
    if (!entity_equal(entity, world->game) &&
        (is_from_folder || (states == 1 && !identity->name[0]))) {
        entity_destroy(world, entity);
    }
}

typedef struct {
    int64_t serial;
    Entity entity;
} Birth;

static int compare_births(const void *a, const void *b) {
    return COMPARE(((const Birth *)a)->serial, ((const Birth *)b)->serial);
}

static SceneEntities list_by_age(World *world) {
    ARRAY(Birth) births = {0};
    StateArray all = state_all(world, &identity_state);
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_equal(all.entities[i], world->game)) {
            ARRAY_PUSH(births, (Birth){((const Identity *)all.items)[i].serial, all.entities[i]});
        }
    }
    ARRAY_SORT(births, compare_births);
    SceneEntities entities = {0};
    for (size_t i = 0; i < births.count; i++) {
        ARRAY_PUSH(entities, births.items[i].entity);
    }
    free(births.items);
    return entities;
}

SceneEntities scene_rewind(World *world) {
    dismiss_avatars(world);
    open_held_spaces(world);
    apply_roles(world);
    entities_reap(world);
    visit_all(world, rewind_entity);
    visit_all(world, drop_if_needless);
    visit_all(world, cancel_the_aimless);
    tidy_states(world);
    return list_by_age(world);
}
