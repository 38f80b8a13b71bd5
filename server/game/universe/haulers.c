/* The ships that carry goods between stations: each fetches a cargo, delivers it, and chooses
 * again. Stations own them, take their profits and replace them. */
#include <stdio.h>

#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

enum { LAUNCHES_A_DAY = 1 };
enum { LEAST_CAPACITY = 240, CAPACITY_STEP = 80, CAPACITY_SIZES = 4 };
enum { HULLS_PER_HAULER = 30 };
enum { CAPITAL = 200000 }; /* credits, which buy a hold of most goods */

/* For sizing the fleet: the usual load, and the legs of a run beyond those between its stations,
 * waiting at docks counted. */
#define USUAL_LOAD 350.0
#define OTHER_LEGS 4.5

static void name_hauler(Hauler *hauler, Random *random) {
    static const char *const firsts[] = {
        "Amber",  "Patient", "Honest", "Second",  "Silver", "Distant",  "Stubborn", "Morning",
        "Winter", "Copper",  "Quiet",  "Lucky",   "Long",   "Faithful", "Northern", "Wandering",
        "Iron",   "Velvet",  "Early",  "Thrifty", "Golden", "Modest",   "Restless", "Evening",
    };
    static const char *const seconds[] = {
        "Heron",   "Promise", "Mule",    "Harvest", "Lantern", "Wager", "Tide",    "Pilgrim",
        "Bargain", "Otter",   "Venture", "Anvil",   "Errand",  "Swift", "Fortune", "Compass",
        "Badger",  "Ember",   "Drover",  "Plover",  "Burden",  "Wren",  "Return",  "Meridian",
    };
    const char *first = firsts[random_below(random, COUNT_OF(firsts))];
    const char *second = seconds[random_below(random, COUNT_OF(seconds))];
    snprintf(hauler->name, sizeof hauler->name, "%s %s", first, second);
}

/* NOBODY if the world is full. */
static Entity launch(World *world, int64_t home, int64_t dock) {
    Entity entity = engine->create(world, NOBODY);
    Hauler *hauler = engine->add(world, entity, &hauler_state);
    if (!hauler) {
        engine->destroy(world, entity);
        return NOBODY;
    }
    Random *random = random_of(world, entity);
    name_hauler(hauler, random);
    hauler->capacity =
        LEAST_CAPACITY + CAPACITY_STEP * (int64_t)random_below(random, CAPACITY_SIZES);
    hauler->home = home;
    hauler->government = market_holder(world, home);
    journey_place(world, entity, station_at(world, dock)->system, dock);
    roster_enter(world, entity, home);
    return entity;
}

static void expect(World *world, int64_t station, int64_t good, int64_t units) {
    market_write(world, station)->stalls.items[good].expected += units;
}

/* Tells both stations of its run what to expect of it; a sign of -1 takes that back. */
static void give_notice(World *world, const Hauler *hauler, int64_t sign) {
    if (hauler->promised) {
        expect(world, hauler->seller, hauler->good, -sign * hauler->promised);
    }
    if (hauler->promised || hauler->units) {
        expect(world, hauler->buyer, hauler->good, sign * (hauler->promised + hauler->units));
        orders_review(world, hauler->buyer, hauler->good);
    }
}

static void set_off(World *world, Entity entity, int64_t station) {
    journey_begin(world, entity, station_at(world, station)->system, station, NULL);
}

/* Returns whether it could buy any. */
static bool load(World *world, Entity entity, Hauler *hauler, Run run) {
    Order order = {
        .trader = entity, .station = hauler->seller, .good = hauler->good, .units = run.units};
    Quote quote = market_trade(world, order);
    if (!quote.units) {
        return false;
    }
    hauler->units = quote.units;
    hauler->paid = quote.credits;
    give_notice(world, hauler, 1);
    for (int i = 0; i <= run.lane->gates; i++) {
        security_note_trade(world, run.lane->way[i], (double)quote.credits);
    }
    set_off(world, entity, hauler->buyer);
    return true;
}

/* Prices may have moved while it came. */
static bool load_promised(World *world, Entity entity, Hauler *hauler) {
    give_notice(world, hauler, -1);
    hauler->promised = 0;
    const Lane *lane = lane_between(world, hauler->seller, hauler->buyer, hauler->good);
    return load(world, entity, hauler, run_along(world, hauler, lane));
}

/* What the buyer has no room or money for stays aboard, until it has. */
static void unload(World *world, Entity entity, Hauler *hauler) {
    Order order = {
        .trader = entity, .station = hauler->buyer, .good = hauler->good, .units = -hauler->units};
    int64_t sold = market_trade(world, order).units;
    expect(world, hauler->buyer, hauler->good, -sold);
    hauler->paid -= hauler->paid * sold / hauler->units;
    hauler->units -= sold;
}

/* Its home takes its profits and bears its losses. */
static void settle_with_home(World *world, Entity entity, Hauler *hauler) {
    Entity home = station_entity(world, hauler->home);
    int64_t profit = money_of(world, entity) - CAPITAL;
    if (profit > 0) {
        money_pay(world, entity, home, profit);
    } else if (profit < 0) {
        money_pay(world, home, entity, lesser(-profit, money_of(world, home) / 2));
    }
    hauler->government = market_holder(world, hauler->home);
}

