/* Small pieces of geometry that contacts and sweeps share. */
#pragma once

#include "server/physics/physics.h"

/* Unlike fmin and fmax, each is one instruction. They give `b` if either is NaN. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

/* From a design's own axes to the world's, and back. */
static inline Vec3 design_to_world(const Design *design, const Pose *pose, Vec3 point) {
    Vec3 arm = vec3_sub(point, design->mass.center);
    return vec3_add(pose->position, quat_rotate(pose->orientation, arm));
}

static inline Vec3 world_to_design(const Design *design, const Pose *pose, Vec3 point) {
    Vec3 arm = quat_unrotate(pose->orientation, vec3_sub(point, pose->position));
    return vec3_add(design->mass.center, arm);
}

/* Whether a point that moves from `start` by `travel` comes within `radius` of `center`. */
static inline bool path_meets_sphere(Vec3 start, Vec3 travel, Vec3 center, double radius) {
    Vec3 offset = vec3_sub(center, start);
    double length_squared = vec3_dot(travel, travel);
    double share = length_squared > 0 ? clamp(vec3_dot(offset, travel) / length_squared, 0, 1) : 0;
    Vec3 miss = vec3_add_scaled(offset, travel, -share);
    return vec3_dot(miss, miss) <= radius * radius;
}

/* Orders bodies by where they are, so that no result depends on their order in a list. */
static inline int body_compare(const Body *a, const Body *b) {
    for (int axis = 0; axis < 3; axis++) {
        double from = vec3_get(a->before.position, axis);
        double to = vec3_get(b->before.position, axis);
        if (from != to) {
            return from < to ? -1 : 1;
        }
    }
    return (a->tag > b->tag) - (a->tag < b->tag);
}
