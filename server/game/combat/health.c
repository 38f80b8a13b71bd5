#include "server/game/combat/combat.h"

static void fit_health(World *world, Entity entity, void *state) {
    Health *health = state;
    const Form *form = form_of(world, entity);
    if (health->max == 0) {
        double tonnes = form ? form->design->mass.mass / 1000 : 1;
        health->max = fmax(1, round(health->toughness * cbrt(tonnes)));
    }
    if (health->points == 0 || health->points > health->max) {
        health->points = health->max;
    }
}

static const Field health_fields[] = {
    FIELD(Health, points, FIELD_NUMBER, .max = 1e9, .seen_by = SEEN_BY_ALL),
    FIELD(Health, max, FIELD_NUMBER, .max = 1e9, .seen_by = SEEN_BY_ALL),
    FIELD(Health, toughness, FIELD_NUMBER, .initial = 200, .max = 1e6),
    FIELD(Health, safe_bump, FIELD_NUMBER, .initial = 15, .max = 1e6),
    FIELD(Health, fatal_bump, FIELD_NUMBER, .initial = 200, .min = 1, .max = 1e6),
    FIELD(Health, attacker, FIELD_ENTITY),
};

const State health_state = {
    .name = "health", .record = RECORD(Health, health_fields), .fit = fit_health};

bool health_is_alive(World *world, Entity entity) {
    const Health *health = engine->read(world, entity, &health_state);
    return health ? health->points > 0 : engine->exists(world, entity);
}

/* The blow that takes the last point keeps the credit. */
static ActionResult run_damage(const ActionCall *call) {
    Health *health = engine->write(call->world, call->target, &health_state);
    const Owned *owned = engine->read(call->world, call->user, &owned_state);
    if (health->points > 0 && !entity_equal(call->user, call->target)) {
        health->attacker = owned ? owned->owner : call->user;
    }
    health->points = clamp(health->points - call->invocation->amount, 0, health->max);
    return ACTION_DONE;
}

static ActionResult run_explode(const ActionCall *call) {
    const Form *form = form_of(call->world, call->user);
    if (form) {
        engine->effect(call->world, &(Effect){.name = "explosion",
                                              .space = identity_of(call->world, call->user)->space,
                                              .delay = TICK_SECONDS,
                                              .position = form->position,
                                              .velocity = form->velocity,
                                              .size = form->design->radius,
                                              .reliable = true});
    }
    engine->destroy(call->world, call->user);
    return ACTION_DONE;
}

/* By its energy: harm grows as the square of the jolt. */
static void suffer_crash(World *world, Entity entity, const Health *health) {
    const Form *form = form_of(world, entity);
    if (form && form->jolt > health->safe_bump) {
        double severity = (form->jolt - health->safe_bump) / health->fatal_bump;
        Invocation blow = {.targets = {1, {entity}}, .amount = health->max * severity * severity};
        engine->invoke(world, entity, "damage", &blow);
    }
}

void health_settle(World *world) {
    StateArray all = engine->all(world, &health_state);
    const Health *healths = all.items;
    for (size_t i = 0; i < all.count; i++) {
        suffer_crash(world, all.entities[i], &healths[i]);
        if (healths[i].points <= 0) {
            engine->invoke(world, all.entities[i], "explode", NULL);
        }
    }
}

static const Action actions[] = {
    {"damage", PHASE_AT_ONCE, .target_needs = {"health"}, .run = run_damage},
    {"explode", PHASE_AT_ONCE, .run = run_explode},
};

void health_declare(World *world) {
    engine->declare_state(world, &health_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
