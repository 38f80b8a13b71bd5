/* A bot trades greedily for 100 days, by the advice that a player is given. It does not fly: it
 * waits as long as a hauler would take, and is then put in the next station. No tick runs, so
 * no system is ever made of ships. */
#include "cosmos.h"
#include "server/game/career/property.h"
#include "server/game/career/trade/trade.h"
#include "server/game/universe/ledger.h"

enum { DAYS = 100, SYSTEMS = 32, CAPITAL = 300000 };

static Entity player, career;

static void moor(int64_t station) {
    Career *life = engine->write(cosmos, career, &career_state);
    life->system = station_at(cosmos, station)->system;
    life->station = station;
    sightings_update(cosmos, player, career);
}

static void go(int64_t station) {
    int64_t gates = route_length(cosmos, career_at(cosmos, career)->system,
                                 station_at(cosmos, station)->system);
    cosmos_pass((double)(gates + 1) * journey_leg_days(cosmos));
    moor(station);
}

static void begin(uint64_t seed, const char *ship) {
    cosmos_begin(seed, SYSTEMS);
    cosmos_pass(15);
    player = engine->create(cosmos, NOBODY);
    career = engine->create(cosmos, NOBODY);
    engine->add(cosmos, player, engine->player_state);
    ((Enrolment *)engine->add(cosmos, player, &enrolment_state))->career = career;
    Entity body =
        engine->spawn(cosmos, "ship", &(Placement){.design = engine->design(cosmos, ship)});
    ((Career *)engine->add(cosmos, career, &career_state))->ship = body;
    journal_open(cosmos, career);
    money_mint(cosmos, career, CAPITAL, "test");
    moor(0);
}

static void trade(int64_t good, int64_t units) {
    Invocation asked = {.amount = (double)units,
                        .point = {(double)career_at(cosmos, career)->ticket + 1, (double)good, 0}};
    if (units) {
        assert_null(engine->invoke(cosmos, player, "trade", &asked));
    }
}

static void sell_all(void) {
    for (int64_t good = 0; good < good_count(cosmos); good++) {
        trade(good, -trading_most_sold(cosmos, career, good));
    }
}

/* It has no units if nothing here pays. */
static Outlet best_run(int64_t *good) {
    Outlet best = {0};
    for (int64_t each = 0; each < good_count(cosmos); each++) {
        Outlet run = outlet_for_a_run(cosmos, career, each, NONE);
        if (outlet_merit(&run) > outlet_merit(&best)) {
            best = run;
            *good = each;
        }
    }
    return best;
}

/* With whatever else pays at the same station. */
static void fill_up(int64_t station, int64_t loaded) {
    for (int64_t good = 0; good < good_count(cosmos); good++) {
        trade(good, good == loaded ? 0 : outlet_for_a_run(cosmos, career, good, station).units);
    }
}

static int64_t any_known_station(int turn) {
    const Sightings *known = engine->read(cosmos, career, &sightings_state);
    return known->stations.items[(size_t)turn % known->stations.count].station;
}

typedef struct {
    int64_t profit;
    int runs, goods, changes;
} Takings;

static Takings trade_greedily(uint64_t seed, const char *ship) {
    begin(seed, ship);
    Takings takings = {.profit = -money_of(cosmos, career)};
    int runs_of[MAX_GOODS] = {0};
    int64_t last = NONE;
    for (double end = universe_day(cosmos) + DAYS; universe_day(cosmos) < end;) {
        int64_t good = NONE;
        Outlet run = best_run(&good);
        if (run.units) {
            trade(good, run.units);
            fill_up(run.station, good);
            takings.goods += !runs_of[good]++;
            takings.changes += good != last;
            last = good;
        }
        go(run.units ? run.station : any_known_station(takings.runs));
        sell_all();
        takings.runs++;
    }
    takings.profit += money_of(cosmos, career);
    print_message("%s: %lld cr in %d runs, of %d goods\n", ship, (long long)takings.profit,
                  takings.runs, takings.goods);
    return takings;
}

static void the_best_good_changes_and_a_bigger_hold_pays(void **state) {
    (void)state;
    Takings courier = trade_greedily(1, "courier");
    Takings prospector = trade_greedily(1, "prospector");
    Takings freighter = trade_greedily(1, "freighter");
    assert_true(courier.profit > 0);
    assert_true(courier.goods >= 3 && freighter.goods >= 3);
    assert_true(freighter.changes > freighter.runs / 4);
    assert_true(prospector.profit > courier.profit * 3 / 2);
    assert_true(freighter.profit > prospector.profit);
    /* But by less than its size: its loads move the prices. */
    assert_true(freighter.profit / 960 < courier.profit / 40 / 2);
}

/* What the run's load would gain now, from one station to the other. */
static int64_t margin_of(int64_t from, Outlet run, int64_t good) {
    Quote cost = market_quote(cosmos, (Order){career, from, good, run.units, 0});
    Quote sale = market_quote(cosmos, (Order){career, run.station, good, -run.units, 0});
    int64_t units = cost.units < sale.units ? cost.units : sale.units;
    return market_quote(cosmos, (Order){career, run.station, good, -units, 0}).credits -
           market_quote(cosmos, (Order){career, from, good, units, 0}).credits;
}

/* The mean margin of a route over its later rounds, as a share of the first one's. */
static double margin_left(uint64_t seed, bool is_worked) {
    enum { ROUNDS = 10, LATER = 5 };
    begin(seed, "prospector");
    int64_t good = NONE;
    Outlet run = best_run(&good);
    for (int turn = 0; !run.units; turn++) {
        go(any_known_station(turn));
        run = best_run(&good);
    }
    int64_t from = career_at(cosmos, career)->station;
    double first = (double)margin_of(from, run, good);
    double later = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int64_t most = trading_most_bought(cosmos, career, good);
        trade(good, !is_worked ? 0 : run.units < most ? run.units : most);
        go(run.station);
        sell_all();
        go(from);
        later += round < ROUNDS - LATER ? 0 : (double)margin_of(from, run, good) / LATER;
    }
    return clamp(later / first, 0, 1); /* so that one thin first margin cannot decide the mean */
}

/* Against the same worlds left alone, since haulers wear routes out too. */
static void working_a_route_wears_it_out(void **state) {
    (void)state;
    enum { SEEDS = 8 };
    double worked = 0;
    double left_alone = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        worked += margin_left(seed, true) / SEEDS;
        left_alone += margin_left(seed, false) / SEEDS;
    }
    print_message("margin left: %.2f worked, %.2f left alone\n", worked, left_alone);
    assert_true(worked < 0.6);
    assert_true(worked < left_alone - 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_good_changes_and_a_bigger_hold_pays),
        cmocka_unit_test(working_a_route_wears_it_out),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
