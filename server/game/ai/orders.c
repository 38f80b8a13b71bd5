/* Telling pilots what to do: orders to wingmen, and a change of behaviour. */
#include <stdio.h>

#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

static bool follows(World *world, Entity ship, Entity leader) {
    const Wing *wing = engine->read(world, ship, &wing_state);
    return wing && entity_equal(wing->leader, leader) && health_is_alive(world, ship);
}

/* The longest-serving, who speaks for the rest. NOBODY if there is none. */
static Entity first_wingman(World *world, Entity leader) {
    StateArray all = engine->all(world, &wing_state);
    Entity first = NOBODY;
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = all.entities[i];
        if (follows(world, ship, leader) &&
            (entity_is_nobody(first) ||
             identity_of(world, ship)->serial < identity_of(world, first)->serial)) {
            first = ship;
        }
    }
    return first;
}

static void acknowledge(World *world, Entity leader, const char *reply) {
    const Owned *owned = engine->read(world, leader, &owned_state);
    if (!owned || !engine->read(world, owned->owner, engine->player_state)) {
        return;
    }
    const Label *label = engine->read(world, first_wingman(world, leader), &label_state);
    Notice notice = {.to = owned->owner, .kind = "radio"};
    snprintf(notice.from, sizeof notice.from, "%s", label ? label->text : "Wingman");
    snprintf(notice.text, sizeof notice.text, "%s", reply);
    engine->notify(world, &notice);
}

static ActionResult give(const ActionCall *call, WingOrder order, const char *reply) {
    World *world = call->world;
    StateArray all = engine->all(world, &wing_state);
    for (size_t i = 0; i < all.count; i++) {
        if (follows(world, all.entities[i], call->user)) {
            Wing *wing = engine->write(world, all.entities[i], &wing_state);
            wing->order = order;
            wing->target = order == ORDER_ATTACK ? targeting_target(world, call->user) : NOBODY;
        }
    }
    acknowledge(world, call->user, reply);
    return ACTION_DONE;
}

static const char *refuse_order(const ActionCall *call) {
    return entity_is_nobody(first_wingman(call->world, call->user)) ? "You have no wingmen." : NULL;
}

static const char *refuse_attack(const ActionCall *call) {
    const char *refusal = refuse_order(call);
    Entity target = targeting_target(call->world, call->user);
    bool is_enemy = engine->read(call->world, target, &quarry_state) &&
                    !are_allies(call->world, call->user, target);
    return refusal || is_enemy ? refusal : "Choose an enemy as your target first.";
}

static ActionResult run_attack(const ActionCall *call) {
    return give(call, ORDER_ATTACK, "Copy. Going after your target.");
}

static ActionResult run_cover(const ActionCall *call) {
    return give(call, ORDER_COVER, "Copy. Covering you.");
}

static ActionResult run_form_up(const ActionCall *call) {
    return give(call, ORDER_FORM_UP, "Copy. Forming on your wing.");
}

static const char *refuse_behaviour(const ActionCall *call) {
    bool is_known = engine->behaviour(call->world, call->invocation->text);
    return is_known ? NULL : "There is no such behaviour.";
}

static ActionResult run_behave_as(const ActionCall *call) {
    Entity pupil = entity_is_nobody(call->target) ? call->user : call->target;
    engine->set_behaviour(call->world, pupil, call->invocation->text);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"order_attack", PHASE_AT_ONCE, .refuse = refuse_attack, .run = run_attack},
    {"order_cover", PHASE_AT_ONCE, .refuse = refuse_order, .run = run_cover},
    {"order_form_up", PHASE_AT_ONCE, .refuse = refuse_order, .run = run_form_up},
    {"behave_as", PHASE_AT_ONCE, .refuse = refuse_behaviour, .run = run_behave_as},
};

void orders_declare(World *world) {
    declare_actions(world, actions, COUNT_OF(actions));
}
