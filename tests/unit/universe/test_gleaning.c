/* Mining and salvage. */
#include "voyaging.h"

static int64_t ore;

static int begin(void **state) {
    (void)state;
    begin_in_an_empty_sky(3);
    ore = good_named(cosmos, "ore");
    System *system =
        engine->write(cosmos, system_entity(cosmos, system_of(1)->number), &system_state);
    system->deposits.count = 1;
    system->deposits.items[0] = (Deposit){ore, 1};
    launch(1);
    go_and_return(1);
    return 0;
}

static Entity first_rock(void) {
    StateArray all = engine->all(cosmos, &(State){.name = "lode"});
    for (size_t i = 0; i < all.count; i++) {
        if (world_number(cosmos, all.entities[i], "lode.is_beacon") == 1 &&
            share_a_space(cosmos, all.entities[i], cosmos_ship(1))) {
            return all.entities[i];
        }
    }
    fail_msg("no rich rock");
    return NOBODY;
}

static int64_t left_in_rock(void) {
    return (int64_t)world_number(cosmos, first_rock(), "lode.units");
}

static int64_t aboard(void) {
    return freight_count(cosmos, cosmos_ship(1), ore, 0);
}

static const char *prompt(void) {
    return text_of(cosmos_player(1), "bearings.prompt");
}

static void ore_moves_from_the_rock_to_the_hold_and_stays_gone(void **state) {
    (void)state;
    int64_t whole = left_in_rock();
    shoot_at(1, first_rock(), 650, 2);
    assert_contains(prompt(), "Come within");
    assert_int_equal(aboard(), 0);
    cosmos_run(5);
    shoot_at(1, first_rock(), 200, 6);
    assert_contains(prompt(), "Fire at a glowing rock");
    /* Two cannon of 40 points a second each, at 0.4 credits' worth a point. */
    assert_near((double)aboard(), 6 * 80 * 0.4 / (double)good_at(cosmos, ore)->price, 1);
    assert_int_equal(left_in_rock() + aboard(), whole);
    go_and_return(1);
    assert_int_equal(left_in_rock() + aboard(), whole);
}

static void beams_empty_a_rock(void **state) {
    (void)state;
    refit_as(1, "prospector");
    int64_t whole = left_in_rock();
    shoot_at(1, first_rock(), 200, 30);
    assert_int_equal(aboard(), whole);
    assert_string_equal(text_of(first_rock(), "label.text"), "Spent rock");
}

static void a_full_hold_wastes_no_ore(void **state) {
    (void)state;
    int64_t whole = left_in_rock();
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = ore, .units = 38});
    shoot_at(1, first_rock(), 200, 6);
    assert_int_equal(aboard(), 40);
    assert_int_equal(left_in_rock(), whole - 2);
    assert_contains(prompt(), "full");
}

static void a_wreck_gives_its_goods_to_a_ship_that_stops_beside_it(void **state) {
    (void)state;
    Entity wreck = wreck_leave(cosmos, (Wreck){"Swan", system_of(1)->number, ore, .units = 58});
    cosmos_run(0.6);
    Vec3 beside =
        vec3_add(form_of(cosmos, presence_body(cosmos, wreck))->position, vec3_of(0, 80, 0));
    put(cosmos_ship(1), beside, VEC3_NOSE, 70);
    cosmos_run(1);
    assert_int_equal(aboard(), 0);
    assert_contains(prompt(), "Stop within");
    put(cosmos_ship(1), beside, VEC3_NOSE, 0);
    cosmos_run(3);
    assert_in_range(aboard(), 1, 11);
    go_and_return(1);
    assert_int_equal(bodies_of(wreck), 1);
    assert_int_equal(5 * aboard() + (int64_t)world_number(cosmos, wreck, "wreck.units"), 58);
    put(cosmos_ship(1), beside, VEC3_NOSE, 0);
    cosmos_run(20);
    assert_int_equal(aboard(), 12);
    assert_int_equal(bodies_of(wreck), 0);
}

static void the_prompt_names_the_wreck_in_full(void **state) {
    (void)state;
    Wreck flagship = {"Commonwealth of the Hundred Outer Free Provinces flagship",
                      system_of(1)->number, good_named(cosmos, "electronics"), .units = 58};
    Entity wreck = wreck_leave(cosmos, flagship);
    cosmos_run(0.6);
    Vec3 place = form_of(cosmos, presence_body(cosmos, wreck))->position;
    put(cosmos_ship(1), vec3_add(place, vec3_of(0, 400, 0)), VEC3_NOSE, 0);
    cosmos_run(1);
    assert_string_equal(prompt(),
                        "Stop within 130 m of the wreck of the Commonwealth of the "
                        "Hundred Outer Free Provinces flagship to salvage its electronics.");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(ore_moves_from_the_rock_to_the_hold_and_stays_gone),
        TEST(beams_empty_a_rock),
        TEST(a_full_hold_wastes_no_ore),
        TEST(a_wreck_gives_its_goods_to_a_ship_that_stops_beside_it),
        TEST(the_prompt_names_the_wreck_in_full),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
