/* Where a pilot's eye is, in any design. */
#pragma once

#include "common/content/design.h"

/* In the design's axes: a place in or over its first cockpit from which nothing of the ship hides
 * what lies ahead. Glass hides nothing from inside. */
Vec3 cockpit_eye(const Design *whole);
