/* What holds for every contract: offers, crews, cargo, deadlines, and the guide for new pilots. */
#include <stdlib.h>

#include "contracting.h"

/* Returns the new pilot's first mission. */
static Contract begin(void) {
    cosmos_begin(3, 24);
    cosmos_pass(3);
    enter(1);
    return *terms_of(board_of(1)->rows.items[0].id);
}

static Contract begin_laden(void) {
    Contract first = begin();
    assert_string_equal(take(1, first.id), "");
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), first.amount);
    return first;
}

static void assert_lesson(const char *title) {
    cosmos_run(1.05);
    assert_contains(shown(1, "lesson.title"), title);
}

static void the_guide_leads_a_real_flight_to_a_first_payment(void **state) {
    (void)state;
    Contract first = begin();
    int64_t before = purse(1);
    assert_lesson("1 OF 4");
    assert_string_equal(take(1, first.id), "");
    assert_lesson("2 OF 4");
    assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
    assert_lesson("3 OF 4");
    assert_contains(shown(1, "next_step.text"), system_at(cosmos, first.system)->name);
    while (pilot(1)->system != first.system && now(cosmos) < 90) {
        cosmos_run(1);
    }
    assert_lesson("4 OF 4");
    while (pilot(1)->station == NONE && now(cosmos) < 180) {
        cosmos_run(1);
    }
    assert_int_equal(purse(1), before + first.reward);
    assert_int_equal(missions_of(1)->rows.count, 0);
    assert_string_equal(shown(1, "next_step.text"), "");
    assert_contains(shown(1, "missions.paid"), credits_text(first.reward).text);
    static const char *const pages[] = {"Market", "Map", "Hangar", ""};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        cosmos_leave(1);
        cosmos_reload();
        enter(1);
        assert_string_equal(shown(1, "lesson.page"), pages[i]);
        Invocation tip = {.amount = world_number(cosmos, cosmos_player(1), "lesson.number")};
        cosmos_request(1, "end_lesson", tip);
        cosmos_request(1, "end_lesson", tip);
    }
    assert_string_equal(shown(1, "lesson.on_page"), "");
}

static void the_guide_survives_doing_things_out_of_order(void **state) {
    (void)state;
    Contract first = begin();
    launch(1);
    cosmos_run(1.05);
    assert_contains(shown(1, "lesson.in_flight"), "<dock>");
    dock_at(1, first.station);
    assert_null(terms_of(first.id));
    assert_lesson("1 OF 4");
    Listing second = board_of(1)->rows.items[0];
    assert_int_equal(terms_of(second.id)->origin, first.station);
    assert_string_equal(take(1, second.id), "");
    launch(1);
    assert_string_equal(abandon(1, second.id), "");
    dock_at(1, first.station);
    assert_lesson("1 OF 4");
    assert_int_equal(board_of(1)->rows.items[0].reward, second.reward);
}

static void every_new_pilot_has_a_safe_run_of_one_gate(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= (uint64_t)testing_trials(8); seed++) {
        cosmos_begin(seed, 24);
        cosmos_pass(20);
        for (int player = 1; player <= 3; player++) {
            enter(player);
            Listing first = board_of(player)->rows.items[0];
            assert_string_equal(first.kind, "freight");
            assert_int_equal(first.gates, 1);
            assert_int_equal(first.danger, DANGER_NONE);
            assert_string_equal(take(player, first.id), "");
            assert_int_equal(freight_units(cosmos, cosmos_ship(player)), 10);
        }
    }
}

static void assert_possible(const Listing *row) {
    const Contract *offer = terms_of(row->id);
    int64_t gates = route_length(cosmos, pilot(1)->system, offer->start) +
                    route_length(cosmos, offer->start, offer->system);
    assert_true(engine->exists(cosmos, offer->subject));
    assert_true(offer->cause > 0 && offer->cause <= chronicle_latest(cosmos));
    assert_int_equal(money_of(cosmos, contract_find(cosmos, row->id)), row->reward);
    assert_int_equal(row->gates, gates);
    assert_true(row->seconds >= 120 * (double)(gates + 2)); /* A leg takes under a minute. */
    assert_int_equal(row->fits, row->units <= 40);
    assert_true(row->fits || row->refusal[0]);
    assert_true(row->text[0] && row->payer[0] && row->step[0]);
    assert_int_equal(row->text[strlen(row->text) - 1], '.');
    if (!strcmp(row->kind, "relief")) {
        assert_true(stock_of(offer->origin, offer->good) >= offer->amount);
    }
    const Fleet *fleet = engine->read(cosmos, offer->subject, &fleet_state);
    const Wreck *wreck = engine->read(cosmos, offer->subject, &wreck_state);
    const Journey *journey = engine->read(cosmos, offer->subject, &journey_state);
    assert_true(!fleet || fleet->ships >= offer->amount);
    assert_true(!wreck || wreck->units >= offer->amount);
    assert_true(!journey || journey->system == offer->start);
}

