/* Runs a world, and keeps what it told its players meanwhile. */
#pragma once

#include "server/world/world.h"
#include "testing.h"

typedef struct {
    ARRAY(Notice) notices;
    Refusal refusal; /* the first of the last tick that had any */
} Overheard;

/* Whole ticks. What it hears replaces what was heard before. */
static inline void overhear(Overheard *heard, World *world, double seconds) {
    heard->notices.count = 0;
    heard->refusal = (Refusal){0};
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        Error error;
        if (!world_tick_strictly(world, &error)) {
            fail_msg("%s", error.message);
        }
        size_t count = 0;
        const Notice *fresh = world_notices(world, &count);
        for (size_t i = 0; i < count; i++) {
            ARRAY_PUSH(heard->notices, fresh[i]);
        }
        const Refusal *refusals = world_refusals(world, &count);
        heard->refusal = count ? refusals[0] : heard->refusal;
    }
}
