/* Each station's prices of the last days. */
#include <string.h>

#include "server/game/career/trade/trade.h"
#include "server/game/universe/prefetch.h"

enum { MAX_CHARTS = 24 };

typedef struct {
    LIST(Chart, MAX_CHARTS) goods;
} Charts;

static const Field an_integer[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field chart_fields[] = {
    FIELD(Chart, good, FIELD_INTEGER),
    LIST_FIELD(Chart, tenths, an_integer, ),
};

static const Field charts_fields[] = {LIST_FIELD(Charts, goods, chart_fields, .internal = true)};

static const State charts_state = {.name = "charts",
                                   .record = RECORD(Charts, charts_fields),
                                   .most = (size_t)MAX_SYSTEMS * MAX_SYSTEM_STATIONS};

static size_t index_of(const Charts *charts, int64_t good) {
    size_t i = 0;
    while (i < charts->goods.count && charts->goods.items[i].good != good) {
        i++;
    }
    return i;
}

const Chart *chart_at(World *world, int64_t station, int64_t good) {
    const Charts *charts = engine->read(world, station_entity(world, station), &charts_state);
    size_t index = charts ? index_of(charts, good) : 0;
    return charts && index < charts->goods.count ? &charts->goods.items[index] : NULL;
}

static void plot(Charts *charts, int64_t good, double price) {
    size_t index = index_of(charts, good);
    if (index == MAX_CHARTS) {
        return;
    }
    Chart *chart = &charts->goods.items[index];
    if (index == charts->goods.count) {
        charts->goods.count++;
        *chart = (Chart){.good = good};
    }
    int64_t *tenths = chart->tenths.items;
    if (chart->tenths.count == CHART_DAYS) {
        memmove(tenths, tenths + 1, --chart->tenths.count * sizeof *tenths);
    }
    tenths[chart->tenths.count++] = (int64_t)(price * 10 + 0.5);
}

/* Each chart is read but once a day, so none is in the processor's cache. */
PREFETCHER void prefetch_charts(World *world, int64_t station) {
    const Charts *charts = engine->read(world, station_entity(world, station), &charts_state);
    if (charts) {
        prefetch_range(charts, &charts->goods.items[charts->goods.count]);
    }
}

void charts_step(World *world) {
    Turns turns = universe_turns(world, station_count(world), 1);
    for (int64_t station = turns.first; station < turns.count; station++) {
        prefetch_charts(world, station + 1);
        const Market *market = market_at(world, station);
        Charts *charts = engine->add(world, station_entity(world, station), &charts_state);
        for (int64_t good = 0; charts && good < (int64_t)market->stalls.count; good++) {
            if (market->stalls.items[good].target) {
                plot(charts, good, market_price(world, station, good));
            }
        }
    }
}

void charts_declare(World *world) {
    engine->declare_state(world, &charts_state);
}
