/* Numbered points in any spaces, and which are near a place: a k-d tree that is built at once and
 * then asked by many. It needs no cell size, so a pile and a galaxy suit it alike. */
#pragma once

#include "server/net/ranking.h"
#include "server/sdk/state.h"

typedef struct {
    double at[4]; /* the last axis keeps spaces far apart */
    uint32_t item;
    uint32_t axis; /* along which it parts those before it from those after */
} Spot;

/* All zeros is an empty one. Release with free(spots.items). */
typedef ARRAY(Spot) Spots;

void spots_add(Spots *spots, size_t item, Entity space, Vec3 position);
/* After the last is added. */
void spots_arrange(Spots *spots);
/* Adds each item that is nearer than `radius` to `found`, ranked by its distance. */
void spots_find(const Spots *spots, Entity space, Vec3 center, double radius, Ranking *found);
