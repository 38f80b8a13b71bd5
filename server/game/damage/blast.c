/* An explosion is one action on a set of targets, or on a whole space. */
#include "server/game/combat/combat.h"

#define FASTEST_THROW 60.0 /* m/s, however light the scrap */

enum { MOST_NEAR = 256 }; /* with more forms than this in reach, it goes through all of its space */

static const Field warhead_fields[] = {
    FIELD(Warhead, damage, FIELD_NUMBER, .initial = 100, .max = 1e9),
    FIELD(Warhead, radius, FIELD_NUMBER, .initial = 40, .min = 0.1, .max = 1e6),
    FIELD(Warhead, impulse, FIELD_NUMBER, .initial = 200, .max = 1e9),
};

const State warhead_state = {.name = "warhead", .record = RECORD(Warhead, warhead_fields)};

/* Never more than the truth: the furthest that the point is outside any face. */
static double distance_to_hull(const Hull *hull, Vec3 point) {
    double distance = vec3_distance(point, hull->center) - hull->radius;
    for (size_t i = 0; i < hull->face_count; i++) {
        distance = fmax(distance, vec3_dot(hull->faces[i].normal, point) - hull->faces[i].offset);
    }
    return fmax(distance, 0);
}

static double distance_to_form(const Form *form, Vec3 point, size_t *nearest_part) {
    Vec3 local = form_locate(form, point);
    double least = INFINITY;
    for (size_t i = 0; i < form->design->hull_count; i++) {
        double distance = distance_to_hull(&form->design->hulls[i].hull, local);
        if (distance < least) {
            least = distance;
            *nearest_part = form->design->hulls[i].part;
        }
    }
    return least;
}

static void strike(const ActionCall *call, const Invocation *blow) {
    missiles_score(call->world, call->user, call->target);
    engine->invoke(call->world, call->user, "damage", blow);
}

static void hit_form(const ActionCall *call, const Warhead *warhead, const Form *form) {
    Vec3 center = call->invocation->point;
    if (!form->physical ||
        vec3_distance(form->position, center) > warhead->radius + form->design->radius) {
        return;
    }
    size_t part = 0;
    double share = 1 - distance_to_form(form, center, &part) / warhead->radius;
    if (share <= 0) {
        return;
    }
    Invocation blow = {.targets = {1, {call->target}},
                       .amount = warhead->damage * share,
                       .point = center,
                       .part = (int64_t)part + 1};
    strike(call, &blow);
    double impulse = fmin(warhead->impulse * blow.amount, FASTEST_THROW * form->design->mass.mass);
    Vec3 outward = vec3_unit(vec3_sub(form->position, center));
    form_kick(engine->write(call->world, call->target, engine->form_state),
              vec3_scale(outward, impulse), center);
}

static bool is_named(const ActionCall *call) {
    for (size_t i = 0; i < call->invocation->targets.count; i++) {
        if (entity_equal(call->invocation->targets.items[i], call->target)) {
            return true;
        }
    }
    return false;
}

/* What has no form is nowhere, so only a blast that names it reaches it. */
static ActionResult run_blast(const ActionCall *call) {
    const Warhead *warhead = engine->read(call->world, call->user, &warhead_state);
    const Form *form = form_of(call->world, call->target);
    if (shots_spare(call->world, call->user, call->target)) {
        return ACTION_DONE;
    }
    if (form) {
        hit_form(call, warhead, form);
    } else if (is_named(call)) {
        strike(call, &(Invocation){.targets = {1, {call->target}}, .amount = warhead->damage});
    }
    return ACTION_DONE;
}

void blast_set_off(World *world, Entity entity) {
    const Warhead *warhead = engine->read(world, entity, &warhead_state);
    if (!warhead) {
        return;
    }
    Vicinity reach = {.space = identity_of(world, entity)->space,
                      .center = form_of(world, entity)->position,
                      .radius = warhead->radius};
    Neighbour near[MOST_NEAR];
    size_t count = engine->nearby(world, &reach, near, MOST_NEAR);
    Invocation blast = {.targets = {1, {reach.space}}, .point = reach.center};
    if (count == MOST_NEAR) {
        engine->invoke(world, entity, "blast", &blast);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        blast.targets.items[0] = near[i].entity;
        engine->invoke(world, entity, "blast", &blast);
    }
}

void blast_declare(World *world) {
    static const Action blast = {"blast", PHASE_AT_ONCE, .needs = {"warhead"},
                                 .target_needs = {"health"}, .run = run_blast};
    engine->declare_state(world, &warhead_state);
    engine->declare_action(world, &blast);
}
