#include "testing.h"

#include "bench.h"
#include "common/memory.h"

typedef struct {
    Vec3 momentum;
    Vec3 angular_momentum; /* about the origin */
    double energy;
} Totals;

static Totals totals_of(const Body *bodies, size_t count) {
    Totals totals = {0};
    for (const Body *body = bodies; body < bodies + count; body++) {
        Quat q = body->pose.orientation;
        Vec3 momentum = vec3_scale(body->velocity, body->design->mass.mass);
        Vec3 own =
            quat_rotate(q, mat3_apply(&body->design->mass.inertia, quat_unrotate(q, body->spin)));
        totals.momentum = vec3_add(totals.momentum, momentum);
        totals.angular_momentum = vec3_add(
            totals.angular_momentum, vec3_add(own, vec3_cross(body->pose.position, momentum)));
        totals.energy += (vec3_dot(momentum, body->velocity) + vec3_dot(own, body->spin)) / 2;
    }
    return totals;
}

static void test_a_gap_lets_through_what_its_frame_stops(void **state) {
    const double speeds[] = {20, 300, 2000, 6000};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        for (int step = 0; step < 20; step++) {
            double x = step % 2 ? 0.9 : 3.5;
            Body bodies[] = {bench_body(*state, "gate", VEC3_ZERO),
                             bench_body(*state, "cube", vec3_of(x, 0, 20 + 1.37 * step))};
            bodies[0].fixed = true;
            bodies[1].velocity.z = -speeds[i];
            bench_run(*state, bodies, 2, (int)(60 / speeds[i] / TICK_SECONDS) + 2);
            if (step % 2) {
                assert_vec3_near(bodies[1].velocity, vec3_of(0, 0, -speeds[i]), 0);
            } else {
                assert_true(bodies[1].pose.position.z > 0);
            }
        }
    }
}

static void test_ships_that_meet_keep_momentum_and_gain_no_energy(void **state) {
    const char *const ships[] = {"interceptor", "gunship", "freighter"};
    const double speeds[] = {15, 100, 500, 2000};
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < 48; trial++) {
        double speed = speeds[trial % 4];
        Vec3 line = random_direction(&random);
        double distance = random_between(&random, 45, 80);
        Body bodies[] = {bench_body(*state, ships[trial % 3], VEC3_ZERO),
                         bench_body(*state, ships[trial / 16], vec3_scale(line, distance))};
        bodies[0].pose.orientation = random_orientation(&random);
        bodies[1].pose.orientation = random_orientation(&random);
        bodies[1].velocity = vec3_scale(line, -speed);
        Totals before = totals_of(bodies, 2);
        bench_run(*state, bodies, 2, (int)(distance / speed / TICK_SECONDS) + 10);
        Totals after = totals_of(bodies, 2);
        double momentum = vec3_length(before.momentum);
        assert_vec3_near(after.momentum, before.momentum, 1e-9 * momentum);
        if (speed <= 100) { /* a harder blow meets MAX_SPIN */
            assert_vec3_near(after.angular_momentum, before.angular_momentum, 0.05 * momentum);
        }
        assert_true(after.energy < before.energy);
        assert_true(-vec3_dot(bodies[0].velocity, line) > 0.02 * speed);
    }
}

static double blow_energy(const Bench *bench) {
    size_t count = 0;
    const Blow *blows = physics_blows(bench->physics, &count);
    double energy = 0;
    for (size_t i = 0; i < count; i++) {
        energy += blows[i].energy;
    }
    return energy;
}

static void test_no_ship_enters_an_asteroid(void **state) {
    Random random = random_stream(2, 0);
    for (int trial = 0; trial < 20; trial++) {
        Body bodies[] = {bench_body(*state, "asteroid-4", VEC3_ZERO),
                         bench_body(*state, "interceptor", VEC3_ZERO)};
        Vec3 line = random_direction(&random);
        double distance = bodies[0].design->radius + random_between(&random, 20, 60);
        bodies[0].fixed = true;
        bodies[1].pose = (Pose){vec3_scale(line, distance), random_orientation(&random)};
        bodies[1].velocity = vec3_scale(line, -2000);
        double energy = 0;
        for (int tick = 0; tick < 20; tick++) {
            bench_run(*state, bodies, 2, 1);
            energy += blow_energy(*state);
            Vec3 at = bodies[1].pose.position;
            Sweep point = {.from = at, .to = at, .ignore = bodies[1].tag};
            SweepHit hit;
            assert_false(physics_sweep(((Bench *)*state)->physics, &point, &hit));
        }
        assert_true(energy > 1e9 && vec3_length(bodies[1].velocity) < 2000);
        assert_vec3_near(bodies[0].pose.position, VEC3_ZERO, 0);
    }
}

