/* What each station asks haulers to bring. */
#include "server/game/universe/commerce.h"

/* Fills, for a good that costs nothing and for one that costs DEAR_PRICE or more. Cheap goods are
 * worth carrying only in bulk, and so their buyers wait longer. */
#define ORDERS_CHEAP_BELOW 0.57
#define ORDERS_DEAR_BELOW 0.92
#define DEAR_PRICE 500

static const Field orders_fields[] = {FIELD(Orders, goods, FIELD_INTEGER, .internal = true)};

const State orders_state = {.name = "supply_orders", .record = RECORD(Orders, orders_fields)};

const Orders *orders_all(World *world) {
    return engine->all(world, &orders_state).items;
}

static bool is_running_low(const Stall *stall, const Good *good) {
    double dearness = (double)lesser(good->price, DEAR_PRICE) * (1.0 / DEAR_PRICE);
    double fill = ORDERS_CHEAP_BELOW + (ORDERS_DEAR_BELOW - ORDERS_CHEAP_BELOW) * dearness;
    return (double)(stall->stock + stall->expected) < (double)stall->target * fill;
}

static void set_orders(World *world, int64_t station, int64_t goods) {
    if (orders_all(world)[station].goods != goods) {
        Orders *orders = engine->write(world, station_entity(world, station), &orders_state);
        orders->goods = goods;
    }
}

void orders_post(World *world, int64_t station) {
    const Market *market = market_at(world, station);
    const Good *goods = good_at(world, 0);
    int64_t wanted = 0;
    for (size_t i = 0; i < market->stalls.count; i++) {
        const Stall *stall = &market->stalls.items[i];
        if (stall->made < 0 && is_running_low(stall, &goods[i])) {
            wanted |= INT64_C(1) << i;
        }
    }
    set_orders(world, station, wanted);
}

void orders_review(World *world, int64_t station, int64_t good) {
    if (!is_running_low(&market_at(world, station)->stalls.items[good], good_at(world, good))) {
        set_orders(world, station, orders_all(world)[station].goods & ~(INT64_C(1) << good));
    }
}
