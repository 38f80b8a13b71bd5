/* Each kind of contract, from a cause that the model made to its payment and its consequence. */
#include "contracting.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/politics/private.h"

/* For any station, if that is NONE. */
static const Contract *small_offer(const char *kind, int64_t station) {
    StateArray all = engine->all(cosmos, &contract_state);
    for (const Contract *offer = all.items; all.count--; offer++) {
        if (!strcmp(offer->kind, kind) && offer->amount <= 40 &&
            (station == NONE || offer->station == station)) {
            return offer;
        }
    }
    return NULL;
}

static void take_at_a_board(int64_t id) {
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        const Contract *offer = terms_of(id);
        if (route_length(cosmos, system_of(cosmos, station), offer->start) <= 2 &&
            system_of(cosmos, station) != offer->start &&
            holder_of(cosmos, station) != offer->enemy && station != offer->station &&
            station != offer->origin) {
            dock_at(1, station);
            assert_string_equal(take(1, id), "");
            assert_int_equal(missions_of(1)->rows.count, 1);
            return;
        }
    }
    fail_msg("no board has it");
}

/* Lets history run until it offers one, which the first player then takes. */
static Contract begin_with(const char *kind, const char *cause) {
    const Contract *offer = NULL;
    for (uint64_t seed = 1; !offer; seed++) {
        assert_true(seed < 20);
        cosmos_begin(seed, 32);
        for (int day = 0; day < 80 && !offer; day++) {
            cosmos_pass(1);
            offer = small_offer(kind, NONE);
            offer = offer && offers_review(cosmos, contract_find(cosmos, offer->id)) ? offer : NULL;
        }
    }
    Contract contract = *offer;
    assert_contains(cause, chronicle_find(cosmos, contract.cause)->kind);
    assert_int_equal(money_of(cosmos, contract_find(cosmos, contract.id)), contract.reward);
    enter(1);
    set_purse(1, 100000);
    take_at_a_board(contract.id);
    return contract;
}

static void assert_paid(const Contract *contract, int64_t before) {
    assert_null(terms_of(contract->id));
    assert_int_equal(purse(1), before + contract->reward);
    assert_int_equal(missions_of(1)->rows.count, 0);
    assert_string_equal(latest_news()->kind, "mission");
    assert_int_equal(latest_news()->cause, contract->cause);
    assert_contains(latest_news()->text, "P1 ");
    assert_ledger_balances();
}

static void assert_withdrawn(const Contract *contract, const char *why) {
    int64_t escrowed = money_of(cosmos, contract->payer);
    double standing = standing_with(cosmos, life(1), contract->government);
    cosmos_run(2 * TICK_SECONDS);
    assert_contains(cosmos_heard(1), "no penalty");
    assert_contains(cosmos_heard(1), why);
    assert_null(terms_of(contract->id));
    assert_int_equal(purse(1), 100000);
    /* Offers of its own that had the same cause come back to it too. */
    assert_true(money_of(cosmos, contract->payer) >= escrowed + contract->reward);
    assert_true(standing_with(cosmos, life(1), contract->government) >= standing);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_ledger_balances();
}

/* Fetches the load and delivers it. Returns by how much the stock at its end has grown. */
static int64_t carry(const Contract *contract) {
    assert_int_equal(course_station(cosmos, life(1)), contract->origin);
    dock_at(1, contract->origin);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), contract->amount);
    assert_int_equal(course_station(cosmos, life(1)), contract->station);
    int64_t before = contract->good == NONE ? 0 : stock_of(contract->station, contract->good);
    dock_at(1, contract->station);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_paid(contract, 100000);
    return contract->good == NONE ? 0 : stock_of(contract->station, contract->good) - before;
}

/* With real shots' credit, so that presence reports the deed. */
static void shoot_down(Entity subject, int64_t ships) {
    for (; ships > 0; ships--) {
        Entity body = presence_body(cosmos, subject);
        assert_false(entity_is_nobody(body));
        health_harm(cosmos, cosmos_ship(1), body, 0, 1e7);
        cosmos_run(0.2);
    }
}

