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

/* All are reachable, and they are in order of z. Release them with free(). */
Site *spiral_lay_out(Random *random, size_t count);
