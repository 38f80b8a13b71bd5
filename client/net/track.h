/* One form's recent motion, from which any moment between is drawn. */
#pragma once

#include <stddef.h>

#include "common/motion.h"

enum { TRACK_LENGTH = 32 };

/* Beyond its waypoints a form coasts for this long, and then waits. */
#define LONGEST_COAST 0.5

enum { ANY_EPOCH = -1 };

typedef struct {
    double time;
    Motion motion;
    int epoch; /* a form jumps from one epoch to the next, and is not drawn between */
} Waypoint;

/* All zeros is an empty one. */
typedef struct {
    Waypoint waypoints[TRACK_LENGTH]; /* the newest first */
    size_t count;
} Track;

/* They may come in any order. A second one for the same time is ignored. */
void track_add(Track *track, const Waypoint *waypoint);
/* The track must not be empty. */
Motion track_at(const Track *track, double time);
