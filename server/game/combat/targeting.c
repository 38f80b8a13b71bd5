#include "server/game/combat/combat.h"
#include "server/game/combat/search.h"
#include "server/game/places/places.h"

/* Being a radian off the nose counts as being this much further away. */
#define METRES_PER_RADIAN 400.0
#define BY_ANGLE 1e6       /* metres a radian, so that only the angle matters */
#define SMALLEST_COVER 2.0 /* metres in radius: nothing hides behind a missile */

enum { TICKS_BETWEEN_LOOKS = 15, TICKS_BETWEEN_CHECKS = 4 };

static const Field targeting_fields[] = {
    FIELD(Targeting, target, FIELD_ENTITY, .seen_by = SEEN_BY_OWNER),
    FIELD(Targeting, part, FIELD_INTEGER, .max = MAX_PARTS, .seen_by = SEEN_BY_OWNER),
};

const State targeting_state = {.name = "targeting",
                               .record = RECORD(Targeting, targeting_fields),
                               .in_scenes = SCENE_RESETS_STATE};

const State quarry_state = {.name = "quarry", .marker_seen_by = SEEN_BY_ALL};

const State landmark_state = {.name = "landmark", .marker_seen_by = SEEN_BY_ALL};

#define SIDES FIELD_INTEGER, .max = 0x1p52

static const Field allegiance_fields[] = {
    FIELD(Allegiance, sides, SIDES, .seen_by = SEEN_BY_ALL),
    FIELD(Allegiance, foes, SIDES, .seen_by = SEEN_BY_OWNER),
    FIELD(Allegiance, friends, SIDES, .seen_by = SEEN_BY_OWNER),
    FIELD(Allegiance, hunted_by, SIDES),
    FIELD(Allegiance, barred_by, SIDES, .seen_by = SEEN_BY_OWNER),
};

const State allegiance_state = {.name = "allegiance",
                                .record = RECORD(Allegiance, allegiance_fields)};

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

