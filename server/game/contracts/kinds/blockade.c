/* Running a blockade: a government sends a besieged station what it lacks most. */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 4, LEAST_UNITS = 10 };

/* NONE if it has all that it uses. */
static int64_t scarcest(const Market *market) {
    int64_t scarce = NONE;
    double least = 1;
    for (size_t good = 0; good < market->stalls.count; good++) {
        const Stall *stall = &market->stalls.items[good];
        bool is_wanted = stall->made < 0 && stall->target - stall->stock >= LEAST_UNITS;
        if (is_wanted && (double)stall->stock / (double)stall->target < least) {
            least = (double)stall->stock / (double)stall->target;
            scarce = (int64_t)good;
        }
    }
    return scarce;
}

static int64_t spare_at(World *world, int64_t station, int64_t good) {
    const Stall *stall = stall_at(world, station, good);
    return stall->stock - stall->target / 2;
}

static double rate_depot(World *world, const Contract *draft, int64_t station) {
    return spare_at(world, station, draft->good) >= LEAST_UNITS &&
           holder_of(world, station) == draft->government &&
           security_at(world, system_of(world, station))->besieger == NONE;
}

static bool draft_blockade(World *world, Contract *draft) {
    int64_t station = subject_station(world, draft);
    int64_t system = system_of(world, station);
    const Security *security = security_at(world, system);
    if (security->besieger == NONE) {
        return false;
    }
    draft->good = scarcest(market_at(world, station));
    draft_paid_by_government(world, draft, holder_of(world, station));
    int64_t depot =
        draft->good == NONE ? NONE : station_search(world, draft, system, 1, FARTHEST, rate_depot);
    if (depot == NONE) {
        return false;
    }
    const Stall *stall = stall_at(world, station, draft->good);
    const char *good = good_noun(world, draft->good);
    draft_run(world, draft, depot, station);
    draft->cause = security->siege;
    draft->enemy = security->besieger;
    draft->amount = draft_units(
        world, draft, lesser(spare_at(world, depot, draft->good), stall->target - stall->stock));
    draft->reward = rates_reward(world, draft, draft->amount, rates_of(world)->bounty);
    COMPOSE(draft->title, "Run %s past the blockade of %s", good, system_at(world, system)->name);
    COMPOSE(draft->text,
            "The %s has %s under siege, and haulers stay away. %s was down to %" PRId64
            " units of %s.",
            government_at(world, draft->enemy)->name, system_at(world, system)->name,
            station_at(world, station)->name, stall->stock, good);
    return true;
}

/* A load that is under way is honoured if the siege is lifted, but not if the system falls. */
static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (holder_of(world, terms->station) != terms->government) {
        return (Outcome){FATE_WITHDRAWN, "the system has fallen"};
    }
    if (!terms->is_begun && security_at(world, terms->system)->besieger != terms->enemy) {
        return (Outcome){FATE_WITHDRAWN, "the siege is over"};
    }
    return STILL_OPEN;
}

static void take_effect(World *world, const Contract *contract) {
    if (contract->done) {
        siege_relieve(world, contract->system, contract->done);
    }
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *good = good_noun(world, contract->good);
    const char *besieged = station_at(world, contract->station)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "ran the blockade with %" PRId64 " units of %s for %s.",
                contract->done, good, besieged);
    } else {
        compose(news, LINE_SIZE, "%s must hold out without its %s.", besieged, good);
    }
}

const Kind blockade_kind = {.name = "blockade",
                            .subjects = &station_state,
                            .every = 3,
                            .days = 10,
                            .load = LOAD_SUPPLIED,
                            .draft = draft_blockade,
                            .review = review,
                            .close = take_effect,
                            .tell = tell};
