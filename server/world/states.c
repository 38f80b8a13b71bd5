/* Reading and writing entities' states. While the world is frozen, the first write to a state keeps
 * a copy, which is what every other entity goes on reading. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/private.h"

Store *const *world_stores(const World *world, size_t *count) {
    *count = world->stores.count;
    return world->stores.items;
}

Store *store_named(const World *world, const char *name) {
    for (size_t i = 0; i < world->stores.count; i++) {
        if (text_equal(world->stores.items[i]->state.name, name)) {
            return world->stores.items[i];
        }
    }
    return NULL;
}

__attribute__((noinline)) static Store *store_by_probing(World *world, const State *state,
                                                         size_t place) {
    for (; world->aliases[place].state; place = (place + 1) % ALIAS_PLACES) {
        if (world->aliases[place].state == state) {
            return world->aliases[place].store;
        }
    }
    Store *store = store_named(world, state->name);
    assert(store && "the state was never declared");
    if (world->alias_count < ALIAS_PLACES / 2) {
        world->aliases[place] = (Alias){state, store};
        world->alias_count++;
    }
    return store;
}

/* Every read and write comes this way, so the usual case is small enough to be inlined. */
Store *store_of(World *world, const State *state) {
    size_t place = (uintptr_t)state / sizeof(void *) % ALIAS_PLACES;
    const Alias *alias = &world->aliases[place];
    return alias->state == state ? alias->store : store_by_probing(world, state, place);
}

bool store_is_unstamped(World *world, const Store *store) {
    return store == store_of(world, &form_state) || store == store_of(world, &doing_state);
}

static size_t find(const World *world, const Store *store, Entity entity) {
    return entity.slot < world->slots.count ? store_find(store, entity) : SIZE_MAX;
}

const void *store_read(World *world, const Store *store, Entity entity) {
    size_t index = find(world, store, entity);
    if (index == SIZE_MAX) {
        return NULL;
    }
    const Stamps *stamps = &store->stamps[index];
    if (world->frozen && stamps->frozen == world_stamp(world) &&
        !entity_equal(entity, world->actor)) {
        return stamps->is_new ? NULL : store_earlier(store, index);
    }
    return store_item(store, index);
}

const void *state_read(World *world, Entity entity, const State *state) {
    return store_read(world, store_of(world, state), entity);
}

static void *open_for_writing(World *world, Store *store, size_t index, bool is_new) {
    Stamps *stamps = &store->stamps[index];
    Entity entity = store->entities[index];
    int64_t now = world_stamp(world);
    if (world->frozen) {
        bool is_own = entity_equal(entity, world->actor) || entity_is_nobody(world->actor);
        assert(is_own || world->slots.items[entity.slot].born_frozen == now);
        if (stamps->frozen != now && !is_new) {
            store_keep_earlier(store, index);
        }
        stamps->is_new = stamps->frozen == now ? stamps->is_new : is_new;
        stamps->frozen = now;
    }
    stamps->written = now;
    world->touched = true;
    if (store == store_of(world, &form_state)) {
        world->bodies_stale = true;
    }
    return store_item(store, index);
}

void *state_write(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    size_t index = find(world, store, entity);
    return index == SIZE_MAX ? NULL : open_for_writing(world, store, index, false);
}

void *state_add(World *world, Entity entity, const State *state) {
    if (!entity_exists(world, entity)) {
        return NULL;
    }
    Store *store = store_of(world, state);
    size_t index = store_find(store, entity);
    bool is_new = index == SIZE_MAX;
    if (is_new && store->count == store->capacity) {
        return NULL;
    }
    return open_for_writing(world, store, is_new ? store_add(store, entity) : index, is_new);
}

void state_remove(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    assert(store != store_of(world, &identity_state));
    if (find(world, store, entity) != SIZE_MAX) {
        ARRAY_PUSH(world->removals, (Removal){store, entity});
    }
}

StateArray state_all(World *world, const State *state) {
    const Store *store = store_of(world, state);
    return (StateArray){store->count, store->entities, store->items};
}

void states_fit(World *world, Entity entity, bool form_only) {
    for (size_t i = 0; i < world->stores.count; i++) {
        const State *state = &world->stores.items[i]->state;
        void *item =
            state->fit && (state->of_form || !form_only) ? state_write(world, entity, state) : NULL;
        if (item) {
            state->fit(world, entity, item);
        }
    }
}

/* The value at a "STATE.FIELD" path, or NULL. */
static const void *value_at(World *world, Entity entity, const char *path, const Field **field) {
    char name[NAME_SIZE];
    size_t length = strcspn(path, ".");
    snprintf(name, sizeof name, "%.*s", (int)length, path);
    const Store *store = store_named(world, name);
    const void *item = store && path[length] ? store_read(world, store, entity) : NULL;
    *field = item ? record_field(&store->state.record, path + length + 1) : NULL;
    return *field ? field_value(*field, item) : NULL;
}

double world_number(World *world, Entity entity, const char *path) {
    const Field *field = NULL;
    const void *value = value_at(world, entity, path, &field);
    return value ? field_as_number(field, value) : 0;
}

const char *world_text(World *world, Entity entity, const char *path) {
    const Field *field = NULL;
    const void *value = value_at(world, entity, path, &field);
    return value ? field_as_text(field, value) : "";
}

bool states_override(World *world, Error *error) {
    for (size_t i = 0; i < world->overrides.count; i++) {
        Override given = world->overrides.items[i];
        const Field *field = NULL;
        /* The level has only just been loaded, so the state already counts as written. */
        void *value = (void *)value_at(world, world->game, given.path, &field);
        if (!value || (field->type != FIELD_INTEGER && field->type != FIELD_NUMBER)) {
            return error_set(error, "this scenario has no '%s' to set", given.path);
        }
        if (!(given.value >= field->min && given.value <= field->max)) {
            return error_set(error, "'%s' must be from %g to %g", given.path, field->min,
                             field->max);
        }
        if (field->type == FIELD_INTEGER) {
            *(int64_t *)value = (int64_t)given.value;
        } else {
            *(double *)value = given.value;
        }
    }
    return true;
}
