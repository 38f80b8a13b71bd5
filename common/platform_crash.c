#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_crash.h"

#include <signal.h>
#include <stdatomic.h>

#include "common/memory.h"

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
static struct sigaction earlier[COUNT_OF(crashes)];
static void (*act)(void);

static void crash(int signal_number, siginfo_t *info, void *context) {
    (void)context;
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &earlier[i], NULL);
    }
    act();
    /* A fault happens again by itself, where a debugger expects it. */
    if (info->si_code <= 0) {
        raise(signal_number);
    }
}

void platform_catch_crashes(void (*last_act)(void)) {
    static atomic_flag is_caught = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&is_caught)) {
        return;
    }
    act = last_act;
    struct sigaction action = {.sa_sigaction = crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &action, &earlier[i]);
    }
}
