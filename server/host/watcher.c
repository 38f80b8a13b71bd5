#include "server/host/watcher.h"

#include <stdatomic.h>

#include "common/memory.h"
#include "common/platform.h"
#include "common/platform_stamp.h"

#define LOOKING_SECONDS 0.1
#define SETTLING_SECONDS 0.05

/* A file that is always being written, such as a log, must not hide the others' changes. */
enum { MOST_UNSETTLED_LOOKS = 10 };

struct Watcher {
    ARRAY(char *) paths;
    uint64_t stamp;
    Thread *thread;
    atomic_bool is_settling, has_change, is_closing;
};

/* Returns whether anything differs from the last look. */
static bool look(Watcher *watcher) {
    uint64_t before = watcher->stamp;
    watcher->stamp = 0;
    for (size_t i = 0; i < watcher->paths.count; i++) {
        watcher->stamp += platform_stamp(watcher->paths.items[i]);
    }
    return watcher->stamp != before;
}

static void await_rest(Watcher *watcher) {
    watcher->is_settling = true;
    int looks = 0;
    do {
        platform_sleep(SETTLING_SECONDS);
    } while (look(watcher) && ++looks < MOST_UNSETTLED_LOOKS);
    watcher->has_change = true;
    watcher->is_settling = false;
}

static void watch(void *context) {
    Watcher *watcher = context;
    while (!watcher->is_closing) {
        if (look(watcher)) {
            await_rest(watcher);
        }
        platform_sleep(LOOKING_SECONDS);
    }
}

Watcher *watcher_open(const char *const *paths, size_t count) {
    Watcher *watcher = memory_new(1, sizeof *watcher);
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(watcher->paths, memory_copy_text(paths[i]));
    }
    look(watcher);
    watcher->thread = thread_start(watch, watcher);
    return watcher;
}

void watcher_close(Watcher *watcher) {
    if (!watcher) {
        return;
    }
    watcher->is_closing = true;
    thread_join(watcher->thread);
    for (size_t i = 0; i < watcher->paths.count; i++) {
        free(watcher->paths.items[i]);
    }
    free(watcher->paths.items);
    free(watcher);
}

bool watcher_take_change(Watcher *watcher) {
    return atomic_exchange(&watcher->has_change, false);
}

bool watcher_is_stirred(const Watcher *watcher) {
    return watcher->is_settling || watcher->has_change;
}
