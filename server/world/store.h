/* The values of one kind of state, packed densely. */
#pragma once

#include "server/sdk/state.h"

/* What the engine knows of an item, besides its value. */
typedef struct {
    int64_t written;     /* a tick, by the number that will have ended with it, so 0 is never */
    const void *earlier; /* while PLACE_CHANGED: what it was, or NULL if it is new */
    bool is_summarised;  /* for whoever keeps a summary of it; a write or a move clears this */
} Stamps;

/* All that a read needs to know of one slot. All zeros if its entity lacks the state. */
typedef struct {
    uint32_t generation;
    uint32_t number; /* the index of its item, plus one; and perhaps PLACE_CHANGED */
} ItemPlace;

/* The item was written in the frozen phases that are running. */
#define PLACE_CHANGED 0x80000000U

/* `items` and `entities` are reserved whole on first use, so that pointers into them last.
 * Untouched pages cost only addresses. */
typedef struct {
    ARRAY(ItemPlace) places; /* by slot, as far as any with an item; then an empty one */
    uint8_t *items;
    size_t item_size;
    Stamps *stamps;
    size_t count;
    Entity *entities;
    size_t last_written; /* an index, for guessing what to fetch ahead */
    bool holds_forms;
    bool is_large;                   /* and lies in huge pages */
    ARRAY(const Field *) long_lists; /* in the order of their offsets */
    size_t capacity;
    size_t reserved; /* items: the capacity, unless addresses are short */
    size_t items_bytes;
    size_t stamp_capacity;
    State state;
} Store;

Store *store_create(const State *state, size_t max_entities);
void store_destroy(Store *store);

static inline const ItemPlace *store_place(const Store *store, uint32_t slot) {
    return &store->places.items[slot < store->places.count ? slot : store->places.count];
}

/* The `number` of the entity's place. */
static inline uint32_t store_number(const Store *store, Entity entity) {
    const ItemPlace *place = store_place(store, entity.slot);
    return place->generation == entity.generation ? place->number : 0;
}

/* The index of the entity's item, or SIZE_MAX. */
static inline size_t store_find(const Store *store, Entity entity) {
    return (size_t)(store_number(store, entity) & ~PLACE_CHANGED) - 1;
}

static inline void *store_item(const Store *store, size_t index) {
    return store->items + index * store->item_size;
}

/* The item whose memory to ask for while this one is worked on. Entities that think in every
 * third tick take turns, so this is also the next that is likely to want it. */
static inline size_t store_index_ahead(const Store *store, size_t index) {
    return index + 3 < store->count ? index + 3 : index;
}

/* Copies an item but for the unused ends of its long lists. Returns how far into `copy` it wrote.
 */
size_t store_copy_item(const Store *store, size_t index, void *copy);
/* Appends an item with its defaults, and returns its index. */
size_t store_add(Store *store, Entity entity);
void store_empty(Store *store);
/* These two move other items. */
void store_remove(Store *store, Entity entity);
void store_swap(Store *store, size_t a, size_t b);

/* Every store of the world, in the order of declaration. */
Store *const *world_stores(const World *world, size_t *count);
/* In the order of the forms. Those that are summarised are fixed bodies. */
const Stamps *world_form_stamps(World *world);
