/* Where a rigid body is, and how it is moving. */
#pragma once

#include "common/math3d.h"

/* In world axes. */
typedef struct {
    Vec3 position; /* of the centre of mass */
    Quat orientation;
    Vec3 velocity;
    Vec3 spin; /* rad/s */
} Motion;

/* Where it would be that much later, if its velocity and spin held. */
static inline Motion motion_coast(const Motion *motion, double seconds) {
    Motion later = *motion;
    later.position = vec3_add_scaled(motion->position, motion->velocity, seconds);
    later.orientation =
        quat_mul(quat_from_turn(vec3_scale(motion->spin, seconds)), motion->orientation);
    return later;
}

/* Of the point that the body carries at `offset` from this one, in the body's own axes. */
static inline Motion motion_at(const Motion *motion, Vec3 offset) {
    Vec3 arm = quat_rotate(motion->orientation, offset);
    Motion there = *motion;
    there.position = vec3_add(motion->position, arm);
    there.velocity = vec3_add(motion->velocity, vec3_cross(motion->spin, arm));
    return there;
}
