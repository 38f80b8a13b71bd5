#include "common/memory.h"

#include <stdint.h>
#include <string.h>

#include "common/log.h"

static void *or_die(void *block) {
    if (!block) {
        log_error("out of memory");
        abort();
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return or_die(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        return or_die(NULL);
    }
    size_t bytes = count * size;
    return or_die(realloc(block, bytes ? bytes : 1));
}

void *memory_copy(const void *source, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    return size ? memcpy(copy, source, size) : copy;
}

char *memory_copy_text(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 4;
    return memory_resize(items, *capacity, size);
}
