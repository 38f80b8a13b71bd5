#include "testing.h"

#include <string.h>

#include "common/content/fit.h"
#include "common/content/mass.h"
#include "common/content/shape.h"
#include "common/memory.h"
#include "common/random.h"
#include "hull_checks.h"

static Hull shape_of(const char *text) {
    Error error;
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    Shape shape = {0};
    Document *document = document_parse("shape", text, strlen(text), &error);
    if (!document || !shape_read(document_root(document), &shape, &budget, &error)) {
        fail_msg("%s", error.message);
    }
    document_destroy(document);
    return shape.hull;
}

static void shapes_have_their_closed_form_volumes(void **state) {
    (void)state;
    const struct {
        const char *text;
        double volume, tolerance;
        size_t faces;
    } cases[] = {
        {"box: [1, 2, 3]", 6, 1e-12, 6},
        /* Twelve prisms come off the edges, and five sixths of a small cube off each corner. */
        {"{box: [2, 2, 2], bevel: 0.1}", 8 - 12 * 0.005 * 1.8 - 8 * 0.001 * 5 / 6, 1e-12, 26},
        {"{cylinder: {radius: 1, length: 2}, sides: 6}", 2 * 6 * tan(PI / 6), 1e-12, 8},
        {"{cylinder: {radius: 1, end_radius: 0, length: 3}, sides: 4}", 4, 1e-12, 5},
        {"loft: [{z: 0, size: [4, 2], cut: 0.5}, {z: 2, x: 1, size: [4, 2], cut: 0.5}]", 15, 1e-12,
         10},
        {"{sphere: [1, 2, 3], sides: 48}", 8 * PI, 0.1, 48 * 23 + 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hull hull = shape_of(cases[i].text);
        assert_sound_hull(&hull);
        assert_near(mass_of_hull(&hull, 1).mass, cases[i].volume, cases[i].tolerance);
        assert_int_equal(hull.face_count, cases[i].faces);
        hull_free(&hull);
    }
}

static void a_tetrahedron_has_its_closed_form_inertia(void **state) {
    (void)state;
    Hull hull = shape_of("points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0.1, 0.1, 0.1]]");
    MassProperties body = mass_of_hull(&hull, 6);
    assert_near(body.mass, 1, 1e-14);
    assert_vec3_near(body.center, vec3_of(0.25, 0.25, 0.25), 1e-14);
    assert_vec3_near(body.inertia.row[0], vec3_of(6.0 / 80, 1.0 / 80, 1.0 / 80), 1e-14);
    hull_free(&hull);
}

/* As a modelling program exports them: many points nearly in one plane or on one line. */
static void turned_and_rounded_lattices_give_sound_hulls(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    const Mat3 mirror = {{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (int round_number = 0; round_number < 1500; round_number++) {
        Quat turn = random_orientation(&random);
        double scale = pow(10, 3 + round_number % 10);
        Vec3 points[100];
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            uint32_t cell = random_below(&random, 125);
            Vec3 p = vec3_of(cell % 5, floor(cell % 25 / 5.0), floor(cell / 25.0));
            p = vec3_scale(quat_rotate(turn, p), scale);
            points[i] = vec3_of(round(p.x) / scale, round(p.y) / scale, round(p.z) / scale);
        }
        Hull hull;
        assert_true(hull_from_points(&hull, points, COUNT_OF(points)));
        assert_sound_hull(&hull);
        Hull mirrored = hull_placed(&hull, &mirror, vec3_of(5, 6, 7));
        assert_sound_hull(&mirrored);
        hull_free(&hull);
        hull_free(&mirrored);
    }
}

static Hull random_hull(Random *random) {
    Vec3 middle = vec3_scale(random_direction(random), 0.5);
    Vec3 points[8];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec3_add(middle, random_direction(random));
    }
    Hull hull;
    assert_true(hull_from_points(&hull, points, COUNT_OF(points)));
    return hull;
}

/* How deep the origin lies in the hull of all differences; negative if it is outside. */
static double penetration(const Hull *a, const Hull *b) {
    Vec3 differences[64];
    size_t count = a->point_count * b->point_count;
    for (size_t i = 0; i < count; i++) {
        differences[i] = vec3_sub(a->points[i / b->point_count], b->points[i % b->point_count]);
    }
    Hull hull;
    assert_true(hull_from_points(&hull, differences, count));
    double depth = INFINITY;
    for (size_t i = 0; i < hull.face_count; i++) {
        depth = fmin(depth, hull.faces[i].offset);
    }
    hull_free(&hull);
    return depth;
}

static void overlap_agrees_with_the_minkowski_difference(void **state) {
    (void)state;
    Random random = random_stream(2, 0);
    size_t steps = 0;
    for (int i = 0; i < 500; i++) {
        Hull a = random_hull(&random);
        Hull b = random_hull(&random);
        double depth = penetration(&a, &b);
        assert_false(hulls_overlap(&a, &b, fmax(depth, 0) + 1e-7, &steps));
        assert_true(depth < 1e-6 || hulls_overlap(&a, &b, depth - 1e-7, &steps));
        hull_free(&a);
        hull_free(&b);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_have_their_closed_form_volumes),
        cmocka_unit_test(a_tetrahedron_has_its_closed_form_inertia),
        cmocka_unit_test(turned_and_rounded_lattices_give_sound_hulls),
        cmocka_unit_test(overlap_agrees_with_the_minkowski_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
