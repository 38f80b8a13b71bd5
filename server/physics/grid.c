#include "server/physics/grid.h"

#include <string.h>

#include "server/physics/geometry.h"

#if HAS_WIDE_PATH
#include <immintrin.h>
#endif

#define CELL_METRES 192.0
/* A sphere is also entered in the cells that it comes this near to, so that a probe no larger, such
 * as a shot or a ship, looks in one cell only. */
#define HALO_METRES 16.0
#define FARTHEST_CELL 1e9
#define MAX_CELLS_OF_A_SPHERE 512
/* Looking in a cell costs as much as trying this many spheres in a row. */
#define SPHERES_FOR_A_CELL 24
/* Of a coordinate: well above what floats lose of it. */
#define ROUNDING 2e-6

/* Their memory is asked for together, so that the waits overlap. */
enum { CELLS_AT_ONCE = 8 };

/* From `low` to `high` inclusive, along each axis. */
typedef struct {
    uint32_t low[3], high[3];
} Cells;

static inline uint32_t cell_of(double metres) {
    double cell = metres * (1 / CELL_METRES) + FARTHEST_CELL;
    return (uint32_t)lesser(greater(cell, 0), 2 * FARTHEST_CELL);
}

static inline Cells cells_of(Vec3 middle, Vec3 reach) {
    Vec3 low = vec3_sub(middle, reach);
    Vec3 high = vec3_add(middle, reach);
    return (Cells){{cell_of(low.x), cell_of(low.y), cell_of(low.z)},
                   {cell_of(high.x), cell_of(high.y), cell_of(high.z)}};
}

static inline double beyond_halo(double travel, double radius) {
    return greater(fabs(travel) / 2 + radius - HALO_METRES, 0);
}

/* Those in which to look for what a sphere meets as it moves along a line. */
static inline Cells cells_to_search(Vec3 from, Vec3 travel, double radius) {
    return cells_of(vec3_add_scaled(from, travel, 0.5),
                    vec3_of(beyond_halo(travel.x, radius), beyond_halo(travel.y, radius),
                            beyond_halo(travel.z, radius)));
}

static inline double cells_count(const Cells *cells) {
    return (double)(cells->high[0] - cells->low[0] + 1) * (cells->high[1] - cells->low[1] + 1) *
           (cells->high[2] - cells->low[2] + 1);
}

/* Moves on to the next of the cells. False after the last. */
static inline bool cells_next(const Cells *cells, uint32_t at[3]) {
    /* With no branch, since nothing predicts along which axes a box crosses a border. */
    bool x_wraps = at[0] == cells->high[0];
    bool y_wraps = x_wraps & (at[1] == cells->high[1]);
    at[0] = x_wraps ? cells->low[0] : at[0] + 1;
    at[1] = y_wraps ? cells->low[1] : at[1] + x_wraps;
    at[2] += y_wraps;
    return at[2] <= cells->high[2];
}

static inline uint32_t hash_of(uint64_t space, const uint32_t at[3]) {
    uint64_t hash = at[0] * 0x9e3779b97f4a7c15U + at[1] * 0xc2b2ae3d27d4eb4fU +
                    at[2] * 0x165667b19e3779f9U + space * 0xd6e8feb86659fd93U;
    return (uint32_t)(hash >> 32);
}

static inline uint32_t *bucket_of(const Grid *grid, uint32_t hash) {
    return &grid->buckets.items[hash & (grid->buckets.count - 1)];
}

static inline Expanse *expanse_of(Grid *grid, uint64_t space) {
    return &grid->expanses[space * 0x9e3779b97f4a7c15U >> (64 - EXPANSE_BITS)];
}

static inline double rounding_of(Vec3 v) {
    return (fabs(v.x) + fabs(v.y) + fabs(v.z)) * ROUNDING;
}

/* ---- Filling ---- */

void grid_reset(Grid *grid, size_t count) {
    size_t buckets = 16;
    while (buckets < count * 2) {
        buckets *= 2;
    }
    ARRAY_RESERVE(grid->buckets, buckets);
    memset(grid->buckets.items, 0, buckets * sizeof *grid->buckets.items);
    grid->buckets.count = buckets;
    grid->blocks.count = 0;
    ARRAY_PUSH(grid->blocks, (Block){0});
    memset(grid->expanses, 0, sizeof grid->expanses);
    grid->added = 0;
    grid->low = vec3_of(INFINITY, INFINITY, INFINITY);
    grid->high = vec3_scale(grid->low, -1);
}

typedef struct {
    float x, y, z, radius;
    uint32_t number;
} Entry;

static void add_room(Grid *grid) {
    size_t had = grid->blocks.capacity;
    ARRAY_RESERVE(grid->blocks, had + 1);
    memset(grid->blocks.items + had, 0, (grid->blocks.capacity - had) * sizeof(Block));
}

