/* The autopilot's programs. tests/e2e/test_autopilot.py times `goto` on lopsided ships. */
#include "airfield.h"
#include "testing.h"

static const Engine *const services = &engine_services;

static Invocation aimed_at(Entity target) {
    return (Invocation){.targets = {1, {target}}};
}

static int begin(void **state) {
    (void)state;
    airfield_begin("interceptor");
    return 0;
}

static void throw_ship(Random *random, Vec3 position, double speed) {
    Form *form = match_form(1);
    form->position = position;
    form->orientation = random_orientation(random);
    form->velocity = vec3_scale(random_direction(random), random_between(random, 0, speed));
    form->spin = vec3_scale(random_direction(random), 0.3);
}

/* Returns the seconds that it took. */
static double dock_once(const char *design, const char *host_template, bool is_full, int seed) {
    Random random = random_stream((uint64_t)seed, 1);
    airfield_begin(design);
    Entity ship = match_ship(1);
    services->invoke(match, ship, "load_cargo", &(Invocation){.amount = is_full ? 1e9 : 0});
    throw_ship(&random, vec3_scale(random_direction(&random), random_between(&random, 450, 1500)),
               30);
    Entity host = range_spawn(host_template, NULL, VEC3_ZERO);
    range_form(host)->orientation = random_orientation(&random);
    assert_string_equal(airfield_request("dock", (Invocation){0}), "");
    int ticks = 0;
    for (; !airfield_look(ship)->held; ticks++) {
        if (airfield_step(ship) || ticks > 240 * TICKS_PER_SECOND) {
            Vec3 at = form_locate(airfield_look(host), airfield_look(ship)->position);
            fail_msg("%s, full %d, %s, seed %d: at %d s and %.0f %.0f %.0f: %s", design, is_full,
                     host_template, seed, ticks / TICKS_PER_SECOND, at.x, at.y, at.z,
                     airfield_status());
        }
    }
    airfield_fly(ship, 0.1);
    assert_string_equal(airfield_status(), "");
    assert_near(airfield_throttle(ship), 0, 0);
    return ticks * TICK_SECONDS;
}

/* Odd seeds fly with full holds. */
static void every_stock_ship_docks_without_touching_anything(void **state) {
    (void)state;
    static const char *const hosts[] = {"station", "cruising-carrier"};
    int trials = testing_trials(2);
    for (size_t i = 0; i < COUNT_OF(stock_ships) * COUNT_OF(hosts); i++) {
        const char *design = stock_ships[i / COUNT_OF(hosts)];
        const char *host = hosts[i % COUNT_OF(hosts)];
        double longest = 0;
        double total = 0;
        for (int seed = 0; seed < trials; seed++) {
            double seconds = dock_once(design, host, seed % 2, seed);
            longest = fmax(longest, seconds);
            total += seconds;
        }
        print_message("%s at %s: %d approaches, %.0f s on average, %.0f s at most\n", design, host,
                      trials, total / trials, longest);
    }
}

/* The straight line is blocked by a station, and by a thicket of rocks on either side of it. */
static void strew_obstacles(Random *random, Vec3 goal) {
    static const char *const rocks[] = {"asteroid-3", "asteroid-5", "asteroid-6", "asteroid-7"};
    range_form(range_spawn("station", NULL, vec3_scale(goal, 0.5)))->orientation =
        random_orientation(random);
    for (size_t i = 0; i < 24; i++) {
        Vec3 place = vec3_add_scaled(vec3_scale(goal, random_between(random, 0.17, 0.83)),
                                     random_direction(random), random_between(random, 0, 300));
        range_form(range_spawn("rock", rocks[i % COUNT_OF(rocks)], place))->orientation =
            random_orientation(random);
    }
}

static void it_steers_round_what_is_in_the_way(void **state) {
    (void)state;
    int trials = testing_trials(3);
    double longest = 0;
    for (int seed = 0; seed < trials; seed++) {
        Random random = random_stream((uint64_t)seed, 2);
        airfield_begin(stock_ships[seed % 3]);
        Entity ship = match_ship(1);
        throw_ship(&random, VEC3_ZERO, 20);
        Vec3 goal = vec3_scale(random_direction(&random), 3000);
        strew_obstacles(&random, goal);
        airfield_request("goto", (Invocation){.point = goal});
        int ticks = 0;
        for (; vec3_distance(airfield_look(ship)->position, goal) > 5; ticks++) {
            if (airfield_step(ship) || ticks > 180 * TICKS_PER_SECOND) {
                fail_msg("seed %d, at %d s: %s", seed, ticks / TICKS_PER_SECOND, airfield_status());
            }
        }
        longest = fmax(longest, ticks * TICK_SECONDS);
    }
    print_message("%d trips, %.0f s at most\n", trials, longest);
}

static void it_gives_way_to_what_crosses_its_line(void **state) {
    (void)state;
    const Vec3 goal = {0, 0, -3000};
    airfield_request("goto", (Invocation){.point = goal});
    airfield_fly(match_ship(1), 7);
    const Form *form = airfield_look(match_ship(1));
    Vec3 meeting = vec3_add_scaled(form->position, form->velocity, 4);
    Entity other = range_spawn("hulk", "freighter", vec3_add(meeting, vec3_of(400, 0, 0)));
    range_form(other)->velocity = vec3_of(-100, 0, 0);
    airfield_fly(match_ship(1), 30);
    assert_vec3_near(airfield_look(match_ship(1))->position, goal, 1);
}

