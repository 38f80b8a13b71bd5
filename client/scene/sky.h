/* What a seed makes of the sky. Colours are linear, and directions are unit vectors. */
#pragma once

#include <stdint.h>

#include "common/math3d.h"

typedef enum { PLANET_GAS, PLANET_OCEAN, PLANET_BARREN } PlanetKind;

typedef struct {
    PlanetKind kind;
    Vec3 direction;
    double slope; /* the tangent of its apparent radius */
    Vec3 color, air;
    double rings; /* how far they reach, in its radii; 0 if it has none */
    double tilt;  /* radians by which its pole leans towards the eye */
    double lean;  /* the tangent of its lean to the side */
} Planet;

enum { PLANET_COUNT = 3 };

typedef struct {
    Vec3 sun, sun_color;
    Vec3 nebula;                  /* where it is brightest */
    Vec3 band;                    /* the normal of the plane that it and most stars lie near */
    Vec3 bright, faint;           /* its two colours */
    Vec3 noise_shift;             /* which clouds it has */
    Planet planets[PLANET_COUNT]; /* a large one, its moon, and a far one */
} Sky;

typedef struct {
    float direction[3];
    float color[3];
    float size; /* a share of the picture's height */
} Star;

enum { STAR_COUNT = 12000 };

Sky sky_from_seed(uint64_t seed);
/* The brightest come first. */
void sky_scatter_stars(const Sky *sky, uint64_t seed, Star stars[STAR_COUNT]);
