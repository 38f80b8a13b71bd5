/* What the contracts that are about a fleet have in common. */
#include "server/game/combat/combat.h"
#include "server/game/contracts/kinds.h"

enum { MOST_WARSHIPS = 3, MOST_AT_ONCE = 4 };

/* That a lone ship needs, times the cube of their number. They are fitted to test_fights. */
static const double MIGHT_FOR_A_PIRATE = 680, MIGHT_FOR_A_WARSHIP = 5000;

const Fleet *quarry_fleet(World *world, Entity fleet) {
    const Fleet *state = engine->read(world, fleet, &fleet_state);
    return state && state->ships > 0 ? state : NULL;
}

void quarry_draft_warships(World *world, Contract *draft, const Fleet *fleet, int64_t system) {
    draft->start = system;
    draft->system = system;
    draft->amount = lesser(fleet->ships, MOST_WARSHIPS);
    int64_t bounty = rates_of(world)->bounty;
    draft->reward =
        rates_reward(world, draft, 0, 2 * bounty * draft->amount + bounty * fleet->ships / 5);
}

Outcome quarry_follow(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (!quarry_fleet(world, terms->subject)) {
        return (Outcome){FATE_WITHDRAWN, "none of their ships is left"};
    }
    const Journey *journey = journey_of(world, terms->subject);
    if (journey->system != terms->system) {
        Contract *moved = engine->write(world, contract, &contract_state);
        if (moved->crew.count) {
            moved->due += rates_leg_seconds(world, moved->crew.items[0]);
        }
        moved->start = journey->system;
        moved->system = journey->system;
    }
    return STILL_OPEN;
}

/* The points that it can take, times those that it deals in a second. */
static double might_of(World *world, Entity ship) {
    const Health *health = engine->read(world, ship, &health_state);
    const Shield *shield = engine->read(world, ship, &shield_state);
    const Design *design = health ? form_of(world, ship)->design : NULL;
    double firepower = 0;
    for (size_t i = 0; design && i < design->gun_count; i++) {
        firepower += design->guns[i].damage / design->guns[i].interval;
    }
    return health ? firepower * (health->points + (shield ? shield->max : 0)) : 0;
}

int64_t quarry_guard(World *world, const Contract *contract) {
    bool is_theirs = system_at(world, contract->system)->government == contract->enemy;
    return is_theirs ? security_at(world, contract->system)->guard : 0;
}

bool quarry_outguns(World *world, const Contract *contract, Entity career) {
    const Fleet *fleet = quarry_fleet(world, contract->subject);
    if (!fleet) {
        return false;
    }
    double ships = fmax((double)fleet->ships, (double)quarry_guard(world, contract));
    double odds = pow(fmin(ships, MOST_AT_ONCE), 3);
    return might_of(world, career_at(world, career)->ship) <
           odds * (fleet->government == NONE ? MIGHT_FOR_A_PIRATE : MIGHT_FOR_A_WARSHIP);
}

Step quarry_direct(World *world, const Contract *contract, Entity career) {
    (void)career;
    const Fleet *fleet = quarry_fleet(world, contract->subject);
    int64_t left = contract->amount - contract->done;
    Step step = {contract->system, NONE, contract->subject,
                 .hint = "<shoot> fires, and <next_target> takes another target."};
    COMPOSE(step.text, "Destroy %" PRId64 " %sship%s of the %s in %s.", left,
            contract->done ? "more " : "", plural(left), fleet ? fleet->name : "enemy",
            system_at(world, contract->system)->name);
    return step;
}

bool quarry_is(World *world, const Contract *contract, Entity victim) {
    (void)world;
    return entity_equal(contract->subject, victim);
}
