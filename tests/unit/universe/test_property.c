/* Ships and parts as property: what they cost, and that no deal makes something of nothing. */
#include <stdio.h>

#include "careering.h"
#include "server/game/missions/log.h"

static int begin(void **state) {
    (void)state;
    cosmos_begin(3, 16);
    cosmos_join(1);
    cosmos_join(2);
    Market *market = engine->write(
        cosmos, station_entity(cosmos, career_at(cosmos, life(1))->station), &market_state);
    snprintf(market->industry, sizeof market->industry, "Shipyard");
    return 0;
}

static double id_of(Entity entity) {
    return (double)identity_of(cosmos, entity)->serial;
}

static Entity vessel_number(int player, size_t index) {
    return garage_of(cosmos, life(player))->vessels.items[index];
}

static Invocation naming(const char *text, double amount) {
    Invocation invocation = {.amount = amount};
    snprintf(invocation.text, sizeof invocation.text, "%s", text);
    return invocation;
}

static void buy_and_fly(int player, const char *id) {
    money_mint(cosmos, life(player), vessel_price(engine->design(cosmos, id)), "test");
    assert_string_equal(deal(player, "buy_ship", naming(id, 0)), "");
    Invocation swap = {.amount = id_of(vessel_number(player, 1))};
    assert_string_equal(deal(player, "swap_ship", swap), "");
}

/* Whether it was done. */
static bool refit(int player, const Design *design) {
    world_input(cosmos, &(Input){.kind = INPUT_REQUEST,
                                 .player = {.number = player, .offered = design},
                                 .invocation.action = world_action(cosmos, "refit")});
    cosmos_run(TICK_SECONDS);
    size_t refusals = 0;
    world_refusals(cosmos, &refusals);
    return !refusals;
}

static const Design *pod(void) {
    static const char text[] = "name: Pod\nparts:\n  - {part: cockpit-medium}\n";
    return design_parse_ship(world_content(cosmos), "pod.yaml", text, sizeof text - 1,
                             &(Error){{0}});
}

/* At their prices when new, counted part by part. */
static int64_t parts_held(int player) {
    int64_t credits = 0;
    for (size_t i = 0; i < garage_of(cosmos, life(player))->vessels.count; i++) {
        Vessel vessel;
        vessel_survey(cosmos, life(player), vessel_number(player, i), &vessel);
        for (size_t k = 0; k < vessel.fittings.count; k++) {
            bool is_held = vessel.fittings.items[k].title < TITLE_LENT;
            credits += is_held ? (int64_t)vessel.design->parts[k].part->price : 0;
        }
    }
    const Spares *spares = spares_of(cosmos, life(player));
    for (size_t i = 0; i < spares->stacks.count; i++) {
        credits += spares->stacks.items[i].price * spares->stacks.items[i].count;
    }
    return credits;
}

static void a_stored_ship_keeps_its_damage_and_the_cargo_changes_ships(void **state) {
    (void)state;
    wear_part(1, "engine-small", 0.25);
    harm_hull(cosmos_ship(1), 0.1);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 30});
    assert_string_equal(deal(1, "buy_ship", naming("freighter", 0)),
                        "You cannot pay for that ship.");
    buy_and_fly(1, "freighter");
    assert_int_equal(purse(1), 4000);
    assert_int_equal(freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 11}), 11);
    Invocation back = {.amount = id_of(vessel_number(1, 1))};
    assert_string_equal(deal(1, "swap_ship", back), "That ship has no room for your cargo.");
    freight_unload(cosmos, cosmos_ship(1), 1, 0, 1);
    assert_string_equal(deal(1, "swap_ship", back), "");
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 40);
    assert_float_equal(wear_of(1, "engine-small"), 0.25, 1e-9);
    assert_float_equal(hull_share(1), 0.9, 1e-9);
}

