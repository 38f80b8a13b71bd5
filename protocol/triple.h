/* The code for three numbers that tend to be of one size, as the parts of a vector are. */
#pragma once

#include "protocol/bits.h"

enum { LARGEST_TRIPLE_SIZE = 54 };

/* A triple's size is the bit length of its largest magnitude. The nearer that is to `usual`, which
 * is at most half of the largest, the shorter the code. */
void triple_put(BitWriter *writer, const int64_t values[3], unsigned usual);
void triple_take(BitReader *reader, int64_t values[3], unsigned usual);
