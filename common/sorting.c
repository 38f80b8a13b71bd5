#include "common/sorting.h"

#include <string.h>

static void merge_sort(char *items, size_t count, size_t size, Comparison *compare, char *spare) {
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    char *right = items + half * size;
    merge_sort(items, half, size, compare, spare);
    merge_sort(right, count - half, size, compare, spare);
    const char *right_end = items + count * size;
    const char *left = memcpy(spare, items, half * size);
    for (char *out = items; out < right; out += size) {
        if (right < right_end && compare(right, left) < 0) {
            memcpy(out, right, size);
            right += size;
        } else {
            memcpy(out, left, size);
            left += size;
        }
    }
}

void sort_in_room(void *items, size_t count, size_t size, Comparison *compare) {
    merge_sort(items, count, size, compare, (char *)items + count * size);
}
