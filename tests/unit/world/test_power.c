/* The figures are those of data/armoury-pack: 3 MW, a shield of 100 points at 100 kJ each, a beam
 * of 3 MW, and a cannon that fires 0.2 kg at 1,000 m/s ten times a second. */
#include "armoury.h"
#include "testing.h"

static const Engine *const services = &engine_services;
static const State targeting_state = {.name = "targeting"};

static void destroy_part(Entity ship, const char *id) {
    size_t part = range_part(ship, id, 0);
    range_hit(ship, part, 1000);
    match_run(TICK_SECONDS);
    assert_true(range_form(ship)->design->parts[part].lost);
}

static void whole_stock_ships_have_exactly_their_thrust(void **state) {
    (void)state;
    const char *const ships[] = {"interceptor", "gunship", "freighter"};
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        Entity ship = range_spawn("ship", ships[i], vec3_of(500 * (double)i, 0, 0));
        assert_true(armoury_number(ship, "flight.power") == 1);
        assert_null(armoury_do(ship, "power_to_engines"));
        assert_true(armoury_number(ship, "flight.power") > 1.1);
        assert_null(armoury_do(ship, "power_to_guns"));
        assert_null(armoury_do(ship, "power_to_shields"));
        assert_true(armoury_number(ship, "flight.power") == 1);
    }
}

static void shares_always_add_up_to_one(void **state) {
    (void)state;
    const char *const actions[] = {"power_to_engines", "power_to_guns", "power_to_shields"};
    const char *const shares[] = {"power.engines", "power.guns", "power.shields"};
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    Random random = random_stream(1, 0);
    for (int turn = 0; turn < 500; turn++) {
        uint32_t pick = random_below(&random, 3);
        double before = armoury_number(ship, shares[pick]);
        assert_null(armoury_do(ship, actions[pick]));
        assert_near(armoury_number(ship, shares[pick]), fmin(before + 1.0 / 6, 2.0 / 3), 1e-9);
        double sum = 0;
        for (size_t i = 0; i < 3; i++) {
            assert_true(armoury_number(ship, shares[i]) >= 0);
            sum += armoury_number(ship, shares[i]);
        }
        assert_near(sum, 1, 1e-12);
    }
    assert_null(armoury_do(ship, "balance_power"));
    assert_near(armoury_number(ship, "power.guns"), 1.0 / 3, 0);
}

static void a_lost_reactor_leaves_a_reserve(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    destroy_part(ship, "test-reactor");
    assert_near(armoury_number(ship, "power.output"), 0.75e6, 1e-6);
    assert_near(armoury_number(ship, "flight.power"), 0.5, 1e-12);
    services->invoke(match, ship, "repair", &(Invocation){.targets = {1, {ship}}});
    assert_true(armoury_number(ship, "flight.power") == 1);
}

static void a_ship_with_none_of_the_keys_flies_and_fires_for_ever(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "plain", VEC3_ZERO);
    assert_contains(armoury_do(ship, "power_to_guns"), "no reactor");
    armoury_hold_fire(ship, 30);
    assert_near(match_game_number("marksmanship.shots"), 200, 0);
    assert_true(armoury_number(ship, "flight.power") == 1);
}

static void a_shield_takes_weapons_first_and_no_crash(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    range_hit(ship, 0, 70);
    assert_near(range_harm(ship), 0, 0);
    range_hit(ship, 0, 70);
    assert_near(range_harm(ship), 40, 1e-9);
    assert_near(armoury_number(ship, "shield.points"), 0, 0);

    Entity rammer = range_spawn("armed", "gunner", vec3_of(0, 0, 10));
    range_form(rammer)->velocity = vec3_of(0, 0, -40);
    match_run(0.5);
    assert_true(range_harm(rammer) > 1);
    assert_near(armoury_number(rammer, "shield.charge"), 1, 0);
}

