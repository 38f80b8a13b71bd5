/* What a surface of triangles encloses, whatever its shape. */
#pragma once

#include "assets/pipeline/import/objects.h"

double patch_area(const Patch *patch);
/* In m³, and negative if it is inside out. 0 if it has a hole, or faces that are turned both ways.
 */
double patches_volume(const Patch *patches, size_t count);
/* Of a closed surface, at 1 kg/m³. */
MassProperties patches_mass(const Patch *patches, size_t count);
/* Whether some real body has that inertia. */
bool body_is_real(const MassProperties *body);
/* Moves and stretches the points until their hull has the centre of a real body and, filled evenly
 * with its mass, its inertia. Returns the hull's new volume, or 0 if it is flat. */
double stretch_to_match(const MassProperties *body, Vec3 *points, size_t count);
