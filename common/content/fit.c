#include "common/content/fit.h"

#include <stdio.h>

#include "common/content/polygon.h"
#include "common/memory.h"

static const double MIN_JOINT_AREA = 1e-6;
/* Faces lie against each other if they are opposed to within 5 degrees. */
static const double OPPOSED_COSINE = 0.9961;

typedef struct {
    const Design *design;
    const Node *entries;
    ARRAY(PartJoin) joins;
    size_t last_joined[MAX_PARTS]; /* for each part, the latest that was joined to it, or 0 */
    Budget *budget;
    Error *error;
} Fit;

static double lowest_along(const Hull *hull, Vec3 axis) {
    double lowest = INFINITY;
    for (size_t i = 0; i < hull->point_count; i++) {
        double height = vec3_dot(hull->points[i], axis);
        lowest = height < lowest ? height : lowest;
    }
    return lowest;
}

static bool face_separates(const Hull *a, const Hull *b, double depth, size_t *steps) {
    for (size_t i = 0; i < a->face_count; i++) {
        const HullFace *face = &a->faces[i];
        *steps += 3;
        if (vec3_dot(face->normal, b->center) < face->offset - depth) {
            continue;
        }
        *steps += 2 * b->point_count;
        if (lowest_along(b, face->normal) >= face->offset - depth) {
            return true;
        }
    }
    return false;
}

/* Two edges can touch only across the axis at which their normals, sweeping from one face to the
 * other, come to oppose each other. Any other pair costs two dot products. */
static bool edge_separates(const Hull *a, const HullEdge *edge, const Hull *b, double depth,
                           size_t *steps) {
    Vec3 along = vec3_sub(a->points[edge->to], a->points[edge->from]);
    Vec3 outward = vec3_add(a->faces[edge->left].normal, a->faces[edge->right].normal);
    *steps += 6 * b->edge_count;
    for (size_t i = 0; i < b->edge_count; i++) {
        Vec3 left = b->faces[b->edges[i].left].normal;
        Vec3 right = b->faces[b->edges[i].right].normal;
        double left_tilt = vec3_dot(left, along);
        double right_tilt = vec3_dot(right, along);
        if (left_tilt * right_tilt >= 0) {
            continue;
        }
        Vec3 axis = vec3_unit(vec3_lerp(left, right, left_tilt / (left_tilt - right_tilt)));
        /* The axis leaves b through its edge. It must enter a through this one. */
        if (vec3_dot(axis, outward) > -vec3_dot(outward, outward) / 2 + 1e-9) {
            continue;
        }
        *steps += 2 * a->point_count;
        if (vec3_dot(axis, b->points[b->edges[i].from]) - lowest_along(a, axis) <= depth) {
            return true;
        }
    }
    return false;
}

bool hulls_overlap(const Hull *a, const Hull *b, double depth, size_t *steps) {
    if (face_separates(a, b, depth, steps) || face_separates(b, a, depth, steps)) {
        return false;
    }
    for (size_t i = 0; i < a->edge_count; i++) {
        if (edge_separates(a, &a->edges[i], b, depth, steps)) {
            return false;
        }
    }
    return true;
}

/* The area of `other` that lies over `face`, within reach of its plane. */
static double shared_area(const Hull *a, const HullFace *face, const Hull *b, const HullFace *other,
                          size_t *steps) {
    Polygon polygon = polygon_of_face(b, other);
    polygon_clip(&polygon, face->normal, face->offset + FIT_REACH);
    polygon_clip(&polygon, vec3_scale(face->normal, -1), FIT_REACH - face->offset);
    *steps += 200 + 30 * (size_t)other->corner_count;
    for (size_t i = 0; polygon.count > 0 && i < face->corner_count; i++) {
        Vec3 from = hull_corner(a, face, i);
        Vec3 outward = vec3_cross(vec3_sub(hull_corner(a, face, i + 1), from), face->normal);
        *steps += 60 + 10 * polygon.count;
        polygon_clip(&polygon, outward, vec3_dot(outward, from));
    }
    double area = polygon_area(&polygon);
    free(polygon.items);
    return area;
}

