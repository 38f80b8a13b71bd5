/* Who shoots whom, as each ship's `allegiance`, and how a ship is painted and labelled. */
#include <inttypes.h>
#include <string.h>

#include "server/game/career/career.h"
#include "server/game/combat/combat.h"
#include "server/game/contracts/contracts.h"
#include "server/game/missions/missions.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/politics.h"

#define STRAY_FIRE 36.0 /* points that a pilot may land on the innocent by accident */
#define OFFENCE (-3.0)  /* of standing */
#define FRIENDLY 20.0   /* standing */
#define GRUDGE_SECONDS 90.0
#define SATED_SECONDS 240.0

/* The sides are each government's forces, each government's haulers, pirates, and laden players. */
#define ALL_FORCES ((INT64_C(1) << MAX_GOVERNMENTS) - 1)
#define ALL_HAULERS (ALL_FORCES << MAX_GOVERNMENTS)
#define PIRATES (INT64_C(1) << 2 * MAX_GOVERNMENTS)
#define LADEN (PIRATES << 1)

/* Of a player's ship: those that it has lately fired on. */
typedef struct {
    int64_t sides;
    double stray; /* points that have not yet given offence */
    double until; /* seconds */
} Feud;

/* Of a band of pirates. */
typedef struct {
    double until; /* seconds */
} Sated;

static const Field feud_fields[] = {
    FIELD(Feud, sides, FIELD_INTEGER, .internal = true),
    FIELD(Feud, stray, FIELD_NUMBER, .internal = true),
    FIELD(Feud, until, FIELD_NUMBER, .internal = true),
};

static const State feud_state = {.name = "feud", .record = RECORD(Feud, feud_fields)};

static const Field sated_fields[] = {FIELD(Sated, until, FIELD_NUMBER, .internal = true)};

static const State sated_state = {.name = "sated", .record = RECORD(Sated, sated_fields)};

static int64_t forces_of(int64_t government) {
    return government == NONE ? PIRATES : INT64_C(1) << government;
}

static int64_t haulers_of(int64_t government) {
    return INT64_C(1) << (MAX_GOVERNMENTS + (government == NONE ? 0 : government));
}

static void swear(World *world, Entity body, Allegiance wanted) {
    const Allegiance *present = engine->read(world, body, &allegiance_state);
    if (engine->exists(world, body) && (!present || memcmp(present, &wanted, sizeof wanted) != 0)) {
        *(Allegiance *)engine->add(world, body, &allegiance_state) = wanted;
    }
}

static int64_t flag_of(World *world, Entity traveller) {
    const Fleet *fleet = engine->read(world, traveller, &fleet_state);
    const Hauler *hauler = engine->read(world, traveller, &hauler_state);
    if (fleet) {
        return fleet->government;
    }
    return hauler ? hauler->government : NONE;
}

static int64_t at_war_with(World *world, int64_t government) {
    int64_t sides = 0;
    for (int64_t other = 0; other < government_count(world); other++) {
        sides |= government_terms(world, government, other) == TERMS_WAR ? forces_of(other) : 0;
    }
    return sides;
}

/* A fleet never docks, so no station mends it while a player watches. */
static void dress_fleet(World *world, Entity traveller, const Fleet *fleet, Entity ship) {
    Allegiance allegiance = {.sides = forces_of(fleet->government), .barred_by = ALL_FORCES};
    if (fleet->government == NONE) {
        const Sated *sated = engine->read(world, traveller, &sated_state);
        bool is_sated = sated && now(world) < sated->until;
        allegiance.foes = ALL_FORCES | (is_sated ? 0 : ALL_HAULERS | LADEN);
    } else {
        allegiance.foes = PIRATES | at_war_with(world, fleet->government);
    }
    swear(world, ship, allegiance);
    body_label(world, ship, "%s · %s", fleet->government == NONE ? "Pirate" : "Warship",
               fleet->name);
}

static void dress_hauler(World *world, const Hauler *hauler, Entity ship) {
    const Good *good = hauler->units ? good_at(world, hauler->good) : NULL;
    swear(world, ship, (Allegiance){.sides = haulers_of(hauler->government), .foes = PIRATES});
    if (good) {
        body_label(world, ship, "Hauler %s · %" PRId64 " %s", hauler->name, hauler->units,
                   good->name);
    } else {
        body_label(world, ship, "Hauler %s · empty", hauler->name);
    }
}

