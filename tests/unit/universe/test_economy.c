/* Works, haulers and shortages: what follows from what. */
#include "common/text.h"
#include "cosmos.h"
#include "server/game/contracts/contracts.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

static const Stall *stall_of(int64_t station, int64_t good) {
    return &market_at(cosmos, station)->stalls.items[good];
}

static int64_t first_station(const char *industry) {
    int64_t station = 0;
    while (!text_equal(market_at(cosmos, station)->industry, industry)) {
        assert_true(++station < station_count(cosmos));
    }
    return station;
}

static void end_step(void) {
    Universe *universe = engine->write(cosmos, engine->game(cosmos), &universe_state);
    universe->steps++;
    engine->reap(cosmos);
}

/* With no politics, so that a test's own sieges, quarrels and dangers stay as it sets them. */
static void pass_in_peace(double days) {
    for (int step = 0; step < days * STEPS_A_DAY; step++) {
        journeys_step(cosmos);
        markets_step(cosmos);
        haulers_step(cosmos);
        contracts_step(cosmos);
        end_step();
    }
}

static Security *security_of(int64_t station) {
    Entity system = system_entity(cosmos, station_at(cosmos, station)->system);
    return engine->write(cosmos, system, &security_state);
}

static const Hauler *hauler_of(Entity entity) {
    return engine->read(cosmos, entity, &hauler_state);
}

static int64_t units_in_all(int64_t good) {
    int64_t units = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        units += stall_of(station, good)->stock;
    }
    StateArray all = engine->all(cosmos, &hauler_state);
    const Hauler *haulers = all.items;
    for (size_t i = 0; i < all.count; i++) {
        units += haulers[i].good == good ? haulers[i].units : 0;
    }
    return units;
}

static void whatever_is_used_is_made_nearby_and_in_plenty(void **state) {
    (void)state;
    static const int sizes[] = {8, 16, 16, 16, 40, 128};
    for (size_t seed = 0; seed < COUNT_OF(sizes); seed++) {
        cosmos_begin(seed, sizes[seed]);
        for (int64_t good = 0; good < good_count(cosmos); good++) {
            double surplus = 0;
            for (int64_t user = 0; user < station_count(cosmos); user++) {
                surplus += stall_of(user, good)->made;
                bool is_supplied = stall_of(user, good)->made >= 0;
                for (int64_t maker = 0; !is_supplied && maker < station_count(cosmos); maker++) {
                    is_supplied = stall_of(maker, good)->made > 0 &&
                                  route_length(cosmos, station_at(cosmos, maker)->system,
                                               station_at(cosmos, user)->system) <= 3;
                }
                assert_true(is_supplied);
            }
            assert_true(surplus > -1e-6);
        }
    }
}

static void mines_stand_on_deposits(void **state) {
    (void)state;
    cosmos_begin(2, 128);
    int mines = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        if (text_equal(market_at(cosmos, station)->industry, "Ore mine")) {
            const System *system = system_at(cosmos, station_at(cosmos, station)->system);
            bool has_ore = false;
            for (size_t i = 0; i < system->deposits.count; i++) {
                has_ore |= system->deposits.items[i].good == good_named(cosmos, "ore");
            }
            assert_true(has_ore);
            mines++;
        }
    }
    assert_true(mines > 3);
}

static void haulers_neither_make_nor_lose_goods_or_money(void **state) {
    (void)state;
    cosmos_begin(1, 16);
    pass_in_peace(2);
    int64_t before[MAX_GOODS] = {0};
    for (int64_t good = 0; good < good_count(cosmos); good++) {
        before[good] = units_in_all(good);
    }
    int64_t money = money_total(cosmos);
    int64_t trades = books_of(cosmos)->trades;
    for (int step = 0; step < 4 * STEPS_A_DAY; step++) {
        journeys_step(cosmos);
        haulers_step(cosmos);
        end_step();
    }
    assert_true(books_of(cosmos)->trades > trades + 20);
    assert_int_equal(money_total(cosmos), money);
    for (int64_t good = 0; good < good_count(cosmos); good++) {
        assert_int_equal(units_in_all(good), before[good]);
        for (int64_t station = 0; station < station_count(cosmos); station++) {
            assert_int_equal(stall_of(station, good)->expected, 0);
        }
    }
}

