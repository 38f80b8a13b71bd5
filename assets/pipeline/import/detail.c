/* Coarser levels of a mesh. All the vertices in a cell of a grid move to one place, whatever their
 * groups, so no cracks open, and the triangles that this flattens are dropped. */
#include "assets/pipeline/import/import.h"

enum { FEW_TRIANGLES = 100 };

/* Cells along the mesh's diagonal: each is about two pixels where its level is first drawn. */
static const double CELLS[MESH_LEVELS] = {0, 80, 30, 10};
static const double WORTH_KEEPING = 0.75; /* of the triangles of the level before */

typedef struct {
    Vec3 sum;
    double count;
} Cell;

typedef struct {
    Vec3 low;
    double cell; /* metres */
    size_t side;
    Cell *cells;
} Grid;

typedef struct {
    MeshVertex vertex;
    uint32_t corner;
} Use;

static Vec3 position_of(const MeshVertex *vertex) {
    return vec3_of(vertex->position[0], vertex->position[1], vertex->position[2]);
}

static int compare_floats(const float *a, const float *b, size_t count) {
    int order = 0;
    for (size_t i = 0; !order && i < count; i++) {
        order = COMPARE(a[i], b[i]);
    }
    return order;
}

static int compare_uses(const void *a, const void *b) {
    const MeshVertex *first = &((const Use *)a)->vertex;
    const MeshVertex *second = &((const Use *)b)->vertex;
    int order = compare_floats(first->position, second->position, 3);
    order = order ? order : compare_floats(first->normal, second->normal, 3);
    return order ? order : compare_floats(first->place, second->place, 2);
}

/* Keeps one of each vertex, where every corner had its own. */
static void weld(MeshLevel *level) {
    size_t count = level->vertices.count;
    Use *uses = memory_new(count, sizeof *uses);
    for (uint32_t i = 0; i < count; i++) {
        uses[i] = (Use){level->vertices.items[i], i};
    }
    qsort(uses, count, sizeof *uses, compare_uses);
    level->vertices.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_uses(&uses[i - 1], &uses[i]) != 0) {
            level->vertices.items[level->vertices.count++] = uses[i].vertex;
        }
        level->indices.items[uses[i].corner] = (uint32_t)level->vertices.count - 1;
    }
    free(uses);
}

static Cell *cell_of(const Grid *grid, const MeshVertex *vertex) {
    Vec3 offset = vec3_scale(vec3_sub(position_of(vertex), grid->low), 1 / grid->cell);
    return &grid->cells[((size_t)offset.x * grid->side + (size_t)offset.y) * grid->side +
                        (size_t)offset.z];
}

static Grid grid_of(const PartMesh *mesh, double cells) {
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = vec3_scale(low, -1);
    const MeshGroup *end = mesh->groups.items + mesh->groups.count;
    for (const MeshGroup *group = mesh->groups.items; group < end; group++) {
        for (size_t i = 0; i < group->levels[0].vertices.count; i++) {
            Vec3 at = position_of(&group->levels[0].vertices.items[i]);
            low = vec3_of(fmin(low.x, at.x), fmin(low.y, at.y), fmin(low.z, at.z));
            high = vec3_of(fmax(high.x, at.x), fmax(high.y, at.y), fmax(high.z, at.z));
        }
    }
    Grid grid = {low, fmax(vec3_distance(low, high), 1e-6) / cells, (size_t)cells + 1, NULL};
    grid.cells = memory_new(grid.side * grid.side * grid.side, sizeof(Cell));
    for (const MeshGroup *group = mesh->groups.items; group < end; group++) {
        for (size_t i = 0; i < group->levels[0].vertices.count; i++) {
            const MeshVertex *vertex = &group->levels[0].vertices.items[i];
            Cell *cell = cell_of(&grid, vertex);
            *cell = (Cell){vec3_add(cell->sum, position_of(vertex)), cell->count + 1};
        }
    }
    return grid;
}

static MeshLevel coarsened(const MeshLevel *finest, const Grid *grid) {
    MeshLevel level = {0};
    for (size_t first = 0; first < finest->indices.count; first += 3) {
        MeshVertex corners[3];
        const Cell *cells[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = finest->vertices.items[finest->indices.items[first + i]];
            cells[i] = cell_of(grid, &corners[i]);
        }
        if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]) {
            continue;
        }
        for (size_t i = 0; i < 3; i++) {
            for (int axis = 0; axis < 3; axis++) {
                corners[i].position[axis] =
                    (float)(vec3_get(cells[i]->sum, axis) / cells[i]->count);
            }
            ARRAY_PUSH(level.indices, (uint32_t)level.vertices.count);
            ARRAY_PUSH(level.vertices, corners[i]);
        }
    }
    weld(&level);
    if (level.vertices.count == 0) {
        /* Unlike a level with no vertices, this one draws nothing. */
        ARRAY_PUSH(level.vertices, (MeshVertex){0});
    }
    return level;
}

/* Returns its corners. */
static size_t add_level(PartMesh *mesh, int level) {
    Grid grid = grid_of(mesh, CELLS[level]);
    size_t corners = 0;
    for (size_t i = 0; i < mesh->groups.count; i++) {
        MeshLevel *levels = mesh->groups.items[i].levels;
        levels[level] = coarsened(&levels[0], &grid);
        corners += levels[level].indices.count;
    }
    free(grid.cells);
    return corners;
}

static void drop_level(PartMesh *mesh, int level) {
    for (size_t i = 0; i < mesh->groups.count; i++) {
        MeshLevel *dropped = &mesh->groups.items[i].levels[level];
        free(dropped->vertices.items);
        free(dropped->indices.items);
        *dropped = (MeshLevel){0};
    }
}

void detail_add_levels(PartMesh *mesh) {
    size_t finer = 0;
    for (size_t i = 0; i < mesh->groups.count; i++) {
        weld(&mesh->groups.items[i].levels[0]);
        finer += mesh->groups.items[i].levels[0].indices.count;
    }
    for (int level = 1; level < MESH_LEVELS; level++) {
        size_t corners = add_level(mesh, level);
        if (corners == 0 || finer < 3 * FEW_TRIANGLES ||
            (double)corners > WORTH_KEEPING * (double)finer) {
            drop_level(mesh, level);
        } else {
            finer = corners;
        }
    }
}
