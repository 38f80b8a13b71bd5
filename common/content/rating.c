#include "common/content/rating.h"

#include "common/content/coverage.h"
#include "common/content/machinery.h"
#include "common/content/mass.h"
#include "common/content/polygon.h"

/* However dense a solid says that it is, this share of it can be given over to machinery. */
static const double LEAST_ROOM = 0.5;
static const double LEAST_GIRTH = 0.35; /* metres */

typedef struct {
    MassProperties body;
    double megajoules, cost;
} Structure;

static double area_of(const Hull *hull) {
    double area = 0;
    for (size_t i = 0; i < hull->face_count; i++) {
        Polygon face = polygon_of_face(hull, &hull->faces[i]);
        area += polygon_area(&face);
        free(face.items);
    }
    return area;
}

/* A hair would be a lever that weighs nothing, so it is skinned as a strut is. */
static double skin_of(const Hull *hull) {
    return fmax(area_of(hull), 2 * hull->radius * LEAST_GIRTH);
}

static double room_in(const Solid *solid) {
    double taken = solid->is_shell ? 0 : solid->matter.mass;
    return fmax(solid->inside.mass - taken, LEAST_ROOM * solid->inside.mass);
}

/* Adds `mass` kg, spread as `shape` is. */
static void add_mass(Structure *structure, const MassProperties *shape, double mass) {
    if (mass > 0) {
        MassProperties body = mass_scaled(*shape, mass / shape->mass);
        mass_add(&structure->body, &body);
    }
}

static void add_material(Structure *structure, const MassProperties *shape,
                         const Material *material, double mass) {
    add_mass(structure, shape, mass);
    structure->megajoules += mass / material->density * material->strength;
    structure->cost += mass * material->price;
}

/* A filled solid's mass stands for all that is in it, so its machinery comes out of that. Every
 * solid keeps a skin, and none holds more matter than it has space of its own. */
static void add_solid(Structure *structure, const Rules *rules, const Solid *solid,
                      double own_share, double machinery) {
    const Material *material = solid->material->offered ? solid->material : rules->stand_in;
    double volume = mass_of_hull(&solid->hull, 1).mass;
    double claimed = solid->matter.mass * solid->material->density;
    double skin = fmin(volume, area_of(&solid->hull) * rules->thinnest_wall);
    double mass =
        fmin(claimed - (solid->is_shell ? 0 : machinery), own_share * volume * material->density);
    /* A true shell has a little less than its area times its wall. */
    double least = (solid->is_shell ? 0.9 : 1) * skin * material->density;
    add_material(structure, &solid->matter, material, fmax(mass, least));
    add_mass(structure, &solid->inside, machinery);
    const Material *works = rules->stand_in;
    structure->megajoules +=
        rules->machinery_strength * machinery / works->density * works->strength;
    structure->cost += machinery * works->price;
}

/* Collision hulls that reach past the solids stop shots and hold parts, so they weigh too. */
static void add_fairings(Structure *structure, const Rules *rules, const Part *part,
                         const Solids *solids, const double *own_shares) {
    double area = 0;
    double backed = 0;
    for (size_t i = 0; i < part->hull_count; i++) {
        area += skin_of(&part->hulls[i]);
    }
    for (size_t i = 0; i < solids->count; i++) {
        backed += area_of(&solids->items[i].hull) * own_shares[i];
    }
    for (size_t i = 0; area > backed && i < part->hull_count; i++) {
        MassProperties shape = mass_of_hull(&part->hulls[i], 1);
        double skin = skin_of(&part->hulls[i]) * (1 - backed / area) * rules->thinnest_wall;
        add_material(structure, &shape, rules->stand_in, skin * rules->stand_in->density);
    }
}

static bool rate(const Rules *rules, Part *part, const Solids *solids, const double *own_shares) {
    double room = 0;
    for (size_t i = 0; i < solids->count; i++) {
        room += room_in(&solids->items[i]) * own_shares[i];
    }
    if (!machinery_fit(rules, part, room)) {
        return false;
    }
    double density = room > 0 ? machinery_of(rules, part).mass / room : 0;
    Structure structure = {0};
    for (size_t i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->items[i];
        add_solid(&structure, rules, solid, own_shares[i],
                  density * room_in(solid) * own_shares[i]);
    }
    add_fairings(&structure, rules, part, solids, own_shares);
    part->mass = structure.body;
    part->strength = fmin(strength_of_megajoules(structure.megajoules),
                          rules->strength_per_kg * part->mass.mass);
    part->price = ceil(rules->markup * machinery_price(rules, part, structure.cost));
    return true;
}

bool rating_apply(const Rules *rules, Part *part, const Solids *solids, const Node *root,
                  Budget *budget, Error *error) {
    double *own_shares = memory_new(solids->count, sizeof *own_shares);
    bool ok = coverage_check(part, solids, root, own_shares, budget, error) &&
              (rate(rules, part, solids, own_shares) ||
               node_fail(root, error,
                         "%s has no room inside for its %s; make it larger, or its walls thinner",
                         part->name, part->cockpit ? "cockpit" : "machinery"));
    free(own_shares);
    return ok;
}
