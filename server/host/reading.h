/* One reading of the packs for a running world: loading, checking and building, on a thread. */
#pragma once

#include "server/world/renewal.h"

typedef struct Reading Reading;

/* Between ticks. The mods must outlast it. */
Reading *reading_start(World *world, const Words *mods);
bool reading_is_done(const Reading *reading);
/* Waits for it, and frees it. On success `renewal` is the caller's to destroy, or NULL if the files
 * are those that the world had. */
bool reading_finish(Reading *reading, Renewal **renewal, Error *error);