static void every_board_has_work_and_all_of_it_is_possible(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= (uint64_t)testing_trials(3); seed++) {
        cosmos_begin(seed, 32);
        cosmos_pass(60);
        enter(1);
        for (int64_t station = 0; station < station_count(cosmos); station += 9) {
            dock_at(1, station);
            assert_true(board_of(1)->rows.count >= 3);
            for (size_t i = 0; i < board_of(1)->rows.count; i++) {
                assert_possible(&board_of(1)->rows.items[i]);
            }
        }
        assert_ledger_balances();
    }
}

static const char *share(int player, int64_t id, bool is_shared) {
    return cosmos_request(player, "share",
                          (Invocation){.amount = (double)id, .point.y = is_shared});
}

/* The first mission, made into one like any other, with the second player docked beside it. */
static Contract begin_with_company(void) {
    Contract first = begin_laden();
    enter(2);
    assert_contains(share(1, first.id, true), "for you alone");
    Contract *terms = engine->write(cosmos, contract_find(cosmos, first.id), &contract_state);
    terms->reserved = NOBODY;
    assert_string_equal(share(1, first.id, true), "");
    return first;
}

static void other_kinds_come_before_a_third_freight(void **state) {
    (void)state;
    cosmos_begin(3, 64);
    cosmos_pass(40);
    enter(1);
    size_t freights = 0;
    size_t others = 0;
    for (size_t i = 0; i < board_of(1)->rows.count; i++) {
        const Listing *row = &board_of(1)->rows.items[i];
        if (!row->refusal[0] && strcmp(row->kind, "freight") == 0) {
            freights++;
        } else if (freights <= 2) {
            others++;
        }
    }
    assert_true(freights > 2);
    assert_true(others > 0);
}

static void only_the_pilot_who_took_a_mission_lets_others_join(void **state) {
    (void)state;
    Contract first = begin_with_company();
    assert_true(missions_of(1)->rows.items[0].can_share);
    assert_string_equal(share(1, first.id, false), "");
    assert_contains(take(2, first.id), "no longer on this board");
    assert_contains(share(2, first.id, true), "no such mission");
    assert_contains(abandon(2, first.id), "no such mission");
    assert_string_equal(share(1, first.id, true), "");
    assert_string_equal(take(2, first.id), "");
    assert_contains(share(2, first.id, false), "Only the pilot who took it");
}

static void a_reward_is_split_exactly_among_those_who_flew_the_way(void **state) {
    (void)state;
    Contract first = begin_with_company();
    enter(3);
    for (int player = 2; player <= 3; player++) {
        cosmos_run(1.05);
        assert_contains(listing(player, first.id)->crew, player == 2 ? "P1" : "P1 and P2");
        assert_string_equal(take(player, first.id), "");
        assert_contains(cosmos_heard(1), "has joined");
        launch(player);
        dock_at(player, first.station);
    }
    assert_contains(take(3, first.id), "yours already");
    ((Contract *)engine->write(cosmos, contract_find(cosmos, first.id), &contract_state))->reward =
        1001;
    dock_at(1, first.station);
    dock_at(1, first.station);
    assert_int_equal(purse(1) + purse(2) + purse(3), 3 * 4000 + 1001);
    for (int player = 1; player <= 3; player++) {
        assert_in_range(purse(player) - 4000, 333, 334);
    }
    assert_contains(latest_news()->text, "P1, P2 and P3 carried");
    assert_ledger_balances();
}

