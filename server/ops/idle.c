#include "server/ops/idle.h"

#include "common/platform.h"

#define NAP_SECONDS 0.25
/* Time beyond this is let go, as after a suspended machine wakes. */
#define LONGEST_BATCH 5.0
/* Of a core. A match that needs more runs slower, as nobody is there to see it. */
#define SHARE_OF_A_MATCH 0.005
#define LARGEST_ALLOWANCE (2 * SHARE_OF_A_MATCH)

static void nap(Idle *idle, Host *host) {
    double began = platform_now();
    net_server_doze(host->net, began + NAP_SECONDS);
    idle->woke = platform_now();
    idle->overslept = fmax(idle->woke - began - NAP_SECONDS, 0);
    idle->due = fmax(host->next_tick, idle->woke - LONGEST_BATCH);
    idle->allowance =
        fmin(idle->allowance + (idle->woke - began) * SHARE_OF_A_MATCH, LARGEST_ALLOWANCE);
    idle->cpu_before = platform_thread_seconds();
    idle->is_in_batch = true;
}

/* A saved world keeps its time, whatever that costs. */
static bool can_afford_tick(Idle *idle, const Host *host) {
    if (host->keeper) {
        return true;
    }
    double cpu = platform_thread_seconds();
    idle->allowance -= cpu - idle->cpu_before;
    idle->cpu_before = cpu;
    return idle->allowance > 0;
}

bool idle_pace(Idle *idle, Host *host) {
    if (!idle->is_in_batch) {
        if (!net_server_is_deserted(host->net)) {
            return true;
        }
        nap(idle, host);
    }
    if (can_afford_tick(idle, host) && idle->due <= idle->woke) {
        /* It was put off on purpose, so only a nap that ran over makes it late. */
        host->next_tick = platform_now() - idle->overslept;
        idle->overslept = 0;
        idle->due += TICK_SECONDS;
        return true;
    }
    bool is_awaited = !net_server_is_deserted(host->net);
    host->next_tick = fmax(idle->due, is_awaited ? platform_now() : idle->woke);
    idle->is_in_batch = false;
    vitals_beat(&host->vitals);
    return false;
}
