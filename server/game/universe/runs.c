/* How a hauler chooses its next cargo: by what it returns in a day, less what may be lost. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/politics.h"

/* A load is a multiple of this share of the hold, and at least LEAST_PARCELS of them. */
enum { PARCELS = 8, LEAST_PARCELS = 3 };
/* It takes cargo from where it is only while that is this many gates from home. */
enum { ROAMING_RANGE = 3 };

/* No load pays at a buyer that is fuller, so its lanes need no closer look. */
#define SATED_FILL 0.95
/* The time at both docks, in legs. */
#define DOCKING_LEGS 2.5
/* A crew fears for more than the cargo. */
#define CAUTION 2.0

typedef struct {
    World *world;
    const Hauler *hauler;
    const Economy *economy;
    const Market *markets;
    const Station *stations;
    const System *systems;
    int64_t system; /* where the hauler is */
    Run best;
    double best_merit;
} Search;

/* In units times the good's cost, so that cheap goods compete with dear ones as an outlay does. */
typedef struct {
    int64_t units;
    double outlay, takings;
} Estimate;

double run_danger(World *world, int64_t from, int64_t to) {
    double danger = security_at(world, to)->danger;
    for (int64_t system = from; system != to; system = route_next(world, system, to)) {
        danger += security_at(world, system)->danger;
    }
    return fmin(danger, 1);
}

static double fill_to_come(const Stall *stall) {
    return (double)(stall->stock + stall->expected) / (double)stall->target;
}

/* Adds parcels while each sells for `markup` times what it costs. */
static Estimate estimate_load(const Stall *from, const Stall *to, int64_t capacity, double markup) {
    int64_t parcel = least(capacity, to->target) / PARCELS;
    double drain = (double)parcel / (double)from->target;
    double rise = (double)parcel / (double)to->target;
    double from_fill = fill_to_come(from) - drain / 2;
    double to_fill = fill_to_come(to) + rise / 2;
    Estimate estimate = {0};
    for (int i = 0; i < PARCELS && from_fill > drain; i++) {
        double bought = price_at_fill(from_fill);
        double sold = price_at_fill(to_fill);
        if (sold < bought * markup) {
            break;
        }
        estimate.units += parcel;
        estimate.outlay += bought * (double)parcel;
        estimate.takings += sold * (double)parcel;
        from_fill -= drain;
        to_fill += rise;
    }
    return estimate.units >= parcel * LEAST_PARCELS ? estimate : (Estimate){0};
}

static double charges_of(const Search *search, int64_t government) {
    const Government *holder = government_at(search->world, government);
    return search->economy->spread + (holder ? holder->tax : 0);
}

static Terms terms_between(World *world, int64_t a, int64_t b) {
    return a == b || a == NONE || b == NONE ? TERMS_PEACE : government_terms(world, a, b);
}

/* Across an embargo or a front, only a desperate buyer's price is worth the trouble. */
static double margin_for(const Search *search, int64_t seller, int64_t buyer) {
    Terms terms = terms_between(search->world, seller, buyer);
    if (terms == TERMS_WAR) {
        return search->economy->war_margin;
    }
    return terms == TERMS_EMBARGO ? search->economy->embargo_margin : search->economy->margin;
}

/* With taxes, spreads and danger counted; it has no units if the run is not worth making. */
static Estimate appraise(const Search *search, Run run) {
    World *world = search->world;
    const System *from = &search->systems[search->stations[run.seller].system];
    const System *to = &search->systems[search->stations[run.buyer].system];
    if (security_at(world, from->number)->besieger != NONE ||
        security_at(world, to->number)->besieger != NONE) {
        return (Estimate){0};
    }
    double paid = 1 + charges_of(search, from->government);
    double kept = 1 - charges_of(search, to->government);
    kept *= fmax(1 - CAUTION * run_danger(world, from->number, to->number), 0.01);
    double markup = paid / kept * (1 + margin_for(search, from->government, to->government));
    Estimate estimate = estimate_load(&search->markets[run.seller].stalls.items[run.good],
                                      &search->markets[run.buyer].stalls.items[run.good],
                                      search->hauler->capacity, markup);
    estimate.outlay *= paid;
    estimate.takings *= kept;
    return estimate;
}

static void consider(Search *search, const Lane *lane, int64_t gates_away) {
    const Stall *to = &search->markets[lane->buyer].stalls.items[lane->good];
    if ((double)(to->stock + to->expected) > (double)to->target * SATED_FILL) {
        return;
    }
    const Stall *from = &search->markets[lane->seller].stalls.items[lane->good];
    double legs = (double)(gates_away + lane->gates) + DOCKING_LEGS;

    /* Most lanes could not beat the best so far even if the first unit's profit held for all. */
    double gap = price_at_fill(fill_to_come(to)) - price_at_fill(fill_to_come(from));
    if (gap * (double)search->hauler->capacity <= search->best_merit * legs) {
        return;
    }
    double least_markup = 1 + search->economy->margin + 2 * search->economy->spread;
    Estimate hope = estimate_load(from, to, search->hauler->capacity, least_markup);
    if (hope.takings - hope.outlay <= search->best_merit * legs) {
        return;
    }
    Run run = {.seller = lane->seller, .buyer = lane->buyer, .good = lane->good};
    Estimate estimate = appraise(search, run);
    double merit = (estimate.takings - estimate.outlay) / legs;
    if (merit > search->best_merit) {
        search->best = run;
        search->best.units = estimate.units;
        search->best_merit = merit;
    }
}

static void consider_system(Search *search, const Lanes *lanes, int64_t system) {
    int64_t gates_away = route_length(search->world, search->system, system);
    for (int32_t i = lanes->first[system]; i < lanes->first[system + 1]; i++) {
        consider(search, &lanes->items[i], gates_away);
    }
}

static Search begin_search(World *world, const Hauler *hauler, int64_t station) {
    return (Search){
        .world = world,
        .hauler = hauler,
        .economy = economy_of(world),
        .markets = market_at(world, 0),
        .stations = station_at(world, 0),
        .systems = system_at(world, 0),
        .system = station_at(world, station)->system,
    };
}

/* It looks where it is and round its home, so that no region's haulers wander off for good. */
Run run_choose(World *world, const Hauler *hauler, int64_t station) {
    Search search = begin_search(world, hauler, station);
    Lanes lanes = lanes_of(world);
    const System *home = &search.systems[search.stations[hauler->home].system];
    int64_t gates_out = route_length(world, search.system, home->number);
    if (gates_out > 1 && gates_out <= ROAMING_RANGE) {
        consider_system(&search, &lanes, search.system);
    }
    consider_system(&search, &lanes, home->number);
    for (size_t i = 0; i < home->gates.count; i++) {
        consider_system(&search, &lanes, home->gates.items[i]);
    }
    return search.best;
}

int64_t run_load(World *world, const Hauler *hauler, Run run) {
    Search search = begin_search(world, hauler, run.seller);
    return appraise(&search, run).units;
}
