#include <stdatomic.h>

#include "common/content/catalog.h"
#include "common/content/mass.h"
#include "common/content/placement.h"
#include "common/content/shape.h"
#include "common/text.h"

enum { MAX_SHAPES = 1024, STEPS_A_COPIED_POINT = 1200 };

static const double MIN_FILL = 1e-6;
/* Strength grows as a root, or one shot would take a lamp and no number of them an engine. */
static const double POINTS_PER_ROOT_MEGAJOULE = 10;

typedef struct {
    Part part;
    atomic_int references;
} CountedPart;

/* What one of a part's three lists of shapes gives to it. */
typedef struct {
    const char *key;
    const char *const *shape_keys;
    bool weighs;
    bool collides;
    bool shows;
} Role;

typedef struct {
    const Catalog *catalog;
    Budget *budget;
    Error *error;
    MassProperties mass;
    double megajoules; /* its solids' volumes times their strengths */
    ARRAY(Hull) hulls;
    ARRAY(ModelPiece) model;
} Builder;

static bool read_fill(const Node *node, double *fill, Error *error) {
    if (node_number(node, 0, 0, fill, error) && node) {
        return node_fail(node, error, "a 'fill' of 0 gives zero mass; it must be positive");
    }
    return node_number(node, MIN_FILL, 1, fill, error);
}

/* The shape's material, with its own fill and finish applied. */
static bool read_substance(const Builder *builder, const Node *map, Material *substance) {
    const Catalog *catalog = builder->catalog;
    const Node *name = node_find(map, "material");
    *substance = (Material){.finish = finish_default()};
    if (name) {
        const ContentItem *file =
            shelf_resolve(catalog->material_files, name, "material", builder->error);
        if (!file) {
            return false;
        }
        *substance = catalog->materials[file - catalog->material_files.items];
    }
    double fill = 1;
    bool ok = read_fill(node_find(map, "fill"), &fill, builder->error) &&
              finish_read(map, &substance->finish, builder->error);
    substance->density *= fill;
    substance->strength *= fill;
    return ok;
}

static void add_copy(Builder *builder, const Role *role, const Shape *shape,
                     const Material *substance, Joint joint, const Placement *place) {
    if (role->weighs) {
        MassProperties own = mass_of_hull(&shape->hull, substance->density);
        MassProperties placed = mass_placed(&own, &place->basis, place->at);
        mass_add(&builder->mass, &placed);
        builder->megajoules += own.mass / substance->density * substance->strength;
    }
    if (role->collides) {
        ARRAY_PUSH(builder->hulls, hull_placed(&shape->hull, &place->basis, place->at));
    }
    if (role->shows) {
        Hull hull = hull_placed(&shape->hull, &place->basis, place->at);
        ARRAY_PUSH(builder->model, (ModelPiece){hull, substance->finish, shape->curved, joint});
    }
}

static bool add_shape(Builder *builder, const Role *role, const Node *map) {
    static const char *const joints[] = {"fixed", "yaw", "pitch", NULL};
    Error *error = builder->error;
    int joint = JOINT_FIXED;
    Material substance;
    Shape shape = {0};
    Placements copies = {0};
    bool ok =
        node_expect_map(map, role->shape_keys, error) &&
        (!role->weighs || node_require(map, "material", error)) &&
        read_substance(builder, map, &substance) &&
        shape_read(map, &shape, builder->budget, error) &&
        node_bool(node_find(map, "smooth"), &shape.curved, error) &&
        node_choice(node_find(map, "joint"), joints, &joint, error) &&
        placement_read_copies(map, &copies, error) &&
        budget_spend(builder->budget, copies.count * shape.hull.point_count * STEPS_A_COPIED_POINT,
                     map, error);
    for (size_t i = 0; ok && i < copies.count; i++) {
        add_copy(builder, role, &shape, &substance, (Joint)joint, &copies.items[i]);
    }
    free(copies.items);
    hull_free(&shape.hull);
    return ok;
}

