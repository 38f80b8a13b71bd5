/* AI pilots at their duties. tests/e2e/test_tournament.py judges how they fight. */
#include "airfield.h"
#include "common/text.h"
#include "testing.h"

static const Engine *const services = &engine_services;

static void join_team(Entity entity, int64_t number) {
    static const State team = {.name = "team"};
    *(int64_t *)services->add(match, entity, &team) = number;
}

static int begin(void **state) {
    (void)state;
    airfield_begin("interceptor");
    airfield_name(match_ship(1), "leader");
    join_team(match_ship(1), 1);
    return 0;
}

static const char *stance_of(Entity ship) {
    return world_text(match, ship, "mind.stance");
}

static double distance_between(Entity a, Entity b) {
    return vec3_distance(airfield_look(a)->position, airfield_look(b)->position);
}

static void fly_until_within(Entity ship, Vec3 point, double metres, double seconds) {
    for (long left = lround(seconds * TICKS_PER_SECOND);
         vec3_distance(airfield_look(ship)->position, point) > metres; left--) {
        assert_true(left > 0);
        assert_false(airfield_step(ship));
    }
}

static void fly_until_stance(Entity ship, const char *stance, double seconds) {
    for (long left = lround(seconds * TICKS_PER_SECOND); !text_equal(stance_of(ship), stance);
         left--) {
        assert_true(left > 0);
        assert_false(airfield_step(ship));
    }
}

static void haulers_fly_their_route_round_a_rock_and_dock_in_turn(void **state) {
    (void)state;
    match_place(1, vec3_of(0, -3000, 0));
    airfield_name(range_spawn("station", NULL, vec3_of(0, 700, 300)), "port");
    range_spawn("rock", "asteroid-7", vec3_of(450, 0, -900));
    Entity haulers[3];
    for (size_t i = 0; i < COUNT_OF(haulers); i++) {
        haulers[i] = range_spawn("test-hauler", NULL, vec3_of(90 * (double)i, 0, 0));
    }
    fly_until_within(haulers[0], vec3_of(0, 0, -900), 130, 40);
    fly_until_within(haulers[0], vec3_of(900, 0, -900), 130, 50);
    fly_until_within(haulers[0], vec3_of(900, 700, 0), 130, 50);
    for (int tick = 0; tick < 110 * TICKS_PER_SECOND; tick++) {
        size_t collisions = 0;
        world_tick(match);
        services->collisions(match, &collisions);
        assert_int_equal(collisions, 0);
    }
    for (size_t i = 0; i < COUNT_OF(haulers); i++) {
        assert_true(airfield_look(haulers[i])->held);
    }
}

static void a_fighter_patrols_its_waypoints_until_an_enemy_comes(void **state) {
    (void)state;
    const Vec3 waypoints[] = {{4000, 0, 0}, {5000, 0, 0}, {4500, 800, 0}, {4000, 0, 0}};
    Entity sentry = range_spawn("test-sentry", NULL, vec3_of(3500, 0, 0));
    for (size_t i = 0; i < COUNT_OF(waypoints); i++) {
        fly_until_within(sentry, waypoints[i], 110, 20);
    }
    match_place(1, vec3_of(3200, 0, 0));
    fly_until_stance(sentry, "attack", 3);
    services->destroy(match, match_ship(1));
    fly_until_stance(sentry, "route", 3);
}

/* Behind and to one side, in the leader's own axes. */
static void assert_in_formation(Entity wingman, double side) {
    const Form *leader = airfield_look(match_ship(1));
    const Form *form = airfield_look(wingman);
    Vec3 place = quat_unrotate(leader->orientation, vec3_sub(form->position, leader->position));
    assert_vec3_near(place, vec3_of(side * 50, 0, 30), 8);
    assert_vec3_near(form->velocity, leader->velocity, 1);
}

static void wingmen_hold_formation_through_a_turn_at_full_speed(void **state) {
    (void)state;
    Entity right = range_spawn("test-wingman", NULL, vec3_of(-400, 100, 0));
    Entity left = range_spawn("test-wingman", NULL, vec3_of(300, 0, -500));
    const Controls legs[] = {{0}, {.thrust = VEC3_NOSE}, {.thrust = VEC3_NOSE, .aim = {1, 0, 0}}};
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        airfield_steer(legs[i]);
        airfield_fly(match_ship(1), 25);
        assert_in_formation(right, 1);
        assert_in_formation(left, -1);
    }
}

static void wingmen_take_orders_and_acknowledge_them(void **state) {
    (void)state;
    assert_string_equal(match_request(1, "order_cover", NOBODY, ""), "You have no wingmen.");
    Entity wingman = range_spawn("test-wingman", NULL, vec3_of(50, 0, 30));
    assert_contains(match_request(1, "order_attack", NOBODY, ""), "target first");
    match_request(1, "order_form_up", NOBODY, "");
    assert_contains(match_heard(1, "radio"), "Two: Copy. Forming");
    Entity near = range_spawn("drone", NULL, vec3_of(0, 0, -700));
    Entity far = range_spawn("drone", NULL, vec3_of(0, 4000, 0));
    airfield_fly(wingman, 10);
    assert_in_formation(wingman, 1);

    match_request(1, "choose_target", far, "");
    match_request(1, "order_attack", NOBODY, "");
    assert_contains(match_heard(1, "radio"), "your target");
    for (int tick = 0; services->exists(match, far); tick++) {
        assert_true(tick < 60 * TICKS_PER_SECOND && services->exists(match, near));
        world_tick(match);
    }

    far = range_spawn("drone", NULL, vec3_of(0, -4000, 0));
    match_request(1, "order_cover", NOBODY, "");
    airfield_fly(match_ship(1), 70);
    assert_false(services->exists(match, near));
    assert_true(services->exists(match, far));
    assert_in_formation(wingman, 1);
}

