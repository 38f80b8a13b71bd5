/* Flat convex polygons in space, for cutting a hull's faces down. */
#pragma once

#include "common/content/hull.h"
#include "common/memory.h"

/* Release with free(polygon.items). */
typedef ARRAY(Vec3) Polygon;

Polygon polygon_of_face(const Hull *hull, const HullFace *face);
/* Keeps the part where dot(normal, p) <= offset. */
void polygon_clip(Polygon *polygon, Vec3 normal, double offset);
double polygon_area(const Polygon *polygon);
