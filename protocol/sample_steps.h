/* The units and limits of a sample, for the files that make it and code it. */
#pragma once

#include "protocol/sample.h"

enum { POSITION_STEPS = 64, VELOCITY_STEPS = 4, SPIN_STEPS = 32, TURN_STEPS = 1024, FINENESS = 16 };
enum { LARGEST_VELOCITY = 1 << 27, LARGEST_SPIN = 1 << 16, LARGEST_ACCELERATION = 127 };

#define LARGEST_POSITION ((int64_t)1 << 50)

static inline int64_t scale_of(const Sample *sample) {
    return sample->fine ? FINENESS : 1;
}

/* Which of x, y, z, w one of the three kept parts is. */
static inline int part_of(int kept, int largest) {
    return kept + (kept >= largest);
}
