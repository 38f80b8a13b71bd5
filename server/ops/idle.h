/* Keeps a server that nobody is connected to under 1% of a core. Waking costs more than a quiet
 * tick, so it sleeps, and then runs the ticks that have come due in a batch. They are the same
 * ticks as ever, so a universe keeps its time and a recording replays. */
#pragma once

#include "server/host/host.h"

/* All zeros to begin with. */
typedef struct {
    bool is_in_batch;
    double due;        /* of the batch's next tick, by platform_now */
    double woke;       /* the batch is of the ticks that were due by then */
    double overslept;  /* how late that makes its first tick */
    double allowance;  /* seconds of CPU that a match may yet use; below 0 is a debt */
    double cpu_before; /* when it was last charged */
} Idle;

/* Before each host_step, which is to be left out if this returns false. */
bool idle_pace(Idle *idle, Host *host);
