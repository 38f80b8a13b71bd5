/* One reading of the packs for a running world: loading, checking and building, on a thread. */
#pragma once

#include "server/world/renewal.h"

typedef struct PackReading PackReading;

/* Between ticks. The mods must outlast it. */
PackReading *pack_reading_start(World *world, const Words *mods);
bool pack_reading_is_done(const PackReading *reading);
/* Waits for it, and frees it. On success `renewal` is the caller's to destroy, or NULL if the files
 * are those that the world had. */
bool pack_reading_finish(PackReading *reading, Renewal **renewal, Error *error);
