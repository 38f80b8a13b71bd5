#include "common/content/coverage.h"

#include "common/content/mass.h"
#include "common/random.h"

enum { SAMPLES = 64, STEPS_A_TEST = 4 };

/* How far from a small hull still counts as at it, in metres. */
static const double MARGIN = 0.15;
/* Barrels, fins and aerials stick out, but most of what is seen must be there to hit. */
static const double OVERHANG = 3;
static const double LEAST_COVERED = 0.7;

typedef struct {
    const Part *part;
    const Node *root;
    Random random;
    size_t hull_tests; /* to try one point on all the collision hulls */
    Budget *budget;
    Error *error;
} Survey;

/* Margins grow with a hull, up to four times. */
static double margin_for(const Hull *hull, double margin) {
    return margin * fmin(1 + hull->radius / 2, 4);
}

static double reach_along(const Hull *hull, Vec3 direction) {
    double reach = -INFINITY;
    for (size_t i = 0; i < hull->point_count; i++) {
        reach = fmax(reach, vec3_dot(direction, hull->points[i]));
    }
    return reach;
}

static bool is_within(const Hull *hull, Vec3 point, double margin) {
    Vec3 offset = vec3_sub(point, hull->center);
    if (vec3_dot(offset, offset) > (hull->radius + margin) * (hull->radius + margin)) {
        return false;
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        if (vec3_dot(hull->faces[i].normal, point) > hull->faces[i].offset + margin) {
            return false;
        }
    }
    /* Beyond a sharp corner the faces' planes alone would let a point stray far. */
    Vec3 outward = vec3_unit(offset);
    return margin == 0 || vec3_dot(outward, point) <= reach_along(hull, outward) + margin;
}

static bool is_covered(const Part *part, Vec3 point, double margin) {
    for (const Hull *hull = part->hulls; hull < part->hulls + part->hull_count; hull++) {
        if (is_within(hull, point, margin_for(hull, margin))) {
            return true;
        }
    }
    return false;
}

static Vec3 point_in_cone(Random *random, Vec3 apex, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 on_edge = vec3_lerp(b, c, random_between(random, 0, 1));
    Vec3 on_face = vec3_lerp(a, on_edge, sqrt(random_between(random, 0, 1)));
    double depth = 0; /* the largest of three is spread as volume is */
    for (int i = 0; i < 3; i++) {
        depth = fmax(depth, random_between(random, 0, 1));
    }
    return vec3_add_scaled(apex, on_face, depth);
}

/* Spreads points evenly through the hull, and returns its volume. */
static double sample(const Hull *hull, Random *random, Vec3 points[SAMPLES]) {
    double volume = mass_of_hull(hull, 1).mass;
    double passed = 0;
    int count = 0;
    for (const HullFace *face = hull->faces; face < hull->faces + hull->face_count; face++) {
        Vec3 a = vec3_sub(hull_corner(hull, face, 0), hull->center);
        for (size_t i = 2; i < face->corner_count; i++) {
            Vec3 b = vec3_sub(hull_corner(hull, face, i - 1), hull->center);
            Vec3 c = vec3_sub(hull_corner(hull, face, i), hull->center);
            passed += vec3_dot(a, vec3_cross(b, c)) / 6;
            while (count < SAMPLES && (count + 0.5) / SAMPLES * volume < passed) {
                points[count++] = point_in_cone(random, hull->center, a, b, c);
            }
        }
    }
    while (count < SAMPLES) {
        points[count++] = hull->center;
    }
    return volume;
}

static bool spend(Survey *survey, size_t tests) {
    return budget_spend(survey->budget, tests * STEPS_A_TEST, survey->root, survey->error);
}

static bool fail_uncovered(const Survey *survey, const char *key) {
    const Node *node = node_find(survey->root, key);
    return node_fail(node ? node : survey->root, survey->error,
                     "the collision hulls of '%s' do not cover its '%s'; a custom part must be "
                     "there to hit",
                     survey->part->name, key);
}

static bool corners_are_covered(const Part *part, const Hull *hull, double margin) {
    for (size_t i = 0; i < hull->point_count; i++) {
        if (!is_covered(part, hull->points[i], margin)) {
            return false;
        }
    }
    return true;
}

static double own_share(Survey *survey, const Solids *solids, const Solid *solid) {
    Vec3 points[SAMPLES];
    sample(&solid->hull, &survey->random, points);
    double share = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int holders = 1;
        for (const Solid *other = solids->items; other < solids->items + solids->count; other++) {
            holders += other != solid && is_within(&other->hull, points[i], 0);
        }
        share += is_covered(survey->part, points[i], 0) ? 1.0 / holders : 0;
    }
    return share / SAMPLES;
}

static bool check_solids(Survey *survey, const Solids *solids, double *own_shares) {
    size_t tests = survey->hull_tests;
    for (size_t i = 0; i < solids->count; i++) {
        tests += solids->items[i].hull.face_count;
    }
    for (size_t i = 0; i < solids->count; i++) {
        const Hull *hull = &solids->items[i].hull;
        if (!spend(survey, SAMPLES * tests + hull->point_count * survey->hull_tests)) {
            return false;
        }
        if (!corners_are_covered(survey->part, hull, 2 * MARGIN)) {
            return fail_uncovered(survey, "solids");
        }
        own_shares[i] = own_share(survey, solids, &solids->items[i]);
    }
    return true;
}

