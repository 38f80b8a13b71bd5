/* Haulers, fleets and pirates as ships, and who shoots whom. */
#include "server/game/flight/navigation.h"
#include "server/game/universe/chronicle.h"
#include "voyaging.h"

Entity fleet_create(World *world, int64_t government, int64_t system, int64_t ships);
Entity pirates_form(World *world, int64_t system, int64_t ships);

static const System *home(void) {
    return system_of(1);
}

static int begin(void **state) {
    (void)state;
    begin_in_an_empty_sky(3);
    launch(1);
    return 0;
}

static int begin_docked(void **state) {
    (void)state;
    begin_in_an_empty_sky(3);
    return 0;
}

static const Journey *journey(Entity traveller) {
    return engine->read(cosmos, traveller, &journey_state);
}

static int64_t ships_of(Entity fleet) {
    const Fleet *found = engine->read(cosmos, fleet, &fleet_state);
    return found ? found->ships : 0;
}

static int64_t stock_at(int64_t station, int64_t good) {
    return market_at(cosmos, station)->stalls.items[good].stock;
}

/* It has just come through a gate with 80 units, bound for the first station. */
static Entity send_hauler(void) {
    Entity entity = engine->all(cosmos, &hauler_state).entities[0];
    Hauler *hauler = engine->write(cosmos, entity, &hauler_state);
    hauler->good = good_named(cosmos, "ore");
    hauler->units = 80;
    hauler->buyer = home()->stations.items[0];
    hauler->government = home()->government;
    journey_place(cosmos, entity, home()->gates.items[0], NONE);
    journey_begin(cosmos, entity, home()->number, hauler->buyer, NULL);
    journey_end_leg(cosmos, entity);
    cosmos_run(0.5);
    return entity;
}

static void destroy_ship_of(Entity traveller) {
    health_harm(cosmos, cosmos_player(1), presence_body(cosmos, traveller), 0, 1e9);
    cosmos_run(2 * TICK_SECONDS);
}

static double await_rest(Entity traveller, double most) {
    double began = now(cosmos);
    while (journey(traveller)->goal != NONE && now(cosmos) < began + most) {
        cosmos_run(0.5);
    }
    return now(cosmos) - began;
}

static void a_hauler_comes_through_its_gate_docks_and_leaves_again(void **state) {
    (void)state;
    Entity hauler = send_hauler();
    Entity ship = presence_body(cosmos, hauler);
    int64_t neighbour = home()->gates.items[0];
    Entity gate = presence_gate(cosmos, home()->number, neighbour);
    assert_true(vec3_distance(form_of(cosmos, ship)->position, form_of(cosmos, gate)->position) <
                450);
    assert_contains(text_of(ship, "label.text"), "80 Ore");
    assert_true(journey(hauler)->is_live);
    assert_in_range(await_rest(hauler, 90), 15, 80);
    assert_false(journey(hauler)->is_live);
    assert_int_equal(bodies_of(hauler), 0);

    journey_begin(cosmos, hauler, neighbour, NONE, NULL);
    cosmos_run(1);
    assert_false(entity_is_nobody(hangar_host(cosmos, presence_body(cosmos, hauler))));
    for (int seconds = 0; seconds < 80 && journey(hauler)->system != neighbour; seconds++) {
        cosmos_run(1);
    }
    assert_int_equal(journey(hauler)->system, neighbour);
    assert_false(journey(hauler)->is_live);
    assert_int_equal(bodies_of(hauler), 0);
}

