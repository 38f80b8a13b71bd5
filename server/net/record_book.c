#include "server/net/record_book.h"

#include <stdalign.h>
#include <string.h>

void record_book_free(RecordBook *book) {
    free(book->bytes.items);
    for (size_t age = 0; age <= OLDEST_BASELINE; age++) {
        free(book->places[age].items);
    }
}

void record_book_open(RecordBook *book, int64_t edition, size_t count) {
    if (book->edition != edition) {
        book->edition = edition;
        book->bytes.count = alignof(MotionRecord);
        for (size_t age = 0; age <= OLDEST_BASELINE; age++) {
            book->places[age].count = 0;
        }
    }
    ARRAY_RESERVE(book->bytes, book->bytes.count + (count + 1) * sizeof(MotionRecord));
}

static void extend_to(RecordPlaces *places, size_t count) {
    if (places->count < count) {
        ARRAY_RESERVE(*places, count);
        memset(places->items + places->count, 0, (count - places->count) * sizeof *places->items);
        places->count = count;
    }
}

/* The next record begins where this one's bits end. */
const MotionRecord *record_book_add(RecordBook *book, size_t id, size_t age,
                                    const Movement *movement) {
    extend_to(&book->places[age], id + 1);
    book->places[age].items[id] = (uint32_t)book->bytes.count;
    MotionRecord *record = (MotionRecord *)(book->bytes.items + book->bytes.count);
    movement_encode(movement, movement->tick - (int64_t)age, record);
    size_t size = offsetof(MotionRecord, bits) + (record->bit_count + 7U) / 8;
    book->bytes.count += size + -size % alignof(MotionRecord);
    return record;
}
