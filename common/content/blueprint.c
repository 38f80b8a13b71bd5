#include "common/content/blueprint.h"

#include <string.h>

Blueprint blueprint_empty(void) {
    return (Blueprint){.paint = DEFAULT_PAINT};
}

Blueprint blueprint_of_design(const Design *design) {
    const Design *whole = design->whole;
    Blueprint blueprint = {.paint = whole->paint};
    memcpy(blueprint.name, whole->name, sizeof blueprint.name);
    memcpy(blueprint.description, whole->description, sizeof blueprint.description);
    memcpy(blueprint.maker, whole->maker, sizeof blueprint.maker);
    for (size_t i = 0; i < whole->part_count; i++) {
        blueprint_add(&blueprint, whole->parts[i]);
    }
    return blueprint;
}

Blueprint blueprint_copy(const Blueprint *blueprint) {
    Blueprint copy = *blueprint;
    memset(&copy.parts, 0, sizeof copy.parts);
    for (size_t i = 0; i < blueprint->parts.count; i++) {
        blueprint_add(&copy, blueprint->parts.items[i]);
    }
    return copy;
}

void blueprint_free(Blueprint *blueprint) {
    for (size_t i = 0; i < blueprint->parts.count; i++) {
        part_release(blueprint->parts.items[i].part);
    }
    free(blueprint->parts.items);
    *blueprint = blueprint_empty();
}

void blueprint_add(Blueprint *blueprint, PlacedPart placed) {
    part_retain(placed.part);
    ARRAY_PUSH(blueprint->parts, placed);
}

void blueprint_remove(Blueprint *blueprint, size_t index) {
    PlacedPart *placed = &blueprint->parts.items[index];
    part_release(placed->part);
    blueprint->parts.count--;
    memmove(placed, placed + 1, (blueprint->parts.count - index) * sizeof *placed);
}
