#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

/* The advice stays with a block that is freed, and the heap hands that out again in pieces. */
void platform_prefer_huge_pages(size_t bytes) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    char *block = malloc(bytes + HUGE_PAGE);
    if (block) {
        madvise(block + -(uintptr_t)block % HUGE_PAGE, bytes, MADV_HUGEPAGE);
        free(block);
    }
}
