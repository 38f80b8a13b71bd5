/* The objectives that take each pilot somewhere: `reach`, `waypoints` and `dock`. */
#include <stdio.h>

#include "server/game/combat/combat.h"
#include "server/game/missions/story.h"
#include "server/game/places/places.h"

#define USUAL_RADIUS 100.0 /* metres round a point, or beyond a hull */

/* A form that is reached by flying through it, along its Z axis. */
typedef struct {
    double radius;
} Gate;

static const Field gate_fields[] = {
    FIELD(Gate, radius, FIELD_NUMBER, .initial = 50, .min = 1, .max = 1e5),
};

static const State gate_state = {
    .name = "gate", .record = RECORD(Gate, gate_fields), .of_form = true};

bool gate_is(World *world, Entity entity) {
    return engine->read(world, entity, &gate_state) != NULL;
}

/* One place on a course. */
typedef struct {
    Entity entity; /* NOBODY for a waypoint */
    Motion motion;
    double radius;
    Vec3 axis;    /* of a gate; otherwise zero */
    bool is_gone; /* it was destroyed, so it is passed over */
} Mark;

static Mark mark_at(World *world, const Objective *objective, size_t step) {
    Mark mark = {.radius = objective->radius > 0 ? objective->radius : USUAL_RADIUS};
    if (objective->waypoints.count) {
        mark.motion.position = objective->waypoints.items[step];
        return mark;
    }
    mark.entity = crowd_roll(world, objective->reach).items[step];
    const Form *form = form_of(world, mark.entity);
    const Gate *gate = engine->read(world, mark.entity, &gate_state);
    mark.is_gone = !form;
    if (form && gate) {
        mark.motion = form_motion_at(form, VEC3_ZERO);
        mark.radius = gate->radius;
        mark.axis = nose_of(form);
    } else if (form) {
        mark.motion = form_motion(form);
        mark.radius += objective->radius > 0 ? 0 : form->design->radius;
    }
    return mark;
}

static size_t count_marks(World *world, const Objective *objective) {
    return objective->waypoints.count ? objective->waypoints.count
                                      : crowd_roll(world, objective->reach).count;
}

/* It looks along the whole of this tick's travel, and a little more, so no speed is too great. */
static bool has_passed(const Mark *mark, const Form *ship) {
    Vec3 travel = vec3_scale(vec3_sub(ship->velocity, mark->motion.velocity), 1.5 * TICK_SECONDS);
    Vec3 from = vec3_sub(vec3_sub(ship->position, mark->motion.position), travel);
    bool is_gate = !vec3_is_zero(mark->axis);
    Vec3 normal = is_gate ? mark->axis : travel;
    double closing = vec3_dot(travel, normal);
    double share = closing != 0 ? -vec3_dot(from, normal) / closing : INFINITY;
    if (is_gate && (share < 0 || share > 1)) {
        return false;
    }
    return vec3_length(vec3_add_scaled(from, travel, clamp(share, 0, 1))) <= mark->radius;
}

/* A pilot who crashes starts again from the last gate. */
static double judge_mark(const Task *task, Entity pilot, Entity ship, size_t step) {
    Mark mark = mark_at(task->world, task->objective, step);
    if (!mark.is_gone && !has_passed(&mark, form_of(task->world, ship))) {
        return 0;
    }
    if (!vec3_is_zero(mark.axis)) {
        Start *start = engine->add(task->world, pilot, &start_state);
        *start = (Start){.at = vec3_add_scaled(mark.motion.position, mark.axis, 3 * mark.radius),
                         .facing = mark.axis};
    }
    return 1;
}

static bool is_reach(const Objective *objective) {
    return !entity_is_nobody(objective->reach) || objective->waypoints.count;
}

static bool check_reach(World *world, const Objective *objective, Error *error) {
    (void)world;
    return entity_is_nobody(objective->reach) || !objective->waypoints.count ||
           error_set(error, "'waypoints' does not go with 'reach'");
}

static Verdict judge_reach(const Task *task) {
    if (!task->objective->waypoints.count && crowd_is_gone(task->world, task->objective->reach)) {
        return VERDICT_MISSED;
    }
    return progress_judge(task, count_marks(task->world, task->objective), judge_mark);
}

/* One that moves is shown by its entity, which the client draws smoothly. */
static bool is_still(const Mark *mark) {
    return !mark->is_gone && vec3_is_zero(mark->motion.velocity);
}

