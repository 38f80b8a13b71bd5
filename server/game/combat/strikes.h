/* The hits of one tick, which are taken in the order in which they happened. */
#pragma once

#include "server/game/game.h"

typedef struct {
    double share; /* of the tick */
    double start; /* the shot's x, which tells shots apart in a way that no list's order affects */
    Entity shot;
    Entity victim;
    size_t part;
    Vec3 point;
} Strike;

/* A binary heap, in memory that the engine keeps from tick to tick. */
typedef struct {
    Strike *items;
    size_t count;
} Strikes;

/* An empty queue with room for that many. It lasts until the next is begun. */
Strikes strikes_begin(World *world, size_t most);
void strikes_add(Strikes *strikes, const Strike *strike);
/* Takes the earliest. False if none is left. */
bool strikes_take(Strikes *strikes, Strike *earliest);
