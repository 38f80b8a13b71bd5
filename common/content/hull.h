/* Convex polyhedra: the one shape that solids, collision and models are all made of. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/math3d.h"

/* A flat polygon. Points p of its plane have dot(normal, p) == offset. */
typedef struct {
    Vec3 normal; /* unit, outward */
    double offset;
    uint32_t first_corner; /* into Hull.corners */
    uint32_t corner_count;
} HullFace;

/* It runs counter-clockwise round the `left` face. */
typedef struct {
    uint32_t from, to;    /* into Hull.points */
    uint32_t left, right; /* into Hull.faces */
} HullEdge;

typedef struct {
    Vec3 *points;
    size_t point_count;
    HullFace *faces; /* coplanar triangles are merged */
    size_t face_count;
    uint32_t *corners; /* indices of points, counter-clockwise seen from outside */
    size_t corner_count;
    HullEdge *edges;
    size_t edge_count;
    Vec3 center; /* of a bounding sphere; strictly inside the hull */
    double radius;
} Hull;

/* The convex hull of the points. False if they are flat. */
bool hull_from_points(Hull *hull, const Vec3 *points, size_t count);
void hull_free(Hull *hull);

/* A copy with each point p at basis * p + at. The basis is a rotation, and may also mirror. */
Hull hull_placed(const Hull *hull, const Mat3 *basis, Vec3 at);
/* The point at a face's corner. Corners wrap around. */
Vec3 hull_corner(const Hull *hull, const HullFace *face, size_t corner);
/* Cuts `width` off both faces at each sharp edge. False, with no change, if nothing would be left.
 */
bool hull_bevel(Hull *hull, double width);