static bool add_shapes(Builder *builder, const Node *root) {
    static const char *const solid_keys[] = {SHAPE_KEYS, "material",  "fill", "smooth",
                                             "joint",    FINISH_KEYS, NULL};
    static const char *const collision_keys[] = {SHAPE_KEYS, NULL};
    static const char *const model_keys[] = {SHAPE_KEYS, "material",  "smooth",
                                             "joint",    FINISH_KEYS, NULL};
    const Role roles[] = {
        {"solids", solid_keys, .weighs = true,
         .collides = node_count(node_find(root, "collision")) == 0,
         .shows = node_count(node_find(root, "model")) == 0},
        {"collision", collision_keys, .collides = true},
        {"model", model_keys, .shows = true},
    };
    bool ok = true;
    for (size_t index = 0; ok && index < COUNT_OF(roles); index++) {
        const Node *list = node_find(root, roles[index].key);
        ok = node_expect_list(list, MAX_SHAPES, builder->error);
        for (size_t i = 0; ok && i < node_count(list); i++) {
            ok = add_shape(builder, &roles[index], &list->items[i]);
        }
    }
    return ok;
}

static bool read_geometry(const Catalog *catalog, const Node *root, Part *part, Budget *budget,
                          Error *error) {
    Builder builder = {.catalog = catalog, .budget = budget, .error = error};
    bool ok = add_shapes(&builder, root);
    part->mass = builder.mass;
    part->strength = POINTS_PER_ROOT_MEGAJOULE * sqrt(builder.megajoules);
    part->hulls = builder.hulls.items;
    part->hull_count = builder.hulls.count;
    part->model = builder.model.items;
    part->model_count = builder.model.count;
    return ok && (part->mass.mass > 0 ||
                  node_fail(root, error, "the part has zero mass: it needs one or more 'solids'"));
}

const Part *part_read(const Catalog *catalog, const ContentItem *file, Budget *budget,
                      Error *error) {
    static const char *const keys[] = {
        "name",      "description", "cockpit",  "solids", "collision", "model",
        "thrusters", "guns",        "dampener", "hold",   "reactor",   "shield",
        "magazine",  "missiles",    "decoys",   "maker",  "category",  NULL};
    const Node *root = file->root;
    CountedPart *counted = memory_new(1, sizeof *counted);
    atomic_init(&counted->references, 1);
    Part *part = &counted->part;
    text_copy_printable(part->id, sizeof part->id, file->id);
    if (!node_expect_map(root, keys, error) ||
        !node_text(node_find(root, "name"), part->name, sizeof part->name, error) ||
        !node_text(node_find(root, "description"), part->description, sizeof part->description,
                   error) ||
        !node_text(node_find(root, "maker"), part->maker, sizeof part->maker, error) ||
        !node_text(node_find(root, "category"), part->category, sizeof part->category, error) ||
        !node_bool(node_find(root, "cockpit"), &part->cockpit, error) ||
        !read_geometry(catalog, root, part, budget, error) || !equipment_read(root, part, error)) {
        part_release(part);
        return NULL;
    }
    if (!part->name[0]) {
        text_copy_printable(part->name, sizeof part->name, part->id);
    }
    return part;
}

const Part *part_retain(const Part *part) {
    atomic_fetch_add(&((CountedPart *)part)->references, 1);
    return part;
}

void part_release(const Part *part) {
    CountedPart *counted = (CountedPart *)part;
    if (!part || atomic_fetch_sub(&counted->references, 1) > 1) {
        return;
    }
    for (size_t i = 0; i < part->hull_count; i++) {
        hull_free(&part->hulls[i]);
    }
    for (size_t i = 0; i < part->model_count; i++) {
        hull_free(&part->model[i].hull);
    }
    free(part->hulls);
    free(part->model);
    free(part->thrusters);
    free(part->guns);
    free(part->recipe);
    free(counted);
}