static void spent_ammunition_stays_spent_until_it_is_paid_for(void **state) {
    (void)state;
    buy_and_fly(1, "corvette");
    size_t rack = 0;
    while (!design_flown(1)->parts[rack].part->magazine.count) {
        rack++;
    }
    magazines_set(cosmos, cosmos_ship(1), rack, 1);
    cosmos_leave(1);
    cosmos_join(1);
    assert_true(refit(1, engine->design(cosmos, "corvette")));
    assert_int_equal(magazines_left(cosmos, cosmos_ship(1), rack), 1);
    assert_string_equal(deal(1, "repair_ship", (Invocation){.amount = 2}), "");
    assert_true(magazines_left(cosmos, cosmos_ship(1), rack) > 1 && purse(1) < 4000);
}

static void a_starter_fetches_nothing_and_cannot_be_given(void **state) {
    (void)state;
    buy_and_fly(1, "interceptor");
    Invocation starter = {.amount = id_of(vessel_number(1, 1)), .point.z = id_of(life(2))};
    assert_non_null(strstr(deal(1, "give_ship", starter), "not yours to give"));
    assert_string_equal(deal(1, "sell_ship", starter), "");
    assert_int_equal(purse(1), 4000);
    assert_non_null(
        strstr(deal(2, "give_credits", (Invocation){.amount = 1, .point.z = id_of(life(1))}),
               "must keep"));
}

static void a_gift_reaches_a_pilot_who_is_away_with_its_name_and_log(void **state) {
    (void)state;
    buy_and_fly(1, "interceptor");
    Entity gift = vessel_number(1, 0);
    log_add(cosmos, cosmos_ship(1), (Log){.kills = 3});
    assert_string_equal(deal(1, "rename_ship", naming("Wasp\x1b", id_of(gift))), "");
    assert_string_equal(deal(1, "swap_ship", (Invocation){.amount = id_of(vessel_number(1, 1))}),
                        "");
    Invocation giving = {.amount = id_of(gift), .point.z = id_of(life(2))};
    cosmos_leave(2);
    assert_string_equal(deal(1, "give_ship", giving), "");
    ((Vessel *)engine->write(cosmos, gift, &vessel_state))->station =
        (career_at(cosmos, life(1))->station + 1) % station_count(cosmos);
    cosmos_join(2);
    assert_string_equal(deal(2, "swap_ship", giving), "That ship is at another station.");
    assert_string_equal(deal(2, "sell_ship", giving), "That ship is at another station.");
    assert_string_equal(deal(2, "fetch_ship", giving), "");
    assert_string_equal(deal(2, "swap_ship", giving), "");
    assert_true(purse(2) <= 4000 - 600);
    assert_string_equal(vessel_at(cosmos, vessel_number(2, 0))->name, "Wasp?");
    assert_true(world_number(cosmos, cosmos_ship(2), "log.kills") == 3);
}

static void a_refit_buys_only_what_is_lacking_and_mends_no_part(void **state) {
    (void)state;
    const Design *courier = engine->design(cosmos, "courier");
    const Design *bigger = engine->design(cosmos, "prospector");
    wear_part(1, "engine-small", 0.5);
    log_add(cosmos, cosmos_ship(1), (Log){.kills = 2});
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 9});
    assert_false(refit(1, bigger));

    PartCount stock[MAX_PARTS];
    for (size_t i = 0; i < courier->part_count; i++) {
        stock[i] = (PartCount){part_kind(courier->parts[i].part), 1};
    }
    PartsBill shown = bill_for_parts(bigger->parts, bigger->part_count, stock, courier->part_count);
    assert_true(shown.reused > 0);
    set_purse(1, shown.credits - 1);
    assert_false(refit(1, bigger));
    set_purse(1, shown.credits);
    assert_true(refit(1, bigger) && refit(1, bigger));
    assert_int_equal(purse(1), 0);
    assert_int_equal(parts_held(1), vessel_price(courier) + shown.credits);

    cosmos_reload();
    assert_true(refit(1, courier));
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 9);
    assert_float_equal(wear_of(1, "engine-small"), 0.5, 1e-9);
    assert_true(world_number(cosmos, cosmos_ship(1), "log.kills") == 2);
    harm_hull(cosmos_ship(1), 0.5);
    assert_false(refit(1, courier));
}

