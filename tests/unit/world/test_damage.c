#include "range.h"
#include "testing.h"

#define FATAL 1e5 /* to any part, and not to a hulk */

static const Engine *const services = &engine_services;
static const State health_state = {.name = "health"};
static const char *const stock_ships[] = {"interceptor", "gunship", "freighter"};

static int begin(void **state) {
    (void)state;
    match_begin("range", 0, 0);
    return 0;
}

static void clear_forms(void) {
    StateArray all = services->all(match, services->form_state);
    for (size_t i = 0; i < all.count; i++) {
        services->destroy(match, all.entities[i]);
    }
    match_run(TICK_SECONDS);
}

static Entity spawn_tumbling(const char *design, Random *random) {
    Entity ship = range_spawn("hulk", design, VEC3_ZERO);
    services->invoke(match, ship, "load_cargo", &(Invocation){.amount = 30000});
    Form *form = range_form(ship);
    form->position = VEC3_ZERO;
    form->orientation = random_orientation(random);
    form->velocity = vec3_scale(random_direction(random), 2);
    form->spin = random_direction(random);
    return ship;
}

static void knock_out(const char *design, size_t part, Random *random) {
    Entity ship = spawn_tumbling(design, random);
    Momentum before = range_momentum();
    Vec3 spin = range_form(ship)->spin;
    range_hit(ship, part, FATAL);
    match_run(TICK_SECONDS);
    const Design *left = range_form(ship)->design;
    Momentum after = range_momentum();
    assert_true(left->parts[part].lost && left->is_ship && range_count_forms() > 1);
    assert_vec3_near(range_form(ship)->spin, spin, 0.1); /* its own tumble changes it a little */
    assert_near(after.mass, before.mass, 1e-9 * before.mass);
    assert_vec3_near(after.linear, before.linear, 1e-9 * vec3_length(before.linear));
    assert_vec3_near(after.angular, before.angular, 1e-9 * vec3_length(before.angular));
    clear_forms();
}

static void losing_any_part_keeps_mass_and_both_momenta(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (size_t i = 0; i < COUNT_OF(stock_ships); i++) {
        const Design *design = content_design(world_content(match), stock_ships[i], NULL);
        for (size_t part = 0; part < design->part_count; part++) {
            if (!design->parts[part].part->cockpit) {
                knock_out(stock_ships[i], part, &random);
            }
        }
    }
}

static void the_hull_stays_where_it_was(void **state) {
    (void)state;
    Entity ship = range_spawn("hulk", "gunship", VEC3_ZERO);
    Form before = *range_form(ship);
    range_hit(ship, range_part(ship, "gunship-engine", 1), FATAL);
    match_run(TICK_SECONDS);
    const Form *after = range_form(ship);
    assert_true(after->position.x > 0.3);
    assert_vec3_near(form_motion_at(after, VEC3_ZERO).position,
                     form_motion_at(&before, VEC3_ZERO).position, 1e-12);
}

static void what_hangs_on_a_lost_part_leaves_in_one_piece_that_can_be_hit(void **state) {
    (void)state;
    Entity ship = range_spawn("hulk", "gunship", VEC3_ZERO);
    const Design *whole = range_form(ship)->design;
    size_t engine = range_part(ship, "gunship-engine", 1);
    size_t winglet = range_part(ship, "gunship-winglet", 1);
    range_hit(ship, range_part(ship, "gunship-pylon", 1), FATAL);
    match_run(4);
    const Design *left = range_form(ship)->design;
    assert_true(left->parts[engine].lost && left->parts[winglet].lost);
    assert_true(left->thrust.count <= whole->thrust.count - 4);

    StateArray all = services->all(match, services->form_state);
    const Form *piece = all.items;
    while (piece->design->parts[engine].lost) {
        piece++;
    }
    assert_true(!piece->design->parts[winglet].lost && !piece->design->is_ship);
    assert_true(piece->position.x < -10 && vec3_length(piece->spin) > 0.3);
    Vec3 middle = form_motion_at(piece, whole->parts[engine].center).position;
    TraceHit hit;
    Trace ray = {.from = vec3_add_scaled(middle, vec3_axis(0), -50), .to = middle};
    assert_true(services->trace(match, &ray, &hit));
    assert_ptr_equal(range_form(hit.entity), piece);
    range_hit(hit.entity, hit.part, FATAL);
    match_run(TICK_SECONDS);
    assert_false(services->exists(match, hit.entity));

    match_run(30);
    assert_int_equal(range_count_forms(), 1);
}