static void a_journey_begins_once_the_ship_in_the_lane_has_docked(void **state) {
    (void)state;
    Entity ship = cosmos_ship(1);
    Entity host = hangar_host(cosmos, ship);
    Entity hauler = engine->all(cosmos, &hauler_state).entities[0];
    int64_t station = career_at(cosmos, life(1))->station;
    journey_place(cosmos, hauler, home()->gates.items[0], NONE);
    journey_begin(cosmos, hauler, home()->number, station, NULL);
    journey_end_leg(cosmos, hauler);
    while (!lane_is_busy(cosmos, host, 200) && now(cosmos) < 90) {
        cosmos_run(0.1);
    }
    course_set(cosmos, life(1), home()->gates.items[0], NONE, false);
    cosmos_run(0.05);
    assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
    Vec3 berth = form_of(cosmos, ship)->position;
    cosmos_run(2);
    assert_true(form_of(cosmos, ship)->held);
    cosmos_run(15);
    assert_int_equal(journey(hauler)->goal, NONE);
    assert_true(vec3_distance(form_of(cosmos, ship)->position, berth) > 400);
}

static void a_fleet_leaves_when_all_its_ships_are_through_the_gate(void **state) {
    (void)state;
    int64_t neighbour = home()->gates.items[0];
    Entity fleet = fleet_create(cosmos, home()->government, home()->number, 4);
    journey_begin(cosmos, fleet, neighbour, NONE, NULL);
    cosmos_run(2);
    assert_int_equal(bodies_of(fleet), 4);
    for (int seconds = 0; seconds < 60 && bodies_of(fleet); seconds++) {
        assert_int_equal(journey(fleet)->system, home()->number);
        cosmos_run(1);
    }
    assert_int_equal(journey(fleet)->system, neighbour);
    assert_int_equal(ships_of(fleet), 4);
}

static void a_stuck_hauler_still_arrives(void **state) {
    (void)state;
    Entity hauler = send_hauler();
    engine->cancel(cosmos, presence_body(cosmos, hauler), "thrust");
    put(presence_body(cosmos, hauler), vec3_of(0, -5000, 0), VEC3_NOSE, 0);
    assert_in_range(await_rest(hauler, 200), 140, 160);
}

static void a_destroyed_haulers_cargo_never_arrives(void **state) {
    (void)state;
    int64_t station = home()->stations.items[0];
    int64_t ore = good_named(cosmos, "ore");
    int64_t stock = stock_at(station, ore);
    Entity hauler = send_hauler();
    Vec3 place = form_of(cosmos, presence_body(cosmos, hauler))->position;
    destroy_ship_of(hauler);
    cosmos_run(1);
    assert_false(engine->exists(cosmos, hauler));
    assert_int_equal(stock_at(station, ore), stock);
    StateArray wrecks = engine->all(cosmos, &wreck_state);
    assert_int_equal(wrecks.count, 1);
    const Wreck *wreck = wrecks.items;
    assert_int_equal(wreck->units, 40);
    assert_contains(chronicle_find(cosmos, wreck->event)->text, "by P1");
    assert_vec3_near(form_of(cosmos, presence_body(cosmos, wrecks.entities[0]))->position, place,
                     300);
    assert_true(standing_with(cosmos, life(1), home()->government) < -10);
    assert_ledger_balances();
}

static size_t bodies_without(Entity subject, size_t part) {
    StateArray all = engine->all(cosmos, &embodiment_state);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        count += entity_equal(body_subject(cosmos, all.entities[i]), subject) &&
                 form_of(cosmos, all.entities[i])->design->parts[part].lost;
    }
    return count;
}

static void leaving_and_returning_neither_copies_nor_mends(void **state) {
    (void)state;
    Entity hauler = send_hauler();
    Entity fleet = fleet_create(cosmos, home()->government, home()->number, 3);
    cosmos_run(0.5);
    destroy_ship_of(fleet);
    harm_hull(presence_body(cosmos, hauler), 0.4);
    size_t part =
        part_named(form_of(cosmos, presence_body(cosmos, fleet))->design, "gunship-pylon");
    parts_harm(cosmos, presence_body(cosmos, fleet), part, 1e9);
    cosmos_run(13);
    go_and_return(1);
    assert_int_equal(bodies_without(fleet, part), 1);
    assert_int_equal(bodies_of(hauler), 1);
    assert_int_equal(((const Hauler *)engine->read(cosmos, hauler, &hauler_state))->units, 80);
    assert_int_equal(ships_of(fleet), 2);
    assert_int_equal(bodies_of(fleet), 2);
    const Health *health = engine->read(cosmos, presence_body(cosmos, hauler), &health_state);
    assert_near(health->points / health->max, 0.6, 1e-6);
    cosmos_leave(1);
    cosmos_run(4);
    assert_false(journey(hauler)->is_live);
    assert_false(journey(fleet)->is_live);
}

