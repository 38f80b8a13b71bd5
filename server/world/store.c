#include "server/world/store.h"

#include <string.h>

#include "common/log.h"
#include "common/platform_pages.h"
#include "server/world/fields.h"

/* In bytes. A shorter one is copied sooner than it is measured. */
enum { LONG_LIST = 192 };
/* From both of these on, a huge page is worth what it may waste. */
enum { LARGE_STORE_BYTES = 512 << 10, LARGE_STORE_ITEMS = 1024 };

static int compare_offsets(const void *a, const void *b) {
    return COMPARE((*(const Field *const *)a)->offset, (*(const Field *const *)b)->offset);
}

Store *store_create(const State *state, size_t max_entities) {
    Store *store = memory_new(1, sizeof *store);
    store->state = *state;
    store->item_size = state->record.size;
    store->capacity = state->most && state->most < max_entities ? state->most : max_entities;
    store->reserved = store->capacity;
    for (size_t i = 0; i < state->record.field_count; i++) {
        const Field *field = &state->record.fields[i];
        if (field->type == FIELD_LIST && field->size >= LONG_LIST) {
            ARRAY_PUSH(store->long_lists, field);
        }
    }
    ARRAY_SORT(store->long_lists, compare_offsets);
    store_empty(store);
    return store;
}

void store_destroy(Store *store) {
    free(store->places.items);
    platform_release(store->items, store->items_bytes);
    free(store->stamps);
    free(store->entities);
    free(store->long_lists.items);
    free(store);
}

size_t store_copy_item(const Store *store, size_t index, void *copy) {
    const uint8_t *item = store_item(store, index);
    size_t start = 0;
    size_t end = 0;
    for (size_t i = 0; i < store->long_lists.count; i++) {
        const Field *field = store->long_lists.items[i];
        size_t count = list_count(item + field->offset);
        end = field->offset + offsetof(AnyList, items) +
              (count < field->capacity ? count : field->capacity) * field->item.size;
        memcpy((uint8_t *)copy + start, item + start, end > start ? end - start : 0);
        start = field->offset + field->size;
    }
    if (start == store->item_size) {
        return end;
    }
    memcpy((uint8_t *)copy + start, item + start, store->item_size - start);
    return store->item_size;
}

/* To refuse the state would make the game depend on the machine, and modules do not expect it. */
static void give_up(const Store *store) {
    log_error("out of addresses: the limit of %zu MiB (ulimit -v) leaves room for only %zu of the "
              "state '%s'. Raise it, or limit memory in use instead, as a container does",
              platform_address_limit() >> 20, store->reserved, store->state.name);
    abort();
}

static void make_room(Store *store, Entity entity) {
    if (store->count == store->reserved) {
        give_up(store);
    }
    if (!store->items) {
        store->items_bytes = store->reserved * store->item_size;
        store->items = platform_reserve(store->items_bytes);
        store->entities = memory_resize(NULL, store->reserved, sizeof *store->entities);
    }
    size_t used = store->count * store->item_size;
    if (!store->is_large && used >= LARGE_STORE_BYTES && store->count >= LARGE_STORE_ITEMS) {
        store->is_large = true;
        platform_enlarge_pages(store->items, store->items_bytes, used);
    }
    store->stamps =
        memory_grow(store->stamps, &store->stamp_capacity, store->count + 1, sizeof(Stamps));
    ARRAY_RESERVE(store->places, (size_t)entity.slot + 2);
    while (store->places.count <= entity.slot) {
        store->places.items[++store->places.count] = (ItemPlace){0};
    }
}

static void seat(Store *store, Entity entity, size_t index, Stamps stamps) {
    ItemPlace *place = &store->places.items[entity.slot];
    *place =
        (ItemPlace){entity.generation, (place->number & PLACE_CHANGED) | (uint32_t)(index + 1)};
    store->entities[index] = entity;
    store->stamps[index] = (Stamps){.written = stamps.written, .earlier = stamps.earlier};
}

size_t store_add(Store *store, Entity entity) {
    make_room(store, entity);
    size_t index = store->count++;
    seat(store, entity, index, (Stamps){0});
    record_reset(&store->state.record, store_item(store, index));
    return index;
}

void store_empty(Store *store) {
    store->count = 0;
    store->places.count = 0;
    ARRAY_RESERVE(store->places, 1);
    store->places.items[0] = (ItemPlace){0};
}

static void move_item(Store *store, size_t from, size_t to) {
    memmove(store_item(store, to), store_item(store, from), store->item_size);
    seat(store, store->entities[from], to, store->stamps[from]);
}

void store_remove(Store *store, Entity entity) {
    size_t index = store_find(store, entity);
    if (index != SIZE_MAX) {
        move_item(store, --store->count, index);
        store->places.items[entity.slot] = (ItemPlace){0};
    }
}

void store_swap(Store *store, size_t a, size_t b) {
    Entity entity = store->entities[a];
    Stamps stamps = store->stamps[a];
    void *item = memory_copy(store_item(store, a), store->item_size);
    move_item(store, b, a);
    memcpy(store_item(store, b), item, store->item_size);
    seat(store, entity, b, stamps);
    free(item);
}
