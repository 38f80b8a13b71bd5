/* In a crowd, targets and blasts are found by short cuts. They must find what a look at all would.
 */
#include "armoury.h"
#include "testing.h"

enum { CROWD = 200 };

static const Engine *const services = &engine_services;
static const State warhead_state = {.name = "warhead"};

static Entity crowd[CROWD];

/* In a shell about the origin. */
static void gather_crowd(Random *random, double inner, double outer) {
    for (int i = 0; i < CROWD; i++) {
        double distance = random_between(random, inner, outer);
        crowd[i] = range_spawn("butt", NULL, vec3_scale(random_direction(random), distance));
        range_form(crowd[i])->kin = -1;
    }
}

static double cost_from(Entity ship, Entity other, double metres_per_radian) {
    Vec3 offset = vec3_sub(range_form(other)->position, range_form(ship)->position);
    Vec3 nose = quat_rotate(range_form(ship)->orientation, VEC3_NOSE);
    return vec3_length(offset) + metres_per_radian * acos(vec3_dot(nose, vec3_unit(offset)));
}

static Entity cheapest_enemy(Entity ship, double metres_per_radian, double beyond) {
    Entity best = NOBODY;
    double least = INFINITY;
    for (int i = 0; i < CROWD; i++) {
        double cost = cost_from(ship, crowd[i], metres_per_radian);
        if (!armoury_number(crowd[i], "team.number") && cost > beyond && cost < least) {
            least = cost;
            best = crowd[i];
        }
    }
    return best;
}

/* With ever more allies in the way, until it has to look through them all. */
static void a_ship_tracks_the_enemy_that_it_can_engage_soonest(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    gather_crowd(&random, 60, 1500);
    for (int allies = 0; allies < CROWD; allies += 7) {
        for (int i = 0; i < allies; i++) {
            armoury_enlist(crowd[i], 1);
        }
        Entity ship = range_spawn("armed", "plain", vec3_scale(random_direction(&random), 20));
        range_form(ship)->orientation = random_orientation(&random);
        armoury_enlist(ship, 1);
        match_run(0.25);
        assert_true(entity_equal(armoury_entity(ship, "targeting"), cheapest_enemy(ship, 400, 0)));
        services->destroy(match, ship);
        match_run(TICK_SECONDS);
    }
}

static void the_next_target_is_the_next_by_its_angle(void **state) {
    (void)state;
    Random random = random_stream(2, 0);
    gather_crowd(&random, 60, 1500);
    Entity ship = range_spawn("armed", "plain", VEC3_ZERO);
    range_form(ship)->orientation = random_orientation(&random);
    double beyond = 0;
    for (int i = 0; i < CROWD; i++) {
        Entity expected = cheapest_enemy(ship, 1e6, beyond);
        beyond = cost_from(ship, expected, 1e6);
        assert_null(armoury_do(ship, "next_target"));
        assert_true(entity_equal(armoury_entity(ship, "targeting"), expected));
    }
}

static void a_free_turret_turns_on_the_nearest_enemy(void **state) {
    (void)state;
    Random random = random_stream(3, 0);
    gather_crowd(&random, 5000, 6000);
    Entity ship = range_spawn("armed", "sentry", VEC3_ZERO);
    Entity near = range_spawn("butt", NULL, vec3_of(100, 150, -100));
    Entity further = range_spawn("butt", NULL, vec3_of(-100, 150, -120));
    services->invoke(match, ship, "choose_target", &(Invocation){.targets = {1, {crowd[0]}}});
    match_run(4);
    assert_true(range_harm(near) > 0);
    assert_near(range_harm(further), 0, 0);
}

static void a_lock_is_lost_behind_cover_within_a_fifth_of_a_second(void **state) {
    (void)state;
    Random random = random_stream(4, 0);
    gather_crowd(&random, 5000, 6000);
    Entity ship = range_spawn("armed", "archer", VEC3_ZERO);
    range_spawn("butt", NULL, vec3_of(0, 0, -1000));
    match_run(1.5);
    assert_near(armoury_number(ship, "missiles.lock"), 1, 0);
    range_spawn("rock", NULL, vec3_of(0, 0, -500));
    match_run(0.5);
    assert_near(armoury_number(ship, "missiles.lock"), 0.6, 0.12);
}

/* An explosion, against the same blast invoked on the whole space. */
static void an_explosion_harms_all_that_its_blast_reaches(void **state) {
    (void)state;
    Random random = random_stream(5, 0);
    gather_crowd(&random, 20, 300);
    Entity mine = range_spawn("butt", NULL, VEC3_ZERO);
    services->add(match, mine, &warhead_state);
    assert_true(services->set_number(match, mine, "warhead.radius", 150));
    services->invoke(match, mine, "blast", &(Invocation){.targets = {1, {services->game(match)}}});
    double harm[CROWD];
    int harmed = 0;
    for (int i = 0; i < CROWD; i++) {
        harm[i] = range_harm(crowd[i]);
        harmed += harm[i] > 0;
    }
    assert_in_range(harmed, CROWD / 4, 3 * CROWD / 4);
    services->invoke(match, mine, "explode", NULL);
    for (int i = 0; i < CROWD; i++) {
        assert_near(range_harm(crowd[i]), 2 * harm[i], 1e-6);
    }
}

static void the_hits_of_a_tick_land_in_the_order_in_which_they_happen(void **state) {
    (void)state;
    enum { LANES = 40 };
    for (int i = 0; i < LANES; i++) {
        Entity ship = range_spawn("armed", "burner", vec3_of(100 * i, 0, 0));
        range_spawn("butt", NULL, vec3_of(100 * i, 0, -100 - 3 * (i * 17 % LANES)));
        services->hold(match, ship, "shoot", true);
    }
    size_t most = 0;
    for (int tick = 0; tick < 30; tick++) {
        match_run(TICK_SECONDS);
        size_t count = 0;
        const Effect *effects = world_effects(match, &count);
        for (size_t i = 1; i < count; i++) {
            assert_true(effects[i - 1].delay <= effects[i].delay);
        }
        most = count > most ? count : most;
    }
    assert_true(most >= LANES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMOURY_TEST(a_ship_tracks_the_enemy_that_it_can_engage_soonest),
        ARMOURY_TEST(the_next_target_is_the_next_by_its_angle),
        ARMOURY_TEST(a_free_turret_turns_on_the_nearest_enemy),
        ARMOURY_TEST(a_lock_is_lost_behind_cover_within_a_fifth_of_a_second),
        ARMOURY_TEST(an_explosion_harms_all_that_its_blast_reaches),
        ARMOURY_TEST(the_hits_of_a_tick_land_in_the_order_in_which_they_happen),
    };
    return cmocka_run_group_tests(tests, armoury_load, armoury_unload);
}
