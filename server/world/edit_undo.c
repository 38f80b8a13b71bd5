/* Some refusals come only once an edit has been made: from a state's `check`, or from halfway
 * through a template. */
#include <string.h>

#include "server/world/edit_private.h"

struct Undo {
    World *world;
    Entity entity;
    void *items[MAX_STATES]; /* NULL for the states that it lacked */
    size_t counts[MAX_STATES];
    Slot *slots;
    uint32_t *free_slots;
    size_t slot_count, free_slot_count, upload_count, effect_count, notice_count;
    size_t doomed_count, removal_count;
    int64_t serials_used;
};

Undo *undo_create(World *world, Entity entity) {
    Undo *undo = memory_new(1, sizeof *undo);
    *undo = (Undo){.world = world,
                   .entity = entity,
                   .slots = memory_copy(world->slots.items, world->slots.count * sizeof(Slot)),
                   .free_slots = memory_copy(world->free_slots.items,
                                             world->free_slots.count * sizeof(uint32_t)),
                   .slot_count = world->slots.count,
                   .free_slot_count = world->free_slots.count,
                   .upload_count = world->uploads.count,
                   .effect_count = world->effects.count,
                   .notice_count = world->notices.count,
                   .doomed_count = world->doomed.count,
                   .removal_count = world->removals.count,
                   .serials_used = world->serials_used};
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        const void *item = store_read(world, store, entity);
        undo->items[i] = item ? memory_copy(item, store->state.record.size) : NULL;
        undo->counts[i] = store->count;
    }
    return undo;
}

/* Nothing has been reaped, so whatever is new lies at the end of its store. */
static void restore_stores(const Undo *undo) {
    World *world = undo->world;
    for (size_t i = 0; i < world->stores.count; i++) {
        Store *store = world->stores.items[i];
        while (store->count > undo->counts[i]) {
            store_remove(store, store->entities[store->count - 1]);
        }
        if (undo->items[i]) {
            memcpy(state_write(world, undo->entity, &store->state), undo->items[i],
                   store->state.record.size);
        }
    }
}

static void restore_slots(const Undo *undo) {
    World *world = undo->world;
    world->slots.count = undo->slot_count;
    for (size_t i = 0; i < undo->slot_count; i++) {
        world->slots.items[i] = undo->slots[i];
    }
    world->free_slots.count = undo->free_slot_count;
    for (size_t i = 0; i < undo->free_slot_count; i++) {
        world->free_slots.items[i] = undo->free_slots[i];
    }
    world->serials_used = undo->serials_used;
}

void undo_apply(const Undo *undo) {
    World *world = undo->world;
    restore_stores(undo);
    restore_slots(undo);
    while (world->uploads.count > undo->upload_count) {
        design_release(world->uploads.items[--world->uploads.count]);
    }
    world->doomed.count = undo->doomed_count;
    world->removals.count = undo->removal_count;
    world->effects.count = undo->effect_count;
    world->notices.count = undo->notice_count;
    world->bodies_stale = true;
}

void undo_destroy(Undo *undo) {
    for (size_t i = 0; i < MAX_STATES; i++) {
        free(undo->items[i]);
    }
    free(undo->slots);
    free(undo->free_slots);
    free(undo);
}
