#include "server/physics/grid.h"

#include <string.h>

#define CELL_METRES 128.0
#define MAX_CELLS_OF_A_BOX 512

typedef struct {
    int64_t low[3], high[3];
    double count;
} Cells;

Bounds bounds_of_path(Vec3 from, Vec3 to, double radius) {
    Vec3 travel = vec3_sub(to, from);
    Vec3 middle = vec3_add_scaled(from, travel, 0.5);
    Vec3 reach = {fabs(travel.x) / 2 + radius, fabs(travel.y) / 2 + radius,
                  fabs(travel.z) / 2 + radius};
    return (Bounds){vec3_sub(middle, reach), vec3_add(middle, reach)};
}

static bool overlap(const Bounds *a, const Bounds *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

static int64_t cell_of(double metres) {
    return (int64_t)floor(clamp(metres / CELL_METRES, -1e15, 1e15));
}

static Cells cells_of(Bounds box) {
    Cells cells = {.count = 1};
    for (int axis = 0; axis < 3; axis++) {
        cells.low[axis] = cell_of(vec3_get(box.low, axis));
        cells.high[axis] = cell_of(vec3_get(box.high, axis));
        cells.count *= (double)(cells.high[axis] - cells.low[axis] + 1);
    }
    return cells;
}

static uint32_t *bucket_of(Grid *grid, int64_t x, int64_t y, int64_t z) {
    uint64_t hash = (uint64_t)x * 0x9e3779b97f4a7c15U + (uint64_t)y * 0xc2b2ae3d27d4eb4fU +
                    (uint64_t)z * 0x165667b19e3779f9U;
    return &grid->buckets.items[(hash >> 32) & (grid->buckets.count - 1)];
}

void grid_reset(Grid *grid, size_t count) {
    size_t buckets = 16;
    while (buckets < count * 4) {
        buckets *= 2;
    }
    ARRAY_RESERVE(grid->buckets, buckets);
    memset(grid->buckets.items, 0, buckets * sizeof *grid->buckets.items);
    grid->buckets.count = buckets;
    grid->boxes.count = 0;
    grid->entries.count = 0;
    grid->sprawling.count = 0;
    grid->seen_by.count = 0;
}

static void enter(Grid *grid, uint32_t *bucket, uint32_t box) {
    ARRAY_PUSH(grid->entries, (GridEntry){box, *bucket});
    *bucket = (uint32_t)grid->entries.count;
}

void grid_add(Grid *grid, Bounds box) {
    uint32_t number = (uint32_t)grid->boxes.count;
    ARRAY_PUSH(grid->boxes, box);
    ARRAY_PUSH(grid->seen_by, 0);
    Cells cells = cells_of(box);
    if (cells.count > MAX_CELLS_OF_A_BOX) {
        ARRAY_PUSH(grid->sprawling, number);
        return;
    }
    for (int64_t x = cells.low[0]; x <= cells.high[0]; x++) {
        for (int64_t y = cells.low[1]; y <= cells.high[1]; y++) {
            for (int64_t z = cells.low[2]; z <= cells.high[2]; z++) {
                enter(grid, bucket_of(grid, x, y, z), number);
            }
        }
    }
}

static void consider(Grid *grid, uint32_t number, const Bounds *box, Indices *found) {
    if (grid->seen_by.items[number] != grid->query && overlap(&grid->boxes.items[number], box)) {
        grid->seen_by.items[number] = grid->query;
        ARRAY_PUSH(*found, number);
    }
}

static void consider_chain(Grid *grid, uint32_t link, const Bounds *box, Indices *found) {
    for (; link; link = grid->entries.items[link - 1].next) {
        consider(grid, grid->entries.items[link - 1].box, box, found);
    }
}

void grid_query(Grid *grid, Bounds box, Indices *found) {
    found->count = 0;
    grid->query++;
    Cells cells = cells_of(box);
    if (cells.count > (double)grid->boxes.count) {
        for (uint32_t number = 0; number < grid->boxes.count; number++) {
            consider(grid, number, &box, found);
        }
        return;
    }
    for (size_t i = 0; i < grid->sprawling.count; i++) {
        consider(grid, grid->sprawling.items[i], &box, found);
    }
    for (int64_t x = cells.low[0]; x <= cells.high[0]; x++) {
        for (int64_t y = cells.low[1]; y <= cells.high[1]; y++) {
            for (int64_t z = cells.low[2]; z <= cells.high[2]; z++) {
                consider_chain(grid, *bucket_of(grid, x, y, z), &box, found);
            }
        }
    }
}

void grid_free(Grid *grid) {
    free(grid->boxes.items);
    free(grid->entries.items);
    free(grid->buckets.items);
    free(grid->sprawling.items);
    free(grid->seen_by.items);
}
