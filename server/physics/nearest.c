#include "server/physics/nearest.h"

#include "server/physics/geometry.h"

/* The search widens from the first of these radii, and beyond the second takes in the whole ball.
 */
#define FIRST_METRES 200.0
#define LAST_METRES 10000.0
#define WIDENING 1.35 /* from one try in a crowd to the next */
/* Of a radius: far more than rounding takes from it. */
#define SURE_SHARE 0.999

/* Moving bodies in one space, from which it pays to sort them. */
enum { CROWD = 256, TRIES_IN_A_CROWD = 6 };

typedef struct {
    const Ball *ball;
    size_t most;
    NearBodies *found;
} Search;

static bool is_nearer(const NearBody *a, const NearBody *b) {
    return a->distance != b->distance ? a->distance < b->distance
                                      : body_compare(a->body, b->body) < 0;
}

static void insert(NearBodies *found, size_t most, NearBody near) {
    if (found->count < most) {
        ARRAY_PUSH(*found, near);
    } else if (!is_nearer(&near, &found->items[most - 1])) {
        return;
    }
    size_t place = found->count - 1;
    for (; place > 0 && is_nearer(&near, &found->items[place - 1]); place--) {
        found->items[place] = found->items[place - 1];
    }
    found->items[place] = near;
}

static bool consider(void *context, Body *body) {
    const Search *search = context;
    const Ball *ball = search->ball;
    double distance = vec3_distance(body->pose.position, ball->center);
    bool reaches = distance <= ball->radius || distance <= ball->radius + body->design->radius;
    if (reaches && body->tag != ball->ignore) {
        insert(search->found, search->most, (NearBody){body, distance});
    }
    return true;
}

static void search_layer(Atlas *atlas, Layer layer, Search *search, double radius) {
    const Ball *ball = search->ball;
    if (layer == LAYER_MOVING || !ball->moving_only) {
        Probe probe;
        probe_init(&probe, ball->space, &ball->center, &ball->center, radius);
        atlas_search(atlas, layer, &probe, consider, search);
    }
}

static void search_within(Atlas *atlas, Search *search, double radius) {
    search->found->count = 0;
    search_layer(atlas, LAYER_MOVING, search, radius);
    search_layer(atlas, LAYER_FIXED, search, radius);
}

static bool has_all_within(const Search *search, double radius) {
    const NearBodies *found = search->found;
    return found->count == search->most && found->items[found->count - 1].distance <= radius;
}

/* Only a space with most of the moving bodies has one, so there is one at a time. */
static bool has_crowd(Nearest *nearest, Atlas *atlas, uint64_t space) {
    Grid *moving = &atlas->grids[LAYER_MOVING];
    size_t count = grid_count_in(moving, space);
    if (!nearest->crowd_is_current && count >= CROWD && 2 * count > moving->added) {
        crowd_gather(&nearest->crowd, atlas->bodies, atlas->covers.count, space);
        nearest->crowd_is_current = true;
    }
    return nearest->crowd_is_current && nearest->crowd.space == space;
}

static void consider_places(const Indices *places, Body *bodies, Search *search) {
    for (size_t i = 0; i < places->count; i++) {
        __builtin_prefetch(&bodies[places->items[i]].tag);
        __builtin_prefetch(&bodies[places->items[i]].pose.position.z);
    }
    search->found->count = 0;
    for (size_t i = 0; i < places->count; i++) {
        consider(search, &bodies[places->items[i]]);
    }
}

/* False if too few of the crowd are near. */
static bool search_crowd(Nearest *nearest, Atlas *atlas, Search *search) {
    double radius = crowd_radius_for(&nearest->crowd, search->most);
    for (int tries = 0; tries < TRIES_IN_A_CROWD && radius < search->ball->radius; tries++) {
        crowd_search(&nearest->crowd, search->ball->center, radius, &nearest->places);
        if (nearest->places.count >= search->most) {
            consider_places(&nearest->places, atlas->bodies, search);
            if (has_all_within(search, SURE_SHARE * radius)) {
                search_layer(atlas, LAYER_FIXED, search, radius);
                return true;
            }
        }
        radius *= WIDENING;
    }
    return false;
}

void nearest_find(Nearest *nearest, Atlas *atlas, const Ball *ball, size_t most) {
    NearBodies *found = &nearest->found;
    found->count = 0;
    if (!most || !vec3_is_finite(ball->center) || !(ball->radius >= 0)) {
        return;
    }
    Search search = {ball, most, found};
    if (has_crowd(nearest, atlas, ball->space) && search_crowd(nearest, atlas, &search)) {
        return;
    }
    double radius = FIRST_METRES;
    while (2 * radius < ball->radius && radius < LAST_METRES) {
        search_within(atlas, &search, radius);
        if (has_all_within(&search, radius)) {
            return;
        }
        radius *= 2;
    }
    search_within(atlas, &search, ball->radius);
}

void nearest_free(Nearest *nearest) {
    crowd_free(&nearest->crowd);
    free(nearest->found.items);
    free(nearest->places.items);
}
