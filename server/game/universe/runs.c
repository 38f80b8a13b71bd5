/* How a hauler chooses its next cargo: by what it returns in a day, less what may be lost. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/politics.h"

/* It takes cargo from where it is only while that is this many gates from home. */
enum { ROAMING_RANGE = 3 };
enum { SHORTLIST = 32 };

/* Of the hold. */
#define LEAST_LOAD 0.25
/* The time at both docks, in legs. */
#define DOCKING_LEGS 2.5
/* A crew fears for more than the cargo. */
#define CAUTION 2.0

typedef struct {
    const Lane *lane;
    int64_t gates_away;
} Candidate;

/* This is the model's inner loop, so it holds each array that it needs. */
typedef struct {
    const Economy *economy;
    const Market *markets;
    const Orders *orders;
    const System *systems;
    const Security *securities;
    const Government *governments;
    double day, capacity;
    Run best;
    double best_merit;
    LIST(Candidate, SHORTLIST) shortlist;
} Search;

/* Profit is in units times the good's cost, which is to say a return on the outlay. So cheap goods
 * are carried as willingly as dear ones. */
typedef struct {
    double units, profit;
} Estimate;

static double danger_along(const Security *securities, const Lane *lane) {
    double danger = 0;
    for (int i = 0; i <= lane->gates; i++) {
        danger += securities[lane->way[i]].danger;
    }
    return danger;
}

double lane_danger(World *world, const Lane *lane) {
    return danger_along(security_at(world, 0), lane);
}

static double fill_to_come(const Stall *stall) {
    return (double)(stall->stock + stall->expected) / (double)stall->target;
}

/* Across an embargo or a front, only a desperate buyer's price is worth the trouble. */
static double margin_for(const Search *search, const Government *seller, const Government *buyer) {
    Terms terms = seller == buyer ? TERMS_PEACE : seller->relations.items[buyer->number].terms;
    if (terms == TERMS_WAR) {
        return search->economy->war_margin;
    }
    return terms == TERMS_EMBARGO ? search->economy->embargo_margin : search->economy->margin;
}

/* The units after which one more would sell for less than `markup` times what it costs. The gap
 * is nearly straight in the units, so two points give it. */
static double units_that_pay(const Stall *from, const Stall *to, double markup, double most) {
    double from_fill = fill_to_come(from);
    double to_fill = fill_to_come(to);
    double first = price_at_fill(to_fill) - markup * price_at_fill(from_fill);
    double last = price_at_fill(to_fill + most / (double)to->target) -
                  markup * price_at_fill(from_fill - most / (double)from->target);
    if (first <= 0) {
        return 0;
    }
    return last >= 0 ? most : most * first / (first - last);
}

/* With taxes, spreads and danger counted; it has no units if the run is not worth making. */
static Estimate appraise(const Search *search, const Lane *lane) {
    int64_t start = lane->way[0];
    int64_t end = lane->way[lane->gates];
    if (search->securities[end].besieger != NONE) {
        return (Estimate){0};
    }
    const Government *seller = &search->governments[search->systems[start].government];
    const Government *buyer = &search->governments[search->systems[end].government];
    double paid = 1 + search->economy->spread + seller->tax;
    double kept = (1 - search->economy->spread - buyer->tax) *
                  (1 - CAUTION * danger_along(search->securities, lane));
    if (kept <= 0) {
        return (Estimate){0};
    }
    const Stall *from = &search->markets[lane->seller].stalls.items[lane->good];
    const Stall *to = &search->markets[lane->buyer].stalls.items[lane->good];
    double stock = (double)(from->stock + from->expected);
    bool is_feared = search->day < to->feared_until || search->securities[start].besieger != NONE;
    double margin = is_feared ? search->economy->war_margin : margin_for(search, seller, buyer);
    double markup = paid / kept * (1 + margin);
    double units =
        units_that_pay(from, to, markup, stock < search->capacity ? stock : search->capacity);
    if (units < LEAST_LOAD * search->capacity) {
        return (Estimate){0};
    }
    double bought = price_at_fill(fill_to_come(from) - units / 2 / (double)from->target);
    double sold = price_at_fill(fill_to_come(to) + units / 2 / (double)to->target);
    return (Estimate){units, units * (sold * kept - bought * paid)};
}

/* What a whole shortlist needs is sent for before any is read, so that it comes together. */
PREFETCHER void prefetch_shortlist(const Search *search) {
    for (size_t i = 0; i < search->shortlist.count; i++) {
        const Lane *lane = search->shortlist.items[i].lane;
        stall_prefetch(&search->markets[lane->seller].stalls.items[lane->good]);
        stall_prefetch(&search->markets[lane->buyer].stalls.items[lane->good]);
        __builtin_prefetch(&search->systems[lane->way[0]].government);
        __builtin_prefetch(&search->systems[lane->way[lane->gates]].government);
        __builtin_prefetch(&search->securities[lane->way[lane->gates]].danger);
    }
}

static void weigh_shortlist(Search *search) {
    prefetch_shortlist(search);
    for (size_t i = 0; i < search->shortlist.count; i++) {
        Candidate run = search->shortlist.items[i];
        Estimate estimate = appraise(search, run.lane);
        double legs = (double)(run.gates_away + run.lane->gates) + DOCKING_LEGS;
        if (estimate.profit > search->best_merit * legs) {
            search->best = (Run){run.lane, (int64_t)estimate.units};
            search->best_merit = estimate.profit / legs;
        }
    }
    search->shortlist.count = 0;
}

/* Each lane is written down, and counted only if it has an order: a branch could not be foreseen.
 */
static void consider_system(Search *search, const Lanes *lanes, int64_t system,
                            int64_t gates_away) {
    size_t count = search->shortlist.count;
    for (int32_t i = lanes->first[system]; i < lanes->first[system + 1]; i++) {
        Want want = lanes->wants[i];
        search->shortlist.items[count] = (Candidate){&lanes->items[i], gates_away};
        count += (search->orders[want.buyer].goods >> want.good & 1) != 0;
        if (count == SHORTLIST) {
            search->shortlist.count = count;
            weigh_shortlist(search);
            count = 0;
        }
    }
    search->shortlist.count = count;
}

static Search begin_search(World *world, const Hauler *hauler) {
    return (Search){
        .economy = economy_of(world),
        .markets = market_at(world, 0),
        .orders = orders_all(world),
        .systems = system_at(world, 0),
        .securities = security_at(world, 0),
        .governments = government_at(world, 0),
        .day = universe_day(world),
        .capacity = (double)hauler->capacity,
    };
}

/* It looks where it is and round its home, so that no region's haulers wander off for good. */
Run run_choose(World *world, const Hauler *hauler, int64_t system) {
    Search search = begin_search(world, hauler);
    Lanes lanes = lanes_of(world);
    int64_t home_system = station_at(world, hauler->home)->system;
    const System *home = &search.systems[home_system];
    int64_t gates_out = route_length(world, system, home_system);
    if (gates_out > 1 && gates_out <= ROAMING_RANGE) {
        consider_system(&search, &lanes, system, 0);
    }
    consider_system(&search, &lanes, home_system, gates_out);
    for (size_t i = 0; i < home->gates.count; i++) {
        int64_t next_door = home->gates.items[i];
        consider_system(&search, &lanes, next_door, next_door == system ? 0 : gates_out + 1);
    }
    weigh_shortlist(&search);
    return search.best;
}

Run run_along(World *world, const Hauler *hauler, const Lane *lane) {
    Search search = begin_search(world, hauler);
    return (Run){lane, lane ? (int64_t)appraise(&search, lane).units : 0};
}
