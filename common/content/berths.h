/* Places on a ship's surface where one more thruster could stand. */
#pragma once

#include "common/content/design.h"

enum { MAX_BERTHS = 6 * 9, BERTH_DIRECTIONS = 4 };

typedef struct {
    Vec3 at;     /* on a face of a collision hull, with open space over it */
    Vec3 normal; /* of that face: where the exhaust goes */
} Berth;

/* Seen from each of six sides: the outermost places in eight directions, where a lever is longest,
 * and the one nearest the centre of mass, where it is shortest. `body` needs only its parts, mass
 * and thrusters. Returns how many it found. */
size_t berths_find(const Design *body, Berth berths[MAX_BERTHS]);
/* The berth that lies `distance` from another, in one of four directions along the same side of the
 * ship. False if there is none. */
bool berths_beside(const Design *body, Berth from, int direction, double distance, Berth *berth);
