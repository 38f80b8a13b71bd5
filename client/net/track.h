/* One form's recent motion, from which any moment between is drawn. */
#pragma once

#include <stddef.h>

#include "common/motion.h"

enum { TRACK_LENGTH = 32 };

/* Beyond its samples a form coasts for this long, and then waits. */
#define LONGEST_COAST 0.5

typedef struct {
    double time;
    Motion motion;
} Sample;

/* All zeros is an empty one. */
typedef struct {
    Sample samples[TRACK_LENGTH]; /* a ring */
    size_t added;
} Track;

/* A sample that is no newer than the last is ignored. */
void track_add(Track *track, double time, const Motion *motion);
/* The track must not be empty. */
Motion track_at(const Track *track, double time);
