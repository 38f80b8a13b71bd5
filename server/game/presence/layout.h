/* Where things lie in a system. It all follows from the map, so it is the same at each visit. */
#pragma once

#include "server/game/universe/galaxy.h"

typedef struct {
    Vec3 position;
    Vec3 inward; /* the way that a ship faces as it comes out of a gate or a hangar */
} Site;

/* `to` is one of the system's neighbours. */
Site layout_gate(const System *system, World *world, int64_t to);
/* `station` is one of its own. */
Site layout_station(const System *system, int64_t station);
/* The middle of the rocks that hold its deposit with that index. */
Vec3 layout_field(const System *system, size_t deposit);
/* A place in open space that is off the lanes, for each key its own. */
Vec3 layout_haunt(const System *system, int64_t key);
/* A stream that is the same at each visit. */
Random layout_random(const System *system, uint64_t key);
