/* Asks for the memory that a view's turn will read, so that the waits for it overlap other work. */
#include "common/prefetch.h"
#include "server/net/view.h"

void view_prefetch(const View *view, const Mirror *mirror) {
    prefetch_bytes(view, offsetof(View, pacing.sent));
    prefetch_bytes(&view->player, offsetof(View, fine_history) - offsetof(View, player));
    prefetch_bytes(view->known_ids, mirror->tracked.count / 8);
}

/* The sample that it will add, and those of the last two turns, of which one is the baseline. */
static void prefetch_fine_history(const View *view, const Mirror *mirror) {
    int64_t gap = mirror->tick - pacing_last_sent(&view->pacing);
    for (int64_t turn = 0; turn < 3; turn++) {
        size_t place = (uint64_t)(mirror->tick - turn * gap) % HISTORY_TICKS;
        prefetch_bytes(&view->fine_history.samples[place], sizeof(Sample));
    }
}

void view_prefetch_contents(const View *view, const Mirror *mirror) {
    pacing_prefetch(&view->pacing);
    prefetch_bytes(view->movers.items, view->movers.count * sizeof(Mover));
    for (size_t i = 0; i < view->of_interest.count; i++) {
        size_t id = view->of_interest.items[i];
        prefetch_bytes(&mirror->tracked.items[id], sizeof(Tracked));
        prefetch_bytes(&mirror->movements.items[id], sizeof(Movement));
        if (view_knows(view, id)) {
            prefetch_bytes(&view->places.items[id], 1);
        }
    }
    prefetch_fine_history(view, mirror);
}
