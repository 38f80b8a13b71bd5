/* Sending for memory before it is read. */
#pragma once

#include <stddef.h>

enum { CACHE_LINE = 64 };

/* The compiler would drop a call to a function that only prefetches: it seems to do nothing. */
#define PREFETCHER __attribute__((always_inline)) static inline

PREFETCHER void prefetch_range(const void *start, const void *end) {
    const char *bytes = start;
    ptrdiff_t size = (const char *)end - bytes;
    for (ptrdiff_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + (size ? size - 1 : 0));
}
