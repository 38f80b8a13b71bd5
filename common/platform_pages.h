/* How the heap is mapped. */
#pragma once

#include <stddef.h>

/* Asks that the next so many bytes of the main thread's heap lie in huge pages, where the system
 * has them. That speeds a program which ranges over all its memory in each tick, and costs it some
 * memory: none is given back afterwards. */
void platform_prefer_huge_pages(size_t bytes);
