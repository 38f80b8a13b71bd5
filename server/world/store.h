/* The values of one kind of state, packed densely. */
#pragma once

#include "server/sdk/state.h"

/* Stamps name a tick by the number that will have ended with it, so 0 is never. */
typedef struct {
    int64_t written;
    int64_t frozen; /* `is_new` and the earlier copy are of this tick */
    bool is_new;
} Stamps;

/* Its arrays are reserved whole, so that pointers into them last. Untouched pages cost only
 * addresses, and all but two of the arrays wait for their first use. */
typedef struct {
    State state;
    size_t count;
    size_t capacity;
    size_t slot_count;
    Entity *entities;
    uint8_t *items;
    uint8_t *earlier; /* items as they stood before a write in a frozen phase */
    Stamps *stamps;
    uint32_t *places; /* by slot: the index of its item, plus one */
} Store;

Store *store_create(const State *state, size_t max_entities);
void store_destroy(Store *store);

/* The index of the entity's item, or SIZE_MAX. */
static inline size_t store_find(const Store *store, Entity entity) {
    size_t index = store->count ? (size_t)store->places[entity.slot] - 1 : SIZE_MAX;
    bool found = index != SIZE_MAX && store->entities[index].generation == entity.generation;
    return found ? index : SIZE_MAX;
}

static inline void *store_item(const Store *store, size_t index) {
    return store->items + index * store->state.record.size;
}

static inline void *store_earlier(const Store *store, size_t index) {
    return store->earlier + index * store->state.record.size;
}

/* Copies an item to `earlier`. */
void store_keep_earlier(Store *store, size_t index);
/* Appends an item with its defaults, and returns its index. */
size_t store_add(Store *store, Entity entity);
void store_empty(Store *store);
/* These two move other items. */
void store_remove(Store *store, Entity entity);
void store_swap(Store *store, size_t a, size_t b);

/* Every store of the world, in the order of declaration. */
Store *const *world_stores(const World *world, size_t *count);
