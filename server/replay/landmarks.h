/* Snapshots of a playback, from which it can go on. They grow sparser rather than outgrow their
 * memory. */
#pragma once

#include "server/replay/sticks.h"

/* Each stands between two blocks. */
typedef struct {
    int64_t tick;
    long offset; /* of the next block */
    Sticks sticks;
    Writer world;
    Content *content;     /* retained */
    size_t content_bytes; /* that it is reckoned to hold, unless the one before has it too */
} Landmark;

/* Start from {.most_bytes = N}. The first is kept whatever its size. */
typedef struct {
    size_t most_bytes;
    size_t bytes;
    int64_t spacing; /* ticks */
    ARRAY(Landmark) kept;
} Landmarks;

/* Keeps one if it is due. */
void landmarks_pass(Landmarks *landmarks, World *world, long offset, const Sticks *sticks);
/* The last at or before a tick, or else the first. */
const Landmark *landmarks_find(const Landmarks *landmarks, int64_t tick);
void landmarks_free(Landmarks *landmarks);
