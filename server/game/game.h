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

static inline int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline void declare_actions(World *world, const Action *actions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        engine->declare_action(world, &actions[i]);
    }
}

static inline void declare_states(World *world, const State *const *states, size_t count) {
    for (size_t i = 0; i < count; i++) {
        engine->declare_state(world, states[i]);
    }
}

static inline bool share_a_space(World *world, Entity a, Entity b) {
    return entity_equal(identity_of(world, a)->space, identity_of(world, b)->space);
}

/* Changes a form's motion at once. Both vectors are in world axes. */
static inline void form_kick(Form *form, Vec3 impulse, Vec3 point) {
    if (form->fixed || !form->physical) {
        return;
    }
    Vec3 twist = vec3_cross(vec3_sub(point, form->position), impulse);
    Vec3 spin = mat3_apply(&form->design->inverse_inertia, quat_unrotate(form->orientation, twist));
    form->velocity = vec3_add_scaled(form->velocity, impulse, 1 / form->design->mass.mass);
    form->spin = vec3_add(form->spin, quat_rotate(form->orientation, spin));
}