static inline void enter(Grid *grid, uint32_t *chain, const Entry *entry) {
    if (grid->blocks.items[*chain].count % LANES == 0) {
        if (grid->blocks.count == grid->blocks.capacity) {
            add_room(grid);
        }
        grid->blocks.items[grid->blocks.count].count = 0;
        grid->blocks.items[grid->blocks.count].next = *chain;
        *chain = (uint32_t)grid->blocks.count++;
    }
    Block *block = &grid->blocks.items[*chain];
    uint32_t lane = block->count++;
    block->x[lane] = entry->x;
    block->y[lane] = entry->y;
    block->z[lane] = entry->z;
    block->radius[lane] = entry->radius;
    block->numbers[lane] = entry->number;
}

static inline void widen(double *low, double *high, double middle, double reach) {
    *low = lesser(*low, middle - reach);
    *high = greater(*high, middle + reach);
}

void grid_add(Grid *grid, uint32_t number, const Sphere *sphere) {
    while (grid->seen_by.count <= number) {
        ARRAY_PUSH(grid->seen_by, 0);
    }
    Vec3 center = sphere->center;
    Entry entry = {(float)center.x, (float)center.y, (float)center.z,
                   (float)(sphere->radius * (1 + ROUNDING) + rounding_of(center)), number};
    grid->added++;
    widen(&grid->low.x, &grid->high.x, center.x, sphere->radius);
    widen(&grid->low.y, &grid->high.y, center.y, sphere->radius);
    widen(&grid->low.z, &grid->high.z, center.z, sphere->radius);
    Expanse *expanse = expanse_of(grid, sphere->space);
    expanse->added++;
    enter(grid, &expanse->all, &entry);
    double reach = sphere->radius + HALO_METRES;
    Cells cells = cells_of(center, vec3_of(reach, reach, reach));
    if (cells_count(&cells) > MAX_CELLS_OF_A_SPHERE) {
        enter(grid, &expanse->sprawling, &entry);
        return;
    }
    uint32_t at[3] = {cells.low[0], cells.low[1], cells.low[2]};
    do {
        enter(grid, bucket_of(grid, hash_of(sphere->space, at)), &entry);
    } while (cells_next(&cells, at));
}

size_t grid_count_in(Grid *grid, uint64_t space) {
    return expanse_of(grid, space)->added;
}

void grid_free(Grid *grid) {
    free(grid->blocks.items);
    free(grid->buckets.items);
    free(grid->seen_by.items);
}

/* ---- Searching ---- */

void probe_init(Probe *probe, uint64_t space, const Vec3 *from, const Vec3 *to, double radius) {
    Vec3 travel = vec3_sub(*to, *from);
    Vec3 middle = vec3_add_scaled(*from, travel, 0.5);
    double length_squared = vec3_dot(travel, travel);
    double longest = 2 * (HALO_METRES - radius);
    probe->space = space;
    probe->from = *from;
    probe->travel = travel;
    probe->radius = radius;
    probe->last = 1;
    probe->is_small = longest >= 0 && length_squared <= longest * longest;
    probe->hash =
        hash_of(space, (uint32_t[]){cell_of(middle.x), cell_of(middle.y), cell_of(middle.z)});
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        probe->rough.from[axis] = (float)vec3_get(*from, axis);
        probe->rough.travel[axis] = (float)vec3_get(travel, axis);
    }
    probe->rough.per_length_squared = 1 / ((float)length_squared + 1e-20F);
    probe->rough.radius =
        (float)(radius * (1 + ROUNDING) + rounding_of(*from) + rounding_of(travel));
}

/* A bit for each sphere of the block that the probe meets, or that is too far out to tell. */
typedef unsigned Cull(const Block *block, const Probe *probe);

static inline unsigned cull_plainly(const Block *block, const Probe *probe) {
    const float *from = probe->rough.from;
    const float *travel = probe->rough.travel;
    float last = (float)probe->last;
    unsigned met = 0;
    for (uint32_t lane = 0; lane < block->count; lane++) {
        float x = block->x[lane] - from[0];
        float y = block->y[lane] - from[1];
        float z = block->z[lane] - from[2];
        float share =
            (x * travel[0] + y * travel[1] + z * travel[2]) * probe->rough.per_length_squared;
        share = share > 0 ? share : 0;
        share = share < last ? share : last;
        x -= travel[0] * share;
        y -= travel[1] * share;
        z -= travel[2] * share;
        float reach = block->radius[lane] + probe->rough.radius;
        met |= (unsigned)!(x * x + y * y + z * z > reach * reach) << lane;
    }
    return met;
}

#if HAS_WIDE_PATH
WIDE_PATH static inline unsigned cull_widely(const Block *block, const Probe *probe) {
    const float *from = probe->rough.from;
    const float *travel = probe->rough.travel;
    __m256 x = _mm256_loadu_ps(block->x) - from[0];
    __m256 y = _mm256_loadu_ps(block->y) - from[1];
    __m256 z = _mm256_loadu_ps(block->z) - from[2];
    __m256 share =
        (x * travel[0] + y * travel[1] + z * travel[2]) * probe->rough.per_length_squared;
    share = _mm256_min_ps(_mm256_max_ps(share, _mm256_setzero_ps()),
                          _mm256_set1_ps((float)probe->last));
    x -= travel[0] * share;
    y -= travel[1] * share;
    z -= travel[2] * share;
    __m256 reach = _mm256_loadu_ps(block->radius) + probe->rough.radius;
    __m256 met = _mm256_cmp_ps(x * x + y * y + z * z, reach * reach, _CMP_NGT_UQ);
    return (unsigned)_mm256_movemask_ps(met) & ((1U << block->count) - 1);
}
#else
#define cull_widely cull_plainly
#endif

