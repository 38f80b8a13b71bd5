/* Where to take a good. It goes by what the career has seen, and never by live prices elsewhere. */
#include <stdio.h>
#include <string.h>

#include "server/game/career/trade/trade.h"

/* The loads that are tried, as shares of the largest: each unit more costs more and fetches less.
 */
static const double LOAD_SHARES[] = {1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.12, 0.06, 0.03};

double outlet_merit(const Outlet *outlet) {
    return (double)outlet->profit / (outlet->profit > 0 ? (double)outlet->gates + 2 : 1);
}

/* NULL unless the career could go and sell the good there. */
static const Price *offer_at(World *world, Entity career, const Sighting *sighting, int64_t good) {
    const Price *price = sighting_price(sighting, good);
    bool is_open = price && price->room > 0 &&
                   sighting->station != career_at(world, career)->station &&
                   standing_allows_docking(world, career, sighting->station);
    return is_open ? price : NULL;
}

static Outlet outlet_at(World *world, Entity career, const Sighting *sighting, const Price *price) {
    const Station *station = station_at(world, sighting->station);
    Outlet outlet = {.station = sighting->station,
                     .system = station->system,
                     .gates =
                         route_length(world, career_at(world, career)->system, station->system),
                     .price = price->sell,
                     .day = sighting->day};
    memcpy(outlet.name, station->name, sizeof outlet.name);
    memcpy(outlet.system_name, system_at(world, station->system)->name, sizeof outlet.system_name);
    return outlet;
}

static void rank(Outlets *best, const Outlet *outlet) {
    size_t place = best->count;
    while (place > 0 && outlet_merit(outlet) > outlet_merit(&best->items[place - 1])) {
        place--;
    }
    if (place < MAX_OUTLETS) {
        best->count += best->count < MAX_OUTLETS;
        memmove(&best->items[place + 1], &best->items[place],
                (best->count - place - 1) * sizeof *outlet);
        best->items[place] = *outlet;
    }
}

Outlets outlets_for(World *world, Entity career, Lot lot) {
    const Sightings *known = engine->read(world, career, &sightings_state);
    Outlets best = {0};
    for (size_t i = 0; known && lot.units > 0 && i < known->stations.count; i++) {
        const Sighting *sighting = &known->stations.items[i];
        const Price *price = offer_at(world, career, sighting, lot.good);
        if (price) {
            Outlet outlet = outlet_at(world, career, sighting, price);
            outlet.units = lot.units < price->room ? lot.units : price->room;
            outlet.profit =
                price_proceeds(price, outlet.units) - lot.paid * outlet.units / lot.units;
            rank(&best, &outlet);
        }
    }
    return best;
}

Outlet outlet_for_a_run(World *world, Entity career, int64_t good, int64_t station) {
    const Sightings *known = engine->read(world, career, &sightings_state);
    double most = (double)trading_most_bought(world, career, good);
    Quote loads[COUNT_OF(LOAD_SHARES)];
    for (size_t k = 0; k < COUNT_OF(loads); k++) {
        loads[k] = trading_quote(world, career, good, (int64_t)ceil(most * LOAD_SHARES[k]));
    }
    Outlet best = {.station = NONE, .system = NONE};
    for (size_t i = 0; known && most > 0 && i < known->stations.count; i++) {
        const Sighting *sighting = &known->stations.items[i];
        bool is_wanted = station == NONE || sighting->station == station;
        const Price *price = is_wanted ? offer_at(world, career, sighting, good) : NULL;
        Outlet outlet = price ? outlet_at(world, career, sighting, price) : best;
        for (size_t k = 0; price && k < COUNT_OF(loads); k++) {
            outlet.units = loads[k].units;
            outlet.profit = price_proceeds(price, loads[k].units) - loads[k].credits;
            best = outlet_merit(&outlet) > outlet_merit(&best) ? outlet : best;
        }
    }
    return best;
}
