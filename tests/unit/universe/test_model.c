/* The clock, the ledger, the chronicle and journeys. */
#include "cosmos.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

static void money_moves_whole_or_not_at_all(void **state) {
    (void)state;
    cosmos_begin(1, 16);
    int64_t before = money_total(cosmos);
    Entity a = engine->create(cosmos, NOBODY);
    Entity b = engine->create(cosmos, NOBODY);
    money_mint(cosmos, a, 100, "test");
    assert_true(money_pay(cosmos, a, b, 60));
    assert_false(money_pay(cosmos, a, b, 41));
    assert_false(money_pay(cosmos, a, b, -1));
    assert_false(money_pay(cosmos, a, NOBODY, 1));
    assert_false(money_burn(cosmos, b, 61, "test"));
    assert_true(money_burn(cosmos, b, 10, "test"));
    assert_int_equal(money_of(cosmos, a), 40);
    assert_int_equal(money_of(cosmos, b), 50);
    assert_int_equal(money_total(cosmos), before + 90);
    Flow flows = money_flows(cosmos);
    assert_int_equal(flows.minted - flows.burned, money_total(cosmos));
}

static void local_news_is_forgotten_first(void **state) {
    (void)state;
    cosmos_begin(1, 8);
    int64_t war = chronicle_add(cosmos, (Event){.kind = "test", .weight = 3}, "War %d", 1);
    int64_t raid = chronicle_add(cosmos, (Event){.kind = "test", .cause = war}, "A\nraid");
    cosmos_pass(30);
    cosmos_reload();
    assert_string_equal(chronicle_find(cosmos, raid)->text, "A?raid");
    assert_int_equal(chronicle_find(cosmos, raid)->cause, war);
    cosmos_pass(10);
    assert_null(chronicle_find(cosmos, raid));
    assert_string_equal(chronicle_find(cosmos, war)->text, "War 1");
}

static void a_journey_takes_a_leg_for_each_system(void **state) {
    (void)state;
    cosmos_begin(1, 16);
    Entity traveller = engine->create(cosmos, NOBODY);
    engine->add(cosmos, traveller, &fleet_state); /* with no ships, so it gets no orders */
    int64_t station = system_at(cosmos, 15)->stations.items[0];
    journey_place(cosmos, traveller, 0, NONE);
    journey_begin(cosmos, traveller, 15, station, NULL);
    double days = (double)(route_length(cosmos, 0, 15) + 1) * journey_leg_days(cosmos);
    cosmos_pass(days - 0.01);
    const Journey *journey = engine->read(cosmos, traveller, &journey_state);
    assert_int_equal(journey->goal, 15);
    cosmos_pass(0.1);
    journey = engine->read(cosmos, traveller, &journey_state);
    assert_true(journey->goal == NONE && journey->system == 15 && journey->station == station);
}

static void play_runs_the_very_steps_of_history(void **state) {
    (void)state;
    cosmos_begin(3, 16);
    cosmos_pass(6);
    Flow flows = money_flows(cosmos);
    int64_t events = chronicle_latest(cosmos);

    cosmos_begin(3, 16);
    cosmos_set_day_seconds(10);
    cosmos_run(60);
    assert_near(universe_day(cosmos), 6, 0);
    assert_int_equal(money_flows(cosmos).minted, flows.minted);
    assert_int_equal(money_flows(cosmos).burned, flows.burned);
    assert_int_equal(chronicle_latest(cosmos), events);
}

static void a_loaded_universe_goes_on_exactly(void **state) {
    (void)state;
    char hashes[2][HASH_TEXT_SIZE];
    for (int loads = 0; loads < 2; loads++) {
        cosmos_begin(5, 32);
        cosmos_pass(35.3);
        if (loads) {
            cosmos_reload();
        }
        cosmos_pass(15);
        world_hash(cosmos, hashes[loads]);
    }
    assert_string_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(money_moves_whole_or_not_at_all),
        cmocka_unit_test(local_news_is_forgotten_first),
        cmocka_unit_test(a_journey_takes_a_leg_for_each_system),
        cmocka_unit_test(play_runs_the_very_steps_of_history),
        cmocka_unit_test(a_loaded_universe_goes_on_exactly),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
