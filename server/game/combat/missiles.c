/* Locking on, launching, and the fuse. The behaviour `missile` does the steering. */
#include "server/game/combat/combat.h"
#include "server/game/combat/search.h"

#define STAND_OFF 1.0    /* metres from a hull at which a direct hit goes off */
#define LOOK_SECONDS 0.2 /* in a crowd, between a seeker's looks for its target */

static void fit_missiles(World *world, Entity ship, void *state) {
    (void)state;
    engine->add(world, ship, &magazines_state);
}

static const Field missiles_fields[] = {
    FIELD(Missiles, count, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Missiles, lock, FIELD_NUMBER, .max = 1, .seen_by = SEEN_BY_OWNER, .sampled = true,
          .working = true),
    FIELD(Missiles, target, FIELD_ENTITY, .working = true),
    FIELD(Missiles, entity, FIELD_TEXT, .folder = "entities", .initial_text = "missile"),
    FIELD(Missiles, lock_seconds, FIELD_NUMBER, .initial = 2, .min = 0.1, .max = 600),
    FIELD(Missiles, lock_cone, FIELD_NUMBER, .initial = 20, .max = 180),
    FIELD(Missiles, lock_range, FIELD_NUMBER, .initial = 1600, .max = 1e6),
    FIELD(Missiles, has_sight, FIELD_FLAG, .working = true),
    FIELD(Missiles, look_at, FIELD_NUMBER, .working = true),
};

const State missiles_state = {.name = "missiles",
                              .record = RECORD(Missiles, missiles_fields),
                              .of_form = true,
                              .fit = fit_missiles};

static const Field missile_fields[] = {
    FIELD(Missile, target, FIELD_ENTITY),
    FIELD(Missile, part, FIELD_INTEGER, .max = MAX_PARTS),
    FIELD(Missile, decoy, FIELD_ENTITY),
    FIELD(Missile, cruise, FIELD_NUMBER, .initial = 350, .min = 10, .max = 1e4),
    FIELD(Missile, gain, FIELD_NUMBER, .initial = 4, .min = 1, .max = 20),
    FIELD(Missile, burn, FIELD_NUMBER, .initial = 12, .max = 3600),
    FIELD(Missile, fuse, FIELD_NUMBER, .initial = 10, .max = 1e4),
    FIELD(Missile, spent, FIELD_FLAG),
    FIELD(Missile, counted, FIELD_FLAG),
    FIELD(Missile, scored, FIELD_FLAG),
};

const State missile_state = {.name = "missile",
                             .record = RECORD(Missile, missile_fields),
                             .marker_seen_by = SEEN_BY_ALL,
                             .of_form = true,
                             .in_scenes = SCENE_OMITS_ENTITY};

static const Field threat_fields[] = {
    FIELD(Threat, missile, FIELD_ENTITY, .seen_by = SEEN_BY_OWNER),
    FIELD(Threat, locked, FIELD_FLAG, .seen_by = SEEN_BY_OWNER),
};

const State threat_state = {.name = "threat",
                            .record = RECORD(Threat, threat_fields),
                            .of_form = true,
                            .in_scenes = SCENE_RESETS_STATE};

Entity missiles_incoming(World *world, Entity ship) {
    const Threat *threat = engine->read(world, ship, &threat_state);
    bool is_warned = threat && !entity_is_nobody(threat->missile);
    return is_warned && engine->exists(world, threat->missile) ? threat->missile : NOBODY;
}

bool missiles_have_lock(World *world, Entity ship) {
    const Missiles *missiles = engine->read(world, ship, &missiles_state);
    return missiles && missiles->count > 0 && missiles->lock >= 1 &&
           form_of(world, ship)->physical &&
           entity_equal(missiles->target, targeting_target(world, ship));
}

static bool is_in_seeker(World *world, Entity ship, const Missiles *missiles) {
    const Form *form = form_of(world, ship);
    const Form *target = missiles->count ? form_of(world, missiles->target) : NULL;
    if (!target) {
        return false;
    }
    Vec3 offset = vec3_sub(target->position, form->position);
    return vec3_length(offset) <= missiles->lock_range &&
           vec3_angle(nose_of(form), offset) <= radians(missiles->lock_cone) &&
           targeting_is_enemy(world, ship, missiles->target) &&
           targeting_can_see(world, ship, form->position, missiles->target);
}

/* A lock fades as fast as it grows, so a moment off the nose does not lose it all. */
static void update_lock(World *world, Entity ship, double time, double between_looks) {
    Missiles *missiles = engine->write(world, ship, &missiles_state);
    Entity target = targeting_target(world, ship);
    if (!entity_equal(target, missiles->target)) {
        missiles->target = target;
        missiles->lock = 0;
        missiles->look_at = 0;
    }
    if (time >= missiles->look_at) {
        missiles->look_at = between_looks > 0 ? time + between_looks : 0;
        missiles->has_sight = is_in_seeker(world, ship, missiles);
    }
    double change = TICK_SECONDS / missiles->lock_seconds;
    missiles->lock = clamp(missiles->lock + (missiles->has_sight ? change : -change), 0, 1);
    Threat *threat = missiles->lock >= 1 ? engine->write(world, target, &threat_state) : NULL;
    if (threat) {
        threat->locked = true;
    }
}

static void warn(World *world, Entity missile, Entity ship) {
    Threat *threat = engine->write(world, ship, &threat_state);
    if (!threat || !health_is_alive(world, missile)) {
        return;
    }
    Vec3 position = form_of(world, ship)->position;
    const Form *known = form_of(world, threat->missile);
    if (!known || vec3_distance(form_of(world, missile)->position, position) <
                      vec3_distance(known->position, position)) {
        threat->missile = missile;
    }
}

