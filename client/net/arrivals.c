#include "client/net/arrivals.h"

#include <stdatomic.h>

#include "common/content/content.h"
#include "common/platform.h"

struct Arrival {
    uint64_t hash;
    char *text;
    size_t size;
    Thread *thread;
    atomic_bool is_built;
    bool is_told; /* and its thread has been joined */
    const Design *design;
};

static void build(void *context) {
    Arrival *arrival = context;
    arrival->design = design_from_text(arrival->text, arrival->size, &(Error){{0}});
    free(arrival->text);
    atomic_store(&arrival->is_built, true);
}

void arrivals_read(Arrivals *arrivals, Reader *reader) {
    uint64_t hash = (uint64_t)read_integer(reader, INT64_MIN, INT64_MAX);
    Bytes text = read_bytes(reader);
    size_t gap = 0;
    while (gap < MAX_DESIGNS_UNDER_WAY && arrivals->items[gap]) {
        gap++;
    }
    if (!reader_ok(reader) || !text.size || gap == MAX_DESIGNS_UNDER_WAY) {
        reader_fail(reader);
        return;
    }
    Arrival *arrival = memory_new(1, sizeof *arrival);
    arrival->hash = hash;
    arrival->text = memory_copy(text.data, text.size);
    arrival->size = text.size;
    arrival->thread = thread_start(build, arrival);
    arrivals->items[gap] = arrival;
}

ArrivalNews arrivals_poll(Arrivals *arrivals, uint64_t *hash) {
    for (size_t i = 0; i < MAX_DESIGNS_UNDER_WAY; i++) {
        Arrival *arrival = arrivals->items[i];
        if (arrival && !arrival->is_told && atomic_load(&arrival->is_built)) {
            thread_join(arrival->thread);
            arrival->is_told = true;
            *hash = arrival->hash;
            return arrival->design ? ARRIVAL_BUILT : ARRIVAL_UNSOUND;
        }
    }
    return ARRIVAL_NONE;
}

static const Design *take_out(Arrivals *arrivals, size_t index) {
    Arrival *arrival = arrivals->items[index];
    if (!arrival->is_told) {
        thread_join(arrival->thread);
    }
    const Design *design = arrival->design;
    free(arrival);
    arrivals->items[index] = NULL;
    return design;
}

const Design *arrivals_take(Arrivals *arrivals, uint64_t hash) {
    for (size_t i = 0; i < MAX_DESIGNS_UNDER_WAY; i++) {
        const Arrival *arrival = arrivals->items[i];
        if (arrival && arrival->is_told && arrival->hash == hash) {
            return take_out(arrivals, i);
        }
    }
    return NULL;
}

void arrivals_free(Arrivals *arrivals) {
    for (size_t i = 0; i < MAX_DESIGNS_UNDER_WAY; i++) {
        if (arrivals->items[i]) {
            design_release(take_out(arrivals, i));
        }
    }
}
