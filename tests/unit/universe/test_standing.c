/* What changes a standing, what follows from it, and the ways back. */
#include "careering.h"
#include "server/game/career/standing.h"
#include "server/game/universe/politics/private.h"

static int64_t station, holder, ally, enemy, stranger;

static int begin(void **state) {
    (void)state;
    cosmos_begin(3, 16);
    cosmos_join(1);
    station = career_at(cosmos, life(1))->station;
    holder = system_at(cosmos, station_at(cosmos, station)->system)->government;
    ally = (holder + 1) % 6;
    enemy = (holder + 2) % 6;
    stranger = (holder + 3) % 6;
    for (int64_t other = 0; other < 6; other++) {
        Terms terms = other == ally ? TERMS_ALLIANCE : other == enemy ? TERMS_WAR : TERMS_PEACE;
        government_set_terms(cosmos, holder, other, terms, 0);
    }
    return 0;
}

static double with(int64_t government) {
    return standing_with(cosmos, life(1), government);
}

static void a_kill_spreads_to_allies_and_enemies(void **state) {
    (void)state;
    standing_note_kill(cosmos, life(1), fleet_create(cosmos, holder, 0, 1));
    assert_true(with(holder) == -12 && with(ally) == -6 && with(stranger) == 0);
    assert_true(fabs(with(enemy) - 3.6) < 1e-9);
}

static int64_t price_of_ten(void) {
    int64_t good = 0;
    while (market_at(cosmos, station)->stalls.items[good].stock < 10) {
        good++;
    }
    Order order = {life(1), station, good, 10, standing_favour(cosmos, life(1), station)};
    return market_quote(cosmos, order).credits;
}

static void it_decides_prices_docking_and_who_shoots(void **state) {
    (void)state;
    set_purse(1, 100000);
    int64_t usual = price_of_ten();
    standing_change(cosmos, life(1), holder, 80, "Test");
    assert_true(price_of_ten() < usual);
    standing_change(cosmos, life(1), holder, -105, "Test");
    assert_true(price_of_ten() > usual && standing_allows_docking(cosmos, life(1), station));
    standing_change(cosmos, life(1), holder, -10, "Test");
    assert_false(standing_allows_docking(cosmos, life(1), station));
    assert_false(standing_is_hostile(cosmos, life(1), holder));
    standing_change(cosmos, life(1), holder, -20, "Test");
    assert_true(standing_is_hostile(cosmos, life(1), holder));
    cosmos_run(1);
    assert_non_null(strstr(cosmos_heard(1), "is now Hunted. Its warships shoot at you"));
}

static void trade_alone_earns_trust_and_no_more(void **state) {
    (void)state;
    standing_note_trade(cosmos, life(1), station, 100000);
    assert_true(with(holder) == 5 && with(ally) == 0);
    standing_note_trade(cosmos, life(1), station, 100000000);
    assert_true(with(holder) == STANDING_TRUSTED);
}

static void grudges_heal_and_honours_last(void **state) {
    (void)state;
    standing_change(cosmos, life(1), holder, -40, "Test");
    cosmos_pass(5);
    assert_true(fabs(with(holder) + 25) < 1e-6);
    cosmos_pass(10);
    assert_true(with(holder) == 0 && with(enemy) == 12);
}

static void one_who_has_wronged_everyone_still_has_a_port(void **state) {
    (void)state;
    for (int round = 0; round < 60; round++) {
        standing_change(cosmos, life(1), round % 6, -100, "Test");
    }
    int ports = 0;
    for (int64_t i = 0; i < station_count(cosmos); i++) {
        ports += standing_allows_docking(cosmos, life(1), i);
    }
    assert_in_range(ports, 1, station_count(cosmos) / 2);
}

static void a_fine_goes_to_the_treasury_once_and_clears_one_name(void **state) {
    (void)state;
    launch(1);
    Invocation fine = {.amount = (double)holder};
    assert_non_null(strstr(deal(1, "pay_fine", fine), "owe that government nothing"));
    standing_change(cosmos, life(1), holder, -60, "Test");
    set_purse(1, 7199);
    assert_non_null(strstr(deal(1, "pay_fine", fine), "cannot afford"));
    set_purse(1, 10000);
    static const double wrong[] = {-1, 0.5, 99, 1e15};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_non_null(strstr(deal(1, "pay_fine", (Invocation){.amount = wrong[i]}), "no such"));
    }
    int64_t treasury = money_of(cosmos, government_entity(cosmos, holder));
    assert_string_equal(deal(1, "pay_fine", fine), "");
    assert_string_not_equal(deal(1, "pay_fine", fine), "");
    assert_int_equal(purse(1), 10000 - 60 * 120);
    assert_int_equal(money_of(cosmos, government_entity(cosmos, holder)), treasury + 60 * 120);
    assert_true(with(holder) == 0 && with(ally) < -29);
    assert_ledger_balances();
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_kill_spreads_to_allies_and_enemies),
        TEST(it_decides_prices_docking_and_who_shoots),
        TEST(trade_alone_earns_trust_and_no_more),
        TEST(grudges_heal_and_honours_last),
        TEST(one_who_has_wronged_everyone_still_has_a_port),
        TEST(a_fine_goes_to_the_treasury_once_and_clears_one_name),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