static void forget_threats(World *world) {
    StateArray all = engine->all(world, &threat_state);
    const Threat *threats = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (threats[i].locked || !entity_is_nobody(threats[i].missile)) {
            *(Threat *)engine->write(world, all.entities[i], &threat_state) = (Threat){0};
        }
    }
}

void missiles_lock_on(World *world) {
    forget_threats(world);
    StateArray ships = engine->all(world, &missiles_state);
    const Missiles *launchers = ships.items;
    double time = now(world);
    double between_looks = search_is_crowded(world, &quarry_state) ? LOOK_SECONDS : 0;
    for (size_t i = 0; i < ships.count; i++) {
        const Missiles *missiles = &launchers[i];
        bool is_looking = missiles->count && (missiles->has_sight || time >= missiles->look_at);
        if (is_looking || missiles->lock > 0) {
            update_lock(world, ships.entities[i], time, between_looks);
        }
    }
    StateArray flying = engine->all(world, &missile_state);
    const Missile *missiles = flying.items;
    for (size_t i = 0; i < flying.count; i++) {
        warn(world, flying.entities[i], missiles[i].target);
    }
}

Motion missiles_mark(const Missile *missile, const Form *target) {
    return targeting_motion(&(Targeting){missile->target, missile->part}, target);
}

/* Where in the coming step it should go off: just short of the target's hull, or where a near
 * miss passes closest. It looks ahead because a step can be longer than a ship. */
static bool finds_its_moment(World *world, Entity entity, const Missile *missile, Vec3 *point) {
    const Form *form = form_of(world, entity);
    const Form *target = form_of(world, missile->target);
    if (!target || !target->physical) {
        return false;
    }
    Vec3 offset = vec3_sub(missiles_mark(missile, target).position, form->position);
    Vec3 step = vec3_scale(vec3_sub(form->velocity, target->velocity), TICK_SECONDS);
    double travel = vec3_length(step) + STAND_OFF;
    if (vec3_distance(form->position, target->position) >
        target->design->radius + missile->fuse + travel) {
        return false;
    }
    Trace trace = {.space = identity_of(world, entity)->space,
                   .from = form->position,
                   .to = vec3_add_scaled(form->position, vec3_unit(step), travel),
                   .ignore = entity};
    TraceHit hit;
    if (engine->trace(world, &trace, &hit) && !shots_spare(world, entity, hit.entity)) {
        *point = vec3_add_scaled(hit.point, vec3_unit(step), -STAND_OFF);
        return true;
    }
    double share = vec3_dot(offset, step) / fmax(vec3_dot(step, step), 1e-12);
    *point = vec3_add_scaled(form->position, step, share);
    return share >= 0 && share <= 1 &&
           vec3_distance(*point, target->position) <= target->design->radius + missile->fuse;
}

static void check_fuse(World *world, Entity entity) {
    Missile *missile = engine->write(world, entity, &missile_state);
    if (!missile->counted) {
        missile->counted = true;
        shots_tally(world, entity, (Marksmanship){.shots = 1});
    }
    Vec3 point;
    if (health_is_alive(world, entity) && finds_its_moment(world, entity, missile, &point)) {
        Form *form = engine->write(world, entity, engine->form_state);
        form->position = point;
        form->velocity = form_of(world, missile->target)->velocity;
        missile->spent = true;
    }
    if (missile->spent) {
        health_destroy(world, entity);
    }
}

void missiles_fuse(World *world) {
    StateArray all = engine->all(world, &missile_state);
    for (size_t i = 0; i < all.count; i++) {
        check_fuse(world, all.entities[i]);
    }
}

void missiles_score(World *world, Entity weapon, Entity victim) {
    Missile *missile = engine->write(world, weapon, &missile_state);
    if (missile && !missile->scored && shots_score_on(world, weapon, victim)) {
        missile->scored = true;
        shots_tally(world, weapon, (Marksmanship){.hits = 1});
    }
}

static const char *refuse_fire(const ActionCall *call) {
    const Missiles *missiles = engine->read(call->world, call->user, &missiles_state);
    if (!missiles->count) {
        return "You have no missiles.";
    }
    if (!targeting_is_enemy(call->world, call->user, targeting_target(call->world, call->user))) {
        return "A missile needs an enemy as its target.";
    }
    return missiles_have_lock(call->world, call->user)
               ? NULL
               : "No lock yet: get in range, and hold the target ahead.";
}

/* The next missile needs a lock of its own. */
static ActionResult run_fire(const ActionCall *call) {
    World *world = call->world;
    Missiles *missiles = engine->write(world, call->user, &missiles_state);
    Entity entity = magazines_eject(world, call->user, STOCK_MISSILES, missiles->entity);
    Missile *missile = engine->add(world, entity, &missile_state);
    if (missile) {
        const Targeting *targeting = engine->read(world, call->user, &targeting_state);
        missile->target = targeting->target;
        missile->part = targeting->part;
        missiles->lock = 0;
        const Form *form = engine->write(world, entity, engine->form_state);
        engine->effect(world, &(Effect){.name = "missile-launch",
                                        .space = identity_of(world, call->user)->space,
                                        .position = form->position,
                                        .velocity = form->velocity});
    }
    return ACTION_DONE;
}

void missiles_declare(World *world) {
    static const Action fire = {"fire_missile", PHASE_AT_ONCE, .needs = {"missiles"},
                                .refuse = refuse_fire, .run = run_fire};
    engine->declare_state(world, &missiles_state);
    engine->declare_state(world, &missile_state);
    engine->declare_state(world, &threat_state);
    engine->declare_action(world, &fire);
}
