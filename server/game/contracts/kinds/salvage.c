/* Salvage: a station that uses what a wreck holds pays to have it brought in. */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 2, LEAST_UNITS = 3 };

static const Wreck *wreck_of(World *world, const Contract *contract) {
    const Wreck *wreck = engine->read(world, contract->subject, &wreck_state);
    return wreck && wreck->units > 0 ? wreck : NULL;
}

static double rate_buyer(World *world, const Contract *draft, int64_t station) {
    const Stall *stall = stall_at(world, station, draft->good);
    return stall->target > 0 ? market_price(world, station, draft->good) : 0;
}

static bool draft_salvage(World *world, Contract *draft) {
    const Wreck *wreck = wreck_of(world, draft);
    if (!wreck || wreck->good == NONE || wreck->units < LEAST_UNITS || !wreck->event) {
        return false;
    }
    draft->good = wreck->good;
    draft->station = station_search(world, draft, wreck->system, 0, FARTHEST, rate_buyer);
    if (draft->station == NONE) {
        return false;
    }
    const char *good = good_noun(world, wreck->good);
    draft_paid_by_station(world, draft, draft->station);
    draft->cause = wreck->event;
    draft->start = wreck->system;
    draft->system = system_of(world, draft->station);
    draft->amount = draft_units(world, draft, wreck->units);
    /* A pilot could keep what it finds, so the mission must pay more than the market. */
    double worth = market_price(world, draft->station, draft->good) * (double)draft->amount;
    draft->reward = rates_reward(world, draft, draft->amount, llround(worth));
    COMPOSE(draft->title, "Salvage %s from the %s", good, wreck->name);
    COMPOSE(draft->text,
            "The %s was lost in %s on day %.0f, and %" PRId64
            " units of %s were left adrift. %s wants them.",
            wreck->name, system_at(world, wreck->system)->name, floor(wreck->day), wreck->units,
            good, draft->payer_name);
    return true;
}

static int64_t aboard_crew(World *world, const Contract *contract) {
    int64_t units = 0;
    for (size_t i = 0; i < contract->crew.count; i++) {
        Entity ship = career_at(world, contract->crew.items[i])->ship;
        units += freight_count(world, ship, contract->good, contract->id);
    }
    return units;
}

bool salvage_is_wanted(World *world, Entity wreck, Entity career) {
    const Contract *contract = contract_taken_about(world, wreck);
    return contract && share_place(contract, career) < contract->crew.count &&
           contract->done + aboard_crew(world, contract) < contract->amount;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const Wreck *wreck = wreck_of(world, terms);
    bool is_short = !wreck || (terms->on_offer && wreck->units < terms->amount);
    return is_short && !terms->is_begun ? (Outcome){FATE_WITHDRAWN, "the wreck is gone"}
                                        : STILL_OPEN;
}

/* What is taken from the wreck for the contract is no longer the pilot's to sell. */
void salvage_note(World *world, Entity contract, Entity career, int64_t units) {
    Contract *terms = engine->write(world, contract, &contract_state);
    Entity ship = career_at(world, career)->ship;
    units = lesser(units, terms->amount - terms->done - aboard_crew(world, terms));
    units = freight_unload(world, ship, terms->good, 0, units);
    freight_load(world, ship, (Lot){terms->good, units, .contract = terms->id});
    terms->is_begun |= units > 0;
}

static Step direct(World *world, const Contract *contract, Entity career) {
    Entity ship = career_at(world, career)->ship;
    const Wreck *wreck = wreck_of(world, contract);
    const char *good = good_noun(world, contract->good);
    int64_t wanted = contract->amount - contract->done - aboard_crew(world, contract);
    bool is_laden = freight_count(world, ship, contract->good, contract->id) > 0 &&
                    freight_room(world, ship) == 0;
    Step step = {contract->system, contract->station, NOBODY, .text = ""};
    if (wreck && wanted > 0 && !is_laden) {
        step =
            (Step){contract->start, NONE, contract->subject, .hint = "<approach> flies you there."};
        COMPOSE(step.text,
                "Stop beside the wreck of the %s in %s, and take %" PRId64 " units of %s aboard.",
                wreck->name, system_at(world, contract->start)->name, wanted, good);
    } else {
        COMPOSE(step.text, "Dock at %s to hand over the %s.",
                station_at(world, contract->station)->name, good);
    }
    return step;
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *good = good_noun(world, contract->good);
    const char *system = system_at(world, contract->start)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "brought %" PRId64 " units of %s from a wreck in %s to %s.",
                contract->done, good, system, contract->payer_name);
    } else {
        compose(news, LINE_SIZE, "%s gets none of it.", contract->payer_name);
    }
}

const Kind salvage_kind = {.name = "salvage",
                           .subjects = &wreck_state,
                           .every = 2,
                           .days = 10,
                           .load = LOAD_FOUND,
                           .draft = draft_salvage,
                           .review = review,
                           .direct = direct,
                           .tell = tell};
