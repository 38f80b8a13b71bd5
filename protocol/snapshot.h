/* The SNAPSHOT message, and the memory that decoding one takes. */
#pragma once

#include "protocol/sample.h"

enum { CODEC_DELTA = 1 };
/* A snapshot this many ticks behind the newest is ignored: its baselines may be forgotten. */
enum { LATEST_SNAPSHOT = HISTORY_TICKS - 1 - OLDEST_BASELINE, MAX_SNAPSHOT_RECORDS = 4096 };

typedef struct {
    size_t id;
    const MotionRecord *record;
} SnapshotEntry;

/* Replaces `motion` with the entries' bits. They must be in order of id. */
void snapshot_pack(Writer *motion, const SnapshotEntry *entries, size_t count);
/* Starts the message. The caller writes two more elements: the sampled fields, and the effects.
 * `fine_id` is SIZE_MAX if no sample is fine. */
void snapshot_begin(Writer *message, int64_t tick, size_t fine_id, size_t count,
                    const Writer *motion);

/* Which snapshots have been decoded. */
typedef struct {
    int64_t newest;  /* a tick, or 0 */
    uint32_t before; /* bit n is for the tick newest - 1 - n */
} Receipts;

bool receipts_have(Receipts receipts, int64_t tick);
/* Whether a snapshot is new, and not too late. Only such a one may be added. */
bool receipts_want(Receipts receipts, int64_t tick);
void receipts_add(Receipts *receipts, int64_t tick);

typedef struct {
    size_t id;
    Sample sample;
} DecodedSample;

/* All zeros is a new one. */
typedef struct {
    Receipts receipts;
    ARRAY(History *) histories; /* by id */
    size_t history_count;
    int64_t next_pruning;
    ARRAY(DecodedSample) decoded; /* of the last snapshot */
} SnapshotDecoder;

/* Reads a snapshot from after its type to the end of its motion. False if it is to be ignored, or
 * if it is malformed, which also fails the reader. */
bool snapshot_decode(SnapshotDecoder *decoder, Reader *reader, int64_t *tick);
void snapshot_decoder_free(SnapshotDecoder *decoder);
