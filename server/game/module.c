/* The base game's entry points. */
#include "server/game/ai/ai.h"
#include "server/game/career/career.h"
#include "server/game/combat/combat.h"
#include "server/game/combat/search.h"
#include "server/game/flight/flight.h"
#include "server/game/missions/log.h"
#include "server/game/missions/missions.h"
#include "server/game/places/places.h"
#include "server/game/universe/galaxy.h"

const Engine *engine;

static void init(World *world, const Engine *services) {
    engine = services;
    flight_declare(world);
    combat_declare(world);
    damage_declare(world);
    hangar_declare(world);
    cargo_declare(world);
    freight_declare(world);
    gravity_declare(world);
    pilots_declare(world);
    roster_declare(world);
    stand_ins_declare(world);
    rounds_declare(world);
    teams_declare(world);
    chat_declare(world);
    sidelines_declare(world);
    scenery_declare(world);
    mission_declare(world);
    briefing_declare(world);
    guise_declare(world);
    logs_declare(world);
    refit_declare(world);
    universe_declare(world);
}

static void frame(World *world, Phase phase) {
    if (phase == PHASE_DECIDE) {
        path_list_hulks(world);
        search_list_quarry(world);
    } else if (phase == PHASE_HITS) {
        search_forget_quarry(world);
        combat_strike(world);
    } else if (phase == PHASE_RULES) {
        hangars_update(world);
        freight_update(world);
        combat_update(world);
        logs_update(world);
        roster_update(world);
        sidelines_update(world);
        mission_update(world);
        universe_update(world);
    }
}

static void shutdown(World *world) {
    (void)world; /* The engine holds all data, so there is nothing to release. */
}

EXPORT_MODULE = {.version = SDK_VERSION,
                 .init = init,
                 .frame = frame,
                 .shutdown = shutdown,
                 .player_leaves = careers_see_off,
                 .match_has_ended = match_has_ended};