static void a_part_lasts_as_long_as_its_materials_say(void **state) {
    (void)state;
    Entity ship = range_spawn("hulk", "freighter", VEC3_ZERO);
    size_t pod = range_part(ship, "cargo-pod", 0);
    double strength = 10 * sqrt(2.6 * 2.6 * 5.6 * 0.1 * 450);
    range_hit(ship, pod, strength - 0.01);
    match_run(TICK_SECONDS);
    assert_false(range_form(ship)->design->parts[pod].lost);
    range_hit(ship, pod, 0.02);
    match_run(TICK_SECONDS);
    assert_true(range_form(ship)->design->parts[pod].lost);
}

static void a_ship_dies_with_its_cockpit_and_leaves_wreckage(void **state) {
    (void)state;
    Entity ship = range_spawn("hulk", "gunship", VEC3_ZERO);
    range_hit(ship, range_form(ship)->design->root, FATAL);
    match_run(TICK_SECONDS);
    assert_false(services->exists(match, ship));
    assert_int_equal(range_count_forms(), 4);
}

static void cargo_weighs_where_it_is_stowed_and_goes_with_its_hold(void **state) {
    (void)state;
    Entity ship = range_spawn("hulk", "freighter", VEC3_ZERO);
    MassProperties empty = range_form(ship)->design->mass;
    services->invoke(match, ship, "load_cargo", &(Invocation){.amount = 1e9});
    MassProperties full = range_form(ship)->design->mass;
    assert_near(full.mass - empty.mass, 8 * 12000, 1e-6);
    /* Two pods are at z = -9, four at -1 and two at 5. */
    assert_near(full.center.z * full.mass - empty.center.z * empty.mass, 12000 * -12.0, 1e-3);
    range_hit(ship, range_part(ship, "cargo-pod", 0), FATAL);
    match_run(TICK_SECONDS);
    assert_near(world_number(match, ship, "cargo.mass"), 7 * 12000, 1e-6);
}

/* Returns the harm to the first of two interceptors that meet nose to nose. */
static double ram(double speed, bool *nose_lost) {
    Entity a = range_spawn("hulk", "interceptor", vec3_of(0, 0, 9));
    Entity b = range_spawn("hulk", "interceptor", vec3_of(0, 0, -9));
    range_form(a)->velocity.z = -speed / 2;
    range_form(b)->velocity.z = speed / 2;
    range_form(b)->orientation = quat_from_degrees(vec3_of(0, 180, 0));
    size_t nose = range_part(a, "interceptor-nose", 0);
    size_t count = 0;
    for (int tick = 0; tick < 600 && !count; tick++) {
        match_run(TICK_SECONDS);
        services->collisions(match, &count);
    }
    assert_true(count > 0);
    double harm = range_harm(a);
    const Design *left = services->exists(match, a) ? range_form(a)->design : NULL;
    *nose_lost = !left || left->parts[nose].lost;
    assert_true(!left || !left->parts[range_part(a, "interceptor-engine", 0)].lost);
    clear_forms();
    return harm;
}

static void a_collision_hurts_by_its_energy_at_the_part_that_touched(void **state) {
    (void)state;
    bool nose_lost = false;
    assert_near(ram(9, &nose_lost), 0, 0);
    assert_false(nose_lost);
    double mass = content_design(world_content(match), "interceptor", NULL)->mass.mass;
    for (int speed = 40; speed <= 160; speed *= 2) {
        /* Half the reduced mass times the speed squared, less a bounce of 0.3 and a safe 10 m/s. */
        double joules = mass / 4 * (speed * speed - 100) * (1 - 0.3 * 0.3);
        assert_near(ram(speed, &nose_lost), joules / 2 / 40000, 0.15 * joules / 2 / 40000);
    }
    assert_true(nose_lost);
}

