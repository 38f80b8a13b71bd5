#include "common/content/mass.h"

/* Adds the inertia about the origin of a point of mass at `at`. */
static void add_point(Mat3 *inertia, Vec3 at, double mass) {
    for (int axis = 0; axis < 3; axis++) {
        Vec3 row = vec3_scale(vec3_axis(axis), vec3_dot(at, at));
        row = vec3_add_scaled(row, at, -vec3_get(at, axis));
        inertia->row[axis] = vec3_add_scaled(inertia->row[axis], row, mass);
    }
}

/* Sums the tetrahedra between the hull's centre and its faces. One with corners 0, a, b and c has
 * the second moments of a twentieth of its mass at each of a, b, c and a + b + c. */
MassProperties mass_of_hull(const Hull *hull, double density) {
    MassProperties body = {0};
    Vec3 moment = VEC3_ZERO;
    for (size_t index = 0; index < hull->face_count; index++) {
        const HullFace *face = &hull->faces[index];
        Vec3 a = vec3_sub(hull_corner(hull, face, 0), hull->center);
        for (size_t i = 2; i < face->corner_count; i++) {
            Vec3 b = vec3_sub(hull_corner(hull, face, i - 1), hull->center);
            Vec3 c = vec3_sub(hull_corner(hull, face, i), hull->center);
            Vec3 sum = vec3_add(a, vec3_add(b, c));
            double mass = density * vec3_dot(a, vec3_cross(b, c)) / 6;
            body.mass += mass;
            moment = vec3_add_scaled(moment, sum, mass / 4);
            add_point(&body.inertia, a, mass / 20);
            add_point(&body.inertia, b, mass / 20);
            add_point(&body.inertia, c, mass / 20);
            add_point(&body.inertia, sum, mass / 20);
        }
    }
    Vec3 offset = vec3_scale(moment, 1 / body.mass);
    add_point(&body.inertia, offset, -body.mass);
    body.center = vec3_add(hull->center, offset);
    return body;
}

MassProperties mass_placed(const MassProperties *body, const Mat3 *basis, Vec3 at) {
    Mat3 back = mat3_transpose(basis);
    Mat3 half_turned = mat3_mul(&body->inertia, &back);
    Mat3 inertia = mat3_mul(basis, &half_turned);
    /* Rounding must not leave it asymmetric. */
    inertia.row[1].x = inertia.row[0].y;
    inertia.row[2].x = inertia.row[0].z;
    inertia.row[2].y = inertia.row[1].z;
    return (MassProperties){body->mass, vec3_add(mat3_apply(basis, body->center), at), inertia};
}

void mass_add(MassProperties *total, const MassProperties *body) {
    double mass = total->mass + body->mass;
    Vec3 apart = vec3_sub(body->center, total->center);
    for (int axis = 0; axis < 3; axis++) {
        total->inertia.row[axis] = vec3_add(total->inertia.row[axis], body->inertia.row[axis]);
    }
    add_point(&total->inertia, apart, total->mass * body->mass / mass);
    total->center = vec3_add_scaled(total->center, apart, body->mass / mass);
    total->mass = mass;
}
