/* How the parts in hand were taken and are held. See hand.h for what is done with it. */
#pragma once

#include "client/shipyard/snap.h"

/* All zeros is an empty one. */
typedef struct {
    /* As they were taken. Those from `own_count` on are twins that are being moved: they are kept
     * reflected, so that one pose serves all. */
    Blueprint parts;
    size_t own_count;
    bool is_move;
    bool lifted[MAX_PARTS];  /* by part of the ship: it is being moved */
    size_t slots[MAX_PARTS]; /* and is this one of `parts` */

    bool stands; /* a lone part that takes its stance on each face, after `basis` */
    Mat3 basis;
    double spin; /* degrees about the face's normal */
    /* As it was last shown: */
    Pose pose;
    Mat3 untilted;

    Ray ray; /* that it was last aimed along */
    bool is_fine;
    bool is_stale; /* something has changed since */

    /* Of Yard.trial: */
    BlueprintFit fit;
    ARRAY(size_t) sources; /* each part's number in the ship, or NO_PART if it is new */
    size_t blocker;        /* the part that the objection is about, or NO_PART */
    bool is_adrift;        /* the ray met no face */
    Error objection;       /* "" if the hand fits */
} Holding;
