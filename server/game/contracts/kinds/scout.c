/* Scouting: a government that is about to attack a system pays to learn its defences. */
#include "server/game/contracts/kinds.h"

enum { FARTHEST = 3 };

static double rate_base(World *world, const Contract *draft, int64_t station) {
    return holder_of(world, station) == draft->government;
}

static bool draft_scout(World *world, Contract *draft) {
    const War *war = engine->read(world, draft->subject, &war_state);
    if (war->is_scouted || war->front == NONE) {
        return false;
    }
    const System *front = system_at(world, war->front);
    draft_paid_by_government(world, draft, war->assailant);
    draft->station = station_search(world, draft, war->front, 1, FARTHEST, rate_base);
    if (draft->station == NONE) {
        return false;
    }
    draft->enemy = front->government;
    draft->cause = war->event;
    draft->start = war->front;
    draft->system = system_of(world, draft->station);
    draft->amount = 1;
    draft->reward = rates_reward(world, draft, 0, rates_of(world)->bounty);
    COMPOSE(draft->title, "Scout %s", front->name);
    COMPOSE(draft->text,
            "%s means to take %s from the %s, and does not know its defences. A civilian ship can "
            "fly in, look, and bring word to %s.",
            draft->payer_name, front->name, government_at(world, draft->enemy)->name,
            station_at(world, draft->station)->name);
    return true;
}

/* A pilot who has already gone in is paid, though the front has moved. */
static Outcome review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    const War *war = engine->read(world, terms->subject, &war_state);
    if (holder_of(world, terms->station) != terms->government) {
        return (Outcome){FATE_WITHDRAWN, "the station that wanted word has fallen"};
    }
    if (!terms->is_begun && (!war || war->front != terms->start)) {
        return (Outcome){FATE_WITHDRAWN, war ? "the front has moved" : "the war is over"};
    }
    return STILL_OPEN;
}

static Step direct(World *world, const Contract *contract, Entity career) {
    const char *front = system_at(world, contract->start)->name;
    Step step = {contract->start, NONE, NOBODY, .text = ""};
    COMPOSE(step.text, "Fly into %s, and see what guards it.", front);
    if (share_hand(contract, career)->has_set_out) {
        step = (Step){contract->system, contract->station, NOBODY, .text = ""};
        COMPOSE(step.text, "Dock at %s to report on %s.",
                station_at(world, contract->station)->name, front);
    }
    return step;
}

static void attend(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    const Career *pilot = career_at(world, career);
    if (!terms->is_begun && pilot->system == terms->start && pilot->station == NONE) {
        int64_t guard = security_at(world, terms->start)->guard;
        Contract *begun = engine->write(world, contract, &contract_state);
        begun->is_begun = true;
        career_tell(world, career, "You count %" PRId64 " warship%s on guard in %s.", guard,
                    plural(guard), system_at(world, terms->start)->name);
    } else if (share_hand(terms, career)->has_set_out && pilot->station == terms->station) {
        share_note_deeds(world, contract, career, 1);
    }
}

static void take_effect(World *world, const Contract *contract) {
    const War *war = engine->read(world, contract->subject, &war_state);
    if (contract->done && war && war->front == contract->start) {
        war_scout(world, contract->start);
    }
}

static void tell(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]) {
    const char *front = system_at(world, contract->start)->name;
    const char *payer = government_at(world, contract->government)->name;
    if (is_done) {
        compose(news, LINE_SIZE, "scouted %s, whose defences the %s now knows.", front, payer);
    } else {
        compose(news, LINE_SIZE, "The %s goes into %s blind.", payer, front);
    }
}

const Kind scout_kind = {.name = "scout",
                         .subjects = &war_state,
                         .every = 1,
                         .days = 10,
                         .draft = draft_scout,
                         .review = review,
                         .direct = direct,
                         .attend = attend,
                         .close = take_effect,
                         .tell = tell};