static void advise_reach(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    size_t step = progress_step(world, objective, pilot);
    size_t count = count_marks(world, objective);
    if (step >= count) {
        return;
    }
    Mark mark = mark_at(world, objective, step);
    advice->mark = mark.entity;
    advice->has_point = is_still(&mark);
    advice->point = advice->has_point ? mark.motion.position : VEC3_ZERO;
    advice->errand = (Errand){.kind = ERRAND_REACH,
                              .target = mark.entity,
                              .point = mark.motion.position,
                              .radius = mark.radius,
                              .through = mark.axis};
    if (step + 1 < count) {
        Mark next = mark_at(world, objective, step + 1);
        advice->has_next = is_still(&next);
        advice->next = advice->has_next ? next.motion.position : VEC3_ZERO;
    }
}

const ObjectiveKind reach_kind = {"reach", is_reach, .check = check_reach, .judge = judge_reach,
                                  .advise = advise_reach};

/* A ship that will never fit in the hangar moors alongside. 0 for one that fits. */
static double mooring_distance(World *world, Entity ship, Entity host) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    double radius = form_of(world, ship)->design->radius;
    bool fits = !hangar || radius <= hangar->room;
    return fits ? 0 : form_of(world, host)->design->radius + radius + 2 * USUAL_RADIUS;
}

static double judge_docking(const Task *task, Entity pilot, Entity ship, size_t step) {
    (void)pilot;
    (void)step;
    World *world = task->world;
    Vec3 place = form_of(world, ship)->position;
    Entity host = crowd_nearest(world, task->objective->dock, place);
    const Form *form = form_of(world, host);
    return is_docked_at(world, ship, task->objective->dock) ||
           (form && vec3_distance(form->position, place) < mooring_distance(world, ship, host));
}

static bool is_dock(const Objective *objective) {
    return !entity_is_nobody(objective->dock);
}

static Verdict judge_dock(const Task *task) {
    return crowd_is_gone(task->world, task->objective->dock)
               ? VERDICT_MISSED
               : progress_judge(task, 1, judge_docking);
}

/* A ship that is still in another hangar flies out of that first. */
static bool advise_leaving(World *world, Entity ship, Entity goal, Advice *advice) {
    const Docking *docking = engine->read(world, ship, &docking_state);
    Entity host = hangar_host(world, ship);
    host = docking && entity_is_nobody(host) ? docking->left : host;
    const Hangar *left = engine->read(world, host, &hangar_state);
    if (!left || entity_equal(host, goal)) {
        return false;
    }
    Vec3 mouth = vec3_add_scaled(left->at, left->axis, left->approach + 2 * left->reach);
    advice->errand = (Errand){.kind = ERRAND_REACH,
                              .point = form_motion_at(form_of(world, host), mouth).position};
    advice->mark = goal;
    return true;
}

/* The marker leads to the mouth of the hangar, and from there to its bay. */
void advise_docking(World *world, Entity ship, Entity name, Advice *advice) {
    Vec3 place = form_of(world, ship)->position;
    Entity host = crowd_nearest(world, name, place);
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    if (!hangar || advise_leaving(world, ship, host, advice)) {
        return;
    }
    const Form *form = form_of(world, host);
    double mooring = mooring_distance(world, ship, host);
    advice->errand = (Errand){
        .kind = mooring > 0 ? ERRAND_REACH : ERRAND_DOCK, .target = host, .radius = mooring};
    Vec3 offset = vec3_sub(form_locate(form, place), hangar->at);
    double along = clamp(vec3_dot(offset, hangar->axis), -hangar->approach, 2 * hangar->approach);
    bool is_lined_up = vec3_distance(offset, vec3_scale(hangar->axis, along)) < 2 * hangar->room;
    Vec3 next = vec3_add_scaled(hangar->at, hangar->axis, is_lined_up ? 0 : hangar->approach);
    if (vec3_is_zero(form->velocity) && vec3_is_zero(form->spin)) {
        advice->has_point = true;
        advice->point = form_motion_at(form, next).position;
    } else {
        advice->mark = host;
    }
}

static void advise_dock(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    advise_docking(world, ship_of(world, pilot), objective->dock, advice);
}

const ObjectiveKind dock_kind = {"dock", is_dock, .judge = judge_dock, .advise = advise_dock};

void courses_declare(World *world) {
    engine->declare_state(world, &gate_state);
}
