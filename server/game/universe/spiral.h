/* The galaxy's shape: stars along spiral arms, and gates between them that never cross. */
#pragma once

#include "server/game/universe/galaxy.h"

/* Light years. No two stars are nearer. */
#define STAR_SPACING 4.0

typedef struct {
    Vec3 place;
    size_t region; /* a cluster of about a dozen, with few gates to the next */
    LIST(int64_t, MAX_GATES) gates;
} Site;

/* All are reachable. Neighbours mostly have near numbers, so that what a step works on together
 * lies together in memory. Release them with free(). */
Site *spiral_lay_out(Random *random, size_t count);
