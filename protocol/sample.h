/* A form's motion at one tick, in integers, and the record that codes it against an earlier one.
 * All prediction is in integers, so that every machine and language gets the same answer. */
#pragma once

#include "common/motion.h"
#include "protocol/bits.h"

enum { EPOCH_BITS = 4, HISTORY_TICKS = 64, OLDEST_BASELINE = 47, LARGEST_RECORD_BYTES = 76 };

/* The steps below are of a coarse sample. A fine one's are 16 times smaller. */
typedef struct {
    int64_t tick;        /* 0 for none */
    int64_t position[3]; /* 1/64 m */
    int32_t velocity[3]; /* 1/4 m/s */
    int32_t spin[3];     /* 1/32 rad/s */
    int16_t turn[3];     /* the quaternion but for its largest part, which is positive: 1/1024 */
    int16_t acceleration[3]; /* 7.5 m/s^2; it serves only to predict the rest */
    uint8_t largest;         /* 0 to 3, for x, y, z, w */
    uint8_t epoch;           /* changes when the form jumps */
    bool fine;
} Sample;

Sample sample_of(const Motion *motion, int64_t tick, uint8_t epoch, bool fine);
/* From the change in velocity over the last few ticks. Without it records are longer, no worse. */
void sample_set_acceleration(Sample *sample, Vec3 velocity_change, int64_t ticks);
Motion sample_motion(const Sample *sample);

/* It depends on nothing but the two samples, so one serves every client that has that baseline. */
typedef struct {
    uint8_t age; /* of its baseline, in ticks; 0 for a full sample */
    uint16_t bit_count;
    uint8_t bits[LARGEST_RECORD_BYTES + BITS_SLACK];
} MotionRecord;

/* `baseline` is NULL, or of the same epoch and fineness and at most OLDEST_BASELINE ticks older. */
void sample_encode(const Sample *sample, const Sample *baseline, MotionRecord *record);
/* `sample` comes with its tick and fineness set. Fails the reader on a value out of range. */
void sample_decode(BitReader *reader, const Sample *baseline, Sample *sample);

/* One form's recent samples. All zeros is an empty one. */
typedef struct {
    Sample samples[HISTORY_TICKS];
} History;

void history_add(History *history, const Sample *sample);
/* NULL if it has none of that tick. */
const Sample *history_at(const History *history, int64_t tick);