static void fight(const Contract *contract) {
    int64_t ships = quarry_fleet(cosmos, contract->subject)->ships;
    move_to(1, contract->system, NONE);
    cosmos_run(1.1);
    assert_contains(shown(1, "next_step.text"), "Destroy");
    shoot_down(contract->subject, contract->amount - 1);
    assert_int_equal(purse(1), 100000);
    shoot_down(contract->subject, 1);
    const Fleet *fleet = quarry_fleet(cosmos, contract->subject);
    assert_int_equal(fleet ? fleet->ships : 0, ships - contract->amount);
    assert_null(terms_of(contract->id));
    assert_true(purse(1) >= 100000 + contract->reward); /* Pirates may drop loot too. */
    assert_contains(latest_news()->text, "P1 ");
    assert_true(standing_with(cosmos, life(1), contract->government) > 0);
    assert_ledger_balances();
}

static void the_board_says_when_a_fleet_outguns_the_ship(void **state) {
    (void)state;
    Contract strike = begin_with("strike", "war");
    Fleet *fleet = engine->write(cosmos, strike.subject, &fleet_state);
    fleet->ships = 3;
    cosmos_run(1.05);
    assert_contains(missions_of(1)->rows.items[0].step, "They outgun your ship");
    ((Fleet *)engine->write(cosmos, strike.subject, &fleet_state))->ships = 1;
    security_write(cosmos, strike.system)->guard = 1;
    cosmos_run(1.05);
    assert_null(strstr(missions_of(1)->rows.items[0].step, "outgun"));
}

static void freight_reaches_the_station_that_lacks_it(void **state) {
    (void)state;
    Contract freight = begin_with("freight", "surplus shortage");
    assert_int_equal(carry(&freight), freight.amount);
}

/* Takes away all that a station uses until it asks for relief. NULL if it wants a large load. */
static const Contract *starve(int64_t station) {
    for (int turn = 0; turn < 40 && !small_offer("relief", station); turn++) {
        for (int64_t good = 0; good < good_count(cosmos); good++) {
            if (stall_at(cosmos, station, good)->made < 0) {
                market_deliver(cosmos, station, good, -stock_of(station, good));
            }
        }
        cosmos_pass(0.1);
    }
    return small_offer("relief", station);
}

static Contract begin_with_relief(void) {
    cosmos_begin(2, 32);
    const Contract *offer = NULL;
    for (int64_t station = 0; !offer; station++) {
        assert_true(station < 10);
        offer = starve(station);
    }
    Contract relief = *offer;
    assert_int_equal(relief.cause, stall_at(cosmos, relief.station, relief.good)->shortage);
    enter(1);
    set_purse(1, 100000);
    take_at_a_board(relief.id);
    return *terms_of(relief.id);
}

static void buy(int64_t good, int64_t units) {
    Invocation order = {.amount = (double)units, .point.y = (double)good};
    assert_string_equal(deal(1, "trade", order), "");
    cosmos_run(TICK_SECONDS);
}

static void relief_is_bought_where_the_board_says_and_pays_a_profit(void **state) {
    (void)state;
    Contract relief = begin_with_relief();
    Listing row = missions_of(1)->rows.items[0];
    assert_contains(row.step, station_at(cosmos, relief.origin)->name);
    dock_at(1, row.station);
    buy(relief.good, relief.amount);
    int64_t left = purse(1);
    assert_true(100000 - left <= row.outlay * 21 / 20 && 100000 - left < relief.reward);
    int64_t stock = stock_of(relief.station, relief.good);
    dock_at(1, relief.station);
    assert_int_equal(stock_of(relief.station, relief.good), stock + relief.amount);
    assert_paid(&relief, left);
}

static const Contract *bulk_relief_for(int64_t station) {
    StateArray all = engine->all(cosmos, &contract_state);
    for (const Contract *offer = all.items; all.count--; offer++) {
        if (offer->is_bulk && !strcmp(offer->kind, "relief") && offer->station == station) {
            return offer;
        }
    }
    fail_msg("no bulk relief");
    return NULL;
}

