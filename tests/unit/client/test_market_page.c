/* The Market page, over reports that the test writes. */
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "testing.h"

enum { GOODS = 30, BEST = 25 };

static ReplicaEntity wares[GOODS], outlet;
static char names[GOODS][24];

static void set(ReplicaEntity *entity, const char *field, double number) {
    fake_field(entity, field)->number = number;
}

static void set_rows(const char *field, const ReplicaEntity *rows, size_t count) {
    fake_field(rig.replica.player, field)->rows = rows;
    fake_field(rig.replica.player, field)->count = count;
}

static void open_page(void) {
    rig_start_flying();
    for (int i = 0; i < GOODS; i++) {
        wares[i] = (ReplicaEntity){0};
        snprintf(names[i], sizeof names[i], "Good %02d", i);
        fake_field(&wares[i], "name")->text = names[i];
        set(&wares[i], "good", i);
        set(&wares[i], "is_traded", 1);
        set(&wares[i], "most_bought", 40);
    }
    set(&wares[BEST], "best_units", 30);
    set(&wares[BEST], "best_profit", 900);
    set_rows("exchange.wares", wares, GOODS);
    set(rig.replica.player, "status.station", 0);
    rig_wait(0.2);
    rig_click("Market");
    rig_wait(0.2);
}

static void answer(double credits) {
    assert_contains(rig.requests, "quote");
    set(rig.replica.player, "quote.good", rig.asked.point.y);
    set(rig.replica.player, "quote.units", rig.asked.amount);
    set(rig.replica.player, "quote.buy_units", rig.asked.amount);
    set(rig.replica.player, "quote.buy_credits", credits);
    rig_frame();
}

static void it_opens_on_the_best_run_and_buys_at_the_quoted_total(void **state) {
    (void)state;
    open_page();
    assert_non_null(rig_label("+900 cr"));
    rig_click("Buy …");
    assert_null(strstr(rig.requests, "trade"));
    answer(4321);
    rig_click("Buy 30 for 4,321 cr");
    assert_contains(rig.requests, "trade");
    assert_near(rig.asked.amount, 30, 0);
    assert_vec3_near(rig.asked.point, vec3_of(1, BEST, 4321), 0);
}

static void keys_alone_pick_a_good_and_set_a_course(void **state) {
    (void)state;
    open_page();
    rig_gesture(GESTURE_DOWN);
    rig_gesture(GESTURE_ACCEPT);
    rig_gesture(GESTURE_LEFT);
    rig_wait(0.2);
    assert_near(rig.asked.point.y, BEST + 1, 0);
    assert_near(rig.asked.amount, 39, 0);
    outlet = (ReplicaEntity){0};
    set(&outlet, "system", 7);
    set(&outlet, "station", 12);
    set_rows("quote.outlets", &outlet, 1);
    answer(100);
    for (int i = 0; i < 3; i++) {
        rig_gesture(GESTURE_DOWN);
    }
    rig_gesture(GESTURE_ACCEPT);
    assert_contains(rig.requests, "set_course");
    assert_true(rig.asked.amount == 7 && rig.asked.point.y == 12);
}

static void a_sale_shows_its_profit_and_asks_for_the_quoted_total(void **state) {
    (void)state;
    open_page();
    set(&wares[BEST], "held", 10);
    set(&wares[BEST], "paid", 1000);
    rig_wait(0.2);
    set(rig.replica.player, "quote.sell_units", 4);
    set(rig.replica.player, "quote.sell_credits", 650);
    answer(0);
    assert_non_null(rig_label("Profit here: +250 cr"));
    rig_click("Sell 4 for 650 cr");
    assert_near(rig.asked.amount, -4, 0);
    assert_vec3_near(rig.asked.point, vec3_of(1, BEST, 650), 0);
}

static void jettisoning_takes_two_presses(void **state) {
    (void)state;
    open_page();
    set(&wares[BEST], "is_traded", 0);
    set(&wares[BEST], "held", 12);
    rig_frame();
    rig_click("Jettison 12");
    rig_frame();
    assert_null(strstr(rig.requests, "jettison"));
    rig_click("Again to lose 12");
    assert_contains(rig.requests, "jettison");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_opens_on_the_best_run_and_buys_at_the_quoted_total),
        RIG_TEST(keys_alone_pick_a_good_and_set_a_course),
        RIG_TEST(a_sale_shows_its_profit_and_asks_for_the_quoted_total),
        RIG_TEST(jettisoning_takes_two_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
