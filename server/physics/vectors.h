/* Code that is built twice: for any processor, and for one with AVX2. Both do the same operations
 * in the same order, with no fused multiply-add, so they give the same bits. */
#pragma once

#include <stdbool.h>

/* How many items are worked on together. */
enum { LANES = 8 };

#if defined(__x86_64__)
#define HAS_WIDE_PATH 1
/* Builds a function, and all that it calls, for AVX2. */
#define WIDE_PATH __attribute__((target("avx2"), flatten))
#else
#define HAS_WIDE_PATH 0
#define WIDE_PATH
#endif

static inline bool wide_path_runs_here(void) {
#if HAS_WIDE_PATH
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}
