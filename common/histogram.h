/* How many of a series of durations fell between each pair of fixed bounds. */
#pragma once

#include <stdint.h>

enum { HISTOGRAM_BOUNDS = 14 };

/* In seconds, rising. One of them is the length of a tick. */
extern const double histogram_bounds[HISTOGRAM_BOUNDS];

typedef struct {
    /* Of those that are within a bound and over the one before. The last is over them all. */
    uint64_t buckets[HISTOGRAM_BOUNDS + 1];
    uint64_t count;
    double sum;
} Histogram;

void histogram_add(Histogram *histogram, double seconds);
