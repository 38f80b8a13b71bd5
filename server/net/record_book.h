/* One tick's motion records. Each is coded for the first client that needs it, and shared by all
 * that have the same baseline. They lie packed together, so that they stay in the cache. */
#pragma once

#include "server/net/movement.h"

/* By id: where something is, or 0. */
typedef ARRAY(uint32_t) RecordPlaces;

/* The samples that were coded on one tick, in the order of their coding. */
typedef struct {
    int64_t tick;
    RecordPlaces places;
    ARRAY(Sample) samples;
} SamplePage;

/* All zeros is a new one. */
typedef struct {
    int64_t edition, tick;
    Writer bytes;
    /* By the age of the baseline, which is 0 for none. */
    RecordPlaces places[OLDEST_BASELINE + 1];
    SamplePage pages[OLDEST_BASELINE + 1]; /* a ring, which holds the baselines */
} RecordBook;

void record_book_free(RecordBook *book);
/* Forgets the records of any other edition, and makes room for that many more. Those that it gives
 * last until the next call. */
void record_book_open(RecordBook *book, int64_t edition, int64_t tick, size_t count);
/* Starts to load what adding that record will read, which is seldom in the cache. */
void record_book_prefetch(RecordBook *book, size_t id, size_t age, const Movement *movement);
/* Codes the present sample against the one that is `age` ticks old, or else in full. */
const MotionRecord *record_book_add(RecordBook *book, size_t id, size_t age,
                                    const Movement *movement);

static inline size_t record_place(const RecordPlaces *places, size_t id) {
    return id < places->count ? places->items[id] : 0;
}

/* NULL if it has yet to be added. */
static inline const MotionRecord *record_book_find(const RecordBook *book, size_t id, size_t age) {
    size_t place = record_place(&book->places[age], id);
    return place ? (const MotionRecord *)(book->bytes.items + place) : NULL;
}
