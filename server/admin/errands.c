#include "server/admin/errands.h"

#include <string.h>

bool errands_are_idle(const Errands *errands) {
    return !errands->current && !errands->queue.count;
}

bool errands_add(Errands *errands, const Errand *errand, size_t size) {
    if (errands->queue.count == MAX_ERRANDS) {
        return false;
    }
    ARRAY_PUSH(errands->queue, memory_copy(errand, size));
    return true;
}

static void work(void *context) {
    Errands *errands = context;
    if (errands->current->work) {
        errands->current->work(errands->current);
    }
    atomic_store(&errands->is_done, true);
}

static void finish_current(Errands *errands) {
    thread_join(errands->thread);
    errands->current->finish(errands->current, true);
    free(errands->current);
    errands->current = NULL;
}

void errands_tend(Errands *errands) {
    if (errands->current && atomic_exchange(&errands->is_done, false)) {
        finish_current(errands);
    }
    Errand **queue = errands->queue.items;
    if (!errands->current && errands->queue.count && queue[0]->prepare(queue[0])) {
        errands->current = queue[0];
        errands->queue.count--;
        memmove(queue, queue + 1, errands->queue.count * sizeof(Errand *));
        errands->thread = thread_start(work, errands);
    }
}

void errands_close(Errands *errands) {
    if (errands->current) {
        finish_current(errands);
    }
    for (size_t i = 0; i < errands->queue.count; i++) {
        errands->queue.items[i]->finish(errands->queue.items[i], false);
        free(errands->queue.items[i]);
    }
    free(errands->queue.items);
}
