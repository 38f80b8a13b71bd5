/* The flight computer on damaged ships. */
#include <string.h>

#include "airfield.h"
#include "testing.h"

static const Engine *const services = &engine_services;

static double spin_energy(const Form *form) {
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    return vec3_dot(spin, mat3_apply(&form->design->mass.inertia, spin)) / 2;
}

/* Returns the fastest spin. */
static double fly(Entity ship, Controls controls, double seconds) {
    double fastest = 0;
    airfield_steer(controls);
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        airfield_step(ship);
        const Form *form = airfield_look(ship);
        assert_true(vec3_is_finite(form->velocity) && vec3_is_finite(form->spin));
        fastest = fmax(fastest, vec3_length(form->spin));
    }
    return fastest;
}

static bool can_turn_every_way(Entity ship) {
    const char *lost = world_text(match, ship, "flight.lost");
    return !strstr(lost, "pitch") && !strstr(lost, "yaw") && !strstr(lost, "roll");
}

/* The break itself may leave it tumbling. The computer must add no more than a brisk turn to that,
 * and with the controls let go must only ever take energy out. */
static void shake_down(Entity ship, const char *name) {
    double first = vec3_length(airfield_look(ship)->spin);
    double spin = fly(ship, (Controls){.thrust = {0.3, 0.3, -1}, .turn = {1, -1, 1}}, 2);
    spin = fmax(spin, fly(ship, (Controls){.thrust = {-1, 0, 1}, .aim = {0, 0.6, 0.8}}, 2));
    double energy = spin_energy(airfield_look(ship));
    match_form(1)->velocity = vec3_limit(match_form(1)->velocity, 3);
    spin = fmax(spin, fly(ship, (Controls){0}, 30));
    const Form *form = airfield_look(ship);
    double throttle = 0;
    for (int tick = 0; tick < 30; tick++) {
        airfield_step(ship);
        throttle += airfield_throttle(ship);
    }
    bool is_still = vec3_length(form->spin) < 1e-4 && throttle == 0;
    if (spin > first + 3.2 || spin_energy(form) > 1.001 * energy + 1e-3 ||
        (can_turn_every_way(ship) && !is_still)) {
        fail_msg("without %s: spins at up to %g rad/s, and ends at %g with throttles of %g", name,
                 spin, vec3_length(form->spin), throttle);
    }
}

/* Whatever can still turn every way also comes to rest, and falls silent. */
static void no_lost_part_sets_a_stock_ship_spinning(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(stock_ships); i++) {
        airfield_begin(stock_ships[i]);
        const Design *whole = airfield_look(match_ship(1))->design->whole;
        for (size_t part = 0; part < whole->part_count; part++) {
            airfield_begin(stock_ships[i]);
            Entity ship = match_ship(1);
            airfield_knock_out(ship, part);
            assert_int_equal(services->exists(match, ship), !whole->parts[part].part->cockpit);
            if (services->exists(match, ship)) {
                shake_down(ship, whole->parts[part].part->id);
            }
        }
    }
}

static Entity begin_without(const char *design, const char *part, int nth) {
    airfield_begin(design);
    Entity ship = match_ship(1);
    airfield_knock_out(ship, range_part(ship, part, nth));
    match_place(1, VEC3_ZERO);
    return ship;
}

static void the_owner_is_told_which_directions_are_lost(void **state) {
    (void)state;
    Entity ship = begin_without("interceptor", "beacon-red", 0);
    assert_string_equal(world_text(match, ship, "flight.lost"), "");
    ship = begin_without("interceptor", "interceptor-engine", 0);
    assert_string_equal(world_text(match, ship, "flight.lost"), "forward");
    services->invoke(match, ship, "repair", &(Invocation){.targets = {1, {ship}}});
    assert_string_equal(world_text(match, ship, "flight.lost"), "");
}

/* With its nose jets gone, whatever pitches the interceptor also lifts it. */
static void a_turn_with_side_effects_is_used_when_no_other_is_left(void **state) {
    (void)state;
    Entity ship = begin_without("interceptor", "interceptor-collar", 0);
    const Design *design = airfield_look(ship)->design;
    assert_true(design->thrust.authority.positive.torque.x <
                0.02 * design->whole->thrust.authority.positive.torque.x);
    fly(ship, (Controls){.aim = VEC3_UP}, 4);
    assert_vec3_near(quat_rotate(airfield_look(ship)->orientation, VEC3_NOSE), VEC3_UP, 0.01);
}

static void a_gunship_with_one_engine_fights_to_fly_straight(void **state) {
    (void)state;
    Entity ship = begin_without("gunship", "gunship-engine", 1);
    double spin = fly(ship, (Controls){.thrust = VEC3_NOSE}, 5);
    const Form *form = airfield_look(ship);
    assert_near(spin, 0, 0.02);
    assert_near(hypot(form->velocity.x, form->velocity.y), 0, 6);
    assert_true(form->velocity.z < -30 && airfield_throttle(ship) > 1.5);
}

static void a_ship_that_rests_on_its_aim_is_silent(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"interceptor", "beacon-red"},
                                           {"gunship", "cannon-heavy"},
                                           {"freighter", "freighter-engine"},
                                           {"freighter", "cargo-pod"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Entity ship = begin_without(cases[i][0], cases[i][1], 0);
        fly(ship, (Controls){.aim = {0.6, 0.8, 0}}, 15);
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            airfield_step(ship);
            assert_near(airfield_throttle(ship), 0, 0);
        }
    }
}

static void power_multiplies_every_thrusters_force(void **state) {
    (void)state;
    airfield_begin("interceptor");
    Entity ship = match_ship(1);
    airfield_request("power_to_engines", (Invocation){0});
    double power = world_number(match, ship, "flight.power");
    assert_true(power > 1.1);
    fly(ship, (Controls){.thrust = VEC3_NOSE}, 1);
    const Form *form = airfield_look(ship);
    double newtons = form->design->thrust.authority.negative.force.z;
    assert_near(-form->velocity.z, power * newtons / form->design->mass.mass, 0.05);
}

static void assist_holds_still_in_a_gravity_well(void **state) {
    (void)state;
    airfield_begin("gunship");
    range_spawn("moon", NULL, vec3_of(200, -300, 100));
    airfield_fly(match_ship(1), 10);
    assert_vec3_near(airfield_look(match_ship(1))->position, VEC3_ZERO, 0.05);
    assert_true(airfield_throttle(match_ship(1)) > 0.1);
}

#define TEST(name) cmocka_unit_test_teardown(name, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(no_lost_part_sets_a_stock_ship_spinning),
        TEST(the_owner_is_told_which_directions_are_lost),
        TEST(a_turn_with_side_effects_is_used_when_no_other_is_left),
        TEST(a_gunship_with_one_engine_fights_to_fly_straight),
        TEST(a_ship_that_rests_on_its_aim_is_silent),
        TEST(power_multiplies_every_thrusters_force),
        TEST(assist_holds_still_in_a_gravity_well),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
