/* What a sky's seed decides that both sides must know: the client draws it, and a map lists it. */
#pragma once

#include "common/random.h"

typedef enum { SIGHT_GAS_GIANT, SIGHT_RINGED_GIANT, SIGHT_OCEAN, SIGHT_BARREN } SkySight;

/* The large planet. It has a barren moon, and far behind is an ocean world if it is a giant, and
 * otherwise a giant. */
static inline SkySight sky_sight(uint64_t seed) {
    enum { DRAWS_BEFORE = 11 }; /* by which client/scene/sky.c places the sun and the nebula */
    static const SkySight sights[] = {SIGHT_GAS_GIANT, SIGHT_OCEAN,        SIGHT_RINGED_GIANT,
                                      SIGHT_OCEAN,     SIGHT_RINGED_GIANT, SIGHT_BARREN};
    Random random = random_stream(seed, 0);
    for (int i = 0; i < DRAWS_BEFORE; i++) {
        random_bits(&random);
    }
    return sights[random_below(&random, sizeof sights / sizeof *sights)];
}
