/* The module's entry points, and a few words for talking to the base game.
 *
 * Flight, guns, damage, teams and rounds are the base game's. This module includes none of its
 * headers: it reads its fields, and invokes its actions, by name. */
#include <stdio.h>

#include "mod.h"

const Engine *engine;

double now(World *world) {
    return (double)engine->tick(world) * TICK_SECONDS;
}

const Form *form_of(World *world, Entity entity) {
    return engine->read(world, entity, engine->form_state);
}

bool are_allies(World *world, Entity a, Entity b) {
    return engine->get_number(world, a, "team.number") ==
           engine->get_number(world, b, "team.number");
}

void announce(World *world, Entity doer, const char *deed, Entity thing) {
    const char *who = engine->get_text(world, doer, "label.text");
    const char *what = engine->get_text(world, thing, "label.text");
    Notice notice = {.to = NOBODY, .kind = "flag"};
    snprintf(notice.text, sizeof notice.text, "%s %s%s%s", who[0] ? who : "Somebody", deed,
             what[0] ? " " : "", what);
    engine->notify(world, &notice);
}

void show(World *world, const char *name, Entity entity) {
    const Form *form = form_of(world, entity);
    Effect effect = {.position = form->position, .velocity = form->velocity, .reliable = true};
    snprintf(effect.name, sizeof effect.name, "%s", name);
    engine->effect(world, &effect);
}

static void init(World *world, const Engine *services) {
    engine = services;
    tractors_declare(world);
    flags_declare(world);
    goals_declare(world);
    runners_declare(world);
}

/* Forces go in before the physics step, and the rules look at what came of it. */
static void frame(World *world, Phase phase) {
    if (phase == PHASE_ACT) {
        tractors_pull(world);
        flags_drag(world);
    } else if (phase == PHASE_RULES) {
        tractors_look(world);
        flags_update(world);
    }
}

static void shutdown(World *world) {
    (void)world; /* All data is in states, which the engine owns. */
}

EXPORT_MODULE = {.version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shutdown};
