/* The entities that one client knows. They are kept densely, so a view costs what it sees and not
 * what the world holds. */
#include "server/net/view.h"

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define PLACE_OF(array, id) place_of((array).items, (array).count, sizeof *(array).items, id)

#define OPEN_GAP(array, place)                              \
    (ARRAY_RESERVE(array, (array).count + 1),               \
     memmove((array).items + (place) + 1, (array).items + (place), \
             ((array).count++ - (place)) * sizeof *(array).items))

#define CLOSE_GAP(array, place)                             \
    memmove((array).items + (place), (array).items + (place) + 1, \
            (--(array).count - (place)) * sizeof *(array).items)
/* NOLINTEND(bugprone-macro-parentheses) */

void view_free(View *view) {
    pacing_free(&view->pacing);
    free(view->designs.own.items);
    free(view->designs.slots.items);
    bulk_sender_free(&view->designs.sender);
    free(view->known.items);
    free(view->movers.items);
}

void workbench_free(Workbench *bench) {
    free(bench->message.items);
    free(bench->motion.items);
    free(bench->batch.elements.items);
    free(bench->effects.elements.items);
    free(bench->found.items);
    free(bench->carried.items);
    free(bench->candidates.items);
    free(bench->entries.items);
    for (size_t i = 0; i < PARCELS_KEPT; i++) {
        free(bench->parcels[i].parcel.deflated.items);
    }
}

/* Where an id is, or belongs, among items that each begin with theirs. */
static size_t place_of(const void *items, size_t count, size_t size, size_t id) {
    size_t low = 0;
    while (count) {
        size_t half = count / 2;
        uint16_t other = 0;
        memcpy(&other, (const uint8_t *)items + (low + half) * size, sizeof other);
        low += other < id ? count - half : 0;
        count = half;
    }
    return low;
}

Known *view_known(const View *view, size_t id) {
    return view_knows(view, id) ? &view->known.items[PLACE_OF(view->known, id)] : NULL;
}

Mover *view_mover(const View *view, size_t id) {
    size_t place = PLACE_OF(view->movers, id);
    bool is_there = place < view->movers.count && view->movers.items[place].id == id;
    return is_there ? &view->movers.items[place] : NULL;
}

Known *view_add_known(View *view, size_t id, int64_t serial) {
    size_t place = PLACE_OF(view->known, id);
    OPEN_GAP(view->known, place);
    view->known.items[place] = (Known){.id = (uint16_t)id, .serial = serial};
    view->known_ids[id / 64] |= (uint64_t)1 << id % 64;
    return &view->known.items[place];
}

void view_remove_known(View *view, const Known *known) {
    size_t id = known->id;
    size_t place = (size_t)(known - view->known.items);
    CLOSE_GAP(view->known, place);
    view->known_ids[id / 64] &= ~((uint64_t)1 << id % 64);
    view->vacated[id % VACANCIES_KEPT] = view->changes_sent + 1;
    view_set_moving(view, id, false, 0);
}

void view_set_moving(View *view, size_t id, bool is_moving, int64_t tick) {
    size_t place = PLACE_OF(view->movers, id);
    bool was_moving = place < view->movers.count && view->movers.items[place].id == id;
    if (is_moving && !was_moving) {
        OPEN_GAP(view->movers, place);
        view->movers.items[place] = (Mover){.id = (uint16_t)id,
                                            .is_held_back = true,
                                            .sent = (uint32_t)view->pacing.sent_count,
                                            .baseline = tick - 1};
    } else if (was_moving && !is_moving) {
        CLOSE_GAP(view->movers, place);
    }
}

Entity view_known_entity(const View *view, const Mirror *mirror, int64_t serial) {
    for (size_t i = 0; i < view->known.count; i++) {
        const Known *known = &view->known.items[i];
        if (known->serial == serial && mirror->tracked.items[known->id].serial == serial) {
            return mirror->tracked.items[known->id].entity;
        }
    }
    return NOBODY;
}
