#include "assets/pipeline/import/volume.h"

#include "common/content/mass.h"

static const double MAX_LEAK = 1e-4; /* of the volume */

/* Along the triangle's normal, and as long as its area. */
static Vec3 area_of(const Corner corners[3]) {
    Vec3 first = vec3_sub(corners[1].at, corners[0].at);
    return vec3_scale(vec3_cross(first, vec3_sub(corners[2].at, corners[0].at)), 0.5);
}

double patch_area(const Patch *patch) {
    double area = 0;
    for (size_t i = 0; i < patch->count; i += 3) {
        area += vec3_length(area_of(&patch->corners[i]));
    }
    return area;
}

/* By Gauss's theorem a closed surface has areas that sum to zero, and gives the same volume along
 * every axis. Unlike pairing its edges, this test is not upset by seams and split vertices. */
double patches_volume(const Patch *patches, size_t count) {
    Vec3 origin = patches->corners->at;
    Vec3 total = VEC3_ZERO;
    Mat3 flux = {0};
    double reach = 0;
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        for (size_t i = 0; i < patch->count; i += 3) {
            const Corner *corners = &patch->corners[i];
            Vec3 area = area_of(corners);
            Vec3 sum = vec3_add(corners[0].at, vec3_add(corners[1].at, corners[2].at));
            Vec3 middle = vec3_sub(vec3_scale(sum, 1.0 / 3), origin);
            total = vec3_add(total, area);
            reach = fmax(reach, vec3_length(middle));
            for (int axis = 0; axis < 3; axis++) {
                flux.row[axis] = vec3_add_scaled(flux.row[axis], area, vec3_get(middle, axis));
            }
        }
    }
    double volume = (flux.row[0].x + flux.row[1].y + flux.row[2].z) / 3;
    double leak = vec3_length(total) * reach;
    for (int axis = 0; axis < 3; axis++) {
        leak += vec3_distance(flux.row[axis], vec3_scale(vec3_axis(axis), volume));
    }
    return leak < MAX_LEAK * fabs(volume) && fabs(volume) > 1e-9 * pow(reach, 3) ? volume : 0;
}

/* The sum for a hull is of signed tetrahedra, so it holds for any closed surface. */
MassProperties patches_mass(const Patch *patches, size_t count) {
    Points points = {0};
    patches_add_points(patches, count, &points);
    Hull surface = {.points = points.items,
                    .faces = memory_new(points.count / 3, sizeof(HullFace)),
                    .face_count = points.count / 3,
                    .corners = memory_new(points.count, sizeof(uint32_t)),
                    .center = patches->corners->at};
    for (uint32_t i = 0; i < points.count; i++) {
        surface.corners[i] = i;
        surface.faces[i / 3] = (HullFace){.first_corner = i - i % 3, .corner_count = 3};
    }
    MassProperties body = mass_of_hull(&surface, patches_volume(patches, count) < 0 ? -1 : 1);
    hull_free(&surface);
    return body;
}

/* The Cholesky factor of the covariance of its mass: what stretches a body with a covariance of one
 * into this one. */
static Mat3 stretch_of(const MassProperties *body) {
    const Vec3 *inertia = body->inertia.row;
    double half_trace = (inertia[0].x + inertia[1].y + inertia[2].z) / 2;
    Vec3 spread[3];
    for (int axis = 0; axis < 3; axis++) {
        Vec3 moments = vec3_sub(vec3_scale(vec3_axis(axis), half_trace), inertia[axis]);
        spread[axis] = vec3_scale(moments, 1 / body->mass);
    }
    Mat3 columns;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 column = vec3_scale(spread[axis], 1 / sqrt(vec3_get(spread[axis], axis)));
        for (int later = axis + 1; later < 3; later++) {
            spread[later] = vec3_add_scaled(spread[later], column, -vec3_get(column, later));
        }
        columns.row[axis] = column;
    }
    return mat3_transpose(&columns);
}

bool body_is_real(const MassProperties *body) {
    Mat3 stretch = stretch_of(body);
    return isfinite(mat3_determinant(&stretch)) && mat3_determinant(&stretch) > 0;
}

double stretch_to_match(const MassProperties *body, Vec3 *points, size_t count) {
    Hull hull;
    if (!hull_from_points(&hull, points, count)) {
        return 0;
    }
    MassProperties own = mass_of_hull(&hull, 1);
    hull_free(&hull);
    Mat3 from = stretch_of(&own);
    Mat3 back = mat3_inverse(&from);
    Mat3 to = stretch_of(body);
    Mat3 map = mat3_mul(&to, &back);
    for (size_t i = 0; i < count; i++) {
        points[i] = vec3_add(body->center, mat3_apply(&map, vec3_sub(points[i], own.center)));
    }
    return own.mass * mat3_determinant(&map);
}
