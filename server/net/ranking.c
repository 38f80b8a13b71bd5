#include "server/net/ranking.h"

enum { FEW = 24 };

static void swap(Ranked *a, Ranked *b) {
    Ranked kept = *a;
    *a = *b;
    *b = kept;
}

/* Puts one item where it belongs, with the lower ones before it, and returns that place. The loop
 * has no branch to guess wrong. */
static size_t partition(Ranked *items, size_t count) {
    swap(&items[count / 2], &items[count - 1]);
    Ranked pivot = items[count - 1];
    size_t lower = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        Ranked item = items[i];
        swap(&items[i], &items[lower]);
        lower += item < pivot;
    }
    swap(&items[lower], &items[count - 1]);
    return lower;
}

/* It works on a copy, in the room after the items. */
Ranked ranking_cutoff(Ranking *ranking, size_t count) {
    ARRAY_RESERVE(*ranking, 2 * ranking->count);
    size_t left = ranking->count;
    Ranked *items = memcpy(ranking->items + left, ranking->items, left * sizeof *items);
    const Ranked *wanted = items + count - 1;
    while (left > 1) {
        size_t place = partition(items, left);
        if (items + place < wanted) {
            items += place + 1;
            left -= place + 1;
        } else {
            left = items + place == wanted ? 0 : place;
        }
    }
    return *wanted;
}

void ranking_keep(Ranking *ranking, size_t count) {
    if (count >= ranking->count) {
        return;
    }
    Ranked cutoff = count ? ranking_cutoff(ranking, count) : 0;
    for (size_t i = 0, kept = 0; kept < count; i++) {
        ranking->items[kept] = ranking->items[i];
        kept += ranking->items[kept] <= cutoff;
    }
    ranking->count = count;
}

/* Each goes straight to its place, which is how many are lower. */
static void sort_few(Ranked *items, size_t count) {
    Ranked copy[FEW];
    memcpy(copy, items, count * sizeof *items);
    for (size_t i = 0; i < count; i++) {
        size_t place = 0;
        for (size_t k = 0; k < count; k++) {
            place += copy[k] < copy[i];
        }
        items[place] = copy[i];
    }
}

static int compare_ranked(const void *a, const void *b) {
    return COMPARE(*(const Ranked *)a, *(const Ranked *)b);
}

void ranking_sort(Ranking *ranking) {
    if (ranking->count > FEW) {
        ARRAY_SORT(*ranking, compare_ranked);
    } else if (ranking->count) {
        sort_few(ranking->items, ranking->count);
    }
}
