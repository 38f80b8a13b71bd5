/* Memory that the engine holds for modules, which keep none of their own. */
#include <string.h>

#include "common/platform_pages.h"
#include "common/text.h"
#include "server/world/private.h"

/* Huge pages must be touched to be cleared, so in a smaller block they would cost more memory than
 * they save time. */
enum { LARGE_CACHE_BYTES = 8 << 20 };

static void *zeroed_block(size_t size) {
    if (size < LARGE_CACHE_BYTES) {
        return memory_new(1, size);
    }
    void *block = platform_reserve(size);
    platform_enlarge_pages(block, size, 0);
    return memset(block, 0, size);
}

static void free_block(const Cache *cache) {
    if (cache->size < LARGE_CACHE_BYTES) {
        free(cache->block);
    } else {
        platform_release(cache->block, cache->size);
    }
}

static Cache *cache_named(World *world, const char *name) {
    for (size_t i = 0; i < world->caches.count; i++) {
        const char *known = world->caches.items[i].name;
        if (known[0] == name[0] && strncmp(known, name, NAME_SIZE - 1) == 0) {
            return &world->caches.items[i];
        }
    }
    ARRAY_PUSH(world->caches, (Cache){0});
    Cache *cache = &world->caches.items[world->caches.count - 1];
    text_copy_printable(cache->name, sizeof cache->name, name);
    return cache;
}

void *cache_find(World *world, const char *name, size_t size) {
    Cache *cache = cache_named(world, name);
    if (!cache->block || cache->size != size) {
        free_block(cache);
        cache->block = zeroed_block(size);
        cache->size = size;
    }
    return cache->block;
}

void caches_clear(World *world) {
    for (size_t i = 0; i < world->caches.count; i++) {
        free_block(&world->caches.items[i]);
    }
    world->caches.count = 0;
}
