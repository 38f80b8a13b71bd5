/* assets/example-mod beside the base game: two modules that were written apart. */
#include "common/text.h"
#include "server/world/world.h"
#include "testing.h"

static const Engine *const services = &engine_services;
static Content *content;
static World *world;
static Entity ship; /* the player's tug, on the blue team */

static int load(void **state) {
    (void)state;
    content = testing_content("../assets/example-mod");
    return !content;
}

static int unload(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

static World *empty_world(int bots) {
    WorldDef def = {.content = content,
                    .modules.paths = {{EXAMPLE_MODULE}, 1},
                    .bots = bots,
                    .max_entities = 512};
    Error error;
    World *created = world_create(&def, &error);
    if (!created) {
        fail_msg("%s", error.message);
    }
    return created;
}

static void run(double seconds) {
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        Error error;
        if (!world_tick_strictly(world, &error)) {
            fail_msg("%s", error.message);
        }
    }
}

static Form *form(Entity entity) {
    Form *found = services->write(world, entity, services->form_state);
    assert_non_null(found);
    return found;
}

static double number(Entity entity, const char *path) {
    return services->get_number(world, entity, path);
}

static Entity link_of(Entity entity, const char *path) {
    return services->get_entity(world, entity, path);
}

static Entity of_goal(const char *goal, const char *path) {
    return link_of(services->find(world, goal), path);
}

static const char *ask(const char *action) {
    const char *refusal = services->request(world, ship, action, NULL);
    return refusal ? refusal : "";
}

static void put(Entity entity, Vec3 position) {
    Form *moved = form(entity);
    moved->position = position;
    moved->orientation = QUAT_IDENTITY;
    moved->velocity = VEC3_ZERO;
    moved->spin = VEC3_ZERO;
}

/* The ship drifts, far above the field, and no thruster fires. */
static int begin(void **state) {
    (void)state;
    Error error;
    world = empty_world(0);
    if (!world_load_level(world, "capture-the-flag", &error)) {
        fail_msg("%s", error.message);
    }
    world_input(world, &(Input){.kind = INPUT_JOIN, .player = {.number = 1, .name = "Ann"}});
    run(0.1);
    ship = link_of(world_player(world, 1), "pilot.ship");
    services->cancel(world, ship, "thrust");
    put(ship, vec3_of(0, 5000, 0));
    return 0;
}

