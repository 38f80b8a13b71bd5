/* What a pilot's hands are doing: the same for a player, a script and an AI. */
#pragma once

#include "common/math3d.h"

enum { TICKS_PER_SECOND = 60 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef struct {
    Vec3 thrust; /* -1 to 1 along the ship's axes; forward is -z */
    Vec3 turn;   /* -1 to 1 about them: +x lifts the nose, +y swings it left, +z rolls left */
    Vec3 aim;    /* where to point the nose, as a unit vector in world axes; zero for nowhere */
} Controls;
