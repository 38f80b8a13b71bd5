/* What a seed makes of the sky. Colours are linear, and directions are unit vectors. */
#pragma once

#include <stdint.h>

#include "common/math3d.h"

typedef struct {
    Vec3 sun, sun_color;
    Vec3 nebula;        /* where it is brightest */
    Vec3 band;          /* the normal of the plane that it and most stars lie near */
    Vec3 bright, faint; /* its two colours */
    Vec3 noise_shift;   /* which clouds it has */
    Vec3 planet, planet_color;
    double planet_slope; /* the tangent of its apparent radius */
} Sky;

typedef struct {
    float direction[3];
    float color[3];
    float size; /* a share of the picture's height */
} Star;

enum { STAR_COUNT = 7000 };

Sky sky_from_seed(uint64_t seed);
void sky_scatter_stars(const Sky *sky, uint64_t seed, Star stars[STAR_COUNT]);
