/* Taking, sharing, joining and leaving a contract. */
#include "server/game/contracts/office.h"

bool crew_has(const Contract *contract, Entity career) {
    return share_place(contract, career) < contract->crew.count;
}

/* A career's. Some may have been settled or left. */
typedef struct {
    Holdings contracts;
} Engagements;

static const Field entity_fields[] = {VALUE(Entity, FIELD_ENTITY)};
static const Field engagements_fields[] = {
    LIST_FIELD(Engagements, contracts, entity_fields, .internal = true)};
static const State engagements_state = {
    .name = "engagements", .record = RECORD(Engagements, engagements_fields), .most = MAX_CAREERS};

Holdings crew_holdings(World *world, Entity career) {
    const Engagements *engagements = engine->read(world, career, &engagements_state);
    Holdings held = {0};
    for (size_t i = 0; engagements && i < engagements->contracts.count; i++) {
        const Contract *contract = contract_at(world, engagements->contracts.items[i]);
        if (contract && crew_has(contract, career)) {
            held.items[held.count++] = engagements->contracts.items[i];
        }
    }
    return held;
}

void crew_names(World *world, const Contract *contract, Entity but, char *out, size_t size) {
    size_t left = contract->crew.count - crew_has(contract, but);
    out[0] = '\0';
    for (size_t i = 0; i < contract->crew.count; i++) {
        if (!entity_equal(contract->crew.items[i], but)) {
            const char *joint = --left ? ", " : " and ";
            compose(out, size, "%s%s%s", out, out[0] ? joint : "",
                    career_at(world, contract->crew.items[i])->name);
        }
    }
}

static void tell_crew(World *world, const Contract *contract, Entity career, const char *deed) {
    for (size_t i = 0; i < contract->crew.count; i++) {
        career_tell(world, contract->crew.items[i], "%s has %s your mission: %s.",
                    career_at(world, career)->name, deed, contract->title);
    }
}

Entity crew_asked_for(const ActionCall *call) {
    double id = call->invocation->amount;
    return id >= 1 && id < 1e15 && id == floor(id) ? contract_find(call->world, (int64_t)id)
                                                   : NOBODY;
}

const char *crew_refuse_stranger(const ActionCall *call) {
    const Contract *contract = contract_at(call->world, crew_asked_for(call));
    bool is_held = contract && crew_has(contract, career_of(call->world, call->user));
    return is_held ? NULL : "You hold no such mission.";
}

static const char *refuse_accept(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = deal_refusal(call, true);
    if (refusal) {
        return refusal;
    }
    Entity career = career_of(world, call->user);
    const Contract *contract = contract_at(world, crew_asked_for(call));
    if (contract && crew_has(contract, career)) {
        return "That mission is yours already.";
    }
    if (!contract || !eligibility_is_listed(world, contract, career)) {
        return "That mission is no longer on this board.";
    }
    return eligibility_refusal(world, contract, career);
}

static ActionResult run_accept(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Entity contract = crew_asked_for(call);
    if (!offers_review(world, contract)) {
        career_tell(world, career, "That mission has just been withdrawn.");
        return ACTION_DONE;
    }
    Holdings held = crew_holdings(world, career);
    held.items[held.count++] = contract;
    *(Engagements *)engine->add(world, career, &engagements_state) = (Engagements){held};

    Contract *terms = engine->write(world, contract, &contract_state);
    tell_crew(world, terms, career, "joined");
    deal_done(call, "Mission %s: %s.", terms->on_offer ? "taken" : "joined", terms->title);
    if (terms->on_offer) {
        terms->due = now(world) + rates_seconds(world, terms, career);
    }
    terms->on_offer = false;
    terms->crew.items[terms->crew.count++] = career;
    terms->hands.items[terms->crew.count - 1] = (Hand){0};
    consignment_attend(world, contract, career);
    pursuit_begin(world, career, contract);
    reports_refresh(world, career);
    return ACTION_DONE;
}

static void strike_off(Contract *contract, Entity career) {
    size_t kept = 0;
    for (size_t i = 0; i < contract->crew.count; i++) {
        if (!entity_equal(contract->crew.items[i], career)) {
            contract->hands.items[kept] = contract->hands.items[i];
            contract->crew.items[kept++] = contract->crew.items[i];
        }
    }
    contract->crew.count = kept;
    contract->crew.items[kept] = NOBODY;
    contract->hands.count = kept;
    contract->hands.items[kept] = (Hand){0};
}

/* Whether it can go back on the board as if it had never been taken. */
static bool is_untouched(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    int64_t aboard = freight_count(world, pilot->ship, contract->good, contract->id);
    bool is_handed_back = pilot->station != NONE && pilot->station == contract->origin &&
                          aboard + contract->waiting == contract->amount;
    return !contract->done && (!contract->is_begun || is_handed_back);
}

static const char *refuse_abandon(const ActionCall *call) {
    const char *refusal = deal_refusal(call, false);
    return refusal ? refusal : crew_refuse_stranger(call);
}

static ActionResult run_abandon(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Entity contract = crew_asked_for(call);
    Contract *terms = engine->write(world, contract, &contract_state);
    deal_done(call, "Mission abandoned: %s.", terms->title);
    if (terms->crew.count == 1 && !is_untouched(world, terms, career)) {
        contract_settle(world, contract, (Outcome){FATE_FAILED, "it was abandoned"});
        return ACTION_DONE;
    }
    consignment_recall(world, contract, career);
    strike_off(terms, career);
    tell_crew(world, terms, career, "left");
    if (!terms->crew.count) {
        terms->on_offer = true;
        terms->is_begun = false;
        terms->is_shared = false;
        terms->due = 0;
    }
    reports_refresh(world, career);
    return ACTION_DONE;
}

const char *crew_share_refusal(const Contract *contract, Entity career) {
    if (!entity_is_nobody(contract->reserved)) {
        return "A first mission is for you alone.";
    }
    return share_place(contract, career) ? "Only the pilot who took it can share it." : NULL;
}

static const char *refuse_share(const ActionCall *call) {
    const char *refusal = crew_refuse_stranger(call);
    return refusal ? refusal
                   : crew_share_refusal(contract_at(call->world, crew_asked_for(call)),
                                        career_of(call->world, call->user));
}

static ActionResult run_share(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    Contract *terms = engine->write(call->world, crew_asked_for(call), &contract_state);
    terms->is_shared = call->invocation->point.y != 0;
    career_tell(call->world, career, "%s",
                terms->is_shared ? "Others nearby may now join. Each is paid for its own part."
                                 : "Nobody else may join.");
    reports_refresh(call->world, career);
    return ACTION_DONE;
}

void crews_declare(World *world) {
    static const Action actions[] = {
        {"accept", PHASE_AT_ONCE, .refuse = refuse_accept, .run = run_accept},
        {"abandon", PHASE_AT_ONCE, .refuse = refuse_abandon, .run = run_abandon},
        {"share", PHASE_AT_ONCE, .refuse = refuse_share, .run = run_share},
    };
    engine->declare_state(world, &engagements_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