static void a_refinery_follows_its_recipe_and_takes_scrap_first(void **state) {
    (void)state;
    cosmos_begin(1, 32);
    int64_t refinery = first_station("Refinery");
    const Stall *ore = stall_of(refinery, good_named(cosmos, "ore"));
    const Stall *metal = stall_of(refinery, good_named(cosmos, "metal"));
    const Stall *scrap = stall_of(refinery, good_named(cosmos, "scrap"));
    assert_int_equal(market_deliver(cosmos, refinery, good_named(cosmos, "scrap"), 50), 50);
    int64_t ore_before = ore->stock;
    int64_t metal_before = metal->stock;
    for (int step = 0; step < STEPS_A_DAY; step++) {
        markets_step(cosmos);
        end_step();
    }
    assert_int_equal(scrap->stock, 0);
    assert_int_equal(2 * (ore_before + 50 - ore->stock), 3 * (metal->stock - metal_before));
}

/* What stations that use a good pay for it, on average. */
static double buyers_price(int64_t good) {
    double sum = 0;
    double buyers = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        if (stall_of(station, good)->made < 0) {
            sum += market_price(cosmos, station, good);
            buyers++;
        }
    }
    return sum / buyers;
}

static int64_t busiest_buyer(int64_t good) {
    int64_t busiest = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        busiest = stall_of(station, good)->made < stall_of(busiest, good)->made ? station : busiest;
    }
    return busiest;
}

static int64_t starving_stations(void) {
    int64_t count = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        count += market_at(cosmos, station)->is_starving;
    }
    return count;
}

static bool is_cause_of_a_shortage(int64_t event, int64_t good) {
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        int64_t shortage = stall_of(station, good)->shortage;
        if (shortage && chronicle_find(cosmos, shortage)->cause == event) {
            return true;
        }
    }
    return false;
}

static bool is_cause_of_a_mission(int64_t event) {
    StateArray all = engine->all(cosmos, &contract_state);
    const Contract *contracts = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (contracts[i].cause == event && contracts[i].on_offer) {
            return true;
        }
    }
    return false;
}

static int64_t count_makers(int64_t good) {
    int64_t count = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        count += stall_of(station, good)->made > 0;
    }
    return count;
}

/* So that no other makes up for it. */
static int64_t begin_with_one_refinery(void) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        cosmos_begin(seed, 12);
        int64_t metal = good_named(cosmos, "metal");
        for (int64_t station = 0; station < station_count(cosmos); station++) {
            if (text_equal(market_at(cosmos, station)->industry, "Refinery") &&
                count_makers(metal) == 1) {
                return station;
            }
        }
    }
    fail();
    return NONE;
}

static void without_ore_output_falls_prices_rise_and_help_is_sought_until_it_comes(void **state) {
    (void)state;
    int64_t refinery = begin_with_one_refinery();
    int64_t ore = good_named(cosmos, "ore");
    int64_t metal = good_named(cosmos, "metal");
    pass_in_peace(20);
    int64_t customer = busiest_buyer(metal);
    double cost = (double)good_at(cosmos, metal)->price;
    assert_true(market_price(cosmos, customer, metal) < 1.5 * cost);
    assert_true(market_at(cosmos, refinery)->output > 0.1);

    bool was_help_sought = false;
    for (int step = 0; step < 40 * STEPS_A_DAY; step++) {
        market_deliver(cosmos, refinery, ore, INT64_MIN);
        pass_in_peace(1.0 / STEPS_A_DAY);
        int64_t shortage = stall_of(refinery, ore)->shortage;
        was_help_sought |= shortage && is_cause_of_a_mission(shortage);
    }
    int64_t shortage = stall_of(refinery, ore)->shortage;
    assert_contains(chronicle_find(cosmos, shortage)->text, "is short of ore");
    assert_true(market_at(cosmos, refinery)->output < 0.05);
    assert_true(market_price(cosmos, customer, metal) > 1.65 * cost);
    assert_true(is_cause_of_a_shortage(shortage, metal));
    assert_true(books_of(cosmos)->starving > 0);
    assert_int_equal(books_of(cosmos)->starving, starving_stations());
    assert_true(was_help_sought);

    market_deliver(cosmos, refinery, ore, stall_of(refinery, ore)->target);
    pass_in_peace(0.25);
    assert_near(market_at(cosmos, refinery)->output, 1, 0);
    assert_int_equal(stall_of(refinery, ore)->shortage, 0);
    pass_in_peace(40);
    assert_false(is_cause_of_a_mission(shortage));
    assert_true(market_price(cosmos, customer, metal) < 1.5 * cost);
    assert_int_equal(books_of(cosmos)->starving, 0);
}

static Entity a_laden_hauler(void) {
    StateArray all = engine->all(cosmos, &hauler_state);
    size_t i = 0;
    while (!hauler_of(all.entities[i])->units) {
        assert_true(++i < all.count);
    }
    return all.entities[i];
}

