/* A design of one part, for showing that part by itself. */
#include <string.h>

#include "common/content/assembly.h"
#include "common/content/catalog.h"
#include "common/memory.h"

static uint64_t hash_with(uint64_t hash, const void *bytes, size_t size) {
    uint64_t both[] = {hash, hash_bytes(bytes, size)};
    return hash_bytes(both, sizeof both);
}

/* Two parts may share an id, and must not share a mesh unless they look alike. */
static uint64_t hash_looks(const Part *part, bool mirrored) {
    const char *recipe = part->recipe ? part->recipe : "";
    uint64_t hash = hash_with(mirrored, recipe, strlen(recipe));
    for (size_t i = 0; i < part->model_count; i++) {
        const ModelPiece *piece = &part->model[i];
        hash = hash_with(hash, piece->hull.points, piece->hull.point_count * sizeof(Vec3));
        hash = hash_with(hash, &piece->finish.color, sizeof(Vec3));
    }
    return hash;
}

static double reach_of(const Hull *hull, Vec3 from) {
    double reach = 0;
    for (size_t i = 0; i < hull->point_count; i++) {
        reach = fmax(reach, vec3_distance(hull->points[i], from));
    }
    return reach;
}

double part_radius(const Part *part) {
    double radius = 0;
    for (size_t i = 0; i < part->hull_count; i++) {
        radius = fmax(radius, reach_of(&part->hulls[i], part->mass.center));
    }
    for (size_t i = 0; i < part->model_count; i++) {
        radius = fmax(radius, reach_of(&part->model[i].hull, part->mass.center));
    }
    return radius;
}

const Design *design_of_part(const Part *part, bool mirrored) {
    CountedDesign *counted = memory_new(1, sizeof *counted);
    atomic_init(&counted->references, 1);
    Design *design = &counted->design;
    design->whole = design;
    memcpy(design->id, part->id, sizeof design->id);
    memcpy(design->name, part->name, sizeof design->name);
    design->hash = hash_looks(part, mirrored);
    design->paint = DEFAULT_PAINT;
    design->radius = part_radius(part);

    Mat3 basis = {{{mirrored ? -1 : 1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    PlacedPart placed = part_placed(part_retain(part), basis, VEC3_ZERO);
    placed.radius = design->radius;
    design->parts = memory_copy(&placed, sizeof placed);
    design->part_count = 1;
    design->hulls = memory_new(part->hull_count, sizeof *design->hulls);
    design->hull_count = part->hull_count;
    for (size_t i = 0; i < part->hull_count; i++) {
        design->hulls[i].hull = hull_placed(&part->hulls[i], &basis, VEC3_ZERO);
    }
    assembly_add_up(design);
    return design;
}
