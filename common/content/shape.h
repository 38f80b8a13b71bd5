/* The shapes that part files describe, each turned into a convex hull. */
#pragma once

#include "common/content/budget.h"
#include "common/content/hull.h"

enum { MAX_SHAPE_POINTS = 2048 };

/* The keys that shape_read and placement_read_copies take from a shape's map. */
#define SHAPE_KEYS                                                                           \
    "box", "points", "loft", "cylinder", "sphere", "rock", "sides", "bevel", "at", "rotate", \
        "mirror", "repeat", "around", "twin"

typedef struct {
    Hull hull; /* not yet placed */
    bool curved;
} Shape;

/* The caller frees the hull, unless this fails. */
bool shape_read(const Node *map, Shape *shape, Budget *budget, Error *error);
