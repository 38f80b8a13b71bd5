#include "server/world/private.h"

static const char cannot[] = "That cannot be done here.";

static bool has_states(World *world, Entity entity, const char *const names[4],
                       const Store *stores[4]) {
    for (size_t i = 0; i < 4 && names[i]; i++) {
        if (!stores[i]) {
            stores[i] = store_named(world, names[i]);
        }
        if (!stores[i] || !store_read(world, stores[i], entity)) {
            return false;
        }
    }
    return names[0] || entity_exists(world, entity);
}

static bool can_use(World *world, Entity user, const Action *action) {
    return has_states(world, user, action->needs, ((DeclaredAction *)action)->needs);
}

static bool can_target(World *world, Entity target, const Action *action) {
    return has_states(world, target, action->target_needs,
                      ((DeclaredAction *)action)->target_needs);
}

static bool run_on(const ActionCall *call, Entity target) {
    const Action *action = call->invocation->action;
    ActionCall aimed = *call;
    aimed.target = target;
    return can_target(call->world, target, action) && action->run(&aimed) == ACTION_GOES_ON;
}

static void run_on_members(const ActionCall *call, Entity space) {
    const Store *store = store_of(call->world, &identity_state);
    for (size_t i = 0, count = store->count; i < count; i++) {
        const Identity *identity = store_read(call->world, store, store->entities[i]);
        if (identity && entity_equal(identity->space, space)) {
            run_on(call, store->entities[i]);
        }
    }
}

/* Whether it goes on: while any target wants more, and for as long as a space lasts. */
static bool run(World *world, Entity user, const Invocation *invocation) {
    ActionCall call = {.world = world, .user = user, .invocation = invocation};
    if (!can_use(world, user, invocation->action)) {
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
    if (!action || !can_use(world, user, action)) {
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

/* The agenda tells of the live item, which in a frozen phase others may not see. */
static const Invocation *find_current(World *world, Entity user, const Action *action) {
    Store *store = store_of(world, &doing_state);
    const Doing *doing = action ? store_read(world, store, user) : NULL;
    if (!doing) {
        return NULL;
    }
    size_t index = store_find(store, user);
    if (doing != store_item(store, index)) {
        size_t place = place_of(doing, action);
        return place < doing->actions.count ? &doing->actions.items[place] : NULL;
    }
    const Agenda *agenda = agenda_of(world, store, index);
    __builtin_prefetch(store_place(store, world->slot_ahead));
    for (size_t i = 0; i < agenda->count; i++) {
        if (agenda->items[i].action == action) {
            return &doing->actions.items[i];
        }
    }
    return NULL;
}

const Invocation *action_current(World *world, Entity user, const char *name) {
    return find_current(world, user, world_action(world, name));
}

void action_keep(World *world, Entity user, const Action *action, bool held) {
    bool is_current = find_current(world, user, action) != NULL;
    if (held && !is_current && action) {
        action_request(world, user, action->name, NULL);
    }
    Doing *doing = is_current && !held ? state_write(world, user, &doing_state) : NULL;
    size_t place = doing ? place_of(doing, action) : 0;
    if (doing && place < doing->actions.count) {
        doing->actions.items[place].action = NULL;
    }
}

void action_cancel(World *world, Entity user, const char *name) {
    action_keep(world, user, world_action(world, name), false);
}

void action_hold(World *world, Entity user, const char *name, bool held) {
    action_keep(world, user, world_action(world, name), held);
}

/* An action runs on a copy of its invocation, because it may cancel or replace that. Most have no
 * arguments, and their copy is `bare`, with no need to fetch the original. */
static bool run_current(World *world, Store *store, size_t index, size_t place, Invocation *bare) {
    const Agenda *agenda = agenda_of(world, store, index);
    if (agenda->bare >> place & 1) {
        bare->action = agenda->items[place].action;
        bare->began = agenda->items[place].began;
        return run(world, store->entities[index], bare);
    }
    Invocation invocation = ((const Doing *)store_item(store, index))->actions.items[place];
    return run(world, store->entities[index], &invocation);
}

/* Goes by the counts as they stood, so what is invoked for this phase meanwhile waits a tick. */
static void run_user(World *world, Store *store, size_t index, Phase phase, Invocation *bare) {
    Entity user = store->entities[index];
    world_give_turn(world, store, index);
    for (size_t i = 0, count = agenda_of(world, store, index)->count; i < count; i++) {
        const Action *action = agenda_of(world, store, index)->items[i].action;
        if (action && action->phase == phase && !run_current(world, store, index, i, bare)) {
            action_keep(world, user, action, false);
        }
    }
}

void actions_run(World *world, Phase phase) {
    Store *store = store_of(world, &doing_state);
    Invocation bare = {0};
    for (size_t i = 0, count = store->count; i < count; i++) {
        if (agenda_of(world, store, i)->phases >> phase & 1) {
            run_user(world, store, i, phase, &bare);
        }
    }
    world->actor = NOBODY;
}

static void tidy_user(World *world, Entity user) {
    Doing *doing = state_write(world, user, &doing_state);
    size_t kept = 0;
    for (size_t i = 0; i < doing->actions.count; i++) {
        if (doing->actions.items[i].action && kept++ != i) {
            doing->actions.items[kept - 1] = doing->actions.items[i];
        }
    }
    doing->actions.count = kept;
    if (!kept) {
        state_remove(world, user, &doing_state);
    }
}

void actions_tidy(World *world) {
    Store *store = store_of(world, &doing_state);
    for (size_t i = 0; i < store->count; i++) {
        if (agenda_of(world, store, i)->has_ended) {
            tidy_user(world, store->entities[i]);
        }
    }
}
