/* Defence: a government pays for ships of a fleet that has come into one of its systems. */
#include "server/game/contracts/kinds.h"

static bool draft_defence(World *world, Contract *draft) {
    const Fleet *fleet = quarry_fleet(world, draft->subject);
    if (!fleet || fleet->government == NONE) {
        return false;
    }
    const Journey *journey = journey_of(world, draft->subject);
    const Security *security = security_at(world, journey->system);
    if (security->besieger != fleet->government || journey->goal != NONE) {
        return false;
    }
    const System *system = system_at(world, journey->system);
    draft_paid_by_government(world, draft, system->government);
    draft->enemy = fleet->government;
    draft->cause = security->siege;
    quarry_draft_warships(world, draft, fleet, system->number);
    COMPOSE(draft->title, "Defend %s", system->name);
    COMPOSE(draft->text,
            "The %s has laid siege to %s, which will fall unless it is relieved. The %s "
            "came with %" PRId64 " warship%s. Their side will not forgive this.",
            government_at(world, draft->enemy)->name, system->name, fleet->name, fleet->ships,
            plural(fleet->ships));
    return true;
}

static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const Fleet *fleet = quarry_fleet(world, terms->subject);
    const Journey *journey = journey_of(world, terms->subject);
    if (system_at(world, terms->system)->government != terms->government) {
        return (Outcome){FATE_WITHDRAWN, "the system has fallen"};
    }
    if (!fleet || journey->system != terms->system ||
        government_terms(world, terms->government, terms->enemy) != TERMS_WAR) {
        return (Outcome){FATE_WITHDRAWN, "the attackers have gone"};
    }
    if (terms->on_offer && fleet->ships < terms->amount) {
        return (Outcome){FATE_WITHDRAWN, "the fleet has been thinned"};
    }
    return STILL_OPEN;
}

/* Any of the besieger's ships in the system will do. */
static bool wants_dead(World *world, const Contract *contract, Entity victim) {
    const Fleet *fleet = quarry_fleet(world, victim);
    const Journey *journey = journey_of(world, victim);
    return fleet && fleet->government == contract->enemy && journey->system == contract->system;
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *system = system_at(world, contract->system)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "destroyed %" PRId64 " of the warships that besiege %s.",
                contract->done, system);
    } else {
        compose(news, LINE_SIZE, "%s faces the siege alone.", system);
    }
}

const Kind defence_kind = {.name = "defence",
                           .subjects = &fleet_state,
                           .every = 1,
                           .days = 8,
                           .is_combat = true,
                           .draft = draft_defence,
                           .review = review,
                           .direct = quarry_direct,
                           .wants_dead = wants_dead,
                           .tell = tell};