static void an_uninsured_loss_leaves_a_starter(void **state) {
    (void)state;
    buy_and_fly(1, "corvette");
    assert_string_equal(deal(1, "sell_ship", (Invocation){.amount = id_of(vessel_number(1, 1))}),
                        "");
    int64_t worth = holdings_worth(cosmos, life(1));
    launch(1);
    assert_non_null(strstr(cosmos_heard(1), "could not pay the insurance excess"));
    health_destroy(cosmos, cosmos_ship(1));
    cosmos_run(4.2);
    assert_string_equal(design_flown(1)->id, "courier");
    assert_true(holdings_worth(cosmos, life(1)) < worth / 2);
    assert_ledger_balances();
}

static void a_useless_ship_can_be_changed_for_a_starter_at_no_gain(void **state) {
    (void)state;
    int64_t held = parts_held(1);
    assert_string_equal(deal(1, "claim_starter", (Invocation){0}), "Your ship can earn its keep.");
    const Design *useless = pod();
    assert_true(refit(1, useless));
    design_release(useless);
    assert_string_equal(deal(1, "claim_starter", (Invocation){0}), "");
    assert_int_equal(freight_capacity(cosmos, cosmos_ship(1)), 40);
    assert_true(parts_held(1) < held);
    assert_int_equal(purse(1), 4000);
}

static void a_penniless_pilot_is_not_stuck_in_a_dear_ship_that_earns_nothing(void **state) {
    (void)state;
    buy_and_fly(1, "gunship");
    Invocation courier = {.amount = id_of(vessel_number(1, 1))};
    assert_string_equal(deal(1, "sell_ship", courier), "");
    assert_string_equal(deal(1, "claim_starter", (Invocation){0}), "You can afford to buy a ship.");
    harm_hull(cosmos_ship(1), 0.5);
    set_purse(1, 0);
    int64_t worth = holdings_worth(cosmos, life(1));
    assert_string_equal(deal(1, "claim_starter", (Invocation){0}), "");
    assert_int_equal(freight_capacity(cosmos, cosmos_ship(1)), 40);
    assert_int_equal(holdings_worth(cosmos, life(1)), worth);
}

static void a_grounded_pilot_fetches_a_ship_for_what_it_has(void **state) {
    (void)state;
    buy_and_fly(1, "interceptor");
    Invocation other = {.amount = id_of(vessel_number(1, 1))};
    Vessel *stored = engine->write(cosmos, vessel_number(1, 1), &vessel_state);
    stored->station = (stored->station + 1) % station_count(cosmos);
    set_purse(1, 5);
    assert_string_equal(deal(1, "fetch_ship", other), "");
    assert_int_equal(purse(1), 0);
    assert_string_equal(deal(1, "swap_ship", other), "");

    other.amount = id_of(vessel_number(1, 1));
    stored = engine->write(cosmos, vessel_number(1, 1), &vessel_state);
    stored->station = (stored->station + 1) % station_count(cosmos);
    assert_string_equal(deal(1, "fetch_ship", other), "You cannot pay the ferry pilot.");
}

static void a_hold_that_cannot_be_flown_earns_nothing(void **state) {
    (void)state;
    const Design *courier = engine->design(cosmos, "courier");
    Variation variation;
    design_variation(courier, &variation);
    size_t engine_part = part_named(courier, "engine-small");
    for (size_t i = 0; i < courier->part_count; i++) {
        variation.lost[i] = i != engine_part && courier->parts[i].part->thruster_count;
    }
    const Design *lame = design_vary(courier, &variation);
    assert_false(rescue_is_grounded(cosmos, life(1)));
    Vessel *vessel = engine->write(cosmos, vessel_number(1, 0), &vessel_state);
    vessel->design = lame;
    assert_true(vessel_hold(lame) == 40 && rescue_is_grounded(cosmos, life(1)));
    vessel->design = courier;
    design_release(lame);
}

