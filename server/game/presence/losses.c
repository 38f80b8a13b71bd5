/* A traveller's ship that is destroyed is lost to the model too. */
#include <inttypes.h>
#include <stdio.h>

#include "server/game/career/career.h"
#include "server/game/damage/damage.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/politics.h"

typedef struct {
    Entity career; /* NOBODY unless it is a player */
    Entity band;   /* NOBODY unless it is pirates */
    char name[NAME_SIZE + 8];
} Killer;

/* The credit for a player's shot goes to the player, and for an AI's to its ship. */
static Killer identify(World *world, Entity attacker) {
    Entity subject = body_subject(world, attacker);
    const Fleet *fleet = engine->read(world, subject, &fleet_state);
    const Hauler *hauler = engine->read(world, subject, &hauler_state);
    Killer killer = {.career = career_of(world, attacker), .name = "a collision"};
    if (!entity_is_nobody(killer.career)) {
        snprintf(killer.name, sizeof killer.name, "%s", career_at(world, killer.career)->name);
    } else if (fleet) {
        snprintf(killer.name, sizeof killer.name, "the %s", fleet->name);
        killer.band = fleet->government == NONE ? subject : NOBODY;
    } else if (hauler) {
        snprintf(killer.name, sizeof killer.name, "%s", hauler->name);
    }
    return killer;
}

static int64_t report_raid(World *world, const Hauler *hauler, int64_t system,
                           const Killer *killer) {
    const Piracy *piracy = engine->read(world, killer->band, &piracy_state);
    char cargo[NAME_SIZE] = "empty holds";
    if (hauler->units) {
        snprintf(cargo, sizeof cargo, "%" PRId64 " %s aboard", hauler->units,
                 good_at(world, hauler->good)->name);
    }
    Event about = {
        .kind = "raid", .cause = piracy ? piracy->origin : 0, .system = system, .weight = 1};
    return chronicle_add(world, about, "The hauler %s was destroyed at %s by %s, with %s.",
                         hauler->name, system_at(world, system)->name, killer->name, cargo);
}

/* Half of the cargo survives. */
static void lose_hauler(World *world, Entity subject, Entity ship, const Killer *killer) {
    const Hauler *hauler = engine->read(world, subject, &hauler_state);
    int64_t system = presence_system(world, ship);
    Wreck wreck = {.system = system,
                   .good = hauler->good,
                   .units = (hauler->units + 1) / 2,
                   .event = report_raid(world, hauler, system, killer)};
    snprintf(wreck.name, sizeof wreck.name, "%s", hauler->name);
    if (wreck.units) {
        salvage_pin(world, wreck_leave(world, wreck), form_of(world, ship)->position);
    }
    Piracy *piracy = engine->write(world, killer->band, &piracy_state);
    if (piracy) {
        piracy->raids++;
        piracy->last_raid = wreck.event;
        colours_sate(world, killer->band);
    }
    hauler_lose(world, subject, wreck.event);
}

static void settle(World *world, Entity ship, Entity subject, Entity attacker) {
    Killer killer = identify(world, attacker);
    traffic_strike_off(world, subject, ship);
    if (!entity_is_nobody(killer.career)) {
        standing_note_kill(world, killer.career, subject);
        engine->invoke(world, career_at(world, killer.career)->ship, "deed_kill",
                       &(Invocation){.targets = {1, {subject}}});
    }
    if (engine->read(world, subject, &hauler_state)) {
        lose_hauler(world, subject, ship, &killer);
    } else {
        fleet_lose_ships(world, subject, 1, killer.name);
    }
}

void losses_update(World *world) {
    StateArray all = engine->all(world, &embodiment_state);
    const Embodiment *embodiments = all.items;
    for (size_t i = 0; i < all.count; i++) {
        const Health *health = engine->read(world, all.entities[i], &health_state);
        if (health && health->points <= 0 && engine->exists(world, embodiments[i].subject)) {
            settle(world, all.entities[i], embodiments[i].subject, health->attacker);
        }
    }
}
