/* The quick ways through many bodies, against trying every one and against the plain path. */
#include "testing.h"

#include "bench.h"
#include "common/memory.h"
#include "server/physics/gaps.h"
#include "server/physics/geometry.h"
#include "server/physics/sweep.h"

enum { SWARM = 700 };

static Vec3 random_vector(Random *random, double longest) {
    Vec3 direction = random_direction(random);
    return vec3_scale(direction, longest * cbrt(random_between(random, 0, 1)));
}

static Body random_body(const Bench *bench, Random *random, Vec3 middle, double spread) {
    const char *const designs[] = {"interceptor", "cube", "gate", "gunship", "asteroid-5"};
    uint32_t kind = random_below(random, COUNT_OF(designs));
    Body body = bench_body(bench, designs[kind], vec3_add(middle, random_vector(random, spread)));
    body.fixed = kind == 4;
    body.pose.orientation = random_orientation(random);
    body.velocity = random_vector(random, 250);
    body.spin = random_vector(random, 3);
    body.force = random_vector(random, 50 * body.design->mass.mass);
    body.torque = random_vector(random, 50 * body.design->mass.mass);
    return body;
}

/* Some are in another space, and a few cross many cells in a step. */
static Body *swarm_create(const Bench *bench, Random *random, Vec3 middle) {
    Body *bodies = memory_new(SWARM, sizeof *bodies);
    for (size_t i = 0; i < SWARM; i++) {
        bodies[i] = random_body(bench, random, middle, 600);
        bodies[i].space = i % 7 == 0;
        bodies[i].velocity = vec3_scale(bodies[i].velocity, i % 199 ? 1 : 400);
    }
    return bodies;
}

static Sweep random_sweep(Random *random, Vec3 middle) {
    Sweep sweep = {.from = vec3_add(middle, random_vector(random, 700))};
    sweep.space = random_below(random, 8) == 0;
    sweep.swept = random_below(random, 2);
    double length = pow(10, random_between(random, 0.5, 4));
    Vec3 heading = random_below(random, 4) ? random_direction(random) : VEC3_UP;
    sweep.to = vec3_add_scaled(sweep.from, heading, length);
    double size = random_below(random, 2) ? 0 : random_between(random, 1, 30);
    sweep.half_size = vec3_of(size, size, size / 10);
    sweep.orientation = random_orientation(random);
    return sweep;
}

static bool check_sweep(Physics *physics, const Sweep *sweep) {
    size_t count = 0;
    const Body *bodies = physics_bodies(physics, &count);
    SweepHit expected = {0};
    for (size_t i = 0; i < count; i++) {
        SweepHit alone = {0};
        if (bodies[i].space == sweep->space) {
            sweep_body(sweep, &bodies[i], &alone);
        }
        if (alone.body &&
            (!expected.body || alone.share < expected.share ||
             (alone.share == expected.share && body_compare(alone.body, expected.body) < 0))) {
            expected = alone;
        }
    }
    SweepHit hit;
    physics_sweep(physics, sweep, &hit);
    assert_memory_equal(&hit, &expected, sizeof hit);
    return hit.body;
}

static void check_nearest(Physics *physics, const Ball *ball, size_t most) {
    size_t count = 0;
    size_t found = 0;
    const Body *bodies = physics_bodies(physics, &count);
    const NearBody *near = physics_nearest(physics, ball, most, &found);
    size_t within = 0;
    for (const Body *body = bodies; body < bodies + count; body++) {
        double distance = vec3_distance(body->pose.position, ball->center);
        if (body->space != ball->space || body->tag == ball->ignore ||
            (ball->moving_only && body->fixed) || distance > ball->radius + body->design->radius) {
            continue;
        }
        within++;
        size_t place = 0;
        while (place < found && near[place].distance < distance) {
            place++;
        }
        assert_true(place == most || (place < found && near[place].body == body));
    }
    assert_int_equal(found, within < most ? within : most);
}

