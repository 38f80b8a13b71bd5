/* The stances in which a pilot is going somewhere. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"
#include "server/game/places/places.h"

#define WAYPOINT_REACH 100.0
#define STUCK_SECONDS 30.0 /* near a waypoint, after which it is taken to be inside something */
#define RUN_UP 250.0       /* metres before a gate at which it lines up */

enum { RETRY_TICKS = 30 };

/* Where a pilot flies when it has nothing better to do. */
typedef struct {
    Vec3 center;
    double radius;
    double speed;
    Vec3 waypoint;
    double chosen_at;
} Patrol;

static const Field patrol_fields[] = {
    FIELD(Patrol, center, FIELD_VECTOR),
    FIELD(Patrol, radius, FIELD_NUMBER, .initial = 900, .min = 200, .max = 1e6),
    FIELD(Patrol, speed, FIELD_NUMBER, .initial = 90, .max = 1e4),
    FIELD(Patrol, waypoint, FIELD_VECTOR, .working = true),
    FIELD(Patrol, chosen_at, FIELD_NUMBER, .working = true),
};

static const State patrol_state = {.name = "patrol", .record = RECORD(Patrol, patrol_fields)};

static double reach_of(const Craft *craft) {
    return WAYPOINT_REACH + craft->form->design->radius;
}

/* A waypoint may lie inside a rock, so each is given up in time. */
const char *errand_patrol(const Thought *thought) {
    Craft craft = pilot_craft(thought);
    Patrol *patrol = engine->add(thought->world, thought->self, &patrol_state);
    double patience = 4 * patrol->radius / fmax(patrol->speed, 1);
    if (stance_is_new(thought) || now(thought->world) > patrol->chosen_at + patience ||
        vec3_distance(craft.form->position, patrol->waypoint) < reach_of(&craft)) {
        Vec3 direction = random_direction(random_of(thought->world, thought->self));
        patrol->waypoint = vec3_add_scaled(patrol->center, direction, patrol->radius);
        patrol->chosen_at = now(thought->world);
    }
    thought->table->follow_path(thought, patrol->waypoint, patrol->speed);
    return NULL;
}

/* At which it can turn from one heading to another without straying by more than `room`. */
static double cornering_speed(const Craft *craft, Vec3 from, Vec3 to, double room) {
    double sharpness = fmax(vec3_distance(from, to), 1e-3);
    return helm_safe_speed(craft, from, room, 0) / sharpness;
}

static void pass_waypoint(const Thought *thought) {
    FlightPlan *route = engine->write(thought->world, thought->self, &route_state);
    bool is_last = (size_t)route->passed + 1 == route->waypoints.count;
    route->passed = is_last && route->loop ? 0 : route->passed + 1;
    route->near_since = 0;
}

static bool is_stuck_near(const Thought *thought, const FlightPlan *route, bool is_near) {
    if (is_near && route->near_since == 0) {
        ((FlightPlan *)engine->write(thought->world, thought->self, &route_state))->near_since =
            now(thought->world);
    }
    return route->near_since > 0 && now(thought->world) > route->near_since + STUCK_SECONDS;
}

/* It stops at the last waypoint unless something comes after. */
const char *errand_route(const Thought *thought) {
    Craft craft = pilot_craft(thought);
    const FlightPlan *route = engine->read(thought->world, thought->self, &route_state);
    size_t next = (size_t)route->passed + 1;
    Vec3 point = route->waypoints.items[next - 1];
    Vec3 heading = vec3_unit(vec3_sub(point, craft.form->position));
    double distance = vec3_distance(point, craft.form->position);
    double speed = route->speed > 0 ? route->speed : craft.flight->speed_limit;
    const Form *host = form_of(thought->world, route->dock);
    bool is_last = next == route->waypoints.count && !route->loop;
    double reach = is_last && !host ? 5 : reach_of(&craft);
    if (is_last && !host) {
        thought->table->move_to(thought, point, speed);
    } else {
        Vec3 after =
            is_last ? host->position : route->waypoints.items[next % route->waypoints.count];
        double corner =
            cornering_speed(&craft, heading, vec3_unit(vec3_sub(after, point)), 2 * reach);
        speed = fmin(speed, helm_safe_speed(&craft, heading, distance - reach, corner));
        thought->table->follow_path(thought, point, speed);
    }
    bool is_circling = distance < 4 * WAYPOINT_REACH && path_is_detour(&craft);
    if (distance < reach || is_stuck_near(thought, route, is_circling)) {
        pass_waypoint(thought);
    }
    return NULL;
}

/* From inside a cone before the gate it heads for a point that slides along the axis ahead of it,
 * no faster than leaves time to kill its slip. From anywhere else it goes round to line up. */
