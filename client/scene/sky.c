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

/* Flights begin facing -Z, so the sights are put there, and the sun lights them from one side. */
Sky sky_from_seed(uint64_t seed) {
    Random random = random_stream(seed, 0);
    size_t palette = random_below(&random, COUNT_OF(palettes));
    double side = random_below(&random, 2) ? 1 : -1;
    Sky sky = {.sun_color = {1, 0.94, 0.85},
               .bright = palettes[palette].bright,
               .faint = palettes[palette].faint,
               .planet_color = palettes[palette].planet};
    double sun_height = random_between(&random, 24, 38);
    sky.sun = bearing(side * random_between(&random, 70, 105), sun_height);
    sky.nebula = bearing(side * random_between(&random, 8, 24), 6);
    Vec3 along = bearing(-side * 90, random_between(&random, -40, -15));
    sky.band = vec3_unit(vec3_cross(sky.nebula, along));
    sky.noise_shift = vec3_scale(random_direction(&random), 40);
    double planet_height = random_between(&random, 4, 12);
    sky.planet = bearing(-side * random_between(&random, 22, 30), planet_height);
    sky.planet_slope = random_between(&random, 0.11, 0.17);
    return sky;
}

void sky_scatter_stars(const Sky *sky, uint64_t seed, Star stars[STAR_COUNT]) {
    Random random = random_stream(seed, 1);
    for (int i = 0; i < STAR_COUNT; i++) {
        Vec3 at = random_direction(&random);
        if (i % 2) {
            at = vec3_unit(vec3_add_scaled(at, sky->band, -0.75 * vec3_dot(at, sky->band)));
        }
        double rank = random_between(&random, 0, 1);
        double brightness = 0.2 + 0.5 * pow(rank, 4) + 1.1 * pow(rank, 50);
        Vec3 tint = vec3_lerp(vec3_of(1, 0.78, 0.6), vec3_of(0.68, 0.82, 1),
                              sqrt(random_between(&random, 0, 1)));
        Vec3 color = vec3_scale(tint, brightness);
        stars[i] = (Star){{(float)at.x, (float)at.y, (float)at.z},
                          {(float)color.x, (float)color.y, (float)color.z},
                          (float)(0.0042 + 0.005 * pow(rank, 70))};
    }
}
