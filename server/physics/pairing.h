/* Picks the pairs of bodies whose spheres meet during a step. In a pile that would be everyone with
 * everyone, so two bodies that are both in one are paired only if they are next to each other. */
#pragma once

#include "server/physics/atlas.h"
#include "server/physics/encounters.h"

typedef struct {
    Body *body;
    uint64_t rank; /* along a curve that keeps near points together */
} Piled;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(Pair) meetings; /* as each body sees them; one in a pile sees only fixed bodies */
    ARRAY(Piled) piled;
    ARRAY(bool) is_piled;
} Pairing;

/* Offers each such pair of the atlas's bodies to the encounters, once. */
void pairing_run(Pairing *pairing, Atlas *atlas, Encounters *encounters, double seconds);
void pairing_free(Pairing *pairing);