static void the_parts_of_a_starter_cannot_be_sold_or_given(void **state) {
    (void)state;
    const Design *bare = pod();
    assert_true(refit(1, bare));
    design_release(bare);
    Invocation spare = {.amount = 1,
                        .point.y = (double)spares_of(cosmos, life(1))->stacks.items[0].id,
                        .point.z = id_of(life(2))};
    assert_contains(deal(1, "sell_part", spare), "came with your starter");
    assert_contains(deal(1, "give_part", spare), "came with your starter");
}

static void no_pilot_deals_in_what_is_anothers(void **state) {
    (void)state;
    buy_and_fly(1, "interceptor");
    static const char *const deals[] = {"sell_ship", "swap_ship", "fetch_ship", "rename_ship",
                                        "give_ship"};
    for (size_t i = 0; i < COUNT_OF(deals); i++) {
        Invocation theirs = naming("Mine", id_of(vessel_number(1, 1)));
        assert_string_equal(deal(2, deals[i], theirs), "You have no such ship.");
    }
}

static const char *const SHIPS[] = {"courier", "interceptor", "prospector"};
static const char *const PARTS[] = {"engine-small", "cannon-light", "hold-medium", "nothing"};
static const char *const DEALS[] = {"buy_ship",  "sell_ship",  "buy_part",     "sell_part",
                                    "swap_ship", "give_ship",  "give_credits", "give_part",
                                    "refit",     "repair_ship"};

enum { BUY_SHIP, SELL_SHIP, BUY_PART, SELL_PART, SWAP, GIVE_SHIP, REFIT = 8, REPAIR };

static bool make_random_deal(Random *random, int player, size_t kind) {
    static const double odd[] = {NAN, -1, 0.5, 1e15, INFINITY};
    const Spares *spares = spares_of(cosmos, life(player));
    const char *ship = SHIPS[random_below(random, COUNT_OF(SHIPS))];
    if (kind == REFIT) {
        return refit(player, engine->design(cosmos, ship));
    }
    Invocation asked =
        naming(kind == BUY_PART ? PARTS[random_below(random, COUNT_OF(PARTS))] : ship,
               1 + random_below(random, 2));
    if (kind == SELL_SHIP || kind == SWAP || kind == GIVE_SHIP) {
        uint32_t count = (uint32_t)garage_of(cosmos, life(player))->vessels.count;
        asked.amount = id_of(vessel_number(player, random_below(random, count)));
    }
    if (spares->stacks.count) {
        uint32_t stack = random_below(random, (uint32_t)spares->stacks.count);
        asked.point.y = (double)spares->stacks.items[stack].id;
    }
    asked.amount =
        random_below(random, 8) ? asked.amount : odd[random_below(random, COUNT_OF(odd))];
    asked.point.z = id_of(life(3 - player));
    bool is_done = !deal(player, DEALS[kind], asked)[0];
    asked.point.x = (double)career_at(cosmos, life(player))->ticket;
    assert_string_not_equal(cosmos_request(player, DEALS[kind], asked), "");
    return is_done;
}

static void random_deals_conserve_money_and_parts(void **state) {
    (void)state;
    Random random = random_stream(7, 0);
    int done[COUNT_OF(DEALS)] = {0};
    set_purse(1, 3000000);
    for (int i = 0; i < 700; i++) {
        int player = 1 + (int)random_below(&random, 2);
        size_t kind = random_below(&random, COUNT_OF(DEALS));
        parts_harm(cosmos, cosmos_ship(player), 1 + random_below(&random, 15), 0.3);
        int64_t money = purse(1) + purse(2);
        int64_t parts = parts_held(1) + parts_held(2);
        int64_t worth = holdings_worth(cosmos, life(1)) + holdings_worth(cosmos, life(2));
        bool is_done = make_random_deal(&random, player, kind);
        done[kind] += is_done;
        int64_t paid = money - purse(1) - purse(2);
        int64_t gained = parts_held(1) + parts_held(2) - parts;
        if (is_done && (kind == SELL_SHIP || kind == SELL_PART)) {
            assert_true(paid <= 0 && (double)-paid <= 0.7 * (double)-gained);
        } else if (is_done && kind == REPAIR) {
            assert_true(paid > 0 && gained == 0);
        } else {
            assert_int_equal(paid, gained);
            assert_true(is_done || paid == 0);
        }
        assert_true(holdings_worth(cosmos, life(1)) + holdings_worth(cosmos, life(2)) <= worth);
        assert_ledger_balances();
    }
    for (size_t kind = 0; kind < COUNT_OF(DEALS); kind++) {
        assert_true(done[kind] >= 5);
    }
}

