#include "client/net/lookup.h"

#include <stdatomic.h>

#include "common/memory.h"
#include "common/platform.h"

struct Lookup {
    char *text;
    Thread *thread;
    atomic_bool done;
    bool found;
    Address address;
    Error error;
};

static void look_up(void *context) {
    Lookup *lookup = context;
    lookup->found = address_parse(lookup->text, &lookup->address, &lookup->error);
    atomic_store(&lookup->done, true);
}

Lookup *lookup_start(const char *text) {
    Lookup *lookup = memory_new(1, sizeof *lookup);
    lookup->text = memory_copy_text(text);
    lookup->thread = thread_start(look_up, lookup);
    return lookup;
}

bool lookup_is_done(const Lookup *lookup) {
    return atomic_load(&lookup->done);
}

bool lookup_finish(Lookup *lookup, Address *address, Error *error) {
    thread_join(lookup->thread);
    bool found = lookup->found;
    *address = lookup->address;
    *error = lookup->error;
    free(lookup->text);
    free(lookup);
    return found;
}

void lookup_abandon(Lookup *lookup) {
    static const double PATIENCE = 0.2; /* seconds */
    double until = platform_now() + PATIENCE;
    while (lookup && !lookup_is_done(lookup) && platform_now() < until) {
        platform_sleep(0.001);
    }
    if (lookup && lookup_is_done(lookup)) {
        lookup_finish(lookup, &(Address){0}, &(Error){{0}});
    }
}
