/* Missiles, decoys, and what a player can target. */
#include "armoury.h"
#include "testing.h"

static const Engine *const services = &engine_services;

/* Holds both still until there is a lock. */
static Entity launch_from(Entity ship) {
    match_run(1.1);
    assert_null(armoury_do(ship, "fire_missile"));
    StateArray all = armoury_all("missile");
    return all.entities[all.count - 1];
}

/* The victim pushes that hard all the while. */
static void run_until_gone(Entity missile, Entity victim, Vec3 acceleration) {
    for (int tick = 0; services->exists(match, missile); tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        Vec3 force = vec3_scale(acceleration, range_form(victim)->design->mass.mass);
        services->push(match, victim, force, VEC3_ZERO);
        match_run(TICK_SECONDS);
    }
}

static void a_lock_takes_time_and_a_clear_view_ahead(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    assert_contains(armoury_do(ship, "fire_missile"), "needs an enemy");
    Entity victim = range_spawn("victim", "plain", vec3_of(500, 0, -1000));
    match_run(2);
    assert_contains(armoury_do(ship, "fire_missile"), "No lock");
    range_form(victim)->position = vec3_of(0, 0, -1700);
    match_run(2);
    assert_near(armoury_number(ship, "missiles.lock"), 0, 0);
    range_form(victim)->position = vec3_of(0, 0, -1000);
    Entity rock = range_spawn("rock", NULL, vec3_of(0, 0, -500));
    match_run(2);
    assert_near(armoury_number(ship, "missiles.lock"), 0, 0);
    services->destroy(match, rock);
    match_run(0.5);
    assert_near(armoury_number(ship, "missiles.lock"), 0.5, 0.02);
    assert_false(armoury_number(victim, "threat.locked"));
    match_run(0.6);
    assert_true(armoury_number(victim, "threat.locked"));
    assert_null(armoury_do(ship, "fire_missile"));
    assert_contains(armoury_do(ship, "fire_missile"), "No lock");
    match_run(TICK_SECONDS);
    assert_true(entity_equal(armoury_entity(victim, "threat"), armoury_all("missile").entities[0]));
    assert_contains(armoury_do(victim, "fire_missile"), "no missiles");
}

static void what_is_thrown_out_takes_its_mass_and_keeps_momentum(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    range_form(ship)->velocity = vec3_of(3, 4, 5);
    Momentum before = range_momentum();
    assert_null(armoury_do(ship, "drop_decoy"));
    assert_contains(armoury_do(ship, "drop_decoy"), "loading");
    match_run(TICK_SECONDS);
    assert_near(range_momentum().mass, before.mass, 0.01);
    assert_vec3_near(range_momentum().linear, before.linear, 0.5); /* of a throw of 148 */
    assert_near(armoury_number(ship, "decoys.count"), 3, 0);
}

static void stock_racks_weigh_what_they_launch(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "interceptor", VEC3_ZERO);
    range_spawn("butt", NULL, vec3_of(0, 0, -1000));
    double mass = range_momentum().mass;
    launch_from(ship);
    assert_null(armoury_do(ship, "drop_decoy"));
    match_run(TICK_SECONDS);
    assert_near(range_momentum().mass, mass, 0.1);
}

static void a_missile_gains_speed_only_from_its_thrusters(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    range_spawn("butt", NULL, vec3_of(300, 0, -1400));
    Entity missile = launch_from(ship);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        Form before = *range_form(missile);
        match_run(TICK_SECONDS);
        Vec3 force = VEC3_ZERO;
        for (size_t i = 0; i < before.design->thrust.count; i++) {
            force = vec3_add_scaled(force, before.design->thrusters[i].force,
                                    armoury_list(missile, "thrusters")[i]);
        }
        Vec3 gain = quat_rotate(before.orientation,
                                vec3_scale(force, TICK_SECONDS / before.design->mass.mass));
        assert_vec3_near(vec3_sub(range_form(missile)->velocity, before.velocity), gain, 1e-6);
    }
    assert_true(vec3_length(range_form(missile)->velocity) > 150);
}