static void fly_through(const Thought *thought, Vec3 gate, Vec3 axis, double radius) {
    Craft craft = pilot_craft(thought);
    Vec3 offset = vec3_sub(craft.form->position, gate);
    double before = -vec3_dot(offset, axis);
    double aside = vec3_length(across(offset, axis));
    double room = fmax(radius - craft.form->design->radius, 0.3 * radius);
    if (before < -radius || aside > room + fmax(before, 0)) {
        Vec3 start = vec3_add_scaled(gate, axis, -RUN_UP - 2 * radius);
        thought->table->move_to(thought, start, craft.flight->speed_limit);
        return;
    }
    Vec3 mark = vec3_add_scaled(gate, axis, before > radius ? -0.3 * before : radius - before);
    Vec3 heading = vec3_unit(vec3_sub(mark, craft.form->position));
    double crossing = cornering_speed(&craft, heading, axis, room);
    double fastest = helm_safe_speed(&craft, heading, 2 * RUN_UP, 0);
    double speed = helm_safe_speed(&craft, heading, before - radius, fmin(crossing, fastest));
    double slip = vec3_length(across(craft.form->velocity, heading));
    double mending = 2 * slip / fmax(helm_safe_speed(&craft, heading, room, 0), 1);
    thought->table->follow_path(thought, mark,
                                fmin(speed, (fabs(before) + radius) / (mending + 0.1)));
}

const char *errand_reach(const Thought *thought) {
    const Errand *errand = engine->read(thought->world, thought->self, &errand_state);
    const Form *target = form_of(thought->world, errand->target);
    Craft craft = pilot_craft(thought);
    Goal goal = {errand->point, VEC3_ZERO, craft.flight->speed_limit};
    if (target) {
        goal = (Goal){target->position, target->velocity, goal.speed};
    }
    if (!vec3_is_zero(errand->through)) {
        fly_through(thought, goal.point, vec3_unit(errand->through), errand->radius);
        return NULL;
    }
    /* Whatever marks the place may be solid, so it stops inside the radius, short of the middle. */
    double solid = target && target->physical ? target->design->radius : 0;
    double short_by =
        clamp(solid + 2 * craft.form->design->radius, 0.5 * errand->radius, 0.9 * errand->radius);
    Vec3 outward = vec3_sub(craft.form->position, goal.point);
    goal.point = vec3_add(goal.point, vec3_limit(outward, short_by));
    steering_travel(thought, goal, VEC3_ZERO);
    return NULL;
}

Entity errand_berth(const Thought *thought) {
    const Errand *errand = engine->read(thought->world, thought->self, &errand_state);
    if (errand && errand->kind == ERRAND_DOCK) {
        return entity_is_nobody(errand->target) ? lane_nearest_host(thought->world, thought->self)
                                                : errand->target;
    }
    const FlightPlan *route = engine->read(thought->world, thought->self, &route_state);
    return route && (!errand || errand->kind == ERRAND_NONE) ? route->dock : NOBODY;
}

static bool hand_to_autopilot(const Thought *thought, const char *program, Entity target) {
    World *world = thought->world;
    if (!stance_is_new(thought) && !is_my_turn(world, thought->self, RETRY_TICKS)) {
        return true;
    }
    *(Controls *)engine->write(world, thought->self, engine->controls_state) = (Controls){0};
    const Invocation *current = engine->current(world, thought->self, program);
    return (current && entity_equal(current->targets.items[0], target)) ||
           !engine->request(world, thought->self, program, &(Invocation){.targets = {1, {target}}});
}

bool errand_dock_at(const Thought *thought, Entity host) {
    return hand_to_autopilot(thought, "dock", host);
}

const char *errand_leave(const Thought *thought) {
    const FlightPlan *route = engine->read(thought->world, thought->self, &route_state);
    hand_to_autopilot(thought, "fly_through", route->gate);
    return NULL;
}

const char *errand_dock(const Thought *thought) {
    errand_dock_at(thought, errand_berth(thought));
    return NULL;
}

static bool has_reason_to_launch(const Thought *thought, Entity host) {
    World *world = thought->world;
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    if (errand && errand->kind != ERRAND_NONE) {
        return errand->kind != ERRAND_DOCK ||
               (form_of(world, errand->target) && !entity_equal(errand->target, host));
    }
    const FlightPlan *route = engine->read(world, thought->self, &route_state);
    if (route && !entity_is_nobody(route->dock)) {
        return !entity_equal(route->dock, host);
    }
    return true;
}

/* It waits for repairs, and for the lane to be free. */
const char *errand_docked(const Thought *thought) {
    World *world = thought->world;
    Entity host = hangar_host(world, thought->self);
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    const Docking *docking = engine->read(world, thought->self, &docking_state);
    *(Controls *)engine->write(world, thought->self, engine->controls_state) = (Controls){0};
    if (hangar && docking->serviced && is_my_turn(world, thought->self, RETRY_TICKS) &&
        has_reason_to_launch(thought, host) && !lane_is_busy(world, host, 2 * hangar->approach)) {
        engine->request(world, thought->self, "undock", NULL);
    }
    return NULL;
}

void errands_declare(World *world) {
    engine->declare_state(world, &patrol_state);
}
