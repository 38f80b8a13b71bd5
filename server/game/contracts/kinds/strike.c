/* A strike: a government at war pays for ships of an enemy fleet that stands on its border. */
#include <string.h>

#include "server/game/contracts/kinds.h"

/* A government at war with this one that holds a neighbour of the system, or NONE. */
static int64_t threatened(World *world, int64_t government, const System *system) {
    for (size_t i = 0; i < system->gates.count; i++) {
        int64_t holder = system_at(world, system->gates.items[i])->government;
        if (government_terms(world, government, holder) == TERMS_WAR) {
            return holder;
        }
    }
    return NONE;
}

static bool draft_strike(World *world, Contract *draft) {
    const Fleet *fleet = quarry_fleet(world, draft->subject);
    if (!fleet || fleet->government == NONE) {
        return false;
    }
    const Journey *journey = journey_of(world, draft->subject);
    const System *system = system_at(world, journey->system);
    int64_t payer = threatened(world, fleet->government, system);
    if (payer == NONE || system->government != fleet->government) {
        return false;
    }
    draft_paid_by_government(world, draft, payer);
    draft->enemy = fleet->government;
    draft->cause = government_at(world, payer)->relations.items[draft->enemy].event;
    quarry_draft_warships(world, draft, fleet, system->number);
    COMPOSE(draft->title, "Strike the %s", fleet->name);
    COMPOSE(draft->text,
            "%s is at war with the %s, which brought %" PRId64
            " warship%s to %s, one gate from its border. That side will not forgive this.",
            draft->payer_name, government_at(world, draft->enemy)->name, fleet->ships,
            plural(fleet->ships), system->name);
    return true;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const Fleet *fleet = quarry_fleet(world, terms->subject);
    if (government_terms(world, terms->government, terms->enemy) != TERMS_WAR) {
        return (Outcome){FATE_WITHDRAWN, "the war is over"};
    }
    if (terms->on_offer && fleet && fleet->ships < terms->amount) {
        return (Outcome){FATE_WITHDRAWN, "the fleet has been thinned"};
    }
    return quarry_follow(world, contract);
}

/* The fleet may since have joined others. */
static Step direct(World *world, const Contract *contract, Entity career) {
    Step step = quarry_direct(world, contract, career);
    int64_t guard = quarry_guard(world, contract);
    if (guard > contract->amount - contract->done) {
        size_t used = strlen(step.text);
        compose(step.text + used, sizeof step.text - used,
                " That side has %" PRId64 " warships there.", guard);
    }
    return step;
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *system = system_at(world, contract->system)->name;
    const char *enemy = government_at(world, contract->enemy)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "destroyed %" PRId64 " warship%s of the %s in %s.", contract->done,
                plural(contract->done), enemy, system);
    } else {
        compose(news, LINE_SIZE, "The %s keeps its fleet in %s.", enemy, system);
    }
}

const Kind strike_kind = {.name = "strike",
                          .subjects = &fleet_state,
                          .every = 3,
                          .days = 8,
                          .is_combat = true,
                          .draft = draft_strike,
                          .review = review,
                          .direct = direct,
                          .wants_dead = quarry_is,
                          .tell = tell};