bool is_hostile_to(World *world, Entity entity, Entity other) {
    const Allegiance *own = engine->read(world, entity, &allegiance_state);
    const Allegiance *theirs = own ? engine->read(world, other, &allegiance_state) : NULL;
    return theirs ? (own->foes & theirs->sides) || (own->sides & theirs->hunted_by)
                  : !are_allies(world, entity, other);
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

Motion targeting_motion(const Targeting *targeting, const Form *target) {
    const PlacedPart *part = chosen_part(targeting, target->design);
    return part ? form_motion_at(target, part->center) : form_motion(target);
}

bool targeting_mark(World *world, Entity entity, Motion *mark) {
    const Targeting *targeting = engine->read(world, entity, &targeting_state);
    const Form *target = targeting ? form_of(world, targeting->target) : NULL;
    if (target) {
        *mark = targeting_motion(targeting, target);
    }
    return target != NULL;
}

static bool is_present(World *world, Entity entity, Entity other) {
    const Form *form = form_of(world, other);
    return form && form->physical && !entity_equal(entity, other) &&
           share_a_space(world, entity, other);
}

bool targeting_is_enemy(World *world, Entity entity, Entity other) {
    return is_present(world, entity, other) && engine->read(world, other, &quarry_state) &&
           is_hostile_to(world, entity, other);
}

static bool is_haven(World *world, Entity entity, Entity other) {
    return is_present(world, entity, other) && !hangar_refusal(world, other, entity);
}

static bool is_incoming(World *world, Entity entity, Entity other) {
    const Missile *missile = engine->read(world, other, &missile_state);
    return missile && entity_equal(missile->target, entity) && is_present(world, entity, other);
}

bool targeting_can_see(World *world, Entity entity, Vec3 from, Entity other) {
    Trace trace = {.space = identity_of(world, entity)->space,
                   .from = from,
                   .to = form_of(world, other)->position,
                   .ignore = entity};
    TraceHit hit;
    return !engine->trace(world, &trace, &hit) || entity_equal(hit.entity, other) ||
           form_of(world, hit.entity)->design->radius < SMALLEST_COVER;
}

/* Those that have a state, and pass a test. */
typedef struct {
    const State *state;
    bool (*admits)(World *world, Entity entity, Entity other);
} Kind;

/* Only the first is ever picked for a pilot; a player can ask for the rest. */
enum { ENEMIES, HAVENS, INCOMING, LANDMARKS, KINDS };

static const Kind kinds[KINDS] = {{&quarry_state, targeting_is_enemy},
                                  {&hangar_state, is_haven},
                                  {&missile_state, is_incoming},
                                  {&landmark_state, is_present}};

/* Who is looking, and how it weighs what it sees. */
typedef struct {
    World *world;
    Entity self;
    Vec3 position;
    Vec3 nose;
    double metres_per_radian;
    const Kind *kind;
} Eye;

static Eye eye_of(World *world, Entity entity, int kind, double metres_per_radian) {
    const Form *form = form_of(world, entity);
    return (Eye){world, entity, form->position, nose_of(form), metres_per_radian, &kinds[kind]};
}

/* How far it is from being in the sights, with its angle off the nose counted as distance. */
static double remoteness(const Eye *eye, const Form *form) {
    if (!form) {
        return INFINITY;
    }
    Vec3 offset = vec3_sub(form->position, eye->position);
    return vec3_length(offset) + eye->metres_per_radian * vec3_angle(eye->nose, offset);
}

/* Most are ruled out by the chord of their angle, which is shorter and quicker to find. */
static double cost_of(const void *context, Entity other, const Form *form, double least) {
    const Eye *eye = context;
    Vec3 offset = vec3_sub(form->position, eye->position);
    double distance = vec3_length(offset);
    double chord = distance > 0 ? vec3_distance(eye->nose, vec3_scale(offset, 1 / distance)) : 0;
    bool may_win = distance + eye->metres_per_radian * chord * 0.999 < least;
    return may_win && eye->kind->admits(eye->world, eye->self, other) ? remoteness(eye, form)
                                                                      : INFINITY;
}

static Entity best_of_kind(World *world, Entity entity, int kind, double metres_per_radian) {
    Eye eye = eye_of(world, entity, kind, metres_per_radian);
    return search_best(world, &(Search){entity, eye.kind->state, INFINITY, cost_of, &eye});
}

typedef struct {
    Entity entity;
    double cost;
} Pick;

/* Of any kind, by its angle off the nose: the first of all, and the next after `beyond`. */
static void pick_by_angle(Eye eye, double beyond, Pick *first, Pick *next) {
    *first = *next = (Pick){NOBODY, INFINITY};
    for (eye.kind = kinds; eye.kind < kinds + KINDS; eye.kind++) {
        StateArray all = engine->all(eye.world, eye.kind->state);
        for (size_t i = 0; i < all.count; i++) {
            const Form *form = form_of(eye.world, all.entities[i]);
            double least = isfinite(beyond) ? next->cost : first->cost;
            double cost = form ? cost_of(&eye, all.entities[i], form, least) : INFINITY;
            if (cost < first->cost) {
                *first = (Pick){all.entities[i], cost};
            }
            if (cost > beyond && cost < next->cost) {
                *next = (Pick){all.entities[i], cost};
            }
        }
    }
}

/* The quarry that it could engage soonest, or NOBODY. */
static Entity targeting_best(World *world, Entity entity) {
    return best_of_kind(world, entity, ENEMIES, METRES_PER_RADIAN);
}

static void set_target(World *world, Entity entity, Entity target) {
    if (!entity_equal(targeting_target(world, entity), target)) {
        Targeting *targeting = engine->write(world, entity, &targeting_state);
        *targeting = (Targeting){.target = target};
    }
}

/* In a crowd, ships take turns. */
static bool is_time_to_look(World *world, Entity entity, int64_t ticks) {
    return !search_is_crowded(world, &quarry_state) ||
           (engine->tick(world) + identity_of(world, entity)->serial) % ticks == 0;
}

/* A target that is destroyed is missed at once. In a crowd, one that docks or leaves takes a
 * moment, since a look at each ship's target in every tick is a look all over memory. */
static bool keeps_track(World *world, Entity entity, Entity target) {
    return is_time_to_look(world, entity, TICKS_BETWEEN_CHECKS) ? is_present(world, entity, target)
                                                                : form_of(world, target) != NULL;
}

static ActionResult run_track(const ActionCall *call) {
    World *world = call->world;
    const Targeting *targeting = engine->read(world, call->user, &targeting_state);
    if (!keeps_track(world, call->user, targeting->target)) {
        if (!entity_is_nobody(targeting->target) ||
            is_time_to_look(world, call->user, TICKS_BETWEEN_LOOKS)) {
            set_target(world, call->user, targeting_best(world, call->user));
        }
    } else if (targeting->part &&
               !chosen_part(targeting, form_of(world, targeting->target)->design)) {
        Targeting *changed = engine->write(world, call->user, &targeting_state);
        changed->part = 0;
    }
    return ACTION_GOES_ON;
}

static const char *refuse_next(const ActionCall *call) {
    for (const Kind *kind = kinds; kind < kinds + KINDS; kind++) {
        StateArray all = engine->all(call->world, kind->state);
        for (size_t i = 0; i < all.count; i++) {
            if (kind->admits(call->world, call->user, all.entities[i])) {
                return NULL;
            }
        }
    }
    return "There is nothing to target.";
}

/* Takes what is in the sights; if that is the target already, or there is nothing, works outward
 * from the nose and then starts again. */
static ActionResult run_next(const ActionCall *call) {
    const double in_sights = radians(6) * BY_ANGLE;
    World *world = call->world;
    Eye eye = eye_of(world, call->user, ENEMIES, BY_ANGLE);
    double cost = remoteness(&eye, form_of(world, targeting_target(world, call->user)));
    Pick first;
    Pick next;
    pick_by_angle(eye, cost, &first, &next);
    bool is_new_in_sights = cost > in_sights && first.cost < in_sights;
    bool starts_again = is_new_in_sights || entity_is_nobody(next.entity);
    set_target(world, call->user, starts_again ? first.entity : next.entity);
    return ACTION_DONE;
}

static ActionResult run_choose(const ActionCall *call) {
    bool is_friend =
        entity_equal(call->user, call->target) || are_allies(call->world, call->user, call->target);
    if (!is_friend || is_haven(call->world, call->user, call->target)) {
        set_target(call->world, call->user, call->target);
    }
    return ACTION_DONE;
}

static const char *refuse_missile(const ActionCall *call) {
    bool none = entity_is_nobody(best_of_kind(call->world, call->user, INCOMING, 0));
    return none ? "No missile is coming." : NULL;
}

static ActionResult run_missile(const ActionCall *call) {
    set_target(call->world, call->user, best_of_kind(call->world, call->user, INCOMING, 0));
    return ACTION_DONE;
}

static const char *refuse_hangar(const ActionCall *call) {
    bool none = entity_is_nobody(best_of_kind(call->world, call->user, HAVENS, 0));
    return none ? "There is nowhere to dock." : NULL;
}

static ActionResult run_hangar(const ActionCall *call) {
    set_target(call->world, call->user, best_of_kind(call->world, call->user, HAVENS, 0));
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
    {"target_missile", PHASE_AT_ONCE, .needs = {"targeting", "form"}, .refuse = refuse_missile,
     .run = run_missile},
    {"target_hangar", PHASE_AT_ONCE, .needs = {"targeting", "form"}, .refuse = refuse_hangar,
     .run = run_hangar},
    {"next_part", PHASE_AT_ONCE, .needs = {"targeting"}, .refuse = refuse_part,
     .run = run_next_part},
    {"choose_part", PHASE_AT_ONCE, .needs = {"targeting"}, .refuse = refuse_part,
     .run = run_choose_part},
};

void targeting_declare(World *world) {
    engine->declare_state(world, &targeting_state);
    engine->declare_state(world, &quarry_state);
    engine->declare_state(world, &landmark_state);
    engine->declare_state(world, &team_state);
    engine->declare_state(world, &allegiance_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
