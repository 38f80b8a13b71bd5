#include "server/world/swap.h"

#include <string.h>

#include "common/text.h"
#include "server/world/swap_carry.h"

struct Swap {
    World *world;
    World *other; /* holds the new modules, and after the commit the old */
    TextBuffer losses;
};

void swap_substitute(WorldDef *def, const ModuleCodes *codes) {
    for (size_t i = 0; i < def->codes.count; i++) {
        for (size_t k = 0; k < codes->count; k++) {
            if (text_equal(code_path(def->codes.items[i]), code_path(codes->items[k]))) {
                def->codes.items[i] = codes->items[k];
            }
        }
    }
}

Swap *swap_begin(World *world, const ModuleCodes *codes, Error *error) {
    WorldDef def = world_def_of(world);
    swap_substitute(&def, codes);
    if (world->modules.count && !world->modules.items[0].code) {
        def.module = world->modules.items[0].table;
    }
    World *other = world_create(&def, error);
    return other ? memory_copy(&(Swap){world, other, {0}}, sizeof(Swap)) : NULL;
}

bool swap_carry(Swap *swap, bool discards, Error *error) {
    states_carry(swap->world, swap->other, &swap->losses);
    return discards || !swap->losses.count ||
           error_set(error, "it has no place for %s", swap->losses.items);
}

const char *swap_losses(const Swap *swap) {
    return swap->losses.count ? swap->losses.items : "";
}

static void trade_bytes(void *a, void *b, size_t size) {
    void *kept = memory_copy(a, size);
    memcpy(a, b, size);
    memcpy(b, kept, size);
    free(kept);
}

#define TRADE(a, b, member) trade_bytes(&(a)->member, &(b)->member, sizeof(a)->member)

static void forget_aliases(World *world) {
    memset(world->aliases, 0, sizeof world->aliases);
    world->alias_count = 0;
}

/* A request for an action that has gone is passed over when it is taken. */
static void carry_inputs(World *world) {
    for (size_t i = 0; i < world->inputs.count; i++) {
        Invocation *invocation = &world->inputs.items[i].invocation;
        invocation->action =
            invocation->action ? world_action(world, invocation->action->name) : NULL;
    }
}

void swap_commit(Swap *swap) {
    World *world = swap->world;
    World *other = swap->other;
    TRADE(world, other, stores);
    TRADE(world, other, actions);
    TRADE(world, other, held_actions);
    TRADE(world, other, behaviours);
    TRADE(world, other, stores_by_name);
    TRADE(world, other, actions_by_name);
    TRADE(world, other, behaviours_by_name);
    TRADE(world, other, copies);
    TRADE(world, other, caches);
    TRADE(world, other, slips);
    /* One by one, since a WorldDef points at their paths. */
    for (size_t i = 0; i < world->modules.count; i++) {
        TRADE(world, other, modules.items[i]);
    }
    forget_aliases(world);
    forget_aliases(other);
    carry_inputs(world);
    world->bodies_stale = true;
}

void swap_end(Swap *swap) {
    if (!swap) {
        return;
    }
    world_empty(swap->other); /* its states are of entities that it never had */
    world_destroy(swap->other);
    free(swap->losses.items);
    free(swap);
}
