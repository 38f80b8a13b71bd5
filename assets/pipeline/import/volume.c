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

/* A cube from -√3 to √3 has unit covariance, and the Cholesky factor of the body's maps it there.
 */
double box_like(const MassProperties *body, Vec3 corners[8]) {
    const Vec3 *inertia = body->inertia.row;
    double half_trace = (inertia[0].x + inertia[1].y + inertia[2].z) / 2;
    Vec3 spread[3];
    for (int axis = 0; axis < 3; axis++) {
        Vec3 moments = vec3_sub(vec3_scale(vec3_axis(axis), half_trace), inertia[axis]);
        spread[axis] = vec3_scale(moments, 3 / body->mass);
    }
    Vec3 halves[3];
    double volume = 8;
    for (int axis = 0; axis < 3; axis++) {
        double half = sqrt(vec3_get(spread[axis], axis));
        halves[axis] = vec3_scale(spread[axis], 1 / half);
        volume *= half;
        for (int later = axis + 1; later < 3; later++) {
            spread[later] =
                vec3_add_scaled(spread[later], halves[axis], -vec3_get(halves[axis], later));
        }
    }
    for (int i = 0; i < 8; i++) {
        corners[i] = body->center;
        for (int axis = 0; axis < 3; axis++) {
            corners[i] = vec3_add_scaled(corners[i], halves[axis], i >> axis & 1 ? 1 : -1);
        }
    }
    return volume > 0 ? volume : 0;
}
