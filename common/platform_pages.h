/* How the heap is mapped. */
#pragma once

#include <stddef.h>

/* Asks that the next so many bytes of the main thread's heap lie in huge pages, where the system
 * has them. That speeds a program which ranges over all its memory in each tick, and costs it some
 * memory: half is taken at once, and none is given back. */
void platform_prefer_huge_pages(size_t bytes);

/* Room for an array that may grow large and never moves. It is not zeroed, and pages that are never
 * written cost nothing. */
void *platform_reserve(size_t bytes) __attribute__((returns_nonnull));
/* `bytes` is what was reserved. */
void platform_release(void *room, size_t bytes);
/* Asks for huge pages under such room, so that up to 2 MiB which are not used cost memory. */
void platform_enlarge_pages(void *room, size_t bytes, size_t used);

/* The bytes of addresses that the program may have, used or not; SIZE_MAX if there is no limit. */
size_t platform_address_limit(void);
