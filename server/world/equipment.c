/* The states and actions that a form has from its parts: the `gives` of a part's file. */
#include "common/text.h"
#include "server/world/private.h"

static const char *const gift_keys[] = {"states", "actions", NULL};

/* What falls off a ship does nothing for the debris that it becomes. */
static bool is_working(const Design *design, size_t index) {
    const PlacedPart *placed = &design->parts[index];
    bool is_debris = !design->is_ship && design->parts[design->whole->root].lost;
    return placed->part->gives && !placed->lost && !is_debris;
}

/* NULL if it gives nothing. Only the server's own packs are asked, so a player's custom part cannot
 * claim anything. */
static const Node *gift_of(const World *world, const Design *design, size_t index) {
    const Part *part = design->parts[index].part;
    if (!is_working(design, index) || part->recipe) {
        return NULL;
    }
    return node_find(content_item(world->content, "parts", part->id, NULL), "gives");
}

static bool names(const Node *section, const char *name) {
    for (size_t i = 0; i < node_count(section); i++) {
        const Node *item = &section->items[i];
        if (text_equal(section->kind == NODE_MAP ? item->key : item->text, name)) {
            return true;
        }
    }
    return false;
}

/* The first part that has the name in that section of its gift, or NULL. */
static const PlacedPart *find_giver(const World *world, const Design *design, const char *section,
                                    const char *name) {
    for (size_t i = 0; i < design->part_count; i++) {
        if (names(node_find(gift_of(world, design, i), section), name)) {
            return &design->parts[i];
        }
    }
    return NULL;
}

const PlacedPart *equipment_giver(World *world, Entity entity, const State *state) {
    const Form *form = state_read(world, entity, &form_state);
    return form && form->design ? find_giver(world, form->design, "states", state->name) : NULL;
}

static void take_action(World *world, Entity entity, const char *name) {
    const Action *action = world_action(world, name);
    Abilities *abilities = state_write(world, entity, &abilities_state);
    size_t kept = 0;
    for (size_t i = 0; abilities && i < abilities->actions.count; i++) {
        if (abilities->actions.items[i] != action) {
            abilities->actions.items[kept++] = abilities->actions.items[i];
        }
    }
    if (abilities) {
        abilities->actions.count = kept;
    }
    action_cancel(world, entity, name);
}

/* All of a gift that no part of the design gives too. */
static void take_back(World *world, Entity entity, const Node *gift, const Design *design) {
    const Node *states = node_find(gift, "states");
    for (size_t i = 0; i < node_count(states); i++) {
        const Store *store = store_named(world, states->items[i].key);
        if (store && store != store_of(world, &identity_state) &&
            !find_giver(world, design, "states", store->state.name)) {
            state_remove(world, entity, &store->state);
        }
    }
    const Node *actions = node_find(gift, "actions");
    for (size_t i = 0; i < node_count(actions); i++) {
        if (!find_giver(world, design, "actions", actions->items[i].text)) {
            take_action(world, entity, actions->items[i].text);
        }
    }
}

static bool has_working(const Design *design, const Part *part) {
    for (size_t i = 0; design && i < design->part_count; i++) {
        if (design->parts[i].part == part && is_working(design, i)) {
            return true;
        }
    }
    return false;
}

static bool load_gift(const Loader *loader, const Node *gift, Entity entity) {
    return !gift ||
           (node_expect_map(gift, gift_keys, loader->error) && factory_load(loader, gift, entity));
}

bool equipment_fit(const Loader *loader, Entity entity, const Design *before) {
    World *world = loader->world;
    const Form *form = state_read(world, entity, &form_state);
    const Design *design = form ? form->design : NULL;
    for (size_t i = 0; design && before && i < before->part_count; i++) {
        take_back(world, entity, gift_of(world, before, i), design);
    }
    for (size_t i = 0; design && i < design->part_count; i++) {
        const Node *gift = gift_of(world, design, i);
        if (gift && !has_working(before, design->parts[i].part) &&
            !load_gift(loader, gift, entity)) {
            return false;
        }
    }
    return true;
}

bool equipment_check(const Loader *loader) {
    size_t count = 0;
    const ContentItem *parts = content_items(loader->world->content, "parts", &count);
    for (size_t i = 0; i < count; i++) {
        if (!load_gift(loader, node_find(parts[i].root, "gives"), NOBODY)) {
            return false;
        }
    }
    return true;
}
