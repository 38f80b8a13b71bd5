/* An escort: a laden hauler with pirates ahead of it waits for a guard. Once it has one, it moves
 * only while a player is in its system. */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 4 };

static const Hauler *hauler_of(World *world, const Contract *contract) {
    return engine->read(world, contract->subject, &hauler_state);
}

/* A band that has raided and lies in wait there, or NOBODY. */
static Entity band_in(World *world, int64_t system) {
    const Security *security = security_at(world, system);
    for (size_t i = 0; security->pirates && i < security->fleets.count; i++) {
        const Piracy *piracy = engine->read(world, security->fleets.items[i], &piracy_state);
        if (piracy && piracy->last_raid && quarry_fleet(world, security->fleets.items[i])) {
            return security->fleets.items[i];
        }
    }
    return NOBODY;
}

static int64_t ambush_ahead(World *world, const Journey *journey) {
    int64_t system = journey->next;
    while (system != NONE && entity_is_nobody(band_in(world, system))) {
        system = route_next(world, system, journey->goal);
    }
    return system;
}

static bool draft_escort(World *world, Contract *draft) {
    const Hauler *hauler = hauler_of(world, draft);
    const Journey *journey = journey_of(world, draft->subject);
    if (!hauler->units || journey->next == NONE || journey->station == NONE || journey->is_live) {
        return false;
    }
    int64_t ambush = ambush_ahead(world, journey);
    if (ambush == NONE || route_length(world, journey->system, journey->goal) > FARTHEST) {
        return false;
    }
    Entity band = band_in(world, ambush);
    const Piracy *piracy = engine->read(world, band, &piracy_state);
    const Fleet *pirates = quarry_fleet(world, band);
    draft_paid_by_station(world, draft, hauler->home);
    draft->cause = piracy->last_raid;
    draft->start = journey->system;
    draft->system = journey->goal;
    draft->station = journey->station;
    draft->amount = 1;
    draft->reward =
        rates_reward(world, draft, 0, rates_of(world)->bounty * (1 + pirates->ships) / 2);
    COMPOSE(draft->title, "Escort the %s to %s", hauler->name,
            station_at(world, draft->station)->name);
    COMPOSE(draft->text,
            "The %s has %" PRId64
            " units of %s aboard, and must cross %s, where the %s lay in wait with %" PRId64
            " ship%s. It is holding for a guard.",
            hauler->name, hauler->units, good_noun(world, hauler->good),
            system_at(world, ambush)->name, pirates->name, pirates->ships, plural(pirates->ships));
    return true;
}

/* Its leg is put off to begin on that day. */
static void start_leg(World *world, const Contract *contract, double day) {
    Journey *journey = engine->write(world, contract->subject, &journey_state);
    journey->departed = day;
    journey->due = day + journey_leg_days(world);
}

static bool is_still_bound(World *world, const Contract *contract) {
    const Journey *journey = journey_of(world, contract->subject);
    return journey->goal == contract->system && journey->station == contract->station;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const Journey *journey = journey_of(world, terms->subject);
    if (!journey) {
        return (Outcome){terms->is_begun ? FATE_FAILED : FATE_WITHDRAWN, "the hauler was lost"};
    }
    if (!is_still_bound(world, terms)) {
        bool has_arrived = terms->is_begun && journey->system == terms->system;
        return (Outcome){has_arrived ? FATE_DONE : FATE_WITHDRAWN, "the hauler went on alone"};
    }
    if (!journey->is_live && journey->departed < universe_day(world) + 1) {
        start_leg(world, terms, universe_day(world) + 2);
    }
    if (journey->system != terms->start) {
        Contract *moved = engine->write(world, contract, &contract_state);
        moved->start = journey->system;
    }
    return STILL_OPEN;
}

static Step direct(World *world, const Contract *contract, Entity career) {
    const Hauler *hauler = hauler_of(world, contract);
    const char *name = hauler ? hauler->name : "hauler";
    Step step = {contract->start, NONE, contract->subject, .hint = "<follow> keeps you with it."};
    if (career_at(world, career)->system == contract->start) {
        COMPOSE(step.text, "Keep the %s alive until it docks at %s.", name,
                station_at(world, contract->station)->name);
    } else {
        COMPOSE(step.text, "Join the %s, which waits for you in %s.", name,
                system_at(world, contract->start)->name);
    }
    return step;
}

/* A guard's work is the time for which it is out in the hauler's system. */
static void attend(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    const Career *pilot = career_at(world, career);
    if (pilot->system == terms->start && pilot->station == NONE) {
        Contract *begun = engine->write(world, contract, &contract_state);
        begun->is_begun = true;
        share_add_work(world, contract, career, WORK_PER_DEED);
    }
}

static void release(World *world, const Contract *contract) {
    const Journey *journey = journey_of(world, contract->subject);
    if (journey && journey->departed > universe_day(world)) {
        start_leg(world, contract, universe_day(world));
    }
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const Hauler *hauler = hauler_of(world, contract);
    const char *goal = station_at(world, contract->station)->name;
    if (!hauler) {
        compose(news, LINE_SIZE, "Its cargo will never reach %s.", goal);
    } else if (is_done) {
        compose(news, LINE_SIZE, "saw the %s safely past pirates to %s.", hauler->name, goal);
    } else {
        compose(news, LINE_SIZE, "The %s must face the pirates alone.", hauler->name);
    }
}

const Kind escort_kind = {.name = "escort",
                          .subjects = &hauler_state,
                          .every = 6,
                          .days = 2,
                          .is_combat = true,
                          .draft = draft_escort,
                          .review = review,
                          .direct = direct,
                          .attend = attend,
                          .close = release,
                          .tell = tell};
