/* A checksum says that a save is as it was written, but not that the game can go on from it: a
 * module's fault or a bad migration may have left any value there. Declarations cannot say all that
 * a game takes for granted, so a loaded world is first played where a crash does no harm. */
#pragma once

#include "server/world/world.h"

/* Leaves the world as it is. The error goes on from the save's name: "crashes the game when...". */
bool save_survives_trial(World *world, Error *error);
