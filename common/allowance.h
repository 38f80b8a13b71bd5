/* A rate limit that permits bursts, in one number: the time at which all that has been taken will
 * have been paid off. Start it at zero. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double per_second;
    double burst;
} Rate;

/* Takes one, unless that would exceed the rate. */
static inline bool allowance_take(double *paid_off_at, double now, Rate rate) {
    double next = fmax(*paid_off_at, now) + 1 / rate.per_second;
    if ((next - now) * rate.per_second > rate.burst + 1e-6) {
        return false;
    }
    *paid_off_at = next;
    return true;
}
