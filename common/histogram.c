#include "common/histogram.h"

#include <stddef.h>

const double histogram_bounds[HISTOGRAM_BOUNDS] = {
    0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.012, 0.0167, 0.033, 0.05, 0.1, 0.25, 1, 5};

void histogram_add(Histogram *histogram, double seconds) {
    size_t bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && seconds > histogram_bounds[bucket]) {
        bucket++;
    }
    histogram->buckets[bucket]++;
    histogram->count++;
    histogram->sum += seconds;
}