bool hulls_joined(const Hull *a, const Hull *b, size_t *steps) {
    for (size_t i = 0; i < a->face_count && *steps <= DESIGN_MAX_STEPS; i++) {
        *steps += 2 * b->face_count;
        for (size_t j = 0; j < b->face_count; j++) {
            if (vec3_dot(a->faces[i].normal, b->faces[j].normal) <= -OPPOSED_COSINE &&
                shared_area(a, &a->faces[i], b, &b->faces[j], steps) >= MIN_JOINT_AREA) {
                return true;
            }
        }
    }
    return false;
}

static const char *part_id(const Fit *fit, size_t part) {
    return fit->design->parts[part].part->id;
}

static bool check_pair(Fit *fit, const PlacedHull *earlier, const PlacedHull *later) {
    const Node *entry = &fit->entries[later->part];
    size_t steps = 0;
    if (hulls_overlap(&earlier->hull, &later->hull, FIT_REACH, &steps)) {
        return node_fail(entry, fit->error,
                         "the parts '%s' and '%s' (line %d) overlap by more than 1 cm",
                         part_id(fit, later->part), part_id(fit, earlier->part),
                         fit->entries[earlier->part].line);
    }
    if (fit->last_joined[earlier->part] != later->part &&
        hulls_joined(&earlier->hull, &later->hull, &steps)) {
        fit->last_joined[earlier->part] = later->part;
        ARRAY_PUSH(fit->joins, (PartJoin){earlier->part, later->part});
    }
    return budget_spend(fit->budget, steps, entry, fit->error);
}

/* Checks a hull against those of all earlier parts. */
static bool check_hull(Fit *fit, const PlacedHull *later) {
    const PlacedHull *earlier = fit->design->hulls;
    for (; earlier->part < later->part; earlier++) {
        if (hulls_near(&earlier->hull, &later->hull) && !check_pair(fit, earlier, later)) {
            return false;
        }
    }
    size_t steps = 4 * (size_t)(earlier - fit->design->hulls);
    return budget_spend(fit->budget, steps, &fit->entries[later->part], fit->error);
}

static bool check_all_joined(const Fit *fit) {
    const Design *design = fit->design;
    const Node *entries = fit->entries;
    size_t root = design->root;
    size_t groups[MAX_PARTS];
    design_groups(design, (bool[MAX_PARTS]){0}, groups);
    size_t loose_count = 0;
    size_t first_loose = 0;
    char others[256] = "";
    for (size_t i = 0, used = 0; i < design->part_count; i++) {
        if (groups[i] == groups[root]) {
            continue;
        }
        if (loose_count++ == 0) {
            first_loose = i;
        } else if (used + 2 * CONTENT_ID_SIZE < sizeof others) {
            used += (size_t)snprintf(others + used, sizeof others - used, ", nor is '%s' (line %d)",
                                     part_id(fit, i), entries[i].line);
        }
    }
    return loose_count == 0 ||
           node_fail(&entries[first_loose], fit->error,
                     "the part '%s' is not joined to the %s '%s' (line %d)%s; parts join where "
                     "flat faces lie within 1 cm of each other",
                     part_id(fit, first_loose), design->is_ship ? "cockpit" : "first part",
                     part_id(fit, root), entries[root].line, others);
}

bool fit_join(Design *design, const Node *entries, Budget *budget, Error *error) {
    Fit fit = {.design = design, .entries = entries, .budget = budget, .error = error};
    bool ok = true;
    for (size_t i = 0; ok && i < design->hull_count; i++) {
        ok = check_hull(&fit, &design->hulls[i]);
    }
    design->joins = fit.joins.items;
    design->join_count = fit.joins.count;
    return ok && check_all_joined(&fit);
}
