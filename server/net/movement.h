/* A moving form's recent samples, and its records for this tick, which all clients share. */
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
    /* By the age of their baselines, each with the tick that it was coded for: */
    MotionRecord records[OLDEST_BASELINE + 1];
    int64_t coded[OLDEST_BASELINE + 1];
} Movement;

/* Once a tick. The anchor is the point of the form's design whose motion is sent. */
void movement_sample(Movement *movement, int64_t tick, const Form *form, Vec3 anchor, Entity space);
/* The sample of that tick if the present one may be coded against it; otherwise NULL. */
const Sample *movement_baseline(const Movement *movement, const History *history, int64_t tick);
/* The present sample against that tick's, or in full if that cannot be a baseline. */
const MotionRecord *movement_record(Movement *movement, int64_t baseline_tick);
