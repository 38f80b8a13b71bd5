/* The centres of one space's moving bodies, sorted into cells that each hold a few. Neighbours lie
 * side by side in memory, so a search costs the same however large the crowd is. */
#pragma once

#include "server/physics/grid.h"
#include "server/physics/physics.h"

typedef struct {
    Vec3 position;
    uint32_t place; /* in the list of bodies */
    uint32_t cell;
} Member;

/* All zeros is an empty one. */
typedef struct {
    uint64_t space;
    Vec3 corner;
    double cell_metres;
    uint32_t sides[3]; /* in cells; the outermost take in all that lies beyond them */
    ARRAY(Member) members, unsorted;
    Indices starts; /* by cell, into `members`; then their count */
} Crowd;

void crowd_gather(Crowd *crowd, const Body *bodies, size_t count, uint64_t space);
/* Of a ball that should hold a little more than that many. */
double crowd_radius_for(const Crowd *crowd, size_t count);
/* Replaces `places` with those of the bodies whose centres are in the ball, in no set order. */
void crowd_search(const Crowd *crowd, Vec3 center, double radius, Indices *places);
void crowd_free(Crowd *crowd);
