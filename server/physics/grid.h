/* A hashed grid of numbered spheres. It works in floats and errs on the side of finding too much,
 * so what it finds must be tested again, and how it was filled then changes no result. */
#pragma once

#include <stdint.h>

#include "common/math3d.h"
#include "common/memory.h"
#include "server/physics/vectors.h"

typedef ARRAY(uint32_t) Indices;

typedef struct {
    uint64_t space;
    Vec3 center;
    double radius;
} Sphere;

/* A sphere that moves along a line, made ready to search any number of grids. */
typedef struct {
    uint64_t space;
    Vec3 from, travel;
    double radius;
    double last;   /* the share beyond which nothing is wanted; a visit may lower it */
    bool is_small; /* then one cell holds all that it can meet */
    uint32_t hash; /* of that cell */
    struct {
        float from[3], travel[3];
        float per_length_squared;
        float radius;
    } rough;
} Probe;

/* Spheres that are tested together. */
typedef struct {
    float x[LANES], y[LANES], z[LANES], radius[LANES];
    uint32_t numbers[LANES];
    uint32_t count;
    uint32_t next; /* in its chain; block 0 is always empty, and ends them all */
} Block;

/* What is kept of a space as a whole, or of a few that share a hash. */
typedef struct {
    uint32_t sprawling; /* the chain of spheres that cover too many cells to be entered in each */
    uint32_t all;       /* the chain for searches that would visit too many cells */
    uint32_t added;
} Expanse;

enum { EXPANSE_BITS = 10 };

/* It must be reset before its first use. */
typedef struct {
    ARRAY(Block) blocks;
    Indices buckets; /* each the first block of a chain */
    Expanse expanses[1 << EXPANSE_BITS];
    size_t added;
    Vec3 low, high;          /* round all that was added */
    ARRAY(uint64_t) seen_by; /* by number: the last search that found it */
    uint64_t searches;
    bool wide; /* uses vector instructions */
} Grid;

/* Returns whether the search should go on. */
typedef bool GridVisit(void *context, uint32_t number);

/* Empties the grid, and sizes it for about that many spheres. */
void grid_reset(Grid *grid, size_t count);
/* A number may be added again, and is then found by either sphere. */
void grid_add(Grid *grid, uint32_t number, const Sphere *sphere);
/* How many were added in the space, and in any that share its hash. */
size_t grid_count_in(Grid *grid, uint64_t space);
void grid_free(Grid *grid);

void probe_init(Probe *probe, uint64_t space, const Vec3 *from, const Vec3 *to, double radius);
/* Visits, once each, at least the numbers whose spheres the probe meets in its space. */
void grid_search(Grid *grid, const Probe *probe, GridVisit *visit, void *context);
