/* A moving form's recent samples. */
#pragma once

#include "protocol/sample.h"
#include "server/sdk/sdk.h"

/* All zeros is a new one. */
typedef struct {
    History history;
    uint8_t epoch;
    int64_t epoch_began;
    /* As of the last sample: */
    int64_t tick;
    Motion motion;
    Vec3 velocity_change; /* since the tick before */
    uint64_t design_hash;
    Entity space;
} Movement;

/* Once a tick. The anchor is the point of the form's design whose motion is sent. */
void movement_sample(Movement *movement, int64_t tick, const Form *form, Vec3 anchor, Entity space);
/* The sample of that tick if the present one may be coded against it; otherwise NULL. */
const Sample *movement_baseline(const Movement *movement, const History *history, int64_t tick);
/* The present sample against that tick's, or in full if that cannot be a baseline. */
void movement_encode(const Movement *movement, int64_t baseline_tick, MotionRecord *record);

/* Starts to load what that will read, which is seldom in the cache. */
static inline void movement_prefetch(const Movement *movement, int64_t tick,
                                     int64_t baseline_tick) {
    const Sample *now = &movement->history.samples[(uint64_t)tick % HISTORY_TICKS];
    const Sample *before = &movement->history.samples[(uint64_t)baseline_tick % HISTORY_TICKS];
    __builtin_prefetch(&movement->tick);
    __builtin_prefetch(now);
    __builtin_prefetch(&now->fine);
    __builtin_prefetch(before);
    __builtin_prefetch(&before->fine);
}
