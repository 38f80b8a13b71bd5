#include "range.h"
#include "testing.h"

static const Engine *const services = &engine_services;
static Entity host;

/* Player 1, and a carrier that coasts and tumbles. */
static int begin(void **state) {
    (void)state;
    match_begin("range", 1, 0);
    host = range_spawn("host", NULL, VEC3_ZERO);
    range_form(host)->velocity = vec3_of(120, -30, 40);
    range_form(host)->spin = vec3_of(0.02, 0.05, 0.03);
    return 0;
}

static void put_in_bay(int player, double speed) {
    Motion bay = form_motion_at(range_form(host), vec3_of(0, 0, 10));
    Form *form = match_form(player);
    form->position = bay.position;
    form->velocity = vec3_add(bay.velocity, quat_rotate(bay.orientation, vec3_of(0, 0, -speed)));
    match_run(TICK_SECONDS);
}

static void a_docked_ship_moves_with_its_host(void **state) {
    (void)state;
    put_in_bay(1, 5);
    match_run(10);
    assert_true(match_form(1)->held && !match_form(1)->physical);
    Vec3 berth = form_locate(range_form(host), match_form(1)->position);
    assert_true(vec3_length(berth) + match_form(1)->design->radius <= 26);
    match_run(20);
    assert_vec3_near(form_locate(range_form(host), match_form(1)->position), berth, 1e-6);
    assert_vec3_near(quat_rotate(match_form(1)->orientation, VEC3_NOSE),
                     quat_rotate(range_form(host)->orientation, vec3_axis(2)), 1e-6);
}

static void a_fast_ship_flies_through(void **state) {
    (void)state;
    put_in_bay(1, 100);
    match_run(2);
    assert_false(match_form(1)->held);
}

static void a_docked_ship_gets_its_parts_back(void **state) {
    (void)state;
    const Design *whole = match_form(1)->design;
    range_hit(match_ship(1), range_part(match_ship(1), "gunship-pylon", 0), 1e5);
    match_run(TICK_SECONDS);
    put_in_bay(1, 0);
    match_run(1.5);
    assert_false(design_is_intact(match_form(1)->design));
    match_run(1);
    assert_ptr_equal(match_form(1)->design, whole);
    assert_near(range_harm(match_ship(1)), 0, 0);
}

static void it_launches_with_the_velocity_of_its_berth_and_is_not_taken_back(void **state) {
    (void)state;
    assert_contains(match_request(1, "undock", NOBODY, ""), "not docked");
    put_in_bay(1, 5);
    match_run(10);
    Vec3 before = match_form(1)->position;
    match_request(1, "undock", NOBODY, "");
    Vec3 travelled = vec3_scale(vec3_sub(match_form(1)->position, before), TICKS_PER_SECOND);
    assert_vec3_near(match_form(1)->velocity, travelled, 0.01);
    assert_true(vec3_length(travelled) > 100);
    match_run(2);
    assert_true(match_form(1)->physical && !match_form(1)->held);
}

static void a_launch_waits_for_a_ship_that_is_in_the_way(void **state) {
    (void)state;
    put_in_bay(1, 5);
    match_run(10);
    Entity other = range_spawn("hulk", "gunship", match_form(1)->position);
    range_form(other)->velocity = match_form(1)->velocity;
    services->set_behaviour(match, other, "pilot"); /* so that it is not taken in */
    match_request(1, "undock", NOBODY, "");
    assert_true(match_form(1)->held);
    services->destroy(match, other);
    match_run(2 * TICK_SECONDS);
    assert_false(match_form(1)->held);
}

static void a_host_that_dies_lets_go(void **state) {
    (void)state;
    put_in_bay(1, 5);
    match_run(10);
    Form before = *match_form(1);
    range_hit(host, 0, 1e5);
    match_run(1);
    assert_false(services->exists(match, host));
    assert_true(match_form(1)->physical && !match_form(1)->held);
    assert_vec3_near(match_form(1)->position, vec3_add(before.position, before.velocity), 0.01);
    assert_int_equal(services->all(match, services->space_state).count, 1);
}

static void a_host_cannot_be_put_inside_itself(void **state) {
    (void)state;
    put_in_bay(1, 5);
    const Identity *docked = services->read(match, match_ship(1), services->identity_state);
    services->transfer(match, host, docked->space);
    assert_false(range_form(host)->held);
}

static void a_circular_orbit_keeps_its_radius_and_keplers_period(void **state) {
    (void)state;
    const Vec3 center = {0, 20000, 0};
    const double radius = 300;
    const double speed = sqrt(100.0 * 100 * 100 / radius);
    range_spawn("moon", NULL, center);
    Vec3 start = vec3_add(center, vec3_of(radius, 0, 0));
    match_place(1, start);
    match_form(1)->velocity = vec3_of(0, 0.6 * speed, 0.8 * speed);
    for (long left = lround(10 * 2 * PI * radius / speed / TICK_SECONDS); left > 0; left--) {
        match_run(TICK_SECONDS);
        assert_near(vec3_distance(match_form(1)->position, center), radius, 0.002 * radius);
    }
    assert_vec3_near(match_form(1)->position, start, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_docked_ship_moves_with_its_host),
        TEST(a_fast_ship_flies_through),
        TEST(a_docked_ship_gets_its_parts_back),
        TEST(it_launches_with_the_velocity_of_its_berth_and_is_not_taken_back),
        TEST(a_launch_waits_for_a_ship_that_is_in_the_way),
        TEST(a_host_that_dies_lets_go),
        TEST(a_host_cannot_be_put_inside_itself),
        TEST(a_circular_orbit_keeps_its_radius_and_keplers_period),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
