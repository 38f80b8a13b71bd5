#include "common/content/solid.h"

#include "common/content/mass.h"
#include "common/content/polygon.h"

/* Strength grows as a root, or one shot would take a lamp and no number of them an engine. */
static const double POINTS_PER_ROOT_MEGAJOULE = 10;

double strength_of_megajoules(double megajoules) {
    return POINTS_PER_ROOT_MEGAJOULE * sqrt(megajoules);
}

MassProperties mass_scaled(MassProperties body, double factor) {
    body.mass *= factor;
    for (int axis = 0; axis < 3; axis++) {
        body.inertia.row[axis] = vec3_scale(body.inertia.row[axis], factor);
    }
    return body;
}

static void add_if_new(Polygon *points, Vec3 point, double distance) {
    for (size_t i = 0; i < points->count; i++) {
        if (vec3_distance(points->items[i], point) < distance) {
            return;
        }
    }
    ARRAY_PUSH(*points, point);
}

/* What lies at least `depth` behind every face. False if nothing does. */
static bool find_hollow(const Hull *hull, double depth, Hull *hollow) {
    Polygon points = {0};
    const HullFace *end = hull->faces + hull->face_count;
    for (const HullFace *face = hull->faces; face < end; face++) {
        Polygon side = polygon_of_face(hull, face);
        for (size_t i = 0; i < side.count; i++) {
            side.items[i] = vec3_add_scaled(side.items[i], face->normal, -depth);
        }
        for (const HullFace *other = hull->faces; other < end; other++) {
            if (other != face) {
                polygon_clip(&side, other->normal, other->offset - depth);
            }
        }
        for (size_t i = 0; i < side.count; i++) {
            add_if_new(&points, side.items[i], 1e-7 * hull->radius);
        }
        free(side.items);
    }
    bool found = hull_from_points(hollow, points.items, points.count);
    free(points.items);
    return found;
}

void solid_measure(Solid *solid, const Hull *hull, double wall, double fill) {
    MassProperties matter = mass_of_hull(hull, 1);
    solid->is_shell = wall > 0;
    solid->inside = solid->is_shell ? (MassProperties){0} : matter;
    Hull hollow;
    if (solid->is_shell && find_hollow(hull, wall, &hollow)) {
        solid->inside = mass_of_hull(&hollow, 1);
        MassProperties missing = mass_scaled(solid->inside, -1);
        mass_add(&matter, &missing);
        hull_free(&hollow);
    }
    solid->matter = mass_scaled(matter, fill);
}

void solids_free(Solids *solids) {
    for (size_t i = 0; i < solids->count; i++) {
        hull_free(&solids->items[i].hull);
    }
    free(solids->items);
    *solids = (Solids){0};
}
