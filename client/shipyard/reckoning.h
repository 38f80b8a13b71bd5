/* Keeps the figures up with the yard. A small ship's are all done in the frame of an edit; a large
 * one's come over several frames, those on show first. */
#pragma once

#include "client/shipyard/yard.h"
#include "common/content/advice.h"
#include "common/content/warnings.h"

/* All zeros is a fresh one. It may not move once it has been updated. */
typedef struct {
    Figures ship; /* always up to date */
    Warnings warnings;
    bool has_trial; /* the part in hand fits, and this is the ship with it */
    Figures trial;
    Warnings trial_warnings;
    bool has_other; /* the ship has a hold, and this is it with the load that is not on show */
    Figures other;
    Advice advice; /* not found until the search ends */

    /* What those are of, and what is still to do. */
    bool has_begun;
    uint64_t revision, hand_revision;
    Holds holds;
    bool owes_trial, owes_other;
    AdviceSearch *search;
} Reckoning;

/* Does one frame's work, which is none if nothing has changed. True if `ship` is new. */
bool reckoning_update(Reckoning *reckoning, const Yard *yard, Holds holds);
void reckoning_free(Reckoning *reckoning);
