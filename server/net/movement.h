/* How a form moves now, and since when it has moved without a jump. */
#pragma once

#include "protocol/sample.h"
#include "server/sdk/sdk.h"

/* All zeros is a new one. */
typedef struct {
    uint8_t epoch;
    int64_t epoch_began;
    /* As of the last sample: */
    int64_t tick;
    Motion motion;
    Vec3 velocity_change; /* since the tick before */
    uint64_t design_hash;
    Entity space;
} Movement;

/* Once a tick. The anchor is the point of the form's design whose motion is sent. */
void movement_sample(Movement *movement, int64_t tick, const Form *form, Vec3 anchor, Entity space);
/* The present motion, in integers. */
Sample movement_quantise(const Movement *movement, bool fine);
/* Whether that may be coded against the sample that is so many ticks older. */
bool movement_allows_baseline(const Movement *movement, size_t age);
