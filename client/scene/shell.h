/* The shell that a shield makes round a ship: an ellipsoid of six-sided cells, which shows only
 * where a ripple is crossing it. */
#pragma once

#include "client/scene/effect.h"

/* In the design's axes, about the whole design's centre of mass. */
typedef struct {
    Vec3 center;
    Vec3 reach; /* along each axis */
} Shell;

typedef struct {
    uint64_t ship; /* its key */
    RippleStyle style;
    Vec3 struck; /* about the ship's middle, in its axes */
    double start;
} Ripple;

/* Of a cell, on the unit sphere. */
typedef struct {
    Vec3 from, to, middle;
} CellWall;

/* All zeros is none. */
typedef struct {
    ARRAY(Ripple) items;
    ARRAY(CellWall) walls; /* made for the first ripple */
} Ripples;

/* It holds every collision hull. */
Shell shell_of(const Design *whole);

void ripples_start(Ripples *ripples, Ripple ripple);
/* Drops those that are over by then. */
void ripples_expire(Ripples *ripples, double time);
void ripples_draw(const Ripples *ripples, uint64_t ship, const Shell *shell, const Motion *middle,
                  double time, Scene *scene);
void ripples_free(Ripples *ripples);