static void it_leaves_a_hangar_by_its_lane(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(stock_ships); i++) {
        dock_once(stock_ships[i], "station", false, 0);
        airfield_fly(match_ship(1), 5);
        Invocation trip = {.point = {500, 300, -100}};
        assert_string_equal(airfield_request("goto", trip), "Launch first.");
        airfield_request("undock", (Invocation){0});
        airfield_request("goto", trip);
        airfield_fly(match_ship(1), 80);
        assert_vec3_near(airfield_look(match_ship(1))->position, trip.point, 1);
    }
}

static Entity drifter(Vec3 velocity) {
    Entity target = range_spawn("drone", NULL, vec3_of(700, 200, 300));
    range_form(target)->velocity = velocity;
    airfield_fly(match_ship(1), 0.1);
    return target;
}

static void it_matches_a_speed_above_its_own_limit(void **state) {
    (void)state;
    const Vec3 velocity = {300, -20, 50};
    assert_string_equal(airfield_request("match_speed", (Invocation){0}), "Choose a target first.");
    drifter(velocity);
    assert_string_equal(airfield_request("match_speed", (Invocation){0}), "");
    airfield_fly(match_ship(1), 15);
    assert_vec3_near(airfield_look(match_ship(1))->velocity, velocity, 0.01);
}

static void it_follows_until_the_target_is_gone_and_says_so(void **state) {
    (void)state;
    Entity target = drifter(vec3_of(60, 0, -40));
    airfield_request("follow", aimed_at(target));
    airfield_fly(match_ship(1), 25);
    range_form(target)->velocity = vec3_of(-30, 50, 0);
    airfield_fly(match_ship(1), 25);
    const Form *form = airfield_look(match_ship(1));
    assert_vec3_near(form->velocity, vec3_of(-30, 50, 0), 1);
    assert_near(vec3_distance(form->position, airfield_look(target)->position), 90, 20);
    services->destroy(match, target);
    airfield_fly(match_ship(1), 1);
    assert_contains(airfield_status(), "The target is gone");
    airfield_fly(match_ship(1), 10);
    assert_string_equal(airfield_status(), "");
}

static void an_approach_ends_at_rest_facing_the_target(void **state) {
    (void)state;
    Entity target = drifter(VEC3_ZERO);
    airfield_request("approach", (Invocation){0});
    airfield_fly(match_ship(1), 25);
    const Form *form = airfield_look(match_ship(1));
    Vec3 offset = vec3_sub(airfield_look(target)->position, form->position);
    assert_string_equal(airfield_status(), "");
    assert_near(vec3_length(offset), 90, 20);
    assert_near(vec3_length(form->velocity), 0, 0.01);
    assert_vec3_near(quat_rotate(form->orientation, VEC3_NOSE), vec3_unit(offset), 0.02);
}

static void any_touch_takes_over_but_a_resting_mouse_does_not(void **state) {
    (void)state;
    const Controls resting = {.aim = {0, 0.6, -0.8}};
    const Controls touches[] = {{.thrust = {0.1, 0, 0}, .aim = resting.aim},
                                {.turn = {0, 0, -1}, .aim = resting.aim},
                                {.aim = {0.02, 0.6, -0.8}}};
    for (size_t i = 0; i < COUNT_OF(touches); i++) {
        airfield_steer(resting);
        airfield_request("goto", (Invocation){.point = {1000, 0, 0}});
        airfield_fly(match_ship(1), 1);
        assert_string_equal(airfield_status(), "Flying to the point");
        airfield_steer(touches[i]);
        airfield_step(match_ship(1));
        assert_string_equal(airfield_status(), "");
        assert_null(services->current(match, match_ship(1), "goto"));
    }
}

static void one_program_replaces_another_and_a_second_press_ends_it(void **state) {
    (void)state;
    drifter(VEC3_ZERO);
    airfield_request("follow", (Invocation){0});
    airfield_request("match_speed", (Invocation){0});
    assert_null(services->current(match, match_ship(1), "follow"));
    assert_contains(airfield_status(), "Matching");
    airfield_request("match_speed", (Invocation){0});
    assert_string_equal(airfield_status(), "");
    assert_null(services->current(match, match_ship(1), "match_speed"));
}

static void it_says_why_it_cannot(void **state) {
    (void)state;
    const Vec3 place = {0, 900, 0};
    assert_contains(airfield_request("dock", (Invocation){0}), "No hangar");
    Entity rock = range_spawn("rock", "asteroid-6", place);
    assert_contains(airfield_request("dock", aimed_at(rock)), "nowhere to dock");
    airfield_request("goto", (Invocation){.point = place});
    assert_contains(airfield_status(), "Something solid");
    airfield_begin("gunship");
    airfield_knock_out(match_ship(1), range_part(match_ship(1), "gunship-hull", 0));
    assert_contains(airfield_request("goto", (Invocation){.point = place}), "cannot be steered");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_stock_ship_docks_without_touching_anything),
        TEST(it_steers_round_what_is_in_the_way),
        TEST(it_gives_way_to_what_crosses_its_line),
        TEST(it_leaves_a_hangar_by_its_lane),
        TEST(it_matches_a_speed_above_its_own_limit),
        TEST(it_follows_until_the_target_is_gone_and_says_so),
        TEST(an_approach_ends_at_rest_facing_the_target),
        TEST(any_touch_takes_over_but_a_resting_mouse_does_not),
        TEST(one_program_replaces_another_and_a_second_press_ends_it),
        TEST(it_says_why_it_cannot),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