static void waiting_at_either_end_earns_nothing(void **state) {
    (void)state;
    Contract first = begin_with_company();
    enter(3);
    assert_string_equal(take(2, first.id), "");
    launch(2);
    dock_at(3, first.station);
    assert_string_equal(take(3, first.id), "");
    launch(3);
    dock_at(1, first.station);
    assert_int_equal(purse(1), 4000 + first.reward);
    assert_int_equal(purse(2) + purse(3), 2 * 4000);
    assert_true(standing_with(cosmos, life(3), first.government) == 0);
}

static void nobody_is_paid_for_the_work_of_one_who_left(void **state) {
    (void)state;
    Contract first = begin_with_company();
    assert_string_equal(take(2, first.id), "");
    share_note_deeds(cosmos, contract_find(cosmos, first.id), life(2), 4);
    assert_string_equal(abandon(2, first.id), "");
    dock_at(1, first.station);
    assert_int_equal(purse(1), 4000 + first.reward * 6 / 10);
    assert_ledger_balances();
}

static void the_rest_of_a_crew_fetches_what_a_leaver_carried(void **state) {
    (void)state;
    Contract first = begin_with_company();
    assert_string_equal(take(2, first.id), "");
    launch(1);
    assert_string_equal(abandon(1, first.id), "");
    cosmos_run(0.1);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_int_equal(freight_units(cosmos, cosmos_ship(2)), first.amount);
    dock_at(2, first.station);
    assert_int_equal(purse(2) - purse(1), first.reward);
}

static void a_load_can_be_handed_back_but_never_sold(void **state) {
    (void)state;
    Contract first = begin_laden();
    int64_t before = purse(1);
    int64_t stock = stock_of(first.origin, first.good);
    Invocation sale = {.amount = -1, .point.y = (double)first.good};
    assert_string_not_equal(deal(1, "trade", sale), "");
    assert_string_equal(abandon(1, first.id), "");
    assert_true(terms_of(first.id)->on_offer);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_int_equal(stock_of(first.origin, first.good), stock);
    assert_true(standing_with(cosmos, life(1), first.government) >= 0);
    assert_string_equal(take(1, first.id), "");
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), first.amount);
    assert_int_equal(purse(1), before);
}

static void assert_failed(const Contract *contract, const char *why, double standing) {
    assert_null(terms_of(contract->id));
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_string_equal(latest_news()->kind, "failure");
    assert_contains(latest_news()->text, why);
    assert_true(standing_with(cosmos, life(1), contract->government) < standing);
    assert_true(purse(1) <= 4000);
    assert_ledger_balances();
}

static void abandoning_on_the_way_gives_the_load_back_and_costs_standing(void **state) {
    (void)state;
    Contract first = begin_laden();
    double standing = standing_with(cosmos, life(1), first.government);
    int64_t stock = stock_of(first.origin, first.good);
    launch(1);
    assert_string_equal(abandon(1, first.id), "");
    assert_failed(&first, "abandoned", standing);
    assert_int_equal(stock_of(first.origin, first.good), stock + first.amount);
}

static void a_load_is_lost_with_its_ship(void **state) {
    (void)state;
    Contract first = begin_laden();
    double standing = standing_with(cosmos, life(1), first.government);
    launch(1);
    health_destroy(cosmos, cosmos_ship(1));
    cosmos_run(12);
    assert_failed(&first, "the load was lost", standing);
    StateArray wrecks = engine->all(cosmos, &wreck_state);
    for (const Wreck *wreck = wrecks.items; wrecks.count--; wreck++) {
        assert_false(wreck->system == first.start && wreck->good == first.good);
    }
}

static void part_of_a_load_earns_its_part(void **state) {
    (void)state;
    Contract first = begin_laden();
    freight_unload(cosmos, cosmos_ship(1), first.good, first.id, 3);
    dock_at(1, first.station);
    assert_null(terms_of(first.id));
    assert_int_equal(purse(1), 4000 + first.reward * 7 / 10);
}

static void set_due(int64_t id, double seconds) {
    Contract *terms = engine->write(cosmos, contract_find(cosmos, id), &contract_state);
    terms->due = now(cosmos) + seconds;
}

static void a_deadline_is_in_seconds_of_play_however_short_the_days(void **state) {
    (void)state;
    Contract first = begin_laden();
    double standing = standing_with(cosmos, life(1), first.government);
    launch(1);
    cosmos_pass(60);
    cosmos_run(0.1);
    assert_non_null(terms_of(first.id));
    standing = fmin(standing, standing_with(cosmos, life(1), first.government));
    set_due(first.id, 0.1);
    cosmos_run(0.3);
    assert_failed(&first, "time ran out", standing);
}

