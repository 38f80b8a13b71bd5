#include <string.h>

#include "common/controls.h"
#include "common/random.h"
#include "protocol/sample.h"
#include "testing.h"

static Motion random_motion(Random *random, double distance, double speed, double spin) {
    Motion motion = {.orientation = random_orientation(random)};
    motion.position = vec3_scale(random_direction(random), distance);
    motion.velocity = vec3_scale(random_direction(random), speed);
    motion.spin = vec3_scale(random_direction(random), spin);
    return motion;
}

/* Returns the size of the record, in bits. */
static size_t check_round_trip(const Sample *sample, const Sample *baseline) {
    MotionRecord record;
    sample_encode(sample, baseline, &record);
    assert_true(record.bit_count <= 8 * LARGEST_RECORD_BYTES);
    assert_int_equal(record.age, baseline ? sample->tick - baseline->tick : 0);
    BitReader reader = {.bytes = {record.bits, (record.bit_count + 7) / 8}};
    Sample decoded = {.tick = sample->tick, .fine = sample->fine};
    sample_decode(&reader, baseline, &decoded);
    assert_false(reader.failed);
    assert_int_equal(reader.taken, record.bit_count);
    assert_memory_equal(decoded.position, sample->position, sizeof decoded.position);
    assert_memory_equal(decoded.velocity, sample->velocity, sizeof decoded.velocity);
    assert_memory_equal(decoded.acceleration, sample->acceleration, sizeof decoded.acceleration);
    assert_memory_equal(decoded.spin, sample->spin, sizeof decoded.spin);
    assert_memory_equal(decoded.turn, sample->turn, sizeof decoded.turn);
    assert_int_equal(decoded.largest, sample->largest);
    assert_int_equal(decoded.epoch, sample->epoch);
    return record.bit_count;
}

/* At every age, coarse and fine, and in full. */
static void check_pair(const Motion *before, const Motion *after) {
    for (int fine = 0; fine < 2; fine++) {
        Sample baseline = sample_of(before, 100, 21, fine);
        sample_set_acceleration(&baseline, before->spin, 1);
        check_round_trip(&baseline, NULL);
        for (int age = 1; age <= OLDEST_BASELINE; age++) {
            Sample sample = sample_of(after, 100 + age, 21, fine);
            sample_set_acceleration(&sample, after->velocity, age);
            check_round_trip(&sample, &baseline);
        }
    }
}

static double degrees_between(Quat a, Quat b) {
    return degrees(2 * acos(fmin(fabs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w), 1)));
}

/* Half a step on each of three axes. The worst turn is where all four parts are equal. */
static void a_sample_is_within_half_a_step(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (int i = 0; i < 20000; i++) {
        Motion motion = random_motion(&random, pow(10, i % 10), i % 3000, i % 40);
        if (i % 4 > 1) {
            Vec3 nudge = vec3_scale(random_direction(&random), 0.002);
            motion.orientation = quat_mul(quat_from_turn(nudge), (Quat){0.5, -0.5, 0.5, -0.5});
        }
        double f = i % 2 ? 16 : 1;
        Sample sample = sample_of(&motion, 1, 0, i % 2);
        Motion drawn = sample_motion(&sample);
        assert_vec3_near(drawn.position, motion.position, 0.014 / f);
        assert_vec3_near(drawn.velocity, motion.velocity, sqrt(3) / (8 * f));
        assert_vec3_near(drawn.spin, motion.spin, sqrt(3) / (64 * f));
        assert_near(degrees_between(drawn.orientation, motion.orientation), 0, 0.2 / f);
    }
}

static void unrelated_motions_come_through_exactly(void **state) {
    (void)state;
    Random random = random_stream(2, 0);
    for (int i = 0; i < 200; i++) {
        Motion before = random_motion(&random, pow(10, i % 16), pow(10, i % 9), pow(10, i % 5 - 1));
        Motion after = random_motion(&random, pow(10, i % 13), pow(10, i % 7), pow(10, i % 4 - 1));
        check_pair(&before, &after);
    }
}

