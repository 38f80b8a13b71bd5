/* Prices, and trading at them. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

/* Worth is counted in hundredths of a credit and rates in ten-thousandths, so that sums are exact
 * and rounding always goes against the trader. */
enum { CENTS = 100, WHOLE_RATE = 10000, PER_CREDIT = CENTS * WHOLE_RATE };

/* The share of the spread that the greatest favour takes off. */
#define FAVOUR_WEIGHT 0.6
#define HIGHEST_TAX 0.5

const Market *market_at(World *world, int64_t station) {
    StateArray all = engine->all(world, &market_state);
    return station >= 0 && (size_t)station < all.count ? (const Market *)all.items + station : NULL;
}

Market *market_write(World *world, int64_t station) {
    return engine->write(world, station_entity(world, station), &market_state);
}

int64_t market_holder(World *world, int64_t station) {
    return system_at(world, station_at(world, station)->system)->government;
}

/* NULL unless the good is traded there. */
static const Stall *stall_at(World *world, int64_t station, int64_t good) {
    const Market *market = market_at(world, station);
    bool exists = market && good >= 0 && (size_t)good < market->stalls.count;
    return exists && market->stalls.items[good].target ? &market->stalls.items[good] : NULL;
}

double market_price(World *world, int64_t station, int64_t good) {
    const Stall *stall = stall_at(world, station, good);
    return stall ? (double)good_at(world, good)->price * price_at_fill(stall_fill(stall)) : 0;
}

int64_t market_basket(World *world, const Market *market) {
    const Good *goods = good_at(world, 0);
    double cost = 0;
    for (size_t i = 0; i < market->stalls.count; i++) {
        const Stall *stall = &market->stalls.items[i];
        if (stall->target) {
            cost += fabs(stall->made) * (double)goods[i].price * price_at_fill(stall_fill(stall));
        }
    }
    return (int64_t)cost;
}

/* All that decides what an order comes to. */
typedef struct {
    const Stall *stall;
    int64_t cost;
    int64_t spread, tax; /* rates */
    bool is_buying;
} Counter;

/* The area under the price from an empty stall up to this stock, less a constant. */
static int64_t worth_of_stock(const Counter *counter, int64_t stock) {
    double full = (double)counter->stall->target * FULLEST;
    double room = 1 - (double)stock / full;
    double above_lowest = (HIGHEST_PRICE - LOWEST_PRICE) * full * room * room * room / 3;
    return (int64_t)((double)(counter->cost * CENTS) *
                     (LOWEST_PRICE * (double)stock - above_lowest));
}

static Quote quote_for(const Counter *counter, int64_t units) {
    int64_t lower = counter->stall->stock - (counter->is_buying ? units : 0);
    int64_t worth = worth_of_stock(counter, lower + units) - worth_of_stock(counter, lower);
    int64_t charges = counter->spread + counter->tax;
    return (Quote){
        .units = units,
        .credits = counter->is_buying
                       ? (worth * (WHOLE_RATE + charges) + PER_CREDIT - 1) / PER_CREDIT
                       : worth * (WHOLE_RATE - charges) / PER_CREDIT,
        .tax = worth * counter->tax / PER_CREDIT,
    };
}

static bool is_affordable(const Counter *counter, Quote quote, int64_t purse) {
    return quote.credits + (counter->is_buying ? 0 : quote.tax) <= purse;
}

static Quote most_affordable(const Counter *counter, int64_t units, int64_t purse) {
    Quote whole = quote_for(counter, units);
    if (is_affordable(counter, whole, purse)) {
        return whole;
    }
    int64_t affordable = 0;
    int64_t too_many = units;
    while (too_many - affordable > 1) {
        int64_t middle = (affordable + too_many) / 2;
        if (is_affordable(counter, quote_for(counter, middle), purse)) {
            affordable = middle;
        } else {
            too_many = middle;
        }
    }
    return quote_for(counter, affordable);
}

