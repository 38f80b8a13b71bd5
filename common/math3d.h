/* Vectors, rotations and matrices in doubles. Right-handed, +Y up; a ship's nose is -Z. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846

typedef struct {
    double x, y, z;
} Vec3;

typedef struct {
    double x, y, z, w;
} Quat;

typedef struct {
    Vec3 row[3];
} Mat3;

#define VEC3_ZERO ((Vec3){0, 0, 0})
#define VEC3_NOSE ((Vec3){0, 0, -1})
#define VEC3_UP ((Vec3){0, 1, 0})
#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})

static inline double clamp(double value, double low, double high) {
    return value < low ? low : (value > high ? high : value);
}

static inline double radians(double angle_in_degrees) {
    return angle_in_degrees * (PI / 180);
}

static inline double degrees(double angle_in_radians) {
    return angle_in_radians * (180 / PI);
}

static inline Vec3 vec3_of(double x, double y, double z) {
    return (Vec3){x, y, z};
}

/* Axis 0 is x, 1 is y, 2 is z. */
static inline double vec3_get(Vec3 v, int axis) {
    return axis == 0 ? v.x : (axis == 1 ? v.y : v.z);
}

static inline Vec3 vec3_axis(int axis) {
    return (Vec3){axis == 0, axis == 1, axis == 2};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* a + b * factor */
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, double factor) {
    return vec3_add(a, vec3_scale(b, factor));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double share) {
    return vec3_add_scaled(from, vec3_sub(to, from), share);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 v) {
    return sqrt(vec3_dot(v, v));
}

static inline double vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

/* The zero vector stays zero. */
static inline Vec3 vec3_unit(Vec3 v) {
    double length = vec3_length(v);
    return length > 1e-150 ? vec3_scale(v, 1 / length) : VEC3_ZERO;
}

/* Shortens v to at most `limit`. */
static inline Vec3 vec3_limit(Vec3 v, double limit) {
    double length = vec3_length(v);
    return length > limit ? vec3_scale(v, limit / length) : v;
}

static inline bool vec3_is_finite(Vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static inline bool vec3_is_zero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static inline Quat quat_inverse(Quat q) {
    return (Quat){-q.x, -q.y, -q.z, q.w};
}

/* The rotation b followed by a. */
static inline Quat quat_mul(Quat a, Quat b) {
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline Vec3 quat_rotate(Quat q, Vec3 v) {
    Vec3 axis = {q.x, q.y, q.z};
    Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add_scaled(v, twice, q.w), vec3_cross(axis, twice));
}

static inline Vec3 quat_unrotate(Quat q, Vec3 v) {
    return quat_rotate(quat_inverse(q), v);
}

static inline Vec3 mat3_apply(const Mat3 *m, Vec3 v) {
    return (Vec3){vec3_dot(m->row[0], v), vec3_dot(m->row[1], v), vec3_dot(m->row[2], v)};
}

/* Radians between two directions of any length. */
double vec3_angle(Vec3 a, Vec3 b);
/* Some unit vector at right angles to v. */
Vec3 vec3_perpendicular(Vec3 v);
/* The unit vector that is `from` turned toward `to` by at most `angle` radians. */
Vec3 vec3_turn_toward(Vec3 from, Vec3 to, double angle);

/* A quaternion of no length becomes the identity. */
Quat quat_unit(Quat q);
/* A turn about `turn`, by its length in radians. */
Quat quat_from_turn(Vec3 turn);
/* The shortest turn that gives q. */
Vec3 quat_to_turn(Quat q);
/* Degrees about the fixed X, then Y, then Z. */
Quat quat_from_degrees(Vec3 angles);
/* The reverse, with Y from -90 to 90. */
Vec3 quat_to_degrees(Quat rotation);
/* The shortest rotation that takes one direction to another. */
Quat quat_between(Vec3 from, Vec3 to);
/* Points the nose along `direction`, with the top as near to `up` as it can be. */
Quat quat_look(Vec3 direction, Vec3 up);
Quat quat_slerp(Quat from, Quat to, double share);

Mat3 mat3_from_quat(Quat q);
Mat3 mat3_transpose(const Mat3 *m);
Mat3 mat3_mul(const Mat3 *a, const Mat3 *b);
double mat3_determinant(const Mat3 *m);
/* The matrix must have an inverse. */
Mat3 mat3_inverse(const Mat3 *m);

/* Seconds until something fired at `speed` meets a target at `offset` that moves at the relative
 * `velocity`; negative if it never can. */
double intercept_time(Vec3 offset, Vec3 velocity, double speed);
