#include "server/game/combat/combat.h"

/* Being a radian off the nose counts as being this much further away. */
#define METRES_PER_RADIAN 400.0

static const Field targeting_fields[] = {
    FIELD(Targeting, target, FIELD_ENTITY, .seen_by = SEEN_BY_OWNER),
    FIELD(Targeting, part, FIELD_INTEGER, .max = MAX_PARTS, .seen_by = SEEN_BY_OWNER),
};

const State targeting_state = {.name = "targeting", .record = RECORD(Targeting, targeting_fields)};

const State quarry_state = {.name = "quarry", .marker_seen_by = SEEN_BY_ALL};

static const Field team_fields[] = {
    FIELD(Team, number, FIELD_INTEGER, .max = 1000, .seen_by = SEEN_BY_ALL),
    FIELD(Team, name, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
};

const State team_state = {.name = "team", .record = RECORD(Team, team_fields)};

int64_t team_number(World *world, Entity entity) {
    const Team *team = engine->read(world, entity, &team_state);
    return team ? team->number : 0;
}

bool are_allies(World *world, Entity a, Entity b) {
    int64_t number = team_number(world, a);
    return number && number == team_number(world, b);
}

Entity targeting_target(World *world, Entity entity) {
    const Targeting *targeting = engine->read(world, entity, &targeting_state);
    return targeting ? targeting->target : NOBODY;
}

/* NULL if none is chosen, or it is lost. */
static const PlacedPart *chosen_part(const Targeting *targeting, const Design *design) {
    bool exists = targeting->part > 0 && (size_t)targeting->part <= design->part_count;
    const PlacedPart *part = exists ? &design->parts[targeting->part - 1] : NULL;
    return part && !part->lost ? part : NULL;
}

bool targeting_mark(World *world, Entity entity, Motion *mark) {
    const Targeting *targeting = engine->read(world, entity, &targeting_state);
    const Form *target = targeting ? form_of(world, targeting->target) : NULL;
    if (target) {
        const PlacedPart *part = chosen_part(targeting, target->design);
        *mark = part ? form_motion_at(target, part->center) : form_motion(target);
    }
    return target != NULL;
}

/* How far a quarry is from being in the sights, with its angle off the nose counted at that many
 * metres a radian; infinite if it is none for this entity. */
static double remoteness(World *world, Entity entity, Entity quarry, double metres_per_radian) {
    const Form *form = form_of(world, quarry);
    if (!form || !form->physical || entity_equal(entity, quarry) ||
        are_allies(world, entity, quarry) || !engine->read(world, quarry, &quarry_state) ||
        !share_a_space(world, entity, quarry)) {
        return INFINITY;
    }
    const Form *own = form_of(world, entity);
    Vec3 offset = vec3_sub(form->position, own->position);
    return vec3_length(offset) + metres_per_radian * vec3_angle(nose_of(own), offset);
}

/* The least remote of those that are more remote than `beyond`. */
static Entity nearest_beyond(World *world, Entity entity, double beyond, double metres_per_radian) {
    StateArray all = engine->all(world, &quarry_state);
    Entity best = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        double cost = remoteness(world, entity, all.entities[i], metres_per_radian);
        if (cost > beyond && cost < least) {
            least = cost;
            best = all.entities[i];
        }
    }
    return best;
}

Entity targeting_best(World *world, Entity entity) {
    return nearest_beyond(world, entity, -1, METRES_PER_RADIAN);
}

static void set_target(World *world, Entity entity, Entity target) {
    if (!entity_equal(targeting_target(world, entity), target)) {
        Targeting *targeting = engine->write(world, entity, &targeting_state);
        *targeting = (Targeting){.target = target};
    }
}

static ActionResult run_track(const ActionCall *call) {
    const Form *target = form_of(call->world, targeting_target(call->world, call->user));
    if (!target || !target->physical) {
        set_target(call->world, call->user, targeting_best(call->world, call->user));
        return ACTION_GOES_ON;
    }
    const Targeting *targeting = engine->read(call->world, call->user, &targeting_state);
    if (targeting->part && !chosen_part(targeting, target->design)) {
        Targeting *changed = engine->write(call->world, call->user, &targeting_state);
        changed->part = 0;
    }
    return ACTION_GOES_ON;
}

