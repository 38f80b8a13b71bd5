#include "server/net/record_book.h"
#include "testing.h"

static const Design designs[] = {
    {designs, .hash = 1}, {designs + 1, .hash = 2}, {designs, .hash = 3, .mass.center = {0, 5, 0}}};
static Movement movement;
static Form form;
static Entity space;
static int64_t tick;
static RecordBook book;
static History sent;

/* As a snapshot gets it. */
static const MotionRecord *record_against(int64_t baseline) {
    size_t age = baseline <= tick && tick - baseline <= OLDEST_BASELINE ? tick - baseline : 0;
    record_book_open(&book, tick, tick, 1);
    const MotionRecord *shared = record_book_find(&book, 7, age);
    return shared ? shared : record_book_add(&book, 7, age, &movement);
}

/* Returns whether a new epoch began. */
static bool step(void) {
    uint8_t before = movement.epoch;
    form.position = vec3_add_scaled(form.position, form.velocity, TICK_SECONDS);
    movement_sample(&movement, ++tick, &form, VEC3_ZERO, space);
    record_against(0);
    Sample sample = movement_quantise(&movement, false);
    history_add(&sent, &sample);
    return movement.epoch != before;
}

static int fly_a_while(void **state) {
    (void)state;
    movement = (Movement){0};
    record_book_free(&book);
    book = (RecordBook){0};
    form = (Form){.design = designs, .orientation = QUAT_IDENTITY, .velocity = {3000, 0, 0}};
    space = NOBODY;
    for (tick = 0; tick < 100;) {
        step();
    }
    return 0;
}

static void speed_and_bounces_are_no_jumps(void **state) {
    (void)state;
    assert_false(step());
    /* It meets a wall half way through the step. */
    form.position.x += form.velocity.x * TICK_SECONDS;
    form.velocity.x *= -1;
    assert_false(step());
    form.position.y += 1;
    assert_false(step());
}

static void a_jump_a_new_design_a_new_space_and_a_gap_each_begin_an_epoch(void **state) {
    (void)state;
    form.position.y += 3;
    assert_true(step());
    form.design = &designs[1];
    assert_true(step());
    space.generation++;
    assert_true(step());
    tick++;
    assert_true(step());
    assert_false(step());
}

static void a_lost_part_moves_the_centre_of_mass_and_not_the_sample(void **state) {
    (void)state;
    form.design = &designs[2];
    form.position.y += 5;
    assert_false(step());
    assert_near(movement.motion.position.y, 0, 1e-12);
}

static void a_baseline_is_of_this_epoch_and_at_most_47_ticks_old(void **state) {
    (void)state;
    for (int64_t baseline = 0; baseline <= 110; baseline++) {
        bool usable = baseline >= 53 && baseline < 100;
        assert_int_equal(record_against(baseline)->age, usable ? 100 - baseline : 0);
    }
    form.position.y += 100;
    step();
    step();
    assert_int_equal(record_against(100)->age, 0);
    assert_int_equal(record_against(101)->age, 1);
}

/* The number on the wire comes round again after 16. */
static void sixteen_jumps_do_not_revive_a_baseline(void **state) {
    (void)state;
    for (int i = 0; i < 16; i++) {
        form.position.y += 100;
        step();
    }
    assert_int_equal(record_against(100)->age, 0);
}

static void a_shared_record_is_always_of_this_tick(void **state) {
    (void)state;
    for (int i = 0; i < 200; i++) {
        form.velocity.y += 1;
        step();
        int age = i % 5;
        const MotionRecord *record = record_against(tick - age);
        BitReader reader = {.bytes = {record->bits, sizeof record->bits}};
        Sample sample = {.tick = tick};
        sample_decode(&reader, age ? history_at(&sent, tick - age) : NULL, &sample);
        assert_vec3_near(sample_motion(&sample).position, form.position, 0.014);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(speed_and_bounces_are_no_jumps, fly_a_while),
        cmocka_unit_test_setup(a_jump_a_new_design_a_new_space_and_a_gap_each_begin_an_epoch,
                               fly_a_while),
        cmocka_unit_test_setup(a_baseline_is_of_this_epoch_and_at_most_47_ticks_old, fly_a_while),
        cmocka_unit_test_setup(a_lost_part_moves_the_centre_of_mass_and_not_the_sample,
                               fly_a_while),
        cmocka_unit_test_setup(sixteen_jumps_do_not_revive_a_baseline, fly_a_while),
        cmocka_unit_test_setup(a_shared_record_is_always_of_this_tick, fly_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
