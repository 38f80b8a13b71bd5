/* The haulers in order of their homes. Their own array loses that order as they are lost and
 * replaced. This is a cache, so nothing may depend on where its empty seats are. */
#include <string.h>

#include "server/game/universe/commerce.h"

enum { MOST_EMPTY_SEATS = 64 }; /* of one station */

typedef struct {
    Entity *seats;
    int32_t *first;
} Seating;

static int compare_slots(const void *a, const void *b) {
    return COMPARE(((const Entity *)a)->slot, ((const Entity *)b)->slot);
}

static void sort_seats(const Seating *seating, int64_t home) {
    size_t count = (size_t)(seating->first[home + 1] - seating->first[home]);
    qsort(&seating->seats[seating->first[home]], count, sizeof(Entity), compare_slots);
}

/* A seat for each hauler that a station has, and for each that it is yet to replace. */
static int32_t *count_seats(World *world, StateArray all) {
    const Hauler *haulers = all.items;
    size_t stations = (size_t)station_count(world);
    size_t size = (stations + 1) * sizeof(int32_t);
    int32_t *first = memset(engine->cache(world, "roster index", size), 0, size);
    for (size_t i = 0; i < all.count; i++) {
        if (station_at(world, haulers[i].home)) {
            first[haulers[i].home + 1]++;
        }
    }
    for (size_t home = 0; home < stations; home++) {
        int64_t berths = market_at(world, (int64_t)home)->berths;
        first[home + 1] += first[home] + (int32_t)clamp((double)berths, 0, MOST_EMPTY_SEATS);
    }
    return first;
}

static bool is_empty(World *world, Entity seat) {
    const Hauler *hauler = engine->read(world, seat, &hauler_state);
    return !hauler || hauler->home == NONE;
}

/* False if its home has no empty seat. */
static bool take_seat(World *world, const Seating *seating, Entity hauler, int64_t home) {
    for (int32_t i = seating->first[home]; i < seating->first[home + 1]; i++) {
        if (is_empty(world, seating->seats[i])) {
            seating->seats[i] = hauler;
            return true;
        }
    }
    return false;
}

static Seating seat_all(World *world) {
    StateArray all = engine->all(world, &hauler_state);
    const Hauler *haulers = all.items;
    int32_t *first = count_seats(world, all);
    size_t size = ((size_t)first[station_count(world)] + 1) * sizeof(Entity);
    Seating seating = {memset(engine->cache(world, "roster seats", size), 0, size), first};
    for (size_t i = 0; i < all.count; i++) {
        if (station_at(world, haulers[i].home)) {
            take_seat(world, &seating, all.entities[i], haulers[i].home);
        }
    }
    for (int64_t home = 0; home < station_count(world); home++) {
        sort_seats(&seating, home);
    }
    return seating;
}

Roster roster_of(World *world) {
    Seating *seating = engine->cache(world, "roster", sizeof *seating);
    if (!seating->seats) {
        *seating = seat_all(world);
    }
    return (Roster){seating->seats, seating->first};
}

void roster_enter(World *world, Entity hauler, int64_t home) {
    Seating *seating = engine->cache(world, "roster", sizeof *seating);
    if (seating->seats && take_seat(world, seating, hauler, home)) {
        sort_seats(seating, home);
    } else {
        seating->seats = NULL;
    }
}