static bool begin_run(World *world, Entity entity, Hauler *hauler, int64_t station) {
    Run run = run_choose(world, hauler, station_at(world, station)->system);
    if (!run.units) {
        return false;
    }
    hauler->seller = run.lane->seller;
    hauler->buyer = run.lane->buyer;
    hauler->good = run.lane->good;
    if (run.lane->seller == station) {
        return load(world, entity, hauler, run);
    }
    hauler->promised = run.units;
    give_notice(world, hauler, 1);
    set_off(world, entity, run.lane->seller);
    return true;
}

/* Where it must be for the next thing that it does. */
static int64_t port_of(const Hauler *hauler, const Journey *journey) {
    if (hauler->units || hauler->promised) {
        return hauler->units ? hauler->buyer : hauler->seller;
    }
    return journey->station == NONE ? hauler->home : journey->station;
}

static void take_turn(World *world, Entity entity, const Journey *journey) {
    Hauler *hauler = engine->write(world, entity, &hauler_state);
    int64_t station = port_of(hauler, journey);
    if (station != journey->station) {
        set_off(world, entity, station);
        return;
    }
    if (hauler->promised && load_promised(world, entity, hauler)) {
        return;
    }
    if (hauler->units) {
        unload(world, entity, hauler);
    }
    if (!hauler->units) {
        settle_with_home(world, entity, hauler);
        if (!begin_run(world, entity, hauler, station)) {
            hauler->seller = NONE;
            hauler->buyer = NONE;
        }
    }
}

void hauler_attend(World *world, Entity entity) {
    const Hauler *hauler = engine->read(world, entity, &hauler_state);
    const Journey *journey = journey_of(world, entity);
    if (!hauler || !journey || hauler->home == NONE) {
        return;
    }
    if (journey_is_due(journey, universe_day(world))) {
        journey_end_leg(world, entity);
    }
    if (journey->goal == NONE) {
        take_turn(world, entity, journey);
    }
}

void hauler_lose(World *world, Entity entity, int64_t cause) {
    Hauler *hauler = engine->write(world, entity, &hauler_state);
    if (!hauler || hauler->home == NONE) {
        return;
    }
    give_notice(world, hauler, -1);
    if (hauler->units) {
        Stall *stall = &market_write(world, hauler->buyer)->stalls.items[hauler->good];
        stall->loss = cause;
        stall->feared_until = universe_day(world) + economy_of(world)->fear_days;
    }
    money_pay(world, entity, station_entity(world, hauler->home), money_of(world, entity));
    market_write(world, hauler->home)->berths++;

    /* It lasts until the tick ends, and must do nothing more. */
    hauler->home = NONE;
    hauler->units = 0;
    hauler->promised = 0;
    engine->destroy(world, entity);
}

/* From the nearest shipyard that has the hulls. */
static void replace_hauler(World *world, int64_t home) {
    int64_t hulls = good_named(world, "hulls");
    Suppliers yards = suppliers_near(world, station_at(world, home)->system, hulls);
    for (size_t i = 0; i < yards.count; i++) {
        Order order = {.trader = station_entity(world, home),
                       .station = yards.items[i].station,
                       .good = hulls,
                       .units = HULLS_PER_HAULER};
        if (market_quote(world, order).units == HULLS_PER_HAULER &&
            !entity_is_nobody(launch(world, home, order.station))) {
            market_trade(world, order);
            market_write(world, home)->berths--;
            return;
        }
    }
}

void haulers_step(World *world) {
    rounds_step(world);
    Turns turns = universe_turns(world, station_count(world), LAUNCHES_A_DAY);
    for (int64_t station = turns.first; station < turns.count; station++) {
        if (market_at(world, station)->berths) {
            replace_hauler(world, station);
        }
    }
}

/* How many haulers it takes to carry what a station sells. */
static double haulers_needed(World *world, const Lanes *lanes, const Station *seller) {
    double needed = 0;
    for (int32_t i = lanes->first[seller->system]; i < lanes->first[seller->system + 1]; i++) {
        const Lane *lane = &lanes->items[i];
        if (lane->seller == seller->number) {
            const Stall *stall = &market_at(world, lane->buyer)->stalls.items[lane->good];
            double for_works = (-stall->made - stall->wanted) / economy_of(world)->headroom;
            double runs = (stall->wanted + for_works) * (double)lane->share / USUAL_LOAD;
            needed += runs * (2 * lane->gates + OTHER_LEGS) * journey_leg_days(world);
        }
    }
    return needed * economy_of(world)->haulage;
}

void haulers_generate(World *world) {
    Lanes lanes = lanes_of(world);
    for (int64_t number = 0; number < system_count(world); number++) {
        const System *system = system_at(world, number);
        double needed = 0;
        int64_t launched = 0;
        for (size_t i = 0; i < system->stations.count; i++) {
            const Station *home = station_at(world, system->stations.items[i]);
            needed += haulers_needed(world, &lanes, home);
            for (; launched < (int64_t)ceil(needed); launched++) {
                money_mint(world, launch(world, home->number, home->number), CAPITAL, "founding");
            }
        }
    }
}

static const Field hauler_fields[] = {
    FIELD(Hauler, name, FIELD_TEXT, .internal = true),
    FIELD(Hauler, government, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, capacity, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, good, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, units, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, paid, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, home, FIELD_INTEGER, .internal = true),
    FIELD(Hauler, seller, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Hauler, buyer, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Hauler, promised, FIELD_INTEGER, .internal = true),
};

const State hauler_state = {.name = "hauler", .record = RECORD(Hauler, hauler_fields)};

void haulers_declare(World *world) {
    engine->declare_state(world, &hauler_state);
}
