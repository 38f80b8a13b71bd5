/* Governments, wars and pirates, against counts made by brute force and against control runs. */
#include <string.h>

#include "careering.h"
#include "server/game/universe/politics/private.h"

static const War *war_between(World *world, int64_t a, int64_t b) {
    StateArray all = engine->all(world, &war_state);
    for (size_t i = 0; i < all.count; i++) {
        const War *war = (const War *)all.items + i;
        if (war->front != NONE && ((war->attacker == a && war->defender == b) ||
                                   (war->attacker == b && war->defender == a))) {
            return war;
        }
    }
    return NULL;
}

static int64_t war_count(World *world) {
    StateArray all = engine->all(world, &war_state);
    int64_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        count += ((const War *)all.items)[i].front != NONE;
    }
    return count;
}

static double government_largest_share(World *world) {
    double largest = 0;
    for (int64_t i = 0; i < government_count(world); i++) {
        largest = fmax(largest, realm_at(world, i)->share);
    }
    return largest;
}

static Politics *tuning(void) {
    return engine->add(cosmos, engine->game(cosmos), &(State){.name = "politics"});
}

static int64_t flood(int64_t system, bool *seen) {
    const System *place = system_at(cosmos, system);
    int64_t count = 1;
    seen[system] = true;
    for (size_t i = 0; i < place->gates.count; i++) {
        int64_t next = place->gates.items[i];
        if (!seen[next] && system_at(cosmos, next)->government == place->government) {
            count += flood(next, seen);
        }
    }
    return count;
}

static void every_universe_has_six_different_governments_each_in_one_piece(void **state) {
    (void)state;
    static const int sizes[] = {8, 16, 16, 16, 50, 256};
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        cosmos_begin(s + 1, sizes[s]);
        bool seen[256] = {0};
        int64_t held = 0;
        assert_true(government_count(cosmos) >= 6);
        for (int64_t a = 0; a < government_count(cosmos); a++) {
            const Government *government = government_at(cosmos, a);
            assert_int_equal(system_at(cosmos, government->capital)->government, a);
            held += flood(government->capital, seen);
            for (int64_t b = 0; b < a; b++) {
                assert_string_not_equal(government->character, government_at(cosmos, b)->character);
            }
        }
        assert_int_equal(held, sizes[s]);
        assert_true(government_largest_share(cosmos) <= 0.6);
    }
}

static int64_t count_ships(int64_t government, int64_t resting_in) {
    StateArray all = engine->all(cosmos, &fleet_state);
    int64_t ships = 0;
    for (size_t i = 0; i < all.count; i++) {
        const Fleet *fleet = fleet_of(cosmos, all.entities[i]);
        const Journey *journey = journey_of(cosmos, all.entities[i]);
        bool is_there =
            resting_in == NONE || (journey->system == resting_in && journey->goal == NONE);
        ships += fleet->government == government && is_there ? fleet->ships : 0;
    }
    return ships;
}

static void assert_books_agree(void) {
    int64_t held[MAX_GOVERNMENTS] = {0};
    for (int64_t system = 0; system < system_count(cosmos); system++) {
        const Security *security = security_at(cosmos, system);
        int64_t holder = system_at(cosmos, system)->government;
        held[holder]++;
        assert_int_equal(security->guard, count_ships(holder, system));
        assert_int_equal(security->pirates, count_ships(NONE, system));
        assert_true(security->besieger == NONE ||
                    government_terms(cosmos, holder, security->besieger) == TERMS_WAR);
    }
    for (int64_t a = 0; a < government_count(cosmos); a++) {
        assert_true(held[a] > 0);
        assert_int_equal(realm_at(cosmos, a)->systems, held[a]);
        assert_int_equal(realm_at(cosmos, a)->ships, count_ships(a, NONE));
        assert_int_equal(system_at(cosmos, government_at(cosmos, a)->capital)->government, a);
        for (int64_t b = 0; b < a; b++) {
            assert_int_equal(government_terms(cosmos, a, b), government_terms(cosmos, b, a));
            assert_int_equal(government_terms(cosmos, a, b) == TERMS_WAR,
                             war_between(cosmos, a, b) != NULL);
        }
    }
    assert_ledger_balances();
}