static void test_touching_and_coincident_hulls_part_gently(void **state) {
    const Vec3 places[] = {{0, 0, 0}, {2, 0, 0}, {2, 2, 0},
                           {2, 2, 2}, {1, 0, 0}, {2 - 1e-15, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(places) * 2; i++) {
        const char *design = i % 2 ? "cube" : "interceptor";
        Body bodies[] = {bench_body(*state, design, VEC3_ZERO),
                         bench_body(*state, design, places[i / 2])};
        bench_run(*state, bodies, 2, 30);
        assert_true(vec3_length(bodies[0].velocity) < 10 && vec3_length(bodies[1].velocity) < 10);
    }
}

static void test_wild_numbers_never_reach_ode(void **state) {
    const double wild[] = {NAN, INFINITY, -1e300, 1e150, 1e30};
    for (size_t i = 0; i < COUNT_OF(wild) * 6; i++) {
        Body bodies[] = {bench_body(*state, "cube", VEC3_ZERO),
                         bench_body(*state, "cube", vec3_of(1.9, 0.3, 0))};
        Body *body = &bodies[0];
        double *const members[] = {&body->force.x,         &body->torque.y,
                                   &body->velocity.x,      &body->spin.z,
                                   &body->pose.position.x, &body->pose.orientation.x};
        *members[i % 6] = wild[i / 6];
        bench_run(*state, bodies, 2, 3);
        Totals totals = totals_of(bodies, 2);
        assert_true(isfinite(totals.energy) && vec3_is_finite(body->pose.position));
    }
}

static void test_the_order_of_bodies_changes_nothing(void **state) {
    enum { COUNT = 12 };
    Random random = random_stream(3, 0);
    Body forward[COUNT];
    Body backward[COUNT];
    for (int i = 0; i < COUNT; i++) {
        Vec3 place = vec3_scale(random_direction(&random), 20 + i);
        forward[i] = bench_body(*state, i % 3 ? "cube" : "gate", i ? place : VEC3_ZERO);
        forward[i].fixed = i == 0;
        forward[i].velocity = vec3_scale(place, -2);
        backward[COUNT - 1 - i] = forward[i];
    }
    bench_run(*state, forward, COUNT, 60);
    bench_run(*state, backward, COUNT, 60);
    int spinning = 0;
    for (int i = 0; i < COUNT; i++) {
        assert_vec3_near(forward[i].pose.position, backward[COUNT - 1 - i].pose.position, 0);
        assert_vec3_near(forward[i].spin, backward[COUNT - 1 - i].spin, 0);
        spinning += !vec3_is_zero(forward[i].spin);
    }
    assert_true(spinning > COUNT / 2);
}

static void test_bodies_of_different_spaces_never_meet(void **state) {
    Body bodies[] = {bench_body(*state, "cube", VEC3_ZERO),
                     bench_body(*state, "cube", vec3_of(1, 0, 0))};
    bodies[1].space = 1;
    bench_run(*state, bodies, 2, 5);
    assert_vec3_near(bodies[0].pose.position, VEC3_ZERO, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_gap_lets_through_what_its_frame_stops),
        cmocka_unit_test(test_ships_that_meet_keep_momentum_and_gain_no_energy),
        cmocka_unit_test(test_no_ship_enters_an_asteroid),
        cmocka_unit_test(test_touching_and_coincident_hulls_part_gently),
        cmocka_unit_test(test_wild_numbers_never_reach_ode),
        cmocka_unit_test(test_the_order_of_bodies_changes_nothing),
        cmocka_unit_test(test_bodies_of_different_spaces_never_meet),
    };
    return cmocka_run_group_tests(tests, bench_open, bench_close);
}
