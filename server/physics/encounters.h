/* Bodies that may touch during a step. Each group of them is stepped by itself, in sub-steps short
 * enough that no hull passes through another. */
#pragma once

#include "server/physics/gaps.h"
#include "server/physics/grid.h"
#include "server/physics/stepper.h"

typedef struct {
    uint32_t group;
    Body *a, *b;      /* `a` is never fixed */
    size_t last_blow; /* plus one */
} Pair;

/* Pairs that are linked by their moving bodies. */
typedef struct {
    Pair *pairs;
    size_t count;
    double substeps; /* that it would take if its fastest pair touched throughout */
} Group;

typedef struct {
    Body *bodies;
    ARRAY(Pair) pairs;
    ARRAY(Group) groups;
    Indices parents; /* a forest over the bodies, with a tree for each group */
    ARRAY(bool) is_paired;
    ARRAY(dBodyID) ids;
    ARRAY(Body *) members;
    ARRAY(Contacts) contacts; /* of each pair of that group */
    ARRAY(Blow) blows;
    ARRAY(size_t) earlier_blows; /* by blow: the one before it of the same pair, plus one */
    Shapes shapes;
    Stepper *stepper;
} Encounters;

void encounters_init(Encounters *encounters);
void encounters_free(Encounters *encounters);

/* Starts a step of these bodies. */
void encounters_begin(Encounters *encounters, Body *bodies, size_t count);
/* Offers two that have spheres that meet; one at least is not fixed. */
void encounters_consider(Encounters *encounters, Body *a, Body *b, double seconds);
/* Moves every body for which `is_paired` is now true. */
void encounters_step(Encounters *encounters, double seconds);
