/* AI pilots among many, where they look only at their neighbours and decide in turns. */
#include "airfield.h"
#include "testing.h"

enum { CROWD = 150 };

static const Engine *const services = &engine_services;

static int begin(void **state) {
    (void)state;
    airfield_begin("interceptor");
    match_place(1, vec3_of(0, 50000, 0));
    return 0;
}

static Entity spawn_fighter(void) {
    Entity ship = range_spawn("test-sentry", NULL, VEC3_ZERO);
    assert_true(services->set_number(match, ship, "fighter.sight", 20000));
    return ship;
}

static Entity spawn_drone(Random *random, double nearest, double furthest) {
    double distance = random_between(random, nearest, furthest);
    return range_spawn("drone", NULL, vec3_scale(random_direction(random), distance));
}

static void assert_chooses(Entity ship, Entity enemy) {
    world_tick(match);
    assert_true(entity_equal(services->get_entity(match, ship, "fighter.enemy"), enemy));
}

static void it_chooses_the_nearest_of_a_crowd(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (int i = 0; i < CROWD; i++) {
        Entity drone = spawn_drone(&random, 300, 4000);
        double distance = vec3_length(airfield_look(drone)->position);
        nearest = distance < least ? drone : nearest;
        least = fmin(least, distance);
    }
    assert_chooses(spawn_fighter(), nearest);
}

static void it_finds_an_enemy_beyond_a_crowd_of_friends(void **state) {
    (void)state;
    static const State team = {.name = "team"};
    Random random = random_stream(2, 0);
    for (int i = 0; i < CROWD; i++) {
        *(int64_t *)services->add(match, spawn_drone(&random, 300, 2000), &team) = 2;
    }
    Entity enemy = spawn_drone(&random, 9000, 10000);
    assert_chooses(spawn_fighter(), enemy);
}

/* All lie dead ahead, so the best target is the nearest of those in the ship's own space. */
static void a_crowd_in_many_spaces_is_searched_in_one(void **state) {
    (void)state;
    enum { SPACES = 10, OWN = 3 };
    Random random = random_stream(3, 0);
    Entity spaces[SPACES];
    for (int i = 0; i < SPACES; i++) {
        spaces[i] = services->create(match, NOBODY);
        services->add(match, spaces[i], services->space_state);
    }
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (int i = 0; i < CROWD; i++) {
        double distance = 300 + 40 * (i + CROWD * (double)random_below(&random, 3));
        Entity drone = range_spawn("drone", NULL, vec3_of(0, 50000, -distance));
        services->transfer(match, drone, spaces[i % SPACES]);
        if (i % SPACES == OWN && distance < least) {
            nearest = drone;
            least = distance;
        }
    }
    services->transfer(match, match_ship(1), spaces[OWN]);
    match_run(0.5);
    Entity target = services->get_entity(match, match_ship(1), "targeting.target");
    assert_true(entity_equal(target, nearest));
}

/* Were the control left alone, the course would swing with the nose, by 0.05 in each tick. */
static void between_decisions_it_keeps_its_course_while_it_turns(void **state) {
    (void)state;
    for (int i = 0; i < CROWD; i++) {
        Entity drone = range_spawn("drone", NULL, vec3_of(5000 + 100 * i, 0, 0));
        services->set_behaviour(match, drone, "pilot");
    }
    Entity ship = spawn_fighter();
    match_run(0.5);
    int decisions = 0;
    for (int tick = 0; tick < 12; tick++) {
        double until = services->get_number(match, ship, "intent.until");
        range_form(ship)->spin = vec3_of(0, 3, 0);
        Quat before = airfield_look(ship)->orientation;
        world_tick(match);
        Vec3 thrust = quat_rotate(before, services->get_vector(match, ship, "controls.thrust"));
        assert_vec3_near(vec3_unit(thrust), vec3_of(1, 0, 0), 0.01);
        decisions += services->get_number(match, ship, "intent.until") > until;
    }
    assert_int_equal(decisions, 4);
}

static void a_trace_can_pass_through_all_that_is_not_fixed(void **state) {
    (void)state;
    Entity near = range_spawn("rock", "asteroid-3", vec3_of(500, 0, 0));
    Entity far = range_spawn("rock", "asteroid-3", vec3_of(1000, 0, 0));
    range_form(near)->fixed = false;
    range_form(far)->fixed = true;
    Trace trace = {.to = {2000, 0, 0}};
    TraceHit hit;
    assert_true(services->trace(match, &trace, &hit) && entity_equal(hit.entity, near));
    trace.fixed_only = true;
    assert_true(services->trace(match, &trace, &hit) && entity_equal(hit.entity, far));
}

/* With more loose things than can be listed, every trace looks for them. */
static void it_plans_round_what_is_loose_but_at_rest(void **state) {
    (void)state;
    for (int others = 0; others <= 2 * CROWD; others += 2 * CROWD) {
        airfield_begin("interceptor");
        for (int i = 0; i < others; i++) {
            Entity rock = range_spawn("rock", "asteroid-3", vec3_of(500.0 * i, 9000, 0));
            range_form(rock)->fixed = false;
        }
        range_form(range_spawn("rock", "asteroid-7", vec3_of(0, 0, -1500)))->fixed = false;
        airfield_request("goto", (Invocation){.point = {0, 0, -3000}});
        assert_true(services->get_number(match, match_ship(1), "path.is_detour") == 1);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(it_chooses_the_nearest_of_a_crowd),
        TEST(it_finds_an_enemy_beyond_a_crowd_of_friends),
        TEST(a_crowd_in_many_spaces_is_searched_in_one),
        TEST(between_decisions_it_keeps_its_course_while_it_turns),
        TEST(a_trace_can_pass_through_all_that_is_not_fixed),
        TEST(it_plans_round_what_is_loose_but_at_rest),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
