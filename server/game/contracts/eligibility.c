/* Which contracts a pilot is shown, and which it could really do. */

#include "server/game/contracts/office.h"

bool eligibility_is_listed(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    if (pilot->station == NONE || !contract_is_open(contract)) {
        return false;
    }
    if (contract->on_offer && !entity_is_nobody(contract->reserved)) {
        return entity_equal(contract->reserved, career) && pilot->station == contract->origin &&
               kind_of(contract);
    }
    bool has_place = contract->on_offer || (contract->is_shared && contract->crew.count < MAX_CREW);
    return has_place && route_is_within(world, pilot->system, contract->start, BOARD_GATES) &&
           kind_of(contract) && contract->enemy != holder_of(world, pilot->station) &&
           !crew_has(contract, career) && eligibility_can_dock(world, contract, career);
}

bool eligibility_can_dock(World *world, const Contract *contract, Entity career) {
    bool needs_origin = contract->waiting || (contract->on_offer && contract->origin != NONE);
    bool needs_station = contract->station != NONE && !kind_of(contract)->is_combat;
    return (!needs_origin || standing_allows_docking(world, career, contract->origin)) &&
           (!needs_station || standing_allows_docking(world, career, contract->station));
}

/* The units that it would add to what is in the pilot's holds. */
static int64_t units_to_come(World *world, const Contract *contract, Entity career) {
    LoadSource load = kind_of(contract) ? kind_of(contract)->load : LOAD_NONE;
    if (load == LOAD_NONE || load == LOAD_SUPPLIED) {
        return contract->waiting;
    }
    Entity ship = career_at(world, career)->ship;
    int64_t aboard = load == LOAD_BOUGHT
                         ? provenance_foreign(world, career, contract->station, contract->good)
                         : freight_count(world, ship, contract->good, contract->id);
    int64_t left = contract->amount - contract->done;
    return left - lesser(aboard, left);
}

bool eligibility_fits(World *world, const Contract *contract, Entity career) {
    Entity ship = career_at(world, career)->ship;
    int64_t wanted = units_to_come(world, contract, career);
    int64_t room = freight_room_for(world, ship, contract->good, contract->id);
    Holdings held = crew_holdings(world, career);
    for (size_t i = 0; i < held.count; i++) {
        room -= units_to_come(world, contract_at(world, held.items[i]), career);
    }
    /* Whoever took it had room for it all. */
    return !contract->on_offer || !wanted || wanted <= room;
}

int64_t eligibility_outlay(World *world, const Contract *contract, Entity career) {
    int64_t units = units_to_come(world, contract, career);
    if (kind_of(contract)->load != LOAD_BOUGHT || !units) {
        return 0;
    }
    double favour = standing_favour(world, career, contract->origin);
    return (relief_cost(world, contract, units, favour) + 99) / 100 * 100;
}

static bool is_armed(World *world, Entity career) {
    const Form *form = form_of(world, career_at(world, career)->ship);
    return form && form->design->gun_count;
}

const char *eligibility_refusal(World *world, const Contract *contract, Entity career) {

    if (crew_holdings(world, career).count == MAX_HELD) {
        return "You hold four missions already.";
    }
    if (!eligibility_fits(world, contract, career)) {
        return "The cargo will not fit in your holds, with what you carry or have promised to.";
    }
    if (kind_of(contract)->is_combat && !is_armed(world, career)) {
        return "Your ship has no guns.";
    }
    double needed = rates_seconds(world, contract, career) - rates_of(world)->least_seconds;
    if (!contract->on_offer && now(world) + needed > contract->due) {
        return "Too little of its time is left for you to get there.";
    }
    if (contract->on_offer &&
        eligibility_outlay(world, contract, career) > money_of(world, career)) {
        return "You cannot afford to buy the goods.";
    }
    return NULL;
}
