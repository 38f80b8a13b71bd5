#include "client/shipyard/history.h"

#include <string.h>

#include "common/text.h"

static void forget_oldest(HistorySteps *steps, size_t count) {
    if (count == 0) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        blueprint_free(&steps->items[i].ship);
    }
    steps->count -= count;
    memmove(steps->items, steps->items + count, steps->count * sizeof *steps->items);
}

static size_t bytes_of(const HistorySteps *steps) {
    size_t bytes = 0;
    for (size_t i = 0; i < steps->count; i++) {
        bytes += sizeof(HistoryStep) + steps->items[i].ship.parts.capacity * sizeof(PlacedPart);
    }
    return bytes;
}

size_t history_bytes(const History *history) {
    return bytes_of(&history->past) + bytes_of(&history->future);
}

void history_record(History *history, Blueprint before, const char *what) {
    forget_oldest(&history->future, history->future.count);
    HistoryStep step = {.ship = before};
    text_copy_printable(step.what, sizeof step.what, what);
    ARRAY_PUSH(history->past, step);
    while (history->past.count > HISTORY_MAX_STEPS || history_bytes(history) > HISTORY_MAX_BYTES) {
        forget_oldest(&history->past, 1);
    }
}

static const char *travel(HistorySteps *from, HistorySteps *to, Blueprint *ship) {
    if (from->count == 0) {
        return NULL;
    }
    HistoryStep step = from->items[--from->count];
    Blueprint left = *ship;
    *ship = step.ship;
    step.ship = left;
    ARRAY_PUSH(*to, step);
    return to->items[to->count - 1].what;
}

const char *history_undo(History *history, Blueprint *ship) {
    return travel(&history->past, &history->future, ship);
}

const char *history_redo(History *history, Blueprint *ship) {
    return travel(&history->future, &history->past, ship);
}

void history_free(History *history) {
    forget_oldest(&history->past, history->past.count);
    forget_oldest(&history->future, history->future.count);
    free(history->past.items);
    free(history->future.items);
    *history = (History){0};
}
