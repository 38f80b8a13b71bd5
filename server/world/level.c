/* A scenario is the template of the game entity, with a list of the other entities. The game entity
 * is also the space that they are in. */
#include "common/text.h"
#include "server/world/private.h"

enum { MAX_LISTED_ENTITIES = 4096, SKY_COUNT = 1000000 };

static bool load_settings(const Loader *loader, const Node *scenario, Level *level) {
    static const char *const other_keys[] = {"entities", "optional", TEMPLATE_KEYS NULL};
    Error *error = loader->error;
    KeyList keys = {0};
    for (const char *const *key = other_keys; *key; key++) {
        key_list_add(&keys, *key);
    }
    sections_add_keys(loader->world, &keys);
    if (!record_load(loader, &level_state.record, scenario, keys.items, level) ||
        !node_bool(node_find(scenario, "optional"), &(bool){false}, error) ||
        !node_require(scenario, "ship", error) ||
        !node_expect_list(node_find(scenario, "entities"), MAX_LISTED_ENTITIES, error)) {
        return false;
    }
    return level->ship->is_ship || node_fail(node_find(scenario, "ship"), error,
                                             "'%s' is a structure, not a ship", level->ship->id);
}

/* All are named before any is loaded, so that they can refer to each other in any order. */
static bool populate(const Loader *loader, const Node *scenario, Entity *entities) {
    const Node *list = node_find(scenario, "entities");
    size_t count = list ? list->count : 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        entities[i] = loader->checking ? NOBODY : entity_create(loader->world, NOBODY);
        if (!loader->checking && entity_is_nobody(entities[i])) {
            return node_fail(&list->items[i], loader->error, "the world has no room for more");
        }
        ok = factory_name(loader, &list->items[i], entities[i]);
    }
    ok = ok && sections_name(loader, scenario);
    for (size_t i = 0; ok && i < count; i++) {
        ok = factory_load(loader, &list->items[i], entities[i]);
    }
    ok = ok && factory_load(loader, scenario, loader->world->game) &&
         (loader->checking || states_override(loader->world, loader->error)) &&
         sections_load(loader, scenario);
    for (size_t i = 0; ok && i < count; i++) {
        ok = factory_start(loader, &list->items[i], entities[i]);
    }
    return ok && sections_start(loader, scenario) &&
           factory_start(loader, scenario, loader->world->game);
}

static bool load_entities(const Loader *loader, const Node *scenario) {
    Entity *entities = memory_new(MAX_LISTED_ENTITIES, sizeof *entities);
    bool loaded = populate(loader, scenario, entities);
    free(entities);
    return loaded;
}

static bool create_game(const Loader *loader, const char *id, const Node *scenario) {
    World *world = loader->world;
    world->game = NOBODY;
    world->game = entity_create(world, NOBODY);
    state_add(world, world->game, &space_state);
    Identity *identity = state_write(world, world->game, &identity_state);
    text_copy_printable(identity->name, sizeof identity->name, "game");

    Level *level = state_add(world, world->game, &level_state);
    text_copy_printable(level->name, sizeof level->name, id);
    level->sky = random_below(&identity->random, SKY_COUNT);
    if (!load_settings(loader, scenario, level)) {
        return false;
    }
    text_copy_printable(level->scenario, sizeof level->scenario, id);
    level->bots = world->bots < 0 ? level->bots : world->bots;
    return true;
}

static void clear(World *world) {
    StateArray all = state_all(world, &identity_state);
    for (size_t i = 0; i < all.count; i++) {
        entity_destroy(world, all.entities[i]);
    }
    entities_reap(world);
    caches_clear(world);
}

static int compare_players(const void *a, const void *b) {
    return COMPARE(((const Player *)a)->number, ((const Player *)b)->number);
}

bool level_load(World *world, const char *scenario, const Node *node, Error *error) {
    StateArray all = state_all(world, &player_state);
    Player *players = memory_copy(all.items, all.count * sizeof *players);
    qsort(players, all.count, sizeof *players, compare_players);
    clear(world);

    Loader loader = {.world = world, .error = error};
    Error spawn_error = {""};
    world->spawn_error = &spawn_error;
    bool loaded = create_game(&loader, scenario, node) && load_entities(&loader, node);
    for (size_t i = 0; loaded && i < all.count; i++) {
        player_join(world, &players[i]);
    }
    free(players);
    entities_reap(world);
    world->spawn_error = NULL;
    return loaded && (!spawn_error.message[0] || error_set(error, "%s", spawn_error.message));
}

bool world_load_level(World *world, const char *scenario, Error *error) {
    const Node *node = content_item(world->content, "scenarios", scenario, error);
    return node && level_load(world, scenario, node, error);
}

/* It may need a pack or a module that is not loaded, which matters only when it is played. */
static bool is_optional(const Node *scenario) {
    bool optional = false;
    return node_bool(node_find(scenario, "optional"), &optional, &(Error){{0}}) && optional;
}

bool world_check_content(World *world, Error *error) {
    Loader loader = {.world = world, .checking = true, .error = error};
    size_t count = 0;
    const ContentItem *items = content_items(world->content, "entities", &count);
    for (size_t i = 0; i < count; i++) {
        if (!world_can_use(world, "entities", items[i].id)) {
            continue;
        }
        if (!factory_name(&loader, items[i].root, NOBODY) ||
            !factory_load(&loader, items[i].root, NOBODY) ||
            !factory_start(&loader, items[i].root, NOBODY)) {
            return false;
        }
    }
    items = content_items(world->content, "scenarios", &count);
    for (size_t i = 0; i < count; i++) {
        Level level = {0};
        if (!is_optional(items[i].root) && world_can_use(world, "scenarios", items[i].id) &&
            !(load_settings(&loader, items[i].root, &level) &&
              load_entities(&loader, items[i].root))) {
            return false;
        }
    }
    return equipment_check(&loader) && folders_check(&loader);
}

int world_bots(World *world) {
    const Level *level = state_read(world, world->game, &level_state);
    return level ? (int)(level->bots + level->filled) : 0;
}
