#include "testing.h"

#include "bench.h"
#include "common/memory.h"
#include "server/physics/geometry.h"

/* Where the ray enters the hull, by each face's triangles; INFINITY if it does not. */
static double ray_by_triangles(Vec3 from, Vec3 travel, const Hull *hull) {
    double first = INFINITY;
    for (const HullFace *face = hull->faces; face < hull->faces + hull->face_count; face++) {
        Vec3 a = hull_corner(hull, face, 0);
        for (size_t i = 1; i + 1 < face->corner_count; i++) {
            Vec3 ab = vec3_sub(hull_corner(hull, face, i), a);
            Vec3 ac = vec3_sub(hull_corner(hull, face, i + 1), a);
            Vec3 offset = vec3_sub(from, a);
            double volume = vec3_dot(ab, vec3_cross(travel, ac));
            double u = vec3_dot(offset, vec3_cross(travel, ac)) / volume;
            double v = vec3_dot(travel, vec3_cross(offset, ab)) / volume;
            double share = vec3_dot(ac, vec3_cross(offset, ab)) / volume;
            if (u >= 0 && v >= 0 && u + v <= 1 && share >= 0 && share <= 1) {
                first = fmin(first, share);
            }
        }
    }
    return first;
}

/* A box meets a hull where its centre enters the hull of all their corners' differences. */
static double box_by_triangles(const Sweep *sweep, const Body *body, const Hull *hull) {
    ARRAY(Vec3) points = {0};
    Vec3 size = sweep->half_size;
    for (int corner = 0; corner < (vec3_is_zero(size) ? 1 : 8); corner++) {
        Vec3 arm = {corner & 1 ? size.x : -size.x, corner & 2 ? size.y : -size.y,
                    corner & 4 ? size.z : -size.z};
        for (size_t i = 0; i < hull->point_count; i++) {
            Vec3 point = design_to_world(body->design, &body->pose, hull->points[i]);
            ARRAY_PUSH(points, vec3_add(point, quat_rotate(sweep->orientation, arm)));
        }
    }
    Hull grown;
    assert_true(hull_from_points(&grown, points.items, points.count));
    double share = ray_by_triangles(sweep->from, vec3_sub(sweep->to, sweep->from), &grown);
    hull_free(&grown);
    free(points.items);
    return share;
}

static void compare_with_brute_force(const Bench *bench, const char *design, double size) {
    Random random = random_stream(4, 0);
    int hits = 0;
    for (int trial = 0; trial < 60; trial++) {
        Body body = bench_body(bench, design, vec3_scale(random_direction(&random), 500));
        body.pose.orientation = random_orientation(&random);
        body.fixed = trial % 3;
        bench_list(bench, &body, 1);
        double radius = body.design->radius + size;
        Vec3 line = vec3_scale(random_direction(&random), 4 * radius);
        Vec3 middle = vec3_add_scaled(body.pose.position, random_direction(&random),
                                      random_between(&random, 0, 1.3 * radius));
        Sweep sweep = {.from = vec3_sub(middle, line),
                       .to = vec3_add(middle, line),
                       .half_size = {size, 0.3 * size, 0.6 * size},
                       .orientation = random_orientation(&random)};
        double expected = INFINITY;
        for (size_t i = 0; i < body.design->hull_count; i++) {
            expected = fmin(expected, box_by_triangles(&sweep, &body, &body.design->hulls[i].hull));
        }
        SweepHit hit;
        assert_int_equal(physics_sweep(bench->physics, &sweep, &hit), isfinite(expected));
        if (hit.body) {
            assert_near(hit.share, expected, 1e-4);
            assert_true(vec3_dot(hit.normal, line) < 0);
            hits++;
        }
    }
    assert_in_range(hits, 10, 55);
}

static void test_rays_match_brute_force(void **state) {
    compare_with_brute_force(*state, "interceptor", 0);
    compare_with_brute_force(*state, "asteroid-3", 0);
}

static void test_boxes_match_brute_force(void **state) {
    compare_with_brute_force(*state, "gate", 2);
    compare_with_brute_force(*state, "asteroid-1", 6);
}

/* Each passes a thin, moving, spinning frame at a known moment: through its side, or its gap. */
static void test_no_speed_lets_a_shot_skip_a_hull(void **state) {
    const Bench *bench = *state;
    Random random = random_stream(5, 0);
    for (int trial = 0; trial < 400; trial++) {
        Body gate = bench_body(bench, "gate", VEC3_ZERO);
        gate.velocity = vec3_of(900, -400, 100);
        gate.spin = vec3_scale(random_direction(&random), 3);
        bench_run(bench, &gate, 1, 1);
        double moment = random_between(&random, 0.2, 0.8);
        Vec3 meeting =
            vec3_add_scaled(vec3_of(trial % 2 ? 4 : 0, 0, 0), gate.velocity, moment * TICK_SECONDS);
        double speed = pow(10, random_between(&random, 2.5, 6));
        Vec3 travel = vec3_scale(vec3_add_scaled(gate.velocity, VEC3_NOSE, speed), TICK_SECONDS);
        Sweep shot = {.from = vec3_add_scaled(meeting, travel, -moment),
                      .to = vec3_add_scaled(meeting, travel, 1 - moment),
                      .swept = true};
        SweepHit hit;
        assert_int_equal(physics_sweep(bench->physics, &shot, &hit), trial % 2);
        if (hit.body) {
            assert_near((hit.share - moment) * speed * TICK_SECONDS, 0, 0.4);
        }
    }
}

/* The grid of fixed bodies is kept from list to list, and must never be out of date. */
static void test_sweeps_follow_every_change_of_the_list(void **state) {
    const Bench *bench = *state;
    Random random = random_stream(6, 0);
    Body bodies[4];
    for (int i = 0; i < 4; i++) {
        bodies[i] = bench_body(bench, "cube", vec3_of(1000 * i, 0, 0));
    }
    for (int trial = 0; trial < 500; trial++) {
        Body *changed = &bodies[random_below(&random, 4)];
        changed->fixed = random_below(&random, 4);
        changed->pose.position.y = 1000 * random_below(&random, 2);
        size_t count = 2 + random_below(&random, 3);
        bench_list(bench, bodies, count);
        for (size_t i = 0; trial % 3 && i < 4; i++) {
            Sweep point = {.from = {1000.0 * (double)i, 0, 0}, .to = {1000.0 * (double)i, 0, 0}};
            SweepHit hit;
            assert_int_equal(physics_sweep(bench->physics, &point, &hit),
                             i < count && bodies[i].pose.position.y == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rays_match_brute_force),
        cmocka_unit_test(test_boxes_match_brute_force),
        cmocka_unit_test(test_no_speed_lets_a_shot_skip_a_hull),
        cmocka_unit_test(test_sweeps_follow_every_change_of_the_list),
    };
    return cmocka_run_group_tests(tests, bench_open, bench_close);
}
