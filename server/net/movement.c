#include "server/net/movement.h"

#define SHORTEST_JUMP 2.0 /* metres that its velocities do not explain */

static bool has_jumped(const Motion *before, const Motion *after) {
    Vec3 expected = vec3_add_scaled(before->position, after->velocity, TICK_SECONDS);
    double bounce = vec3_distance(after->velocity, before->velocity) * TICK_SECONDS;
    return vec3_distance(after->position, expected) > SHORTEST_JUMP + bounce;
}

/* Another whole design has another anchor, so that is a jump too. */
void movement_sample(Movement *movement, int64_t tick, const Form *form, Vec3 anchor,
                     Entity space) {
    Motion motion = form_motion_at(form, anchor);
    movement->velocity_change = vec3_sub(motion.velocity, movement->motion.velocity);
    if (tick != movement->tick + 1 || form->design->whole->hash != movement->design_hash ||
        !entity_equal(space, movement->space) || has_jumped(&movement->motion, &motion)) {
        movement->epoch++;
        movement->epoch_began = tick;
        movement->velocity_change = (Vec3){0};
    }
    movement->tick = tick;
    movement->motion = motion;
    movement->design_hash = form->design->whole->hash;
    movement->space = space;
}

Sample movement_quantise(const Movement *movement, bool fine) {
    Sample sample = sample_of(&movement->motion, movement->tick, movement->epoch, fine);
    sample_set_acceleration(&sample, movement->velocity_change, 1);
    return sample;
}

bool movement_allows_baseline(const Movement *movement, size_t age) {
    return age && age <= OLDEST_BASELINE && movement->tick - (int64_t)age >= movement->epoch_began;
}
