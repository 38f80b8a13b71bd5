/* A world's beginning and end. */
#include "common/text.h"
#include "server/world/private.h"

enum { ENTITIES_OF_A_LEVEL = 8192, ENTITIES_OF_A_PILOT = 48 };

WorldDef world_default_def(Content *content, int players, int bots) {
    size_t pilots = (size_t)players + (size_t)(bots > 0 ? bots : 0);
    return (WorldDef){.content = content,
                      .bots = bots,
                      .max_entities = ENTITIES_OF_A_LEVEL + pilots * ENTITIES_OF_A_PILOT};
}

WorldDef world_def_of(const World *world) {
    return (WorldDef){.content = world->content,
                      .modules = modules_choice(world),
                      .codes = modules_codes(world),
                      .seed = world->seed,
                      .bots = (int)world->bots,
                      .max_entities = world->max_entities,
                      .overrides = world->overrides};
}

/* A wrong value is reported when the level is loaded. */
void world_make_room(WorldDef *def, const char *scenario) {
    int most = 0;
    size_t count = 0;
    const ContentItem *items = content_items(def->content, "scenarios", &count);
    for (size_t i = 0; i < count; i++) {
        int room = 0;
        if (text_equal(items[i].id, scenario) || !scenario_is_saved(def->content, items[i].id)) {
            node_integer(node_find(items[i].root, "room"), 0, MAX_ROOM, &room, &(Error){{0}});
        }
        most = room > most ? room : most;
    }
    def->max_entities += (size_t)most;
}

World *world_create(const WorldDef *def, Error *error) {
    World *world = memory_new(1, sizeof *world);
    world->content = content_retain(def->content);
    world->seed = def->seed;
    world->bots = def->bots;
    world->overrides = def->overrides;
    world->max_entities = def->max_entities;
    world->physics = physics_create();
    world->no_store = store_create(&(State){.name = ""}, world->max_entities);
    world->no_store->capacity = 0;
    engine_states_declare(world);
    if (!modules_load(world, def, error)) {
        world_destroy(world);
        return NULL;
    }
    addresses_ration(world);
    return world;
}

static void free_declarations(World *world) {
    for (size_t i = 0; i < world->stores.count; i++) {
        store_destroy(world->stores.items[i]);
    }
    for (size_t i = 0; i < world->copies.count; i++) {
        free(world->copies.items[i]);
    }
    store_destroy(world->no_store);
    free(world->slips.items);
    free(world->stores.items);
    free(world->actions.items);
    free(world->held_actions.items);
    free(world->behaviours.items);
    free(world->stores_by_name.entries);
    free(world->actions_by_name.entries);
    free(world->behaviours_by_name.entries);
    free(world->copies.items);
}

static void release_designs(World *world) {
    for (size_t i = 0; i < world->uploads.count; i++) {
        design_release(world->uploads.items[i]);
    }
    for (size_t i = 0; i < world->inputs.count; i++) {
        input_release(&world->inputs.items[i]);
    }
}

void world_empty(World *world) {
    for (size_t i = 0; i < world->stores.count; i++) {
        store_empty(world->stores.items[i]);
    }
    release_designs(world);
    caches_clear(world);
    world->slots.count = 0;
    world->free_slots.count = 0;
    world->uploads.count = 0;
    world->inputs.count = 0;
    world->steerings.count = 0;
    world->refusals.count = 0;
    world->effects.count = 0;
    world->notices.count = 0;
    world->collisions.count = 0;
    world->bodies_stale = true;
}

void world_destroy(World *world) {
    if (!world) {
        return;
    }
    modules_unload(world);
    physics_destroy(world->physics);
    free_declarations(world);
    release_designs(world);
    content_release(world->content);
    caches_clear(world);
    freezer_free(&world->freezer);
    free(world->caches.items);
    free(world->player_guesses.items);
    free(world->agendas.items);
    free(world->designs_in_use.items);
    free(world->slots.items);
    free(world->free_slots.items);
    free(world->uploads.items);
    free(world->inputs.items);
    free(world->steerings.items);
    free(world->refusals.items);
    free(world->effects.items);
    free(world->notices.items);
    free(world->topics.items);
    free(world->collisions.items);
    free(world->doomed.items);
    free(world->removals.items);
    free(world);
}

Content *world_content(const World *world) {
    return world->content;
}
