/* A trigger does something once its cue comes: it speaks, gives an order, or ends the mission. */
#include <stdio.h>

#include "server/game/missions/story.h"

typedef struct {
    const Action *order;
    Entity to; /* those who carry it out */
    Entity on; /* its target; themselves, if it needs one */
    double amount;
    Vec3 point;
    char text[NAME_SIZE];
    Entity dismiss;
    char win[TEXT_SIZE];
    char lose[TEXT_SIZE];
    double every; /* seconds; 0 for once */
} Trigger;

static bool check_trigger(World *world, Entity entity, const void *state, Error *error) {
    const Trigger *trigger = state;
    if (!engine->read(world, entity, &cue_state)) {
        return error_set(error, "a trigger belongs under the scenario's 'triggers'");
    }
    if (!trigger->order && !(entity_is_nobody(trigger->to) && entity_is_nobody(trigger->on))) {
        return error_set(error, "'to' and 'on' need an 'order'");
    }
    return !trigger->win[0] || !trigger->lose[0] ||
           error_set(error, "a trigger cannot both 'win' and 'lose'");
}

static const Field trigger_fields[] = {
    FIELD(Trigger, order, FIELD_ACTION),
    FIELD(Trigger, to, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Trigger, on, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Trigger, amount, FIELD_NUMBER),
    FIELD(Trigger, point, FIELD_VECTOR),
    FIELD(Trigger, text, FIELD_TEXT),
    FIELD(Trigger, dismiss, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Trigger, win, FIELD_TEXT),
    FIELD(Trigger, lose, FIELD_TEXT),
    FIELD(Trigger, every, FIELD_NUMBER, .max = 1e6),
};

static const char *const trigger_sections[] = {"triggers", NULL};

static const State trigger_state = {.name = "trigger",
                                    .record = RECORD(Trigger, trigger_fields),
                                    .check = check_trigger,
                                    .sections = trigger_sections,
                                    .needs = {"cue"}};

static void give_order(World *world, const Trigger *trigger, Entity ship) {
    Invocation invocation = {.amount = trigger->amount, .point = trigger->point};
    snprintf(invocation.text, sizeof invocation.text, "%s", trigger->text);
    if (!entity_is_nobody(trigger->on)) {
        invocation.targets.items[invocation.targets.count++] =
            crowd_nearest(world, trigger->on, form_of(world, ship)->position);
    } else if (trigger->order->target_needs[0]) {
        invocation.targets.items[invocation.targets.count++] = ship;
    }
    const char *refusal = engine->invoke(world, ship, trigger->order->name, &invocation);
    if (refusal) {
        engine->log("a trigger's '%s' was refused: %s", trigger->order->name, refusal);
    }
}

static void fire(World *world, const Trigger *trigger) {
    Crowd ordered = trigger->order ? crowd_living(world, trigger->to) : (Crowd){0};
    for (size_t i = 0; i < ordered.count; i++) {
        give_order(world, trigger, ordered.items[i]);
    }
    if (!entity_is_nobody(trigger->dismiss)) {
        Crowd dismissed = crowd_living(world, trigger->dismiss);
        for (size_t i = 0; i < dismissed.count; i++) {
            engine->destroy(world, dismissed.items[i]);
        }
    }
    if (trigger->win[0]) {
        mission_win(world, trigger->win);
    }
    if (trigger->lose[0]) {
        mission_lose(world, trigger->lose);
    }
}

void triggers_update(World *world) {
    Entities triggers = entities_in_order(world, &trigger_state);
    for (size_t i = 0; i < triggers.count; i++) {
        Entity entity = triggers.items[i];
        const Trigger *trigger = engine->read(world, entity, &trigger_state);
        if (cue_status(world, entity) != CUE_ACTIVE) {
            continue;
        }
        fire(world, trigger);
        if (trigger->every > 0) {
            cue_repeat(world, entity, trigger->every);
        } else {
            cue_end(world, entity, CUE_DONE);
        }
    }
    free(triggers.items);
}

void triggers_declare(World *world) {
    engine->declare_state(world, &trigger_state);
}
