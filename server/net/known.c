/* The entities that one client knows. They are kept densely, so a view costs what it sees and not
 * what the world holds. */
#include "server/net/view.h"

void view_free(View *view) {
    free(view->designs.own.items);
    free(view->designs.slots.items);
    bulk_sender_free(&view->designs.sender);
    free(view->known.items);
    free(view->places.items);
    free(view->movers.items);
    free(view->awaited.items);
}

void workbench_free(Workbench *bench) {
    free(bench->message.items);
    free(bench->motion.items);
    free(bench->batch.elements.items);
    free(bench->effects.elements.items);
    free(bench->found.items);
    free(bench->carried.items);
    free(bench->detailed.items);
    free(bench->candidates.items);
    free(bench->entries.items);
    record_book_free(&bench->records);
    for (size_t i = 0; i < PARCELS_KEPT; i++) {
        free(bench->parcels[i].parcel.deflated.items);
    }
}

Known *view_known(const View *view, size_t id) {
    return view_knows(view, id) ? &view->known.items[view->places.items[id]] : NULL;
}

Known *view_add_known(View *view, size_t id, int64_t serial) {
    ARRAY_RESERVE(view->places, id + 1);
    view->places.items[id] = (uint16_t)view->known.count;
    view->known_ids[id / 64] |= (uint64_t)1 << id % 64;
    ARRAY_PUSH(view->known, (Known){.id = (uint16_t)id, .serial = serial});
    return &view->known.items[view->known.count - 1];
}

/* The last takes its place. */
void view_remove_known(View *view, Known *known) {
    size_t id = known->id;
    *known = view->known.items[--view->known.count];
    view->places.items[known->id] = (uint16_t)(known - view->known.items);
    view->known_ids[id / 64] &= ~((uint64_t)1 << id % 64);
    view->vacated[id % VACANCIES_KEPT] = view->changes_sent + 1;
    view_set_moving(view, id, false);
}

/* Where that id is among the movers, or belongs. */
static size_t place_of_mover(const View *view, size_t id) {
    size_t low = 0;
    for (size_t count = view->movers.count; count; count /= 2) {
        low += view->movers.items[low + count / 2].id < id ? count - count / 2 : 0;
    }
    return low;
}

Mover *view_mover(const View *view, size_t id) {
    size_t place = place_of_mover(view, id);
    bool is_there = place < view->movers.count && view->movers.items[place].id == id;
    return is_there ? &view->movers.items[place] : NULL;
}

void view_set_moving(View *view, size_t id, bool is_moving) {
    size_t place = place_of_mover(view, id);
    size_t after = view->movers.count - place;
    bool was_moving = after && view->movers.items[place].id == id;
    if (is_moving && !was_moving) {
        ARRAY_PUSH(view->movers, (Mover){0});
        Mover *mover = &view->movers.items[place];
        memmove(mover + 1, mover, after * sizeof *mover);
        *mover = (Mover){.id = (uint16_t)id, .is_held_back = true};
    } else if (was_moving && !is_moving) {
        Mover *mover = &view->movers.items[place];
        memmove(mover, mover + 1, (after - 1) * sizeof *mover);
        view->movers.count--;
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