static void a_spare_whose_pack_has_gone_says_so_and_can_be_sold(void **state) {
    (void)state;
    Spare spare = spare_of_part(engine->part(cosmos, "cockpit-medium"), (Fitting){0});
    snprintf(spare.part, sizeof spare.part, "of-some-mod");
    spares_add(engine->add(cosmos, life(1), &spares_state), spare);
    assert_string_equal(cosmos_request(1, "view_ship", (Invocation){0}), "");
    cosmos_run(0.5);
    assert_contains(world_text(cosmos, cosmos_player(1), "dealer.spares.0.name"), "Pack missing: ");
    assert_string_equal(deal(1, "sell_part", (Invocation){.amount = 1, .point.y = 1}), "");
}

/* In square metres, by the shoelace formula. */
static double outline_area(size_t part) {
    double lengths[16];
    size_t count = 0;
    for (; count < COUNT_OF(lengths); count++) {
        char path[64];
        snprintf(path, sizeof path, "inspection.parts.%zu.outline.%zu", part, count);
        lengths[count] = world_number(cosmos, cosmos_player(1), path) / 100;
    }
    while (count > 2 && lengths[count - 2] == 0 && lengths[count - 1] == 0) {
        count -= 2;
    }
    double twice = 0;
    for (size_t i = 0; i < count; i += 2) {
        twice += lengths[i] * lengths[(i + 3) % count] - lengths[i + 1] * lengths[(i + 2) % count];
    }
    return fabs(twice) / 2;
}

static void a_stored_ship_of_one_s_own_is_outlined_as_it_is(void **state) {
    (void)state;
    static const char text[] =
        "parts: [{part: cockpit-small, at: [0, 0, -1]}, {part: cube-medium},\n"
        "        {part: cube-small, at: [0, 1.5, 0], rotate: [0, 45, 0]}]\n";
    const Design *design =
        design_parse_ship(world_content(cosmos), "own.yaml", text, sizeof text - 1, &(Error){{0}});
    assert_non_null(design);
    set_purse(1, 100000);
    assert_true(refit(1, design));
    design_release(design);
    buy_and_fly(1, "courier");
    Invocation view = {.amount = id_of(vessel_number(1, 1))};
    assert_string_equal(cosmos_request(1, "view_ship", view), "");
    cosmos_run(0.5);
    assert_float_equal(outline_area(1), 4, 0.1);
    assert_float_equal(outline_area(2), 1, 0.1); /* a box round it would have 2 */
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_stored_ship_keeps_its_damage_and_the_cargo_changes_ships),
        TEST(a_stored_ship_of_one_s_own_is_outlined_as_it_is),
        TEST(spent_ammunition_stays_spent_until_it_is_paid_for),
        TEST(a_starter_fetches_nothing_and_cannot_be_given),
        TEST(a_gift_reaches_a_pilot_who_is_away_with_its_name_and_log),
        TEST(a_refit_buys_only_what_is_lacking_and_mends_no_part),
        TEST(an_uninsured_loss_leaves_a_starter),
        TEST(a_useless_ship_can_be_changed_for_a_starter_at_no_gain),
        TEST(a_penniless_pilot_is_not_stuck_in_a_dear_ship_that_earns_nothing),
        TEST(a_grounded_pilot_fetches_a_ship_for_what_it_has),
        TEST(a_hold_that_cannot_be_flown_earns_nothing),
        TEST(no_pilot_deals_in_what_is_anothers),
        TEST(the_parts_of_a_starter_cannot_be_sold_or_given),
        TEST(a_spare_whose_pack_has_gone_says_so_and_can_be_sold),
        TEST(random_deals_conserve_money_and_parts),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
