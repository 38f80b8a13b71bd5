#include "server/physics/ode_guard.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/log.h"
#include "common/platform.h"

/* Not platform_lock, which is held while packs are read and so would hold up a tick. */
static atomic_flag is_taken = ATOMIC_FLAG_INIT;

static void take(void) {
    while (atomic_flag_test_and_set(&is_taken)) {
        platform_sleep(1e-5);
    }
}

static void give_back(void) {
    atomic_flag_clear(&is_taken);
}

/* Lack of memory is the only failure that ODE reports. */
static void or_die(int has_succeeded) {
    if (!has_succeeded) {
        log_error("out of memory");
        abort();
    }
}

/* It is never closed, since that is allowed only once every thread that used it has ended. */
void ode_prepare_thread(void) {
    static bool is_open;
    static _Thread_local bool is_prepared;
    if (is_prepared) {
        return;
    }
    take();
    or_die(is_open || dInitODE2(0));
    is_open = true;
    or_die(dAllocateODEDataForThread(dAllocateFlagCollisionData));
    is_prepared = true;
    give_back();
}

/* All worlds share one scheduler, and the random stream by which the solver shuffles its rows. */
void ode_step(dWorldID world, double seconds) {
    take();
    dRandSetSeed(0);
    or_die(dWorldQuickStep(world, seconds));
    give_back();
}
