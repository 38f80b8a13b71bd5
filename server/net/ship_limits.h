/* What a server lets its players fly. */
#pragma once

#include "common/content/design.h"
#include "common/error.h"

/* Each is 0 for no limit but the engine's. */
typedef struct {
    int parts;
    double size; /* metres: the greatest of its length, width and height */
    double cost; /* credits: the prices of its parts */
} ShipLimits;

#define DEFAULT_SHIP_LIMITS ((ShipLimits){.parts = MAX_PARTS, .size = 250, .cost = 1e8})

/* The error gives the ship's figure, and the limit. */
bool ship_limits_check(const ShipLimits *limits, const Design *design, Error *error);
