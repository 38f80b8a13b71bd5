/* Reading and writing entities' states. While the world is frozen, the first write to a state keeps
 * a copy, which is what every other entity goes on reading. */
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

/* Whether all that `theirs` says of the struct is true. It may leave out fields at the end. */
static bool layouts_agree(const Record *theirs, const Record *declared) {
    bool agree = theirs->size <= declared->size;
    for (size_t i = 0; agree && i < theirs->field_count; i++) {
        const Field *field = &theirs->fields[i];
        const Field *real = record_field(declared, field->name);
        agree = real && real->type == field->type && real->offset == field->offset &&
                real->size == field->size && real->item.size == field->item.size &&
                layouts_agree(&field->item, &real->item);
    }
    return agree;
}

/* NULL if there is none that fits. */
static Store *store_matching(World *world, const State *state) {
    Store *store = store_named(world, state->name);
    if (!store && state->record.size) {
        module_slip(world, "the state '%s' is used, and no module declares it", state->name);
    }
    if (store && !layouts_agree(&state->record, &store->state.record)) {
        module_slip(world, "the state '%s' is used with a struct other than the declared one",
                    state->name);
        return NULL;
    }
    return store;
}

static bool is_alias_of(const Alias *alias, const State *state) {
    return alias->state == state && alias->name == state->name;
}

__attribute__((noinline)) static Store *store_by_probing(World *world, const State *state,
                                                         size_t place) {
    for (; world->aliases[place].state; place = (place + 1) % ALIAS_PLACES) {
        if (is_alias_of(&world->aliases[place], state)) {
            return world->aliases[place].store;
        }
    }
    Store *store = store_matching(world, state);
    if (!store) {
        return world->no_store;
    }
    if (world->alias_count < ALIAS_PLACES / 2) {
        world->aliases[place] = (Alias){state, state->name, store};
        world->alias_count++;
    }
    return store;
}

/* Every read and write comes this way, so the usual case is small enough to be inlined. */
Store *store_of(World *world, const State *state) {
    size_t place = (uintptr_t)state / sizeof(void *) % ALIAS_PLACES;
    const Alias *alias = &world->aliases[place];
    return is_alias_of(alias, state) ? alias->store : store_by_probing(world, state, place);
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

static bool may_write(World *world, const Store *store, Entity entity) {
    if (!world->frozen || entity_equal(entity, world->actor) || entity_is_nobody(world->actor) ||
        world->slots.items[entity.slot].born_frozen == world_stamp(world)) {
        return true;
    }
    module_slip(world,
                "an action or a behaviour writes another entity's '%s' in PHASE_DECIDE or "
                "PHASE_ACT; do that in PHASE_HITS or PHASE_RULES",
                store->state.name);
    return false;
}

static void *open_for_writing(World *world, Store *store, size_t index, bool is_new) {
    Stamps *stamps = &store->stamps[index];
    int64_t now = world_stamp(world);
    if (world->frozen) {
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
    if (index == SIZE_MAX || !may_write(world, store, entity)) {
        return NULL;
    }
    return open_for_writing(world, store, index, false);
}

void *state_add(World *world, Entity entity, const State *state) {
    if (!entity_exists(world, entity)) {
        return NULL;
    }
    Store *store = store_of(world, state);
    size_t index = store_find(store, entity);
    bool is_new = index == SIZE_MAX;
    if ((is_new && store->count == store->capacity) || !may_write(world, store, entity)) {
        return NULL;
    }
    return open_for_writing(world, store, is_new ? store_add(store, entity) : index, is_new);
}

void state_remove(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    if (store == store_of(world, &identity_state)) {
        module_slip(world, "an entity's identity cannot be removed");
    } else if (find(world, store, entity) != SIZE_MAX) {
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