typedef struct {
    Grid *grid;
    const Probe *probe;
    GridVisit *visit;
    void *context;
} Search;

__attribute__((always_inline)) static inline void fetch_block(const Grid *grid, uint32_t link) {
    const Block *block = &grid->blocks.items[link];
    __builtin_prefetch(block->x);
    __builtin_prefetch(block->z);
    __builtin_prefetch(block->numbers);
    __builtin_prefetch(&block->next);
}

/* This and the next two return whether the search should go on. */
static inline bool search_chain(const Search *search, uint32_t link, Cull *cull) {
    Grid *grid = search->grid;
    do {
        const Block *block = &grid->blocks.items[link];
        fetch_block(grid, block->next);
        for (unsigned met = cull(block, search->probe); met; met &= met - 1) {
            uint32_t number = block->numbers[__builtin_ctz(met)];
            bool is_new = grid->seen_by.items[number] != grid->searches;
            grid->seen_by.items[number] = grid->searches;
            if (is_new && !search->visit(search->context, number)) {
                return false;
            }
        }
        link = block->next;
    } while (link);
    return true;
}

static inline bool search_cells(const Search *search, const Cells *cells, Cull *cull) {
    uint32_t at[3] = {cells->low[0], cells->low[1], cells->low[2]};
    for (bool more = true; more;) {
        uint32_t chains[CELLS_AT_ONCE];
        size_t count = 0;
        for (; more && count < CELLS_AT_ONCE; more = cells_next(cells, at)) {
            chains[count] = *bucket_of(search->grid, hash_of(search->probe->space, at));
            fetch_block(search->grid, chains[count]);
            count += chains[count] != 0;
        }
        for (size_t i = 0; i < count; i++) {
            if (!search_chain(search, chains[i], cull)) {
                return false;
            }
        }
    }
    return true;
}

/* Narrows the shares of a probe's line to those at which it is near anything in the grid. */
static inline bool clip_to_grid(const Grid *grid, const Probe *probe, double *first, double *last) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        double from = vec3_get(probe->from, axis);
        double travel = vec3_get(probe->travel, axis);
        double rate = 1 / (travel == 0 ? 1e-100 : travel);
        double low = (vec3_get(grid->low, axis) - probe->radius - from) * rate;
        double high = (vec3_get(grid->high, axis) + probe->radius - from) * rate;
        *first = greater(lesser(low, high), *first);
        *last = lesser(greater(low, high), *last);
    }
    return grid->added && *first <= *last;
}

/* A long, slanting line crosses few of the cells in its box, so it is followed a piece at a time,
 * unless it is quicker to try every sphere. */
static inline void search_far(const Search *search, Cull *cull) {
    const Probe *probe = search->probe;
    double share = 0;
    double last = probe->last;
    if (!clip_to_grid(search->grid, probe, &share, &last)) {
        return;
    }
    double pieces = floor(vec3_length(probe->travel) * (last - share) / CELL_METRES) + 1;
    double step = (last - share) / pieces;
    Vec3 stride = vec3_scale(probe->travel, step);
    double across = 1.3 + 2 * beyond_halo(0, probe->radius) / CELL_METRES;
    const Expanse *expanse = expanse_of(search->grid, probe->space);
    if (!(pieces * across * across * across * SPHERES_FOR_A_CELL < expanse->added)) {
        search_chain(search, expanse->all, cull);
        return;
    }
    for (int piece = 0; piece < (int)pieces && share + piece * step <= probe->last; piece++) {
        Vec3 from = vec3_add_scaled(probe->from, probe->travel, share + piece * step);
        Cells cells = cells_to_search(from, stride, probe->radius);
        if (!search_cells(search, &cells, cull)) {
            return;
        }
    }
}

static inline void search_with(const Search *search, Cull *cull) {
    Grid *grid = search->grid;
    grid->searches++;
    uint32_t sprawling = expanse_of(grid, search->probe->space)->sprawling;
    if (sprawling && !search_chain(search, sprawling, cull)) {
        return;
    }
    if (search->probe->is_small) {
        search_chain(search, *bucket_of(grid, search->probe->hash), cull);
    } else {
        search_far(search, cull);
    }
}

WIDE_PATH static void search_widely(Grid *grid, const Probe *probe, GridVisit *visit,
                                    void *context) {
    search_with(&(Search){grid, probe, visit, context}, cull_widely);
}

__attribute__((flatten)) static void search_plainly(Grid *grid, const Probe *probe,
                                                    GridVisit *visit, void *context) {
    search_with(&(Search){grid, probe, visit, context}, cull_plainly);
}

void grid_search(Grid *grid, const Probe *probe, GridVisit *visit, void *context) {
    (grid->wide ? search_widely : search_plainly)(grid, probe, visit, context);
}
