/* The bodies nearest to a point. */
#pragma once

#include "server/physics/atlas.h"
#include "server/physics/crowd.h"

typedef ARRAY(NearBody) NearBodies;

/* All zeros is a new one. */
typedef struct {
    NearBodies found;
    Crowd crowd;
    bool crowd_is_current; /* to be cleared when the bodies change */
    Indices places;
} Nearest;

/* Replaces `found` with what physics_nearest describes. */
void nearest_find(Nearest *nearest, Atlas *atlas, const Ball *ball, size_t most);
void nearest_free(Nearest *nearest);
