/* Trying something that might crash or hang, where that does no harm. */
#pragma once

#include "common/error.h"

typedef enum {
    REHEARSAL_PASSED,
    REHEARSAL_FAILED, /* `act` said so, or no copy could be made, or it was killed */
    REHEARSAL_CRASHED,
    REHEARSAL_OVERRAN,
} RehearsalResult;

/* Runs `act` in a copy of this process that has only the calling thread, for at most that many
 * seconds of CPU, and waits for it. Nothing that it writes to memory or to the log is kept, but for
 * the error, which outlasts a crash too. */
RehearsalResult platform_rehearse(bool (*act)(void *context, Error *error), void *context,
                                  double seconds, Error *error);
