/* Freight, the trade deal and its reports. */
#include <string.h>

#include "cosmos.h"
#include "server/game/career/standing.h"
#include "server/game/career/trade/trade.h"
#include "server/game/places/places.h"
#include "server/game/universe/ledger.h"

static Entity career(int player) {
    return career_of(cosmos, cosmos_player(player));
}

static int64_t credits(int player) {
    return money_of(cosmos, career(player));
}

static int64_t station(void) {
    return career_at(cosmos, career(1))->station;
}

static int64_t held(int player, int64_t good) {
    return freight_count(cosmos, cosmos_ship(player), good, 0);
}

static const Stall *stall(int64_t good) {
    return &market_at(cosmos, station())->stalls.items[good];
}

static double reported(const char *field) {
    return world_number(cosmos, cosmos_player(1), field);
}

/* Returns the good of which the first player's station has most. No step of the model runs. */
static int64_t begin(uint64_t seed) {
    cosmos_begin(seed, 24);
    cosmos_pass(3);
    cosmos_set_day_seconds(86400);
    cosmos_join(1);
    cosmos_run(0.2);
    money_mint(cosmos, career(1), 1000000, "test");
    int64_t most = 0;
    for (int64_t good = 0; good < good_count(cosmos); good++) {
        most = stall(good)->stock > stall(most)->stock ? good : most;
    }
    assert_true(stall(most)->stock >= 40);
    return most;
}

static const char *deal(int player, const char *action, double units, double good, double limit) {
    double ticket = (double)career_at(cosmos, career(player))->ticket + 1;
    return cosmos_request(player, action,
                          (Invocation){.amount = units, .point = {ticket, good, limit}});
}

static void trade(int player, int64_t units, int64_t good) {
    assert_string_equal(deal(player, "trade", (double)units, (double)good, 0), "");
}

static void cargo_is_mass_and_can_be_jettisoned(void **state) {
    (void)state;
    int64_t good = begin(1);
    double empty = form_of(cosmos, cosmos_ship(1))->design->mass.mass;
    trade(1, 30, good);
    assert_near(form_of(cosmos, cosmos_ship(1))->design->mass.mass, empty + 3000, 0.01);
    assert_near(reported("exchange.empty_mass"), empty, 0.01);
    int64_t before = credits(1);
    assert_string_not_equal(deal(1, "jettison", 31, (double)good, 0), "");
    assert_string_not_equal(deal(1, "jettison", -1, (double)good, 0), "");
    assert_string_equal(deal(1, "jettison", 20, (double)good, 0), "");
    assert_near(form_of(cosmos, cosmos_ship(1))->design->mass.mass, empty + 1000, 0.01);
    assert_int_equal(credits(1), before);
}

static void a_lost_hold_takes_a_share_of_every_lot(void **state) {
    (void)state;
    begin(1);
    Entity ship =
        engine->spawn(cosmos, "ship", &(Placement){.design = engine->design(cosmos, "freighter")});
    assert_int_equal(freight_load(cosmos, ship, (Lot){0, 800, 8000, 0}), 800);
    assert_int_equal(freight_load(cosmos, ship, (Lot){1, 500, 0, 7}), 160);
    const Design *design = form_of(cosmos, ship)->design;
    Variation variation;
    design_variation(design, &variation);
    size_t pod = 0;
    while (design->parts[pod].part->hold == 0) {
        pod++;
    }
    variation.lost[pod] = true; /* one of eight */
    engine->reshape(cosmos, ship, &variation);
    freight_update(cosmos);
    assert_int_equal(freight_count(cosmos, ship, 0, 0), 700);
    assert_int_equal(freight_lot(cosmos, ship, 0, 0).paid, 7000);
    assert_int_equal(freight_count(cosmos, ship, 1, 7), 140);
    assert_int_equal(freight_room(cosmos, ship), 0);
}

