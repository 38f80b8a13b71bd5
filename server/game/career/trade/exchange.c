/* What the Market page shows: `exchange` lists the goods, and `quote` answers the action of that
 * name with exact totals, a chart and the best known places for one of them. */
#include <stdio.h>
#include <string.h>

#include "server/game/career/trade/trade.h"
#include "server/game/universe/politics.h"

enum { TICKS_BETWEEN_REPORTS = 60 };

typedef struct {
    int64_t good, units; /* as asked */
    int64_t ticket;      /* of the last deal that it reflects */
    /* As many of those units as can be bought, and sold, and the totals. */
    int64_t buy_units, buy_credits;
    int64_t sell_units, sell_credits;
    LIST(double, CHART_DAYS + 1) chart; /* a price a day, and the present one */
    Outlets outlets;                    /* for what is held, or else for what would be bought */
    bool is_answered;
} Quotation;

#define SEEN(Struct, member, ...) \
    FIELD(Struct, member, __VA_ARGS__, .seen_by = SEEN_BY_OWNER, .internal = true)

static const Field ware_fields[] = {
    FIELD(Ware, good, FIELD_INTEGER),        FIELD(Ware, name, FIELD_TEXT),
    FIELD(Ware, usual, FIELD_INTEGER),       FIELD(Ware, is_traded, FIELD_FLAG),
    FIELD(Ware, is_made, FIELD_FLAG),        FIELD(Ware, is_short, FIELD_FLAG),
    FIELD(Ware, buy, FIELD_INTEGER),         FIELD(Ware, sell, FIELD_INTEGER),
    FIELD(Ware, stock, FIELD_INTEGER),       FIELD(Ware, held, FIELD_INTEGER),
    FIELD(Ware, paid, FIELD_INTEGER),        FIELD(Ware, most_bought, FIELD_INTEGER),
    FIELD(Ware, most_sold, FIELD_INTEGER),   FIELD(Ware, best_station, FIELD_INTEGER),
    FIELD(Ware, best_system, FIELD_INTEGER), FIELD(Ware, best_gates, FIELD_INTEGER),
    FIELD(Ware, best_units, FIELD_INTEGER),  FIELD(Ware, best_profit, FIELD_INTEGER),
};

static const Field exchange_fields[] = {
    SEEN(Exchange, station, FIELD_INTEGER),
    SEEN(Exchange, ticket, FIELD_INTEGER),
    SEEN(Exchange, industry, FIELD_TEXT),
    SEEN(Exchange, people, FIELD_INTEGER),
    SEEN(Exchange, tax, FIELD_NUMBER),
    SEEN(Exchange, capacity, FIELD_INTEGER),
    SEEN(Exchange, aboard, FIELD_INTEGER),
    SEEN(Exchange, thrust, FIELD_NUMBER),
    SEEN(Exchange, empty_mass, FIELD_NUMBER),
    SEEN(Exchange, unit_mass, FIELD_NUMBER),
    LIST_FIELD(Exchange, wares, ware_fields, .seen_by = SEEN_BY_OWNER, .internal = true),
};

const State exchange_state = {
    .name = "exchange", .record = RECORD(Exchange, exchange_fields), .most = MAX_REPORTS};

static const Field a_number[] = {VALUE(double, FIELD_NUMBER)};

static const Field outlet_fields[] = {
    FIELD(Outlet, station, FIELD_INTEGER), FIELD(Outlet, system, FIELD_INTEGER),
    FIELD(Outlet, name, FIELD_TEXT),       FIELD(Outlet, system_name, FIELD_TEXT),
    FIELD(Outlet, gates, FIELD_INTEGER),   FIELD(Outlet, price, FIELD_INTEGER),
    FIELD(Outlet, day, FIELD_NUMBER),      FIELD(Outlet, units, FIELD_INTEGER),
    FIELD(Outlet, profit, FIELD_INTEGER),
};

static const Field quotation_fields[] = {
    SEEN(Quotation, good, FIELD_INTEGER),
    SEEN(Quotation, units, FIELD_INTEGER),
    SEEN(Quotation, ticket, FIELD_INTEGER),
    SEEN(Quotation, buy_units, FIELD_INTEGER),
    SEEN(Quotation, buy_credits, FIELD_INTEGER),
    SEEN(Quotation, sell_units, FIELD_INTEGER),
    SEEN(Quotation, sell_credits, FIELD_INTEGER),
    LIST_FIELD(Quotation, chart, a_number, .seen_by = SEEN_BY_OWNER, .internal = true),
    LIST_FIELD(Quotation, outlets, outlet_fields, .seen_by = SEEN_BY_OWNER, .internal = true),
    FIELD(Quotation, is_answered, FIELD_FLAG, .internal = true),
};

static const State quotation_state = {
    .name = "quote", .record = RECORD(Quotation, quotation_fields), .most = MAX_REPORTS};

static void describe_stall(World *world, Entity career, Ware *ware) {
    int64_t station = career_at(world, career)->station;
    const Stall *stall = &market_at(world, station)->stalls.items[ware->good];
    Price price = price_now(world, career, station, ware->good);
    ware->is_traded = true;
    ware->is_made = stall->made > 0;
    ware->is_short = stall->shortage != 0;
    ware->buy = price.buy;
    ware->sell = price.sell;
    ware->stock = stall->stock;
    ware->most_bought = trading_most_bought(world, career, ware->good);
    ware->most_sold = trading_most_sold(world, career, ware->good);
}