static void a_large_ship_is_offered_a_relief_that_ends_the_shortage(void **state) {
    (void)state;
    Contract small = begin_with_relief();
    assert_contains(small.text, "It would take about");
    assert_string_equal(abandon(1, small.id), "");
    Vessel *vessel = engine->write(cosmos, vessel_flown(cosmos, life(1)), &vessel_state);
    body_remove(cosmos, life(1));
    vessel_renew(cosmos, vessel, engine->design(cosmos, "freighter"), TITLE_OWNED);
    set_purse(1, 1000000);
    cosmos_run(0.1);
    dock_at(1, small.station);
    Contract bulk = *bulk_relief_for(small.station);
    assert_contains(bulk.text, "should end the shortage");
    Order sale = {life(1), bulk.station, bulk.good, -bulk.amount, 0};
    assert_true(bulk.reward > market_quote(cosmos, sale).credits);
    assert_string_equal(take(1, bulk.id), "");
    dock_at(1, bulk.origin);
    buy(bulk.good, bulk.amount);
    int64_t left = purse(1);
    dock_at(1, bulk.station);
    assert_paid(&bulk, left);
    cosmos_pass(1.0 / SHIFTS_A_DAY);
    assert_int_equal(stall_at(cosmos, bulk.station, bulk.good)->shortage, 0);
}

static void a_station_is_not_relieved_with_its_own_goods(void **state) {
    (void)state;
    Contract relief = begin_with_relief();
    dock_at(1, relief.station);
    market_deliver(cosmos, relief.station, relief.good, relief.amount);
    buy(relief.good, relief.amount);
    dock_at(1, relief.origin);
    cosmos_leave(1);
    enter(1);
    dock_at(1, relief.station);
    assert_int_equal(terms_of(relief.id)->done, 0);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), relief.amount);
}

static void relief_is_withdrawn_when_the_shortage_ends(void **state) {
    (void)state;
    Contract relief = begin_with_relief();
    Market *market = engine->write(cosmos, station_entity(cosmos, relief.station), &market_state);
    market->stalls.items[relief.good].shortage = 0;
    assert_withdrawn(&relief, "the shortage is over");
}

static void running_a_blockade_feeds_the_besieged(void **state) {
    (void)state;
    Contract run = begin_with("blockade", "siege");
    assert_int_equal(missions_of(1)->rows.items[0].danger, DANGER_HIGH);
    security_write(cosmos, run.system)->hunger = 0.9;
    assert_int_equal(carry(&run), run.amount);
    assert_true(security_at(cosmos, run.system)->hunger < 0.9);
}

static void a_blockade_run_is_withdrawn_when_the_siege_lifts(void **state) {
    (void)state;
    Contract run = begin_with("blockade", "siege");
    int64_t stock = stock_of(run.origin, run.good);
    siege_lift(cosmos, run.system);
    assert_withdrawn(&run, "the siege is over");
    assert_true(stock_of(run.origin, run.good) >= stock + run.amount);
}

static void evacuees_live_on_elsewhere(void **state) {
    (void)state;
    Contract flight = begin_with("evacuation", "siege");
    int64_t people = market_at(cosmos, flight.station)->people;
    carry(&flight);
    assert_int_equal(market_at(cosmos, flight.station)->people, people + flight.amount);
}

static void a_hunt_thins_the_band_that_raided(void **state) {
    (void)state;
    Contract hunt = begin_with("hunt", "raid");
    assert_contains(chronicle_find(cosmos, hunt.cause)->text, fleet_of(cosmos, hunt.subject)->name);
    fight(&hunt);
}

static void a_hunt_follows_its_band_and_ends_with_it(void **state) {
    (void)state;
    Contract hunt = begin_with("hunt", "raid");
    double due = terms_of(hunt.id)->due;
    int64_t next = system_at(cosmos, hunt.system)->gates.items[0];
    next = next == pilot(1)->system ? system_at(cosmos, hunt.system)->gates.items[1] : next;
    journey_place(cosmos, hunt.subject, next, NONE);
    cosmos_run(1.1);
    assert_int_equal(course_goal(cosmos, life(1)), next);
    assert_true(terms_of(hunt.id)->due > due);
    fleet_lose_ships(cosmos, hunt.subject, 99, "Another");
    assert_withdrawn(&hunt, "none of their ships is left");
}

