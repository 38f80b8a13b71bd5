/* The sentry's turret turns 60 degrees a second to 150 each way, and pitches 30 a second from -60
 * to 70. */
#include "armoury.h"
#include "testing.h"

static const Engine *const services = &engine_services;

static Vec3 bearing(double left, double up, double distance) {
    Vec3 level = {-sin(radians(left)), 0, -cos(radians(left))};
    return vec3_scale(
        vec3_add_scaled(vec3_scale(level, cos(radians(up))), VEC3_UP, sin(radians(up))), distance);
}

static void joints_turn_at_their_rates_and_it_fires_only_once_it_bears(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "sentry", VEC3_ZERO);
    Entity butt = range_spawn("butt", "freighter", bearing(120, 45, 600));
    for (int tick = 1; tick <= 80; tick++) {
        match_run(TICK_SECONDS);
        assert_near(degrees(armoury_list(ship, "turrets")[0]), tick, 1e-9);
        assert_near(degrees(armoury_list(ship, "turrets")[1]), tick / 2.0, 1e-9);
    }
    assert_near(match_game_number("marksmanship.shots"), 0, 0);
    match_run(8);
    assert_near(degrees(armoury_list(ship, "turrets")[0]), 120, 0.5);
    assert_near(degrees(armoury_list(ship, "turrets")[1]), 45, 0.5);
    assert_true(range_harm(butt) > 0);
}

static void it_goes_round_the_long_way_and_stays_within_its_limits(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "sentry", VEC3_ZERO);
    Entity butt = range_spawn("butt", NULL, bearing(140, 10, 600));
    match_run(3);
    range_form(butt)->position = bearing(-140, 10, 600);
    match_run(1);
    assert_near(degrees(armoury_list(ship, "turrets")[0]), 80, 0.5);
    double shots = match_game_number("marksmanship.shots");
    const Vec3 beyond[] = {bearing(175, 10, 600), bearing(0, 80, 600), bearing(0, 0, 1700)};
    for (size_t i = 0; i < COUNT_OF(beyond); i++) {
        range_form(butt)->position = beyond[i];
        match_run(4);
        assert_near(match_game_number("marksmanship.shots"), shots, 0);
    }
}

/* Flies a point along each new shot beside the turning ship, and asks the physics what it meets. */
static int count_clear_shots(Entity ship, const Form *then) {
    Effect shots[4];
    size_t count = armoury_shots(shots, COUNT_OF(shots));
    Form now = *range_form(ship);
    Motion start = form_motion(then);
    for (size_t i = 0; i < count; i++) {
        double flight = 2 * then->design->radius / 1000;
        for (int step = 0; step < 8; step++) {
            Motion pose = motion_coast(&start, flight * (step + 0.5) / 8);
            range_form(ship)->position = pose.position;
            range_form(ship)->orientation = pose.orientation;
            Trace ray = {
                .from = vec3_add_scaled(shots[i].position, shots[i].velocity, flight * step / 8),
                .to =
                    vec3_add_scaled(shots[i].position, shots[i].velocity, flight * (step + 1) / 8)};
            TraceHit hit;
            assert_false(services->trace(match, &ray, &hit) && entity_equal(hit.entity, ship));
        }
    }
    *range_form(ship) = now;
    return (int)count;
}

static void no_turret_fires_into_its_own_ship(void **state) {
    (void)state;
    const char *const designs[] = {"sentry", "gunship", "freighter"};
    Random random = random_stream(3, 0);
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        int shots = 0;
        for (int pose = 0; pose < 30; pose++) {
            Entity ship = range_spawn("armed", designs[i], VEC3_ZERO);
            range_form(ship)->orientation = random_orientation(&random);
            range_form(ship)->spin = vec3_scale(random_direction(&random), 0.5);
            range_spawn("butt", NULL, vec3_scale(random_direction(&random), 300));
            for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
                Form then = *range_form(ship);
                match_run(TICK_SECONDS);
                shots += count_clear_shots(ship, &then);
            }
            armoury_clear();
        }
        assert_true(shots > 100);
    }
}

static void it_holds_fire_for_allies_and_when_told(void **state) {
    (void)state;
    Entity ship = range_spawn("armed", "sentry", VEC3_ZERO);
    Entity friend = range_spawn("butt", "asteroid-5", vec3_of(0, 0, -150));
    Entity butt = range_spawn("butt", NULL, vec3_of(0, 0, -400));
    armoury_enlist(ship, 1);
    armoury_enlist(friend, 1);
    match_run(2);
    assert_near(match_game_number("marksmanship.shots"), 0, 0);
    services->destroy(match, friend);
    match_run(3);
    assert_true(range_harm(butt) > 0);
    for (int press = 0; press < 3; press++) {
        assert_null(armoury_do(ship, "next_turret_mode"));
    }
    assert_string_equal(world_text(match, ship, "turrets.mode"), "hold");
    double shots = match_game_number("marksmanship.shots");
    match_run(2);
    assert_near(match_game_number("marksmanship.shots"), shots, 0);
}

static void a_structure_with_a_turret_defends_itself(void **state) {
    (void)state;
    range_spawn("fort", NULL, VEC3_ZERO);
    Entity butt = range_spawn("butt", NULL, vec3_of(200, 200, -200));
    range_form(butt)->velocity = vec3_of(-40, 0, 10);
    match_run(6);
    assert_true(range_harm(butt) > 0);
}

static void an_emplacement_guards_its_station_and_falls_with_it(void **state) {
    (void)state;
    Entity base = range_spawn("base", NULL, VEC3_ZERO);
    Entity guard = range_spawn("guard", NULL, vec3_of(0, -300, 0));
    Entity butt = range_spawn("butt", NULL, vec3_of(0, 300, 0));
    match_run(6);
    assert_near(match_game_number("marksmanship.shots"), 0, 0);
    range_form(butt)->position = vec3_of(0, -250, 300);
    match_run(8);
    assert_true(range_harm(butt) > 0);
    assert_near(range_harm(base), 0, 0);
    range_hit(base, 0, 1e6);
    match_run(0.1);
    assert_false(services->exists(match, guard));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMOURY_TEST(joints_turn_at_their_rates_and_it_fires_only_once_it_bears),
        ARMOURY_TEST(it_goes_round_the_long_way_and_stays_within_its_limits),
        ARMOURY_TEST(no_turret_fires_into_its_own_ship),
        ARMOURY_TEST(it_holds_fire_for_allies_and_when_told),
        ARMOURY_TEST(a_structure_with_a_turret_defends_itself),
        ARMOURY_TEST(an_emplacement_guards_its_station_and_falls_with_it),
    };
    return cmocka_run_group_tests(tests, armoury_load, armoury_unload);
}
