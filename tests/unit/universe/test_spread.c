/* Players in many systems at once, and the short cuts that keep that cheap, against brute force. */
#include "voyaging.h"

enum { SYSTEMS = 48, STARTS = 6, PLAYERS = 2 * STARTS };

static int begin(void **state) {
    (void)state;
    cosmos_begin(5, SYSTEMS);
    cosmos_pass(1);
    assert_true(engine->set_number(cosmos, engine->game(cosmos), "tariff.starts", STARTS));
    for (int player = 1; player <= PLAYERS; player++) {
        cosmos_join(player);
    }
    cosmos_run(1);
    return 0;
}

static void careers_are_dealt_among_the_starts(void **state) {
    (void)state;
    for (int player = 1; player <= PLAYERS; player++) {
        assert_int_not_equal(career_at(cosmos, life(player))->station, NONE);
        for (int other = 1; other < player; other++) {
            assert_int_equal(system_of(player) == system_of(other), player - other == STARTS);
        }
    }
}

static void assert_fixtures_are_found(void) {
    StateArray gates = engine->all(cosmos, &jump_gate_state);
    for (size_t i = 0; i < gates.count; i++) {
        int64_t system = presence_system(cosmos, gates.entities[i]);
        int64_t to = ((const JumpGate *)gates.items)[i].to;
        assert_true(entity_equal(presence_gate(cosmos, system, to), gates.entities[i]));
    }
    for (int64_t number = 0; number < station_count(cosmos); number++) {
        Entity station = station_entity(cosmos, number);
        Entity found = body_subject(cosmos, presence_body(cosmos, station));
        assert_int_equal(entity_equal(found, station), bodies_of(station));
        assert_int_equal(presence_is_open(cosmos, station_at(cosmos, number)->system),
                         bodies_of(station));
    }
}

static void fixtures_are_found_as_systems_close_and_open(void **state) {
    (void)state;
    assert_fixtures_are_found();
    int64_t left = system_of(1)->number;
    cosmos_leave(1);
    cosmos_leave(1 + STARTS);
    cosmos_run(4);
    assert_false(presence_is_open(cosmos, left));
    assert_fixtures_are_found();
    cosmos_join(1);
    assert_true(presence_is_open(cosmos, left));
    assert_fixtures_are_found();
}

static void every_open_system_shows_its_own_traffic_and_no_other_does(void **state) {
    (void)state;
    size_t shown = 0;
    StateArray all = engine->all(cosmos, &journey_state);
    for (size_t i = 0; i < all.count; i++) {
        const Journey *journey = (const Journey *)all.items + i;
        Entity body = presence_body(cosmos, all.entities[i]);
        assert_int_equal(presence_system(cosmos, body), journey->is_live ? journey->system : NONE);
        assert_true(!journey->is_live || presence_is_open(cosmos, journey->system));
        shown += journey->is_live;
    }
    assert_true(shown > STARTS);
}

static void the_haven_is_the_nearest_station_that_is_open(void **state) {
    (void)state;
    Career *career = engine->write(cosmos, life(1), &career_state);
    for (int64_t system = 0; system < SYSTEMS; system += 3) {
        ((Security *)engine->write(cosmos, system_entity(cosmos, system), &security_state))
            ->besieger = 0;
    }
    for (career->system = 0; career->system < SYSTEMS; career->system++) {
        int64_t best = NONE;
        int64_t lowest = INT64_MAX;
        for (int64_t i = 0; i < station_count(cosmos); i++) {
            int64_t system = station_at(cosmos, i)->system;
            int64_t cost = 2 * route_length(cosmos, career->system, system) + (i != career->home);
            if (cost < lowest && security_at(cosmos, system)->besieger == NONE) {
                best = i;
                lowest = cost;
            }
        }
        assert_int_equal(rescue_haven(cosmos, life(1)), best);
    }
    career->system = 0;
}

/* Every system's space has the same coordinates. */
static void a_ship_in_another_system_blocks_no_hangar(void **state) {
    (void)state;
    launch(2);
    put(cosmos_ship(2), form_of(cosmos, cosmos_ship(1))->position, VEC3_NOSE, 0);
    assert_string_equal(cosmos_request(1, "undock", (Invocation){0}), "");
    assert_true(entity_is_nobody(hangar_host(cosmos, cosmos_ship(1))));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(careers_are_dealt_among_the_starts),
        TEST(fixtures_are_found_as_systems_close_and_open),
        TEST(every_open_system_shows_its_own_traffic_and_no_other_does),
        TEST(the_haven_is_the_nearest_station_that_is_open),
        TEST(a_ship_in_another_system_blocks_no_hangar),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
