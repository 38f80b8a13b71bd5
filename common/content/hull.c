#include "common/content/hull.h"

#include <libqhull_r/qhull_ra.h>

#include "common/memory.h"

/* A hull is flat if it is thinner than this many metres, or than this share of its length. */
static const double MIN_THICKNESS = 1e-5;
static const double MIN_THICKNESS_SHARE = 1e-6;

typedef struct {
    double angle;
    uint32_t point;
} Corner;

/* The longest offset of any point from the first, leaving out what lies along the unit `axes`. */
static Vec3 widest_offset(const Vec3 *points, size_t count, const Vec3 *axes, int axis_count) {
    Vec3 widest = VEC3_ZERO;
    for (size_t i = 1; i < count; i++) {
        Vec3 offset = vec3_sub(points[i], points[0]);
        for (int axis = 0; axis < axis_count; axis++) {
            offset = vec3_add_scaled(offset, axes[axis], -vec3_dot(offset, axes[axis]));
        }
        if (vec3_dot(offset, offset) > vec3_dot(widest, widest)) {
            widest = offset;
        }
    }
    return widest;
}

/* Qhull prints a page of advice about flat input, so it must never see any. */
static bool is_flat(const Vec3 *points, size_t count, double length) {
    Vec3 axes[3] = {0};
    for (int axis = 0; axis < 3; axis++) {
        Vec3 offset = widest_offset(points, count, axes, axis);
        if (!(vec3_length(offset) >= fmax(MIN_THICKNESS, MIN_THICKNESS_SHARE * length))) {
            return true;
        }
        axes[axis] = vec3_unit(offset);
    }
    return false;
}

static int compare_corners(const void *a, const void *b) {
    const Corner *first = a;
    const Corner *second = b;
    int order = COMPARE(first->angle, second->angle);
    return order ? order : COMPARE(first->point, second->point);
}

/* Adds a face with these corners, which come in any order. */
static void add_face(Hull *hull, Vec3 normal, Corner *corners, uint32_t count) {
    Vec3 middle = VEC3_ZERO;
    for (uint32_t i = 0; i < count; i++) {
        middle = vec3_add_scaled(middle, hull->points[corners[i].point], 1.0 / count);
    }
    Vec3 across = vec3_perpendicular(normal);
    Vec3 up = vec3_cross(normal, across);
    for (uint32_t i = 0; i < count; i++) {
        Vec3 offset = vec3_sub(hull->points[corners[i].point], middle);
        corners[i].angle = atan2(vec3_dot(offset, up), vec3_dot(offset, across));
    }
    qsort(corners, count, sizeof *corners, compare_corners);
    hull->faces[hull->face_count++] =
        (HullFace){normal, vec3_dot(normal, middle), (uint32_t)hull->corner_count, count};
    for (uint32_t i = 0; i < count; i++) {
        hull->corners[hull->corner_count++] = corners[i].point;
    }
}

static void copy_from_qhull(Hull *hull, qhT *qh, const Vec3 *points, size_t count) {
    uint32_t *new_index = memory_new(count, sizeof *new_index);
    hull->points = memory_new((size_t)qh->num_vertices, sizeof *hull->points);
    for (vertexT *vertex = qh->vertex_list; vertex->next; vertex = vertex->next) {
        int index = qh_pointid(qh, vertex->point);
        new_index[index] = (uint32_t)hull->point_count;
        hull->points[hull->point_count++] = points[index];
    }
    size_t corner_count = 0;
    for (facetT *facet = qh->facet_list; facet->next; facet = facet->next) {
        corner_count += (size_t)qh_setsize(qh, facet->vertices);
    }
    hull->faces = memory_new((size_t)qh->num_facets, sizeof *hull->faces);
    hull->corners = memory_new(corner_count, sizeof *hull->corners);
    Corner *corners = memory_new(hull->point_count, sizeof *corners);
    for (facetT *facet = qh->facet_list; facet->next; facet = facet->next) {
        int size = qh_setsize(qh, facet->vertices);
        for (int i = 0; i < size; i++) {
            const vertexT *vertex = SETelem_(facet->vertices, i);
            corners[i].point = new_index[qh_pointid(qh, vertex->point)];
        }
        Vec3 normal = {facet->normal[0], facet->normal[1], facet->normal[2]};
        add_face(hull, normal, corners, (uint32_t)size);
    }
    free(corners);
    free(new_index);
}

static bool run_qhull(Hull *hull, const Vec3 *points, size_t count, double length, int digits) {
    coordT *coordinates = memory_new(count, 3 * sizeof *coordinates);
    for (size_t i = 0; i < 3 * count; i++) {
        coordinates[i] = vec3_get(vec3_sub(points[i / 3], points[0]), (int)(i % 3)) / length;
    }
    /* Merges faces that are coplanar to so many digits, and stays quiet about it. */
    char options[32];
    snprintf(options, sizeof options, "qhull Pp Q12 C-1e-%d", digits);
    qhT qh;
    qh_zero(&qh, stderr);
    bool ok = qh_new_qhull(&qh, 3, (int)count, coordinates, False, options, NULL, stderr) == 0;
    if (ok) {
        copy_from_qhull(hull, &qh, points, count);
    }
    int leaked_blocks = 0;
    int leaked_bytes = 0;
    qh_freeqhull(&qh, !qh_ALL);
    qh_memfreeshort(&qh, &leaked_blocks, &leaked_bytes);
    free(coordinates);
    return ok;
}