static void a_shield_regains_the_joules_that_it_is_given(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    range_hit(ship, 0, 100);
    match_run(2);
    assert_near(armoury_number(ship, "shield.charge"), 0, 0.002);
    match_run(3);
    assert_near(armoury_number(ship, "shield.charge") * 100 * 100e3, 3 * 1e6, 2e4);
    armoury_do(ship, "power_to_shields");
    match_run(2);
    assert_near(armoury_number(ship, "shield.charge") * 100 * 100e3, 3 * 1e6 + 2 * 1.5e6, 2e4);
    destroy_part(ship, "test-shield");
    match_run(3);
    assert_near(armoury_number(ship, "shield.max") + armoury_number(ship, "shield.charge"), 0, 0);
}

static void a_beam_spends_no_more_than_the_reactor_gave(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "burner", VEC3_ZERO);
    Entity butt = range_spawn("butt", NULL, vec3_of(5, 0, -250));
    armoury_hold_fire(ship, 0.5);
    assert_near(armoury_list(ship, "beams")[0], 0.49, 0.01);
    armoury_hold_fire(ship, 19.5);
    double ticks = match_game_number("marksmanship.shots");
    double banked = 4e6 * armoury_number(ship, "power.charge");
    assert_near(ticks * 3e6 * TICK_SECONDS + banked, 4e6 + 20 * 1e6, 1);
    assert_near(match_game_number("marksmanship.hits"), ticks, 0);
    assert_near(range_harm(butt), ticks * 60 * TICK_SECONDS, 6);
    match_run(TICK_SECONDS);
    assert_near(armoury_list(ship, "beams")[0], 0, 0);
}

static void a_beam_stops_at_its_range_and_waits_for_a_target_beyond_it(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "burner", VEC3_ZERO);
    Entity butt = range_spawn("butt", NULL, vec3_of(0, 0, -520));
    armoury_hold_fire(ship, 0.5);
    assert_near(match_game_number("marksmanship.shots"), 0, 0);
    services->remove(match, ship, &targeting_state);
    match_run(TICK_SECONDS);
    armoury_hold_fire(ship, 0.5);
    assert_near(armoury_list(ship, "beams")[0], 1, 0);
    assert_near(match_game_number("marksmanship.shots"), 30, 0);
    assert_near(range_harm(butt), 0, 0);
}

static double seconds_while_overheated_is(Entity ship, bool overheated) {
    int ticks = 0;
    for (; ticks < 6000 && armoury_number(ship, "guns.overheated") == overheated; ticks++) {
        match_run(TICK_SECONDS);
    }
    return ticks * TICK_SECONDS;
}

static void guns_overheat_and_power_cools_them(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    services->hold(match, ship, "shoot", true);
    assert_near(seconds_while_overheated_is(ship, false), 1 / (0.3 - 0.1), 0.15);
    double shots = match_game_number("marksmanship.shots");
    assert_near(seconds_while_overheated_is(ship, true), 0.5 / 0.1, 0.05);
    assert_near(match_game_number("marksmanship.shots"), shots, 0);
    armoury_do(ship, "power_to_guns");
    armoury_do(ship, "power_to_guns");
    assert_near(seconds_while_overheated_is(ship, false), 0.5 / (0.3 - 0.15), 0.2);
    assert_near(seconds_while_overheated_is(ship, true), 0.5 / 0.15, 0.05);
}

static void recoil_is_the_momentum_of_the_shot(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", vec3_of(10, 20, 30));
    armoury_hold_fire(ship, TICK_SECONDS);
    Effect shot;
    assert_int_equal(armoury_shots(&shot, 1), 1);
    Vec3 momentum = vec3_scale(shot.velocity, 0.2);
    Momentum left = range_momentum();
    assert_near(vec3_length(momentum), 200, 1e-9);
    assert_vec3_near(left.linear, vec3_scale(momentum, -1), 1e-6);
    assert_vec3_near(left.angular, vec3_cross(momentum, shot.position), 0.01);
}

