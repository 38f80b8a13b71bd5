/* A store reserves addresses for every entity that could have its state, which for a universe comes
 * to gigabytes that are never touched. Under `ulimit -v` the stores make do with less. */
#include "common/platform_pages.h"
#include "server/world/private.h"

/* The rest is for threads, the heap, and the second world that a reload or a scene needs. */
enum { SHARES_OF_THE_LIMIT = 3 };

static size_t bytes_of_an_item(const Store *store) {
    return store->item_size + sizeof(Entity);
}

/* Small states tend to be common and large ones rare, so a store's room for items goes inversely
 * with the root of their size. */
static size_t items_at(const Store *store, double scale) {
    return (size_t)fmin((double)store->capacity, scale / sqrt((double)bytes_of_an_item(store)));
}

static size_t bytes_at(const World *world, double scale) {
    size_t bytes = 0;
    for (size_t i = 0; i < world->stores.count; i++) {
        bytes += items_at(world->stores.items[i], scale) * bytes_of_an_item(world->stores.items[i]);
    }
    return bytes;
}

void addresses_ration(World *world) {
    size_t allowed = platform_address_limit() / SHARES_OF_THE_LIMIT;
    double scale = (double)allowed;
    while (bytes_at(world, scale) > allowed) {
        scale *= 0.9;
    }
    for (size_t i = 0; i < world->stores.count; i++) {
        world->stores.items[i]->reserved = items_at(world->stores.items[i], scale);
    }
}
