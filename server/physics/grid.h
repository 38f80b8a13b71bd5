/* A hashed grid of boxes, rebuilt whenever they move. */
#pragma once

#include <stdint.h>

#include "common/math3d.h"
#include "common/memory.h"

typedef struct {
    Vec3 low, high;
} Bounds;

typedef ARRAY(uint32_t) Indices;

typedef struct {
    uint32_t box;
    uint32_t next; /* in its bucket, plus one; 0 ends the chain */
} GridEntry;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(Bounds) boxes;
    ARRAY(GridEntry) entries;
    Indices buckets;
    Indices sprawling; /* boxes that cover too many cells to be entered in each */
    ARRAY(uint64_t) seen_by;
    uint64_t query;
} Grid;

/* Around a sphere that moves along a line. */
Bounds bounds_of_path(Vec3 from, Vec3 to, double radius);

/* Empties the grid, and sizes it for that many boxes. They are numbered as they are added. */
void grid_reset(Grid *grid, size_t count);
void grid_add(Grid *grid, Bounds box);
/* Replaces `found` with the boxes that overlap this one, each once. */
void grid_query(Grid *grid, Bounds box, Indices *found);
void grid_free(Grid *grid);
