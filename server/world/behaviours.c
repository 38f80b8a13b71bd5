#include "common/text.h"
#include "server/world/private.h"

bool behaviour_set(World *world, Entity entity, const char *name) {
    const Behaviour *behaviour = catalogue_behaviour(world, name);
    Mind *mind = behaviour ? state_add(world, entity, &mind_state) : NULL;
    if (mind) {
        *mind = (Mind){.behaviour = behaviour, .since = world->tick};
    }
    return mind != NULL;
}

static void change_stance(World *world, Entity self, const char *stance) {
    Mind *mind = stance ? state_write(world, self, &mind_state) : NULL;
    if (mind) {
        text_copy_printable(mind->stance, sizeof mind->stance, stance);
        mind->since = world->tick;
    }
}

/* NULL if there is none. */
static const Stance *find_stance(const Behaviour *behaviour, const char *name) {
    for (size_t i = 0; i < behaviour->stance_count; i++) {
        const Stance *stance = &behaviour->stances[i];
        if (stance->name[0] == name[0] && text_equal(stance->name, name)) {
            return stance;
        }
    }
    return NULL;
}

static Thought thought_of(World *world, Entity self, const Mind *mind) {
    return (Thought){.world = world,
                     .self = self,
                     .table = mind->behaviour,
                     .seconds = (double)(world->tick - mind->since) * TICK_SECONDS};
}

static void think(World *world, Entity self, const Mind *mind) {
    if (mind->behaviour->behave) {
        Thought thought = thought_of(world, self, mind);
        change_stance(world, self, mind->behaviour->behave(&thought));
    }
    if (mind->behaviour->stance_count) {
        const Stance *stance = find_stance(mind->behaviour, mind->stance);
        if (!stance) {
            stance = mind->behaviour->stances;
            change_stance(world, self, stance->name);
        }
        Thought thought = thought_of(world, self, mind);
        change_stance(world, self, stance->run(&thought));
    }
}

void behaviours_run(World *world) {
    const Store *store = store_of(world, &mind_state);
    for (size_t i = 0, count = store->count; i < count; i++) {
        const Mind *mind = store_item(store, i);
        if (mind->behaviour) {
            world_give_turn(world, store, i);
            think(world, store->entities[i], mind);
        }
    }
    world->actor = NOBODY;
}
