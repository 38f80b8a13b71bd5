#include "common/content/design.h"

#include "common/content/assembly.h"
#include "common/content/custom.h"
#include "common/content/design_limits.h"
#include "common/content/fit.h"
#include "common/content/placement.h"
#include "common/text.h"

PlacedPart part_placed(const Part *part, Mat3 basis, Vec3 at) {
    PlacedPart placed = {.part = part,
                         .basis = basis,
                         .at = at,
                         .mirrored = mat3_determinant(&basis) < 0,
                         .load = part->stocked,
                         .group = 1};
    placed.center = placed_point(&placed, part->mass.center);
    return placed;
}

bool design_read_entry(const Catalog *catalog, const Node *entry, PlacedPart *placed,
                       Error *error) {
    static const char *const keys[] = {"part", "at", "rotate", "mirror", "paint", "group", NULL};
    Placement placement;
    if (!node_expect_map(entry, keys, error) || !node_require(entry, "part", error) ||
        !placement_read(entry, &placement, error)) {
        return false;
    }
    const ContentItem *file =
        shelf_resolve(catalog->part_files, node_find(entry, "part"), "part", error);
    if (!file) {
        return false;
    }
    const Part *part = catalog->parts[file - catalog->part_files.items];
    *placed = part_placed(part, placement.basis, placement.at);
    placed->has_paint = node_find(entry, "paint") != NULL;
    if (!color_read(node_find(entry, "paint"), &placed->paint, error) ||
        !node_integer(node_find(entry, "group"), 1, WEAPON_GROUPS, &placed->group, error)) {
        return false;
    }
    part_retain(part);
    return true;
}

static bool check_total(const Node *entry, size_t total, size_t limit, const char *what,
                        Error *error) {
    return total <= limit ||
           node_fail(entry, error, "this part takes the design past the limit of %zu %s", limit,
                     what);
}

static bool count_part(const Part *part, const Node *entry, PartTotals *totals, Error *error) {
    part_totals_add(totals, part);
    return check_total(entry, totals->hulls, MAX_HULLS, "collision hulls", error) &&
           check_total(entry, totals->thrusters, MAX_THRUSTERS, "thrusters", error) &&
           check_total(entry, totals->guns, MAX_GUNS, "guns", error) &&
           check_total(entry, totals->points, MAX_POINTS, "points", error);
}

static bool read_parts(Design *design, const Catalog *catalog, const Node *list, PartTotals *totals,
                       Error *error) {
    if (!node_expect_list(list, MAX_PARTS, error)) {
        return false;
    }
    if (list->count == 0) {
        return node_fail(list, error, "'parts' is empty, so the design has zero mass");
    }
    design->parts = memory_new(list->count, sizeof *design->parts);
    for (size_t i = 0; i < list->count; i++) {
        if (!design_read_entry(catalog, &list->items[i], &design->parts[i], error)) {
            return false;
        }
        design->part_count++;
        if (!count_part(design->parts[i].part, &list->items[i], totals, error)) {
            return false;
        }
    }
    return true;
}

static void widen_radii(Design *design, PlacedPart *placed, const Hull *hull) {
    for (size_t i = 0; i < hull->point_count; i++) {
        Vec3 point = placed_point(placed, hull->points[i]);
        design->radius = fmax(design->radius, vec3_distance(point, design->mass.center));
        placed->radius = fmax(placed->radius, vec3_distance(point, placed->center));
    }
}

static void assemble(Design *design, const PartTotals *totals) {
    assembly_add_up(design);
    design->hulls = memory_new(totals->hulls, sizeof *design->hulls);
    for (size_t index = 0; index < design->part_count; index++) {
        PlacedPart *placed = &design->parts[index];
        for (size_t i = 0; i < placed->part->hull_count; i++) {
            Hull hull = hull_placed(&placed->part->hulls[i], &placed->basis, placed->at);
            design->hulls[design->hull_count++] = (PlacedHull){hull, index};
            widen_radii(design, placed, &placed->part->hulls[i]);
        }
        for (size_t i = 0; i < placed->part->model_count; i++) {
            widen_radii(design, placed, &placed->part->model[i].hull);
        }
    }
}

static bool check_fit(Design *design, const Node *list, Budget *budget, Error *error) {
    for (size_t i = 0; i < design->part_count; i++) {
        if (design->parts[i].part->cockpit || !design->is_ship) {
            design->root = i;
            return fit_join(design, list->items, budget, error);
        }
    }
    return node_fail(list, error, "the ship has no cockpit: it needs a part with 'cockpit: true'");
}

/* ODE aborts on a mass that it cannot invert, and its error handlers cannot recover. */
static bool check_body(const Design *design, const Node *list, Error *error) {
    const MassProperties *body = &design->mass;
    if (!(body->mass >= MIN_MASS && body->mass <= MAX_MASS)) {
        return node_fail(list, error, "the mass is %.3g kg, and must be from %g to %g", body->mass,
                         MIN_MASS, MAX_MASS);
    }
    if (design->radius > MAX_RADIUS) {
        return node_fail(list, error,
                         "the parts reach %.0f m from the centre, over the limit of %g",
                         design->radius, MAX_RADIUS);
    }
    return assembly_is_stable(design) ||
           node_fail(list, error,
                     "the mass lies too nearly along one line or at one point to simulate; "
                     "make the solids thicker");
}

