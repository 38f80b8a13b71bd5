#pragma once

#include "common/content/hull.h"

/* Convex, closed, with flat outward faces whose corners run counter-clockwise. */
void assert_sound_hull(const Hull *hull);
