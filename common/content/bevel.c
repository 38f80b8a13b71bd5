/* A bevelled hull is the hull of its faces, each drawn back from its sharp edges. */
#include "common/content/polygon.h"

/* Faces that meet at under 50 degrees, as round an eight-sided tube, keep their edge. */
static const double SHARP_COSINE = 0.64;

static void draw_back(Polygon *face, Vec3 normal, Vec3 from, Vec3 to, double width) {
    Vec3 outward = vec3_unit(vec3_cross(vec3_sub(to, from), normal));
    polygon_clip(face, outward, vec3_dot(outward, from) - width);
}

/* Faces that share a blunt edge end at nearly the same point of it; one is enough. */
static void add_unless_near(Polygon *points, Vec3 point, double distance) {
    for (size_t i = 0; i < points->count; i++) {
        Vec3 offset = vec3_sub(points->items[i], point);
        if (vec3_dot(offset, offset) < distance * distance) {
            return;
        }
    }
    ARRAY_PUSH(*points, point);
}

bool hull_bevel(Hull *hull, double width) {
    Polygon *faces = memory_new(hull->face_count, sizeof *faces);
    for (size_t i = 0; i < hull->face_count; i++) {
        faces[i] = polygon_of_face(hull, &hull->faces[i]);
    }
    for (size_t i = 0; i < hull->edge_count; i++) {
        HullEdge edge = hull->edges[i];
        Vec3 left = hull->faces[edge.left].normal;
        Vec3 right = hull->faces[edge.right].normal;
        if (vec3_dot(left, right) < SHARP_COSINE) {
            Vec3 from = hull->points[edge.from];
            Vec3 to = hull->points[edge.to];
            draw_back(&faces[edge.left], left, from, to, width);
            draw_back(&faces[edge.right], right, to, from, width);
        }
    }
    Polygon points = {0};
    for (size_t i = 0; i < hull->face_count; i++) {
        for (size_t j = 0; j < faces[i].count; j++) {
            add_unless_near(&points, faces[i].items[j], width / 2);
        }
        free(faces[i].items);
    }
    free(faces);
    Hull bevelled;
    bool ok = hull_from_points(&bevelled, points.items, points.count);
    free(points.items);
    if (ok) {
        hull_free(hull);
        *hull = bevelled;
    }
    return ok;
}
