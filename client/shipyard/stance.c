#include "client/shipyard/stance.h"

#include <string.h>

#include "client/shipyard/snap.h"
#include "common/content/fit.h"

/* Cosines. */
static const double MOSTLY = 0.7, SQUARE = 0.9999;
/* A part is pointed if its back is this many times the size of its front. */
static const double TAPER = 8;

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
    return fabs(push_of(part).z) > MOSTLY && !strstr(part->category, "thruster");
}

static bool is_fixed_gun(const Part *part) {
    return part->gun_count > 0 && !part->guns[0].turret.turns;
}

static double area_facing(const Part *part, Vec3 way) {
    double area = 0;
    for (size_t i = 0; i < part->hull_count; i++) {
        for (size_t j = 0; j < part->hulls[i].face_count; j++) {
            const HullFace *face = &part->hulls[i].faces[j];
            area += vec3_dot(face->normal, way) > SQUARE ? face_area(&part->hulls[i], face) : 0;
        }
    }
    return area;
}

/* The way that its nozzle, barrel or point faces along Z: -1, 1, or 0 if it has none. */
static double free_end(const Part *part) {
    if (is_engine(part)) {
        return -copysign(1, push_of(part).z);
    }
    bool is_pointed = !part->cockpit && part->thruster_count == 0 && part->gun_count == 0 &&
                      area_facing(part, vec3_axis(2)) > TAPER * area_facing(part, VEC3_NOSE);
    return is_fixed_gun(part) || is_pointed ? -1 : 0;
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
            bool is_square = fmax(fabs(face->normal.x), fabs(face->normal.y)) > SQUARE;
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
    /* On an end of the ship, a free end faces away from it. */
    if (fabs(normal.z) > MOSTLY && free_end(part) != 0) {
        return free_end(part) * normal.z > 0 ? BASIS_UPRIGHT : basis_turn(VEC3_UP, 180);
    }
    Vec3 foot = stance_foot(part);
    return vec3_is_zero(foot) ? BASIS_UPRIGHT : standing(foot, normal);
}