static void a_pilot_who_is_away_is_not_blamed(void **state) {
    (void)state;
    Contract first = begin_laden();
    double standing = standing_with(cosmos, life(1), first.government);
    launch(1);
    set_due(first.id, 15);
    cosmos_leave(1);
    cosmos_run(17);
    enter(1);
    assert_null(terms_of(first.id));
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_true(standing_with(cosmos, life(1), first.government) >= standing);
}

static void a_closed_station_takes_its_missions_off_the_board(void **state) {
    (void)state;
    Contract first = begin_laden();
    launch(1);
    standing_change(cosmos, life(1), holder_of(cosmos, first.station), -200, "a test");
    cosmos_run(0.1);
    assert_contains(cosmos_heard(1), "the station is closed to you");
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
}

static void what_cannot_be_taken_is_refused_with_the_reason(void **state) {
    (void)state;
    Contract first = begin();
    enter(2);
    assert_contains(take(2, first.id), "no longer on this board");
    static const double nonsense[] = {NAN, INFINITY, -1, 0, 0.5, 1e15, 1e300};
    for (size_t i = 0; i < COUNT_OF(nonsense); i++) {
        Invocation request = {.amount = nonsense[i]};
        assert_contains(deal(1, "accept", request), "no longer on this board");
        assert_contains(deal(1, "abandon", request), "no such mission");
        assert_contains(cosmos_request(1, "pursue", request), "no such mission");
    }
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 0, .units = 31});
    cosmos_run(1.05);
    assert_false(listing(1, first.id)->fits);
    assert_contains(take(1, first.id), "will not fit");
    launch(1);
    assert_contains(take(1, first.id), "Dock");
    assert_int_equal(board_of(1)->rows.count, 0);
}

static void a_mission_outlasts_a_restart(void **state) {
    (void)state;
    Contract first = begin_laden();
    cosmos_leave(1);
    cosmos_run(2);
    cosmos_reload();
    enter(1);
    assert_int_equal(missions_of(1)->rows.items[0].id, first.id);
    dock_at(1, first.station);
    assert_int_equal(purse(1), 4000 + first.reward);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_guide_leads_a_real_flight_to_a_first_payment, cosmos_end),
        cmocka_unit_test_teardown(the_guide_survives_doing_things_out_of_order, cosmos_end),
        cmocka_unit_test_teardown(every_new_pilot_has_a_safe_run_of_one_gate, cosmos_end),
        cmocka_unit_test_teardown(other_kinds_come_before_a_third_freight, cosmos_end),
        cmocka_unit_test_teardown(every_board_has_work_and_all_of_it_is_possible, cosmos_end),
        cmocka_unit_test_teardown(only_the_pilot_who_took_a_mission_lets_others_join, cosmos_end),
        cmocka_unit_test_teardown(a_reward_is_split_exactly_among_those_who_flew_the_way,
                                  cosmos_end),
        cmocka_unit_test_teardown(waiting_at_either_end_earns_nothing, cosmos_end),
        cmocka_unit_test_teardown(nobody_is_paid_for_the_work_of_one_who_left, cosmos_end),
        cmocka_unit_test_teardown(the_rest_of_a_crew_fetches_what_a_leaver_carried, cosmos_end),
        cmocka_unit_test_teardown(a_load_can_be_handed_back_but_never_sold, cosmos_end),
        cmocka_unit_test_teardown(abandoning_on_the_way_gives_the_load_back_and_costs_standing,
                                  cosmos_end),
        cmocka_unit_test_teardown(a_load_is_lost_with_its_ship, cosmos_end),
        cmocka_unit_test_teardown(part_of_a_load_earns_its_part, cosmos_end),
        cmocka_unit_test_teardown(a_deadline_is_in_seconds_of_play_however_short_the_days,
                                  cosmos_end),
        cmocka_unit_test_teardown(a_pilot_who_is_away_is_not_blamed, cosmos_end),
        cmocka_unit_test_teardown(a_closed_station_takes_its_missions_off_the_board, cosmos_end),
        cmocka_unit_test_teardown(what_cannot_be_taken_is_refused_with_the_reason, cosmos_end),
        cmocka_unit_test_teardown(a_mission_outlasts_a_restart, cosmos_end),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
