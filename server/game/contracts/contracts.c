#include "server/game/contracts/contracts.h"

static ActionResult note_deed(const ActionCall *call) {
    (void)call;
    return ACTION_DONE;
}

static const Action deeds[] = {
    {.name = "deed_gate", .phase = PHASE_AT_ONCE, .run = note_deed},
    {.name = "deed_kill", .phase = PHASE_AT_ONCE, .run = note_deed},
    {.name = "deed_salvage", .phase = PHASE_AT_ONCE, .run = note_deed},
    {.name = "accept", .phase = PHASE_AT_ONCE, .run = note_deed},
    {.name = "abandon", .phase = PHASE_AT_ONCE, .run = note_deed},
};

void contracts_declare(World *world) {
    engine->declare_state(world, &contract_state);
    declare_actions(world, deeds, COUNT_OF(deeds));
}

void contracts_step(World *world) {
    (void)world;
}

void contracts_update(World *world) {
    (void)world;
}
