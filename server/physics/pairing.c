#include "server/physics/pairing.h"

#include <string.h>

#include "common/sorting.h"
#include "server/physics/geometry.h"

#define RANK_METRES 2.0

/* A body is in a pile if its sphere meets more moving ones than the first of these. If all bodies
 * together meet more than MOST_MEETINGS, the second holds instead. */
enum { MOST_NEIGHBOURS = 40, MOST_NEIGHBOURS_IN_A_CRUSH = 6, MOST_MEETINGS = 2048 };

typedef struct {
    Pairing *pairing;
    double seconds;
    size_t most_neighbours;
    Body *body;
    size_t neighbours;
} Seeker;

/* The answer is the same, to the bit, either way round. */
static bool spheres_meet(const Body *a, const Body *b, double seconds) {
    Vec3 travel = vec3_scale(vec3_sub(a->velocity, b->velocity), seconds);
    double reach = a->design->radius + b->design->radius + THRUST_METRES;
    return a->space == b->space && (!a->kin || a->kin != b->kin) &&
           path_meets_sphere(a->pose.position, travel, b->pose.position, reach);
}

static bool meet(void *context, Body *other) {
    Seeker *seeker = context;
    if (other != seeker->body && spheres_meet(seeker->body, other, seeker->seconds)) {
        ARRAY_PUSH(seeker->pairing->meetings, (Pair){.a = seeker->body, .b = other});
        seeker->neighbours += !other->fixed;
    }
    return seeker->neighbours <= seeker->most_neighbours;
}

/* Morton's order: the bits of the three coordinates, interleaved. */
static uint64_t rank_of(Vec3 position) {
    uint64_t rank = 0;
    for (int axis = 0; axis < 3; axis++) {
        uint64_t cell = (uint64_t)clamp(vec3_get(position, axis) / RANK_METRES + 1e12, 0, 2e12);
        for (int bit = 0; bit < 21; bit++) {
            rank |= (cell >> bit & 1) << (3 * bit + axis);
        }
    }
    return rank;
}

static void seek_partners(Seeker *seeker, Atlas *atlas) {
    Pairing *pairing = seeker->pairing;
    Body *body = seeker->body;
    Vec3 end = vec3_add_scaled(body->pose.position, body->velocity, seeker->seconds);
    Probe probe;
    probe_init(&probe, body->space, &body->pose.position, &end,
               body->design->radius + THRUST_METRES);
    atlas_search(atlas, LAYER_FIXED, &probe, meet, seeker);
    size_t met_before = pairing->meetings.count;
    atlas_search(atlas, LAYER_MOVING, &probe, meet, seeker);
    if (seeker->neighbours > seeker->most_neighbours) {
        pairing->meetings.count = met_before;
        pairing->is_piled.items[body - atlas->bodies] = true;
        ARRAY_PUSH(pairing->piled, (Piled){body, rank_of(body->pose.position)});
    }
}

static int compare_piled(const void *left, const void *right) {
    const Piled *a = left;
    const Piled *b = right;
    if (a->body->space != b->body->space) {
        return COMPARE(a->body->space, b->body->space);
    }
    return a->rank != b->rank ? COMPARE(a->rank, b->rank) : body_compare(a->body, b->body);
}

static void pair_the_piled(Pairing *pairing, Encounters *encounters, double seconds) {
    ARRAY_SORT_IN_ROOM(pairing->piled, compare_piled);
    for (size_t i = 1; i < pairing->piled.count; i++) {
        Body *a = pairing->piled.items[i - 1].body;
        Body *b = pairing->piled.items[i].body;
        if (spheres_meet(a, b, seconds)) {
            encounters_consider(encounters, a, b, seconds);
        }
    }
}

/* False, and unfinished, if there are more than `most_meetings`. */
static bool list_meetings(Pairing *pairing, Atlas *atlas, double seconds, size_t most_neighbours,
                          size_t most_meetings) {
    size_t count = atlas->covers.count;
    pairing->meetings.count = 0;
    pairing->piled.count = 0;
    ARRAY_RESERVE(pairing->is_piled, count);
    memset(pairing->is_piled.items, 0, count * sizeof(bool));
    size_t meetings = 0;
    for (size_t i = 0; i < count && meetings <= most_meetings; i++) {
        Seeker seeker = {pairing, seconds, most_neighbours, &atlas->bodies[i], 0};
        if (!atlas->settled.items[i]) {
            seek_partners(&seeker, atlas);
            meetings += seeker.neighbours;
        }
    }
    return meetings <= most_meetings;
}

void pairing_run(Pairing *pairing, Atlas *atlas, Encounters *encounters, double seconds) {
    if (!list_meetings(pairing, atlas, seconds, MOST_NEIGHBOURS, MOST_MEETINGS)) {
        list_meetings(pairing, atlas, seconds, MOST_NEIGHBOURS_IN_A_CRUSH, SIZE_MAX);
    }
    for (size_t i = 0; i < pairing->meetings.count; i++) {
        const Pair *pair = &pairing->meetings.items[i];
        bool is_mutual = !pair->b->fixed && !pairing->is_piled.items[pair->b - atlas->bodies];
        if (!is_mutual || pair->a < pair->b) {
            encounters_consider(encounters, pair->a, pair->b, seconds);
        }
    }
    pair_the_piled(pairing, encounters, seconds);
}

void pairing_free(Pairing *pairing) {
    free(pairing->meetings.items);
    free(pairing->piled.items);
    free(pairing->is_piled.items);
}