static int end(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

static Vec3 carrying_place(void) {
    return vec3_add(form(ship)->position, services->get_vector(world, ship, "tractor.place"));
}

static void grab(Entity load) {
    run(TICK_SECONDS);
    assert_string_equal(ask("grab"), "");
    assert_true(entity_equal(link_of(ship, "tractor.load"), load));
}

static Vec3 momentum(Entity a, Entity b) {
    return vec3_add(vec3_scale(form(a)->velocity, form(a)->design->mass.mass),
                    vec3_scale(form(b)->velocity, form(b)->design->mass.mass));
}

static size_t part_of(Entity entity, const char *id) {
    const Design *design = form(entity)->design;
    size_t index = 0;
    while (index < design->part_count && !text_equal(design->parts[index].part->id, id)) {
        index++;
    }
    assert_true(index < design->part_count);
    return index;
}

static void shoot_off(Entity victim, const char *part) {
    assert_true(services->set_number(world, victim, "health.max", 1e6));
    assert_true(services->set_number(world, victim, "health.points", 1e6));
    Invocation blow = {
        .targets = {1, {victim}}, .amount = 5000, .part = (int64_t)part_of(victim, part) + 1};
    assert_null(services->invoke(world, services->game(world), "damage", &blow));
    run(TICK_SECONDS);
}

static Entity newest_with(const char *state) {
    StateArray all = services->all(world, services->form_state);
    Entity found = NOBODY;
    for (size_t i = 0; i < all.count; i++) {
        found = services->has(world, all.entities[i], state) ? all.entities[i] : found;
    }
    assert_false(entity_is_nobody(found));
    return found;
}

/* A wing's tip that the base game has broken off another ship. */
static Entity make_debris(void) {
    Placement far_off = {services->design(world, "interceptor"), NOBODY, vec3_of(0, -5000, 0),
                         QUAT_IDENTITY};
    shoot_off(services->spawn(world, "rival", &far_off), "interceptor-tip");
    return newest_with("lifetime");
}

/* One that has burnt out, so that only the beam moves it. */
static Entity make_missile(void) {
    Placement far_off = {.position = vec3_of(0, -5000, 0), .orientation = QUAT_IDENTITY};
    Entity missile = services->spawn(world, "missile", &far_off);
    services->cancel(world, missile, "thrust");
    services->remove(world, missile, services->mind_state);
    return missile;
}

/* From rest, a critically damped spring closes a gap as (1 + wt) exp(-wt), whatever the masses. */
static void check_pull(Entity load) {
    const double gap = 40;
    const double rate = 1;
    assert_true(services->set_number(world, ship, "tractor.rate", rate));
    put(load, vec3_add_scaled(carrying_place(), VEC3_NOSE, gap));
    grab(load);
    for (int second = 1; second <= 4; second++) {
        run(1);
        double expected = gap * (1 + rate * second) * exp(-rate * second);
        assert_near(vec3_distance(form(load)->position, carrying_place()), expected, 0.01 * gap);
        assert_true(vec3_dot(form(ship)->velocity, VEC3_NOSE) > 0);
        assert_vec3_near(momentum(ship, load), VEC3_ZERO, 1e-6);
    }
}

static void the_beam_pulls_the_base_games_debris(void **state) {
    (void)state;
    check_pull(make_debris());
}

static void the_beam_pulls_the_base_games_missile(void **state) {
    (void)state;
    check_pull(make_missile());
}

static void at_its_limit_the_beam_gives_each_body_force_over_mass(void **state) {
    (void)state;
    const double force = 500;
    Entity debris = make_debris();
    assert_true(services->set_number(world, ship, "tractor.force", force));
    put(debris, vec3_add_scaled(carrying_place(), VEC3_NOSE, 200));
    grab(debris);
    run(2);
    assert_near(number(ship, "tractor.strain"), 1, 1e-9);
    assert_near(form(debris)->velocity.z, 2 * force / form(debris)->design->mass.mass, 1e-9);
    assert_near(form(ship)->velocity.z, -2 * force / form(ship)->design->mass.mass, 1e-9);
}

static void a_fling_parts_the_two_at_its_speed_and_makes_no_momentum(void **state) {
    (void)state;
    Entity debris = make_debris();
    put(debris, carrying_place());
    assert_string_equal(ask("fling"), "The beam is holding nothing.");
    grab(debris);
    assert_string_equal(ask("fling"), "");
    run(TICK_SECONDS);
    assert_vec3_near(vec3_sub(form(debris)->velocity, form(ship)->velocity),
                     vec3_scale(VEC3_NOSE, number(ship, "tractor.fling")), 1e-6);
    assert_vec3_near(momentum(ship, debris), VEC3_ZERO, 1e-6);
    assert_string_equal(ask("grab"), "The beam is recharging.");
}

static void the_beam_goes_with_its_part_and_comes_back_with_a_repair(void **state) {
    (void)state;
    assert_near(number(ship, "tractor.range"), 300, 0);
    assert_string_equal(ask("grab"), "Nothing is in the beam's reach.");
    shoot_off(ship, "tractor-emitter");
    assert_false(services->has(world, ship, "tractor"));
    assert_false(services->has(world, newest_with("lifetime"), "tractor"));
    assert_string_equal(ask("grab"), "That cannot be done here.");

    assert_null(services->invoke(world, ship, "repair", &(Invocation){.targets = {1, {ship}}}));
    assert_near(number(ship, "tractor.range"), 300, 0);
    assert_string_equal(ask("fling"), "The beam is holding nothing.");
}

static void blow_up_a_missile_at(Vec3 place) {
    Entity missile = make_missile();
    put(missile, place);
    assert_null(services->invoke(world, missile, "explode", NULL));
}

/* The missile's 130 points fall off in a line over 30 m. */
static void the_base_games_explosion_damages_the_beacon(void **state) {
    (void)state;
    Entity beacon = of_goal("blue-goal", "goal.beacon");
    blow_up_a_missile_at(form(beacon)->position);
    assert_near(number(beacon, "health.points"), 600 - 130, 1e-9);
    blow_up_a_missile_at(vec3_add_scaled(form(beacon)->position, VEC3_UP, 11 + 15));
    assert_near(number(beacon, "health.points"), 600 - 130 - 130 / 2.0, 1e-6);
}

static void a_goal_is_shut_until_its_beacon_is_rebuilt(void **state) {
    (void)state;
    Entity goal = services->find(world, "blue-goal");
    Entity game = services->game(world);
    assert_true(services->set_number(world, goal, "goal.rebuild", 2));
    for (int i = 0; i < 5; i++) {
        blow_up_a_missile_at(form(link_of(goal, "goal.beacon"))->position);
    }
    run(0.1);
    put(of_goal("red-goal", "goal.flag"), vec3_add_scaled(form(goal)->position, VEC3_UP, 50));
    run(1.5);
    assert_string_equal(services->get_text(world, game, "teams.score"), "Blue 0 : Red 0");
    run(1);
    assert_string_equal(services->get_text(world, game, "teams.score"), "Blue 1 : Red 0");
}

static void a_flag_that_is_dropped_goes_home(void **state) {
    (void)state;
    Entity flag = of_goal("red-goal", "goal.flag");
    Vec3 home = form(flag)->position;
    put(ship, vec3_add_scaled(home, VEC3_NOSE, -200));
    grab(flag);
    run(1);
    assert_string_equal(services->get_text(world, flag, "flag.status"), "taken");
    assert_string_equal(ask("grab"), "");
    run(14.9);
    assert_string_equal(services->get_text(world, flag, "flag.status"), "loose");
    run(0.2);
    assert_vec3_near(form(of_goal("red-goal", "goal.flag"))->position, home, 1e-9);
}

static void a_tow_goes_on_the_same_after_a_save(void **state) {
    (void)state;
    Entity flag = of_goal("red-goal", "goal.flag");
    put(ship, vec3_add_scaled(form(flag)->position, VEC3_NOSE, -250));
    assert_true(services->set_number(world, ship, "tractor.force", 123456));
    grab(flag);
    run(0.5);
    Writer saved = {0};
    world_save(world, &saved);
    World *copy = empty_world(0);
    assert_true(world_restore(copy, (Bytes){saved.items, saved.count}, &(Error){{0}}));
    assert_near(services->get_number(copy, ship, "tractor.force"), 123456, 0);
    assert_true(entity_equal(services->get_entity(copy, ship, "tractor.load"), flag));

    char hashes[2][HASH_TEXT_SIZE];
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_tick(world);
        world_tick(copy);
    }
    world_hash(world, hashes[0]);
    world_hash(copy, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    world_destroy(world);
    free(saved.items);

    world = copy;
    shoot_off(ship, "tractor-emitter");
    run(TICK_SECONDS);
    assert_string_equal(services->get_text(world, flag, "flag.status"), "loose");
}

#define MOD_TEST(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        MOD_TEST(the_beam_pulls_the_base_games_debris),
        MOD_TEST(the_beam_pulls_the_base_games_missile),
        MOD_TEST(at_its_limit_the_beam_gives_each_body_force_over_mass),
        MOD_TEST(a_fling_parts_the_two_at_its_speed_and_makes_no_momentum),
        MOD_TEST(the_beam_goes_with_its_part_and_comes_back_with_a_repair),
        MOD_TEST(the_base_games_explosion_damages_the_beacon),
        MOD_TEST(a_goal_is_shut_until_its_beacon_is_rebuilt),
        MOD_TEST(a_flag_that_is_dropped_goes_home),
        MOD_TEST(a_tow_goes_on_the_same_after_a_save),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
