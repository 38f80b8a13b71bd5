#include "server/world/private.h"

static const char cannot[] = "That cannot be done here.";

static bool has_states(World *world, Entity entity, const char *const needs[4]) {
    for (size_t i = 0; i < 4 && needs[i]; i++) {
        const Store *store = store_named(world, needs[i]);
        if (!store || !store_read(world, store, entity)) {
            return false;
        }
    }
    return entity_exists(world, entity);
}

static bool run_on(const ActionCall *call, Entity target) {
    const Action *action = call->invocation->action;
    ActionCall aimed = *call;
    aimed.target = target;
    return has_states(call->world, target, action->target_needs) &&
           action->run(&aimed) == ACTION_GOES_ON;
}

static void run_on_members(const ActionCall *call, Entity space) {
    StateArray all = state_all(call->world, &identity_state);
    for (size_t i = 0; i < all.count; i++) {
        const Identity *identity = state_read(call->world, all.entities[i], &identity_state);
        if (identity && entity_equal(identity->space, space)) {
            run_on(call, all.entities[i]);
        }
    }
}

/* Whether it goes on: while any target wants more, and for as long as a space lasts. */
static bool run(World *world, Entity user, const Invocation *invocation) {
    ActionCall call = {.world = world, .user = user, .invocation = invocation};
    if (!has_states(world, user, invocation->action->needs)) {
        return false;
    }
    if (!invocation->targets.count) {
        return invocation->action->run(&call) == ACTION_GOES_ON;
    }
    bool goes_on = false;
    for (size_t i = 0; i < invocation->targets.count; i++) {
        Entity target = invocation->targets.items[i];
        if (state_read(world, target, &space_state)) {
            run_on_members(&call, target);
            goes_on = true;
        } else {
            goes_on |= run_on(&call, target);
        }
    }
    return goes_on;
}

/* The index of the action in the list, or the list's length. */
static size_t place_of(const Doing *doing, const Action *action) {
    size_t place = 0;
    while (place < doing->actions.count && doing->actions.items[place].action != action) {
        place++;
    }
    return place;
}

static const char *why_not(World *world, Entity user, const Invocation *invocation) {
    const Action *action = invocation->action;
    if (!action || !has_states(world, user, action->needs)) {
        return cannot;
    }
    if (action->target_needs[0] && !invocation->targets.count) {
        return "That needs a target.";
    }
    ActionCall call = {world, user, invocation->targets.items[0], invocation};
    return action->refuse ? action->refuse(&call) : NULL;
}

const char *action_invoke(World *world, Entity user, const char *name, const Invocation *given) {
    Invocation invocation = given ? *given : (Invocation){0};
    if (invocation.targets.count > MAX_TARGETS) {
        module_slip(world, "'%s' is invoked on more than MAX_TARGETS", name);
        return cannot;
    }
    invocation.action = world_action(world, name);
    invocation.began = world->tick;
    const char *refusal = why_not(world, user, &invocation);
    if (refusal) {
        return refusal;
    }
    if (invocation.action->phase == PHASE_AT_ONCE) {
        run(world, user, &invocation);
        return NULL;
    }
    Doing *doing = state_add(world, user, &doing_state);
    if (!doing) {
        return cannot;
    }
    size_t place = place_of(doing, invocation.action);
    if (place == MAX_CURRENT_ACTIONS) {
        place = place_of(doing, NULL); /* of one that has ended in this tick */
    }
    if (place == MAX_CURRENT_ACTIONS) {
        return "Too much is going on at once.";
    }
    doing->actions.items[place] = invocation;
    doing->actions.count += place == doing->actions.count;
    return NULL;
}

bool action_is_possible(World *world, Entity user, const Action *action) {
    const Abilities *abilities = state_read(world, user, &abilities_state);
    for (size_t i = 0; abilities && i < abilities->actions.count; i++) {
        if (abilities->actions.items[i] == action) {
            return true;
        }
    }
    return false;
}

const char *action_request(World *world, Entity user, const char *name, const Invocation *given) {
    bool possible = action_is_possible(world, user, world_action(world, name));
    return possible ? action_invoke(world, user, name, given) : cannot;
}

const Invocation *action_current(World *world, Entity user, const char *name) {
    const Doing *doing = state_read(world, user, &doing_state);
    const Action *action = world_action(world, name);
    if (!doing || !action) {
        return NULL;
    }
    size_t place = place_of(doing, action);
    return place < doing->actions.count ? &doing->actions.items[place] : NULL;
}

void action_cancel(World *world, Entity user, const char *name) {
    const Invocation *current = action_current(world, user, name);
    Doing *doing = current ? state_write(world, user, &doing_state) : NULL;
    if (doing) {
        doing->actions.items[place_of(doing, current->action)].action = NULL;
    }
}

void action_hold(World *world, Entity user, const char *name, bool held) {
    if (!held) {
        action_cancel(world, user, name);
    } else if (!action_current(world, user, name)) {
        action_request(world, user, name, NULL);
    }
}

/* Goes by the counts as they stood, so what is invoked for this phase meanwhile waits a tick. */
static void run_user(World *world, Entity user, const Doing *doing, Phase phase) {
    for (size_t i = 0, count = doing->actions.count; i < count; i++) {
        const Action *action = doing->actions.items[i].action;
        if (!action || action->phase != phase) {
            continue;
        }
        /* A copy, because running it may cancel or replace it. */
        Invocation invocation = doing->actions.items[i];
        if (!run(world, user, &invocation)) {
            action_cancel(world, user, action->name);
        }
    }
}

void actions_run(World *world, Phase phase) {
    StateArray all = state_all(world, &doing_state);
    const Doing *doings = all.items;
    for (size_t i = 0; i < all.count; i++) {
        world->actor = all.entities[i];
        run_user(world, all.entities[i], &doings[i], phase);
    }
    world->actor = NOBODY;
}

void actions_tidy(World *world) {
    Store *store = store_of(world, &doing_state);
    for (size_t i = 0; i < store->count; i++) {
        Doing *doing = store_item(store, i);
        size_t kept = 0;
        for (size_t k = 0; k < doing->actions.count; k++) {
            if (doing->actions.items[k].action && kept++ != k) {
                doing->actions.items[kept - 1] = doing->actions.items[k];
            }
        }
        doing->actions.count = kept;
        if (!kept) {
            state_remove(world, store->entities[i], &doing_state);
        }
    }
}