static void a_lost_cargo_never_arrives_and_a_new_hauler_is_made_of_hulls(void **state) {
    (void)state;
    cosmos_begin(1, 16);
    pass_in_peace(3);
    size_t fleet = engine->all(cosmos, &hauler_state).count;
    Entity entity = a_laden_hauler();
    Hauler lost = *hauler_of(entity);
    int64_t units = units_in_all(lost.good);
    int64_t money = money_total(cosmos);
    int64_t raid = chronicle_add(cosmos, (Event){.kind = "test"}, "A raid.");
    hauler_lose(cosmos, entity, raid);
    hauler_lose(cosmos, entity, raid);
    engine->reap(cosmos);
    assert_int_equal(units_in_all(lost.good), units - lost.units);
    assert_int_equal(money_total(cosmos), money);

    int64_t hulls = good_named(cosmos, "hulls");
    int64_t hull_units = units_in_all(hulls);
    for (int step = 0; step < STEPS_A_DAY; step++) {
        haulers_step(cosmos);
        end_step();
    }
    assert_int_equal(engine->all(cosmos, &hauler_state).count, fleet);
    assert_int_equal(units_in_all(hulls), hull_units - 30);

    market_deliver(cosmos, lost.buyer, lost.good, INT64_MIN);
    for (int step = 0; step < STEPS_A_DAY; step++) {
        markets_step(cosmos);
        end_step();
    }
    assert_int_equal(chronicle_find(cosmos, stall_of(lost.buyer, lost.good)->shortage)->cause,
                     raid);
}

static void assert_roster_lists_each_hauler_once_in_order(void) {
    Roster roster = roster_of(cosmos);
    size_t listed = 0;
    for (int64_t home = 0; home < station_count(cosmos); home++) {
        int64_t last_slot = -1;
        for (int32_t i = roster.first[home]; i < roster.first[home + 1]; i++) {
            const Hauler *hauler = hauler_of(roster.seats[i]);
            if (hauler) {
                assert_int_equal(hauler->home, home);
                assert_true(roster.seats[i].slot > last_slot);
                last_slot = roster.seats[i].slot;
                listed++;
            }
        }
    }
    assert_int_equal(listed, engine->all(cosmos, &hauler_state).count);
}

static void the_roster_follows_haulers_that_are_lost_and_replaced(void **state) {
    (void)state;
    cosmos_begin(2, 32);
    size_t fleet = engine->all(cosmos, &hauler_state).count;
    for (size_t day = 0; day < 12; day++) {
        StateArray all = engine->all(cosmos, &hauler_state);
        for (size_t i = day; i < all.count; i += 40) {
            hauler_lose(cosmos, all.entities[i], 0);
        }
        engine->reap(cosmos);
        if (day == 6) {
            cosmos_reload();
        }
        assert_roster_lists_each_hauler_once_in_order();
        pass_in_peace(1);
        assert_roster_lists_each_hauler_once_in_order();
    }
    assert_true(engine->all(cosmos, &hauler_state).count + 12 > fleet);
}

/* With legs that divide a round evenly, none waits at a gate. */
static void haulers_pass_gates_when_they_are_due(void **state) {
    (void)state;
    static const double legs[] = {0.025, 0.05, 0.1};
    for (size_t k = 0; k < COUNT_OF(legs); k++) {
        cosmos_begin(1, 32);
        Universe *universe = engine->write(cosmos, engine->game(cosmos), &universe_state);
        universe->leg_days = legs[k];
        for (int step = 0; step < 3 * STEPS_A_DAY; step++) {
            markets_step(cosmos);
            haulers_step(cosmos);
            StateArray all = engine->all(cosmos, &hauler_state);
            for (size_t i = 0; i < all.count; i++) {
                const Journey *journey = engine->read(cosmos, all.entities[i], &journey_state);
                assert_true(journey->goal == NONE || journey->due > universe_day(cosmos));
            }
            end_step();
        }
        assert_true(books_of(cosmos)->trades > 20);
    }
}

static void a_siege_keeps_haulers_away_and_is_blamed_for_the_hunger(void **state) {
    (void)state;
    cosmos_begin(1, 32);
    int64_t colony = first_station("Colony");
    int64_t food = good_named(cosmos, "food");
    int64_t siege = chronicle_add(cosmos, (Event){.kind = "test"}, "A siege.");
    security_of(colony)->besieger = 0;
    security_of(colony)->siege = siege;
    pass_in_peace(12);
    assert_int_equal(chronicle_find(cosmos, stall_of(colony, food)->shortage)->cause, siege);
    security_of(colony)->besieger = NONE;
    pass_in_peace(3);
    assert_int_equal(stall_of(colony, food)->shortage, 0);
}