static void buying_and_selling_back_loses_however_it_is_split(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        int64_t good = begin(seed);
        int64_t holder = system_at(cosmos, station_at(cosmos, station())->system)->government;
        standing_change(cosmos, career(1), holder, seed == 1 ? 100 : 0, "test");
        int64_t total =
            money_total(cosmos) - money_flows(cosmos).minted + money_flows(cosmos).burned;
        const int64_t splits[][2] = {{1, 1}, {40, 40}, {1, 40}, {40, 1}, {8, 5}};
        for (size_t i = 0; i < COUNT_OF(splits); i++) {
            int64_t before = credits(1);
            while (held(1, good) < 40) {
                trade(1, splits[i][0], good);
            }
            while (held(1, good) > 0) {
                trade(1, -splits[i][1], good);
            }
            assert_true(credits(1) < before);
        }
        assert_int_equal(
            money_total(cosmos) - money_flows(cosmos).minted + money_flows(cosmos).burned, total);
    }
}

static void a_quote_is_exact_and_a_large_trade_moves_the_price(void **state) {
    (void)state;
    int64_t good = begin(1);
    double price = market_price(cosmos, station(), good);
    int64_t before = credits(1);
    cosmos_request(1, "quote", (Invocation){.amount = 500, .point.y = (double)good});
    assert_int_equal(reported("quote.buy_units"), 40);
    double total = reported("quote.buy_credits");
    assert_contains(deal(1, "trade", 40, (double)good, total - 1), "price");
    assert_string_equal(deal(1, "trade", 40, (double)good, total), "");
    assert_int_equal(before - credits(1), total);
    assert_true(market_price(cosmos, station(), good) > price);

    total = reported("quote.sell_credits");
    before = credits(1);
    assert_contains(deal(1, "trade", -40, (double)good, total + 1), "price");
    assert_string_equal(deal(1, "trade", -40, (double)good, total), "");
    assert_int_equal(credits(1) - before, total);
}

static void a_repeated_request_pays_once(void **state) {
    (void)state;
    int64_t good = begin(1);
    trade(1, 10, good);
    Invocation sale = {.amount = -2, .point = {50, (double)good, 0}};
    assert_string_equal(cosmos_request(1, "trade", sale), "");
    int64_t paid = credits(1);
    assert_string_not_equal(cosmos_request(1, "trade", sale), "");
    cosmos_leave(1);
    cosmos_reload();
    cosmos_join(1);
    assert_string_not_equal(cosmos_request(1, "trade", sale), "");
    assert_int_equal(credits(1), paid);
    assert_int_equal(held(1, good), 8);
}

static void two_players_cannot_buy_the_last_unit(void **state) {
    (void)state;
    int64_t good = begin(1);
    cosmos_join(2);
    cosmos_run(0.2);
    assert_int_equal(career_at(cosmos, career(2))->station, station());
    money_mint(cosmos, career(2), 10000, "test");
    market_deliver(cosmos, station(), good, 1 - stall(good)->stock);
    int64_t before = credits(1);
    Invocation last = {world_action(cosmos, "trade"), .amount = 1, .point = {1, (double)good, 0}};
    world_input(cosmos, &(Input){.kind = INPUT_REQUEST, .player.number = 2, .invocation = last});
    assert_string_equal(cosmos_request(1, "trade", last), "The station has none left.");
    assert_int_equal(held(2, good), 1);
    assert_int_equal(held(1, good), 0);
    assert_int_equal(credits(1), before);
    assert_int_equal(stall(good)->stock, 0);
}

