/* The prices that a career has seen, where it docked and in those markets' lists of their
 * neighbours. They go stale, and nothing corrects them but another look. */
#include <stdio.h>

#include "server/game/career/trade/trade.h"
#include "server/game/universe/ledger.h"

static const double DAYS_BETWEEN_LOOKS = 0.05;
static const int64_t MOST_ROOM = 2000; /* that is worth asking about */

typedef struct {
    int64_t station, system;
    char name[NAME_SIZE];
    double day;
    LIST(int64_t, MAX_GOODS) buy, sell; /* by good; 0 if there is no such price */
} KnownStation;

/* The player's report. */
typedef struct {
    LIST(KnownStation, MAX_SIGHTINGS) rows;
} Prices;

static const Field price_fields[] = {
    FIELD(Price, good, FIELD_INTEGER),     FIELD(Price, buy, FIELD_INTEGER),
    FIELD(Price, sell, FIELD_INTEGER),     FIELD(Price, room, FIELD_INTEGER),
    FIELD(Price, for_half, FIELD_INTEGER), FIELD(Price, for_all, FIELD_INTEGER),
};

static const Field sighting_fields[] = {
    FIELD(Sighting, station, FIELD_INTEGER),
    FIELD(Sighting, day, FIELD_NUMBER),
    LIST_FIELD(Sighting, prices, price_fields, ),
};

static const Field sightings_fields[] = {
    LIST_FIELD(Sightings, stations, sighting_fields, .internal = true),
    FIELD(Sightings, docked, FIELD_INTEGER, .initial = NONE, .internal = true),
};

const State sightings_state = {
    .name = "sightings", .record = RECORD(Sightings, sightings_fields), .most = MAX_CAREERS};

static const Field an_integer[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field known_fields[] = {
    FIELD(KnownStation, station, FIELD_INTEGER), FIELD(KnownStation, system, FIELD_INTEGER),
    FIELD(KnownStation, name, FIELD_TEXT),       FIELD(KnownStation, day, FIELD_NUMBER),
    LIST_FIELD(KnownStation, buy, an_integer, ), LIST_FIELD(KnownStation, sell, an_integer, ),
};

static const Field prices_fields[] = {
    LIST_FIELD(Prices, rows, known_fields, .seen_by = SEEN_BY_OWNER, .internal = true)};

static const State prices_state = {
    .name = "prices", .record = RECORD(Prices, prices_fields), .most = MAX_REPORTS};

Price price_now(World *world, Entity career, int64_t station, int64_t good) {
    if (!market_at(world, station)->stalls.items[good].target) {
        return (Price){.good = NONE};
    }
    Order order = {career, station, good, -1, standing_favour(world, career, station)};
    Price price = {.good = good, .sell = market_quote(world, order).credits};
    order.units = -MOST_ROOM;
    Quote all = market_quote(world, order);
    price.room = all.units;
    price.for_all = all.credits;
    order.units = -(price.room / 2);
    price.for_half = market_quote(world, order).credits;
    /* A pilot who cannot afford one still sees its price. */
    Entity seller = station_entity(world, station);
    order.trader = money_of(world, seller) > money_of(world, career) ? seller : career;
    order.units = 1;
    price.buy = market_quote(world, order).credits;
    return price;
}

const Price *sighting_price(const Sighting *sighting, int64_t good) {
    for (size_t i = 0; i < sighting->prices.count; i++) {
        if (sighting->prices.items[i].good == good) {
            return &sighting->prices.items[i];
        }
    }
    return NULL;
}

/* The mean price of a sale is taken to be a parabola through the three that were seen. */
int64_t price_proceeds(const Price *price, int64_t units) {
    if (units >= price->room) {
        return price->for_all;
    }
    int64_t half = price->room / 2;
    if (half < 2) {
        return price->for_all * units / price->room;
    }
    double first = (double)price->sell + 0.5; /* it was rounded down */
    double middle = (double)price->for_half / (double)half;
    double last = (double)price->for_all / (double)price->room;
    double slope = (middle - first) / (double)(half - 1);
    double bend =
        ((last - middle) / (double)(price->room - half) - slope) / (double)(price->room - 1);
    double mean = first + (double)(units - 1) * (slope + bend * (double)(units - half));
    return (int64_t)(mean * (double)units);
}

/* That station's, or a free one, or the oldest. */
static Sighting *place_for(Sightings *sightings, int64_t station) {
    Sighting *oldest = sightings->stations.items;
    for (size_t i = 0; i < sightings->stations.count; i++) {
        Sighting *sighting = &sightings->stations.items[i];
        if (sighting->station == station) {
            return sighting;
        }
        oldest = sighting->day < oldest->day ? sighting : oldest;
    }
    bool is_full = sightings->stations.count == MAX_SIGHTINGS;
    return is_full ? oldest : &sightings->stations.items[sightings->stations.count++];
}

static void look_at(World *world, Entity career, Sightings *sightings, int64_t station) {
    Sighting *sighting = place_for(sightings, station);
    *sighting = (Sighting){.station = station, .day = universe_day(world)};
    for (int64_t good = 0; good < good_count(world); good++) {
        Price price = price_now(world, career, station, good);
        if (price.good != NONE) {
            sighting->prices.items[sighting->prices.count++] = price;
        }
    }
}

static void look_around(World *world, Entity career, Sightings *sightings, int64_t station) {
    const Trading *rules = trading_rules(world);
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, station_at(world, station)->system, &count);
    int64_t left = rules->listed_stations;
    for (size_t i = 0; i < count && near[i].gates <= rules->listed_gates; i++) {
        const System *system = system_at(world, near[i].system);
        for (size_t k = 0; k < system->stations.count && left > 0; k++) {
            if (system->stations.items[k] != station) {
                look_at(world, career, sightings, system->stations.items[k]);
                left--;
            }
        }
    }
    look_at(world, career, sightings, station);
}

