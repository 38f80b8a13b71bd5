/* The packs' effects, and those of them that are playing. */
#pragma once

#include "client/net/replica.h"
#include "client/scene/effect.h"
#include "client/scene/registry.h"
#include "common/content/content.h"

typedef struct {
    const Effect *effect;
    EffectShowing showing;
    double start;
    uint32_t tag;
} Playing;

typedef struct {
    const Content *content;
    Registry loaded;
    ARRAY(const Effect *) trails;  /* those that follow a state */
    ARRAY(const Effect *) tethers; /* those that reach to another entity */
    ARRAY(Playing) playing;
    uint64_t started;
    double time, last_time; /* of this frame, and of the one before */
} Effects;

/* Borrows the content. False if a file in effects/ is wrong. Free it either way. */
bool effects_load(Effects *effects, const Content *content, Error *error);
void effects_free(Effects *effects);
/* Takes up the time of `old`, and plays on what was playing there, as these effects have it. */
void effects_carry_on(Effects *effects, const Effects *old);
/* NULL if there is none. The caller releases it to `loaded`. */
const Effect *effects_acquire(Effects *effects, const char *name);

void effects_begin_frame(Effects *effects, double time);
/* Returns the effect, or NULL if it does not play. */
const Effect *effects_start(Effects *effects, const ReplicaEffect *cue);
/* Starts the showings that a moving source has given off since the last frame, each where the
 * source then was, so that a trail is the same at any frame rate. `effect` may be NULL. */
void effects_give_off(Effects *effects, const Effect *effect, const Motion *source, double size);
void effects_draw(Effects *effects, Scene *scene);
/* How hard those that are playing shake a ship of that radius at that time; 1 is the hardest. */
double effects_shake(const Effects *effects, Vec3 place, double radius, double time);
void effects_stop(Effects *effects);
