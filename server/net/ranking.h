/* Items with ranks, of which the lowest are wanted. Finding those takes no sort. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "common/memory.h"

/* A rank above an item's number, so that no two are equal and they compare as integers. */
typedef uint64_t Ranked;

/* All zeros is an empty one. Release with free(ranking.items). */
typedef ARRAY(Ranked) Ranking;

/* The rank may be infinite, but not negative. */
static inline Ranked ranked_of(size_t item, float rank) {
    uint32_t bits = 0;
    memcpy(&bits, &rank, sizeof bits);
    return (uint64_t)bits << 32 | item;
}

static inline void ranking_add(Ranking *ranking, size_t item, double rank) {
    if (ranking->count == ranking->capacity) {
        ARRAY_RESERVE(*ranking, ranking->count + 1);
    }
    ranking->items[ranking->count++] = ranked_of(item, (float)rank);
}

static inline size_t ranked_item(Ranked ranked) {
    return (uint32_t)ranked;
}

static inline double ranked_rank(Ranked ranked) {
    uint32_t bits = (uint32_t)(ranked >> 32);
    float rank = 0;
    memcpy(&rank, &bits, sizeof rank);
    return rank;
}

/* The highest of the `count` lowest. It must have that many, and `count` must not be 0. */
Ranked ranking_cutoff(Ranking *ranking, size_t count);
/* Leaves at most that many of the lowest, in the order that they had. */
void ranking_keep(Ranking *ranking, size_t count);
/* Lowest first. */
void ranking_sort(Ranking *ranking);
