/* Work that waits for the disk, done on a thread so that the tick does not, one piece at a time. */
#pragma once

#include <stdatomic.h>

#include "common/memory.h"
#include "common/platform.h"

enum { MAX_ERRANDS = 128 };

/* The first member of a larger struct, which holds what the errand needs and gives. */
typedef struct Errand Errand;
struct Errand {
    /* On the tick's thread, when its turn has come, until it returns true. */
    bool (*prepare)(Errand *errand);
    /* On another thread. NULL if there is only something to wait for. */
    void (*work)(Errand *errand);
    /* On the tick's thread, and then the errand is freed. `worked` is false if it was called off.
     */
    void (*finish)(Errand *errand, bool worked);
};

/* All zeros is an empty queue. */
typedef struct {
    ARRAY(Errand *) queue;
    Errand *current;
    Thread *thread;
    atomic_bool is_done;
} Errands;

bool errands_are_idle(const Errands *errands);
/* Copies `size` bytes. False if too many are waiting. */
bool errands_add(Errands *errands, const Errand *errand, size_t size);
void errands_tend(Errands *errands);
/* Waits for the one that is at work, and calls off the rest. */
void errands_close(Errands *errands);
