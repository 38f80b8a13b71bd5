#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "server/ops/spool.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "common/platform.h"
#include "common/text_buffer.h"

enum { MOST_BYTES_WAITING = 1 << 20 };

#define DRAINING_STEP 0.002

struct Spool {
    int descriptor;
    Thread *writer;
    Bell *work;
    pthread_mutex_t lock; /* of `waiting` */
    TextBuffer waiting;
    atomic_size_t unwritten; /* bytes that wait, or that the writer has in hand */
};

/* What a closed pipe or a full disk refuses is lost. */
static void write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void write_for_ever(void *context) {
    Spool *spool = context;
    for (;;) {
        bell_wait(spool->work);
        pthread_mutex_lock(&spool->lock);
        TextBuffer taken = spool->waiting;
        spool->waiting = (TextBuffer){0};
        pthread_mutex_unlock(&spool->lock);
        write_all(spool->descriptor, taken.items, taken.count);
        spool->unwritten -= taken.count;
        free(taken.items);
    }
}

Spool *spool_open(int descriptor) {
    Spool *spool = memory_new(1, sizeof *spool);
    spool->descriptor = descriptor;
    spool->work = bell_create();
    pthread_mutex_init(&spool->lock, NULL);
    spool->writer = thread_start(write_for_ever, spool);
    return spool;
}

bool spool_write(Spool *spool, const char *text) {
    pthread_mutex_lock(&spool->lock);
    bool has_room = spool->unwritten < MOST_BYTES_WAITING;
    if (has_room) {
        text_append(&spool->waiting, "%s", text);
        spool->unwritten += strlen(text);
        bell_ring(spool->work);
    }
    pthread_mutex_unlock(&spool->lock);
    return has_room;
}

void spool_drain(const Spool *spool, double seconds) {
    double deadline = platform_now() + seconds;
    while (spool->unwritten > 0 && platform_now() < deadline) {
        platform_sleep(DRAINING_STEP);
    }
}
