/* The pilots in order of team and seat, so that a question about each costs no walk over all. */
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

static int compare_places(const void *a, const void *b) {
    const LineupPlace *first = a;
    const LineupPlace *second = b;
    int by_team = COMPARE(first->team, second->team);
    return by_team ? by_team : COMPARE(first->seat, second->seat);
}

void lineup_take(World *world, Lineup *lineup, bool (*has_place)(World *world, Entity ship)) {
    if (lineup->is_taken) {
        return;
    }
    StateArray all = engine->all(world, &pilot_state);
    const Pilot *pilots = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (pilots[i].seat && (!has_place || has_place(world, pilots[i].ship))) {
            LineupPlace place = {team_number(world, all.entities[i]), pilots[i].seat,
                                 pilots[i].ship};
            ARRAY_PUSH(lineup->places, place);
        }
    }
    ARRAY_SORT(lineup->places, compare_places);
    lineup->is_taken = true;
}

size_t lineup_find(const Lineup *lineup, int64_t team, int64_t seat) {
    LineupPlace wanted = {.team = team, .seat = seat};
    size_t low = 0;
    size_t high = lineup->places.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_places(&lineup->places.items[middle], &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void lineup_free(Lineup *lineup) {
    free(lineup->places.items);
}
