#include "client/scene/sky.h"

#include "common/memory.h"
#include "common/random.h"

/* No nebula is amber or red, for the HUD's marks and the shots must stand out against it. */
static const struct {
    Vec3 bright, faint, planet;
} palettes[] = {
    {{0.16, 0.62, 0.95}, {0.10, 0.12, 0.55}, {0.74, 0.52, 0.34}},
    {{0.85, 0.26, 0.62}, {0.06, 0.15, 0.60}, {0.30, 0.52, 0.74}},
    {{0.16, 0.78, 0.72}, {0.04, 0.18, 0.48}, {0.70, 0.42, 0.28}},
    {{0.28, 0.60, 1.00}, {0.26, 0.08, 0.50}, {0.70, 0.55, 0.42}},
    {{0.58, 0.36, 1.00}, {0.03, 0.24, 0.46}, {0.36, 0.62, 0.62}},
};

/* Degrees to the right of -Z, and above it. */
static Vec3 bearing(double right, double up) {
    return quat_rotate(quat_from_degrees(vec3_of(up, -right, 0)), VEC3_NOSE);
}

static Planet planet_of(Random *random, PlanetKind kind, Vec3 direction, Vec3 color) {
    static const Vec3 blue_air = {0.22, 0.48, 1};
    Planet planet = {.kind = kind, .direction = direction, .color = color};
    planet.air = kind == PLANET_OCEAN ? blue_air : vec3_scale(vec3_lerp(color, blue_air, 0.6), 0.7);
    planet.color = kind == PLANET_OCEAN ? vec3_of(0.7, 0.52, 0.3) : color;
    planet.tilt = random_between(random, 0.2, 0.4);
    planet.lean = random_between(random, -0.55, 0.55);
    return planet;
}

/* `side` is 1 if the sun is to the right, and otherwise -1. */
static void add_planets(Sky *sky, Random *random, double side, Vec3 color) {
    static const PlanetKind kinds[] = {PLANET_GAS,   PLANET_OCEAN, PLANET_GAS,
                                       PLANET_OCEAN, PLANET_GAS,   PLANET_BARREN};
    double height = random_between(random, 4, 12);
    double right = -side * random_between(random, 22, 30);
    double slope = random_between(random, 0.13, 0.2);
    size_t pick = random_below(random, COUNT_OF(kinds));
    Planet *large = &sky->planets[0];
    *large = planet_of(random, kinds[pick], bearing(right, height), color);
    large->rings = large->kind == PLANET_GAS && pick > 0 ? random_between(random, 2, 2.3) : 0;
    large->slope = large->rings > 0 ? 0.75 * slope : slope;

    Planet *moon = &sky->planets[1];
    Vec3 beside = bearing(right + side * 13, height + random_between(random, 9, 13));
    *moon = planet_of(random, PLANET_BARREN, beside, vec3_of(0.6, 0.58, 0.56));
    moon->air = VEC3_ZERO;
    moon->slope = random_between(random, 0.016, 0.03);

    Planet *far = &sky->planets[2];
    Vec3 behind = bearing(side * 165, random_between(random, -25, 10));
    *far = planet_of(random, large->kind == PLANET_GAS ? PLANET_OCEAN : PLANET_GAS, behind, color);
    far->slope = random_between(random, 0.04, 0.07);
}

/* Flights begin facing -Z, so the sights are put there, and the sun lights them from one side. */
Sky sky_from_seed(uint64_t seed) {
    Random random = random_stream(seed, 0);
    size_t palette = random_below(&random, COUNT_OF(palettes));
    double side = random_below(&random, 2) ? 1 : -1;
    Sky sky = {.sun_color = {1, 0.94, 0.85},
               .bright = palettes[palette].bright,
               .faint = palettes[palette].faint};
    double sun_height = random_between(&random, 24, 38);
    sky.sun = bearing(side * random_between(&random, 70, 105), sun_height);
    sky.nebula = bearing(side * random_between(&random, 8, 24), 6);
    Vec3 along = bearing(-side * 90, random_between(&random, -40, -15));
    sky.band = vec3_unit(vec3_cross(sky.nebula, along));
    sky.noise_shift = vec3_scale(random_direction(&random), 40);
    add_planets(&sky, &random, side, palettes[palette].planet);
    return sky;
}

void sky_scatter_stars(const Sky *sky, uint64_t seed, Star stars[STAR_COUNT]) {
    Random random = random_stream(seed, 1);
    for (int i = 0; i < STAR_COUNT; i++) {
        Vec3 at = random_direction(&random);
        if (i % 2) {
            at = vec3_unit(vec3_add_scaled(at, sky->band, -0.75 * vec3_dot(at, sky->band)));
        }
        double rank = 1 - (double)i / STAR_COUNT;
        double brightness = 0.16 + 0.5 * pow(rank, 5) + 1.4 * pow(rank, 70);
        Vec3 tint = vec3_lerp(vec3_of(1, 0.68, 0.42), vec3_of(0.55, 0.75, 1),
                              sqrt(random_between(&random, 0, 1)));
        Vec3 color = vec3_scale(tint, brightness);
        stars[i] = (Star){{(float)at.x, (float)at.y, (float)at.z},
                          {(float)color.x, (float)color.y, (float)color.z},
                          (float)(0.0042 + 0.004 * pow(rank, 120))};
    }
}