static void missiles_hit_crossing_and_turning_targets_once_each(void **state) {
    (void)state;
    enum { TRIALS = 40 };
    Random random = random_stream(5, 0);
    int hurt = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
        Vec3 place = {0, 0, -random_between(&random, 500, 1500)};
        Entity victim = range_spawn("butt", "interceptor", place);
        Entity missile = launch_from(ship);
        Vec3 across = vec3_unit(vec3_cross(random_direction(&random), VEC3_NOSE));
        range_form(victim)->velocity = vec3_scale(across, random_between(&random, 50, 200));
        run_until_gone(missile, victim, vec3_scale(random_direction(&random), 15));
        hurt += range_harm(victim) > 0;
        assert_near(range_harm(ship), 0, 0);
        armoury_clear();
    }
    assert_near(match_game_number("marksmanship.shots"), TRIALS, 0);
    assert_near(match_game_number("marksmanship.hits"), hurt, 0);
    assert_in_range(hurt, TRIALS - 2, TRIALS);
}

static void a_missile_makes_for_the_chosen_part(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    Entity victim = range_spawn("victim", "gunship", vec3_of(0, 0, -1000));
    size_t engine = range_part(victim, "gunship-engine", 1);
    services->cancel(match, victim, "man_turrets");
    match_run(TICK_SECONDS);
    services->request(match, ship, "choose_part", &(Invocation){.amount = (double)engine + 1});
    Vec3 middle = range_form(victim)->design->parts[engine].center;
    run_until_gone(launch_from(ship), victim, VEC3_ZERO);
    size_t count = 0;
    const Effect *effects = world_effects(match, &count);
    assert_true(count > 0);
    assert_string_equal(effects[0].name, "explosion");
    assert_near(effects[0].position.x, middle.x, 0.5);
    assert_near(effects[0].position.y, middle.y, 0.5);
}

static void a_blast_is_one_hit_and_spares_friends(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    Entity victim = range_spawn("butt", NULL, vec3_of(0, 0, -600));
    Entity other = range_spawn("butt", NULL, vec3_of(14, 0, -601));
    Entity friend = range_spawn("butt", NULL, vec3_of(-14, 0, -601));
    armoury_enlist(ship, 1);
    armoury_enlist(friend, 1);
    run_until_gone(launch_from(ship), victim, VEC3_ZERO);
    assert_true(range_harm(victim) > range_harm(other) && range_harm(other) > 0);
    assert_near(range_harm(friend), 0, 0);
    assert_near(match_game_number("marksmanship.hits"), 1, 0);
}

/* Three standard deviations of 200 trials at 0.7 are 19. */
static void decoys_fool_missiles_at_their_stated_odds(void **state) {
    (void)state;
    int fooled = 0;
    for (int trial = 0; trial < 200; trial++) {
        Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
        Entity victim = range_spawn("victim", "archer", vec3_of(0, 0, -800));
        Entity missile = launch_from(ship);
        assert_null(armoury_do(victim, "drop_decoy"));
        match_run(0.2);
        bool is_fooled = entity_is_nobody(armoury_entity(victim, "threat"));
        fooled += is_fooled;
        if (trial < 12) {
            run_until_gone(missile, victim, VEC3_ZERO);
            assert_int_equal(range_harm(victim) == 0, is_fooled);
        }
        armoury_clear();
    }
    assert_in_range(fooled, 140 - 19, 140 + 19);
}

static void a_missile_whose_target_is_gone_destroys_itself(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    Entity victim = range_spawn("butt", NULL, vec3_of(0, 0, -1500));
    Entity missile = launch_from(ship);
    services->destroy(match, victim);
    match_run(2);
    assert_false(services->exists(match, missile));
    assert_near(range_harm(ship), 0, 0);
}

static void a_player_can_target_a_missile_and_shoot_it_down(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", vec3_of(0, 0, 1200));
    Entity victim = range_spawn("victim", "interceptor", VEC3_ZERO);
    range_form(victim)->orientation = quat_from_degrees(vec3_of(0, 180, 0));
    assert_contains(armoury_do(victim, "target_missile"), "No missile");
    Entity missile = launch_from(ship);
    match_run(1);
    assert_true(entity_is_nobody(armoury_entity(victim, "targeting")));
    assert_null(armoury_do(victim, "target_missile"));
    assert_true(entity_equal(armoury_entity(victim, "targeting"), missile));
    services->hold(match, victim, "shoot", true);
    run_until_gone(missile, victim, VEC3_ZERO);
    assert_near(armoury_number(victim, "shield.charge"), 1, 0);
}

