/* Seeded random streams (SplitMix64). A stream is one integer, so it is saved like any other. */
#pragma once

#include <stdint.h>

#include "common/math3d.h"

typedef struct {
    uint64_t state;
} Random;

/* Streams from one seed with different keys are independent. */
Random random_stream(uint64_t seed, uint64_t key);

uint64_t random_bits(Random *random);
/* From `low` up to, but not including, `high`. */
double random_between(Random *random, double low, double high);
/* From 0 to count - 1. */
uint32_t random_below(Random *random, uint32_t count);
/* Uniform over the unit sphere. */
Vec3 random_direction(Random *random);
/* Uniform over all orientations. */
Quat random_orientation(Random *random);
