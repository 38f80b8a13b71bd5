/* Freight: a station pays to have its surplus carried to one that lacks it. */
#include "server/game/contracts/kinds.h"

enum { DEAREST_IN_BULK = 100 }; /* credits a unit */
enum { FARTHEST = 3, LEAST_UNITS = 5, FIRST_UNITS = 10, LOADS_IN_A_STOCK = 15 };

/* Of a station: the news of its surplus, which is the cause of every load of it for a while. */
typedef struct {
    int64_t good, event;
} Glut;

static const Field glut_fields[] = {FIELD(Glut, good, FIELD_INTEGER, .internal = true),
                                    FIELD(Glut, event, FIELD_INTEGER, .internal = true)};

static const State glut_state = {.name = "glut", .record = RECORD(Glut, glut_fields)};

void freight_kind_declare(World *world) {
    engine->declare_state(world, &glut_state);
}

/* 1 at its usual stock. */
static double fullness(World *world, int64_t station, int64_t good) {
    const Stall *stall = stall_at(world, station, good);
    return (double)stall->stock / (double)stall->target;
}

static bool may_trade(World *world, int64_t station, int64_t other) {
    Terms terms = government_terms(world, holder_of(world, station), holder_of(world, other));
    return terms != TERMS_WAR && terms != TERMS_EMBARGO;
}

static double rate_buyer(World *world, const Contract *draft, int64_t station) {
    const Stall *stall = stall_at(world, station, draft->good);
    if (stall->made >= 0 || stall->target - stall->stock < LEAST_UNITS ||
        !may_trade(world, draft->origin, station)) {
        return 0;
    }
    return 1 - fullness(world, station, draft->good);
}

/* What it keeps for its own use is no surplus. One load is too small a share of the stock to move
 * the price much, since a pilot who has come to buy may be the reason that it is set aside. */
static int64_t surplus(const Stall *stall) {
    int64_t kept = stall->made > 0 ? stall->target / 2 : stall->target * 5 / 4;
    return lesser(stall->stock - kept, stall->stock / LOADS_IN_A_STOCK);
}

/* Only of goods that are too cheap for a pilot to trade, since it does move the price. */
static int64_t bulk_surplus(World *world, const Stall *stall, int64_t good) {
    bool is_offered = stall->made > 0 && good_at(world, good)->price <= DEAREST_IN_BULK;
    return is_offered ? stall->stock - stall->target * 3 / 4 : 0;
}

static void describe(World *world, Contract *draft) {
    const char *good = good_noun(world, draft->good);
    const char *buyer = station_at(world, draft->station)->name;
    const Stall *theirs = stall_at(world, draft->station, draft->good);
    draft->cause = theirs->shortage;
    COMPOSE(draft->title, "Carry %s to %s", good, buyer);
    COMPOSE(draft->text,
            "%s has %s to spare, with %" PRId64 " units in store. %s holds %" PRId64
            ", where it usually keeps %" PRId64 ". The load is supplied, so it costs you nothing.",
            station_at(world, draft->origin)->name, good,
            stall_at(world, draft->origin, draft->good)->stock, buyer, theirs->stock,
            theirs->target);
}

static bool draft_good(World *world, Contract *draft, int64_t spare) {
    int64_t buyer =
        station_search(world, draft, system_of(world, draft->origin), 1, FARTHEST, rate_buyer);
    if (buyer == NONE) {
        return false;
    }
    const Stall *theirs = stall_at(world, buyer, draft->good);
    int64_t wanted = (draft->is_bulk ? theirs->target * 3 / 2 : theirs->target) - theirs->stock;
    draft_run(world, draft, draft->origin, buyer);
    draft_paid_by_station(world, draft, draft->origin);
    draft->amount = draft_units(world, draft, lesser(spare, wanted));
    draft->reward = rates_reward(world, draft, draft->amount, 0);
    describe(world, draft);
    return true;
}

static bool draft_freight(World *world, Contract *draft) {
    draft->origin = subject_station(world, draft);
    const Market *market = market_at(world, draft->origin);
    for (size_t good = 0; good < market->stalls.count; good++) {
        const Stall *stall = &market->stalls.items[good];
        draft->good = (int64_t)good;
        int64_t spare = draft->is_bulk ? bulk_surplus(world, stall, draft->good) : surplus(stall);
        if (spare >= (draft->is_bulk ? LEAST_BULK : LEAST_UNITS) &&
            draft_good(world, draft, spare)) {
            return true;
        }
    }
    return false;
}