static void a_great_fleet_shows_a_few_ships_and_replaces_them(void **state) {
    (void)state;
    Entity fleet = fleet_create(cosmos, home()->government, home()->number, 6);
    cosmos_run(0.5);
    assert_int_equal(bodies_of(fleet), 4);
    destroy_ship_of(fleet);
    assert_int_equal(ships_of(fleet), 5);
    assert_int_equal(bodies_of(fleet), 3);
    cosmos_run(13);
    assert_int_equal(bodies_of(fleet), 4);
}

static void a_universe_with_traffic_goes_on_the_same_from_a_save(void **state) {
    (void)state;
    char hashes[2][HASH_TEXT_SIZE];
    for (int run = 0; run < 2; run++) {
        begin(NULL);
        send_hauler();
        pirates_form(cosmos, home()->number, 2);
        cosmos_run(1);
        if (run) {
            cosmos_reload();
        }
        cosmos_run(3);
        world_hash(cosmos, hashes[run]);
    }
    assert_string_equal(hashes[0], hashes[1]);
}

static bool fights(Entity traveller, Entity ship) {
    return targeting_is_enemy(cosmos, presence_body(cosmos, traveller), ship);
}

static void sides_follow_cargo_wars_and_standing(void **state) {
    (void)state;
    int64_t holder = home()->government;
    int64_t other = (holder + 1) % government_count(cosmos);
    Entity hauler = send_hauler();
    Entity band = pirates_form(cosmos, home()->number, 1);
    Entity guard = fleet_create(cosmos, holder, home()->number, 1);
    Entity guest = fleet_create(cosmos, other, home()->number, 1);
    cosmos_run(0.6);
    assert_true(fights(band, presence_body(cosmos, hauler)));
    assert_true(fights(guard, presence_body(cosmos, band)));
    assert_false(fights(guard, presence_body(cosmos, guest)));
    assert_false(fights(guard, cosmos_ship(1)));
    assert_false(fights(band, cosmos_ship(1)));

    Government *government =
        engine->write(cosmos, government_entity(cosmos, holder), &government_state);
    government->relations.items[other].terms = TERMS_WAR;
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 0, .units = 1});
    standing_change(cosmos, life(1), holder, -100, "test");
    cosmos_run(0.6);
    assert_true(fights(guard, presence_body(cosmos, guest)));
    assert_true(fights(guard, cosmos_ship(1)));
    assert_true(fights(band, cosmos_ship(1)));
    Entity station = presence_body(cosmos, station_entity(cosmos, home()->stations.items[0]));
    assert_contains(cosmos_request(1, "dock", (Invocation){.targets = {1, {station}}}), "standing");
    assert_contains(cosmos_request(1, "dock", (Invocation){0}), "standing");
}

static void a_stray_shot_is_forgiven_and_an_attack_is_not(void **state) {
    (void)state;
    Entity hauler = send_hauler();
    Entity guard = fleet_create(cosmos, home()->government, home()->number, 1);
    shoot_at(1, presence_body(cosmos, hauler), 100, 0.1);
    assert_true(shield_charge(cosmos, presence_body(cosmos, hauler)) < 1);
    assert_true(standing_with(cosmos, life(1), home()->government) == 0);
    assert_false(fights(guard, cosmos_ship(1)));
    shoot_at(1, presence_body(cosmos, hauler), 100, 1);
    assert_true(standing_with(cosmos, life(1), home()->government) < 0);
    assert_true(fights(guard, cosmos_ship(1)));
}

