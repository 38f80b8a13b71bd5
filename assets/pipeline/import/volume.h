/* What a surface of triangles encloses, whatever its shape. */
#pragma once

#include "assets/pipeline/import/objects.h"

double patch_area(const Patch *patch);
/* In m³, and negative if it is inside out. 0 if it has a hole, or faces that are turned both ways.
 */
double patches_volume(const Patch *patches, size_t count);
/* Of a closed surface, at 1 kg/m³. */
MassProperties patches_mass(const Patch *patches, size_t count);
/* The corners of the slanted box that has the body's centre and, filled evenly with its mass, its
 * inertia. Returns the volume of the box, or 0 if no real body has that inertia. */
double box_like(const MassProperties *body, Vec3 corners[8]);
