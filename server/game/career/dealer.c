/* Whole ships: bought, sold, swapped, fetched and named. A request gives a ship's id as its amount.
 */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/places/places.h"
#include "server/game/universe/ledger.h"

bool dealer_is_at(World *world, int64_t station) {
    return station != NONE && text_equal(market_at(world, station)->industry, "Shipyard");
}

Entity garage_find(World *world, Entity career, double id) {
    const Garage *garage = garage_of(world, career);
    for (size_t i = 0; garage && i < garage->vessels.count; i++) {
        if ((double)identity_of(world, garage->vessels.items[i])->serial == id) {
            return garage->vessels.items[i];
        }
    }
    return NOBODY;
}

static Entity vessel_asked(const ActionCall *call) {
    return garage_find(call->world, career_of(call->world, call->user), call->invocation->amount);
}

static const Career *asker(const ActionCall *call) {
    return career_at(call->world, career_of(call->world, call->user));
}

const char *dealer_stored_refusal(const ActionCall *call) {
    const char *refusal = deal_refusal(call, true);
    if (refusal) {
        return refusal;
    }
    const Vessel *vessel = vessel_at(call->world, vessel_asked(call));
    if (!vessel) {
        return "You have no such ship.";
    }
    return vessel->station == NONE ? "You are flying that ship. Change to another first." : NULL;
}

static const char *refuse_unless_here(const ActionCall *call) {
    const char *refusal = dealer_stored_refusal(call);
    if (refusal) {
        return refusal;
    }
    bool is_here = vessel_at(call->world, vessel_asked(call))->station == asker(call)->station;
    return is_here ? NULL : "That ship is at another station.";
}

const char *dealer_change_refusal(World *world, Entity ship, const Design *design,
                                  const Fitting *fittings) {
    const Hangar *hangar = engine->read(world, hangar_host(world, ship), &hangar_state);
    if (!hangar) {
        return "Dock at a station first.";
    }
    if (design->radius > hangar->room) {
        return "That ship is too large for this hangar.";
    }
    double hold = 1e-6;
    for (size_t i = 0; i < design->part_count; i++) {
        hold += fittings[i].title == TITLE_LOST ? 0 : design->parts[i].part->hold;
    }
    return (double)freight_units(world, ship) * UNIT_MASS <= hold
               ? NULL
               : "That ship has no room for your cargo.";
}

static const Design *design_asked(const ActionCall *call) {
    const Tariff *tariff = tariff_of(call->world);
    for (size_t i = 0; i < tariff->stock.count; i++) {
        if (text_equal(tariff->stock.items[i]->id, call->invocation->text)) {
            return tariff->stock.items[i];
        }
    }
    return NULL;
}

static const char *refuse_buy(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    const char *refusal = deal_refusal(call, true);
    if (refusal || !design_asked(call)) {
        return refusal ? refusal : "No such ship is for sale.";
    }
    if (!dealer_is_at(world, asker(call)->station)) {
        return "Ships are sold only at shipyards.";
    }
    if (garage_of(world, career)->vessels.count == MAX_VESSELS) {
        return "You have as many ships as you may keep. Sell one first.";
    }
    bool can_pay = money_of(world, career) >= vessel_price(design_asked(call));
    return can_pay ? NULL : "You cannot pay for that ship.";
}

static ActionResult run_buy(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    const Design *design = design_asked(call);
    Entity bought = vessel_build(world, career, design, TITLE_OWNED);
    Vessel *vessel = engine->write(world, bought, &vessel_state);
    if (!vessel) {
        career_tell(world, career, "This universe has no room for another ship.");
        return ACTION_DONE;
    }
    vessel->station = asker(call)->station;
    money_burn(world, career, vessel_price(design), "ships and parts");
    deal_done(call, "Bought a new %s for %s.", design->name,
              credits_text(vessel_price(design)).text);
    return ACTION_DONE;
}