static void pirates_destroy_a_hauler_that_cannot_run(void **state) {
    (void)state;
    Entity hauler = send_hauler();
    Entity band = pirates_form(cosmos, home()->number, 4);
    cosmos_run(0.5);
    Entity ship = presence_body(cosmos, hauler);
    engine->cancel(cosmos, ship, "thrust");
    put(ship, vec3_add(form_of(cosmos, presence_body(cosmos, band))->position, vec3_of(0, 400, 0)),
        VEC3_NOSE, 0);
    for (int seconds = 0; seconds < 90 && engine->exists(cosmos, hauler); seconds++) {
        cosmos_run(1);
    }
    assert_false(engine->exists(cosmos, hauler));
    const Piracy *piracy = engine->read(cosmos, band, &piracy_state);
    assert_int_equal(piracy->raids, 1);
    assert_contains(chronicle_find(cosmos, piracy->last_raid)->text, text_of(band, "fleet.name"));
}

static void pirates_fall_on_a_laden_ship_that_lingers(void **state) {
    (void)state;
    pirates_form(cosmos, home()->number, 3);
    put(cosmos_ship(1), VEC3_ZERO, VEC3_NOSE, 0);
    cosmos_run(20);
    assert_true(shield_charge(cosmos, cosmos_ship(1)) == 1);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 0, .units = 40});
    int seconds = 0;
    for (; seconds < 90 && hull_share(1) > 0.5; seconds++) {
        cosmos_run(1);
    }
    print_message("3 pirates: half of a still courier's hull in %d s\n", seconds);
    assert_in_range(seconds, 10, 60);
}

/* It only presses `travel`. With DRIFTYARD_TRIALS it is the measurement in docs/systems.md. */
static void a_laden_courier_gets_past_a_band(void **state) {
    (void)state;
    for (int ships = testing_trials(0) ? 2 : 3; ships <= (testing_trials(0) ? 4 : 3); ships++) {
        int escapes = 0;
        double hull = 0;
        for (int seed = 1; seed <= testing_trials(2); seed++) {
            begin_in_an_empty_sky((uint64_t)seed);
            int64_t to = home()->gates.items[0];
            pirates_form(cosmos, home()->number, ships);
            freight_load(cosmos, cosmos_ship(1), (Lot){.good = 0, .units = 40});
            course_set(cosmos, life(1), to, NONE, false);
            cosmos_run(0.5);
            Entity ship = cosmos_ship(1);
            assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
            for (int seconds = 0; seconds < 60 && presence_system(cosmos, ship) != to; seconds++) {
                cosmos_run(1);
            }
            escapes += presence_system(cosmos, ship) == to;
            hull += presence_system(cosmos, ship) == to ? hull_share(1) : 0;
        }
        print_message("%d pirates: %d of %d got through, with %.0f%% of the hull\n", ships, escapes,
                      testing_trials(2), 100 * hull / escapes);
        assert_true(testing_trials(0) || escapes == 2);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_hauler_comes_through_its_gate_docks_and_leaves_again),
        cmocka_unit_test_setup_teardown(a_journey_begins_once_the_ship_in_the_lane_has_docked,
                                        begin_docked, cosmos_end),
        TEST(a_fleet_leaves_when_all_its_ships_are_through_the_gate),
        TEST(a_stuck_hauler_still_arrives),
        TEST(a_destroyed_haulers_cargo_never_arrives),
        TEST(leaving_and_returning_neither_copies_nor_mends),
        TEST(a_great_fleet_shows_a_few_ships_and_replaces_them),
        TEST(a_universe_with_traffic_goes_on_the_same_from_a_save),
        TEST(sides_follow_cargo_wars_and_standing),
        TEST(a_stray_shot_is_forgiven_and_an_attack_is_not),
        TEST(pirates_destroy_a_hauler_that_cannot_run),
        TEST(pirates_fall_on_a_laden_ship_that_lingers),
        TEST(a_laden_courier_gets_past_a_band),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
