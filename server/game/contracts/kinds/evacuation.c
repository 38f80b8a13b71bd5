/* Evacuation: a government moves people out of a besieged station. Each takes the room of a unit.
 */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 4, LEAST_PEOPLE = 5, ONE_IN = 10 /* the most that go at once */ };

static double rate_refuge(World *world, const Contract *draft, int64_t station) {
    const Security *security = security_at(world, system_of(world, station));
    bool is_safe = holder_of(world, station) == draft->government && security->besieger == NONE;
    return is_safe ? 1 - security->danger : 0;
}

static bool draft_evacuation(World *world, Contract *draft) {
    int64_t station = subject_station(world, draft);
    int64_t system = system_of(world, station);
    const Security *security = security_at(world, system);
    if (security->besieger == NONE || market_at(world, station)->people < LEAST_PEOPLE * ONE_IN) {
        return false;
    }
    draft_paid_by_government(world, draft, holder_of(world, station));
    int64_t refuge = station_search(world, draft, system, 1, FARTHEST, rate_refuge);
    if (refuge == NONE) {
        return false;
    }
    draft_run(world, draft, station, refuge);
    draft->cause = security->siege;
    draft->amount = draft_units(world, draft, market_at(world, station)->people / ONE_IN);
    draft->reward = rates_reward(world, draft, draft->amount, rates_of(world)->bounty / 2);
    COMPOSE(draft->title, "Evacuate %" PRId64 " people from %s", draft->amount,
            station_at(world, station)->name);
    COMPOSE(draft->text, "The %s has %s under siege. Families at %s are waiting for passage to %s.",
            government_at(world, security->besieger)->name, system_at(world, system)->name,
            station_at(world, station)->name, station_at(world, refuge)->name);
    return true;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (!terms->is_begun && security_at(world, terms->start)->besieger == NONE) {
        return (Outcome){FATE_WITHDRAWN, "the siege is over"};
    }
    return STILL_OPEN;
}

static void take_effect(World *world, const Contract *contract) {
    if (contract->done) {
        siege_evacuate(world, contract->start, contract->done, contract->station);
    }
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *besieged = station_at(world, contract->origin)->name;
    const char *refuge = station_at(world, contract->station)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "brought %" PRId64 " people out of %s, to live at %s.",
                contract->done, besieged, refuge);
    } else {
        compose(news, LINE_SIZE, "%" PRId64 " people from %s never reached %s.",
                contract->amount - contract->done, besieged, refuge);
    }
}

const Kind evacuation_kind = {.name = "evacuation",
                              .subjects = &station_state,
                              .every = 3,
                              .days = 10,
                              .load = LOAD_SUPPLIED,
                              .draft = draft_evacuation,
                              .review = review,
                              .close = take_effect,
                              .tell = tell};