static ActionResult run_sell(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Entity sold = vessel_asked(call);
    int64_t value = vessel_value(world, vessel_at(world, sold));
    money_mint(world, career, value, "ships and parts");
    deal_done(call, "Sold %s for %s.", vessel_at(world, sold)->name, credits_text(value).text);
    garage_remove(world, career, sold);
    engine->destroy(world, sold);
    return ACTION_DONE;
}

static const char *refuse_swap(const ActionCall *call) {
    const char *refusal = refuse_unless_here(call);
    if (refusal) {
        return refusal;
    }
    const Vessel *vessel = vessel_at(call->world, vessel_asked(call));
    return dealer_change_refusal(call->world, asker(call)->ship, vessel->design,
                                 vessel->fittings.items);
}

static ActionResult run_swap(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Entity chosen = vessel_asked(call);
    body_note(world, career);
    body_remove(world, career);
    vessel_record(world, career)->station = asker(call)->station;
    Garage *garage = engine->write(world, career, &garage_state);
    for (size_t i = 1; i < garage->vessels.count; i++) {
        if (entity_equal(garage->vessels.items[i], chosen)) {
            garage->vessels.items[i] = garage->vessels.items[0];
        }
    }
    garage->vessels.items[0] = chosen;
    vessel_record(world, career)->station = NONE;
    body_launch(world, career);
    deal_done(call, "Took command of %s.", vessel_at(world, chosen)->name);
    return ACTION_DONE;
}

int64_t dealer_fetch_fee(World *world, Entity career, const Vessel *vessel) {
    int64_t system = career_at(world, career)->system;
    const Tariff *tariff = tariff_of(world);
    int64_t gates = route_length(world, station_at(world, vessel->station)->system, system);
    double share = tariff->ferrying * (double)gates;
    int64_t fee = tariff->tow_fee + (int64_t)ceil(share * (double)vessel_price(vessel->design));
    int64_t purse = money_of(world, career);
    return fee > purse && rescue_is_grounded(world, career) ? purse : fee;
}

static const char *refuse_fetch(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = dealer_stored_refusal(call);
    if (refusal) {
        return refusal;
    }
    const Vessel *vessel = vessel_at(world, vessel_asked(call));
    if (vessel->station == asker(call)->station) {
        return "That ship is here already.";
    }
    Entity career = career_of(world, call->user);
    return money_of(world, career) >= dealer_fetch_fee(world, career, vessel)
               ? NULL
               : "You cannot pay the ferry pilot.";
}

static ActionResult run_fetch(const ActionCall *call) {
    World *world = call->world;
    Vessel *vessel = engine->write(world, vessel_asked(call), &vessel_state);
    Entity career = career_of(world, call->user);
    int64_t fee = dealer_fetch_fee(world, career, vessel);
    money_burn(world, career, fee, "tows");
    deal_done(call, "Had %s brought from %s for %s.", vessel->name,
              station_at(world, vessel->station)->name, credits_text(fee).text);
    vessel->station = asker(call)->station;
    return ACTION_DONE;
}

static const char *refuse_rename(const ActionCall *call) {
    const char *text = call->invocation->text;
    const char *refusal = deal_refusal(call, false);
    if (refusal || entity_is_nobody(vessel_asked(call))) {
        return refusal ? refusal : "You have no such ship.";
    }
    return text[strspn(text, " ")] ? NULL : "A ship needs a name.";
}

static ActionResult run_rename(const ActionCall *call) {
    Vessel *vessel = engine->write(call->world, vessel_asked(call), &vessel_state);
    const char *text = call->invocation->text;
    char name[NAME_SIZE] = "";
    text_copy_printable(name, sizeof name, text + strspn(text, " "));
    deal_done(call, "%s is now called %s.", vessel->name, name);
    memcpy(vessel->name, name, sizeof name);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"buy_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_buy, .run = run_buy},
    {"sell_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_unless_here,
     .run = run_sell},
    {"swap_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_swap, .run = run_swap},
    {"fetch_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_fetch, .run = run_fetch},
    {"rename_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_rename, .run = run_rename},
};

void dealer_declare(World *world) {
    declare_actions(world, actions, COUNT_OF(actions));
}
