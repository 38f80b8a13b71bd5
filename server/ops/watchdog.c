#include "server/ops/watchdog.h"

#include <stdatomic.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/platform.h"
#include "server/ops/process.h"

#define NAP_SECONDS 0.25

struct Watchdog {
    double stuck_seconds, stop_seconds;
    Thread *thread;
    atomic_bool is_fed, is_stopping, is_saved;
};

/* It counts its naps and not the clock, so a process that was suspended as a whole is not stuck. */
static void watch_loop(Watchdog *watchdog) {
    double hunger = 0;
    while (!watchdog->is_stopping && !process_stop_signals()) {
        if (watchdog->stuck_seconds > 0 && hunger >= watchdog->stuck_seconds) {
            log_event(LOG_ERROR, "stuck", NULL, "the tick has been stuck for %.0f s; giving up",
                      hunger);
            process_abandon(EXIT_FAILURE);
        }
        platform_sleep(NAP_SECONDS);
        hunger = atomic_exchange(&watchdog->is_fed, false) ? 0 : hunger + NAP_SECONDS;
    }
}

static void watch(void *context) {
    Watchdog *watchdog = context;
    watch_loop(watchdog);
    /* The stop may have begun a nap ago. */
    double deadline = platform_now() + watchdog->stop_seconds - NAP_SECONDS - LONGEST_LAST_WORDS;
    while (platform_now() < deadline) {
        platform_sleep(deadline - platform_now()); /* which another signal cuts short */
    }
    bool is_saved = watchdog->is_saved;
    log_event(is_saved ? LOG_WARNING : LOG_ERROR, "stop_overdue", NULL,
              "the stop is cut short, as stop-seconds is %g; %s", watchdog->stop_seconds,
              is_saved ? "nothing is lost"
                       : "the tick or the disk is stuck, and a save keeps its last commit");
    process_abandon(is_saved ? EXIT_SUCCESS : EXIT_FAILURE);
}

Watchdog *watchdog_start(double stuck_seconds, double stop_seconds) {
    Watchdog *watchdog = memory_new(1, sizeof *watchdog);
    watchdog->stuck_seconds = stuck_seconds;
    watchdog->stop_seconds = stop_seconds;
    watchdog->thread = thread_start(watch, watchdog);
    return watchdog;
}

void watchdog_feed(Watchdog *watchdog) {
    watchdog->is_fed = true;
}

void watchdog_note_stopping(Watchdog *watchdog) {
    watchdog->is_stopping = true;
}

void watchdog_note_saved(Watchdog *watchdog) {
    watchdog->is_saved = true;
}
