#include "common/text.h"
#include "server/world/private.h"

/* False if the world is full. */
static bool take_slot(World *world, uint32_t *slot) {
    if (world->free_slots.count) {
        *slot = world->free_slots.items[--world->free_slots.count];
        return true;
    }
    if (world->slots.count == world->max_entities) {
        return false;
    }
    *slot = (uint32_t)world->slots.count;
    ARRAY_PUSH(world->slots, (Slot){0});
    return true;
}

Entity entity_create(World *world, Entity space) {
    Entity entity = NOBODY;
    if (!take_slot(world, &entity.slot)) {
        return NOBODY;
    }
    Slot *slot = &world->slots.items[entity.slot];
    entity.generation = slot->generation % UINT32_MAX + 1;
    *slot = (Slot){.generation = entity.generation,
                   .alive = true,
                   .born_frozen = world->frozen ? world_stamp(world) : 0};

    Identity *identity = state_add(world, entity, &identity_state);
    identity->serial = ++world->serials_used;
    identity->space = entity_is_nobody(space) ? world->game : space;
    identity->random = random_stream(world->seed, (uint64_t)identity->serial);
    return entity;
}

bool entity_exists(World *world, Entity entity) {
    return entity.slot < world->slots.count && world->slots.items[entity.slot].alive &&
           world->slots.items[entity.slot].generation == entity.generation;
}

void entity_destroy(World *world, Entity entity) {
    if (entity_exists(world, entity) && !world->slots.items[entity.slot].doomed) {
        world->slots.items[entity.slot].doomed = true;
        ARRAY_PUSH(world->doomed, entity);
    }
}

/* Of several with one name, the oldest. */
Entity entity_find(World *world, const char *name) {
    StateArray all = state_all(world, &identity_state);
    const Identity *identities = all.items;
    size_t found = SIZE_MAX;
    for (size_t i = 0; name[0] && i < all.count; i++) {
        if (text_equal(identities[i].name, name) &&
            (found == SIZE_MAX || identities[i].serial < identities[found].serial)) {
            found = i;
        }
    }
    return found == SIZE_MAX ? NOBODY : all.entities[found];
}

static void remove_state(World *world, Removal removal) {
    store_remove(removal.store, removal.entity);
    if (!removal.store->holds_forms) {
        return;
    }
    for (size_t i = 0; i < world->stores.count; i++) {
        if (world->stores.items[i]->state.of_form) {
            store_remove(world->stores.items[i], removal.entity);
        }
    }
    world->bodies_stale = true;
}

static void remove_doomed(World *world, Store *store) {
    size_t count = store->count;
    for (size_t i = 0; i < world->doomed.count && store->count; i++) {
        if (store_find(store, world->doomed.items[i]) != SIZE_MAX) {
            store_remove(store, world->doomed.items[i]);
        }
    }
    world->bodies_stale |= store->holds_forms && store->count != count;
}

void entities_reap(World *world) {
    for (size_t i = 0; i < world->removals.count; i++) {
        remove_state(world, world->removals.items[i]);
    }
    world->removals.count = 0;
    for (size_t i = 0; world->doomed.count && i < world->stores.count; i++) {
        remove_doomed(world, world->stores.items[i]);
    }
    for (size_t i = 0; i < world->doomed.count; i++) {
        world->slots.items[world->doomed.items[i].slot].alive = false;
        ARRAY_PUSH(world->free_slots, world->doomed.items[i].slot);
    }
    world->doomed.count = 0;
}

void world_shuffle(World *world, Random *random) {
    for (size_t s = 0; s < world->stores.count; s++) {
        Store *store = world->stores.items[s];
        for (size_t left = store->count; left > 1; left--) {
            store_swap(store, left - 1, random_below(random, (uint32_t)left));
        }
    }
    world->bodies_stale = true;
}
