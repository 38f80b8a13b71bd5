#include "hull_checks.h"

#include "testing.h"

static Vec3 face_area(const Hull *hull, const HullFace *face) {
    Vec3 area = VEC3_ZERO;
    for (size_t i = 0; i < face->corner_count; i++) {
        Vec3 from = vec3_sub(hull_corner(hull, face, i), hull->center);
        Vec3 to = vec3_sub(hull_corner(hull, face, i + 1), hull->center);
        area = vec3_add_scaled(area, vec3_cross(from, to), 0.5);
    }
    return area;
}

void assert_sound_hull(const Hull *hull) {
    double tolerance = 1e-6 * hull->radius;
    Vec3 total_area = VEC3_ZERO;
    for (const HullFace *face = hull->faces; face < hull->faces + hull->face_count; face++) {
        assert_near(vec3_length(face->normal), 1, 1e-12);
        assert_true(vec3_dot(face->normal, hull->center) < face->offset);
        for (size_t i = 0; i < hull->point_count; i++) {
            assert_true(vec3_dot(face->normal, hull->points[i]) <= face->offset + tolerance);
        }
        for (size_t i = 0; i < face->corner_count; i++) {
            Vec3 corner = hull_corner(hull, face, i);
            assert_near(vec3_dot(face->normal, corner), face->offset, tolerance);
            assert_true(vec3_distance(corner, hull->center) <= hull->radius + tolerance);
        }
        assert_true(vec3_dot(face_area(hull, face), face->normal) > 0);
        total_area = vec3_add(total_area, face_area(hull, face));
    }
    assert_vec3_near(total_area, VEC3_ZERO, tolerance * hull->radius);
    assert_int_equal(hull->point_count + hull->face_count, hull->edge_count + 2);
}
