/* How an axis's position becomes a push. */
#pragma once

#include <stdbool.h>

#define LEAST_RANGE 0.1
#define MAX_DEAD_ZONE 0.9
#define MAX_CURVE 4.0
#define LEAST_STRENGTH 0.1

typedef struct {
    double low, center, high; /* the positions that count as its ends and its rest */
    double dead_zone;         /* the share of the travel from rest that does nothing */
    double curve;             /* the power to which the rest of the travel is raised */
    double strength;          /* the push at the end */
    bool invert;
    bool one_way; /* rests at one end, as a throttle or a trigger does, so it has no center */
} AxisShape;

/* From -1 to 1; never negative if it is one way. */
double axis_push(const AxisShape *shape, double position);
