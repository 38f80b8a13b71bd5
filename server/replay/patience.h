/* Bounds what a recording may cost to play. A few bytes can ask for a universe to be made or aged,
 * where a game that was really played kept up with its clock. */
#pragma once

#include "common/error.h"

/* Seconds of processor time: what may be used at once, and what each tick gives back. */
#define FULL_PATIENCE 30.0
#define PATIENCE_A_TICK 0.5

/* Start from {.most = N, .left = N}. */
typedef struct {
    double most, left;
    double counted_until; /* on the thread's clock */
} Patience;

/* As work on a tick begins. */
void patience_renew(Patience *patience);
/* Charges the time since it was last asked or renewed. */
bool patience_lasts(Patience *patience, Error *error);
