/* A decoy is thrown out to burn for a while. Missiles decide for themselves whether to chase it. */
#include "server/game/combat/combat.h"

static void fit_decoys(World *world, Entity ship, void *state) {
    (void)state;
    engine->add(world, ship, &magazines_state);
}

static const Field decoys_fields[] = {
    FIELD(Decoys, count, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Decoys, entity, FIELD_TEXT, .folder = "entities", .initial_text = "decoy"),
    FIELD(Decoys, interval, FIELD_NUMBER, .initial = 1, .min = 0.05, .max = 600),
    FIELD(Decoys, ready_at, FIELD_NUMBER, .working = true),
    FIELD(Decoys, latest, FIELD_ENTITY, .working = true),
};

const State decoys_state = {
    .name = "decoys", .record = RECORD(Decoys, decoys_fields), .of_form = true, .fit = fit_decoys};

static const Field decoy_fields[] = {
    FIELD(Decoy, odds, FIELD_NUMBER, .initial = 0.6, .max = 1),
    FIELD(Decoy, range, FIELD_NUMBER, .initial = 900, .max = 1e6),
    FIELD(Decoy, seconds, FIELD_NUMBER, .initial = 5, .max = 3600),
    FIELD(Decoy, ends_at, FIELD_NUMBER),
};

static void fit_decoy(World *world, Entity entity, void *state) {
    (void)entity;
    Decoy *decoy = state;
    decoy->ends_at = now(world) + decoy->seconds;
}

const State decoy_state = {.name = "decoy",
                           .record = RECORD(Decoy, decoy_fields),
                           .marker_seen_by = SEEN_BY_ALL,
                           .of_form = true,
                           .fit = fit_decoy,
                           .in_scenes = SCENE_OMITS_ENTITY};

void decoys_burn(World *world) {
    StateArray all = engine->all(world, &decoy_state);
    const Decoy *decoys = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (now(world) >= decoys[i].ends_at) {
            engine->destroy(world, all.entities[i]);
        }
    }
}

static const char *why_not(World *world, Entity ship) {
    const Decoys *decoys = engine->read(world, ship, &decoys_state);
    if (!decoys || !decoys->count) {
        return "You have no decoys.";
    }
    if (!form_of(world, ship)->physical) {
        return "Not while docked.";
    }
    return now(world) < decoys->ready_at ? "The next decoy is still loading." : NULL;
}

bool decoys_are_ready(World *world, Entity ship) {
    return !why_not(world, ship);
}

static const char *refuse_drop(const ActionCall *call) {
    return why_not(call->world, call->user);
}

static ActionResult run_drop(const ActionCall *call) {
    World *world = call->world;
    Decoys *decoys = engine->write(world, call->user, &decoys_state);
    decoys->latest = magazines_eject(world, call->user, STOCK_DECOYS, decoys->entity);
    decoys->ready_at = now(world) + decoys->interval;
    const Decoy *decoy = engine->write(world, decoys->latest, &decoy_state);
    if (decoy) {
        const Form *form = engine->write(world, decoys->latest, engine->form_state);
        engine->effect(world, &(Effect){.name = "decoy",
                                        .space = identity_of(world, call->user)->space,
                                        .position = form->position,
                                        .velocity = form->velocity,
                                        .seconds = decoy->seconds,
                                        .reliable = true});
    }
    return ACTION_DONE;
}

void decoys_declare(World *world) {
    static const Action drop = {"drop_decoy", PHASE_AT_ONCE, .needs = {"decoys"},
                                .refuse = refuse_drop, .run = run_drop};
    engine->declare_state(world, &decoys_state);
    engine->declare_state(world, &decoy_state);
    engine->declare_action(world, &drop);
}
