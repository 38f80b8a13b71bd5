/* Preloaded into a program, this runs its clocks SLOWER_CORE times too fast and shortens its waits
 * to match. To the program, all its work and the kernel's then takes that many times as long. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <dlfcn.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#define EXPORTED __attribute__((visibility("default")))

enum { NANOSECONDS = 1000000000 };

static double factor = 1;
static int (*real_clock_gettime)(clockid_t clock, struct timespec *time);

__attribute__((constructor)) static void begin(void) {
    const char *given = getenv("SLOWER_CORE");
    factor = given ? strtod(given, NULL) : 1;
    *(void **)&real_clock_gettime = dlsym(RTLD_NEXT, "clock_gettime");
}

static struct timespec scaled(struct timespec time, double scale) {
    int64_t all = (int64_t)((double)(time.tv_sec * NANOSECONDS + time.tv_nsec) * scale);
    return (struct timespec){all / NANOSECONDS, all % NANOSECONDS};
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

EXPORTED int clock_gettime(clockid_t clock, struct timespec *time) {
    if (!real_clock_gettime) {
        begin();
    }
    int result = real_clock_gettime(clock, time);
    *time = clock == CLOCK_REALTIME ? *time : scaled(*time, factor);
    return result;
}

/* It is ENet's clock. */
EXPORTED int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    (void)zone;
    struct timespec now;
    int result = clock_gettime(CLOCK_MONOTONIC, &now);
    *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return result;
}

EXPORTED int nanosleep(const struct timespec *span, struct timespec *left) {
    struct timespec shorter = scaled(*span, 1 / factor);
    return clock_nanosleep(CLOCK_MONOTONIC, 0, &shorter, left) ? -1 : 0;
}

EXPORTED int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    struct timespec shorter = scaled((struct timespec){milliseconds, 0}, 1e-3 / factor);
    return ppoll(files, count, milliseconds < 0 ? NULL : &shorter, NULL);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