static void a_blast_falls_with_distance_and_sets_off_others(void **state) {
    (void)state;
    Entity mine = range_spawn("mine", NULL, VEC3_ZERO);
    Entity next = range_spawn("mine", NULL, vec3_of(0, 80, 0));
    Entity near = range_spawn("hulk", "freighter", vec3_of(0, -60, 0));
    Entity far = range_spawn("hulk", "freighter", vec3_of(0, -120, 0));
    services->invoke(match, mine, "explode", NULL);
    match_run(TICK_SECONDS);
    assert_false(services->exists(match, mine) || services->exists(match, next));
    assert_near(range_harm(near), 200 * (1 - 56.0 / 100), 3); /* its top is 4 m above its middle */
    assert_true(range_form(near)->velocity.y < 0);
    assert_near(range_harm(far), 0, 0);
}

static void a_blast_reaches_what_has_health_and_no_form_if_it_names_it(void **state) {
    (void)state;
    Entity mine = range_spawn("mine", NULL, VEC3_ZERO);
    Entity ghost = services->create(match, NOBODY);
    double *health = services->add(match, ghost, &health_state);
    health[0] = 500; /* points */
    health[1] = 500; /* max */
    services->invoke(match, mine, "blast", &(Invocation){.targets = {1, {ghost}}});
    assert_near(range_harm(ghost), 200, 0);
    services->invoke(match, mine, "explode", NULL);
    assert_near(range_harm(ghost), 200, 0);
}

static void a_player_steps_through_parts_from_the_engines_and_back(void **state) {
    (void)state;
    match_join(1);
    match_run(TICK_SECONDS);
    assert_contains(match_request(1, "next_part", NOBODY, ""), "Choose a target");
    Entity target = range_spawn("hulk", "gunship", VEC3_ZERO);
    match_request(1, "choose_target", target, "");
    bool seen[MAX_PARTS + 1] = {0};
    for (size_t i = 0; i < range_form(target)->design->part_count; i++) {
        match_request(1, "next_part", NOBODY, "");
        size_t part = (size_t)world_number(match, match_ship(1), "targeting.part");
        assert_true(part > 0 && !seen[part]);
        assert_true(i > 1 || part - 1 == range_part(target, "gunship-engine", (int)i));
        seen[part] = true;
    }
    match_request(1, "next_part", NOBODY, "");
    assert_near(world_number(match, match_ship(1), "targeting.part"), 0, 0);
}

static void a_world_of_wreckage_is_saved_whole(void **state) {
    (void)state;
    Random random = random_stream(2, 0);
    Entity ship = spawn_tumbling("freighter", &random);
    range_hit(ship, range_part(ship, "freighter-hub", 1), FATAL);
    match_run(11);
    match_assert_save_keeps_step(10);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(losing_any_part_keeps_mass_and_both_momenta),
        TEST(the_hull_stays_where_it_was),
        TEST(what_hangs_on_a_lost_part_leaves_in_one_piece_that_can_be_hit),
        TEST(a_part_lasts_as_long_as_its_materials_say),
        TEST(a_ship_dies_with_its_cockpit_and_leaves_wreckage),
        TEST(cargo_weighs_where_it_is_stowed_and_goes_with_its_hold),
        TEST(a_collision_hurts_by_its_energy_at_the_part_that_touched),
        TEST(a_blast_falls_with_distance_and_sets_off_others),
        TEST(a_blast_reaches_what_has_health_and_no_form_if_it_names_it),
        TEST(a_player_steps_through_parts_from_the_engines_and_back),
        TEST(a_world_of_wreckage_is_saved_whole),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
