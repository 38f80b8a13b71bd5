/* A stable sort for what runs in every tick, since qsort may allocate. */
#pragma once

#include "common/memory.h"

typedef int Comparison(const void *a, const void *b);

/* `items` must have room for twice `count`. */
void sort_in_room(void *items, size_t count, size_t size, Comparison *compare);

/* May move the array, whose spare room it works in. */
#define ARRAY_SORT_IN_ROOM(array, compare)                                                      \
    sort_in_room(ARRAY_RESERVE(array, 2 * (array).count), (array).count, sizeof *(array).items, \
                 compare)