static void the_books_agree_with_the_map_and_treasuries_stay_near_their_reserves(void **state) {
    (void)state;
    cosmos_begin(4, 40);
    for (int day = 0; day < 200; day++) {
        cosmos_pass(1);
        assert_books_agree();
    }
    for (int64_t i = 0; i < government_count(cosmos); i++) {
        int64_t reserve = treasury_reserve(cosmos, i);
        assert_in_range(money_of(cosmos, government_entity(cosmos, i)), reserve / 4, reserve * 5);
    }
}

static const Event *root_of_kind(const Event *event, const char *kind) {
    while (event && strcmp(event->kind, kind) != 0) {
        event = chronicle_find(cosmos, event->cause);
    }
    return event;
}

static void every_conquest_and_peace_leads_back_to_its_war(void **state) {
    (void)state;
    cosmos_begin(5, 64);
    cosmos_pass(58); /* nothing that matters is forgotten yet */
    int conquests = 0;
    int peaces = 0;
    for (int64_t id = 1; id <= chronicle_latest(cosmos); id++) {
        const Event *event = chronicle_find(cosmos, id);
        if (event && strcmp(event->kind, "conquest") == 0) {
            assert_int_equal(root_of_kind(event, "siege")->system, event->system);
            assert_non_null(root_of_kind(event, "war"));
            conquests++;
        } else if (event && strcmp(event->kind, "peace") == 0) {
            assert_string_equal(chronicle_find(cosmos, event->cause)->kind, "war");
            peaces++;
        }
    }
    assert_true(conquests > 0 && peaces > 0);
}

static void a_shortage_names_the_war_and_its_prize_has_the_good(void **state) {
    (void)state;
    cosmos_begin(6, 128);
    int64_t ore = good_named(cosmos, "ore");
    int found = 0;
    for (int64_t government = 0; government < government_count(cosmos); government++) {
        int64_t station =
            system_at(cosmos, government_at(cosmos, government)->capital)->stations.items[0];
        Market *market = engine->write(cosmos, station_entity(cosmos, station), &market_state);
        market->stalls.items[ore].shortage = 777;
        Grievance grievance;
        if (grievance_find(cosmos, government, &grievance) && grievance.good == ore) {
            assert_int_equal(grievance.cause, 777);
            assert_non_null(strstr(grievance.reason.text, station_at(cosmos, station)->name));
            const System *prize = system_at(cosmos, grievance.prize);
            bool has_ore = false;
            for (size_t i = 0; i < prize->deposits.count; i++) {
                has_ore |= prize->deposits.items[i].good == ore;
            }
            assert_true(has_ore && prize->government != government);
            found++;
        }
    }
    assert_true(found > government_count(cosmos) / 2);
}

static double days_of_war(double aggression) {
    cosmos_begin(7, 32);
    for (int64_t i = 0; i < government_count(cosmos); i++) {
        Character *character =
            engine->write(cosmos, realm_at(cosmos, i)->character, &character_state);
        character->aggression = aggression;
        realm_write(cosmos, i)->ambition = 0;
    }
    double days = 0;
    for (int day = 0; day < 250; day++) {
        cosmos_pass(1);
        days += (double)war_count(cosmos);
    }
    return days;
}

static void the_aggressive_fight_more(void **state) {
    (void)state;
    assert_true(days_of_war(1) > 2 * days_of_war(0));
}

static int64_t navy_rebuilt_from(int64_t hulls_a_ship) {
    cosmos_begin(8, 64);
    tuning()->ship_hulls = hulls_a_ship;
    tuning()->peace_days = 1e9;
    StateArray all = engine->all(cosmos, &fleet_state);
    for (size_t i = 0; i < all.count; i++) {
        fleet_lose_ships(cosmos, all.entities[i], MAX_FLEET_SHIPS, "Tester");
    }
    cosmos_pass(30);
    int64_t ships = 0;
    for (int64_t i = 0; i < government_count(cosmos); i++) {
        ships += realm_at(cosmos, i)->ships;
    }
    return ships;
}

