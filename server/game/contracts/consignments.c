/* Cargo that a pilot carries for a contract. It is never the pilot's, and cannot be sold. */
#include "server/game/contracts/office.h"

static const char *cargo_name(World *world, const Contract *contract) {
    return contract->good == NONE ? "passengers" : good_noun(world, contract->good);
}

static void load(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    int64_t units = freight_load(world, career_at(world, career)->ship,
                                 (Lot){terms->good, terms->waiting, .contract = terms->id});
    if (units) {
        Contract *begun = engine->write(world, contract, &contract_state);
        begun->waiting -= units;
        begun->is_begun = true;
    }
}

/* The station buys the goods from whoever sent them, as far as it can pay. */
static void hand_over(World *world, const Contract *contract, int64_t units) {
    if (contract->good == NONE) {
        return;
    }
    if (contract->origin != NONE) {
        units -= market_trade(world, (Order){station_entity(world, contract->origin),
                                             contract->station, contract->good, -units, 0})
                     .units;
    }
    market_deliver(world, contract->station, contract->good, units);
}

static void unload(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    int64_t units = freight_unload(world, career_at(world, career)->ship, terms->good, terms->id,
                                   terms->amount - terms->done);
    if (units) {
        hand_over(world, terms, units);
        share_note_deeds(world, contract, career, units);
    }
}

void consignment_attend(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    int64_t station = career_at(world, career)->station;
    if (station != NONE && station == terms->origin && terms->waiting) {
        load(world, contract, career);
    } else if (station != NONE && station == terms->station) {
        unload(world, contract, career);
    }
}

bool consignment_is_spent(World *world, const Contract *contract) {
    const Wreck *wreck = engine->read(world, contract->subject, &wreck_state);
    if (!contract->is_begun || contract->waiting || (wreck && wreck->units)) {
        return false;
    }
    for (size_t i = 0; i < contract->crew.count; i++) {
        Entity ship = career_at(world, contract->crew.items[i])->ship;
        if (entity_is_nobody(ship) || freight_count(world, ship, contract->good, contract->id)) {
            return false;
        }
    }
    return true;
}

void consignment_recall(World *world, Entity contract, Entity career) {
    Contract *terms = engine->write(world, contract, &contract_state);
    int64_t units = freight_unload(world, career_at(world, career)->ship, terms->good, terms->id,
                                   terms->amount);
    terms->waiting += terms->origin == NONE ? 0 : units;
}

void consignment_sweep(World *world, Entity career) {
    Entity ship = career_at(world, career)->ship;
    const Freight *freight = engine->read(world, ship, &freight_state);
    for (size_t i = freight ? freight->lots.count : 0; i-- > 0;) {
        Lot lot = freight->lots.items[i];
        const Contract *contract =
            lot.contract ? contract_at(world, contract_find(world, lot.contract)) : NULL;
        if (lot.contract && (!contract || !crew_has(contract, career))) {
            freight_unload(world, ship, lot.good, lot.contract, lot.units);
        }
    }
}

Step consignment_direct(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    const char *cargo = cargo_name(world, contract);
    const char *origin = station_at(world, contract->origin)->name;
    const char *goal = station_at(world, contract->station)->name;
    int64_t aboard = freight_count(world, pilot->ship, contract->good, contract->id);
    Step step = {contract->start, contract->origin, NOBODY, .text = ""};
    if (aboard || !contract->waiting) {
        step = (Step){contract->system, contract->station, NOBODY, .text = ""};
        COMPOSE(step.text, "Dock at %s to deliver the %s.", goal, cargo);
    } else if (pilot->station != contract->origin) {
        COMPOSE(step.text, "Dock at %s to take on the %s.", origin, cargo);
    } else if (crew_has(contract, career)) {
        COMPOSE(step.text, "Make room in your holds for the %s: %" PRId64 " units.", cargo,
                contract->waiting);
    } else {
        COMPOSE(step.text, "Accept, and the load is put aboard here. Then fly to %s.", goal);
    }
    return step;
}