static void advise(World *world, Entity career, Lot held, Ware *ware) {
    Outlet best = held.units ? outlets_for(world, career, held).items[0]
                             : outlet_for_a_run(world, career, ware->good, NONE);
    ware->best_station = best.units ? best.station : NONE;
    ware->best_system = best.units ? best.system : NONE;
    ware->best_gates = best.gates;
    ware->best_units = best.units;
    ware->best_profit = best.profit;
}

static void list_wares(World *world, Entity career, Exchange *exchange) {
    const Market *market = exchange->station == NONE ? NULL : market_at(world, exchange->station);
    for (int64_t good = 0; good < good_count(world); good++) {
        Lot held = freight_lot(world, career_at(world, career)->ship, good, 0);
        bool is_traded = market && market->stalls.items[good].target;
        if (!is_traded && !held.units) {
            continue;
        }
        Ware *ware = &exchange->wares.items[exchange->wares.count++];
        ware->good = good;
        memcpy(ware->name, good_at(world, good)->name, sizeof ware->name);
        ware->usual = good_at(world, good)->price;
        ware->held = held.units;
        ware->paid = held.paid;
        if (is_traded) {
            describe_stall(world, career, ware);
        }
        advise(world, career, held, ware);
    }
}

static void report_exchange(World *world, Entity player, Entity career) {
    const Career *trader = career_at(world, career);
    const Form *form = form_of(world, trader->ship);
    Exchange exchange;
    memset(&exchange, 0, sizeof exchange);
    exchange.station = trader->station;
    exchange.ticket = trader->ticket;
    exchange.capacity = freight_capacity(world, trader->ship);
    exchange.aboard = freight_units(world, trader->ship);
    exchange.unit_mass = UNIT_MASS;
    if (form) {
        exchange.thrust = form->design->thrust.authority.negative.force.z;
        exchange.empty_mass = form->design->mass.mass - (double)exchange.aboard * UNIT_MASS;
    }
    if (trader->station != NONE) {
        const Market *market = market_at(world, trader->station);
        const System *system = system_at(world, station_at(world, trader->station)->system);
        const Government *government = government_at(world, system->government);
        memcpy(exchange.industry, market->industry, sizeof exchange.industry);
        exchange.people = market->people;
        exchange.tax = government ? government->tax : 0;
    }
    list_wares(world, career, &exchange);
    career_report(world, player, &exchange_state, &exchange);
}

static void draw_chart(World *world, int64_t station, Quotation *quote) {
    const Chart *chart = chart_at(world, station, quote->good);
    if (chart) {
        for (size_t i = 0; i < chart->tenths.count; i++) {
            quote->chart.items[quote->chart.count++] = (double)chart->tenths.items[i] / 10;
        }
        quote->chart.items[quote->chart.count++] = market_price(world, station, quote->good);
    }
}

static void report_quote(World *world, Entity player, Entity career, const Quotation *asked) {
    const Career *trader = career_at(world, career);
    Quotation quote;
    memset(&quote, 0, sizeof quote);
    quote.good = asked->good;
    quote.units = asked->units;
    quote.ticket = trader->ticket;
    quote.is_answered = true;

    Lot held = freight_lot(world, trader->ship, quote.good, 0);
    int64_t room = freight_room_for(world, trader->ship, quote.good, 0);
    Quote buy = trading_quote(world, career, quote.good, quote.units < room ? quote.units : room);
    Quote sell = trading_quote(world, career, quote.good,
                               -(quote.units < held.units ? quote.units : held.units));
    quote.buy_units = buy.units;
    quote.buy_credits = buy.credits;
    quote.sell_units = sell.units;
    quote.sell_credits = sell.credits;
    Lot bought = {.good = quote.good, .units = buy.units, .paid = buy.credits};
    if (!buy.units && trader->station != NONE) {
        Price price = price_now(world, career, trader->station, quote.good);
        bought = (Lot){.good = quote.good, .units = 1, .paid = price.buy};
    }
    quote.outlets = outlets_for(world, career, held.units ? held : bought);
    draw_chart(world, trader->station, &quote);
    career_report(world, player, &quotation_state, &quote);
}

static bool is_outdated(World *world, Entity player, const Career *trader) {
    const Exchange *last = engine->read(world, player, &exchange_state);
    return !last || last->station != trader->station || last->ticket != trader->ticket ||
           last->aboard != freight_units(world, trader->ship) ||
           last->capacity != freight_capacity(world, trader->ship) ||
           (engine->tick(world) + player.slot) % TICKS_BETWEEN_REPORTS == 0;
}

void exchange_update(World *world, Entity player, Entity career) {
    const Quotation *asked = engine->read(world, player, &quotation_state);
    bool is_due = is_outdated(world, player, career_at(world, career));
    if (is_due) {
        report_exchange(world, player, career);
    }
    if (asked && (is_due || !asked->is_answered)) {
        report_quote(world, player, career, asked);
    }
}

/* It is answered later in the tick, so that a flood of them costs no more than one. */
static ActionResult run_quote(const ActionCall *call) {
    Quotation *quote = engine->add(call->world, call->user, &quotation_state);
    if (quote) {
        quote->good = (int64_t)call->invocation->point.y;
        quote->units = llabs((int64_t)call->invocation->amount);
        quote->is_answered = false;
    }
    return ACTION_DONE;
}

void exchange_declare(World *world) {
    static const Action quote = {"quote", PHASE_AT_ONCE, .needs = {"player"},
                                 .refuse = trading_refuse_wild, .run = run_quote};
    engine->declare_state(world, &exchange_state);
    engine->declare_state(world, &quotation_state);
    engine->declare_action(world, &quote);
}
