/* The bodies nearest to a point. */
#pragma once

#include "server/physics/atlas.h"

typedef ARRAY(NearBody) NearBodies;

/* Replaces `found` with what physics_nearest describes. */
void nearest_find(Atlas *atlas, const Ball *ball, size_t most, NearBodies *found);
