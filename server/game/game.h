/* What every file of the base game needs. */
#pragma once

#include "server/sdk/sdk.h"

/* Set once, by the module's init. */
extern const Engine *engine;

static inline const Form *form_of(World *world, Entity entity) {
    return engine->read(world, entity, engine->form_state);
}

static inline const Identity *identity_of(World *world, Entity entity) {
    return engine->read(world, entity, engine->identity_state);
}

static inline const Level *level_of(World *world) {
    return engine->read(world, engine->game(world), engine->level_state);
}

static inline Random *random_of(World *world, Entity entity) {
    Identity *identity = engine->write(world, entity, engine->identity_state);
    return &identity->random;
}

/* Seconds, at the start of this tick. */
static inline double now(World *world) {
    return (double)engine->tick(world) * TICK_SECONDS;
}

static inline Vec3 nose_of(const Form *form) {
    return quat_rotate(form->orientation, VEC3_NOSE);
}

static inline void declare_actions(World *world, const Action *actions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        engine->declare_action(world, &actions[i]);
    }
}
