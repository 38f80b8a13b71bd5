/* What a government lacks, and which neighbour has it. */
#include "server/game/universe/politics/private.h"

#define TRUCE_DAYS 25.0 /* after any change of terms but an embargo */

typedef struct {
    double made, used; /* units a day */
    bool has_deposit;
    int64_t shortages;
    int64_t shortage, station; /* the latest, and where it is */
} Supply;

static void survey_station(World *world, int64_t station, Supply *supplies) {
    const Market *market = market_at(world, station);
    for (size_t good = 0; market && good < market->stalls.count; good++) {
        const Stall *stall = &market->stalls.items[good];
        Supply *supply = &supplies[good];
        supply->made += fmax(0, stall->made);
        supply->used += fmax(0, -stall->made);
        supply->shortages += stall->shortage != 0;
        if (stall->shortage > supply->shortage) {
            supply->shortage = stall->shortage;
            supply->station = station;
        }
    }
}

static void survey(World *world, int64_t government, Supply *supplies) {
    for (int64_t number = 0; number < system_count(world); number++) {
        const System *system = system_at(world, number);
        if (system->government != government) {
            continue;
        }
        for (size_t i = 0; i < system->deposits.count; i++) {
            supplies[system->deposits.items[i].good].has_deposit = true;
        }
        for (size_t i = 0; i < system->stations.count; i++) {
            survey_station(world, system->stations.items[i], supplies);
        }
    }
}

static bool lacks_deposit(World *world, const Supply *supplies, int64_t good) {
    return good_at(world, good)->deposit > 0 && !supplies[good].has_deposit;
}

/* A station that has run out counts most, then bare ground, then having to import much. */
static double lack_of(World *world, const Supply *supplies, int64_t good) {
    const Supply *supply = &supplies[good];
    if (supply->shortages) {
        return 4 + fmin(4, (double)supply->shortages);
    }
    if (lacks_deposit(world, supplies, good)) {
        return 3;
    }
    return supply->made < 0.75 * supply->used ? 1 - supply->made / supply->used : 0;
}

static Phrase reason_for(World *world, const Supply *supplies, int64_t good) {
    const Supply *supply = &supplies[good];
    const char *name = good_noun(world, good);
    if (supply->shortages) {
        return phrase("With %s short of %s", station_at(world, supply->station)->name, name);
    }
    if (lacks_deposit(world, supplies, good)) {
        return phrase("With no %s under any of its own stars", name);
    }
    if (supply->made == 0) {
        return phrase("Tired of buying all its %s abroad", name);
    }
    return phrase("Making only %.0f%% of the %s that it needs",
                  fmax(1, 100 * supply->made / supply->used), name);
}

static bool yields(World *world, const System *system, int64_t good) {
    bool has_it = false;
    for (size_t i = 0; i < system->deposits.count; i++) {
        has_it |= system->deposits.items[i].good == good;
    }
    for (size_t i = 0; i < system->stations.count; i++) {
        const Market *market = market_at(world, system->stations.items[i]);
        has_it |= market && market->stalls.items[good].made > 0;
    }
    return has_it;
}

/* 1 on the border, less one system behind it, and 0 beyond. */
static double nearness(World *world, int64_t government, const System *system) {
    if (government_gates_from(world, government, system->number)) {
        return 1;
    }
    for (size_t i = 0; i < system->gates.count; i++) {
        int64_t next = system->gates.items[i];
        if (system_at(world, next)->government == system->government &&
            government_gates_from(world, government, next)) {
            return 0.6;
        }
    }
    return 0;
}

/* The weak, the hostile and the overgrown tempt it most; allies and the newly pacified not at all.
 */
static double temptation(World *world, int64_t government, int64_t other) {
    const Relation *relation = &government_at(world, government)->relations.items[other];
    bool has_truce = relation->terms == TERMS_PEACE && relation->event &&
                     universe_day(world) - relation->since < TRUCE_DAYS;
    if (other == government || has_truce || relation->terms == TERMS_WAR ||
        relation->terms == TERMS_ALLIANCE || realm_at(world, other)->systems < 2) {
        return 0;
    }
    const Realm *ours = realm_at(world, government);
    const Realm *theirs = realm_at(world, other);
    double odds = (double)(1 + ours->ships) / (double)(1 + theirs->ships);
    double spoils = (double)theirs->systems / (double)ours->systems;
    return clamp(odds, 0.5, 1.5) * fmin(spoils, 2) * (relation->terms == TERMS_EMBARGO ? 2 : 1);
}

bool grievance_find(World *world, int64_t government, Grievance *grievance) {
    Supply supplies[MAX_GOODS] = {0};
    survey(world, government, supplies);
    Random *random = random_of(world, government_entity(world, government));
    double most = 0;
    for (int64_t number = 0; number < system_count(world); number++) {
        const System *system = system_at(world, number);
        double draw = nearness(world, government, system);
        draw *= draw > 0 ? temptation(world, government, system->government) : 0;
        for (int64_t good = 0; draw > 0 && good < good_count(world); good++) {
            double want = draw * lack_of(world, supplies, good) * random_between(random, 0.5, 1);
            if (want > most && yields(world, system, good)) {
                most = want;
                *grievance = (Grievance){good, number, supplies[good].shortage,
                                         reason_for(world, supplies, good)};
            }
        }
    }
    return most > 0;
}
