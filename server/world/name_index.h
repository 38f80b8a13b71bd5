/* Finds what was declared, by its name. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    void *thing;
} NameEntry;

/* All zeros is an empty one. Release with free(index.entries). */
typedef struct {
    NameEntry *entries;
    size_t size; /* a power of two */
    size_t count;
} NameIndex;

/* The name must be new to it, and outlast it. */
void name_index_add(NameIndex *index, const char *name, void *thing);
/* NULL if there is none. */
void *name_index_find(const NameIndex *index, const char *name);