static void navies_are_built_of_goods_that_markets_really_have(void **state) {
    (void)state;
    assert_true(navy_rebuilt_from(6) > 30);
    assert_int_equal(navy_rebuilt_from(10000), 0);
}

static void unpaid_crews_turn_pirate(void **state) {
    (void)state;
    cosmos_begin(8, 32);
    tuning()->upkeep = 1000000;
    tuning()->bands_a_system = 0;
    cosmos_pass(10);
    assert_true(count_ships(NONE, NONE) > 0);
    assert_books_agree();
}

static void the_overgrown_come_apart(void **state) {
    (void)state;
    cosmos_begin(9, 48);
    for (int64_t system = 0; system < 48; system++) {
        if (government_at(cosmos, system_at(cosmos, system)->government)->capital != system) {
            government_annex(cosmos, 0, system);
        }
    }
    assert_true(government_largest_share(cosmos) > 0.85);
    cosmos_pass(100);
    assert_true(government_largest_share(cosmos) < 0.45);
    assert_books_agree();
}

static void pirates_lie_where_trade_is_rich_and_unguarded(void **state) {
    (void)state;
    cosmos_begin(10, 128);
    double systems[2][2] = {0}; /* by whether they are rich, and guarded */
    double pirates[2][2] = {0};
    for (int sample = 0; sample < 40; sample++) {
        cosmos_pass(3);
        double mean = 0;
        for (int64_t i = 0; i < 128; i++) {
            mean += security_at(cosmos, i)->trade / 128;
        }
        for (int64_t i = 0; i < 128; i++) {
            const Security *security = security_at(cosmos, i);
            systems[security->trade > mean][security->guard > 0]++;
            pirates[security->trade > mean][security->guard > 0] += (double)security->pirates;
            assert_true(security->pirates == 0 || security->danger > 0);
        }
    }
    double prime = pirates[1][0] / systems[1][0];
    assert_true(prime > 3 * pirates[0][0] / systems[0][0]);
    assert_true(prime > 2 * pirates[1][1] / systems[1][1]);
    /* And patrols go where the trade is. */
    assert_true(systems[1][1] / systems[1][0] > 2 * systems[0][1] / systems[0][0]);
}

static void a_raid_leaves_a_wreck_that_drifts_off(void **state) {
    (void)state;
    cosmos_begin(11, 32);
    tuning()->raid_chance = 0.1;
    Entity entity = NOBODY;
    for (int step = 0; step < 400 && entity_is_nobody(entity); step++) {
        cosmos_pass(0.1);
        StateArray all = engine->all(cosmos, &wreck_state);
        for (size_t i = 0; i < all.count; i++) {
            const Event *event = chronicle_find(cosmos, ((const Wreck *)all.items)[i].event);
            entity = strcmp(event->kind, "raid") == 0 ? all.entities[i] : entity;
        }
    }
    const Wreck *wreck = engine->read(cosmos, entity, &wreck_state);
    assert_true(wreck && wreck->units > 0);
    assert_non_null(strstr(chronicle_find(cosmos, wreck->event)->text, wreck->name));
    cosmos_pass(tuning()->wreck_days - 1);
    assert_true(engine->exists(cosmos, entity));
    cosmos_pass(5);
    assert_false(engine->exists(cosmos, entity));
    assert_ledger_balances();
}

/* ---- Sieges ---- */

typedef struct {
    int64_t system, holder, besieger;
    Entity fleet;
} Siege;

/* Five ships against a system whose holder has none, and can build none. */
static Siege lay_siege(void) {
    cosmos_begin(12, 32);
    tuning()->ship_hulls = 10000;
    tuning()->peace_days = 1e9;
    tuning()->bands_a_system = 0;
    StateArray all = engine->all(cosmos, &fleet_state);
    for (size_t i = 0; i < all.count; i++) {
        fleet_resize(cosmos, all.entities[i], -fleet_of(cosmos, all.entities[i])->ships);
    }
    Siege siege = {.system = NONE};
    while (siege.system == NONE) {
        siege.system = campaign_choose_front(cosmos, 0, ++siege.holder, 0);
    }
    war_begin(cosmos, (War){0, siege.holder, 0, siege.system, .front = siege.system});
    siege.fleet = fleet_create(cosmos, 0, siege.system, 5);
    fleet_order_to_front(cosmos, siege.fleet, siege.system);
    cosmos_pass(3);
    assert_int_equal(security_at(cosmos, siege.system)->besieger, 0);
    return siege;
}