static void a_strike_costs_the_enemy_ships(void **state) {
    (void)state;
    Contract strike = begin_with("strike", "war");
    fight(&strike);
    assert_true(standing_with(cosmos, life(1), strike.enemy) < 0);
}

static const char *step_with_guard(const Contract *strike, int64_t guard) {
    security_write(cosmos, strike->system)->guard = guard;
    reports_refresh(cosmos, life(1));
    return missions_of(1)->rows.items[0].step;
}

static void a_strike_counts_the_guard_that_its_fleet_has_joined(void **state) {
    (void)state;
    Contract strike = begin_with("strike", "war");
    ((Fleet *)engine->write(cosmos, strike.subject, &fleet_state))->ships = 1;
    assert_null(strstr(step_with_guard(&strike, strike.amount), "That side"));
    assert_null(strstr(step_with_guard(&strike, 1), "outgun"));
    assert_contains(step_with_guard(&strike, 17), ". That side has 17 warships there.");
    assert_contains(shown(1, "next_step.text"), "17 warships there.");
    assert_contains(step_with_guard(&strike, 17), "They outgun your ship");

    /* Its guard is then another side's. */
    System *system = engine->write(cosmos, system_entity(cosmos, strike.system), &system_state);
    system->government = strike.government;
    assert_null(strstr(step_with_guard(&strike, 17), "That side"));
    assert_null(strstr(step_with_guard(&strike, 17), "outgun"));
}

static void a_strike_is_withdrawn_at_the_peace(void **state) {
    (void)state;
    Contract strike = begin_with("strike", "war");
    government_set_terms(cosmos, strike.government, strike.enemy, TERMS_PEACE, 0);
    assert_withdrawn(&strike, "the war is over");
}

static void a_defence_costs_the_besieger_ships(void **state) {
    (void)state;
    Contract defence = begin_with("defence", "siege");
    fight(&defence);
}

static void a_scout_must_go_in_and_come_back(void **state) {
    (void)state;
    Contract scout = begin_with("scout", "war");
    dock_at(1, scout.station);
    assert_non_null(terms_of(scout.id));
    move_to(1, scout.start, NONE);
    assert_false(war_over(cosmos, scout.start)->is_scouted);
    dock_at(1, scout.station);
    assert_true(war_over(cosmos, scout.start)->is_scouted);
    assert_paid(&scout, 100000);
}

static void a_wreck_is_all_sound_only_for_the_crew(void **state) {
    (void)state;
    Contract salvage = begin_with("salvage", "raid battle");
    enter(2);
    assert_true(salvage_is_wanted(cosmos, salvage.subject, life(1)));
    assert_false(salvage_is_wanted(cosmos, salvage.subject, life(2)));
}

static void salvage_comes_out_of_the_real_wreck(void **state) {
    (void)state;
    Contract salvage = begin_with("salvage", "raid battle");
    int64_t units = ((const Wreck *)engine->read(cosmos, salvage.subject, &wreck_state))->units;
    move_to(1, salvage.start, NONE);
    cosmos_run(1.1);
    assert_contains(shown(1, "next_step.hint"), "<approach>");
    const Form *hulk = form_of(cosmos, presence_body(cosmos, salvage.subject));
    Form *form = engine->write(cosmos, cosmos_ship(1), engine->form_state);
    form->position = vec3_add(hulk->position, vec3_of(0, 500, 0));
    assert_string_equal(cosmos_request(1, "approach", (Invocation){0}), "");
    for (int second = 0; second < 60 && course_station(cosmos, life(1)) == NONE; second++) {
        ((Health *)engine->write(cosmos, cosmos_ship(1), &health_state))->points = 400;
        cosmos_run(1);
    }
    assert_int_equal(freight_count(cosmos, cosmos_ship(1), salvage.good, salvage.id),
                     salvage.amount);
    const Wreck *wreck = engine->read(cosmos, salvage.subject, &wreck_state);
    assert_int_equal(wreck ? wreck->units : 0, units - freight_units(cosmos, cosmos_ship(1)));
    int64_t stock = stock_of(salvage.station, salvage.good);
    dock_at(1, salvage.station);
    assert_int_equal(stock_of(salvage.station, salvage.good), stock + salvage.amount);
    assert_paid(&salvage, 100000);
}