/* Only pieces that stick out count against it, so more pieces inside cannot make up for them. */
static bool check_model(Survey *survey) {
    const Part *part = survey->part;
    double inside = 0;
    for (size_t i = 0; i < part->hull_count; i++) {
        inside += mass_of_hull(&part->hulls[i], 1).mass;
    }
    double outside = 0;
    for (size_t index = 0; index < part->model_count; index++) {
        const Hull *hull = &part->model[index].hull;
        if (!spend(survey, (SAMPLES + hull->point_count) * survey->hull_tests)) {
            return false;
        }
        if (!corners_are_covered(part, hull, OVERHANG)) {
            return fail_uncovered(survey, "model");
        }
        Vec3 points[SAMPLES];
        double volume = sample(hull, &survey->random, points);
        for (int i = 0; i < SAMPLES; i++) {
            outside += is_covered(part, points[i], MARGIN) ? 0 : volume / SAMPLES;
        }
    }
    return inside >= LEAST_COVERED * (inside + outside) || fail_uncovered(survey, "model");
}

static bool check_place(const Survey *survey, const Node *node, Vec3 at, double margin,
                        const char *what) {
    return is_covered(survey->part, at, margin) ||
           node_fail(node, survey->error,
                     "%s at [%g, %g, %g] is outside the part '%s'; move it nearer to a "
                     "collision hull",
                     what, at.x, at.y, at.z, survey->part->name);
}

static bool check_equipment(Survey *survey) {
    const Part *part = survey->part;
    bool ok = spend(survey, (part->thruster_count + 2 * part->gun_count) * survey->hull_tests);
    for (size_t i = 0; ok && i < part->thruster_count; i++) {
        const Node *node = &node_find(survey->root, "thrusters")->items[i];
        ok = check_place(survey, node, part->thrusters[i].at, 2 * MARGIN, "a thruster");
    }
    for (size_t i = 0; ok && i < part->gun_count; i++) {
        const Node *node = &node_find(survey->root, "guns")->items[i];
        const Gun *gun = &part->guns[i];
        ok = check_place(survey, node, gun->at, OVERHANG, "a muzzle") &&
             (!gun->turret.turns ||
              check_place(survey, node, gun->turret.pivot, 2 * MARGIN, "a turret's pivot"));
    }
    return ok && (part->magazine.stock == STOCK_ROUNDS ||
                  check_place(survey, survey->root, part->magazine.at, 2 * MARGIN, "a rack"));
}

/* Whether an edge of one hull comes within the margin of the other. */
static bool edge_reaches(const Hull *hull, const Hull *other) {
    double margin = margin_for(other, MARGIN);
    for (const HullEdge *edge = hull->edges; edge < hull->edges + hull->edge_count; edge++) {
        Vec3 from = hull->points[edge->from];
        Vec3 along = vec3_sub(hull->points[edge->to], from);
        double first = 0;
        double last = 1;
        for (size_t i = 0; i < other->face_count && first <= last; i++) {
            const HullFace *face = &other->faces[i];
            double slope = vec3_dot(face->normal, along);
            double room = face->offset + margin - vec3_dot(face->normal, from);
            if (slope > 0) {
                last = fmin(last, room / slope);
            } else if (slope < 0) {
                first = fmax(first, room / slope);
            }
        }
        if (first <= last &&
            is_within(other, vec3_add_scaled(from, along, (first + last) / 2), margin)) {
            return true;
        }
    }
    return false;
}

static bool find_touch(Survey *survey, const Hull *a, const Hull *b, bool *touch) {
    double reach = a->radius + b->radius + 4 * MARGIN;
    bool is_near = vec3_distance(a->center, b->center) <= reach;
    if (!spend(survey, is_near ? 4 * a->edge_count * b->edge_count : 2)) {
        return false;
    }
    *touch = is_near && (edge_reaches(a, b) || edge_reaches(b, a));
    return true;
}

/* A piece that floated apart from the rest would be a lever that weighs nothing. */
static bool check_wholeness(Survey *survey) {
    const Part *part = survey->part;
    size_t *order = memory_new(part->hull_count, sizeof *order); /* those reached come first */
    for (size_t i = 0; i < part->hull_count; i++) {
        order[i] = i;
    }
    size_t reached = 1;
    bool ok = true;
    for (size_t next = 0; ok && next < reached; next++) {
        for (size_t i = reached; ok && i < part->hull_count; i++) {
            size_t index = order[i];
            bool touch = false;
            ok = find_touch(survey, &part->hulls[order[next]], &part->hulls[index], &touch);
            if (touch) {
                order[i] = order[reached];
                order[reached++] = index;
            }
        }
    }
    free(order);
    return ok && (reached == part->hull_count ||
                  node_fail(survey->root, survey->error,
                            "the collision hulls of '%s' do not all touch; a custom part must be "
                            "in one piece",
                            part->name));
}

bool coverage_check(const Part *part, const Solids *solids, const Node *root, double *own_shares,
                    Budget *budget, Error *error) {
    Survey survey = {part, root, random_stream(1, 0), .budget = budget, .error = error};
    for (size_t i = 0; i < part->hull_count; i++) {
        survey.hull_tests += part->hulls[i].face_count + part->hulls[i].point_count;
    }
    return check_solids(&survey, solids, own_shares) && check_model(&survey) &&
           check_equipment(&survey) && check_wholeness(&survey);
}
