#include "client/shipyard/pose.h"

#include "common/content/fit.h"

static const double STEPS_A_METRE = 1e6; /* as a ship's file has them */
static const double NEARLY_SQUARE = 1e-7;

Pose pose_about(Mat3 basis, Vec3 pivot) {
    return (Pose){basis, vec3_sub(pivot, mat3_apply(&basis, pivot))};
}

static double squared_up(double entry) {
    return fabs(entry - round(entry)) < (fabs(entry) < 0.5 ? NEARLY_SQUARE : 1e-14) ? round(entry)
                                                                                    : entry;
}

static double rounded(double metres) {
    return round(metres * STEPS_A_METRE) / STEPS_A_METRE;
}

PlacedPart pose_apply(Pose pose, const PlacedPart *placed) {
    Mat3 basis = mat3_mul(&pose.basis, &placed->basis);
    for (int i = 0; i < 3; i++) {
        Vec3 row = vec3_unit(basis.row[i]);
        basis.row[i] = vec3_of(squared_up(row.x), squared_up(row.y), squared_up(row.z));
    }
    Vec3 at = vec3_add(mat3_apply(&pose.basis, placed->at), pose.shift);
    PlacedPart moved =
        part_placed(placed->part, basis, vec3_of(rounded(at.x), rounded(at.y), rounded(at.z)));
    moved.has_paint = placed->has_paint;
    moved.paint = placed->paint;
    moved.group = placed->group;
    return moved;
}

PlacedPart pose_reflect(const PlacedPart *placed) {
    return pose_apply((Pose){BASIS_MIRROR, VEC3_ZERO}, placed);
}

Mat3 basis_then(Mat3 first, Mat3 second) {
    return mat3_mul(&second, &first);
}

Mat3 basis_turn(Vec3 axis, double angle_in_degrees) {
    return mat3_from_quat(quat_from_turn(vec3_scale(axis, radians(angle_in_degrees))));
}

Quat basis_orientation(Mat3 basis) {
    return quat_look(mat3_apply(&basis, VEC3_NOSE), mat3_apply(&basis, VEC3_UP));
}

typedef struct {
    double low, high;
} Reach;

static Reach reach_along(const PlacedPart *placed, int axis) {
    Reach reach = {INFINITY, -INFINITY};
    for (size_t i = 0; i < placed->part->hull_count; i++) {
        const Hull *hull = &placed->part->hulls[i];
        for (size_t j = 0; j < hull->point_count; j++) {
            double at =
                vec3_dot(placed->basis.row[axis], hull->points[j]) + vec3_get(placed->at, axis);
            reach = (Reach){fmin(reach.low, at), fmax(reach.high, at)};
        }
    }
    return reach;
}

bool part_is_on_middle(const PlacedPart *placed) {
    Reach reach = reach_along(placed, 0);
    return reach.low < -FIT_TOLERANCE / 2 && reach.high > FIT_TOLERANCE / 2;
}

bool parts_coincide(const PlacedPart *a, const PlacedPart *b) {
    bool same = a->part == b->part && vec3_distance(a->center, b->center) < 2 * FIT_TOLERANCE;
    for (int axis = 0; same && axis < 3; axis++) {
        Reach first = reach_along(a, axis);
        Reach second = reach_along(b, axis);
        same = fabs(first.low - second.low) + fabs(first.high - second.high) < 4 * FIT_TOLERANCE;
    }
    return same;
}

size_t blueprint_twin(const Blueprint *blueprint, size_t part) {
    PlacedPart image = pose_reflect(&blueprint->parts.items[part]);
    for (size_t i = 0; i < blueprint->parts.count; i++) {
        if (i != part && parts_coincide(&image, &blueprint->parts.items[i])) {
            return i;
        }
    }
    return NO_PART;
}
