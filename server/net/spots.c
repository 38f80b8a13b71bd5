#include "server/net/spots.h"

#define SPACES_APART 1e12 /* metres; more than any range */

enum { AXES = 4, LEAF_SIZE = 12, SPOTS_SAMPLED = 16 };

typedef struct {
    Spot center;
    double radius;
    Ranking *found;
} Search;

static Spot spot_at(Entity space, Vec3 position) {
    return (Spot){.at = {position.x, position.y, position.z, space.slot * SPACES_APART}};
}

void spots_add(Spots *spots, size_t item, Entity space, Vec3 position) {
    Spot spot = spot_at(space, position);
    spot.item = (uint32_t)item;
    if (isfinite(position.x + position.y + position.z)) {
        ARRAY_PUSH(*spots, spot);
    }
}

/* Judged from a few of them, since any axis gives right answers. */
static uint32_t widest_axis(const Spot *spots, size_t count) {
    double spread[AXES] = {0};
    for (size_t i = 1; i < count; i += count / SPOTS_SAMPLED + 1) {
        for (size_t axis = 0; axis < AXES; axis++) {
            spread[axis] += fabs(spots[i].at[axis] - spots[i - 1].at[axis]);
        }
    }
    uint32_t widest = 0;
    for (uint32_t axis = 1; axis < AXES; axis++) {
        widest = spread[axis] > spread[widest] ? axis : widest;
    }
    return widest;
}

/* Hoare's selection: leaves none higher before the middle one, and none lower after it. */
static void part_at_middle(Spot *spots, size_t count, uint32_t axis) {
    ptrdiff_t middle = (ptrdiff_t)count / 2;
    for (ptrdiff_t first = 0, last = (ptrdiff_t)count - 1; first < last;) {
        double pivot = spots[middle].at[axis];
        ptrdiff_t low = first;
        ptrdiff_t high = last;
        while (low <= high) {
            while (spots[low].at[axis] < pivot) {
                low++;
            }
            while (spots[high].at[axis] > pivot) {
                high--;
            }
            if (low <= high) {
                Spot kept = spots[low];
                spots[low++] = spots[high];
                spots[high--] = kept;
            }
        }
        first = high < middle ? low : first;
        last = middle < low ? high : last;
    }
}

static void arrange(Spot *spots, size_t count) {
    if (count <= LEAF_SIZE) {
        return;
    }
    size_t middle = count / 2;
    uint32_t axis = widest_axis(spots, count);
    part_at_middle(spots, count, axis);
    spots[middle].axis = axis;
    arrange(spots, middle);
    arrange(spots + middle + 1, count - middle - 1);
}

void spots_arrange(Spots *spots) {
    arrange(spots->items, spots->count);
}

static inline void try_spot(const Search *search, const Spot *spot) {
    double square = 0;
    for (size_t axis = 0; axis < AXES; axis++) {
        double gap = spot->at[axis] - search->center.at[axis];
        square += gap * gap;
    }
    if (square < search->radius * search->radius) {
        ranking_add(search->found, spot->item, sqrt(square));
    }
}

static void find(const Search *search, const Spot *spots, size_t count) {
    while (count > LEAF_SIZE) {
        size_t middle = count / 2;
        const Spot *parting = &spots[middle];
        double beyond = search->center.at[parting->axis] - parting->at[parting->axis];
        if (fabs(beyond) < search->radius) {
            try_spot(search, parting);
            find(search, spots, middle);
        }
        bool goes_up = beyond > -search->radius;
        spots = goes_up ? parting + 1 : spots;
        count = goes_up ? count - middle - 1 : middle;
    }
    for (size_t i = 0; i < count; i++) {
        try_spot(search, &spots[i]);
    }
}

void spots_find(const Spots *spots, Entity space, Vec3 center, double radius, Ranking *found) {
    find(&(Search){spot_at(space, center), radius, found}, spots->items, spots->count);
}
