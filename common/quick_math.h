/* Stand-ins for the C library's functions, for code that runs for every ship in every tick. */
#pragma once

#include "common/math3d.h"

/* Unlike fmin and fmax, these two are one instruction. They give `b` if either is not a number. */
static inline double smaller(double a, double b) {
    return a < b ? a : b;
}

static inline double larger(double a, double b) {
    return a > b ? a : b;
}

static inline bool vec3_is_shorter(Vec3 v, double length) {
    return vec3_dot(v, v) < length * length;
}

/* atan2 for a sine that is not negative, to within 2 parts in 10⁷. It halves the angle to the
 * nearest axis, and takes Padé's approximation of that. */
static inline double quick_angle(double sine, double cosine) {
    double length = sqrt(sine * sine + cosine * cosine);
    if (length == 0) {
        return 0;
    }
    double tangent = smaller(sine, fabs(cosine)) / (length + larger(sine, fabs(cosine)));
    double square = tangent * tangent;
    double angle =
        2 * tangent * (945 + square * (735 + square * 64)) / (945 + square * (1050 + square * 225));
    angle = sine > fabs(cosine) ? PI / 2 - angle : angle;
    return cosine < 0 ? PI - angle : angle;
}

/* Radians between two directions of any length. */
static inline double quick_angle_between(Vec3 a, Vec3 b) {
    return quick_angle(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

/* The shortest turn that takes one direction to another: its axis, times its angle. */
static inline Vec3 quick_turn_between(Vec3 from, Vec3 to) {
    Vec3 axis = vec3_cross(from, to);
    double sine = vec3_length(axis);
    double cosine = vec3_dot(from, to);
    if (sine <= 1e-12 * fabs(cosine)) {
        return cosine < 0 ? vec3_scale(vec3_perpendicular(from), PI) : VEC3_ZERO;
    }
    return vec3_scale(axis, quick_angle(sine, cosine) / sine);
}
