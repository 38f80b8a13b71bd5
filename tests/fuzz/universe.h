/* A small universe in mid-play, for the targets that need one. The game is linked in. */
#pragma once

#include "server/world/world.h"

enum { TRADER = 1, FLIER = 2 };

/* An empty world with room for it. `module` stands in for the base game. */
World *universe_world(const Module *module);
/* Both players are rich. The trader is docked, and the flier is out in a ship that lacks a part. */
World *universe_begin(void);
void universe_join(World *world, int player);
/* Replaces all that the world holds with what was saved. */
void universe_restore(World *world, const Writer *saved);
/* Saves and restores it, which must change nothing. */
void universe_reload(World *world);
