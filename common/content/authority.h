/* The twelve linear programmes behind a ship's `force` and `torque` figures. */
#pragma once

#include "common/content/thrust.h"

enum { WRENCH_SIZE = 6 };

/* Components 0 to 2 are the force, and 3 to 5 the torque. */
static inline double wrench_get(const Wrench *wrench, int component) {
    return vec3_get(component < 3 ? wrench->force : wrench->torque, component % 3);
}

static inline Wrench wrench_of(const double components[WRENCH_SIZE]) {
    return (Wrench){{components[0], components[1], components[2]},
                    {components[3], components[4], components[5]}};
}

/* `arm` is a length typical of the body: levers far shorter than it are rounding errors. */
Authority authority_solve(const Wrench *effects, size_t count, double arm);
