#include "assets/pipeline/import/outline.h"

#include "common/content/polygon.h"

enum { MAX_FLAT_POINTS = 40, FACES_TRIED = 64 };

/* In a hull's radius. A model's numbers are floats, so its flat faces are this rough. */
static const double ROUGHNESS = 2e-6;
static const double LEAST_FLAT_SHARE = 0.01; /* of the whole surface */

typedef struct {
    Vec3 normal;
    double area;
    Vec3 corners[4];
} Flat;

static int compare_points(const void *a, const void *b) {
    int order = 0;
    for (int axis = 0; !order && axis < 3; axis++) {
        order = COMPARE(vec3_get(*(const Vec3 *)a, axis), vec3_get(*(const Vec3 *)b, axis));
    }
    return order;
}

bool outline_hull_of(Points *points, Hull *hull) {
    ARRAY_SORT(*points, compare_points);
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++) {
        if (kept == 0 || compare_points(&points->items[kept - 1], &points->items[i]) != 0) {
            points->items[kept++] = points->items[i];
        }
    }
    points->count = kept;
    return hull_from_points(hull, points->items, kept);
}

static double roughness_of(const Hull *hull) {
    return ROUGHNESS * (hull->radius + vec3_length(hull->center) / 4);
}

static Vec3 farthest_along(const Vec3 *points, size_t count, Vec3 direction) {
    Vec3 best = points[0];
    for (size_t i = 1; i < count; i++) {
        best = vec3_dot(vec3_sub(points[i], best), direction) > 0 ? points[i] : best;
    }
    return best;
}

static Vec3 farthest_from(const Points *points, Vec3 from) {
    Vec3 best = from;
    for (size_t i = 0; i < points->count; i++) {
        if (vec3_distance(points->items[i], from) > vec3_distance(best, from)) {
            best = points->items[i];
        }
    }
    return best;
}

/* Four corners that span what the hull would rest on, on that side. */
static Flat flat_toward(const Hull *hull, Vec3 normal) {
    Vec3 top = farthest_along(hull->points, hull->point_count, normal);
    Points level = {0};
    ARRAY_PUSH(level, top);
    for (size_t i = 0; i < hull->point_count; i++) {
        if (vec3_dot(vec3_sub(top, hull->points[i]), normal) < 50 * roughness_of(hull)) {
            ARRAY_PUSH(level, hull->points[i]);
        }
    }
    Flat flat = {.normal = normal, .corners = {farthest_from(&level, top)}};
    flat.corners[1] = farthest_from(&level, flat.corners[0]);
    Vec3 across = vec3_cross(normal, vec3_sub(flat.corners[1], flat.corners[0]));
    flat.corners[2] = farthest_along(level.items, level.count, across);
    flat.corners[3] = farthest_along(level.items, level.count, vec3_scale(across, -1));
    flat.area = vec3_dot(vec3_sub(flat.corners[2], flat.corners[3]), across) / 2;
    free(level.items);
    return flat;
}

static int compare_flats(const void *a, const void *b) {
    return COMPARE(((const Flat *)b)->area, ((const Flat *)a)->area);
}

static void add_point(Outline *outline, Vec3 point) {
    for (size_t i = 0; i < outline->count; i++) {
        if (compare_points(&outline->points[i], &point) == 0) {
            return;
        }
    }
    outline->points[outline->count++] = point;
}

static void add_flat(Outline *outline, const Flat *flat) {
    for (size_t i = 0; i < COUNT_OF(flat->corners); i++) {
        add_point(outline, flat->corners[i]);
    }
}

/* Rounding may have broken a flat face into triangles, so the largest only suggest where to look.
 */
static void add_large_flats(Outline *outline, const Hull *hull) {
    Flat *flats = memory_new(hull->face_count, sizeof *flats);
    double surface = 0;
    for (size_t i = 0; i < hull->face_count; i++) {
        Polygon face = polygon_of_face(hull, &hull->faces[i]);
        flats[i] = (Flat){.normal = hull->faces[i].normal, .area = polygon_area(&face)};
        surface += flats[i].area;
        free(face.items);
    }
    qsort(flats, hull->face_count, sizeof *flats, compare_flats);
    size_t count = hull->face_count < FACES_TRIED ? hull->face_count : FACES_TRIED;
    for (size_t i = 0; i < count; i++) {
        flats[i] = flat_toward(hull, flats[i].normal);
    }
    qsort(flats, count, sizeof *flats, compare_flats);
    for (size_t i = 0; i < count && outline->count < MAX_FLAT_POINTS; i++) {
        bool is_new = i == 0 || vec3_dot(flats[i].normal, flats[i - 1].normal) < 1 - 1e-8;
        if (is_new && flats[i].area > LEAST_FLAT_SHARE * surface) {
            add_flat(outline, &flats[i]);
        }
    }
    free(flats);
}

/* The point that stands farthest out of `inner`, and how far. Drops the points that are inside. */
static double worst_point(const Hull *inner, Points *points, double roughness, Vec3 *worst) {
    double most = 0;
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++) {
        double height = 0;
        for (const HullFace *face = inner->faces; face < inner->faces + inner->face_count; face++) {
            double above = vec3_dot(face->normal, points->items[i]) - face->offset;
            height = above > height ? above : height;
        }
        if (height > roughness) {
            *worst = height > most ? points->items[i] : *worst;
            most = fmax(most, height);
            points->items[kept++] = points->items[i];
        }
    }
    points->count = kept;
    return most;
}

/* Four points with a volume between them. */
static void add_seed(Outline *outline, const Hull *hull, const Points *all) {
    Vec3 first = farthest_from(all, hull->center);
    Vec3 along = vec3_sub(farthest_from(all, first), first);
    Vec3 aside = VEC3_ZERO;
    Vec3 third = first;
    for (size_t i = 0; i < all->count; i++) {
        Vec3 normal = vec3_cross(along, vec3_sub(all->items[i], first));
        if (vec3_length(normal) > vec3_length(aside)) {
            aside = normal;
            third = all->items[i];
        }
    }
    add_flat(outline, &(Flat){.corners = {first, farthest_from(all, first), third,
                                          farthest_along(all->items, all->count, aside)}});
    add_point(outline, farthest_along(all->items, all->count, vec3_scale(aside, -1)));
}

Outline outline_of(const Hull *hull) {
    Outline outline = {0};
    if (hull->point_count <= OUTLINE_MAX_POINTS) {
        for (size_t i = 0; i < hull->point_count; i++) {
            add_point(&outline, hull->points[i]);
        }
        return outline;
    }
    Points left = {.items = memory_copy(hull->points, hull->point_count * sizeof(Vec3)),
                   .count = hull->point_count};
    add_seed(&outline, hull, &left);
    for (int end = 0; end < 6; end++) {
        Flat flat = flat_toward(hull, vec3_scale(vec3_axis(end / 2), end % 2 ? 1 : -1));
        add_flat(&outline, &flat);
    }
    add_large_flats(&outline, hull);
    Hull inner;
    while (hull_from_points(&inner, outline.points, outline.count)) {
        Vec3 worst = VEC3_ZERO;
        outline.error = worst_point(&inner, &left, roughness_of(hull), &worst);
        hull_free(&inner);
        size_t before = outline.count;
        if (outline.error > 0 && before < OUTLINE_MAX_POINTS) {
            add_point(&outline, worst);
        }
        if (outline.count == before) {
            break;
        }
    }
    free(left.items);
    return outline;
}
