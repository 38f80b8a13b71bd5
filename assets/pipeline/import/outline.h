/* Convex hulls with few enough points to collide quickly. */
#pragma once

#include "assets/pipeline/import/objects.h"

enum { OUTLINE_MAX_POINTS = 64 };

typedef struct {
    Vec3 points[OUTLINE_MAX_POINTS];
    size_t count;
    double error; /* metres that the whole hull stands out of this one; 0 if they are the same */
} Outline;

/* The hull of the points, which it sorts and thins, for the caller to free. False if it is flat. */
bool outline_hull_of(Points *points, Hull *hull);
/* Some of the hull's own points. Its large flat faces, and those at its six ends, stay in their
 * planes, so that other parts still join there. */
Outline outline_of(const Hull *hull);
