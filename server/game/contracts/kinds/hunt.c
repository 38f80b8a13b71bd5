/* A hunt: a government puts a price on a band that has raided its space. */
#include "server/game/contracts/kinds.h"

enum { MOST_SHIPS = 4 };

static const double FRESH_DAYS = 15;

static bool draft_hunt(World *world, Contract *draft) {
    const Piracy *piracy = engine->read(world, draft->subject, &piracy_state);
    const Fleet *band = quarry_fleet(world, draft->subject);
    const Event *raid = band && piracy->raids ? chronicle_find(world, piracy->last_raid) : NULL;
    if (!raid || raid->system == NONE || universe_day(world) - raid->day > FRESH_DAYS) {
        return false;
    }
    const Journey *journey = journey_of(world, draft->subject);
    const System *scene = system_at(world, raid->system);
    draft_paid_by_government(world, draft, scene->government);
    draft->cause = raid->id;
    draft->start = journey->system;
    draft->system = journey->system;
    draft->amount = lesser(band->ships, MOST_SHIPS);
    /* A larger band is a harder fight, even for the same number of its ships. */
    int64_t bounty = rates_of(world)->bounty;
    draft->reward =
        rates_reward(world, draft, 0, bounty * draft->amount + bounty * band->ships / 5);
    COMPOSE(draft->title, "Hunt the %s", band->name);
    COMPOSE(draft->text,
            "The %s raided a hauler in %s on day %.0f, and have %" PRId64
            " raid%s to their name. They were last seen with %" PRId64
            " ship%s. The bounty is for %" PRId64 ".",
            band->name, scene->name, floor(raid->day), piracy->raids, plural(piracy->raids),
            band->ships, plural(band->ships), draft->amount);
    return true;
}

/* No offer asks for more ships than there are. */
static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const Fleet *band = quarry_fleet(world, terms->subject);
    if (terms->on_offer && band && band->ships < terms->amount) {
        return (Outcome){FATE_WITHDRAWN, "the band has been thinned"};
    }
    return quarry_follow(world, contract);
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *system = system_at(world, contract->system)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "shot down %" PRId64 " pirate%s in %s, and claimed the bounty.",
                contract->done, plural(contract->done), system);
    } else {
        compose(news, LINE_SIZE, "The pirates are still at large in %s.", system);
    }
}

const Kind hunt_kind = {.name = "hunt",
                        .subjects = &piracy_state,
                        .every = 2,
                        .days = 15,
                        .is_combat = true,
                        .draft = draft_hunt,
                        .review = review,
                        .direct = quarry_direct,
                        .wants_dead = quarry_is,
                        .tell = tell};
