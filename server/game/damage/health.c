#include "server/game/combat/combat.h"

#define SCUTTLE_SECONDS 2.0 /* for which the button must be held */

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
    FIELD(Health, safe_bump, FIELD_NUMBER, .initial = 10, .max = 1e6),
    FIELD(Health, joules_per_point, FIELD_NUMBER, .initial = 40000, .min = 1, .max = 1e15),
    FIELD(Health, attacker, FIELD_ENTITY, .working = true),
};

const State health_state = {
    .name = "health", .record = RECORD(Health, health_fields), .fit = fit_health};

/* It has no fields, and lasts for the rest of the tick in which its entity exploded. */
static const State exploded_state = {.name = "exploded", .in_scenes = SCENE_OMITS_ENTITY};

bool health_is_alive(World *world, Entity entity) {
    const Health *health = engine->read(world, entity, &health_state);
    return health ? health->points > 0 : engine->exists(world, entity);
}

/* The blow that takes the last point keeps the credit. */
void health_harm(World *world, Entity by, Entity victim, int64_t part, double points) {
    Health *health = engine->write(world, victim, &health_state);
    if (!health || health->points <= 0) {
        return;
    }
    const Owned *owned = engine->read(world, by, &owned_state);
    if (!entity_equal(by, victim)) {
        health->attacker = owned ? owned->owner : by;
    }
    health->points = clamp(health->points - points, 0, health->max);
    if (part > 0) {
        parts_harm(world, victim, (size_t)part - 1, points);
    }
}

void health_destroy(World *world, Entity entity) {
    if (engine->read(world, entity, &health_state)) {
        health_harm(world, entity, entity, 0, INFINITY);
    } else {
        engine->invoke(world, entity, "explode", NULL);
    }
}

static ActionResult run_damage(const ActionCall *call) {
    World *world = call->world;
    const Invocation *blow = call->invocation;
    double points = shield_absorb(world, call->target, blow->amount);
    health_harm(world, call->user, call->target, blow->part, points);
    return ACTION_DONE;
}

static void show_explosion(World *world, Entity entity, const Form *form) {
    const Warhead *warhead = engine->read(world, entity, &warhead_state);
    double size = fmax(form->design->radius, warhead ? warhead->radius / 5 : 0);
    engine->effect(world, &(Effect){.name = "explosion",
                                    .space = identity_of(world, entity)->space,
                                    .delay = TICK_SECONDS,
                                    .position = form->position,
                                    .velocity = form->velocity,
                                    .size = size,
                                    .reliable = true});
}

static ActionResult run_explode(const ActionCall *call) {
    World *world = call->world;
    if (engine->read(world, call->user, &exploded_state)) {
        return ACTION_DONE;
    }
    engine->add(world, call->user, &exploded_state);
    Health *health = engine->write(world, call->user, &health_state);
    if (health) {
        health->points = 0;
    }
    const Form *form = form_of(world, call->user);
    if (form) {
        show_explosion(world, call->user, form);
        blast_set_off(world, call->user);
        debris_shatter(world, call->user);
    }
    engine->destroy(world, call->user);
    return ACTION_DONE;
}

/* For a pilot whose ship can no longer fly or fight. Whoever crippled it gets the kill. */
static ActionResult run_scuttle(const ActionCall *call) {
    double held = now(call->world) - (double)call->invocation->began * TICK_SECONDS;
    if (held >= SCUTTLE_SECONDS) {
        health_destroy(call->world, call->user);
    }
    return ACTION_GOES_ON;
}

static ActionResult run_repair(const ActionCall *call) {
    Health *health = engine->write(call->world, call->target, &health_state);
    if (health->points > 0) {
        health->points = health->max;
        health->attacker = NOBODY;
        parts_repair(call->world, call->target);
        shield_restore(call->world, call->target);
    }
    return ACTION_DONE;
}

/* Each side takes half of the energy, less what the same bump would have had at a safe speed. */
static void suffer_collision(World *world, const Collision *collision, size_t side) {
    Entity entity = collision->entities[side];
    const Health *health = engine->read(world, entity, &health_state);
    if (health && collision->speed > health->safe_bump) {
        double harmless = pow(health->safe_bump / collision->speed, 2);
        double points = collision->energy / 2 * (1 - harmless) / health->joules_per_point;
        health_harm(world, entity, entity, (int64_t)collision->parts[side] + 1, points);
        if (points >= 1) {
            engine->effect(world, &(Effect){.name = "hit",
                                            .space = identity_of(world, entity)->space,
                                            .delay = TICK_SECONDS,
                                            .position = collision->point,
                                            .velocity = form_of(world, entity)->velocity});
        }
    }
}

void health_suffer_collisions(World *world) {
    size_t count = 0;
    const Collision *collisions = engine->collisions(world, &count);
    for (size_t i = 0; i < count; i++) {
        suffer_collision(world, &collisions[i], 0);
        suffer_collision(world, &collisions[i], 1);
    }
}

typedef struct {
    Entity entity;
    double place; /* tells the dead apart in a way that no list's order affects */
} Casualty;

static int compare_casualties(const void *a, const void *b) {
    return COMPARE(((const Casualty *)a)->place, ((const Casualty *)b)->place);
}

/* Their order matters, since a shield stops the first blast and not the second. */
static bool explode_those_dead_now(World *world) {
    ARRAY(Casualty) dead = {0};
    StateArray all = engine->all(world, &health_state);
    const Health *healths = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (healths[i].points <= 0 && !engine->read(world, all.entities[i], &exploded_state)) {
            const Form *form = form_of(world, all.entities[i]);
            ARRAY_PUSH(dead, (Casualty){all.entities[i], form ? form->position.x : 0});
        }
    }
    ARRAY_SORT(dead, compare_casualties);
    for (size_t i = 0; i < dead.count; i++) {
        engine->invoke(world, dead.items[i].entity, "explode", NULL);
    }
    free(dead.items);
    return dead.count > 0;
}

/* A blast may kill others, so it goes round until none does. */
void health_explode_the_dead(World *world) {
    for (bool any = true; any;) {
        any = explode_those_dead_now(world);
    }
}

static const Action actions[] = {
    {"damage", PHASE_AT_ONCE, .target_needs = {"health"}, .run = run_damage},
    {"explode", PHASE_AT_ONCE, .run = run_explode},
    {"scuttle", PHASE_ACT, .held = true, .needs = {"health"}, .run = run_scuttle},
    {"repair", PHASE_AT_ONCE, .target_needs = {"health"}, .run = run_repair},
};

void health_declare(World *world) {
    engine->declare_state(world, &health_state);
    engine->declare_state(world, &exploded_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