/* Any good and any station will do, so that there always is one. A near and calm one that wants the
 * good comes first. */
static double rate_first(World *world, int64_t origin, int64_t station, int64_t good) {
    const Stall *ours = stall_at(world, origin, good);
    const Stall *theirs = stall_at(world, station, good);
    double gain = theirs->target > 0 && ours->target > 0
                      ? fullness(world, origin, good) - fullness(world, station, good)
                      : -20;
    int64_t from = system_of(world, origin);
    int64_t to = system_of(world, station);
    return clamp(gain, -20, 2) + (ours->made > 0) + (theirs->made < 0) +
           (double)lesser(ours->stock, FIRST_UNITS) - 1e3 * rates_risk(world, from, to) -
           1e4 * (double)route_length(world, from, to);
}

bool freight_draft_first(World *world, Contract *draft, Entity career) {
    int64_t origin = subject_station(world, draft);
    size_t count = 0;
    const NearSystem *neighbours = route_neighbours(world, system_of(world, origin), &count);
    double best = -INFINITY;
    for (size_t i = 1; i < count && neighbours[i].gates <= 2; i++) {
        const System *near = system_at(world, neighbours[i].system);
        for (size_t k = 0; k < near->stations.count; k++) {
            int64_t station = near->stations.items[k];
            bool is_open = standing_allows_docking(world, career, station);
            for (int64_t good = 0; is_open && good < good_count(world); good++) {
                double rating = rate_first(world, origin, station, good);
                if (stall_at(world, origin, good)->stock > 0 && rating > best) {
                    best = rating;
                    draft->good = good;
                    draft_run(world, draft, origin, station);
                }
            }
        }
    }
    if (best == -INFINITY) {
        return false;
    }
    draft->amount = lesser(stall_at(world, origin, draft->good)->stock, FIRST_UNITS);
    draft->reward = rates_reward(world, draft, draft->amount, rates_of(world)->welcome);
    draft_paid_by_station(world, draft, origin);
    if (money_of(world, draft->payer) < draft->reward) {
        draft_paid_by_government(world, draft, draft->government);
    }
    describe(world, draft);
    COMPOSE(draft->text,
            "%s has %s in store, and has set a small load aside for %s. It pays extra "
            "to a pilot who is just starting out. The load is supplied, so it costs you nothing.",
            station_at(world, origin)->name, good_noun(world, draft->good),
            station_at(world, draft->station)->name);
    return true;
}

static int64_t announce(World *world, const Contract *draft) {
    Glut *glut = engine->add(world, draft->subject, &glut_state);
    if (glut->good != draft->good || !chronicle_find(world, glut->event)) {
        glut->good = draft->good;
        glut->event = chronicle_add(
            world, (Event){.kind = "surplus", .system = draft->start, .weight = 1},
            "%s has more %s than haulers take away, and is hiring pilots to carry it.",
            station_at(world, draft->origin)->name, good_noun(world, draft->good));
    }
    return glut->event;
}

/* A load that has been taken is honoured, however the market turns. */
static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (!terms->on_offer || !entity_is_nobody(terms->reserved)) {
        return STILL_OPEN;
    }
    const Stall *theirs = stall_at(world, terms->station, terms->good);
    bool is_wanted =
        theirs->stock < theirs->target && may_trade(world, terms->origin, terms->station);
    return is_wanted ? STILL_OPEN : (Outcome){FATE_WITHDRAWN, "the buyer no longer wants it"};
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *good = good_noun(world, contract->good);
    const char *buyer = station_at(world, contract->station)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "carried %" PRId64 " units of %s from %s to %s.", contract->done,
                good, station_at(world, contract->origin)->name, buyer);
    } else {
        compose(news, LINE_SIZE, "%s goes without %" PRId64 " units of %s.", buyer,
                contract->amount - contract->done, good);
    }
}

const Kind freight_kind = {.name = "freight",
                           .subjects = &station_state,
                           .every = 150,
                           .days = 28,

                           .load = LOAD_SUPPLIED,
                           .draft = draft_freight,
                           .announce = announce,
                           .review = review,
                           .tell = tell};
