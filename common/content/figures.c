#include "common/content/figures.h"

#include <string.h>

#include "common/content/assembly.h"
#include "common/memory.h"

static const double FORWARD_COSINE = 0.7; /* of the widest angle at which a thruster is an engine */
static const double MAIN_SHARE = 0.35;    /* of the strongest engine's thrust */
static const double USELESS_SHARE = 0.004; /* of the yardstick */

double figures_yardstick(Way way) {
    if (way_turns(way)) {
        return 1;
    }
    return way == WAY_FORWARD ? 25 : (way == WAY_BACK ? 12 : 8);
}

bool figures_can(const Figures *figures, Way way) {
    return figures->ways[way].assisted > USELESS_SHARE * figures_yardstick(way);
}

bool figures_is_clean(const Figures *figures, Way way) {
    return figures->ways[way].clean >= figures->ways[way].assisted;
}

void figures_throttles(const Figures *figures, Way way, double throttles[MAX_THRUSTERS]) {
    const Design *body = &figures->body;
    memset(throttles, 0, MAX_THRUSTERS * sizeof *throttles);
    if (!figures_can(figures, way)) {
        return;
    }
    Authority reach = handling_reach(&figures->handling);
    ThrustModel model = figures->handling.is_coupled ? handling_lenient_model(body) : body->thrust;
    thrust_allocate(&model, way_wrench(way, authority_along(&reach, way)), throttles);
}

static void take_parts(Figures *figures, const PlacedPart *parts, size_t count, Holds holds) {
    Design *body = &figures->body;
    body->parts = memory_copy(parts, count * sizeof *parts);
    body->part_count = count;
    for (size_t i = 0; i < count; i++) {
        const Part *part = part_retain(parts[i].part);
        if (holds == HOLDS_FULL && part->hold > 0) {
            body->parts[i].load = part->hold;
        }
        figures->hold += part->hold;
        figures->cost += part->price;
    }
}

static void measure_ways(Figures *figures) {
    const Design *body = &figures->body;
    Authority reach = handling_reach(&figures->handling);
    for (Way way = 0; way < WAYS; way++) {
        int axis = way_axis(way);
        double yield =
            way_turns(way) ? vec3_get(body->inverse_inertia.row[axis], axis) : 1 / body->mass.mass;
        double agility = way_turns(way) ? vec3_get(figures->handling.agility, axis) : 0;
        figures->ways[way] =
            (WayFigures){.clean = yield * authority_along(&body->thrust.authority, way),
                         .assisted = yield * authority_along(&reach, way),
                         .turn_rate = handling_turn_rate(agility)};
    }
}

static void measure_speed(Figures *figures) {
    double braking = handling_braking(&figures->handling, &figures->body);
    if (figures_can(figures, WAY_FORWARD)) {
        figures->top_speed = handling_speed_limit(braking, USUAL_BRAKING_DISTANCE);
    }
    figures->braking_distance =
        figures_can(figures, WAY_BACK)
            ? pow(FIGURES_BRAKING_SPEED, 2) / (2 * figures->ways[WAY_BACK].assisted)
            : INFINITY;
}

/* 0 unless it pushes mostly forward. */
static double forward_thrust(const Thruster *thruster) {
    double forward = vec3_dot(thruster->force, VEC3_NOSE);
    return forward > FORWARD_COSINE * vec3_length(thruster->force) ? forward : 0;
}

static Drive measure_drive(const Figures *figures) {
    const Design *body = &figures->body;
    double strongest = 0;
    for (size_t i = 0; i < body->thrust.count; i++) {
        strongest = fmax(strongest, forward_thrust(&body->thrusters[i]));
    }
    Drive drive = {0};
    if (strongest == 0) {
        return drive;
    }
    double throttles[MAX_THRUSTERS];
    figures_throttles(figures, WAY_FORWARD, throttles);
    Vec3 torque = VEC3_ZERO;
    Vec3 moment = VEC3_ZERO;
    for (size_t i = 0; i < body->thrust.count; i++) {
        double thrust = forward_thrust(&body->thrusters[i]);
        if (thrust >= MAIN_SHARE * strongest) {
            drive.count++;
            drive.force = vec3_add(drive.force, body->thrusters[i].force);
            drive.throttle += thrust * throttles[i];
            torque = vec3_add(torque, body->thrust.effects[i].torque);
            moment = vec3_add_scaled(moment, body->thrusters[i].at, thrust);
        }
    }
    double total = vec3_dot(drive.force, VEC3_NOSE);
    Vec3 heading = vec3_unit(drive.force);
    drive.throttle /= total;
    drive.offset = vec3_scale(vec3_cross(heading, torque), 1 / vec3_length(drive.force));
    Vec3 nearest = vec3_add(body->mass.center, drive.offset);
    Vec3 to_engines = vec3_sub(vec3_scale(moment, 1 / total), nearest);
    drive.nozzle = vec3_add_scaled(nearest, heading, vec3_dot(to_engines, heading));
    return drive;
}

static void measure_guns(Figures *figures) {
    const Design *body = &figures->body;
    for (size_t i = 0; i < body->gun_count; i++) {
        const Gun *gun = &body->guns[i];
        bool has_rounds = !gun->ammunition[0] || outfit_rounds(body, gun) > 0;
        bool has_power = gun->energy == 0 || figures->outfit.watts > 0;
        figures->firepower += has_rounds && has_power ? gun->damage / gun->interval : 0;
        figures->gun_watts += gun->energy / gun->interval;
    }
}

Figures figures_of(const PlacedPart *parts, size_t count, Holds holds) {
    Figures figures = {0};
    if (count == 0) {
        return figures;
    }
    take_parts(&figures, parts, count, holds);
    size_t thrusters = assembly_add_up(&figures.body);
    figures.spare_thrusters = thrusters > MAX_THRUSTERS ? thrusters - MAX_THRUSTERS : 0;
    assembly_finish(&figures.body, thrusters - figures.spare_thrusters);
    figures.handling = handling_of(&figures.body);
    figures.outfit = outfit_of(&figures.body);
    measure_ways(&figures);
    measure_speed(&figures);
    figures.drive = measure_drive(&figures);
    measure_guns(&figures);
    return figures;
}

void figures_free(Figures *figures) {
    Design *body = &figures->body;
    for (size_t i = 0; i < body->part_count; i++) {
        part_release(body->parts[i].part);
    }
    thrust_model_destroy(&body->thrust);
    free(body->parts);
    free(body->thrusters);
    free(body->guns);
    *figures = (Figures){0};
}