/* Floats are coarse far from the origin, and the grids are kept while the list changes. */
static void test_searches_match_trying_every_body(void **state) {
    const Bench *bench = *state;
    const double offsets[] = {0, 3e7, 1e12};
    Random random = random_stream(7, 0);
    int hits = 0;
    for (size_t round = 0; round < COUNT_OF(offsets) * 2; round++) {
        physics_allow_vectors(bench->physics, round % 2);
        Vec3 middle = vec3_scale(random_direction(&random), offsets[round / 2]);
        Body *bodies = swarm_create(bench, &random, middle);
        for (size_t tick = 0; tick < 6; tick++) {
            bodies[random_below(&random, SWARM)] = random_body(bench, &random, middle, 600);
            if (tick % 2) {
                bench_list(bench, bodies, SWARM - 10 * tick);
            } else {
                bench_run(bench, bodies, SWARM, 1);
            }
            for (int trial = 0; trial < 100; trial++) {
                Sweep sweep = random_sweep(&random, middle);
                hits += check_sweep(bench->physics, &sweep);
                Ball ball = {sweep.space, sweep.from, vec3_distance(sweep.from, sweep.to),
                             bodies[trial].tag, sweep.swept};
                check_nearest(bench->physics, &ball, 1 + random_below(&random, 30));
            }
        }
        free(bodies);
    }
    assert_in_range(hits, 200, 2000);
}

/* A crowd is sorted into cells that suit an even one. These are flat, thin, or in two far heaps,
 * and each has a stray. */
static void test_the_nearest_in_an_uneven_crowd(void **state) {
    const Bench *bench = *state;
    const struct {
        Vec3 stretch;
        double gap, stray;
    } crowds[] = {{{1, 0, 1}, 0, 2e4},
                  {{0, 0, 50}, 0, 2e4},
                  {{1, 1, 1}, 1e5, 0},
                  {{0.001, 0.001, 0.001}, 0, 1e140}};
    Random random = random_stream(8, 0);
    for (size_t round = 0; round < COUNT_OF(crowds); round++) {
        Body *bodies = swarm_create(bench, &random, VEC3_ZERO);
        for (size_t i = 0; i < SWARM; i++) {
            Vec3 at = bodies[i].pose.position;
            Vec3 stretch = crowds[round].stretch;
            double shift = i == 1 ? crowds[round].stray : (double)(i % 2) * crowds[round].gap;
            bodies[i].pose.position =
                vec3_of(at.x * stretch.x + shift, at.y * stretch.y, at.z * stretch.z);
        }
        bench_list(bench, bodies, SWARM);
        /* From the farthest stray, all would be equally near. */
        for (size_t i = 2; i < 200; i++) {
            Vec3 center = vec3_add(bodies[i].pose.position, random_vector(&random, 300));
            Ball ball = {bodies[i].space, center, i % 3 ? INFINITY : 400, bodies[i].tag, i % 2};
            check_nearest(bench->physics, &ball, 1 + random_below(&random, 64));
        }
        free(bodies);
    }
}

static void assert_same_motion(const Body *a, const Body *b) {
    assert_memory_equal(&a->pose, &b->pose, sizeof a->pose);
    assert_memory_equal(&a->velocity, &b->velocity, sizeof a->velocity);
    assert_memory_equal(&a->spin, &b->spin, sizeof a->spin);
}

/* The copy runs backward, on the plain path, and each tick in a new physics. Returns the blows. */
static size_t check_copy_goes_alike(const Bench *bench, Body *bodies, size_t count, int ticks) {
    Body *copy = memory_new(count, sizeof *copy);
    for (size_t i = 0; i < count; i++) {
        copy[count - 1 - i] = bodies[i];
    }
    physics_allow_vectors(bench->physics, true);
    size_t blows = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Bench fresh = {bench->content, physics_create()};
        assert_false(physics_allow_vectors(fresh.physics, false));
        bench_run(&fresh, copy, count, 1);
        physics_destroy(fresh.physics);
        bench_run(bench, bodies, count, 1);
        size_t now = 0;
        physics_blows(bench->physics, &now);
        blows += now;
    }
    for (size_t i = 0; i < count; i++) {
        assert_same_motion(&bodies[i], &copy[count - 1 - i]);
    }
    free(copy);
    return blows;
}

static void test_vectors_order_and_history_change_no_bit(void **state) {
    Random random = random_stream(8, 0);
    Body *bodies = swarm_create(*state, &random, VEC3_ZERO);
    assert_true(check_copy_goes_alike(*state, bodies, SWARM, 12) > 10);
    free(bodies);
}

