#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_pages.h"

#include <malloc.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "common/log.h"
#include "common/memory.h"

#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25 /* Linux has it from 6.1, and glibc only from 2.37 */
#endif

enum { HUGE_PAGE = 2 << 20 };

static bool prefers_huge_pages;

/* The advice stays with a block that is freed, and the heap hands that out again in pieces. */
void platform_prefer_huge_pages(size_t bytes) {
    prefers_huge_pages = true;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    char *block = malloc(bytes + HUGE_PAGE);
    if (block) {
        char *start = block + -(uintptr_t)block % HUGE_PAGE;
        madvise(start, bytes, MADV_HUGEPAGE);
        /* The first touch of one can take half a tick, so those that are sure to be used get it
         * now. */
        for (size_t offset = 0; offset < bytes / 2; offset += HUGE_PAGE) {
            *(volatile char *)(start + offset) = 0;
        }
        free(block);
    }
}

static size_t in_whole_huge_pages(size_t bytes) {
    return bytes + -bytes % HUGE_PAGE;
}

/* Linux refuses a plain allocation that is larger than the machine's memory, touched or not. */
static char *map_addresses(size_t bytes) {
    void *mapped = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapped == MAP_FAILED) {
        log_error("out of memory");
        abort();
    }
    return mapped;
}

/* It starts on a huge page's border. Some systems give those unasked, and would make each array
 * cost a whole one. */
void *platform_reserve(size_t bytes) {
    if (bytes < HUGE_PAGE) {
        return memory_resize(NULL, bytes, 1);
    }
    size_t size = in_whole_huge_pages(bytes);
    char *mapped = map_addresses(size + HUGE_PAGE);
    size_t before = -(uintptr_t)mapped % HUGE_PAGE;
    munmap(mapped, before);
    munmap(mapped + before + size, HUGE_PAGE - before);
    madvise(mapped + before, size, MADV_NOHUGEPAGE);
    return mapped + before;
}

void platform_release(void *room, size_t bytes) {
    if (bytes < HUGE_PAGE) {
        free(room);
    } else {
        munmap(room, in_whole_huge_pages(bytes));
    }
}

/* What is in use already would otherwise stay small for minutes. A crowd's server waits for that,
 * since gathering its pages at once would cost it several ticks. */
void platform_enlarge_pages(void *room, size_t bytes, size_t used) {
    if (bytes < HUGE_PAGE) {
        return;
    }
    madvise(room, in_whole_huge_pages(bytes), MADV_HUGEPAGE);
    if (!prefers_huge_pages) {
        madvise(room, in_whole_huge_pages(used), MADV_COLLAPSE);
    }
}

size_t platform_address_limit(void) {
    struct rlimit limit;
    bool is_limited = getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return is_limited ? (size_t)limit.rlim_cur : SIZE_MAX;
}
