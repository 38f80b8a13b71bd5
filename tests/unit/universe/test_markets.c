/* Prices, and what a trader can and cannot gain at a market. */
#include "cosmos.h"
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

static Entity trader;
static Random dice;

static int begin(void **state) {
    (void)state;
    cosmos_begin(3, 32);
    dice = random_stream(7, 0);
    trader = engine->create(cosmos, NOBODY);
    money_mint(cosmos, trader, 1000000000, "test");
    return 0;
}

static const Stall *stall_of(Order order) {
    return &market_at(cosmos, order.station)->stalls.items[order.good];
}

/* For no units yet, at any stall that is open, which it stocks to any level. */
static Order any_order(void) {
    Order order = {.trader = trader, .favour = random_between(&dice, -1.5, 1.5)};
    do {
        order.station = random_below(&dice, (uint32_t)station_count(cosmos));
        order.good = random_below(&dice, (uint32_t)good_count(cosmos));
    } while (!stall_of(order)->target);
    market_deliver(cosmos, order.station, order.good, INT64_MIN);
    market_deliver(cosmos, order.station, order.good,
                   random_below(&dice, 3 * (uint32_t)stall_of(order)->target));
    money_mint(cosmos, station_entity(cosmos, order.station), 10000000, "test");
    return order;
}

static Order with_units(Order order, int64_t units) {
    order.units = units;
    return order;
}

static void the_base_pack_has_the_goods_that_rules_name(void **state) {
    (void)state;
    static const char *const ids[] = {"ore",      "ice",       "food",    "fuel",  "metal",
                                      "medicine", "machinery", "weapons", "scrap", "hulls"};
    assert_true(good_count(cosmos) >= 16);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_string_equal(good_at(cosmos, good_named(cosmos, ids[i]))->id, ids[i]);
    }
    assert_int_equal(good_named(cosmos, "unobtainium"), NONE);
}

static void the_price_falls_with_stock_between_its_bounds(void **state) {
    (void)state;
    Order order = any_order();
    double cost = (double)good_at(cosmos, order.good)->price;
    market_deliver(cosmos, order.station, order.good, INT64_MIN);
    double price = market_price(cosmos, order.station, order.good);
    assert_near(price, 1.8 * cost, 1e-9);
    while (market_deliver(cosmos, order.station, order.good, 1)) {
        assert_true(market_price(cosmos, order.station, order.good) < price);
        price = market_price(cosmos, order.station, order.good);
        if (stall_of(order)->stock == stall_of(order)->target) {
            assert_near(price, cost, 1e-9);
        }
    }
    assert_near(price, 0.55 * cost, 0.001 * cost);
}

static void a_quote_is_the_sum_of_each_units_price(void **state) {
    (void)state;
    for (int i = 0; i < 100; i++) {
        Order order = with_units(any_order(), 1 + random_below(&dice, 500));
        order.favour = 0;
        Quote quote = market_quote(cosmos, order);
        double sum = 0;
        for (int64_t unit = 0; unit < quote.units; unit++) {
            sum += market_price(cosmos, order.station, order.good) / 2;
            market_deliver(cosmos, order.station, order.good, -1);
            sum += market_price(cosmos, order.station, order.good) / 2;
        }
        double tax = government_at(cosmos, market_holder(cosmos, order.station))->tax;
        double total = sum * (1 + economy_of(cosmos)->spread + tax);
        assert_near((double)quote.credits, total, 2 + sum * 2e-4);
        assert_near((double)quote.tax, sum * tax, 2 + sum * 2e-4);
    }
}

static void splitting_an_order_gains_nothing(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++) {
        int64_t sign = i % 2 ? 1 : -1;
        Order order = with_units(any_order(), sign * (1 + random_below(&dice, 600)));
        Quote whole = market_quote(cosmos, order);
        int64_t credits = 0;
        for (int64_t left = whole.units; left > 0;) {
            int64_t part = 1 + random_below(&dice, (uint32_t)lesser(left, 1 + i % 50));
            credits += market_trade(cosmos, with_units(order, sign * part)).credits;
            left -= part;
        }
        assert_true(sign * credits >= sign * whole.credits);
        assert_true(sign * (credits - whole.credits) <= whole.units);
    }
}

