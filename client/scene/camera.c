#include "client/scene/camera.h"

/* In the ship's radii, so that any size of ship fills the same part of the picture. */
static const Vec3 CHASE_OFFSET = {0, 0.8, 2.55};
static const double MOST_SWAY = 0.3;

static const double FIELD_OF_VIEW = 58;   /* degrees */
static const double FULL_SWAY_SPEED = 22; /* m/s by which the camera's velocity lags */

Vec3 camera_relative(const Camera *camera, Vec3 place) {
    return quat_unrotate(camera->orientation, vec3_sub(place, camera->position));
}

static double framing_radius(const Design *ship) {
    double lowest = 0.92 * tan(radians(FIELD_OF_VIEW) / 2); /* the slope of the lowest sight line */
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
                   .radius = framing_radius(ship),
                   .trailing_velocity = velocity};
}

void chase_follow(Chase *chase, Vec3 center, Vec3 velocity, double seconds) {
    chase->center = center;
    chase->velocity = velocity;
    chase->trailing_velocity =
        vec3_lerp(chase->trailing_velocity, velocity, 1 - exp(-2.5 * seconds));
}

void chase_coast(Chase *chase, double seconds) {
    Vec3 velocity = vec3_scale(chase->velocity, exp(-0.4 * seconds));
    chase_follow(chase, vec3_add_scaled(chase->center, velocity, seconds), velocity, seconds);
    chase->retreat += (1 - chase->retreat) * (1 - exp(-3 * seconds));
}

Camera chase_camera(const Chase *chase, Quat view) {
    Vec3 lag = vec3_sub(chase->trailing_velocity, chase->velocity);
    Vec3 sway = vec3_scale(vec3_limit(lag, FULL_SWAY_SPEED), MOST_SWAY / FULL_SWAY_SPEED);
    Vec3 offset = vec3_add(CHASE_OFFSET, vec3_of(0, 0, 7 * chase->retreat));
    offset = vec3_add(quat_rotate(view, offset), sway);
    return (Camera){.position = vec3_add_scaled(chase->center, offset, chase->radius),
                    .orientation = view,
                    .velocity = chase->velocity,
                    .slope = tan(radians(FIELD_OF_VIEW) / 2),
                    .near = chase->radius * 0.3};
}
