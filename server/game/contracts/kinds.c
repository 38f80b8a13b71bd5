/* The table of kinds, and help with drafting. */
#include "server/game/contracts/kinds.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text.h"

static const Kind *const kinds[] = {
    &freight_kind, &relief_kind,  &escort_kind, &hunt_kind,    &blockade_kind,
    &strike_kind,  &defence_kind, &scout_kind,  &salvage_kind, &evacuation_kind,
};

const Kind *const *kinds_all(size_t *count) {
    *count = COUNT_OF(kinds);
    return kinds;
}

const Kind *kind_of(const Contract *contract) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i]->name[0] == contract->kind[0] && text_equal(kinds[i]->name, contract->kind)) {
            return kinds[i];
        }
    }
    return NULL;
}

void compose(char *out, size_t size, const char *format, ...) {
    char whole[2 * TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    text_copy_printable(out, size, whole);
}

int64_t subject_station(World *world, const Contract *contract) {
    const Station *station = engine->read(world, contract->subject, &station_state);
    return station->number;
}

void draft_paid_by_station(World *world, Contract *draft, int64_t station) {
    draft->payer = station_entity(world, station);
    draft->government = holder_of(world, station);
    COMPOSE(draft->payer_name, "%s", station_at(world, station)->name);
}

void draft_paid_by_government(World *world, Contract *draft, int64_t government) {
    draft->payer = government_entity(world, government);
    draft->government = government;
    COMPOSE(draft->payer_name, "The %s", government_at(world, government)->name);
}

bool draft_is_affordable(World *world, const Contract *draft) {
    return money_of(world, draft->payer) >= 2 * draft->reward;
}

void draft_run(World *world, Contract *draft, int64_t origin, int64_t station) {
    draft->origin = origin;
    draft->start = system_of(world, origin);
    draft->station = station;
    draft->system = system_of(world, station);
}

int64_t draft_units(World *world, const Contract *draft, int64_t most) {
    static const int64_t sizes[] = {10, 15, 20, 20, 25, 30, 35, 40, 80, 150, 300};
    if (draft->is_bulk) {
        return lesser(draft->amount, most);
    }
    return lesser(sizes[random_below(random_of(world, draft->subject), COUNT_OF(sizes))], most);
}

int64_t station_search(World *world, const Contract *draft, int64_t system, int64_t nearest,
                       int64_t farthest, Rating rate) {
    size_t count = 0;
    const NearSystem *neighbours = route_neighbours(world, system, &count);
    int64_t best = NONE;
    double most = 0;
    for (size_t i = 0; i < count && neighbours[i].gates <= farthest; i++) {
        const System *near = system_at(world, neighbours[i].system);
        for (size_t k = 0; neighbours[i].gates >= nearest && k < near->stations.count; k++) {
            int64_t station = near->stations.items[k];
            double rating = rate(world, draft, station) / (double)(2 + neighbours[i].gates);
            if (rating > most) {
                most = rating;
                best = station;
            }
        }
    }
    return best;
}