/* Infinite if it does not fall. */
static double days_to_fall(Siege siege) {
    double began = universe_day(cosmos);
    while (security_at(cosmos, siege.system)->besieger != NONE) {
        cosmos_pass(0.25);
    }
    return system_at(cosmos, siege.system)->government == siege.holder
               ? INFINITY
               : universe_day(cosmos) - began;
}

static void what_a_pilot_does_decides_a_siege(void **state) {
    (void)state;
    double usual = days_to_fall(lay_siege());
    assert_true(usual > 2 && usual < 8);

    Siege siege = lay_siege();
    assert_true(war_scout(cosmos, siege.system));
    assert_true(days_to_fall(siege) < usual);

    siege = lay_siege();
    assert_true(siege_relieve(cosmos, siege.system, 40));
    assert_true(days_to_fall(siege) > usual + 1);

    siege = lay_siege();
    int64_t haven = system_at(cosmos, government_at(cosmos, 0)->capital)->stations.items[0];
    int64_t people = market_at(cosmos, haven)->people;
    assert_true(siege_evacuate(cosmos, siege.system, 80, haven));
    assert_int_equal(market_at(cosmos, haven)->people, people + 80);
    assert_true(days_to_fall(siege) > usual + 1);

    siege = lay_siege();
    fleet_lose_ships(cosmos, siege.fleet, 2, "Ada");
    assert_true(days_to_fall(siege) > 2 * usual);
}

static void destroying_the_besiegers_lifts_the_siege_and_makes_the_news(void **state) {
    (void)state;
    Siege siege = lay_siege();
    double weariness = realm_at(cosmos, 0)->weariness;
    fleet_lose_ships(cosmos, siege.fleet, 99, "Ada %s");
    fleet_lose_ships(cosmos, siege.fleet, 1, "Ada %s");
    assert_int_equal(security_at(cosmos, siege.system)->besieger, NONE);
    assert_false(siege_relieve(cosmos, siege.system, 10));
    assert_true(realm_at(cosmos, 0)->weariness > weariness + 0.25);
    const Event *lifted = chronicle_find(cosmos, chronicle_latest(cosmos));
    assert_non_null(strstr(chronicle_find(cosmos, lifted->cause)->text, "by Ada %s."));
    cosmos_pass(1);
    assert_books_agree();
}

static void the_model_does_not_fight_what_a_player_can_see(void **state) {
    (void)state;
    Siege siege = lay_siege();
    Entity relief = fleet_create(cosmos, siege.holder, siege.system, 6);
    fleet_order_to_front(cosmos, relief, siege.system);
    ((Journey *)engine->write(cosmos, relief, &journey_state))->is_live = true;
    cosmos_pass(3);
    assert_int_equal(count_ships(0, siege.system) + count_ships(siege.holder, siege.system), 11);
    ((Journey *)engine->write(cosmos, relief, &journey_state))->is_live = false;
    cosmos_pass(0.5);
    assert_true(count_ships(0, NONE) + count_ships(siege.holder, NONE) < 11);
}

#define TEST(name) cmocka_unit_test_teardown(name, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_universe_has_six_different_governments_each_in_one_piece),
        TEST(the_books_agree_with_the_map_and_treasuries_stay_near_their_reserves),
        TEST(every_conquest_and_peace_leads_back_to_its_war),
        TEST(a_shortage_names_the_war_and_its_prize_has_the_good),
        TEST(the_aggressive_fight_more),
        TEST(navies_are_built_of_goods_that_markets_really_have),
        TEST(unpaid_crews_turn_pirate),
        TEST(the_overgrown_come_apart),
        TEST(pirates_lie_where_trade_is_rich_and_unguarded),
        TEST(a_raid_leaves_a_wreck_that_drifts_off),
        TEST(what_a_pilot_does_decides_a_siege),
        TEST(destroying_the_besiegers_lifts_the_siege_and_makes_the_news),
        TEST(the_model_does_not_fight_what_a_player_can_see),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
