/* The motion of bodies that touch nothing. */
#pragma once

#include "server/physics/physics.h"

/* The spin, in the body's axes, halfway through a step of the implicit midpoint rule, which keeps
 * both angular momentum and energy. The step turns the body about it by 2 atan(|spin| seconds / 2).
 */
static inline Vec3 midpoint_spin(const Mat3 *inverse_inertia, Vec3 momentum, double seconds) {
    Vec3 middle = momentum;
#pragma GCC unroll 6
    for (int i = 0; i < 6; i++) {
        Vec3 change = vec3_cross(middle, mat3_apply(inverse_inertia, middle));
        middle = vec3_add_scaled(momentum, change, seconds / 2);
    }
    return mat3_apply(inverse_inertia, middle);
}

void drift_body(Body *body, double seconds);
/* The same for many, several at a time if `wide`. */
void drift_bodies(Body *const *bodies, size_t count, double seconds, bool wide);