/* The units that a hauler would load for a buyer whose stall is this full. */
static int64_t units_risked(const Lane *lane, double fill) {
    market_deliver(cosmos, lane->buyer, lane->good, INT64_MIN);
    market_deliver(cosmos, lane->buyer, lane->good,
                   (int64_t)(fill * (double)stall_of(lane->buyer, lane->good)->target));
    return run_along(cosmos, &(Hauler){.capacity = 320}, lane).units;
}

static void danger_embargo_and_war_each_take_a_higher_price(void **state) {
    (void)state;
    cosmos_begin(1, 32);
    const Lane *lane = lanes_of(cosmos).items;
    while (market_holder(cosmos, lane->seller) == market_holder(cosmos, lane->buyer) ||
           stall_of(lane->buyer, lane->good)->target > 600) {
        lane++;
    }
    market_deliver(cosmos, lane->seller, lane->good, INT64_MIN);
    market_deliver(cosmos, lane->seller, lane->good,
                   stall_of(lane->seller, lane->good)->target * 3 / 2);
    assert_true(units_risked(lane, 0.6) > 0);

    security_of(lane->buyer)->danger = 0.12;
    assert_int_equal(units_risked(lane, 0.6), 0);
    assert_true(units_risked(lane, 0) > 0);
    security_of(lane->buyer)->danger = 0;

    Entity entity = government_entity(cosmos, market_holder(cosmos, lane->seller));
    Government *government = engine->write(cosmos, entity, &government_state);
    Relation *relation = &government->relations.items[market_holder(cosmos, lane->buyer)];
    int64_t in_peace = units_risked(lane, 0);
    relation->terms = TERMS_EMBARGO;
    assert_int_equal(units_risked(lane, 0.6), 0);
    int64_t under_embargo = units_risked(lane, 0);
    relation->terms = TERMS_WAR;
    assert_true(under_embargo < in_peace);
    assert_true(units_risked(lane, 0) < under_embargo);
}

/* At 200 units, the stall has had a courier's whole day of work. */
static void a_worked_market_recovers_in_a_couple_of_days(void **state) {
    (void)state;
    cosmos_begin(4, 64);
    pass_in_peace(10);
    int64_t medicine = good_named(cosmos, "medicine");
    double usual = buyers_price(medicine);
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        market_deliver(cosmos, station, medicine, stall_of(station, medicine)->made < 0 ? 200 : 0);
    }
    double drop = usual - buyers_price(medicine);
    assert_true(drop > 0.12 * usual);
    pass_in_peace(2);
    assert_true(usual - buyers_price(medicine) < 0.5 * drop);
}

static double cost_of_a_days_goods(void) {
    double cost = 0;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        for (int64_t good = 0; good < good_count(cosmos); good++) {
            cost += fabs(stall_of(station, good)->made) * market_price(cosmos, station, good);
        }
    }
    return cost;
}

static void the_price_index_follows_real_prices_when_no_hauler_flies(void **state) {
    (void)state;
    cosmos_begin(5, 16);
    assert_near(books_of(cosmos)->price_index, 1, 0);
    double first = cost_of_a_days_goods();
    for (int step = 0; step < 40 * STEPS_A_DAY; step++) {
        markets_step(cosmos);
        end_step();
    }
    assert_near(books_of(cosmos)->price_index, cost_of_a_days_goods() / first, 1e-4);
    assert_true(books_of(cosmos)->price_index > 1.03);
    assert_int_equal(books_of(cosmos)->trades, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_used_is_made_nearby_and_in_plenty),
        cmocka_unit_test(mines_stand_on_deposits),
        cmocka_unit_test(haulers_neither_make_nor_lose_goods_or_money),
        cmocka_unit_test(a_refinery_follows_its_recipe_and_takes_scrap_first),
        cmocka_unit_test(without_ore_output_falls_prices_rise_and_help_is_sought_until_it_comes),
        cmocka_unit_test(a_lost_cargo_never_arrives_and_a_new_hauler_is_made_of_hulls),
        cmocka_unit_test(the_roster_follows_haulers_that_are_lost_and_replaced),
        cmocka_unit_test(haulers_pass_gates_when_they_are_due),
        cmocka_unit_test(a_siege_keeps_haulers_away_and_is_blamed_for_the_hunger),
        cmocka_unit_test(danger_embargo_and_war_each_take_a_higher_price),
        cmocka_unit_test(a_worked_market_recovers_in_a_couple_of_days),
        cmocka_unit_test(the_price_index_follows_real_prices_when_no_hauler_flies),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
