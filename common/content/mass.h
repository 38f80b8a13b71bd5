/* Exact mass, centre of mass and inertia of hulls, and of bodies made of several. */
#pragma once

#include "common/content/part.h"

/* Of the hull filled evenly, at so many kg/m³. */
MassProperties mass_of_hull(const Hull *hull, double density);
/* Of the same body with each point p at basis * p + at. */
MassProperties mass_placed(const MassProperties *body, const Mat3 *basis, Vec3 at);
/* Joins `body` to `total`, which may start as all zeros. */
void mass_add(MassProperties *total, const MassProperties *body);
