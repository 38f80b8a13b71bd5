/* One note of one layer, as samples. */
#pragma once

#include "common/presentation/recipe.h"
#include "common/random.h"

/* Sweeps and envelopes are worked out once in this many samples. */
enum { BLOCK_SIZE = 32 };
/* Of a loop's end, that filters are run over first so that they meet its start as they will be. */
enum { RUN_UP_SIZE = 256 * BLOCK_SIZE };

typedef struct {
    float *items;
    size_t count; /* a multiple of BLOCK_SIZE */
    bool loops;
} Samples;

/* Adds the note, `semitones` above the layer's pitch and cutoff, from `start` seconds on. */
void strike_add(const Layer *layer, double semitones, double start, Random *random, Samples *out);
