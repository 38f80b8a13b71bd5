#include "testing.h"

#include "common/content/authority.h"
#include "common/memory.h"
#include "common/random.h"

static const MassProperties BODY = {8000, {0, 0, 0}, {{{5e4, 0, 0}, {0, 5e4, 0}, {0, 0, 5e4}}}};

/* Square ones sit on a lattice and push along the axes, which makes ties and singular sets. */
static ThrustModel random_model(Random *random, size_t count, bool square) {
    Thruster thrusters[MAX_THRUSTERS];
    for (size_t i = 0; i < count; i++) {
        Vec3 at = random_direction(random);
        at = vec3_scale(at, random_between(random, 1, 4));
        Vec3 force = random_direction(random);
        force = vec3_scale(force, random_between(random, 1e4, 9e4));
        if (square) {
            at = vec3_of(round(at.x / 2), round(at.y / 2), round(at.z));
            force = vec3_scale(vec3_axis((int)random_below(random, 3)), i % 2 ? 4e4 : -4e4);
        }
        thrusters[i] = (Thruster){at, force};
    }
    return thrust_model_create(thrusters, count, &BODY);
}

static void assert_delivers(const ThrustModel *model, Wrench wanted, double *throttles) {
    thrust_allocate(model, wanted, throttles);
    for (size_t i = 0; i < model->count; i++) {
        assert_true(throttles[i] >= 0 && throttles[i] <= 1);
    }
    Wrench given = thrust_total(model, throttles);
    assert_vec3_near(given.force, wanted.force, 1e-3 * vec3_length(wanted.force) + 20);
    assert_vec3_near(given.torque, wanted.torque, 2e-5 * BODY.inertia.row[0].x);
}

static void whatever_some_throttles_give_is_delivered(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (size_t count = 0; count <= MAX_THRUSTERS; count += 1 + count / 8) {
        ThrustModel model = random_model(&random, count, count % 2);
        double throttles[MAX_THRUSTERS] = {0};
        for (int i = 0; i < 20; i++) {
            double hidden[MAX_THRUSTERS];
            for (size_t j = 0; j < count; j++) {
                hidden[j] = clamp(random_between(&random, -2, 2), 0, 1);
            }
            assert_delivers(&model, thrust_total(&model, hidden), throttles);
        }
        thrust_model_destroy(&model);
    }
}

/* Two separate methods must agree on where the limit is: the simplex and the least squares. */
static void authority_can_be_reached_and_not_passed(void **state) {
    (void)state;
    Random random = random_stream(2, 0);
    for (size_t count = 1; count < 80; count++) {
        ThrustModel model = random_model(&random, count, count % 2);
        double throttles[MAX_THRUSTERS] = {0};
        for (int i = 0; i < 2 * WRENCH_SIZE; i++) {
            int component = i / 2;
            double sign = i % 2 ? -1 : 1;
            const Wrench *side = i % 2 ? &model.authority.negative : &model.authority.positive;
            double wanted[WRENCH_SIZE] = {0};
            wanted[component] = sign * wrench_get(side, component);
            assert_delivers(&model, wrench_of(wanted), throttles);
            wanted[component] = wanted[component] * 1.01 + sign * 1000;
            thrust_allocate(&model, wrench_of(wanted), throttles);
            Wrench given = thrust_total(&model, throttles);
            double miss = vec3_distance(given.force, wrench_of(wanted).force) +
                          vec3_distance(given.torque, wrench_of(wanted).torque);
            assert_true(miss > 1);
        }
        thrust_model_destroy(&model);
    }
}

static void the_warm_start_does_not_change_the_answer(void **state) {
    (void)state;
    Random random = random_stream(3, 0);
    ThrustModel model = random_model(&random, 24, false);
    double warm[MAX_THRUSTERS] = {NAN, -3, 7};
    for (int i = 0; i < 300; i++) {
        Wrench wanted;
        wanted.force = vec3_scale(random_direction(&random), 1e5 * (i % 7));
        wanted.torque = vec3_scale(random_direction(&random), 1e5 * (i % 5));
        double cold[MAX_THRUSTERS] = {0};
        thrust_allocate(&model, wanted, warm);
        thrust_allocate(&model, wanted, cold);
        for (size_t j = 0; j < model.count; j++) {
            assert_near(warm[j], cold[j], 1e-3);
        }
    }
    thrust_model_destroy(&model);
}

static void torque_comes_first_and_nothing_is_wasted(void **state) {
    (void)state;
    const Thruster thrusters[] = {
        {{-1, 0, 0}, {0, 0, -1000}}, {{2, 0, 0}, {0, 0, -1000}}, {{0, 0, 0}, {0, 0, 1000}}};
    ThrustModel model = thrust_model_create(thrusters, COUNT_OF(thrusters), &BODY);
    assert_near(model.authority.negative.force.z, 1500, 1e-9);
    double throttles[] = {1, 1, 1};
    thrust_allocate(&model, (Wrench){.force = {0, 0, -2000}}, throttles);
    assert_vec3_near(vec3_of(throttles[0], throttles[1], throttles[2]), vec3_of(1, 0.5, 0), 1e-4);
    throttles[2] = 1;
    thrust_allocate(&model, (Wrench){.force = {0, 0, -300}}, throttles);
    assert_vec3_near(vec3_of(throttles[0], throttles[1], throttles[2]), vec3_of(0.2, 0.1, 0), 1e-6);
    thrust_model_destroy(&model);
}

static void wanting_nothing_or_nonsense_fires_nothing(void **state) {
    (void)state;
    Random random = random_stream(4, 0);
    ThrustModel model = random_model(&random, 4, false);
    const Wrench demands[] = {
        {.force = {0, 0, 0}}, {.force = {NAN, 0, 1}}, {.torque = {INFINITY, 0, 0}}};
    for (size_t i = 0; i < COUNT_OF(demands); i++) {
        double throttles[] = {1, 0.5, 0.2, 0};
        thrust_allocate(&model, demands[i], throttles);
        assert_true(throttles[0] == 0 && throttles[1] == 0 && throttles[2] == 0);
    }
    thrust_model_destroy(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_some_throttles_give_is_delivered),
        cmocka_unit_test(authority_can_be_reached_and_not_passed),
        cmocka_unit_test(the_warm_start_does_not_change_the_answer),
        cmocka_unit_test(torque_comes_first_and_nothing_is_wasted),
        cmocka_unit_test(wanting_nothing_or_nonsense_fires_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
