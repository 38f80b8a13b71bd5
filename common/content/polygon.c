#include "common/content/polygon.h"

Polygon polygon_of_face(const Hull *hull, const HullFace *face) {
    Polygon polygon = {0};
    for (size_t i = 0; i < face->corner_count; i++) {
        ARRAY_PUSH(polygon, hull_corner(hull, face, i));
    }
    return polygon;
}

void polygon_clip(Polygon *polygon, Vec3 normal, double offset) {
    Polygon kept = {0};
    ARRAY_RESERVE(kept, polygon->count);
    for (size_t i = 0; i < polygon->count; i++) {
        Vec3 from = polygon->items[i];
        Vec3 to = polygon->items[i + 1 < polygon->count ? i + 1 : 0];
        double from_height = vec3_dot(normal, from) - offset;
        double to_height = vec3_dot(normal, to) - offset;
        if (from_height <= 0) {
            ARRAY_PUSH(kept, from);
        }
        if ((from_height <= 0) != (to_height <= 0)) {
            ARRAY_PUSH(kept, vec3_lerp(from, to, from_height / (from_height - to_height)));
        }
    }
    free(polygon->items);
    *polygon = kept;
}

double polygon_area(const Polygon *polygon) {
    Vec3 twice = VEC3_ZERO;
    for (size_t i = 2; i < polygon->count; i++) {
        Vec3 first = vec3_sub(polygon->items[i - 1], polygon->items[0]);
        Vec3 second = vec3_sub(polygon->items[i], polygon->items[0]);
        twice = vec3_add(twice, vec3_cross(first, second));
    }
    return vec3_length(twice) / 2;
}
