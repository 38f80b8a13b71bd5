/* Measures how truly a bot would draw the ships near it. It notes where they are drawn, and judges
 * that a little later, when the samples on both sides of that moment have come. */
#pragma once

#include "client/bot/tally.h"
#include "client/net/replica.h"
#include "common/memory.h"

typedef struct {
    int64_t serial;
    Vec3 position;
} Sighting;

/* All zeros is a new one. */
typedef struct {
    double time; /* at which they were drawn */
    ARRAY(Sighting) sightings;
} Lookout;

/* Once a frame. */
void lookout_update(Lookout *lookout, const Replica *replica, Fidelity *fidelity);
void lookout_free(Lookout *lookout);
