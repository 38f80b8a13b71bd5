/* For loops over more than the cache holds. */
#pragma once

#include <stddef.h>

/* Starts to fetch what will soon be read. GCC drops a call to a function that does nothing but
 * prefetch, as having no effect; the empty instruction counts as one. */
static inline void prefetch_bytes(const void *start, size_t size) {
    enum { CACHE_LINE = 64 };
    __asm__ volatile("");
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}
