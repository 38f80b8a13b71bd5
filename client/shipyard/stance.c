#include "client/shipyard/stance.h"

#include <string.h>

#include "client/shipyard/pose.h"
#include "common/content/fit.h"

static const double MOSTLY = 0.7; /* a cosine */

/* Zero unless its thrusters mostly push one way. */
static Vec3 push_of(const Part *part) {
    Vec3 sum = VEC3_ZERO;
    double total = 0;
    for (size_t i = 0; i < part->thruster_count; i++) {
        sum = vec3_add(sum, part->thrusters[i].force);
        total += vec3_length(part->thrusters[i].force);
    }
    return vec3_length(sum) > MOSTLY * total ? vec3_unit(sum) : VEC3_ZERO;
}

static bool is_engine(const Part *part) {
    return push_of(part).z < -MOSTLY && !strstr(part->category, "thruster");
}

static bool is_fixed_gun(const Part *part) {
    return part->gun_count > 0 && !part->guns[0].turret.turns;
}

static bool lies_behind(const Part *part, Vec3 normal) {
    for (size_t i = 0; i < part->hull_count; i++) {
        for (size_t j = 0; j < part->hulls[i].point_count; j++) {
            if (vec3_dot(part->hulls[i].points[j], normal) > FIT_TOLERANCE) {
                return false;
            }
        }
    }
    return true;
}

/* A part whose origin is on its underside or its flank was drawn to stand on that. */
static Vec3 face_at_origin(const Part *part) {
    for (size_t i = 0; i < part->hull_count; i++) {
        for (size_t j = 0; j < part->hulls[i].face_count; j++) {
            const HullFace *face = &part->hulls[i].faces[j];
            bool is_square = fmax(fabs(face->normal.x), fabs(face->normal.y)) > 0.9999;
            if (is_square && fabs(face->offset) < FIT_TOLERANCE &&
                lies_behind(part, face->normal)) {
                return face->normal;
            }
        }
    }
    return VEC3_ZERO;
}

Vec3 stance_foot(const Part *part) {
    Vec3 foot = part->cockpit ? VEC3_ZERO : face_at_origin(part);
    if (!vec3_is_zero(foot) || part->cockpit || is_engine(part)) {
        return foot;
    }
    bool is_turret = part->gun_count > 0 && !is_fixed_gun(part);
    return is_turret ? vec3_scale(part->guns[0].turret.up, -1) : push_of(part);
}

/* Rows: `out`, the way nearest to the nose that is square to it, and a third. */
static Mat3 frame_of(Vec3 out) {
    Vec3 wanted = fabs(out.z) > 0.99 ? VEC3_UP : VEC3_NOSE;
    Vec3 ahead = vec3_unit(vec3_add_scaled(wanted, out, -vec3_dot(wanted, out)));
    return (Mat3){{out, ahead, vec3_cross(out, ahead)}};
}

static Mat3 standing(Vec3 foot, Vec3 normal) {
    if (normal.x < -0.01) {
        return basis_then(standing(foot, vec3_of(-normal.x, normal.y, normal.z)), BASIS_MIRROR);
    }
    Mat3 surface = frame_of(normal);
    return basis_then(frame_of(vec3_scale(foot, -1)), mat3_transpose(&surface));
}

Mat3 stance_on(const Part *part, Vec3 normal) {
    /* On an end of the ship, a barrel or a nozzle points away from it. */
    if ((is_fixed_gun(part) || is_engine(part)) && fabs(normal.z) > MOSTLY) {
        bool is_reversed = is_engine(part) == (normal.z < 0);
        return is_reversed ? basis_turn(VEC3_UP, 180) : BASIS_UPRIGHT;
    }
    Vec3 foot = stance_foot(part);
    return vec3_is_zero(foot) ? BASIS_UPRIGHT : standing(foot, normal);
}
