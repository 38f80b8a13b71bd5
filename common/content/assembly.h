/* Adding a design's parts up into one body. Private to this folder. */
#pragma once

#include <stdatomic.h>

#include "common/content/design.h"

/* What a fixed step in doubles can simulate. */
#define MIN_MASS 0.01
#define MIN_GYRATION_SHARE 1e-4 /* of the radius */
#define MAX_INERTIA_RATIO 1e7

typedef struct {
    Design design;
    atomic_int references;
} CountedDesign;

/* Sets the mass, thrusters, guns and dampener from the parts that are not lost. Returns how many
 * thrusters there are. */
size_t assembly_add_up(Design *design);
/* Whether ODE can invert the inertia; it aborts otherwise. */
bool assembly_is_stable(const Design *design);
/* Works out what follows from a mass that is stable. */
void assembly_finish(Design *design, size_t thruster_count);

static inline Vec3 placed_point(const PlacedPart *placed, Vec3 point) {
    return vec3_add(mat3_apply(&placed->basis, point), placed->at);
}

static inline double mat3_trace(const Mat3 *m) {
    return m->row[0].x + m->row[1].y + m->row[2].z;
}
