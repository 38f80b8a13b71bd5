/* Questions about a convex hull that drawing needs answered. */
#pragma once

#include "common/content/hull.h"

/* Distances along a ray. The ray misses unless `enter` is less than `leave`. */
typedef struct {
    double enter, leave;
} Crossing;

Crossing convex_crossing(const Hull *hull, Vec3 origin, Vec3 direction);
/* The face that the point is farthest outside of or, from inside, nearest to. */
const HullFace *convex_facing(const Hull *hull, Vec3 point);
/* A point near the given one where two touching hulls meet. */
Vec3 convex_meeting(const Hull *a, const Hull *b, Vec3 point);
