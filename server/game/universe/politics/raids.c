/* Pirates fall on real haulers. Each laden hauler is looked at twice a day, and runs the risk
 * of all the crossings since, so that its chance of being lost in one is the system's threat. */
#include <inttypes.h>

#include "common/text.h"
#include "server/game/universe/politics/private.h"

enum { LOOKS_A_DAY = 2 };

#define DAYS_A_RAID_FEEDS 12.0
#define MOST_STORES 40.0 /* days */

static Entity band_in(World *world, const Security *security) {
    for (size_t i = 0; i < security->fleets.count; i++) {
        Entity fleet = security->fleets.items[i];
        if (fleet_is_idle(world, fleet) && fleet_of(world, fleet)->government == NONE) {
            return fleet;
        }
    }
    return NOBODY;
}

static int64_t tell_of_raid(World *world, Entity band, Entity victim) {
    const Hauler *hauler = engine->read(world, victim, &hauler_state);
    const Journey *journey = journey_of(world, victim);
    const Piracy *piracy = engine->read(world, band, &piracy_state);
    const Station *bound_for = station_at(world, journey->station);
    Event about = {.kind = "raid", .cause = piracy->origin, .system = journey->system, .weight = 1};
    return chronicle_add(
        world, about,
        "The %s %s the %s at %s, %s. %s will wait in vain for its %" PRId64 " units of %s.",
        fleet_of(world, band)->name,
        ONE_OF(world, band, "fell on", "ambushed", "boarded and burned", "ran down"), hauler->name,
        system_name(world, journey->system),
        security_at(world, journey->system)->guard ? "under the nose of the patrol"
                                                   : "with no patrol in sight",
        bound_for ? bound_for->name : system_name(world, journey->goal), hauler->units,
        good_noun(world, hauler->good));
}

/* They take its cash, up to the cargo's worth, and half the cargo is left adrift. */
static void raid(World *world, Entity band, Entity victim) {
    const Hauler *hauler = engine->read(world, victim, &hauler_state);
    int64_t event = tell_of_raid(world, band, victim);
    Wreck wreck = {.system = journey_of(world, victim)->system,
                   .good = hauler->good,
                   .units = (hauler->units + 1) / 2,
                   .event = event};
    text_copy_printable(wreck.name, sizeof wreck.name, hauler->name);
    wreck_leave(world, wreck);
    int64_t cash = money_of(world, victim);
    money_pay(world, victim, band, cash < hauler->paid ? cash : hauler->paid);
    hauler_lose(world, victim, event);

    Piracy *piracy = engine->write(world, band, &piracy_state);
    double today = universe_day(world);
    piracy->raids++;
    piracy->last_raid = event;
    piracy->fed_until =
        fmin(fmax(piracy->fed_until, today) + DAYS_A_RAID_FEEDS, today + MOST_STORES);
}

static void run_the_gauntlet(World *world, Entity hauler) {
    const Journey *journey = journey_of(world, hauler);
    if (!journey || journey->goal == NONE || journey->is_live) {
        return;
    }
    const Security *security = security_at(world, journey->system);
    if (security->pirates == 0) {
        return;
    }
    double crossings = 1 / (LOOKS_A_DAY * journey_leg_days(world));
    Entity band = band_in(world, security);
    if (!entity_is_nobody(band) &&
        chance(world, band, crossings * security_threat(world, security))) {
        raid(world, band, hauler);
    }
}

void raids_step(World *world) {
    StateArray all = engine->all(world, &hauler_state);
    const Hauler *haulers = all.items;
    Turns turns = universe_turns(world, (int64_t)all.count, LOOKS_A_DAY);
    for (int64_t i = turns.first; i < turns.count; i++) {
        if (haulers[i].units > 0) {
            run_the_gauntlet(world, all.entities[i]);
        }
    }
}
