/* Keeps states as they stood when the world froze, for every other entity to go on reading. */
#pragma once

#include "server/world/store.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} FreezerTray;

typedef struct {
    Store *store;
    uint32_t slot;
} ChangedPlace;

/* All zeros is an empty one. Its memory is used again in each tick. */
typedef struct {
    ARRAY(FreezerTray) trays;
    size_t tray, used; /* where the next copy goes */
    ARRAY(ChangedPlace) changed;
} Freezer;

/* Before the first write to an item while the world is frozen. */
void freezer_keep(Freezer *freezer, Store *store, Entity entity, bool is_new);
/* Every read gives the live item again. The copies last until the next is kept. */
void freezer_thaw(Freezer *freezer);
void freezer_free(Freezer *freezer);
