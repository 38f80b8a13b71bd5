/* Designs' hulls as ODE geoms, shared by all bodies of a design and its variants. They belong to no
 * ODE space or body, which would make every step several times dearer. */
#pragma once

#include <ode/ode.h>

#include "common/memory.h"
#include "server/physics/physics.h"

static inline Vec3 vec3_from_ode(const dReal *v) {
    return vec3_of(v[0], v[1], v[2]);
}

typedef struct Shape Shape;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(Shape *) shapes;
} Shapes;

/* The geom of one of the body's hulls, posed where it is. Each of a pair's two sides, 0 and 1, has
 * its own, so that a design can meet itself. */
dGeomID shapes_pose(Shapes *shapes, const Body *body, size_t hull, int side);
/* Call once a step: frees what has long gone unused. */
void shapes_age(Shapes *shapes);
void shapes_free(Shapes *shapes);
