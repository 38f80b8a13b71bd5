/* Whether a design's parts fit together: none overlap, and all are joined. */
#pragma once

#include "common/content/budget.h"
#include "common/content/design.h"

/* Metres by which joined faces may stand apart or sink into each other. */
#define FIT_TOLERANCE 0.01

/* So that exactly 1 cm passes, however it is rounded. */
#define FIT_REACH (FIT_TOLERANCE + 1e-9)

/* False if they are too far apart to overlap or to be joined. */
static inline bool hulls_near(const Hull *a, const Hull *b) {
    Vec3 apart = vec3_sub(a->center, b->center);
    double reach = a->radius + b->radius + FIT_REACH;
    return vec3_dot(apart, apart) <= reach * reach;
}

/* Whether no move of `depth` or less would part the hulls. Adds the work done to `steps`. */
bool hulls_overlap(const Hull *a, const Hull *b, double depth, size_t *steps);
/* Whether a face of each lies against the other's, within the tolerance, over some area. */
bool hulls_joined(const Hull *a, const Hull *b, size_t *steps);

/* Finds the joins, by which every part must reach the root. `entries` has each part's node. */
bool fit_join(Design *design, const Node *entries, Budget *budget, Error *error);
