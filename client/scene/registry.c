#include "client/scene/registry.h"

#include <assert.h>
#include <stdio.h>

#include "common/text.h"

void *registry_acquire(Registry *registry, const char *name, const void *source) {
    for (size_t i = 0; i < registry->entries.count; i++) {
        RegistryEntry *entry = &registry->entries.items[i];
        if (text_equal(entry->name, name)) {
            entry->users++;
            return entry->item;
        }
    }
    RegistryEntry entry = {.item = registry->load(registry->context, source), .users = 1};
    if (entry.item) {
        snprintf(entry.name, sizeof entry.name, "%s", name);
        ARRAY_PUSH(registry->entries, entry);
    }
    return entry.item;
}

bool registry_has(const Registry *registry, const char *name) {
    for (size_t i = 0; i < registry->entries.count; i++) {
        if (text_equal(registry->entries.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

const char *registry_name(const Registry *registry, const void *item) {
    for (size_t i = 0; i < registry->entries.count; i++) {
        if (registry->entries.items[i].item == item) {
            return registry->entries.items[i].name;
        }
    }
    return "";
}

void registry_retain(Registry *registry, const void *item) {
    for (size_t i = 0; i < registry->entries.count; i++) {
        registry->entries.items[i].users += registry->entries.items[i].item == item;
    }
}

void registry_release(Registry *registry, const void *item) {
    for (size_t i = 0; item && i < registry->entries.count; i++) {
        RegistryEntry *entry = &registry->entries.items[i];
        if (entry->item == item && --entry->users == 0) {
            registry->unload(registry->context, entry->item);
            *entry = registry->entries.items[--registry->entries.count];
            return;
        }
    }
}

void registry_free(Registry *registry) {
    assert(registry->entries.count == 0);
    free(registry->entries.items);
}
