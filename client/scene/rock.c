/* Rock is one skin, made of a cube's six grids, drawn tight round a cluster of convex lumps and
 * then dented. */
#include "client/scene/convex.h"
#include "client/scene/piece.h"
#include "common/random.h"

enum { CRATERS = 22, RIPPLES = 12, MAX_LUMPS = 16 };

static const int level_grid[DETAIL_LEVELS] = {26, 12, 6, 3};

typedef struct {
    const Hull *lumps[MAX_LUMPS]; /* the first holds the centre */
    size_t lump_count;
    Vec3 craters[CRATERS]; /* unit directions */
    double crater_radii[CRATERS];
    Vec3 ripples[RIPPLES]; /* wave vectors */
} Rock;

/* A part's first lump takes in those that are centred near it. Any other stands alone. */
static bool is_in_cluster(const Part *part, const ModelPiece *lump) {
    const ModelPiece *first = &part->model[0];
    return lump - first < MAX_LUMPS && first->finish.surface == SURFACE_ROCK &&
           lump->finish.surface == SURFACE_ROCK &&
           vec3_distance(lump->hull.center, first->hull.center) < first->hull.radius;
}

static Rock rock_of(const Piece *piece) {
    const Part *part = piece->placed->part;
    const Hull *hull = &piece->shape->hull;
    Rock rock = {.lumps = {hull}, .lump_count = 1};
    for (size_t i = 1; piece->shape == part->model && i < part->model_count; i++) {
        if (is_in_cluster(part, &part->model[i])) {
            rock.lumps[rock.lump_count++] = &part->model[i].hull;
        }
    }
    Random random = random_stream((uint64_t)(hull->radius * 1e6), hull->point_count);
    for (int i = 0; i < CRATERS; i++) {
        rock.craters[i] = random_direction(&random);
        rock.crater_radii[i] = 0.13 + 0.3 * pow(random_between(&random, 0, 1), 2.5);
    }
    for (int i = 0; i < RIPPLES; i++) {
        rock.ripples[i] = vec3_scale(random_direction(&random), 2.5 + 0.8 * i);
    }
    return rock;
}

/* How far along a ray it leaves the hull; 0 if it misses. */
static double exit_distance(const Hull *hull, Vec3 origin, Vec3 direction) {
    Crossing crossing = convex_crossing(hull, origin, direction);
    return crossing.enter < crossing.leave ? crossing.leave : 0;
}

/* How far the stone stands above its lumps, as a share of their reach. */
static double relief(const Rock *rock, Vec3 direction) {
    double height = 0;
    for (int i = 0; i < RIPPLES; i++) {
        double wave = sin(vec3_dot(rock->ripples[i], direction) + i);
        height += (0.64 - fabs(wave)) * 0.12 / (3 + i);
    }
    for (int i = 0; i < CRATERS; i++) {
        double out = vec3_distance(direction, rock->craters[i]) / rock->crater_radii[i];
        if (out < 1.6) {
            double bowl = fmin(out * out - 1, 0);
            double rim = exp(-(out - 1) * (out - 1) * 16);
            height += rock->crater_radii[i] * (0.24 * bowl + 0.07 * rim);
        }
    }
    return fmax(height, -0.15);
}

static Vec3 rock_point(const Rock *rock, Vec3 direction) {
    Vec3 center = rock->lumps[0]->center;
    double reach = 0;
    for (size_t i = 0; i < rock->lump_count; i++) {
        const Hull *lump = rock->lumps[i];
        Vec3 apart = vec3_sub(lump->center, center);
        double along = vec3_dot(apart, direction);
        double half_chord_squared =
            lump->radius * lump->radius + along * along - vec3_dot(apart, apart);
        if (half_chord_squared > 0 && along + sqrt(half_chord_squared) > reach) {
            reach = fmax(reach, exit_distance(lump, center, direction));
        }
    }
    return vec3_add_scaled(center, direction, reach * (1 + relief(rock, direction)));
}

static Vec3 grid_direction(int side, int grid, int column, int row) {
    double sign = side < 3 ? 1 : -1;
    /* The tangent spreads the cells evenly over the sphere. */
    double across = tan((2.0 * column / grid - 1) * PI / 4);
    double along = tan((2.0 * row / grid - 1) * PI / 4);
    Vec3 point = vec3_scale(vec3_axis(side % 3), sign);
    point = vec3_add_scaled(point, vec3_axis((side + 1) % 3), across * sign);
    return vec3_unit(vec3_add_scaled(point, vec3_axis((side + 2) % 3), along));
}

/* From three samples round the direction, which smooths the folds between lumps. It depends on the
 * direction alone, so the six grids agree where they meet. */
static ModelVertex rock_vertex(const Piece *piece, const Rock *rock, Vec3 direction, int grid) {
    Vec3 aside = vec3_unit(vec3_cross(direction, vec3_of(0.31, 0.87, 0.38)));
    Vec3 onward = vec3_cross(direction, aside);
    Vec3 samples[3];
    double reach = 0;
    for (int i = 0; i < 3; i++) {
        Vec3 toward = vec3_add_scaled(direction, aside, cos(i * 2 * PI / 3) * 0.9 / grid);
        toward = vec3_add_scaled(toward, onward, sin(i * 2 * PI / 3) * 0.9 / grid);
        samples[i] = rock_point(rock, vec3_unit(toward));
        reach += vec3_distance(samples[i], rock->lumps[0]->center) / 3;
    }
    Vec3 normal = vec3_cross(vec3_sub(samples[1], samples[0]), vec3_sub(samples[2], samples[0]));
    Vec3 point = vec3_add_scaled(rock->lumps[0]->center, direction, reach);
    ModelVertex vertex = piece_vertex(piece, point, vec3_unit(normal));
    double shade = clamp(1 + 7 * relief(rock, direction), 0.5, 1.3); /* hollows are darker */
    for (int i = 0; i < 3; i++) {
        vertex.color[i] *= (float)shade;
    }
    return vertex;
}

void piece_add_rock(const Piece *piece, Model *model, int level) {
    const Part *part = piece->placed->part;
    if (piece->shape != part->model && is_in_cluster(part, piece->shape)) {
        return;
    }
    Rock rock = rock_of(piece);
    double share = fmin(1.6 * piece->shape->hull.radius / piece->design->radius, 1);
    int grid = (int)fmax(level_grid[level] * share, 2);
    size_t stride = (size_t)grid + 1;
    for (int side = 0; side < 6; side++) {
        for (int row = 0; row <= grid; row++) {
            for (int column = 0; column <= grid; column++) {
                size_t here = model->vertices.count;
                Vec3 direction = grid_direction(side, grid, column, row);
                ARRAY_PUSH(model->vertices, rock_vertex(piece, &rock, direction, grid));
                if (row > 0 && column > 0) {
                    piece_triangle(piece, model, here - stride - 1, here - stride, here);
                    piece_triangle(piece, model, here - stride - 1, here, here - 1);
                }
            }
        }
    }
}
