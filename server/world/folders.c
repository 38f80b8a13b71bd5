/* Folders of the packs whose files become entities, such as a game's goods. */
#include "common/text.h"
#include "server/world/private.h"

static bool load_file(const Loader *loader, const State *state, const ContentItem *file) {
    World *world = loader->world;
    Store *store = store_of(world, state);
    if (store->count == store->capacity) {
        return node_fail(file->root, loader->error, "the packs may have at most %zu %s in all",
                         store->capacity, state->folder);
    }
    Entity entity = entity_create(world, NOBODY);
    Identity *identity = state_write(world, entity, &identity_state);
    if (!identity) {
        return node_fail(file->root, loader->error, "the world has no room for more");
    }
    text_copy_printable(identity->name, sizeof identity->name, file->id);
    bool loaded = factory_load_state(loader, state, file->root, NULL, entity) &&
                  factory_start(loader, file->root, entity);
    if (!loaded) {
        /* The module goes on until the failure is reported, and must not meet half a file. */
        store_remove(store, entity);
    }
    return loaded;
}

void folder_load(World *world, const State *state) {
    Error error;
    Loader loader = {.world = world, .error = &error};
    state = &store_of(world, state)->state;
    size_t count = 0;
    const ContentItem *files = content_items(world->content, state->folder, &count);
    for (size_t i = 0; i < count; i++) {
        if (!load_file(&loader, state, &files[i])) {
            factory_report_failure(world, files[i].id, &error);
        }
    }
}

bool folders_check(const Loader *loader) {
    const World *world = loader->world;
    for (size_t s = 0; s < world->stores.count; s++) {
        const State *state = &world->stores.items[s]->state;
        size_t count = 0;
        const ContentItem *files =
            state->folder ? content_items(world->content, state->folder, &count) : NULL;
        for (size_t i = 0; i < count; i++) {
            if (!factory_load_state(loader, state, files[i].root, NULL, NOBODY)) {
                return false;
            }
        }
    }
    return true;
}
