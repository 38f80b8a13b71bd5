/* Rays and boxes against a body's hulls. ODE's own ray misses half of all convex hulls. */
#pragma once

#include "server/physics/physics.h"

/* Replaces `hit` if the sweep meets this body sooner. A `hit` with no body is no hit yet. */
void sweep_body(const Sweep *sweep, const Body *body, SweepHit *hit);
