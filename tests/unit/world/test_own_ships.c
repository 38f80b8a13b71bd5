/* A player's own ship: its log, its paint and its refits. */
#include <stdio.h>
#include <string.h>

#include "airfield.h"
#include "testing.h"

static const Engine *const services = &engine_services;
static const State paint_state = {.name = "paint"};

/* A stock ship with another name, as if uploaded. The caller releases it. */
static const Design *own_ship(const char *id, int version) {
    const Content *content = world_content(match);
    size_t size = 0;
    char *parts = node_write(node_find(content_item(content, "ships", id, NULL), "parts"),
                             DESIGN_MAX_TEXT_SIZE, &size);
    char *file = memory_new(size + 64, 1);
    snprintf(file, size + 64, "name: Mine %d\nparts: %.*s", version, (int)size, parts);
    const Design *design = design_parse_ship(content, "mine", file, strlen(file), &(Error){{0}});
    assert_non_null(design);
    free(parts);
    free(file);
    return design;
}

/* Returns why it was refused, or "". */
static const char *refit(const char *id, int version) {
    Input input = {.kind = INPUT_REQUEST,
                   .player = {.number = 1, .offered = own_ship(id, version)},
                   .invocation.action = world_action(match, "refit")};
    world_input(match, &input);
    design_release(input.player.offered);
    match_run(TICK_SECONDS);
    size_t count = 0;
    const Refusal *refusals = world_refusals(match, &count);
    return count ? refusals[0].reason : "";
}

static Entity dock(void) {
    Entity host = range_spawn("host", NULL, vec3_of(0, 3000, 0));
    range_form(host)->velocity = vec3_of(50, 0, 0);
    match_place(1, form_motion_at(range_form(host), VEC3_ZERO).position);
    match_form(1)->velocity = range_form(host)->velocity;
    match_run(TICK_SECONDS);
    assert_true(match_form(1)->held);
    return host;
}

static double own_number(const char *path) {
    return world_number(match, match_ship(1), path);
}

static void the_log_has_the_length_of_the_path_and_not_of_a_lift(void **state) {
    (void)state;
    airfield_begin("interceptor");
    airfield_request("set_flight_mode", (Invocation){.text = "newtonian"});
    match_form(1)->velocity = vec3_of(30, 0, 40);
    match_run(2);
    match_form(1)->velocity = vec3_of(-60, 0, -80);
    match_run(1);
    match_form(1)->velocity = VEC3_ZERO;
    match_run(1);
    assert_near(own_number("log.distance"), 50 * 2 + 100 * 1, 1e-6);
    dock();
    match_run(2);
    assert_near(own_number("log.distance"), 200, 50 * TICK_SECONDS + 1e-6);
}

static void a_log_is_its_ships_and_not_its_pilots(void **state) {
    (void)state;
    match_begin("brawl", 2, 0);
    match_kill(1, 2);
    match_run(1);
    assert_near(own_number("log.kills"), 1, 0);
    assert_near(own_number("log.built"), 0, 0);
    double died = (double)services->tick(match) * TICK_SECONDS;
    match_kill(2, 1);
    match_run(1);
    assert_near(own_number("log.kills"), 0, 0);
    assert_near(own_number("log.built"), died + 0.2, 1.5 * TICK_SECONDS);
}

static void the_log_counts_each_part_that_goes_and_forgets_none(void **state) {
    (void)state;
    airfield_begin("gunship");
    airfield_knock_out(match_ship(1), range_part(match_ship(1), "gunship-pylon", 0));
    const Design *design = match_form(1)->design;
    double lost = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        lost += design->parts[i].lost;
    }
    assert_true(lost > 1);
    services->invoke(match, match_ship(1), "repair",
                     &(Invocation){.targets = {1, {match_ship(1)}}});
    assert_near(own_number("log.parts_lost"), lost, 0);
}

static const Vec3 *paint_of_own_second_ship(const char *scenario) {
    match_begin(scenario, 1, 0);
    Input join = {.kind = INPUT_JOIN, .player = {.number = 2, .design = own_ship("gunship", 1)}};
    world_input(match, &join);
    design_release(join.player.design);
    match_join(3);
    match_run(TICK_SECONDS);
    assert_non_null(services->read(match, match_ship(3), &paint_state));
    return services->read(match, match_ship(2), &paint_state);
}

static void an_own_design_keeps_its_paint_unless_it_is_on_a_team(void **state) {
    assert_null(paint_of_own_second_ship("brawl"));
    match_end(state);
    assert_vec3_near(*paint_of_own_second_ship("skirmish"), vec3_of(1, 0, 0), 0);
}

static void a_refit_gives_a_whole_new_ship_in_the_same_berth(void **state) {
    (void)state;
    airfield_begin("gunship");
    double gunship_hull = own_number("health.max");
    airfield_begin("interceptor");
    assert_contains(refit("gunship", 1), "Dock");
    Entity host = dock();
    assert_contains(airfield_request("refit", (Invocation){0}), "ship file");
    Vec3 berth = form_locate(range_form(host), match_form(1)->position);
    Entity old = match_ship(1);
    assert_string_equal(refit("gunship", 1), "");
    assert_false(services->exists(match, old));
    assert_string_equal(match_form(1)->design->name, "Mine 1");
    assert_true(match_form(1)->held);
    assert_vec3_near(form_locate(range_form(host), match_form(1)->position), berth, 0.2);
    assert_near(own_number("health.points"), gunship_hull, 0);
    assert_near(match_number(1, "pilot.deaths"), 0, 0);
    assert_string_equal(airfield_request("undock", (Invocation){0}), "");
    assert_true(match_form(1)->physical);
    assert_true(world_load_level(match, "airfield", &(Error){{0}}));
    match_run(TICK_SECONDS);
    assert_string_equal(match_form(1)->design->name, "Mine 1");
}

static void cargo_moves_to_the_new_ship_if_it_fits(void **state) {
    (void)state;
    airfield_begin("freighter");
    dock();
    services->invoke(match, match_ship(1), "load_cargo", &(Invocation){.amount = 900});
    assert_contains(refit("interceptor", 1), "cargo");
    assert_string_equal(refit("freighter", 2), "");
    assert_near(own_number("cargo.mass"), 900, 1e-6);
}

/* A save holds every design that the world does. */
static size_t saved_size(void) {
    Writer saved = {0};
    world_save(match, &saved);
    free(saved.items);
    return saved.count;
}

static void the_world_forgets_the_designs_of_earlier_refits(void **state) {
    (void)state;
    airfield_begin("interceptor");
    dock();
    assert_string_equal(refit("interceptor", 0), "");
    size_t with_one = saved_size();
    for (int version = 1; version < 8; version++) {
        assert_string_equal(refit("interceptor", version), "");
    }
    match_run(10);
    assert_true(saved_size() < with_one + match_form(1)->design->text_size);
}

#define TEST(name) cmocka_unit_test_teardown(name, match_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_log_has_the_length_of_the_path_and_not_of_a_lift),
        TEST(a_log_is_its_ships_and_not_its_pilots),
        TEST(the_log_counts_each_part_that_goes_and_forgets_none),
        TEST(an_own_design_keeps_its_paint_unless_it_is_on_a_team),
        TEST(a_refit_gives_a_whole_new_ship_in_the_same_berth),
        TEST(cargo_moves_to_the_new_ship_if_it_fits),
        TEST(the_world_forgets_the_designs_of_earlier_refits),
    };
    return cmocka_run_group_tests(tests, match_load, match_unload);
}
