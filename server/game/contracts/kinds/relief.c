/* Relief: a station that has run short pays for goods that the pilot buys elsewhere. */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 5, LEAST_UNITS = 5 };

static const double MARKUP = 1.1; /* in case the price rises before the pilot gets there */
static const double SPARE_FILL = 0.15;

int64_t relief_cost(World *world, const Contract *contract, int64_t units, double favour) {
    /* A quote stops where its buyer's money does, so it is asked for the richest purse there is. */
    Quote quote = market_quote(
        world, (Order){books_of(world)->people, contract->origin, contract->good, units, favour});
    return quote.units ? quote.credits * units / quote.units : 0;
}

static double rate_seller(World *world, const Contract *draft, int64_t station) {
    const Stall *stall = stall_at(world, station, draft->good);
    bool has_enough = stall->stock >= draft->amount - draft->done && stall->target > 0;
    if (!has_enough || stall->shortage || station == draft->station) {
        return 0;
    }
    for (size_t i = 0; i < draft->crew.count; i++) {
        if (!standing_allows_docking(world, draft->crew.items[i], station)) {
            return 0;
        }
    }
    return 1 / market_price(world, station, draft->good);
}

static int64_t find_seller(World *world, const Contract *draft) {
    return station_search(world, draft, system_of(world, draft->station), 0, FARTHEST, rate_seller);
}

/* That would end the shortage, with some to spare for what is used while they are on their way. */
static int64_t units_to_end(const Stall *stall) {
    return (int64_t)((SUPPLIED_ABOVE + SPARE_FILL) * (double)stall->target) - stall->stock;
}

/* A pilot could sell what it brings, so the mission must pay no less than the station's market. */
static int64_t worth_of_goods(World *world, const Contract *draft) {
    Quote sale = market_quote(
        world, (Order){books_of(world)->people, draft->station, draft->good, -draft->amount, 0});
    double fetched = sale.units ? (double)(sale.credits * draft->amount) / (double)sale.units : 0;
    return llround(fmax(MARKUP * (double)relief_cost(world, draft, draft->amount, 0), fetched));
}

static void describe(World *world, Contract *draft, const Stall *stall) {
    const char *good = good_noun(world, draft->good);
    const char *needy = station_at(world, draft->station)->name;
    char reach[LINE_SIZE] = "This load should end the shortage.";
    if (draft->amount < units_to_end(stall)) {
        COMPOSE(reach, "It would take about %" PRId64 " to end the shortage.", units_to_end(stall));
    }
    COMPOSE(draft->title, "Bring %s to %s", good, needy);
    COMPOSE(draft->text,
            "%s has run short of %s: it was down to %" PRId64 ", where it keeps %" PRId64
            ". %s The reward covers buying it anywhere else.",
            needy, good, stall->stock, stall->target, reach);
}

static bool draft_good(World *world, Contract *draft) {
    const Stall *stall = stall_at(world, draft->station, draft->good);
    int64_t wanted = draft->is_bulk ? units_to_end(stall) : stall->target - stall->stock;
    draft->amount = draft_units(world, draft, wanted);
    int64_t seller = draft->amount >= LEAST_UNITS ? find_seller(world, draft) : NONE;
    if (seller == NONE) {
        return false;
    }
    draft_run(world, draft, seller, draft->station);
    draft->cause = stall->shortage;
    draft->reward = rates_reward(world, draft, draft->amount, worth_of_goods(world, draft));
    draft_paid_by_station(world, draft, draft->station);
    if (!draft_is_affordable(world, draft)) {
        draft_paid_by_government(world, draft, draft->government);
    }
    describe(world, draft, stall);
    return draft_is_affordable(world, draft);
}

static bool draft_relief(World *world, Contract *draft) {
    draft->station = subject_station(world, draft);
    const Market *market = market_at(world, draft->station);
    int64_t most = draft->amount;
    for (size_t good = 0; good < market->stalls.count; good++) {
        draft->good = (int64_t)good;
        draft->amount = most;
        if (market->stalls.items[good].shortage && draft_good(world, draft)) {
            return true;
        }
    }
    return false;
}

/* Whether the crew has laid out money on it. */
static bool is_on_its_way(World *world, const Contract *contract) {
    for (size_t i = 0; i < contract->crew.count; i++) {
        if (provenance_foreign(world, contract->crew.items[i], contract->station, contract->good)) {
            return true;
        }
    }
    return false;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (is_on_its_way(world, terms)) {
        return STILL_OPEN;
    }
    if (stall_at(world, terms->station, terms->good)->shortage != terms->cause) {
        return (Outcome){FATE_WITHDRAWN, "the shortage is over"};
    }
    bool has_seller = rate_seller(world, terms, terms->origin) > 0;
    /* An offer that would no longer pay is made anew in the station's next turn. */
    if (terms->on_offer &&
        (!has_seller ||
         relief_cost(world, terms, terms->amount, 0) + rates_of(world)->fee > terms->reward)) {
        return (Outcome){FATE_WITHDRAWN, "its price is out of date"};
    }
    if (has_seller) {
        return STILL_OPEN;
    }
    int64_t seller = find_seller(world, terms);
    if (seller == NONE) {
        return (Outcome){FATE_WITHDRAWN, "there is none to be bought anywhere near"};
    }
    Contract *moved = engine->write(world, contract, &contract_state);
    moved->due += rates_leg_seconds(world, moved->crew.items[0]) * 2 *
                  (double)route_length(world, moved->start, system_of(world, seller));
    draft_run(world, moved, seller, moved->station);
    return STILL_OPEN;
}

static Step direct(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    const char *good = good_noun(world, contract->good);
    int64_t left = contract->amount - contract->done;
    int64_t aboard = provenance_foreign(world, career, contract->station, contract->good);
    bool can_add = pilot->station == contract->origin && freight_room(world, pilot->ship) > 0 &&
                   stall_at(world, contract->origin, contract->good)->stock > 0;
    Step step = {contract->system, contract->station, NOBODY, .text = ""};
    if (aboard >= left || (aboard > 0 && !can_add)) {
        COMPOSE(step.text, "Dock at %s to hand over %" PRId64 " units of %s.",
                station_at(world, contract->station)->name, lesser(aboard, left), good);
    } else {
        step = (Step){contract->start, contract->origin, NOBODY, .text = ""};
        COMPOSE(step.text, "Buy %" PRId64 " units of %s at the market of %s, in %s.", left - aboard,
                good, station_at(world, contract->origin)->name,
                system_at(world, contract->start)->name);
    }
    return step;
}

static void attend(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    const Career *pilot = career_at(world, career);
    if (pilot->station != terms->station) {
        return;
    }
    int64_t units = lesser(provenance_foreign(world, career, terms->station, terms->good),
                           terms->amount - terms->done);
    if (units > 0) {
        freight_unload(world, pilot->ship, terms->good, 0, units);
        provenance_watch(world, career);
        market_deliver(world, terms->station, terms->good, units);
        share_note_deeds(world, contract, career, units);
    }
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *good = good_noun(world, contract->good);
    const char *needy = station_at(world, contract->station)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "brought %" PRId64 " units of %s to %s, which had run short.",
                contract->done, good, needy);
    } else {
        compose(news, LINE_SIZE, "%s waited for its %s in vain.", needy, good);
    }
}

const Kind relief_kind = {.name = "relief",
                          .subjects = &station_state,
                          .every = 2,
                          .days = 20,
                          .load = LOAD_BOUGHT,
                          .draft = draft_relief,
                          .review = review,
                          .direct = direct,
                          .attend = attend,
                          .tell = tell};
