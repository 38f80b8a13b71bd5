/* A scenario's sections: top-level keys that a module's states declare, each a map of named
 * entities whose fields are written with no `states` around them. */
#include "common/text.h"
#include "server/world/private.h"

enum { MAX_SECTION_ENTRIES = 256 };

static bool lists(const char *const *words, const char *word) {
    for (; words && *words; words++) {
        if (text_equal(*words, word)) {
            return true;
        }
    }
    return false;
}

bool state_is_in_section(const State *state, const char *section) {
    return lists(state->sections, section);
}

void sections_add_keys(const World *world, KeyList *keys) {
    for (size_t i = 0; i < world->stores.count; i++) {
        const char *const *sections = world->stores.items[i]->state.sections;
        for (; sections && *sections; sections++) {
            key_list_add(keys, *sections);
        }
    }
}

static bool is_section(const World *world, const Node *node) {
    KeyList keys = {0};
    sections_add_keys(world, &keys);
    return lists(keys.items, node->key);
}

typedef bool (*EntryStep)(const Loader *loader, const char *section, const Node *entry);

static bool visit_entries(const Loader *loader, const Node *scenario, EntryStep step) {
    for (size_t i = 0; i < scenario->count; i++) {
        const Node *section = &scenario->items[i];
        if (!is_section(loader->world, section)) {
            continue;
        }
        if (!node_expect_map(section, NULL, loader->error)) {
            return false;
        }
        if (section->count > MAX_SECTION_ENTRIES) {
            return node_fail(section, loader->error, "'%s' has more than the limit of %d entries",
                             section->key, MAX_SECTION_ENTRIES);
        }
        for (size_t k = 0; k < section->count; k++) {
            if (!step(loader, section->key, &section->items[k])) {
                return false;
            }
        }
    }
    return true;
}

/* It gets its states at once, so that a field can ask what kind of thing a name stands for. */
static bool name_entry(const Loader *loader, const char *section, const Node *entry) {
    World *world = loader->world;
    char name[NAME_SIZE];
    text_copy_printable(name, sizeof name, entry->key);
    if (!name[0] || !text_equal(name, entry->key)) {
        return node_fail(entry, loader->error, "a name is 1 to %d bytes of printable text",
                         NAME_SIZE - 1);
    }
    if (loader->checking) {
        return true;
    }
    if (!entity_is_nobody(entity_find(world, name))) {
        return node_fail(entry, loader->error, "something else is already named '%s'", name);
    }
    Entity entity = entity_create(world, NOBODY);
    Identity *identity = state_write(world, entity, &identity_state);
    if (!identity) {
        return node_fail(entry, loader->error, "the world has no room for more");
    }
    text_copy_printable(identity->name, sizeof identity->name, name);
    for (size_t i = 0; i < world->stores.count; i++) {
        if (lists(world->stores.items[i]->state.sections, section)) {
            state_add(world, entity, &world->stores.items[i]->state);
        }
    }
    return true;
}

static bool load_entry(const Loader *loader, const char *section, const Node *entry) {
    World *world = loader->world;
    Entity entity = entity_find(world, entry->key);
    KeyList keys = {0};
    for (size_t i = 0; i < world->stores.count; i++) {
        if (lists(world->stores.items[i]->state.sections, section)) {
            key_list_add_fields(&keys, &world->stores.items[i]->state.record);
        }
    }
    bool loaded = true;
    for (size_t i = 0; loaded && i < world->stores.count; i++) {
        const State *state = &world->stores.items[i]->state;
        if (lists(state->sections, section)) {
            loaded = factory_load_state(loader, state, entry, keys.items, entity);
        }
    }
    return loaded;
}

static bool start_entry(const Loader *loader, const char *section, const Node *entry) {
    (void)section;
    return factory_start(loader, entry, entity_find(loader->world, entry->key));
}

bool sections_name(const Loader *loader, const Node *scenario) {
    return visit_entries(loader, scenario, name_entry);
}

bool sections_load(const Loader *loader, const Node *scenario) {
    return visit_entries(loader, scenario, load_entry);
}

bool sections_start(const Loader *loader, const Node *scenario) {
    return visit_entries(loader, scenario, start_entry);
}
