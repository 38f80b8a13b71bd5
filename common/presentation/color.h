/* Colours, as files give them. */
#pragma once

#include "common/math3d.h"

typedef struct {
    double r, g, b, a; /* sRGB */
} Color;

/* The player chooses the colours that these have. */
typedef enum {
    MEANING_ACCENT,
    MEANING_GOOD,
    MEANING_TARGET,
    MEANING_DANGER,
    MEANING_COUNT
} Meaning;

Vec3 linear_from_srgb(Vec3 color);
