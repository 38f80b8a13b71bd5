#include "testing.h"

#include "common/quick_math.h"
#include "common/random.h"

static void angles_agree_with_the_library(void **state) {
    (void)state;
    for (int step = 0; step <= 10000; step++) {
        double angle = PI * step / 10000;
        assert_near(quick_angle(3 * sin(angle), 3 * cos(angle)), angle, 2e-7 * angle);
    }
    assert_near(quick_angle(1e-12, 1), 1e-12, 1e-24);
    assert_true(quick_angle(0, 0) == 0);
}

static void turns_agree_with_quaternions(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (int i = 0; i < 1000; i++) {
        Vec3 from = vec3_scale(random_direction(&random), 0.01);
        Vec3 to = vec3_scale(random_direction(&random), 900);
        assert_vec3_near(quick_turn_between(from, to), quat_to_turn(quat_between(from, to)), 1e-6);
        assert_near(quick_angle_between(from, to), vec3_angle(from, to), 1e-6);
    }
}

static void a_turn_to_dead_astern_is_a_half_turn(void **state) {
    (void)state;
    Vec3 astern = vec3_scale(VEC3_NOSE, -1);
    Quat half = quat_from_turn(quick_turn_between(VEC3_NOSE, astern));
    assert_vec3_near(quat_rotate(half, VEC3_NOSE), astern, 1e-12);
    assert_true(vec3_is_zero(quick_turn_between(VEC3_NOSE, VEC3_NOSE)));
    assert_true(vec3_is_zero(quick_turn_between(VEC3_NOSE, VEC3_ZERO)));
}

static void a_limited_turn_stops_at_its_limit_or_its_goal(void **state) {
    (void)state;
    Vec3 from = {2, 0, 0};
    Vec3 to = {0, 5, 0};
    assert_vec3_near(vec3_turn_toward(from, to, 0.3), vec3_of(cos(0.3), sin(0.3), 0), 1e-12);
    assert_vec3_near(vec3_turn_toward(from, to, 3), vec3_of(0, 1, 0), 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_agree_with_the_library),
        cmocka_unit_test(turns_agree_with_quaternions),
        cmocka_unit_test(a_turn_to_dead_astern_is_a_half_turn),
        cmocka_unit_test(a_limited_turn_stops_at_its_limit_or_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