static const char *refuse_next(const ActionCall *call) {
    bool none = entity_is_nobody(targeting_best(call->world, call->user));
    return none ? "There is nothing to target." : NULL;
}

/* Takes what is in the sights; if that is the target already, or there is nothing, works outward
 * from the nose and then starts again. */
static ActionResult run_next(const ActionCall *call) {
    const double by_angle = 1e6;
    const double in_sights = radians(6) * by_angle;
    World *world = call->world;
    Entity present = targeting_target(world, call->user);
    Entity first = nearest_beyond(world, call->user, -1, by_angle);
    double cost = remoteness(world, call->user, present, by_angle);
    Entity next = nearest_beyond(world, call->user, cost, by_angle);
    bool is_new_in_sights =
        cost > in_sights && remoteness(world, call->user, first, by_angle) < in_sights;
    set_target(world, call->user, is_new_in_sights || entity_is_nobody(next) ? first : next);
    return ACTION_DONE;
}

static ActionResult run_choose(const ActionCall *call) {
    if (!entity_equal(call->user, call->target) &&
        !are_allies(call->world, call->user, call->target)) {
        set_target(call->world, call->user, call->target);
    }
    return ACTION_DONE;
}

static const char *refuse_part(const ActionCall *call) {
    Entity target = targeting_target(call->world, call->user);
    if (!form_of(call->world, target)) {
        return "Choose a target first.";
    }
    return engine->read(call->world, target, &parts_state) ? NULL
                                                           : "That has no parts to shoot off.";
}

/* How much a part is worth a shot: engines by their thrust, then guns, then the rest by size. */
static double worth(const Design *design, size_t index) {
    const Part *part = design->parts[index].part;
    double newtons = 0;
    for (size_t i = 0; i < part->thruster_count; i++) {
        newtons += vec3_length(part->thrusters[i].force);
    }
    double size = part->mass.mass / design->mass.mass;
    double rank = newtons > 0 ? 2 + newtons / design->mass.mass : (part->gun_count > 0) + size;
    return rank * (1 - 1e-9 * (double)index); /* so that twins differ */
}

/* Works down from the part most worth a shot, and then back to the middle. */
static ActionResult run_next_part(const ActionCall *call) {
    Targeting *targeting = engine->write(call->world, call->user, &targeting_state);
    const Design *design = form_of(call->world, targeting->target)->design;
    bool has_part = chosen_part(targeting, design);
    double ceiling = has_part ? worth(design, (size_t)targeting->part - 1) : INFINITY;
    double best = 0;
    targeting->part = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        double value = worth(design, i);
        if (!design->parts[i].lost && value < ceiling && value > best) {
            best = value;
            targeting->part = (int64_t)i + 1;
        }
    }
    return ACTION_DONE;
}

/* The amount is the part, from 1; any that is not there stands for the middle. */
static ActionResult run_choose_part(const ActionCall *call) {
    Targeting *targeting = engine->write(call->world, call->user, &targeting_state);
    targeting->part = (int64_t)clamp(call->invocation->amount, 0, MAX_PARTS);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"track", PHASE_DECIDE, .needs = {"targeting", "form"}, .run = run_track},
    {"next_target", PHASE_AT_ONCE, .needs = {"targeting", "form"}, .refuse = refuse_next,
     .run = run_next},
    {"choose_target", PHASE_AT_ONCE, .needs = {"targeting"}, .target_needs = {"form"},
     .run = run_choose},
    {"next_part", PHASE_AT_ONCE, .needs = {"targeting"}, .refuse = refuse_part,
     .run = run_next_part},
    {"choose_part", PHASE_AT_ONCE, .needs = {"targeting"}, .refuse = refuse_part,
     .run = run_choose_part},
};

void targeting_declare(World *world) {
    engine->declare_state(world, &targeting_state);
    engine->declare_state(world, &quarry_state);
    engine->declare_state(world, &team_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