static void extreme_motions_fit_a_record(void **state) {
    (void)state;
    const double values[] = {0, 1e300, -1e300, INFINITY, -INFINITY, NAN};
    const Quat turns[] = {QUAT_IDENTITY, {0, 0, 0, -1}, {-0.5, -0.5, -0.5, -0.5},
                          {1, -1, 0, 0}, {0, 0, 0, 0},  {NAN, 0, 0, 1}};
    Motion motions[COUNT_OF(values)];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Vec3 all = {values[i], -values[i], values[i]};
        motions[i] = (Motion){all, turns[i], all, all};
    }
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        for (size_t j = 0; j < COUNT_OF(motions); j++) {
            check_pair(&motions[i], &motions[j]);
        }
        Sample sample = sample_of(&motions[i], 1, 0, false);
        assert_true(vec3_is_finite(sample_motion(&sample).position));
    }
}

/* A prediction with a wrong sign or scale would still decode, but at many times this size. */
static void a_coasting_form_costs_a_few_bytes(void **state) {
    (void)state;
    Random random = random_stream(3, 0);
    size_t bits = 0;
    for (int i = 0; i < 500; i++) {
        Motion before = random_motion(&random, 1e5, 300, 2);
        Motion after = motion_coast(&before, 8 * TICK_SECONDS);
        Sample baseline = sample_of(&before, 1, 0, false);
        Sample sample = sample_of(&after, 9, 0, false);
        bits += check_round_trip(&sample, &baseline);
    }
    assert_in_range(bits / 500, 10, 25);
}

/* Under a thrust that changes evenly, the acceleration saves more than it costs. */
static void thrust_is_foreseen(void **state) {
    (void)state;
    Motion motion = {.orientation = QUAT_IDENTITY, .velocity = {100, -50, 20}};
    Sample baseline = {0};
    for (int tick = 1; tick <= OLDEST_BASELINE; tick++) {
        Vec3 change = vec3_scale(vec3_of(40 - tick, tick, -8), 7.5 * TICK_SECONDS);
        motion.velocity = vec3_add(motion.velocity, change);
        motion.position = vec3_add_scaled(motion.position, motion.velocity, TICK_SECONDS);
        Sample sample = sample_of(&motion, tick, 0, false);
        sample_set_acceleration(&sample, change, 1);
        if (tick == 1) {
            baseline = sample;
            continue;
        }
        size_t bits = check_round_trip(&sample, &baseline);
        Sample unaided = sample_of(&motion, tick, 0, false);
        Sample unaided_baseline = baseline;
        memset(unaided_baseline.acceleration, 0, sizeof baseline.acceleration);
        assert_true(tick < 12 || bits + 5 < check_round_trip(&unaided, &unaided_baseline));
    }
}

static void a_record_cut_short_or_out_of_range_fails(void **state) {
    (void)state;
    Random random = random_stream(4, 0);
    Motion motion = random_motion(&random, 1000, 100, 1);
    Sample sample = sample_of(&motion, 1, 0, false);
    MotionRecord record;
    sample_encode(&sample, NULL, &record);
    for (size_t size = 0; size * 8 < record.bit_count; size++) {
        BitReader reader = {.bytes = {record.bits, size}};
        sample_decode(&reader, NULL, &(Sample){.tick = 1});
        assert_true(reader.failed);
    }
    Sample wrong[] = {sample, sample, sample, sample, sample};
    wrong[4].acceleration[0] = 128;
    wrong[0].position[1] = ((int64_t)1 << 50) + 1;
    wrong[1].velocity[2] = -(1 << 27) - 1;
    wrong[2].spin[0] = (1 << 16) + 1;
    wrong[3].turn[2] = 1025;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        sample_encode(&wrong[i], NULL, &record);
        BitReader reader = {.bytes = {record.bits, sizeof record.bits}};
        sample_decode(&reader, NULL, &(Sample){.tick = 1});
        assert_true(reader.failed);
    }
}

static void a_history_keeps_the_last_64_ticks(void **state) {
    (void)state;
    History history = {0};
    assert_null(history_at(&history, 0));
    for (int64_t tick = 1; tick <= 100; tick++) {
        history_add(&history, &(Sample){.tick = tick});
    }
    history_add(&history, &(Sample){.tick = 30});
    for (int64_t tick = -70; tick <= 170; tick++) {
        assert_int_equal(history_at(&history, tick) != NULL, tick > 36 && tick <= 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_is_within_half_a_step),
        cmocka_unit_test(unrelated_motions_come_through_exactly),
        cmocka_unit_test(extreme_motions_fit_a_record),
        cmocka_unit_test(a_coasting_form_costs_a_few_bytes),
        cmocka_unit_test(thrust_is_foreseen),
        cmocka_unit_test(a_record_cut_short_or_out_of_range_fails),
        cmocka_unit_test(a_history_keeps_the_last_64_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