/* Those of one flag are a team, so that their stray shots do each other no harm. */
void colours_dress(World *world, Entity traveller, Entity ship) {
    const Fleet *fleet = engine->read(world, traveller, &fleet_state);
    const Hauler *hauler = engine->read(world, traveller, &hauler_state);
    const Government *government = government_at(world, flag_of(world, traveller));
    if (government && !team_number(world, ship)) {
        ((Paint *)engine->add(world, ship, &paint_state))->color = government->color;
        ((Team *)engine->add(world, ship, &team_state))->number = government->number + 1;
    }
    if (fleet) {
        dress_fleet(world, traveller, fleet, ship);
    } else if (hauler) {
        dress_hauler(world, hauler, ship);
    }
}

void colours_sate(World *world, Entity band) {
    ((Sated *)engine->add(world, band, &sated_state))->until = now(world) + SATED_SECONDS;
}

/* Those that a mission of the player's is against, where it ends. */
static int64_t enemies_by_contract(World *world, Entity career, int64_t system) {
    Holdings held = crew_holdings(world, career);
    int64_t sides = 0;
    for (size_t i = 0; i < held.count; i++) {
        const Contract *contract = contract_at(world, held.items[i]);
        if (contract->enemy != NONE && contract->system == system) {
            sides |= forces_of(contract->enemy);
        }
    }
    return sides;
}

static Allegiance allegiance_of_pilot(World *world, Entity player, Entity ship,
                                      const System *system) {
    Entity career = career_of(world, player);
    const Feud *feud = engine->read(world, ship, &feud_state);
    Allegiance own = {.sides = freight_units(world, ship) ? LADEN : 0,
                      .hunted_by = enemies_by_contract(world, career, system->number)};
    own.hunted_by |= feud && now(world) < feud->until ? feud->sides : 0;
    for (int64_t i = 0; i < government_count(world); i++) {
        own.hunted_by |= standing_is_hostile(world, career, i) ? forces_of(i) : 0;
        own.friends |=
            standing_with(world, career, i) >= FRIENDLY ? forces_of(i) | haulers_of(i) : 0;
    }
    own.foes = PIRATES | own.hunted_by;
    if (system->stations.count &&
        !standing_allows_docking(world, career, system->stations.items[0])) {
        own.barred_by = forces_of(system->government);
    }
    return own;
}

void colours_serve(World *world, Entity player, Entity ship) {
    const System *system = system_at(world, presence_system(world, ship));
    const Government *holder = government_at(world, system->government);
    if (!engine->read(world, ship, &quarry_state)) {
        engine->add(world, ship, &quarry_state);
        engine->add(world, ship, &landmark_state);
    }
    swear(world, ship, allegiance_of_pilot(world, player, ship, system));
    for (size_t i = 0; holder && i < system->stations.count; i++) {
        Entity body = presence_body(world, station_entity(world, system->stations.items[i]));
        const Allegiance *present = engine->read(world, body, &allegiance_state);
        if (form_of(world, body) && (!present || present->sides != forces_of(holder->number))) {
            swear(world, body, (Allegiance){.sides = forces_of(holder->number)});
            ((Paint *)engine->add(world, body, &paint_state))->color = holder->color;
        }
    }
}

static void give_offence(World *world, Entity career, int64_t government, Feud *feud) {
    feud->sides |= forces_of(government) | haulers_of(government);
    feud->stray = 0;
    standing_change(world, career, government, OFFENCE, "You fired on its ships");
    career_tell(world, career, "You fired on the %s. Its ships will now fire on you.",
                government_at(world, government)->name);
}

/* The reflex of a traveller's ship. */
static ActionResult run_take_offence(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->target);
    Entity traveller = body_subject(world, call->user);
    if (entity_is_nobody(career) || !engine->exists(world, traveller)) {
        return ACTION_DONE;
    }
    Feud *feud = engine->add(world, call->target, &feud_state);
    if (now(world) >= feud->until) {
        *feud = (Feud){0};
    }
    feud->until = now(world) + GRUDGE_SECONDS;
    int64_t government = flag_of(world, traveller);
    const Allegiance *victim = engine->read(world, call->user, &allegiance_state);
    if (government == NONE) {
        feud->sides |= PIRATES;
    } else if (!(feud->sides & victim->sides) && !is_hostile_to(world, call->user, call->target)) {
        feud->stray += call->invocation->amount;
    }
    if (government != NONE && feud->stray > STRAY_FIRE) {
        give_offence(world, career, government, feud);
    }
    return ACTION_DONE;
}

void colours_declare(World *world) {
    static const Action take_offence = {"take_offence", PHASE_AT_ONCE, .needs = {"allegiance"},
                                        .target_needs = {"form"}, .run = run_take_offence};
    engine->declare_state(world, &feud_state);
    engine->declare_state(world, &sated_state);
    engine->declare_action(world, &take_offence);
}
