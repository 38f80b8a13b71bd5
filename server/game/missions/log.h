/* What a ship has been through. */
#pragma once

#include "server/game/game.h"

typedef struct {
    double built;    /* seconds on the world's clock */
    double distance; /* metres flown; it is brought up to date once a second */
    int64_t kills;
    int64_t parts_lost; /* a repair takes none off */
    double unlogged;    /* metres flown since */
} Log;

extern const State log_state;

void logs_declare(World *world);
void logs_update(World *world);
/* Adds to the kills and lost parts of a ship that keeps a log. Not in DECIDE or ACT. */
void log_add(World *world, Entity ship, Log more);
