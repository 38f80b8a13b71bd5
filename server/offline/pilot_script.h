/* A pilot script: a list of timed steps that stands in for a player's hands. */
#pragma once

#include "server/world/world.h"

typedef struct PilotScript PilotScript;

/* NULL on failure. */
PilotScript *pilot_script_load(const char *path, Error *error);
/* Accepts NULL. */
void pilot_script_destroy(PilotScript *script);
/* Gives the world that player's inputs for the next tick, which starts at `seconds`. */
void pilot_script_play(PilotScript *script, World *world, int64_t player, double seconds);
