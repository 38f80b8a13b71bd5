#include "server/net/record_book.h"

#include <stdalign.h>
#include <string.h>

void record_book_free(RecordBook *book) {
    free(book->bytes.items);
    for (size_t age = 0; age <= OLDEST_BASELINE; age++) {
        free(book->places[age].items);
        free(book->pages[age].places.items);
        free(book->pages[age].samples.items);
    }
}

void record_book_open(RecordBook *book, int64_t edition, int64_t tick, size_t count) {
    if (book->edition != edition) {
        book->edition = edition;
        book->tick = tick;
        book->bytes.count = alignof(MotionRecord);
        for (size_t age = 0; age <= OLDEST_BASELINE; age++) {
            book->places[age].count = 0;
        }
    }
    ARRAY_RESERVE(book->bytes, book->bytes.count + (count + 1) * sizeof(MotionRecord));
}

static void set_place(RecordPlaces *places, size_t id, size_t place) {
    if (places->count <= id) {
        ARRAY_RESERVE(*places, id + 1);
        memset(places->items + places->count, 0, (id - places->count) * sizeof *places->items);
        places->count = id + 1;
    }
    places->items[id] = (uint32_t)place;
}

static SamplePage *page_of(RecordBook *book, int64_t tick) {
    return &book->pages[(uint64_t)tick % COUNT_OF(book->pages)];
}

/* NULL if no client was sent one. */
static const Sample *find_sample(RecordBook *book, size_t id, int64_t tick) {
    const SamplePage *page = page_of(book, tick);
    size_t place = page->tick == tick ? record_place(&page->places, id) : 0;
    return place ? &page->samples.items[place - 1] : NULL;
}

static const Sample *add_sample(RecordBook *book, size_t id, const Movement *movement) {
    SamplePage *page = page_of(book, movement->tick);
    if (page->tick != movement->tick) {
        page->tick = movement->tick;
        page->places.count = 0;
        page->samples.count = 0;
    }
    ARRAY_PUSH(page->samples, movement_quantise(movement, false));
    set_place(&page->places, id, page->samples.count);
    return &page->samples.items[page->samples.count - 1];
}

void record_book_prefetch(RecordBook *book, size_t id, size_t age, const Movement *movement) {
    const Sample *baseline = find_sample(book, id, book->tick - (int64_t)age);
    if (baseline) {
        __builtin_prefetch(baseline);
        __builtin_prefetch(&baseline->fine);
    }
    __builtin_prefetch(movement);
    __builtin_prefetch(&movement->motion.velocity);
    __builtin_prefetch(&movement->velocity_change.z);
}

/* The next record begins where this one's bits end. */
const MotionRecord *record_book_add(RecordBook *book, size_t id, size_t age,
                                    const Movement *movement) {
    const Sample *baseline = movement_allows_baseline(movement, age)
                                 ? find_sample(book, id, movement->tick - (int64_t)age)
                                 : NULL;
    const Sample *sample = find_sample(book, id, movement->tick);
    set_place(&book->places[age], id, book->bytes.count);
    MotionRecord *record = (MotionRecord *)(book->bytes.items + book->bytes.count);
    sample_encode(sample ? sample : add_sample(book, id, movement), baseline, record);
    size_t size = offsetof(MotionRecord, bits) + (record->bit_count + 7U) / 8;
    book->bytes.count += size + -size % alignof(MotionRecord);
    return record;
}
