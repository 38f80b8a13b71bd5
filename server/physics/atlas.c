#include "server/physics/atlas.h"

/* Room for what thrust adds to a step's travel. */
#define SLACK_METRES 0.25
/* A cover that is larger than its body by more than this is renewed. */
#define LOOSEST_METRES 100.0
/* Keeps the rounding of a cell's border from hiding a body. */
#define MARGIN_METRES 0.01

static inline Sphere sphere_round(const Body *body, double seconds) {
    Vec3 end = vec3_add_scaled(body->pose.position, body->velocity, seconds);
    Vec3 half = vec3_scale(vec3_sub(end, body->before.position), 0.5);
    return (Sphere){body->space, vec3_add(body->before.position, half),
                    body->design->radius + vec3_length(half) + MARGIN_METRES};
}

static inline bool holds(const Sphere *outer, const Sphere *inner) {
    Vec3 offset = vec3_sub(outer->center, inner->center);
    double room = outer->radius - inner->radius;
    return vec3_dot(offset, offset) <= room * room && room >= 0 && room < LOOSEST_METRES &&
           outer->space == inner->space;
}

/* Old spheres stay in a grid until they would make up a fifth of it. */
static void update_grid(Atlas *atlas, Layer layer, size_t members) {
    Grid *grid = &atlas->grids[layer];
    const Indices *uncovered = &atlas->uncovered[layer];
    const Cover *covers = atlas->covers.items;
    if (grid->added && grid->added + uncovered->count <= members + members / 4 &&
        members <= grid->buckets.count) {
        for (size_t i = 0; i < uncovered->count; i++) {
            grid_add(grid, uncovered->items[i], &covers[uncovered->items[i]].sphere);
        }
        return;
    }
    /* Fixed bodies are often large, and lie in many cells. */
    grid_reset(grid, layer == LAYER_FIXED ? 4 * members : members);
    for (uint32_t place = 0; place < atlas->covers.count; place++) {
        if (covers[place].layer == layer) {
            grid_add(grid, place, &covers[place].sphere);
        }
    }
}

void atlas_update(Atlas *atlas, Body *bodies, size_t count, double seconds) {
    size_t members[LAYER_COUNT] = {0};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        ARRAY_RESERVE(atlas->uncovered[layer], count);
        atlas->uncovered[layer].count = 0;
    }
    ARRAY_RESERVE(atlas->covers, count);
    ARRAY_RESERVE(atlas->settled, count);
    for (uint32_t place = 0; place < count; place++) {
        if (place < atlas->covers.count && atlas->settled.items[place]) {
            members[LAYER_FIXED]++;
            continue;
        }
        atlas->settled.items[place] = bodies[place].fixed ? bodies[place].tag : 0;
        Cover *cover = &atlas->covers.items[place];
        Layer layer = bodies[place].fixed ? LAYER_FIXED : LAYER_MOVING;
        Sphere needed = sphere_round(&bodies[place], seconds);
        members[layer]++;
        if (place >= atlas->covers.count || cover->layer != layer ||
            !holds(&cover->sphere, &needed)) {
            needed.radius += SLACK_METRES;
            *cover = (Cover){needed, layer};
            atlas->uncovered[layer].items[atlas->uncovered[layer].count++] = place;
        }
    }
    atlas->bodies = bodies;
    atlas->covers.count = count;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        update_grid(atlas, layer, members[layer]);
    }
}

typedef struct {
    const Atlas *atlas;
    Layer layer;
    uint64_t space;
    BodyVisit *visit;
    void *context;
} Search;

/* An old sphere may name a place that has gone, or that another kind of body has taken. */
static bool visit_place(void *context, uint32_t place) {
    const Search *search = context;
    if (place >= search->atlas->covers.count) {
        return true;
    }
    Body *body = &search->atlas->bodies[place];
    bool belongs = body->fixed == (search->layer == LAYER_FIXED) && body->space == search->space;
    return !belongs || search->visit(search->context, body);
}

void atlas_search(Atlas *atlas, Layer layer, const Probe *probe, BodyVisit *visit, void *context) {
    Search search = {atlas, layer, probe->space, visit, context};
    grid_search(&atlas->grids[layer], probe, visit_place, &search);
}

void atlas_free(Atlas *atlas) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        grid_free(&atlas->grids[layer]);
        free(atlas->uncovered[layer].items);
    }
    free(atlas->covers.items);
    free(atlas->settled.items);
}
