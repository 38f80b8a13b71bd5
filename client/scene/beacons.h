/* The pieces of a model that blink, and its screens. What they show is a function of the clock, so
 * nothing has to run while they are out of view. */
#pragma once

#include "client/scene/scene.h"

/* About the whole design's centre of mass. */
typedef struct {
    size_t part;
    Blink blink; /* its phase holds its place in any wave, and its radius is never 0 */
    Vec3 color;  /* linear */
    Vec3 at;
    Vec3 across, down; /* of a screen, whose `at` is a corner: the sides of its face */
} Beacon;

typedef ARRAY(Beacon) Beacons;

Beacons beacons_of(const Design *whole);
/* `middle` is the motion of the whole design's centre of mass. */
void beacon_draw(const Beacon *beacon, const Motion *middle, double time, Scene *scene);
