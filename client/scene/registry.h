/* Shared things found by name: the first user loads one, and the last user's release frees it. */
#pragma once

#include <stdbool.h>

#include "common/memory.h"

enum { REGISTRY_NAME_SIZE = 96 };

typedef struct {
    char name[REGISTRY_NAME_SIZE];
    void *item;
    size_t users;
} RegistryEntry;

/* Set the first three, and leave the rest zero. */
typedef struct {
    void *(*load)(void *context, const void *source); /* NULL on failure */
    void (*unload)(void *context, void *item);
    void *context;
    ARRAY(RegistryEntry) entries;
} Registry;

/* The item of that name, loaded from `source` if nobody is using it. NULL if that fails. */
void *registry_acquire(Registry *registry, const char *name, const void *source);
bool registry_has(const Registry *registry, const char *name);
/* "" for an item that is not in use. */
const char *registry_name(const Registry *registry, const void *item);
/* Counts one more user of an item that is in use. */
void registry_retain(Registry *registry, const void *item);
/* Accepts NULL. */
void registry_release(Registry *registry, const void *item);
/* Every item must have been released. */
void registry_free(Registry *registry);
