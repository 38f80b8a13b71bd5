/* Sound, as the synthesiser makes it and the audio service plays it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

/* One channel of samples, which never change. */
typedef struct {
    size_t number;    /* small, and no other clip's */
    uint64_t edition; /* differs from that of any other samples that have had the number */
    int16_t *samples;
    size_t count;
    bool loops;
} Clip;
