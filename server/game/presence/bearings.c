/* The report `bearings`: where a player is, and what the HUD should point out there. */
#include <stdio.h>
#include <string.h>

#include "server/game/career/career.h"
#include "server/game/missions/missions.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/politics.h"

enum { PROMPT_SIZE = 128 };

typedef struct {
    int64_t system;
    int64_t sky;
    int64_t jumps; /* changes of system in this visit */
    char name[WORD_SIZE];
    char holder[NAME_SIZE];
    char warning[PROMPT_SIZE];
    char cargo[WORD_SIZE];
    Entity next; /* the gate or station that the course leads to */
    char next_name[NAME_SIZE];
    bool is_travelling;
    char prompt[PROMPT_SIZE]; /* how to mine or salvage what is near */
} Bearings;

#define REPORT .seen_by = SEEN_BY_OWNER, .internal = true

static const Field bearings_fields[] = {
    FIELD(Bearings, system, FIELD_INTEGER, REPORT),
    FIELD(Bearings, sky, FIELD_INTEGER, REPORT),
    FIELD(Bearings, jumps, FIELD_INTEGER, REPORT),
    FIELD(Bearings, name, FIELD_TEXT, REPORT),
    FIELD(Bearings, holder, FIELD_TEXT, REPORT),
    FIELD(Bearings, warning, FIELD_TEXT, REPORT),
    FIELD(Bearings, cargo, FIELD_TEXT, REPORT),
    FIELD(Bearings, next, FIELD_ENTITY, REPORT),
    FIELD(Bearings, next_name, FIELD_TEXT, REPORT),
    FIELD(Bearings, is_travelling, FIELD_FLAG, REPORT),
    FIELD(Bearings, prompt, FIELD_TEXT, REPORT),
};

static const State bearings_state = {
    .name = "bearings", .record = RECORD(Bearings, bearings_fields), .most = MAX_REPORTS};

static void describe_system(World *world, Entity career, const System *system, Bearings *bearings) {
    const Government *holder = government_at(world, system->government);
    const Security *security = security_at(world, system->number);
    const Government *besieger = government_at(world, security->besieger);
    snprintf(bearings->name, sizeof bearings->name, "%s", system->name);
    snprintf(bearings->holder, sizeof bearings->holder, "%s", holder ? holder->name : "Unclaimed");
    if (system->stations.count &&
        !standing_allows_docking(world, career, system->stations.items[0])) {
        snprintf(bearings->warning, sizeof bearings->warning, "Its stations are closed to you");
    } else if (besieger) {
        snprintf(bearings->warning, sizeof bearings->warning, "Blockaded by the %s",
                 besieger->name);
    } else if (security->pirates) {
        snprintf(bearings->warning, sizeof bearings->warning, "Pirates here attack laden ships");
    }
}

static void describe_flight(World *world, Entity player, Entity ship, Bearings *bearings) {
    if (freight_capacity(world, ship)) {
        snprintf(bearings->cargo, sizeof bearings->cargo, "%d / %d",
                 (int)freight_units(world, ship), (int)freight_capacity(world, ship));
    }
    bearings->next = travel_next_mark(world, player, ship);
    const Label *label = engine->read(world, bearings->next, &label_state);
    snprintf(bearings->next_name, sizeof bearings->next_name, "%s", label ? label->text : "");
    bearings->is_travelling = travel_is_on(world, player);
    if (!bearings->is_travelling &&
        !salvage_prompt(world, ship, bearings->prompt, sizeof bearings->prompt)) {
        mining_prompt(world, ship, bearings->prompt, sizeof bearings->prompt);
    }
}

bool bearings_are_stale(World *world, Entity player, Entity ship) {
    const Bearings *bearings = engine->read(world, player, &bearings_state);
    return !bearings || bearings->system != presence_system(world, ship) ||
           bearings->is_travelling != travel_is_on(world, player);
}

void bearings_serve(World *world, Entity player, Entity ship) {
    const System *system = system_at(world, presence_system(world, ship));
    const Bearings *old = engine->read(world, player, &bearings_state);
    Bearings fresh;
    memset(&fresh, 0, sizeof fresh);
    fresh.system = system->number;
    fresh.sky = system->sky;
    fresh.jumps = old ? old->jumps + (old->system != system->number) : 0;
    describe_system(world, career_of(world, player), system, &fresh);
    describe_flight(world, player, ship, &fresh);
    career_report(world, player, &bearings_state, &fresh);
}

void bearings_declare(World *world) {
    engine->declare_state(world, &bearings_state);
}
