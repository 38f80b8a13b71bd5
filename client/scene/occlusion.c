#include "client/scene/occlusion.h"

enum { GRID = 56, RAYS = 6, STEPS = 4 };

/* A cube round the centre of mass, as wide as the design. */
typedef struct {
    bool solid[GRID][GRID][GRID];
    double cell; /* metres */
} Grid;

static int cell_index(const Grid *grid, double coordinate) {
    return (int)clamp(coordinate / grid->cell + GRID / 2.0, 0, GRID - 1);
}

static double cell_middle(const Grid *grid, int index) {
    return (index + 0.5 - GRID / 2.0) * grid->cell;
}

/* Marks the cells of one row along z that lie inside the hull. `start` is the row's point at z = 0
 * and `along` its direction, in the hull's axes. */
static void fill_row(const Grid *grid, bool row[GRID], const Hull *hull, Vec3 start, Vec3 along) {
    double enter = -GRID * grid->cell;
    double leave = GRID * grid->cell;
    for (size_t i = 0; i < hull->face_count && enter < leave; i++) {
        /* Swollen a little, or a thin wing could slip between the cells' middles. */
        double room =
            hull->faces[i].offset + 0.25 * grid->cell - vec3_dot(hull->faces[i].normal, start);
        double rate = vec3_dot(hull->faces[i].normal, along);
        if (rate >= 0 && room < leave * rate) {
            leave = rate > 0 ? room / rate : enter;
        } else if (rate < 0 && room < enter * rate) {
            enter = room / rate;
        }
    }
    for (int z = cell_index(grid, enter); enter < leave && z <= cell_index(grid, leave); z++) {
        row[z] |= cell_middle(grid, z) >= enter && cell_middle(grid, z) <= leave;
    }
}

static void fill_hull(Grid *grid, const Design *design, const PlacedPart *placed,
                      const Hull *hull) {
    Mat3 into_part = mat3_transpose(&placed->basis);
    Vec3 origin = vec3_sub(placed->at, design->mass.center);
    Vec3 center = vec3_add(mat3_apply(&placed->basis, hull->center), origin);
    int last_x = cell_index(grid, center.x + hull->radius);
    int last_y = cell_index(grid, center.y + hull->radius);
    for (int x = cell_index(grid, center.x - hull->radius); x <= last_x; x++) {
        for (int y = cell_index(grid, center.y - hull->radius); y <= last_y; y++) {
            Vec3 start = vec3_sub(vec3_of(cell_middle(grid, x), cell_middle(grid, y), 0), origin);
            fill_row(grid, grid->solid[x][y], hull, mat3_apply(&into_part, start),
                     mat3_apply(&into_part, vec3_axis(2)));
        }
    }
}

static bool is_blocked(const Grid *grid, Vec3 from, Vec3 direction) {
    for (int step = 0; step < STEPS; step++) {
        Vec3 at = vec3_add_scaled(from, direction, grid->cell * 1.5 * step);
        if (grid->solid[cell_index(grid, at.x)][cell_index(grid, at.y)][cell_index(grid, at.z)]) {
            return true;
        }
    }
    return false;
}

static double openness(const Grid *grid, const ModelVertex *vertex) {
    Vec3 normal = {vertex->normal[0], vertex->normal[1], vertex->normal[2]};
    Vec3 from = {vertex->position[0], vertex->position[1], vertex->position[2]};
    Vec3 aside = vec3_perpendicular(normal);
    Vec3 onward = vec3_cross(normal, aside);
    int open = 0;
    for (int i = 0; i < RAYS; i++) {
        Vec3 ray = vec3_add_scaled(vec3_scale(normal, 0.45), aside, 0.89 * cos(2 * PI * i / RAYS));
        ray = vec3_add_scaled(ray, onward, 0.89 * sin(2 * PI * i / RAYS));
        open += !is_blocked(grid, vec3_add_scaled(from, normal, 1.1 * grid->cell), ray);
    }
    return (double)open / RAYS;
}

void occlusion_shade(Model *model, const Design *design) {
    Grid *grid = memory_new(1, sizeof *grid);
    grid->cell = 2.1 * design->radius / GRID;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        for (size_t j = 0; j < placed->part->model_count; j++) {
            fill_hull(grid, design, placed, &placed->part->model[j].hull);
        }
    }
    for (size_t i = 0; i < model->vertices.count; i++) {
        ModelVertex *vertex = &model->vertices.items[i];
        vertex->openness = vertex->openness > 0 ? vertex->openness : (float)openness(grid, vertex);
    }
    free(grid);
}
