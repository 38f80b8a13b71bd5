/* What a player's ship did in a system, as it bears on the player's contracts. */
#include "server/game/contracts/office.h"

static ActionResult run_gate(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    if (!entity_is_nobody(career)) {
        lessons_note_gate(call->world, career);
    }
    return ACTION_DONE;
}

static ActionResult run_kill(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Holdings held = crew_holdings(world, career);
    for (size_t i = 0; i < held.count; i++) {
        const Contract *terms = contract_at(world, held.items[i]);
        const Kind *kind = kind_of(terms);
        if (kind && kind->wants_dead && kind->wants_dead(world, terms, call->target)) {
            Contract *advanced = engine->write(world, held.items[i], &contract_state);
            advanced->is_begun = true;
            share_note_deeds(world, held.items[i], career, 1);
            break; /* A ship is paid for once. */
        }
    }
    return ACTION_DONE;
}

static ActionResult run_salvage(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Holdings held = crew_holdings(world, career);
    for (size_t i = 0; i < held.count; i++) {
        if (entity_equal(contract_at(world, held.items[i])->subject, call->target)) {
            salvage_note(world, held.items[i], career, llround(call->invocation->amount));
        }
    }
    return ACTION_DONE;
}

void deeds_declare(World *world) {
    static const Action deeds[] = {
        {"deed_gate", PHASE_AT_ONCE, .run = run_gate},
        {"deed_kill", PHASE_AT_ONCE, .run = run_kill},
        {"deed_salvage", PHASE_AT_ONCE, .run = run_salvage},
    };
    declare_actions(world, deeds, COUNT_OF(deeds));
}
