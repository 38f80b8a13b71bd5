#include "server/physics/nearest.h"

#include "server/physics/geometry.h"

/* The search widens from the first of these radii, and beyond the second takes in the whole ball.
 */
#define FIRST_METRES 200.0
#define LAST_METRES 10000.0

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
    if (body->tag != ball->ignore && distance <= ball->radius + body->design->radius) {
        insert(search->found, search->most, (NearBody){body, distance});
    }
    return true;
}

static void search_within(Atlas *atlas, Search *search, double radius) {
    const Ball *ball = search->ball;
    Probe probe;
    probe_init(&probe, ball->space, &ball->center, &ball->center, radius);
    search->found->count = 0;
    atlas_search(atlas, LAYER_MOVING, &probe, consider, search);
    if (!ball->moving_only) {
        atlas_search(atlas, LAYER_FIXED, &probe, consider, search);
    }
}

void nearest_find(Atlas *atlas, const Ball *ball, size_t most, NearBodies *found) {
    found->count = 0;
    if (!most || !vec3_is_finite(ball->center) || !(ball->radius >= 0)) {
        return;
    }
    Search search = {ball, most, found};
    double radius = FIRST_METRES;
    while (2 * radius < ball->radius && radius < LAST_METRES) {
        search_within(atlas, &search, radius);
        if (found->count == most && found->items[most - 1].distance <= radius) {
            return;
        }
        radius *= 2;
    }
    search_within(atlas, &search, ball->radius);
}
