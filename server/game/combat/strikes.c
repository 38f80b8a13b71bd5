#include "server/game/combat/strikes.h"

Strikes strikes_begin(World *world, size_t most) {
    size_t *room = engine->cache(world, "room for strikes", sizeof *room);
    *room = most >= *room ? 2 * most + 1 : *room;
    return (Strikes){engine->cache(world, "strikes", *room * sizeof(Strike)), 0};
}

static bool is_earlier(const Strike *a, const Strike *b) {
    return a->share != b->share ? a->share < b->share : a->start < b->start;
}

void strikes_add(Strikes *strikes, const Strike *strike) {
    size_t at = strikes->count++;
    while (at > 0 && is_earlier(strike, &strikes->items[(at - 1) / 2])) {
        strikes->items[at] = strikes->items[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    strikes->items[at] = *strike;
}

bool strikes_take(Strikes *strikes, Strike *earliest) {
    if (!strikes->count) {
        return false;
    }
    Strike *items = strikes->items;
    *earliest = items[0];
    Strike last = items[--strikes->count];
    size_t at = 0;
    for (size_t child = 1; child < strikes->count; child = 2 * at + 1) {
        child += child + 1 < strikes->count && is_earlier(&items[child + 1], &items[child]);
        if (!is_earlier(&items[child], &last)) {
            break;
        }
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return true;
}
