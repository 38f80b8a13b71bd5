#include "common/content/coverage.h"

#include "common/content/mass.h"
#include "common/random.h"

enum { SAMPLES = 64, STEPS_A_TEST = 4 };

/* How far from the hulls still counts as at them: metres, and a share of a hull's radius. */
static const double MARGIN = 0.15;
static const double MARGIN_SHARE = 0.05;
/* Barrels, fins and aerials stick out, but most of what is seen must be there to hit. */
static const double OVERHANG = 4;
static const double LEAST_COVERED = 0.7;

typedef struct {
    const Part *part;
    const Node *root;
    Random random;
    size_t hull_tests; /* to try one point on all the collision hulls */
    Budget *budget;
    Error *error;
} Survey;

/* Beyond a sharp corner the faces' planes alone would let a point stray far. */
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
    return true;
}

static bool is_covered(const Part *part, Vec3 point, double margin) {
    for (const Hull *hull = part->hulls; hull < part->hulls + part->hull_count; hull++) {
        if (is_within(hull, point, margin > 0 ? margin + MARGIN_SHARE * hull->radius : 0)) {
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
        if (!corners_are_covered(survey->part, hull, MARGIN)) {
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
                     "%s at [%g, %g, %g] is outside the part '%s'; move it to within %g m of a "
                     "collision hull",
                     what, at.x, at.y, at.z, survey->part->name, margin);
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

bool coverage_check(const Part *part, const Solids *solids, const Node *root, double *own_shares,
                    Budget *budget, Error *error) {
    Survey survey = {part, root, random_stream(1, 0), .budget = budget, .error = error};
    for (size_t i = 0; i < part->hull_count; i++) {
        survey.hull_tests += part->hulls[i].face_count;
    }
    return check_solids(&survey, solids, own_shares) && check_model(&survey) &&
           check_equipment(&survey);
}
