/* Designs that have come in bulk and have no slot yet. Each is built on a thread of its own, since
 * a large one takes several frames' time. */
#pragma once

#include "protocol/messages.h"

typedef struct Arrival Arrival;

/* All zeros is an empty one. */
typedef struct {
    Arrival *items[MAX_DESIGNS_UNDER_WAY]; /* with gaps */
} Arrivals;

/* Reads a DESIGN_TEXT after its type. One too many fails the reader. */
void arrivals_read(Arrivals *arrivals, Reader *reader);

typedef enum { ARRIVAL_NONE, ARRIVAL_BUILT, ARRIVAL_UNSOUND } ArrivalNews;

/* Tells once of each whose building has ended, and gives its hash. */
ArrivalNews arrivals_poll(Arrivals *arrivals, uint64_t *hash);
/* Takes out one that was told of, for the caller to release. NULL if there is none. */
const Design *arrivals_take(Arrivals *arrivals, uint64_t hash);
/* Waits for those that are being built. */
void arrivals_free(Arrivals *arrivals);
