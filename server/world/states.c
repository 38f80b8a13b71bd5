/* Reading and writing entities' states. While the world is frozen, the first write to a state keeps
 * a copy, which is what every other entity goes on reading. */
#include "server/world/private.h"

enum { CACHE_LINE = 64, LINES_AHEAD = 4, SLOTS_AHEAD = 24 };

Store *const *world_stores(const World *world, size_t *count) {
    *count = world->stores.count;
    return world->stores.items;
}

Store *store_named(const World *world, const char *name) {
    return name_index_find(&world->stores_by_name, name);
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

Store *store_by_probing(World *world, const State *state) {
    size_t place = alias_place(state);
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

bool store_is_unstamped(World *world, const Store *store) {
    return store == store_of(world, &form_state);
}

/* Entities of one sort come and go together, so they lie in the same order in each of their stores,
 * and each one's turn touches what the last one's did. That is too many stores for the processor to
 * follow unaided. The compiler would drop a call to this, which seems to it to do nothing. */
__attribute__((always_inline)) static inline void fetch_ahead(const Store *store, size_t index) {
    const uint8_t *item = store_item(store, store_index_ahead(store, index));
#pragma GCC unroll 4
    for (size_t line = 0; line < LINES_AHEAD; line++) {
        __builtin_prefetch(item + line * CACHE_LINE);
    }
}

static inline const void *read_in_turn(const World *world, const Store *store, Entity entity) {
    if (!entity_equal(entity, world->actor)) {
        __builtin_prefetch(store_place(store, entity.slot + SLOTS_AHEAD));
        return store_read(world, store, entity);
    }
    __builtin_prefetch(store_place(store, world->slot_ahead));
    size_t index = store_find(store, entity);
    if (index == SIZE_MAX) {
        return NULL;
    }
    fetch_ahead(store, index);
    return store_item(store, index);
}

__attribute__((noinline)) static const void *read_by_probing(World *world, Entity entity,
                                                             const State *state) {
    return read_in_turn(world, store_by_probing(world, state), entity);
}

/* A tick does this a hundred times for each ship, so the usual case calls nothing. */
const void *state_read(World *world, Entity entity, const State *state) {
    const Alias *alias = &world->aliases[alias_place(state)];
    return is_alias_of(alias, state) ? read_in_turn(world, alias->store, entity)
                                     : read_by_probing(world, entity, state);
}

static inline bool may_write(World *world, const Store *store, Entity entity) {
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

/* Once the turns are over, some rules go through a store in its own order. For those that hop
 * about, looking up the next entity would cost more than it saves. */
static inline uint32_t slot_written_soon(const World *world, const Store *store, Entity entity,
                                         size_t index) {
    if (world->frozen) {
        return world->slot_ahead;
    }
    return index == store->last_written + 1 ? store->entities[store_index_ahead(store, index)].slot
                                            : entity.slot + SLOTS_AHEAD;
}

static inline void *open_for_writing(World *world, Store *store, Entity entity, bool is_new) {
    uint32_t number = store->places.items[entity.slot].number;
    size_t index = (number & ~PLACE_CHANGED) - 1;
    size_t ahead = store_index_ahead(store, index);
    __builtin_prefetch(store_place(store, slot_written_soon(world, store, entity, index)));
    fetch_ahead(store, index);
    __builtin_prefetch(&store->stamps[ahead]);
    __builtin_prefetch(&store->entities[index + 8 < store->count ? index + 8 : index]);
    store->last_written = index;
    if (world->frozen && !(number & PLACE_CHANGED)) {
        freezer_keep(&world->freezer, store, entity, is_new);
    }
    store->stamps[index].written = world_stamp(world);
    store->stamps[index].is_summarised = false;
    world->touched = true;
    world->bodies_stale |= store->holds_forms;
    return store_item(store, index);
}

void *state_write(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    if (store_find(store, entity) == SIZE_MAX || !may_write(world, store, entity)) {
        return NULL;
    }
    return open_for_writing(world, store, entity, false);
}

/* Things such as shots are made in runs, in slots that lie all over the tables. */
__attribute__((always_inline)) static inline void fetch_for_next_birth(const World *world,
                                                                       const Store *store) {
    if (world->free_slots.count) {
        uint32_t slot = world->free_slots.items[world->free_slots.count - 1];
        __builtin_prefetch(&world->slots.items[slot]);
        __builtin_prefetch(store_place(store, slot));
    }
    __builtin_prefetch(store_item(store, store->count));
    __builtin_prefetch(&store->stamps[store->count]);
}

void *state_add(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    bool is_new = store_find(store, entity) == SIZE_MAX;
    if (is_new && !entity_exists(world, entity)) {
        return NULL;
    }
    if ((is_new && store->count == store->capacity) || !may_write(world, store, entity)) {
        return NULL;
    }
    if (is_new) {
        store_add(store, entity);
        fetch_for_next_birth(world, store);
    }
    return open_for_writing(world, store, entity, is_new);
}

void state_remove(World *world, Entity entity, const State *state) {
    Store *store = store_of(world, state);
    if (store == store_of(world, &identity_state)) {
        module_slip(world, "an entity's identity cannot be removed");
    } else if (store_find(store, entity) != SIZE_MAX) {
        ARRAY_PUSH(world->removals, (Removal){store, entity});
    }
}

StateArray state_all(World *world, const State *state) {
    const Store *store = store_of(world, state);
    if (state->record.size && state->record.size < store->item_size) {
        module_slip(world, "the state '%s' is listed with a struct shorter than the declared one",
                    state->name);
        return (StateArray){0};
    }
    return (StateArray){store->count, store->entities, store->items};
}

void states_fit(World *world, Entity entity, bool form_only) {
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        const State *state = &store->state;
        bool fits =
            store_find(store, entity) != SIZE_MAX && state->fit && (state->of_form || !form_only);
        void *item = fits ? state_write(world, entity, state) : NULL;
        if (item) {
            state->fit(world, entity, item);
        }
    }
}