static void a_behaviour_is_swapped_on_a_live_ship(void **state) {
    (void)state;
    Entity ship = range_spawn("test-sentry", NULL, vec3_of(900, 0, 0));
    airfield_fly(ship, 3);
    assert_string_equal(stance_of(ship), "attack");
    assert_null(services->invoke(match, ship, "behave_as", &(Invocation){.text = "pilot"}));
    airfield_fly(ship, 2);
    double shots = match_game_number("marksmanship.shots");
    fly_until_within(ship, vec3_of(4000, 0, 0), 110, 50);
    assert_true(shots > 0);
    assert_near(match_game_number("marksmanship.shots"), shots, 0);
}

static void cripple(Entity ship) {
    double blow =
        0.9 * world_number(match, ship, "health.max") + world_number(match, ship, "shield.max");
    services->invoke(match, ship, "damage", &(Invocation){.targets = {1, {ship}}, .amount = blow});
}

static void a_crippled_fighter_runs_and_then_turns_again(void **state) {
    (void)state;
    Entity ship = range_spawn("test-sentry", NULL, vec3_of(600, 0, 0));
    cripple(ship);
    airfield_fly(ship, 6);
    assert_true(distance_between(ship, match_ship(1)) > 1000);
    fly_until_stance(ship, "attack", 5);
}

static void a_crippled_fighter_goes_home_for_repairs_and_comes_out_again(void **state) {
    (void)state;
    Entity ship = range_spawn("test-sentry", NULL, vec3_of(600, 0, 0));
    join_team(range_spawn("station", NULL, vec3_of(2000, 0, 500)), 2);
    cripple(ship);
    fly_until_stance(ship, "docked", 60);
    fly_until_within(ship, vec3_of(4000, 0, 0), 110, 60);
    assert_near(range_harm(ship), 0, 0);
}

static void a_fighter_with_no_weapon_left_gives_up_its_ship(void **state) {
    (void)state;
    static const char *const weapons[] = {"cannon-light", "missile-pod"};
    Entity ship = range_spawn("rival", "interceptor", vec3_of(600, 0, 0));
    services->set_behaviour(match, ship, "fighter");
    for (int i = 0; i < 4; i++) {
        airfield_knock_out(ship, range_part(ship, weapons[i / 2], i % 2));
    }
    match_run(5);
    assert_string_equal(stance_of(ship), "flee");
    match_run(10);
    assert_false(services->exists(match, ship));
}

static void a_fighter_answers_a_missile_with_a_decoy_and_fires_its_own(void **state) {
    (void)state;
    Entity ship = range_spawn("test-sentry", NULL, vec3_of(0, 0, -1400));
    double decoys = world_number(match, ship, "decoys.count");
    double missiles = world_number(match, ship, "missiles.count");
    match_run(2.2);
    assert_string_equal(match_request(1, "fire_missile", NOBODY, ""), "");
    match_run(10);
    assert_true(world_number(match, ship, "decoys.count") < decoys);
    assert_true(world_number(match, ship, "missiles.count") < missiles);
}

static bool is_scenery(Entity entity) {
    const Form *form = services->read(match, entity, services->form_state);
    return form && form->fixed;
}

static bool is_sound_ship(Entity entity) {
    return world_number(match, entity, "flight.speed_limit") > 0 && stance_of(entity)[0] &&
           world_number(match, entity, "missile.cruise") == 0 &&
           !world_text(match, entity, "flight.lost")[0];
}

/* A ship that has lost a direction may not be able to help it. */
static void fighters_do_not_fly_into_rocks_or_each_other(void **state) {
    int seconds = 30 * testing_trials(1);
    match_end(state);
    match_begin("arena", 0, 12);
    int crashes = 0;
    int over_at = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_tick(match);
        size_t count = 0;
        const Collision *collisions = services->collisions(match, &count);
        for (size_t i = 0; i < count; i++) {
            const Entity *both = collisions[i].entities;
            if ((is_sound_ship(both[0]) || is_scenery(both[0])) &&
                (is_sound_ship(both[1]) || is_scenery(both[1]))) {
                crashes += tick >= over_at;
                over_at = tick + 2 * TICKS_PER_SECOND;
            }
        }
    }
    print_message("12 fighters for %d s: %d crashes\n", seconds, crashes);
    assert_true(crashes <= seconds / 600);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(haulers_fly_their_route_round_a_rock_and_dock_in_turn),
        TEST(a_fighter_patrols_its_waypoints_until_an_enemy_comes),
        TEST(wingmen_hold_formation_through_a_turn_at_full_speed),
        TEST(wingmen_take_orders_and_acknowledge_them),
        TEST(a_behaviour_is_swapped_on_a_live_ship),
        TEST(a_crippled_fighter_runs_and_then_turns_again),
        TEST(a_crippled_fighter_goes_home_for_repairs_and_comes_out_again),
        TEST(a_fighter_with_no_weapon_left_gives_up_its_ship),
        TEST(a_fighter_answers_a_missile_with_a_decoy_and_fires_its_own),
        TEST(fighters_do_not_fly_into_rocks_or_each_other),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
