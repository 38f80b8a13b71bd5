/* A design with parts lost, or with other loads. */
#include "common/content/assembly.h"
#include "common/content/catalog.h"
#include "common/content/groups.h"
#include "common/memory.h"

void design_variation(const Design *design, Variation *variation) {
    for (size_t i = 0; i < design->part_count; i++) {
        variation->lost[i] = design->parts[i].lost;
        variation->loads[i] = design->parts[i].load;
    }
}

static bool differs(const Design *whole, const Variation *variation) {
    for (size_t i = 0; i < whole->part_count; i++) {
        if (variation->lost[i] || variation->loads[i] != whole->parts[i].load) {
            return true;
        }
    }
    return false;
}

static bool leaves_a_part(const Design *whole, const Variation *variation) {
    for (size_t i = 0; i < whole->part_count; i++) {
        if (!variation->lost[i]) {
            return true;
        }
    }
    return false;
}

static void take_parts(Design *variant, const Variation *variation) {
    const Design *whole = variant->whole;
    double marks[MAX_PARTS];
    bool has_cockpit = false;
    variant->parts = memory_copy(whole->parts, whole->part_count * sizeof *whole->parts);
    for (size_t i = 0; i < whole->part_count; i++) {
        PlacedPart *placed = &variant->parts[i];
        placed->lost = variation->lost[i];
        placed->load = placed->lost || !(variation->loads[i] > 0) ? 0 : variation->loads[i];
        marks[i] = placed->lost ? -1 : placed->load;
        has_cockpit |= !placed->lost && placed->part->cockpit;
    }
    variant->is_ship = whole->is_ship && has_cockpit;
    variant->hash = whole->hash ^ hash_bytes(marks, whole->part_count * sizeof *marks);
}

/* The hulls' points stay the whole design's. */
static void take_hulls(Design *variant) {
    const Design *whole = variant->whole;
    variant->hulls = memory_new(whole->hull_count, sizeof *variant->hulls);
    variant->hull_count = 0;
    for (size_t i = 0; i < whole->hull_count; i++) {
        if (!variant->parts[whole->hulls[i].part].lost) {
            variant->hulls[variant->hull_count++] = whole->hulls[i];
        }
    }
}

/* The lesser of two bounds, each of which needs no look at a point. */
static double bound_radius(const Design *variant) {
    double by_parts = 0;
    for (size_t i = 0; i < variant->part_count; i++) {
        const PlacedPart *placed = &variant->parts[i];
        double reach = vec3_distance(placed->center, variant->mass.center) + placed->radius;
        by_parts = placed->lost ? by_parts : fmax(by_parts, reach);
    }
    double shift = vec3_distance(variant->mass.center, variant->whole->mass.center);
    return fmin(by_parts, variant->whole->radius + shift);
}

/* A sliver that would be refused as a design can still break off one. */
static void stabilise(Design *variant) {
    MassProperties *body = &variant->mass;
    body->mass = fmax(body->mass, MIN_MASS);
    if (!assembly_is_stable(variant)) {
        double moment = 1e-4 * body->mass * variant->radius * variant->radius;
        for (int axis = 0; axis < 3; axis++) {
            body->inertia.row[axis] =
                vec3_add_scaled(body->inertia.row[axis], vec3_axis(axis), moment);
        }
    }
}

const Design *design_vary(const Design *design, const Variation *variation) {
    const Design *whole = design->whole;
    if (!leaves_a_part(whole, variation)) {
        return NULL;
    }
    design_retain(whole);
    if (!differs(whole, variation)) {
        return whole;
    }
    CountedDesign *counted = memory_new(1, sizeof *counted);
    atomic_init(&counted->references, 1);
    Design *variant = &counted->design;
    *variant = *whole;
    take_parts(variant, variation);
    take_hulls(variant);
    size_t thruster_count = assembly_add_up(variant);
    variant->radius = bound_radius(variant);
    stabilise(variant);
    assembly_finish(variant, thruster_count);
    return variant;
}

size_t design_groups(const Design *design, const bool lost[MAX_PARTS], size_t groups[MAX_PARTS]) {
    size_t links[MAX_PARTS];
    for (size_t i = 0; i < design->part_count; i++) {
        links[i] = i;
    }
    for (size_t i = 0; i < design->join_count; i++) {
        const PartJoin *join = &design->joins[i];
        if (!lost[join->a] && !lost[join->b]) {
            group_join(links, join->a, join->b);
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        size_t first = group_first(links, i);
        groups[i] = lost[i] ? SIZE_MAX : (first == i ? count++ : groups[first]);
    }
    return count;
}
