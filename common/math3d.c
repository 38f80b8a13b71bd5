#include "common/math3d.h"

double vec3_angle(Vec3 a, Vec3 b) {
    return atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

Vec3 vec3_perpendicular(Vec3 v) {
    Vec3 other = fabs(v.x) < fabs(v.y) ? vec3_axis(0) : vec3_axis(1);
    Vec3 across = vec3_unit(vec3_cross(v, other));
    return vec3_is_zero(across) ? vec3_axis(0) : across;
}

Vec3 vec3_turn_toward(Vec3 from, Vec3 to, double angle) {
    Vec3 turn = vec3_limit(quat_to_turn(quat_between(from, to)), angle);
    return quat_rotate(quat_from_turn(turn), vec3_unit(from));
}

Quat quat_unit(Quat q) {
    double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (!(length > 1e-150)) {
        return QUAT_IDENTITY;
    }
    return (Quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

Quat quat_from_turn(Vec3 turn) {
    double half = vec3_length(turn) / 2;
    Vec3 axis = vec3_scale(vec3_unit(turn), sin(half));
    return (Quat){axis.x, axis.y, axis.z, cos(half)};
}

Vec3 quat_to_turn(Quat q) {
    Vec3 axis = {q.x, q.y, q.z};
    double angle = 2 * atan2(vec3_length(axis), fabs(q.w));
    return vec3_scale(vec3_unit(axis), q.w < 0 ? -angle : angle);
}

Quat quat_from_degrees(Vec3 angles) {
    Quat total = QUAT_IDENTITY;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 turn = vec3_scale(vec3_axis(axis), radians(vec3_get(angles, axis)));
        total = quat_mul(quat_from_turn(turn), total);
    }
    return total;
}

/* With Y at 90 degrees, X and Z turn about one line, and X takes it all. */
Vec3 quat_to_degrees(Quat rotation) {
    Vec3 x = quat_rotate(rotation, vec3_axis(0));
    Vec3 y = quat_rotate(rotation, vec3_axis(1));
    Vec3 z = quat_rotate(rotation, vec3_axis(2));
    double level = hypot(x.x, x.y);
    bool is_locked = level < 1e-8;
    return vec3_of(degrees(is_locked ? atan2(-z.y, y.y) : atan2(y.z, z.z)),
                   degrees(atan2(0 - x.z, level)), is_locked ? 0 : degrees(atan2(x.y, x.x)));
}

Quat quat_between(Vec3 from, Vec3 to) {
    Vec3 axis = vec3_cross(vec3_unit(from), vec3_unit(to));
    if (vec3_length(axis) < 1e-12) {
        axis = vec3_perpendicular(from);
    }
    return quat_from_turn(vec3_scale(vec3_unit(axis), vec3_angle(from, to)));
}

Quat quat_look(Vec3 direction, Vec3 up) {
    Quat pointed = quat_between(VEC3_NOSE, direction);
    Vec3 wanted = quat_unrotate(pointed, up);
    double roll = atan2(-wanted.x, wanted.y);
    return quat_mul(pointed, quat_from_turn(vec3_of(0, 0, roll)));
}

Quat quat_slerp(Quat from, Quat to, double share) {
    Vec3 turn = quat_to_turn(quat_mul(to, quat_inverse(from)));
    return quat_mul(quat_from_turn(vec3_scale(turn, share)), from);
}

Mat3 mat3_from_quat(Quat q) {
    Mat3 columns;
    for (int axis = 0; axis < 3; axis++) {
        columns.row[axis] = quat_rotate(q, vec3_axis(axis));
    }
    return mat3_transpose(&columns);
}

Mat3 mat3_transpose(const Mat3 *m) {
    const Vec3 *r = m->row;
    return (Mat3){{{r[0].x, r[1].x, r[2].x}, {r[0].y, r[1].y, r[2].y}, {r[0].z, r[1].z, r[2].z}}};
}

Mat3 mat3_mul(const Mat3 *a, const Mat3 *b) {
    Mat3 columns = mat3_transpose(b);
    Mat3 product;
    for (int i = 0; i < 3; i++) {
        product.row[i] = mat3_apply(&columns, a->row[i]);
    }
    return product;
}

double mat3_determinant(const Mat3 *m) {
    return vec3_dot(m->row[0], vec3_cross(m->row[1], m->row[2]));
}

Mat3 mat3_inverse(const Mat3 *m) {
    double scale = 1 / mat3_determinant(m);
    Mat3 columns;
    for (int i = 0; i < 3; i++) {
        columns.row[i] = vec3_scale(vec3_cross(m->row[(i + 1) % 3], m->row[(i + 2) % 3]), scale);
    }
    return mat3_transpose(&columns);
}

double intercept_time(Vec3 offset, Vec3 velocity, double speed) {
    /* The earliest root of |offset + velocity t| = speed t, in a form that holds when the two
     * speeds are equal. */
    double range_squared = vec3_dot(offset, offset);
    double receding = vec3_dot(offset, velocity);
    double advantage = speed * speed - vec3_dot(velocity, velocity);
    double discriminant = receding * receding + advantage * range_squared;
    if (discriminant < 0) {
        return -1;
    }
    double divisor = sqrt(discriminant) - receding;
    return divisor > 0 ? range_squared / divisor : -1;
}