/* Every pair would give thousands of blows. */
static void test_a_pile_costs_in_step_with_its_size(void **state) {
    enum { PILE = 200 };
    Random random = random_stream(9, 0);
    Body *bodies = memory_new(PILE, sizeof *bodies);
    for (size_t i = 0; i < PILE; i++) {
        bodies[i] = bench_body(*state, "cube", i % 2 ? random_vector(&random, 2) : VEC3_ZERO);
        bodies[i].velocity = random_vector(&random, 20);
    }
    assert_in_range(check_copy_goes_alike(*state, bodies, PILE, 1), PILE / 10, PILE);
    free(bodies);
}

/* Each pair is alone in its part of the grid, and lies across the cells' borders in its own way. */
static void test_no_pair_is_missed(void **state) {
    enum { COUNT = 400 };
    Random random = random_stream(10, 0);
    Body *bodies = memory_new(COUNT, sizeof *bodies);
    for (size_t i = 0; i < COUNT; i += 2) {
        Vec3 place = vec3_add(vec3_of(200.0 * (double)i, 0, 0), random_vector(&random, 100));
        Vec3 line = random_direction(&random);
        bodies[i] = bench_body(*state, "cube", place);
        bodies[i].fixed = i % 4;
        bodies[i + 1] = bench_body(*state, "cube", vec3_add_scaled(place, line, 19));
        bodies[i + 1].velocity = vec3_scale(line, -60);
    }
    bench_run(*state, bodies, COUNT, 20);
    for (size_t i = 1; i < COUNT; i += 2) {
        assert_true(vec3_length(bodies[i].velocity) < 59);
    }
    free(bodies);
}

static bool has_a_point_inside(const Body *body, const Body *other) {
    for (size_t i = 0; i < body->design->hull_count; i++) {
        const Hull *hull = &body->design->hulls[i].hull;
        for (size_t k = 0; k < hull->point_count; k++) {
            Vec3 point = design_to_world(body->design, &body->pose, hull->points[k]);
            SweepHit hit = {0};
            sweep_body(&(Sweep){.from = point, .to = point}, other, &hit);
            if (hit.body) {
                return true;
            }
        }
    }
    return false;
}

static bool stop(void *context, size_t hull_a, size_t hull_b) {
    (void)context;
    (void)hull_a;
    (void)hull_b;
    return false;
}

static void move_on(Body *body, double seconds) {
    body->pose.position = vec3_add_scaled(body->pose.position, body->velocity, seconds);
    body->pose.orientation =
        quat_mul(quat_from_turn(vec3_scale(body->spin, seconds)), body->pose.orientation);
}

static void test_hulls_stay_apart_for_as_long_as_a_survey_says(void **state) {
    Random random = random_stream(11, 0);
    int met = 0;
    for (int trial = 0; trial < 150; trial++) {
        Body a = random_body(*state, &random, VEC3_ZERO, 0);
        Body b = random_body(*state, &random, VEC3_ZERO, 0);
        Vec3 line = random_direction(&random);
        b.pose.position = vec3_scale(line, a.design->radius + b.design->radius);
        b.velocity = vec3_add_scaled(vec3_add(a.velocity, random_vector(&random, 15)), line, -40);
        double apart = 1;
        for (int leap = 0; leap < 12 && apart > 1e-6; leap++) {
            apart = gaps_survey(&a, &b, 0.2, stop, NULL);
            move_on(&a, 0.999 * apart);
            move_on(&b, 0.999 * apart);
            assert_false(has_a_point_inside(&a, &b) || has_a_point_inside(&b, &a));
        }
        move_on(&a, 0.01);
        move_on(&b, 0.01);
        met += has_a_point_inside(&a, &b) || has_a_point_inside(&b, &a);
    }
    assert_true(met > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_searches_match_trying_every_body),
        cmocka_unit_test(test_the_nearest_in_an_uneven_crowd),
        cmocka_unit_test(test_vectors_order_and_history_change_no_bit),
        cmocka_unit_test(test_a_pile_costs_in_step_with_its_size),
        cmocka_unit_test(test_no_pair_is_missed),
        cmocka_unit_test(test_hulls_stay_apart_for_as_long_as_a_survey_says),
    };
    return cmocka_run_group_tests(tests, bench_open, bench_close);
}
