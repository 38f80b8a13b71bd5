/* The deals by which a player buys, sells and throws away goods. Each is done whole or not at all.
 */
#include "server/game/career/property.h"
#include "server/game/career/standing.h"
#include "server/game/career/trade/trade.h"

enum { MOST_UNITS = 1000000 };

static const Field trading_fields[] = {
    FIELD(Trading, listed_gates, FIELD_INTEGER, .initial = 2, .max = 10),
    FIELD(Trading, listed_stations, FIELD_INTEGER, .initial = 14, .max = 32),
};

const State trading_state = {
    .name = "trading", .record = RECORD(Trading, trading_fields), .most = 1, .permanent = true};

const Trading *trading_rules(World *world) {
    const Trading *rules = engine->read(world, engine->game(world), &trading_state);
    return rules ? rules : engine->add(world, engine->game(world), &trading_state);
}

static Order order_of(World *world, Entity career, int64_t good, int64_t units) {
    int64_t station = career_at(world, career)->station;
    return (Order){career, station, good, units, standing_favour(world, career, station)};
}

Quote trading_quote(World *world, Entity career, int64_t good, int64_t units) {
    bool can_trade = units && career_at(world, career)->station != NONE;
    return can_trade ? market_quote(world, order_of(world, career, good, units)) : (Quote){0};
}

int64_t trading_most_bought(World *world, Entity career, int64_t good) {
    int64_t room = freight_room_for(world, career_at(world, career)->ship, good, 0);
    return trading_quote(world, career, good, room).units;
}

int64_t trading_most_sold(World *world, Entity career, int64_t good) {
    int64_t held = freight_count(world, career_at(world, career)->ship, good, 0);
    return trading_quote(world, career, good, -held).units;
}

const char *trading_refuse_wild(const ActionCall *call) {
    int64_t number = 0;
    if (!deal_number(call->invocation->point.y, 0, good_count(call->world) - 1, &number)) {
        return "There is no such good.";
    }
    bool is_sound = deal_number(fabs(call->invocation->amount), 1, MOST_UNITS, &number);
    return is_sound ? NULL : "The amount must be a whole number of units, from 1 to a million.";
}

static const char *refuse_lot(const ActionCall *call, bool needs_dock) {
    const char *refusal = deal_refusal(call, needs_dock);
    return refusal ? refusal : trading_refuse_wild(call);
}

static const char *refuse_purchase(World *world, Entity career, int64_t good, int64_t units) {
    const Career *trader = career_at(world, career);
    int64_t stock = market_at(world, trader->station)->stalls.items[good].stock;
    if (stock < units) {
        return stock ? "The station has not that many left." : "The station has none left.";
    }
    if (freight_room_for(world, trader->ship, good, 0) < units) {
        return "Your holds have no room for that many.";
    }
    bool is_met = trading_quote(world, career, good, units).units == units;
    return is_met ? NULL : "You cannot afford that many.";
}

static const char *refuse_sale(World *world, Entity career, int64_t good, int64_t units) {
    if (freight_count(world, career_at(world, career)->ship, good, 0) < units) {
        return "You have not that many to sell. A mission's cargo is not yours.";
    }
    bool is_met = trading_quote(world, career, good, -units).units == units;
    return is_met ? NULL : "The station cannot take that many now.";
}

static const char *refuse_trade(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = refuse_lot(call, true);
    if (refusal) {
        return refusal;
    }
    Entity career = career_of(world, call->user);
    int64_t good = (int64_t)call->invocation->point.y;
    int64_t units = (int64_t)call->invocation->amount;
    double limit = call->invocation->point.z;
    if (!(limit >= 0)) {
        return "The worst total that you accept must be 0 or more.";
    }
    if (!market_at(world, career_at(world, career)->station)->stalls.items[good].target) {
        return "That is not traded here.";
    }
    refusal = units > 0 ? refuse_purchase(world, career, good, units)
                        : refuse_sale(world, career, good, -units);
    if (refusal) {
        return refusal;
    }
    double total = (double)trading_quote(world, career, good, units).credits;
    bool is_worse = limit > 0 && (units > 0 ? total > limit : total < limit);
    return is_worse ? "The price has just moved, so nothing was traded." : NULL;
}

static void buy(const ActionCall *call, Entity career, int64_t good, int64_t units) {
    World *world = call->world;
    const Career *trader = career_at(world, career);
    Quote paid = market_trade(world, order_of(world, career, good, units));
    freight_load(world, trader->ship, (Lot){good, paid.units, paid.credits, 0});
    deal_done(call, "Bought %lld %s for %s at %s.", (long long)paid.units,
              good_at(world, good)->name, credits_text(paid.credits).text,
              station_at(world, trader->station)->name);
}

/* Only a gain earns standing, so that none is had by buying and selling back. */
static void sell(const ActionCall *call, Entity career, int64_t good, int64_t units) {
    World *world = call->world;
    const Career *trader = career_at(world, career);
    const Station *station = station_at(world, trader->station);
    Lot lot = freight_lot(world, trader->ship, good, 0);
    Quote got = market_trade(world, order_of(world, career, good, -units));
    int64_t profit = got.credits - lot.paid * got.units / lot.units;
    freight_unload(world, trader->ship, good, 0, got.units);
    deal_done(call, "Sold %lld %s for %s at %s, a %s of %s.", (long long)got.units,
              good_at(world, good)->name, credits_text(got.credits).text, station->name,
              profit < 0 ? "loss" : "profit", credits_text(llabs(profit)).text);
    if (profit > 0) {
        standing_note_trade(world, career, trader->station, got.credits);
    }
}

static ActionResult run_trade(const ActionCall *call) {
    int64_t units = (int64_t)call->invocation->amount;
    (units > 0 ? buy : sell)(call, career_of(call->world, call->user),
                             (int64_t)call->invocation->point.y, llabs(units));
    return ACTION_DONE;
}

static const char *refuse_jettison(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = refuse_lot(call, false);
    if (refusal) {
        return refusal;
    }
    Entity ship = career_at(world, career_of(world, call->user))->ship;
    int64_t units = (int64_t)call->invocation->amount;
    int64_t held = freight_count(world, ship, (int64_t)call->invocation->point.y, 0);
    return units > 0 && units <= held ? NULL : "You have not that many to jettison.";
}

static ActionResult run_jettison(const ActionCall *call) {
    World *world = call->world;
    Entity ship = career_at(world, career_of(world, call->user))->ship;
    int64_t good = (int64_t)call->invocation->point.y;
    int64_t units = freight_unload(world, ship, good, 0, (int64_t)call->invocation->amount);
    deal_done(call, "Jettisoned %lld %s.", (long long)units, good_at(world, good)->name);
    return ACTION_DONE;
}

void trade_update(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    const Player *players = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity career = career_of(world, all.entities[i]);
        if (!entity_is_nobody(career)) {
            sightings_update(world, all.entities[i], career);
            exchange_update(world, all.entities[i], career);
            if (players[i].watching) {
                captain_update(world, all.entities[i], career);
            }
        }
    }
}

void trade_declare(World *world) {
    static const Action actions[] = {
        {"trade", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_trade, .run = run_trade},
        {"jettison", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_jettison,
         .run = run_jettison},
    };
    engine->declare_state(world, &trading_state);
    declare_actions(world, actions, COUNT_OF(actions));
    charts_declare(world);
    sightings_declare(world);
    exchange_declare(world);
    captain_declare(world);
}