static void report(World *world, Entity player, const Sightings *sightings) {
    Prices *prices = engine->add(world, player, &prices_state);
    if (!prices) {
        return;
    }
    prices->rows.count = sightings->stations.count;
    for (size_t i = 0; i < prices->rows.count; i++) {
        const Sighting *sighting = &sightings->stations.items[i];
        const Station *station = station_at(world, sighting->station);
        KnownStation *row = &prices->rows.items[i];
        *row = (KnownStation){sighting->station, station->system, .day = sighting->day};
        snprintf(row->name, sizeof row->name, "%s", station->name);
        row->buy.count = row->sell.count = (size_t)good_count(world);
        for (size_t k = 0; k < sighting->prices.count; k++) {
            const Price *price = &sighting->prices.items[k];
            row->buy.items[price->good] = price->buy;
            row->sell.items[price->good] = price->sell;
        }
    }
}

static bool is_due(World *world, const Sightings *sightings, int64_t station) {
    if (!sightings || sightings->docked != station) {
        return true;
    }
    for (size_t i = 0; station != NONE && i < sightings->stations.count; i++) {
        if (sightings->stations.items[i].station == station) {
            return universe_day(world) - sightings->stations.items[i].day >= DAYS_BETWEEN_LOOKS;
        }
    }
    return false;
}

void sightings_update(World *world, Entity player, Entity career) {
    int64_t station = career_at(world, career)->station;
    const Sightings *known = engine->read(world, career, &sightings_state);
    if (!is_due(world, known, station)) {
        if (!engine->read(world, player, &prices_state)) {
            report(world, player, known);
        }
        return;
    }
    Sightings *sightings = engine->add(world, career, &sightings_state);
    if (sightings->docked != NONE && sightings->docked != station) {
        look_at(world, career, sightings, sightings->docked); /* as its own trades left it */
    }
    if (station != NONE) {
        look_around(world, career, sightings, station);
    }
    sightings->docked = station;
    report(world, player, sightings);
}

void sightings_declare(World *world) {
    engine->declare_state(world, &sightings_state);
    engine->declare_state(world, &prices_state);
}
