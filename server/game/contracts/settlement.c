/* The end of a contract: its money, its cargo, the crew's standing and the news. */
#include "server/game/career/property.h"
#include "server/game/contracts/office.h"

static const double THANKS = 2, COMBAT_THANKS = 5, BLAME = -3; /* of standing */

static void tell_news(World *world, const Contract *contract, Outcome outcome) {
    char names[LINE_SIZE];
    char news[LINE_SIZE];
    crew_names(world, contract, NOBODY, names, sizeof names);
    /* What was withdrawn with some of it done is told for that much. */
    bool is_done = outcome.fate != FATE_FAILED;
    kind_of(contract)->tell(world, contract, is_done, news);
    Event about = {.cause = contract->cause, .system = contract->system, .weight = 2};
    COMPOSE(about.kind, "%s", is_done ? "mission" : "failure");
    if (is_done) {
        chronicle_add(world, about, "%s %s", names, news);
    } else {
        chronicle_add(world, about, "%s failed a mission, as %s. %s", names, outcome.why, news);
    }
}

static void tell_pilot(World *world, const Contract *contract, Entity career, Outcome outcome,
                       int64_t share) {
    char pay[LINE_SIZE] = "";
    if (outcome.fate == FATE_DONE) {
        career_confirm(world, career, "Mission done: %s. You are paid %s.", contract->title,
                       credits_text(share).text);
        /* The notice may come before the page that docking opens, so the page is told too. */
        Missions *missions =
            engine->write(world, career_at(world, career)->player, &missions_state);
        if (missions) {
            COMPOSE(missions->paid, "Done: %s. You were paid %s.", contract->title,
                    credits_text(share).text);
        }
        return;
    }
    if (share) {
        COMPOSE(pay, " You are paid %s for what was done.", credits_text(share).text);
    }
    if (outcome.fate == FATE_FAILED) {
        career_confirm(world, career, "Mission failed, as %s: %s.%s", outcome.why, contract->title,
                       pay);
    } else {
        career_confirm(world, career, "Mission withdrawn with no penalty, as %s: %s.%s",
                       outcome.why, contract->title, pay);
    }
}

static void settle_with_crew(World *world, Entity contract, Outcome outcome) {
    const Contract *terms = contract_at(world, contract);
    for (size_t i = 0; i < terms->crew.count; i++) {
        Entity career = terms->crew.items[i];
        int64_t share = share_earned(terms, i);
        consignment_recall(world, contract, career);
        money_pay(world, contract, career, share);
        if (outcome.fate == FATE_DONE && share) {
            standing_change(world, career, terms->government,
                            kind_of(terms)->is_combat ? COMBAT_THANKS : THANKS, "a mission done");
            lessons_note_payment(world, career);
        } else if (outcome.fate == FATE_FAILED) {
            standing_change(world, career, terms->government, BLAME, "a mission failed");
        }
        tell_pilot(world, terms, career, outcome, share);
    }
    if (kind_of(terms) && (outcome.fate != FATE_WITHDRAWN || terms->done)) {
        tell_news(world, terms, outcome);
    }
}

static void refund(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    money_pay(world, contract, terms->payer, money_of(world, contract));
    if (terms->waiting && terms->good != NONE) {
        market_deliver(world, terms->origin, terms->good, terms->waiting);
    }
}

void contract_settle(World *world, Entity contract, Outcome outcome) {
    Contract *terms = engine->write(world, contract, &contract_state);
    terms->done = outcome.fate == FATE_DONE ? terms->amount : terms->done;
    if (terms->crew.count) {
        settle_with_crew(world, contract, outcome);
    }
    if (kind_of(terms) && kind_of(terms)->close) {
        kind_of(terms)->close(world, terms);
    }
    refund(world, contract);
    Contract settled = *terms;
    terms->on_offer = false;
    terms->crew.count = 0;
    engine->destroy(world, contract);
    for (size_t i = 0; i < settled.crew.count; i++) {
        reports_refresh(world, settled.crew.items[i]);
    }
}