static bool finish_thrust(Design *design, size_t count, const Node *list, Error *error) {
    assembly_finish(design, count);
    double linear = 0;
    double angular = 0;
    for (size_t i = 0; i < count; i++) {
        const Wrench *effect = &design->thrust.effects[i];
        linear += vec3_length(effect->force) / design->mass.mass;
        angular += vec3_length(mat3_apply(&design->inverse_inertia, effect->torque));
    }
    return (linear <= MAX_ACCELERATION && angular <= MAX_ACCELERATION) ||
           node_fail(list, error,
                     "the thrusters are too strong for %.4g kg: together they give %.3g m/s² and "
                     "%.3g rad/s², and the limit of each is %g",
                     design->mass.mass, linear, angular, MAX_ACCELERATION);
}

static bool read_labels(Design *design, const ContentItem *file, Error *error) {
    const Node *root = file->root;
    text_copy_printable(design->id, sizeof design->id, file->id);
    design->paint = DEFAULT_PAINT;
    bool ok = node_text(node_find(root, "name"), design->name, sizeof design->name, error) &&
              node_text(node_find(root, "description"), design->description,
                        sizeof design->description, error) &&
              node_text(node_find(root, "maker"), design->maker, sizeof design->maker, error) &&
              color_read(node_find(root, "paint"), &design->paint, error);
    if (!design->name[0]) {
        text_copy_printable(design->name, sizeof design->name, design->id);
    }
    return ok;
}

static bool build(Design *design, const Catalog *catalog, const ContentItem *file, Budget *budget,
                  Error *error) {
    static const char *const keys[] = {"name",  "description",  "maker", "paint",
                                       "parts", "custom_parts", NULL};
    const Node *list = node_find(file->root, "parts");
    PartTotals totals = {0};
    if (!node_expect_map(file->root, keys, error) || !node_require(file->root, "parts", error) ||
        !read_labels(design, file, error) || !read_parts(design, catalog, list, &totals, error)) {
        return false;
    }
    assemble(design, &totals);
    size_t steps = totals.points * STEPS_A_POINT +
                   totals.thrusters * totals.thrusters * STEPS_A_THRUSTER_SQUARED;
    return budget_spend(budget, steps, list, error) && check_fit(design, list, budget, error) &&
           check_body(design, list, error) &&
           finish_thrust(design, totals.thrusters, list, error) &&
           design_write_text(design, catalog, file->root, error) &&
           budget_spend(budget, design->text_size * STEPS_A_BYTE, list, error);
}

const Design *design_read(const Catalog *catalog, const ContentItem *file, bool is_ship,
                          Budget *budget, Error *error) {
    CountedDesign *counted = memory_new(1, sizeof *counted);
    atomic_init(&counted->references, 1);
    counted->design.whole = &counted->design;
    counted->design.is_ship = is_ship;
    /* Each design has a budget of its own, so it loads alike from a pack, an upload or a text. */
    Budget own = {.limit = DESIGN_MAX_STEPS};
    CustomCatalog overlay;
    bool ok = custom_catalog_build(&overlay, catalog, node_find(file->root, "custom_parts"), &own,
                                   error) &&
              build(&counted->design, &overlay.catalog, file, &own, error);
    custom_catalog_destroy(&overlay);
    if (!ok || (budget && !budget_spend(budget, own.spent, file->root, error))) {
        design_release(&counted->design);
        return NULL;
    }
    return &counted->design;
}

void design_widen_box(const Design *design, Vec3 *low, Vec3 *high) {
    for (size_t index = 0; index < design->hull_count; index++) {
        const Hull *hull = &design->hulls[index].hull;
        for (size_t i = 0; i < hull->point_count; i++) {
            Vec3 at = hull->points[i];
            *low = vec3_of(fmin(low->x, at.x), fmin(low->y, at.y), fmin(low->z, at.z));
            *high = vec3_of(fmax(high->x, at.x), fmax(high->y, at.y), fmax(high->z, at.z));
        }
    }
}

const Design *design_retain(const Design *design) {
    atomic_fetch_add(&((CountedDesign *)design)->references, 1);
    return design;
}

/* What variants share. */
static void free_shared(const Design *whole) {
    for (size_t i = 0; i < whole->part_count; i++) {
        part_release(whole->parts[i].part);
    }
    for (size_t i = 0; i < whole->hull_count; i++) {
        hull_free(&whole->hulls[i].hull);
    }
    free(whole->joins);
    free(whole->text);
}

void design_release(const Design *design) {
    CountedDesign *counted = (CountedDesign *)design;
    if (!design || atomic_fetch_sub(&counted->references, 1) > 1) {
        return;
    }
    if (design->whole == design) {
        free_shared(design);
    } else {
        design_release(design->whole);
    }
    thrust_model_destroy(&counted->design.thrust);
    free(design->parts);
    free(design->hulls);
    free(design->thrusters);
    free(design->guns);
    free(counted);
}