/* Pirates would make the outcome a matter of chance. */
static void clear_the_lanes(void) {
    StateArray all = engine->all(cosmos, &piracy_state);
    for (size_t i = 0; i < all.count; i++) {
        fleet_lose_ships(cosmos, all.entities[i], 99, "Another");
    }
}

/* It holds still, that far from a place in the space of a body. */
static Entity put_enemy(Entity body, Vec3 place, double metres) {
    Placement placement = {NULL, identity_of(cosmos, body)->space,
                           vec3_add(place, vec3_of(0, metres, 0)), QUAT_IDENTITY};
    return body_spawn(cosmos, "drone", &placement, NOBODY);
}

/* Returns the wreck's body. */
static Entity target_after_taking_salvage(double metres_to_enemy, bool is_wreck) {
    Contract salvage = begin_with("salvage", "raid battle");
    move_to(1, salvage.start, NONE);
    cosmos_run(1.1);
    Entity ship = cosmos_ship(1);
    Entity enemy = put_enemy(ship, form_of(cosmos, ship)->position, metres_to_enemy);
    cosmos_run(TICK_SECONDS);
    engine->invoke(cosmos, ship, "choose_target", &(Invocation){.targets = {1, {enemy}}});
    assert_true(targeting_is_enemy(cosmos, ship, targeting_target(cosmos, ship)));
    /* A wreck gets its body a moment after a pilot comes. */
    engine->destroy(cosmos, presence_body(cosmos, salvage.subject));
    cosmos_run(2.1);
    Entity hulk = presence_body(cosmos, salvage.subject);
    assert_false(entity_is_nobody(hulk));
    assert_true(entity_equal(targeting_target(cosmos, ship), is_wreck ? hulk : enemy));
    return hulk;
}

static void a_distant_enemy_gives_up_the_target_to_the_wreck(void **state) {
    (void)state;
    target_after_taking_salvage(2000, true);
}

static void a_near_enemy_keeps_the_target_until_it_is_gone(void **state) {
    (void)state;
    Entity hulk = target_after_taking_salvage(400, false);
    Entity ship = cosmos_ship(1);
    Entity distant = put_enemy(ship, form_of(cosmos, ship)->position, 5000);
    engine->destroy(cosmos, targeting_target(cosmos, ship));
    cosmos_run(1.1);
    assert_true(entity_equal(targeting_target(cosmos, ship), hulk));
    engine->invoke(cosmos, ship, "choose_target", &(Invocation){.targets = {1, {distant}}});
    cosmos_run(2.1);
    assert_true(entity_equal(targeting_target(cosmos, ship), distant));
}

static void a_launch_in_the_system_of_the_wreck_targets_it(void **state) {
    (void)state;
    Contract salvage = begin_with("salvage", "raid battle");
    dock_at(1, system_at(cosmos, salvage.start)->stations.items[0]);
    cosmos_run(2.1);
    Entity hulk = presence_body(cosmos, salvage.subject);
    put_enemy(hulk, VEC3_ZERO, 15000);
    assert_string_equal(cosmos_request(1, "undock", (Invocation){0}), "");
    cosmos_run(1.1);
    assert_true(entity_equal(targeting_target(cosmos, cosmos_ship(1)), hulk));
}

static void a_hauler_waits_for_its_escort_and_then_delivers(void **state) {
    (void)state;
    Contract escort = begin_with("escort", "raid");
    clear_the_lanes();
    move_to(1, escort.system, NONE);
    cosmos_pass(3);
    assert_int_equal(journey_of(cosmos, escort.subject)->system, escort.start);
    int64_t units = ((const Hauler *)engine->read(cosmos, escort.subject, &hauler_state))->units;
    for (int second = 0; second < 400 && terms_of(escort.id); second++) {
        if (pilot(1)->system != terms_of(escort.id)->start) {
            move_to(1, terms_of(escort.id)->start, NONE);
        }
        cosmos_run(1);
        /* Only the last leg is flown in full. */
        if (terms_of(escort.id) && terms_of(escort.id)->start != escort.system) {
            journey_end_leg(cosmos, escort.subject);
            cosmos_run(TICK_SECONDS);
        }
    }
    assert_int_equal(((const Hauler *)engine->read(cosmos, escort.subject, &hauler_state))->units,
                     units);
    assert_int_equal(journey_of(cosmos, escort.subject)->goal, NONE);
    assert_int_equal(journey_of(cosmos, escort.subject)->system, escort.system);
    assert_paid(&escort, 100000);
}