static void wild_arguments_are_refused_with_a_reason(void **state) {
    (void)state;
    double good = (double)begin(1);
    freight_load(cosmos, cosmos_ship(1), (Lot){(int64_t)good, 5, 0, .contract = 999999});
    int64_t before = credits(1);
    const struct {
        double units, good, limit;
        const char *reason;
    } cases[] = {
        {0, good, 0, "whole"},        {1.5, good, 0, "whole"},        {NAN, good, 0, "whole"},
        {1e15, good, 0, "whole"},     {-1e15, good, 0, "whole"},      {INFINITY, good, 0, "whole"},
        {1, -1, 0, "no such good"},   {1, 0.5, 0, "no such good"},    {1, NAN, 0, "no such good"},
        {1, 1e15, 0, "no such good"}, {1, good, NAN, "worst"},        {1, good, -1, "worst"},
        {36, good, 0, "no room"},     {-1, good, 0, "not that many"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *reason = deal(1, "trade", cases[i].units, cases[i].good, cases[i].limit);
        if (!strstr(reason, cases[i].reason)) {
            fail_msg("case %zu: '%s'", i, reason);
        }
    }
    assert_int_equal(credits(1), before);
    assert_true(money_burn(cosmos, career(1), before, "test"));
    assert_contains(deal(1, "trade", 1, good, 0), "afford");
    assert_string_equal(cosmos_request(1, "undock", (Invocation){0}), "");
    cosmos_run(0.1);
    assert_string_not_equal(deal(1, "trade", 1, good, 0), "");
    assert_int_equal(held(1, (int64_t)good), 0);
}

static void only_a_gain_earns_standing(void **state) {
    (void)state;
    int64_t good = begin(1);
    int64_t holder = system_at(cosmos, station_at(cosmos, station())->system)->government;
    double before = standing_with(cosmos, career(1), holder);
    trade(1, 20, good);
    trade(1, -20, good);
    assert_true(standing_with(cosmos, career(1), holder) == before);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = good, .units = 20});
    trade(1, -20, good);
    assert_true(standing_with(cosmos, career(1), holder) > before);
}

static void known_prices_are_near_true_when_seen_and_then_go_stale(void **state) {
    (void)state;
    begin(1);
    Sightings seen = *(const Sightings *)engine->read(cosmos, career(1), &sightings_state);
    assert_true(seen.stations.count > 3 && seen.stations.count < (size_t)station_count(cosmos));
    for (size_t i = 0; i < seen.stations.count; i++) {
        const Sighting *sighting = &seen.stations.items[i];
        for (size_t k = 0; k < sighting->prices.count; k++) {
            const Price *price = &sighting->prices.items[k];
            Quote truth = market_quote(cosmos, (Order){career(1), sighting->station, price->good,
                                                       -(price->room + 2) / 3, 0});
            assert_near(price_proceeds(price, truth.units), truth.credits,
                        0.02 * truth.credits + 2);
        }
    }
    cosmos_request(1, "undock", (Invocation){0});
    cosmos_run(0.1);
    cosmos_pass(2);
    cosmos_run(1.1);
    const Sightings *later = engine->read(cosmos, career(1), &sightings_state);
    for (size_t i = 0; i < later->stations.count; i++) {
        assert_true(later->stations.items[i].day <= universe_day(cosmos) - 2);
    }
}

static void a_chart_keeps_the_last_days(void **state) {
    (void)state;
    int64_t good = begin(1);
    assert_int_equal(chart_at(cosmos, station(), good)->tenths.count, 3);
    cosmos_pass(CHART_DAYS);
    Chart before = *chart_at(cosmos, station(), good);
    cosmos_pass(1);
    const Chart *after = chart_at(cosmos, station(), good);
    assert_int_equal(after->tenths.count, CHART_DAYS);
    assert_memory_equal(after->tenths.items, before.tenths.items + 1,
                        (CHART_DAYS - 1) * sizeof(int64_t));
    double price = market_price(cosmos, station(), good);
    assert_near(after->tenths.items[CHART_DAYS - 1] / 10.0, price, price * 0.4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cargo_is_mass_and_can_be_jettisoned),
        cmocka_unit_test(a_lost_hold_takes_a_share_of_every_lot),
        cmocka_unit_test(buying_and_selling_back_loses_however_it_is_split),
        cmocka_unit_test(a_quote_is_exact_and_a_large_trade_moves_the_price),
        cmocka_unit_test(a_repeated_request_pays_once),
        cmocka_unit_test(two_players_cannot_buy_the_last_unit),
        cmocka_unit_test(wild_arguments_are_refused_with_a_reason),
        cmocka_unit_test(only_a_gain_earns_standing),
        cmocka_unit_test(known_prices_are_near_true_when_seen_and_then_go_stale),
        cmocka_unit_test(a_chart_keeps_the_last_days),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