static void spent_rounds_move_the_centre_of_mass_in_steps(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    const Design *whole = range_form(ship)->design;
    assert_near(whole->mass.mass, 7850 * (8 * 0.05 + 4 * 0.02) + 200, 1e-6);
    services->hold(match, ship, "shoot", true);
    int shapes = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        double before = range_form(ship)->design->mass.mass;
        match_run(TICK_SECONDS);
        double mass = range_form(ship)->design->mass.mass;
        double spent = match_game_number("marksmanship.shots");
        shapes += mass != before;
        assert_near(armoury_number(ship, "guns.rounds"), 200 - spent, 0);
        assert_near(mass, whole->mass.mass - spent, 0.002 * whole->mass.mass);
    }
    assert_near(match_game_number("marksmanship.shots"), 200, 0);
    assert_in_range(shapes, 20, 30);
    assert_near(whole->mass.center.x, -1.5 * 200 / whole->mass.mass, 1e-9);
    assert_near(range_form(ship)->design->mass.center.x, 0, 1e-9);

    services->hold(match, ship, "shoot", false);
    assert_null(services->invoke(match, ship, "rearm", NULL));
    match_run(TICK_SECONDS);
    assert_near(armoury_number(ship, "guns.rounds"), 200, 0);
    assert_ptr_equal(range_form(ship)->design, whole);
}

static void a_lost_magazine_takes_its_rounds(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "gunner", VEC3_ZERO);
    destroy_part(ship, "test-magazine");
    armoury_hold_fire(ship, 1);
    assert_near(armoury_number(ship, "guns.rounds"), 0, 0);
    assert_near(match_game_number("marksmanship.shots"), 0, 0);
}

static void striking_debris_is_no_hit(void **state) {
    (void)state;
    Entity wreck = range_spawn("armed", "gunner", vec3_of(0, 0, -40));
    destroy_part(wreck, "test-reactor");
    services->destroy(match, wreck);
    match_run(TICK_SECONDS);
    Entity piece = armoury_all("lifetime").entities[0];
    *range_form(piece) = (Form){.design = range_form(piece)->design,
                                .position = {0, 0, -40},
                                .orientation = QUAT_IDENTITY,
                                .physical = true};
    armoury_hold_fire(range_spawn("armed", "plain", VEC3_ZERO), 0.1);
    assert_true(range_harm(piece) > 0);
    assert_near(match_game_number("marksmanship.hits"), 0, 0);
}

/* From dead astern, with the engine picked as the part to aim at. */
static void a_gunship_loses_its_left_engine_well_before_it_dies(void **state) {
    (void)state;
    Entity gunship = range_spawn("rival", "gunship", vec3_of(0, 0, -500));
    Entity ship = range_spawn("ship", "interceptor", VEC3_ZERO);
    size_t engine = range_part(gunship, "gunship-engine", 1);
    match_run(TICK_SECONDS);
    services->request(match, ship, "choose_part", &(Invocation){.amount = (double)engine + 1});
    services->hold(match, ship, "shoot", true);
    for (int tick = 0; tick < 1800 && !range_form(gunship)->design->parts[engine].lost; tick++) {
        match_run(TICK_SECONDS);
    }
    assert_true(range_form(gunship)->design->parts[engine].lost);
    assert_true(range_harm(gunship) < 0.6 * armoury_number(gunship, "health.max"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMOURY_TEST(whole_stock_ships_have_exactly_their_thrust),
        ARMOURY_TEST(shares_always_add_up_to_one),
        ARMOURY_TEST(a_lost_reactor_leaves_a_reserve),
        ARMOURY_TEST(a_ship_with_none_of_the_keys_flies_and_fires_for_ever),
        ARMOURY_TEST(a_shield_takes_weapons_first_and_no_crash),
        ARMOURY_TEST(a_shield_regains_the_joules_that_it_is_given),
        ARMOURY_TEST(a_beam_spends_no_more_than_the_reactor_gave),
        ARMOURY_TEST(a_beam_stops_at_its_range_and_waits_for_a_target_beyond_it),
        ARMOURY_TEST(guns_overheat_and_power_cools_them),
        ARMOURY_TEST(recoil_is_the_momentum_of_the_shot),
        ARMOURY_TEST(spent_rounds_move_the_centre_of_mass_in_steps),
        ARMOURY_TEST(a_lost_magazine_takes_its_rounds),
        ARMOURY_TEST(striking_debris_is_no_hit),
        ARMOURY_TEST(a_gunship_loses_its_left_engine_well_before_it_dies),
    };
    return cmocka_run_group_tests(tests, armoury_load, armoury_unload);
}