static void an_escort_fails_with_its_hauler(void **state) {
    (void)state;
    Contract escort = begin_with("escort", "raid");
    double standing = standing_with(cosmos, life(1), escort.government);
    move_to(1, escort.start, NONE);
    for (int second = 0; second < 20 && !shown(1, "next_step.hint")[0]; second++) {
        cosmos_run(1); /* It may have to launch first. */
    }
    assert_contains(shown(1, "next_step.hint"), "<follow>");
    assert_string_equal(cosmos_request(1, "follow", (Invocation){0}), "");
    health_destroy(cosmos, presence_body(cosmos, escort.subject));
    cosmos_run(0.2);
    assert_contains(cosmos_heard(1), "the hauler was lost");
    assert_contains(latest_news()->text, "P1 failed");
    assert_true(standing_with(cosmos, life(1), escort.government) < standing);
    assert_int_equal(purse(1), 100000);
    assert_ledger_balances();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(freight_reaches_the_station_that_lacks_it, cosmos_end),
        cmocka_unit_test_teardown(relief_is_bought_where_the_board_says_and_pays_a_profit,
                                  cosmos_end),
        cmocka_unit_test_teardown(a_station_is_not_relieved_with_its_own_goods, cosmos_end),
        cmocka_unit_test_teardown(the_board_says_when_a_fleet_outguns_the_ship, cosmos_end),
        cmocka_unit_test_teardown(a_large_ship_is_offered_a_relief_that_ends_the_shortage,
                                  cosmos_end),
        cmocka_unit_test_teardown(relief_is_withdrawn_when_the_shortage_ends, cosmos_end),
        cmocka_unit_test_teardown(running_a_blockade_feeds_the_besieged, cosmos_end),
        cmocka_unit_test_teardown(a_blockade_run_is_withdrawn_when_the_siege_lifts, cosmos_end),
        cmocka_unit_test_teardown(evacuees_live_on_elsewhere, cosmos_end),
        cmocka_unit_test_teardown(a_hunt_thins_the_band_that_raided, cosmos_end),
        cmocka_unit_test_teardown(a_hunt_follows_its_band_and_ends_with_it, cosmos_end),
        cmocka_unit_test_teardown(a_strike_costs_the_enemy_ships, cosmos_end),
        cmocka_unit_test_teardown(a_strike_counts_the_guard_that_its_fleet_has_joined, cosmos_end),
        cmocka_unit_test_teardown(a_distant_enemy_gives_up_the_target_to_the_wreck, cosmos_end),
        cmocka_unit_test_teardown(a_near_enemy_keeps_the_target_until_it_is_gone, cosmos_end),
        cmocka_unit_test_teardown(a_launch_in_the_system_of_the_wreck_targets_it, cosmos_end),
        cmocka_unit_test_teardown(a_strike_is_withdrawn_at_the_peace, cosmos_end),
        cmocka_unit_test_teardown(a_defence_costs_the_besieger_ships, cosmos_end),
        cmocka_unit_test_teardown(a_scout_must_go_in_and_come_back, cosmos_end),
        cmocka_unit_test_teardown(salvage_comes_out_of_the_real_wreck, cosmos_end),
        cmocka_unit_test_teardown(a_wreck_is_all_sound_only_for_the_crew, cosmos_end),
        cmocka_unit_test_teardown(a_hauler_waits_for_its_escort_and_then_delivers, cosmos_end),
        cmocka_unit_test_teardown(an_escort_fails_with_its_hauler, cosmos_end),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