static void a_round_trip_loses_at_any_favour_and_conserves_goods_and_money(void **state) {
    (void)state;
    for (int i = 0; i < 2000; i++) {
        int64_t sign = i % 2 ? 1 : -1;
        Order order = with_units(any_order(), sign * (1 + random_below(&dice, i % 3 ? 600 : 2)));
        Entity treasury = government_entity(cosmos, market_holder(cosmos, order.station));
        int64_t purse = money_of(cosmos, trader);
        int64_t taxes = money_of(cosmos, treasury);
        int64_t total = money_total(cosmos);
        int64_t stock = stall_of(order)->stock;

        Quote there = market_trade(cosmos, order);
        assert_int_equal(stall_of(order)->stock, stock - sign * there.units);
        assert_int_equal(money_of(cosmos, trader), purse - sign * there.credits);
        order.favour = 1e9;
        Quote back = market_trade(cosmos, with_units(order, -sign * there.units));
        assert_int_equal(stall_of(order)->stock, stock);
        assert_true(!there.units || money_of(cosmos, trader) < purse);
        assert_int_equal(money_of(cosmos, treasury), taxes + there.tax + back.tax);
        assert_int_equal(money_total(cosmos), total);
    }
}

static void an_order_stops_at_the_stock_the_room_and_either_purse(void **state) {
    (void)state;
    Order order = any_order();
    market_trade(cosmos, with_units(order, INT64_MAX));
    assert_int_equal(stall_of(order)->stock, 0);
    assert_int_equal(market_trade(cosmos, with_units(order, 1)).units, 0);
    assert_int_equal(market_quote(cosmos, with_units(order, INT64_MIN)).units,
                     stall_of(order)->target * 5 / 2);

    Entity station = station_entity(cosmos, order.station);
    Quote ten = market_quote(cosmos, with_units(order, -10));
    money_burn(cosmos, station, money_of(cosmos, station) - ten.credits - ten.tax, "test");
    assert_int_equal(market_trade(cosmos, with_units(order, -500)).units, 10);
    assert_int_equal(money_of(cosmos, station), 0);

    Quote seven = market_quote(cosmos, with_units(order, 7));
    money_burn(cosmos, trader, money_of(cosmos, trader) - seven.credits + 1, "test");
    assert_int_equal(market_trade(cosmos, with_units(order, 10)).units, 6);

    assert_int_equal(market_trade(cosmos, (Order){trader, NONE, 0, 1, 0}).units, 0);
    assert_int_equal(market_trade(cosmos, (Order){trader, 0, MAX_GOODS, 1, NAN}).units, 0);
}

static void a_courier_moves_a_price_a_little_and_a_freighter_a_lot(void **state) {
    (void)state;
    for (int64_t station = 0; station < station_count(cosmos); station++) {
        for (int64_t good = 0; good < good_count(cosmos); good++) {
            const Stall *stall = &market_at(cosmos, station)->stalls.items[good];
            if (stall->wanted > 0 && stall->made < 0 && stall->target <= 1000) {
                double before = market_price(cosmos, station, good);
                market_deliver(cosmos, station, good, 40);
                assert_true(market_price(cosmos, station, good) > 0.94 * before);
                market_deliver(cosmos, station, good, 460);
                assert_true(market_price(cosmos, station, good) < 0.8 * before);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_base_pack_has_the_goods_that_rules_name, begin),
        cmocka_unit_test_setup(the_price_falls_with_stock_between_its_bounds, begin),
        cmocka_unit_test_setup(a_quote_is_the_sum_of_each_units_price, begin),
        cmocka_unit_test_setup(splitting_an_order_gains_nothing, begin),
        cmocka_unit_test_setup(a_round_trip_loses_at_any_favour_and_conserves_goods_and_money,
                               begin),
        cmocka_unit_test_setup(an_order_stops_at_the_stock_the_room_and_either_purse, begin),
        cmocka_unit_test_setup(a_courier_moves_a_price_a_little_and_a_freighter_a_lot, begin),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
