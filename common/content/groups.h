/* Which parts hold together. Each links to an earlier part of its group, or at first to itself. */
#pragma once

#include <stddef.h>

static inline size_t group_first(size_t *links, size_t part) {
    while (links[part] != part) {
        links[part] = links[links[part]];
        part = links[part];
    }
    return part;
}

static inline void group_join(size_t *links, size_t one, size_t other) {
    size_t a = group_first(links, one);
    size_t b = group_first(links, other);
    links[a > b ? a : b] = a > b ? b : a;
}
