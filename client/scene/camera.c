#include "client/scene/camera.h"

#include "client/scene/convex.h"

/* In the ship's radii, so that any size of ship fills the same part of the picture. */
static const Vec3 CHASE_OFFSET = {0, 0.8, 2.55};
static const double MOST_SWAY = 0.3;
static const double MOST_DRAWN_IN = 0.7;
static const double WALL_CLEARANCE = 0.15; /* a share of the camera's distance */

static const double USUAL_SLOPE = 0.5543; /* of a field of view of 58° */
static const double MOST_SHAKE = 0.012;   /* a share of the picture's height */
static const double FULL_SWAY_SPEED = 22; /* m/s by which the camera's velocity lags */

Vec3 camera_relative(const Camera *camera, Vec3 place) {
    return quat_unrotate(camera->orientation, vec3_sub(place, camera->position));
}

Camera camera_shaken(Camera camera, double amount, double time) {
    Vec3 wobble = {sin(71 * time) + sin(43 * time + 1), sin(61 * time + 2) + sin(37 * time),
                   sin(53 * time + 4)};
    Vec3 turn = vec3_scale(wobble, MOST_SHAKE * camera.slope * fmin(amount, 1));
    camera.orientation = quat_mul(camera.orientation, quat_from_turn(turn));
    return camera;
}

/* A narrower view than usual backs the camera off, so that the ship keeps its size in it. */
static double backing(double slope) {
    return fmax(USUAL_SLOPE / slope, 1);
}

static double framing_radius(const Design *ship) {
    double lowest = 0.92 * USUAL_SLOPE; /* of the lowest sight line */
    double radius = ship->radius;
    for (size_t i = 0; i < ship->hull_count; i++) {
        const Hull *hull = &ship->hulls[i].hull;
        for (size_t j = 0; j < hull->point_count; j++) {
            Vec3 at = vec3_sub(hull->points[j], ship->mass.center);
            radius =
                fmax(radius, (lowest * at.z - at.y) / (lowest * CHASE_OFFSET.z - CHASE_OFFSET.y));
        }
    }
    return radius;
}

Chase chase_begin(Vec3 center, Vec3 velocity, const Design *ship) {
    return (Chase){.center = center,
                   .velocity = velocity,
                   .radius = framing_radius(ship->whole),
                   .trailing_velocity = velocity,
                   .slope = USUAL_SLOPE};
}

Chase chase_without_ship(void) {
    return (Chase){.radius = 10, .slope = USUAL_SLOPE};
}

void chase_follow(Chase *chase, Vec3 center, Vec3 velocity, double seconds) {
    chase->center = center;
    chase->velocity = velocity;
    chase->trailing_velocity =
        vec3_lerp(chase->trailing_velocity, velocity, 1 - exp(-2.5 * seconds));
    chase->drawn_in *= exp(-3 * seconds);
}

void chase_coast(Chase *chase, double seconds) {
    Vec3 velocity = vec3_scale(chase->velocity, exp(-0.4 * seconds));
    chase_follow(chase, vec3_add_scaled(chase->center, velocity, seconds), velocity, seconds);
    chase->narrowing *= exp(-3 * seconds);
    chase->retreat += (1 - chase->retreat) * (1 - exp(-3 * seconds));
}

/* From the ship to where the camera is when nothing is in its way. */
static Vec3 boom_of(const Chase *chase, Quat view) {
    Vec3 lag = vec3_sub(chase->trailing_velocity, chase->velocity);
    Vec3 sway = vec3_scale(vec3_limit(lag, FULL_SWAY_SPEED), MOST_SWAY / FULL_SWAY_SPEED);
    Vec3 offset = vec3_add(CHASE_OFFSET, vec3_of(0, 0, 7 * chase->retreat));
    offset.z *= backing(chase->slope);
    return vec3_scale(vec3_add(quat_rotate(view, offset), sway), chase->radius);
}

double camera_wall_share(Vec3 center, Vec3 boom, const Design *body, Motion motion) {
    Vec3 way = quat_unrotate(motion.orientation, boom);
    Vec3 from = quat_unrotate(motion.orientation, vec3_sub(center, motion.position));
    bool is_near = vec3_length(from) <= body->radius + 2 * vec3_length(way);
    double share = 0;
    for (size_t i = 0; is_near && i < body->hull_count; i++) {
        Crossing wall =
            convex_crossing(&body->hulls[i].hull, vec3_add(from, body->mass.center), way);
        if (wall.enter < wall.leave) {
            share = fmax(share, 1 + WALL_CLEARANCE - wall.enter);
        }
    }
    return share;
}

Vec3 camera_clear_of(Vec3 place, double clearance, const Design *body, Motion motion) {
    if (vec3_distance(place, motion.position) > body->radius + clearance) {
        return place;
    }
    Vec3 within = vec3_add(quat_unrotate(motion.orientation, vec3_sub(place, motion.position)),
                           body->mass.center);
    Vec3 moved = within;
    for (size_t i = 0; i < body->hull_count; i++) {
        const HullFace *face = convex_facing(&body->hulls[i].hull, moved);
        double depth = face->offset + clearance - vec3_dot(face->normal, moved);
        moved = vec3_add_scaled(moved, face->normal, fmax(depth, 0));
    }
    return vec3_add(place, quat_rotate(motion.orientation, vec3_sub(moved, within)));
}

void chase_avoid(Chase *chase, Quat view, const Design *body, Motion motion) {
    double share = camera_wall_share(chase->center, boom_of(chase, view), body, motion);
    chase->drawn_in = clamp(share, chase->drawn_in, MOST_DRAWN_IN);
}

Camera chase_camera(const Chase *chase, Quat view) {
    double reach = 1 - chase->drawn_in;
    return (Camera){.position = vec3_add_scaled(chase->center, boom_of(chase, view), reach),
                    .orientation = view,
                    .velocity = chase->velocity,
                    .slope = chase->slope * (1 - chase->narrowing),
                    .near = chase->radius * 0.3 * reach * reach};
}