static void turrets_stop_some_missiles(void **state) {
    (void)state;
    int stopped = 0;
    Random random = random_stream(6, 0);
    for (int trial = 0; trial < 30; trial++) {
        Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
        Entity victim = range_spawn("victim", "freighter", vec3_of(0, 0, -1200));
        range_form(victim)->orientation = random_orientation(&random);
        run_until_gone(launch_from(ship), victim, VEC3_ZERO);
        stopped += armoury_number(victim, "shield.charge") == 1;
        armoury_clear();
    }
    assert_true(stopped >= 5);
}

static void a_station_is_targeted_only_when_asked_and_docking_loses_a_pursuer(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "plain", vec3_of(0, 0, 1000));
    assert_contains(armoury_do(ship, "target_hangar"), "nowhere");
    Entity station = range_spawn("station", NULL, VEC3_ZERO);
    match_run(0.1);
    assert_true(entity_is_nobody(armoury_entity(ship, "targeting")));
    assert_null(armoury_do(ship, "next_target"));
    Entity victim = range_spawn("victim", "plain", vec3_of(400, 0, 1000));
    match_run(0.1);
    assert_true(entity_equal(armoury_entity(ship, "targeting"), station));
    assert_null(armoury_do(ship, "next_target"));
    assert_true(entity_equal(armoury_entity(ship, "targeting"), victim));
    range_form(victim)->position = VEC3_ZERO;
    match_run(0.1);
    assert_true(range_form(victim)->held);
    assert_true(entity_is_nobody(armoury_entity(ship, "targeting")));
}

static void a_hangar_rearms_a_ship(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "archer", vec3_of(0, 0, 1000));
    const Design *whole = range_form(ship)->design;
    range_spawn("station", NULL, VEC3_ZERO);
    assert_null(armoury_do(ship, "drop_decoy"));
    match_run(2);
    range_form(ship)->position = VEC3_ZERO;
    match_run(1);
    assert_contains(armoury_do(ship, "drop_decoy"), "docked");
    assert_near(armoury_number(ship, "decoys.count"), 3, 0);
    match_run(5);
    assert_near(armoury_number(ship, "decoys.count"), 4, 0);
    assert_ptr_equal(range_form(ship)->design, whole);
}

static void a_fight_with_every_weapon_is_saved_whole(void **state) {
    (void)state;
    Entity ship = range_spawn("victim", "interceptor", VEC3_ZERO);
    Entity gunship = range_spawn("victim", "gunship", vec3_of(0, 0, -700));
    range_form(gunship)->orientation = quat_from_degrees(vec3_of(0, 180, 0));
    launch_from(ship);
    armoury_do(ship, "drop_decoy");
    services->hold(match, gunship, "shoot", true);
    match_run(0.5);
    match_assert_save_keeps_step(4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMOURY_TEST(a_lock_takes_time_and_a_clear_view_ahead),
        ARMOURY_TEST(what_is_thrown_out_takes_its_mass_and_keeps_momentum),
        ARMOURY_TEST(stock_racks_weigh_what_they_launch),
        ARMOURY_TEST(a_missile_gains_speed_only_from_its_thrusters),
        ARMOURY_TEST(missiles_hit_crossing_and_turning_targets_once_each),
        ARMOURY_TEST(a_missile_makes_for_the_chosen_part),
        ARMOURY_TEST(a_blast_is_one_hit_and_spares_friends),
        ARMOURY_TEST(decoys_fool_missiles_at_their_stated_odds),
        ARMOURY_TEST(a_missile_whose_target_is_gone_destroys_itself),
        ARMOURY_TEST(a_player_can_target_a_missile_and_shoot_it_down),
        ARMOURY_TEST(turrets_stop_some_missiles),
        ARMOURY_TEST(a_station_is_targeted_only_when_asked_and_docking_loses_a_pursuer),
        ARMOURY_TEST(a_hangar_rearms_a_ship),
        ARMOURY_TEST(a_fight_with_every_weapon_is_saved_whole),
    };
    return cmocka_run_group_tests(tests, armoury_load, armoury_unload);
}
