#include "server/world/name_index.h"

#include <string.h>

#include "common/memory.h"

enum { PLACES_A_NAME = 4 };

static size_t hash_of(const char *name) {
    size_t hash = 0;
    for (; *name; name++) {
        hash = hash * 33 + (uint8_t)*name;
    }
    return hash;
}

/* The name's entry, or the empty one where it would go. */
static NameEntry *entry_for(const NameIndex *index, const char *name) {
    for (size_t place = hash_of(name);; place++) {
        NameEntry *entry = &index->entries[place & (index->size - 1)];
        if (!entry->name || strcmp(entry->name, name) == 0) {
            return entry;
        }
    }
}

static void grow(NameIndex *index) {
    NameIndex old = *index;
    index->size = old.size ? 2 * old.size : PLACES_A_NAME;
    index->entries = memory_new(index->size, sizeof *index->entries);
    for (size_t i = 0; i < old.size; i++) {
        if (old.entries[i].name) {
            *entry_for(index, old.entries[i].name) = old.entries[i];
        }
    }
    free(old.entries);
}

void name_index_add(NameIndex *index, const char *name, void *thing) {
    if (++index->count * PLACES_A_NAME > index->size) {
        grow(index);
    }
    *entry_for(index, name) = (NameEntry){name, thing};
}

void *name_index_find(const NameIndex *index, const char *name) {
    return index->count ? entry_for(index, name)->thing : NULL;
}
