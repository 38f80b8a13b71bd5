/* Where the bodies are. Each place in their list is covered by a sphere, which is kept for as long
 * as it holds whatever body is there. So scenery is entered once, and what moves once a step. */
#pragma once

#include "server/physics/grid.h"
#include "server/physics/physics.h"

typedef enum { LAYER_MOVING, LAYER_FIXED, LAYER_COUNT } Layer;

typedef struct {
    Sphere sphere;
    Layer layer;
} Cover;

/* All zeros is an empty one. */
typedef struct {
    Body *bodies;
    ARRAY(Cover) covers;
    /* By place: the tag of the fixed body that its cover was made for. It is 0 for one that moves,
     * and whoever puts another body there makes it so. Scenery is passed over by this alone. */
    ARRAY(uint64_t) settled;
    Grid grids[LAYER_COUNT];
    Indices uncovered[LAYER_COUNT];
} Atlas;

/* Returns whether the search should go on. */
typedef bool BodyVisit(void *context, Body *body);

/* Covers each body from where it was before the last step to where it will be in `seconds`. */
void atlas_update(Atlas *atlas, Body *bodies, size_t count, double seconds);
/* Visits, in no set order, the layer's bodies in the probe's space that the probe meets, and
 * perhaps others of them. */
void atlas_search(Atlas *atlas, Layer layer, const Probe *probe, BodyVisit *visit, void *context);
void atlas_free(Atlas *atlas);