Quote market_quote(World *world, Order order) {
    const Stall *stall = stall_at(world, order.station, order.good);
    if (!stall || !order.units) {
        return (Quote){0};
    }
    const Government *holder = government_at(world, market_holder(world, order.station));
    double favour = fmax(-1, fmin(order.favour, 1));
    Counter counter = {
        .stall = stall,
        .cost = good_at(world, order.good)->price,
        .spread = (int64_t)(economy_of(world)->spread * (1 - FAVOUR_WEIGHT * favour) * WHOLE_RATE),
        .tax = holder ? (int64_t)(fmin(holder->tax, HIGHEST_TAX) * WHOLE_RATE) : 0,
        .is_buying = order.units > 0,
    };
    if (counter.is_buying) {
        int64_t units = lesser(order.units, stall->stock);
        return most_affordable(&counter, units, money_of(world, order.trader));
    }
    int64_t units = order.units < -stall_room(stall) ? stall_room(stall) : -order.units;
    return most_affordable(&counter, units, money_of(world, station_entity(world, order.station)));
}

Quote market_trade(World *world, Order order) {
    Quote quote = market_quote(world, order);
    if (!quote.units) {
        return quote;
    }
    Entity station = station_entity(world, order.station);
    if (order.units > 0) {
        money_pay(world, order.trader, station, quote.credits);
    } else {
        money_pay(world, station, order.trader, quote.credits);
    }
    if (quote.tax) {
        Entity treasury = government_entity(world, market_holder(world, order.station));
        money_pay(world, station, treasury, quote.tax);
    }
    Stall *stall = &market_write(world, order.station)->stalls.items[order.good];
    stall->stock += order.units > 0 ? -quote.units : quote.units;
    books_write(world)->trades++;
    return quote;
}

int64_t market_deliver(World *world, int64_t station, int64_t good, int64_t units) {
    const Stall *stall = stall_at(world, station, good);
    if (!stall) {
        return 0;
    }
    int64_t change = units < -stall->stock ? -stall->stock : lesser(units, stall_room(stall));
    if (change) {
        market_write(world, station)->stalls.items[good].stock += change;
    }
    return change < 0 ? -change : change;
}

static const Field stall_fields[] = {
    FIELD(Stall, stock, FIELD_INTEGER),       FIELD(Stall, target, FIELD_INTEGER),
    FIELD(Stall, made, FIELD_NUMBER),         FIELD(Stall, shortage, FIELD_INTEGER),
    FIELD(Stall, expected, FIELD_INTEGER),    FIELD(Stall, loss, FIELD_INTEGER),
    FIELD(Stall, feared_until, FIELD_NUMBER), FIELD(Stall, wanted, FIELD_NUMBER),
};

static const Field works_fields[] = {
    FIELD(Works, industry, FIELD_INTEGER),
    FIELD(Works, batches, FIELD_NUMBER),
};

static const Field market_fields[] = {
    FIELD(Market, industry, FIELD_TEXT, .internal = true),
    FIELD(Market, people, FIELD_INTEGER, .internal = true),
    FIELD(Market, output, FIELD_NUMBER, .initial = 1, .internal = true),
    FIELD(Market, is_starving, FIELD_FLAG, .internal = true),
    FIELD(Market, reserve, FIELD_INTEGER, .internal = true),
    FIELD(Market, basket, FIELD_INTEGER, .internal = true),
    FIELD(Market, berths, FIELD_INTEGER, .internal = true),
    LIST_FIELD(Market, works, works_fields, .internal = true),
    LIST_FIELD(Market, stalls, stall_fields, .internal = true),
};

const State market_state = {
    .name = "market",
    .record = RECORD(Market, market_fields),
    .most = (size_t)MAX_SYSTEMS * MAX_SYSTEM_STATIONS,
};

void markets_declare(World *world) {
    static const State *const states[] = {&economy_state, &books_state, &market_state,
                                          &orders_state};
    declare_states(world, states, COUNT_OF(states));
}
