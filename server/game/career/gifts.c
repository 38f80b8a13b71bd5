/* Credits, spares and ships that pass from one career to another, whose id is a request's
 * `point.z`. Anyone can make a new key, so what a career started with is not its to give. */
#include <stdio.h>

#include "server/game/career/property.h"
#include "server/game/universe/ledger.h"

static Entity recipient_of(const ActionCall *call) {
    StateArray all = engine->all(call->world, &career_state);
    for (size_t i = 0; i < all.count; i++) {
        if ((double)identity_of(call->world, all.entities[i])->serial ==
            call->invocation->point.z) {
            return all.entities[i];
        }
    }
    return NOBODY;
}

static const char *refuse_gift(const ActionCall *call, int64_t value) {
    World *world = call->world;
    Entity giver = career_of(world, call->user);
    Entity recipient = recipient_of(call);
    if (entity_is_nobody(recipient) || entity_equal(recipient, giver)) {
        return "Choose another pilot to give it to.";
    }
    return holdings_worth(world, giver) - value >= tariff_of(world)->grant
               ? NULL
               : "You must keep as much as you started with, in credits or in what you own.";
}

static void announce(const ActionCall *call, const char *gift) {
    World *world = call->world;
    Entity recipient = recipient_of(call);
    deal_done(call, "Gave %s to %s.", gift, career_at(world, recipient)->name);
    career_confirm(world, recipient, "%s gave you %s.",
                   career_at(world, career_of(world, call->user))->name, gift);
}

static const char *refuse_credits(const ActionCall *call) {
    const char *refusal = deal_refusal(call, false);
    int64_t purse = money_of(call->world, career_of(call->world, call->user));
    int64_t credits = 0;
    if (refusal || !deal_number(call->invocation->amount, 1, purse, &credits)) {
        return refusal ? refusal : "Give a whole number of the credits that you have.";
    }
    return refuse_gift(call, credits);
}

static ActionResult run_credits(const ActionCall *call) {
    int64_t credits = (int64_t)call->invocation->amount;
    money_pay(call->world, career_of(call->world, call->user), recipient_of(call), credits);
    announce(call, credits_text(credits).text);
    return ACTION_DONE;
}

static const char *refuse_part(const ActionCall *call) {
    World *world = call->world;
    size_t index = 0;
    int64_t count = 0;
    const char *refusal = deal_refusal(call, true);
    refusal = refusal ? refusal : spares_find(call, &index, &count);
    if (refusal) {
        return refusal;
    }
    Spare gift = spares_of(world, career_of(world, call->user))->stacks.items[index];
    gift.count = count;
    if (!spares_have_room(spares_of(world, recipient_of(call)), &gift)) {
        return "Their store of spares is full.";
    }
    return refuse_gift(call, count * spare_value(world, &gift));
}

static ActionResult run_part(const ActionCall *call) {
    World *world = call->world;
    size_t index = 0;
    int64_t count = 0;
    spares_find(call, &index, &count);
    Spares *spares = engine->write(world, career_of(world, call->user), &spares_state);
    Spare gift = spares->stacks.items[index];
    gift.count = count;
    spares_take(spares, index, count);
    spares_add(engine->add(world, recipient_of(call), &spares_state), gift);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d × %s", (int)count, gift.name);
    announce(call, text);
    return ACTION_DONE;
}

static const char *refuse_ship(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = dealer_stored_refusal(call);
    if (refusal) {
        return refusal;
    }
    const Vessel *vessel = vessel_at(
        world, garage_find(world, career_of(world, call->user), call->invocation->amount));
    const Garage *theirs = garage_of(world, recipient_of(call));
    if (vessel_count_parts(vessel, TITLE_ISSUED)) {
        return "That ship has parts of your starter, which are not yours to give.";
    }
    if (theirs && theirs->vessels.count == MAX_VESSELS) {
        return "They have as many ships as they may keep.";
    }
    return refuse_gift(call, vessel_value(world, vessel));
}

static ActionResult run_ship(const ActionCall *call) {
    World *world = call->world;
    Entity giver = career_of(world, call->user);
    Entity gift = garage_find(world, giver, call->invocation->amount);
    garage_remove(world, giver, gift);
    Garage *theirs = engine->write(world, recipient_of(call), &garage_state);
    theirs->vessels.items[theirs->vessels.count++] = gift;
    const Vessel *vessel = vessel_at(world, gift);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s (stored at %s)", vessel->name,
             station_at(world, vessel->station)->name);
    announce(call, text);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"give_credits", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_credits,
     .run = run_credits},
    {"give_part", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_part, .run = run_part},
    {"give_ship", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_ship, .run = run_ship},
};

void gifts_declare(World *world) {
    declare_actions(world, actions, COUNT_OF(actions));
}
