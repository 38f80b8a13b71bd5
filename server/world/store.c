#include "server/world/store.h"

#include <string.h>

#include "server/world/fields.h"

Store *store_create(const State *state, size_t max_entities) {
    Store *store = memory_new(1, sizeof *store);
    store->state = *state;
    store->capacity = state->most && state->most < max_entities ? state->most : max_entities;
    store->entities = memory_resize(NULL, store->capacity, sizeof *store->entities);
    store->stamps = memory_resize(NULL, store->capacity, sizeof *store->stamps);
    store->slot_count = max_entities;
    return store;
}

void store_destroy(Store *store) {
    free(store->entities);
    free(store->items);
    free(store->earlier);
    free(store->stamps);
    free(store->places);
    free(store);
}

static void reserve(const Store *store, uint8_t **array) {
    if (!*array) {
        *array = memory_resize(NULL, store->capacity, store->state.record.size);
    }
}

void store_keep_earlier(Store *store, size_t index) {
    reserve(store, &store->earlier);
    memcpy(store_earlier(store, index), store_item(store, index), store->state.record.size);
}

size_t store_add(Store *store, Entity entity) {
    reserve(store, &store->items);
    if (!store->places) {
        store->places = memory_new(store->slot_count, sizeof *store->places);
    }
    size_t index = store->count++;
    store->entities[index] = entity;
    store->stamps[index] = (Stamps){0};
    store->places[entity.slot] = (uint32_t)store->count;
    record_reset(&store->state.record, store_item(store, index));
    return index;
}

void store_empty(Store *store) {
    while (store->count) {
        store->places[store->entities[--store->count].slot] = 0;
    }
}

static void move_item(Store *store, size_t from, size_t to) {
    memmove(store_item(store, to), store_item(store, from), store->state.record.size);
    store->entities[to] = store->entities[from];
    store->stamps[to] = store->stamps[from];
    store->places[store->entities[to].slot] = (uint32_t)to + 1;
}

void store_remove(Store *store, Entity entity) {
    size_t index = store_find(store, entity);
    if (index != SIZE_MAX) {
        move_item(store, --store->count, index);
        store->places[entity.slot] = 0;
    }
}

void store_swap(Store *store, size_t a, size_t b) {
    size_t size = store->state.record.size;
    Entity entity = store->entities[a];
    Stamps stamps = store->stamps[a];
    store_keep_earlier(store, a);
    move_item(store, b, a);
    memcpy(store_item(store, b), store_earlier(store, a), size);
    store->entities[b] = entity;
    store->stamps[b] = stamps;
    store->places[entity.slot] = (uint32_t)b + 1;
}