static uint64_t edge_key(const HullEdge *edge) {
    bool rising = edge->from < edge->to;
    uint64_t low = rising ? edge->from : edge->to;
    uint64_t high = rising ? edge->to : edge->from;
    return low << 33 | high << 1 | rising;
}

static int compare_edges(const void *a, const void *b) {
    return COMPARE(edge_key(a), edge_key(b));
}

/* Pairs up the sides of the faces. False unless they close one surface. */
static bool link_edges(Hull *hull) {
    HullEdge *sides = memory_new(hull->corner_count, sizeof *sides);
    for (uint32_t index = 0; index < hull->face_count; index++) {
        const HullFace *face = &hull->faces[index];
        const uint32_t *corners = &hull->corners[face->first_corner];
        for (uint32_t i = 0; i < face->corner_count; i++) {
            sides[face->first_corner + i] =
                (HullEdge){corners[i], corners[(i + 1) % face->corner_count], index, index};
        }
    }
    qsort(sides, hull->corner_count, sizeof *sides, compare_edges);
    hull->edge_count = hull->corner_count / 2;
    hull->edges = memory_new(hull->edge_count, sizeof *hull->edges);
    bool closed = 2 * (hull->point_count + hull->face_count) == hull->corner_count + 4;
    for (size_t i = 0; closed && i < hull->edge_count; i++) {
        const HullEdge *pair = &sides[2 * i];
        closed = pair[0].from == pair[1].to && pair[0].to == pair[1].from;
        hull->edges[i] = (HullEdge){pair[0].from, pair[0].to, pair[0].left, pair[1].left};
    }
    free(sides);
    return closed;
}

static bool find_bounds(Hull *hull) {
    for (size_t i = 0; i < hull->point_count; i++) {
        hull->center =
            vec3_add_scaled(hull->center, hull->points[i], 1 / (double)hull->point_count);
    }
    for (size_t i = 0; i < hull->point_count; i++) {
        hull->radius = fmax(hull->radius, vec3_distance(hull->points[i], hull->center));
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        if (!(vec3_dot(hull->faces[i].normal, hull->center) < hull->faces[i].offset)) {
            return false;
        }
    }
    return true;
}

bool hull_from_points(Hull *hull, const Vec3 *points, size_t count) {
    *hull = (Hull){0};
    double length = vec3_length(widest_offset(points, count, NULL, 0));
    if (count < 4 || is_flat(points, count, length)) {
        return false;
    }
    /* Points rounded to about the merging distance can give faces that do not close. */
    static const int digits[] = {9, 12, 14, 8, 7, 5};
    for (size_t i = 0; i < COUNT_OF(digits); i++) {
        if (run_qhull(hull, points, count, length, digits[i]) && link_edges(hull) &&
            find_bounds(hull)) {
            return true;
        }
        hull_free(hull);
    }
    return false;
}

void hull_free(Hull *hull) {
    free(hull->points);
    free(hull->faces);
    free(hull->corners);
    free(hull->edges);
    *hull = (Hull){0};
}

/* A mirror turns counter-clockwise into clockwise. */
static void reverse_winding(Hull *copy, const Hull *original) {
    for (size_t index = 0; index < copy->face_count; index++) {
        uint32_t first = copy->faces[index].first_corner;
        uint32_t count = copy->faces[index].corner_count;
        for (uint32_t i = 0; i < count; i++) {
            copy->corners[first + i] = original->corners[first + count - 1 - i];
        }
    }
    for (size_t i = 0; i < copy->edge_count; i++) {
        copy->edges[i].from = original->edges[i].to;
        copy->edges[i].to = original->edges[i].from;
    }
}

Hull hull_placed(const Hull *hull, const Mat3 *basis, Vec3 at) {
    Hull copy = *hull;
    copy.points = memory_new(hull->point_count, sizeof *copy.points);
    copy.faces = memory_copy(hull->faces, hull->face_count * sizeof *copy.faces);
    copy.corners = memory_copy(hull->corners, hull->corner_count * sizeof *copy.corners);
    copy.edges = memory_copy(hull->edges, hull->edge_count * sizeof *copy.edges);
    copy.center = vec3_add(mat3_apply(basis, hull->center), at);
    for (size_t i = 0; i < hull->point_count; i++) {
        copy.points[i] = vec3_add(mat3_apply(basis, hull->points[i]), at);
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        copy.faces[i].normal = mat3_apply(basis, hull->faces[i].normal);
        copy.faces[i].offset += vec3_dot(copy.faces[i].normal, at);
    }
    if (mat3_determinant(basis) < 0) {
        reverse_winding(&copy, hull);
    }
    return copy;
}

Vec3 hull_corner(const Hull *hull, const HullFace *face, size_t corner) {
    return hull->points[hull->corners[face->first_corner + corner % face->corner_count]];
}
