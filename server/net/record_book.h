/* One tick's motion records. Each is coded for the first client that needs it, and shared by all
 * that have the same baseline. They lie packed together, so that they stay in the cache. */
#pragma once

#include "server/net/movement.h"

typedef ARRAY(uint32_t) RecordPlaces;

/* All zeros is a new one. */
typedef struct {
    int64_t edition;
    Writer bytes;
    /* By the age of the baseline, which is 0 for none, and then by id. A place is 0 for none. */
    RecordPlaces places[OLDEST_BASELINE + 1];
} RecordBook;

void record_book_free(RecordBook *book);
/* Forgets the records of any other edition, and makes room for that many more. Those that it gives
 * last until the next call. */
void record_book_open(RecordBook *book, int64_t edition, size_t count);
/* Codes the present sample against the one that is `age` ticks old, or else in full. */
const MotionRecord *record_book_add(RecordBook *book, size_t id, size_t age,
                                    const Movement *movement);

/* NULL if it has yet to be added. */
static inline const MotionRecord *record_book_find(const RecordBook *book, size_t id, size_t age) {
    const RecordPlaces *places = &book->places[age];
    size_t place = id < places->count ? places->items[id] : 0;
    return place ? (const MotionRecord *)(book->bytes.items + place) : NULL;
}
