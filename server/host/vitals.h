/* How a host's loop is doing: a heartbeat that any thread may feel, and counts of its ticks. */
#pragma once

#include <stdatomic.h>

#include "common/histogram.h"
#include "server/world/world.h"

/* A loop that has not come round for this long is stuck. An idle or paused one still comes round.
 */
#define STUCK_SECONDS 3.0

/* The host's own work, which lies around the world's stages. */
typedef enum { CHORE_PUBLISH, CHORE_SAVE, CHORE_COUNT } Chore;

/* Since the host opened. They are for its own thread alone. */
typedef struct {
    Histogram seconds; /* that each tick took; its count is the number of ticks */
    uint64_t late;     /* those that began over one tick late */
    double recent;     /* seconds a tick, averaged over about the last hundred */
    double stage_seconds[TICK_STAGE_COUNT];
    double chore_seconds[CHORE_COUNT];
    double receive_seconds; /* of processor time, between ticks */
} TickCounts;

typedef struct {
    TickCounts ticks;
    double opened;            /* by platform_now, as the rest are */
    _Atomic double heartbeat; /* when the loop last came round */
    double tick_began, lap_began;
} Vitals;

void vitals_open(Vitals *vitals);
/* Each time that the loop comes round, whether or not it ticks. */
void vitals_beat(Vitals *vitals);

/* Around a tick that was `due` at that moment. Each call counts the time since the one before. */
void vitals_begin_tick(Vitals *vitals, double due);
void vitals_count_world(Vitals *vitals, const World *world);
void vitals_count_chore(Vitals *vitals, Chore chore);
void vitals_end_tick(Vitals *vitals);

/* These two are for any thread. */
double vitals_silence(const Vitals *vitals); /* seconds since the last beat */
bool vitals_are_good(const Vitals *vitals);
