/* The Hangar, the Journal and the shipyard's bill, over reports that the test writes. */
#include <string.h>

#include "common/content/bill.h"
#include "rig.h"
#include "testing.h"

static ReplicaEntity ships[2], pilot, stock[MAX_PARTS], days[2], line;

static void set(ReplicaEntity *entity, const char *field, double number) {
    fake_field(entity, field)->number = number;
}

static void report_rows(const char *field, const ReplicaEntity *rows, size_t count) {
    fake_field(rig.replica.player, field)->rows = rows;
    fake_field(rig.replica.player, field)->count = count;
}

static void dock(const char *page) {
    rig_start_flying();
    for (int i = 0; i < 2; i++) {
        ships[i] = (ReplicaEntity){0};
        fake_field(&ships[i], "name")->text = i ? "Mule" : "Wasp";
        set(&ships[i], "id", 70 + i);
        set(&ships[i], "station", i ? 5 : -1);
        set(&ships[i], "value", 12000);
    }
    report_rows("holdings.ships", ships, 2);
    set(rig.replica.player, "status.station", 5);
    set(rig.replica.player, "status.credits", 1000);
    fake_field(rig.replica.avatar, "docking.host")->link = rig.replica.game;
    rig_wait(0.2);
    rig_click(page);
    rig.requests[0] = '\0';
}

static void a_repair_is_asked_for_only_if_it_can_be_paid(void **state) {
    (void)state;
    dock("Hangar");
    set(rig.replica.player, "holdings.repair_all", 1001);
    set(rig.replica.player, "holdings.repair_damage", 1000);
    rig_frame();
    rig_click("Repair everything");
    assert_null(strstr(rig.requests, "repair_ship"));
    rig_click("Mend hull");
    assert_non_null(strstr(rig.requests, "repair_ship"));
    assert_true(rig.asked.amount == 1 && rig.asked.point.x == 1);
}

static void each_deal_has_a_higher_ticket_though_the_server_has_not_answered(void **state) {
    (void)state;
    dock("Hangar");
    set(rig.replica.player, "holdings.repair_all", 10);
    set(rig.replica.player, "status.ticket", 7);
    rig_frame();
    for (int ticket = 8; ticket <= 9; ticket++) {
        rig_click("Repair everything");
        assert_near(rig.asked.point.x, ticket, 0);
    }
}

static void a_ship_is_sold_by_keys_in_two_steps(void **state) {
    (void)state;
    dock("Hangar");
    const Gesture way[] = {GESTURE_DOWN, GESTURE_DOWN, GESTURE_RIGHT, GESTURE_DOWN, GESTURE_ACCEPT};
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        rig_gesture(way[i]);
    }
    assert_non_null(rig_label("+12,000 cr"));
    assert_null(strstr(rig.requests, "sell_ship"));
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(strstr(rig.requests, "sell_ship"));
    assert_true(rig.asked.amount == 71);
}

static void a_notice_from_just_before_docking_is_shown(void **state) {
    (void)state;
    rig_start_flying();
    set(rig.replica.player, "status.station", -1);
    rig_notify("news", "", "The load is aboard.");
    rig_wait(1);
    set(rig.replica.player, "status.station", 5);
    rig_wait(0.2);
    assert_screen("career");
    assert_non_null(rig_label("The load is aboard."));
}

static void a_battered_hull_is_pointed_out(void **state) {
    (void)state;
    dock("Missions");
    set(rig.replica.avatar, "health.max", 400);
    set(rig.replica.avatar, "health.points", 380);
    rig_frame();
    assert_null(rig_label("Your hull"));
    set(rig.replica.avatar, "health.points", 140);
    rig_frame();
    assert_non_null(rig_label("Your hull is down to 35%"));
}

static void credits_are_given_as_typed(void **state) {
    (void)state;
    dock("Hangar");
    fake_field(&pilot, "name")->text = "Ann";
    set(&pilot, "id", 44);
    report_rows("dealer.pilots", &pilot, 1);
    set(rig.replica.player, "status.credits", 9000);
    rig_click("Give");
    rig_click("How many");
    rig_type("2,50");
    assert_null(rig_label("Give credits"));
    rig_type("0");
    rig_click("Give credits");
    rig_click("Again");
    assert_true(rig.asked.amount == 2500 && rig.asked.point.z == 44);
}

static void the_journal_asks_for_the_day_that_is_picked(void **state) {
    (void)state;
    dock("Journal");
    set(&days[0], "day", 42);
    set(&days[1], "day", 41);
    set(&days[1], "earned", 3000);
    set(&days[1], "spent", 500);
    fake_field(&line, "text")->text = "Sold 40 ore.";
    report_rows("journal.days", days, 2);
    report_rows("journal.lines", &line, 1);
    set(rig.replica.player, "journal.day", 41);
    rig_frame();
    assert_null(rig_label("Sold 40 ore."));
    rig_click("+2,500 cr");
    assert_true(rig.asked.amount == 41);
    assert_non_null(rig_label("Sold 40 ore."));
}

static void the_shipyard_sends_only_what_can_be_paid_for(void **state) {
    (void)state;
    dock("Hangar");
    const Design *design = rig.replica.avatar->design;
    for (size_t i = 1; i < design->part_count; i++) {
        set(&stock[i], "kind", (double)part_kind(design->parts[i].part));
        set(&stock[i], "count", 1);
    }
    report_rows("yard_stock.parts", stock, design->part_count);
    set(rig.replica.player, "status.credits", design->parts[0].part->price - 1);
    rig_click("Shipyard");
    rig_wait(0.1);
    assert_non_null(rig_label("1 to buy"));
    rig_tap("F5");
    assert_non_null(rig_label("Save the design for later"));
    rig_click("Cancel");
    assert_null(rig.refitted);
    set(rig.replica.player, "status.credits", design->parts[0].part->price);
    rig_tap("F5");
    rig_click("Pay and launch");
    rig_wait(0.1);
    assert_non_null(rig.refitted);

    set(rig.replica.player, "course.goal", 3);
    rig.replica.avatar = fake_spawn(&rig.replica, design, VEC3_ZERO);
    rig_wait(0.1);
    assert_contains(rig.requests, "undock");
    assert_contains(rig.requests, "travel");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_repair_is_asked_for_only_if_it_can_be_paid),
        RIG_TEST(each_deal_has_a_higher_ticket_though_the_server_has_not_answered),
        RIG_TEST(a_ship_is_sold_by_keys_in_two_steps),
        RIG_TEST(a_notice_from_just_before_docking_is_shown),
        RIG_TEST(a_battered_hull_is_pointed_out),
        RIG_TEST(credits_are_given_as_typed),
        RIG_TEST(the_journal_asks_for_the_day_that_is_picked),
        RIG_TEST(the_shipyard_sends_only_what_can_be_paid_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
