#include <stdatomic.h>

#include "common/content/custom.h"
#include "common/content/machinery.h"
#include "common/content/mass.h"
#include "common/content/part_mesh.h"
#include "common/content/placement.h"
#include "common/content/shape.h"
#include "common/text.h"

enum {
    MAX_SHAPES = 1024,
    STEPS_A_COPIED_POINT = 1200,
    STEPS_A_SHELL_FACE = 40000,
    STEPS_A_SHELL_FACE_PAIR = 300
};

static const double MIN_FILL = 1e-6;
static const double MIN_WALL = 1e-4;
static const double MAX_PRICE = 1e40;

typedef struct {
    Part part;
    atomic_int references;
    PartBurden burden;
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
    Solids *solids;
    ARRAY(Hull) hulls;
    ARRAY(ModelPiece) model;
} Builder;

static bool read_fill(const Node *node, double *fill, Error *error) {
    if (node_number(node, 0, 0, fill, error) && node) {
        return node_fail(node, error, "a 'fill' of 0 gives zero mass; it must be positive");
    }
    return node_number(node, MIN_FILL, 1, fill, error);
}

/* What a shape is made of, and how it looks. */
typedef struct {
    Solid solid; /* with no hull, and not yet placed */
    Finish finish;
} Substance;

static bool read_substance(const Builder *builder, const Node *map, Substance *substance) {
    const Catalog *catalog = builder->catalog;
    const Node *name = node_find(map, "material");
    *substance = (Substance){.finish = finish_default()};
    if (name) {
        const ContentItem *file =
            shelf_resolve(catalog->material_files, name, "material", builder->error);
        if (!file) {
            return false;
        }
        substance->solid.material = &catalog->materials[file - catalog->material_files.items];
        substance->finish = substance->solid.material->finish;
    }
    return finish_read(map, &substance->finish, builder->error);
}

static bool measure(Builder *builder, const Node *map, const Hull *hull, Solid *solid) {
    double fill = 1;
    double wall = 0;
    size_t steps =
        hull->face_count * (STEPS_A_SHELL_FACE + hull->face_count * STEPS_A_SHELL_FACE_PAIR);
    if (!read_fill(node_find(map, "fill"), &fill, builder->error) ||
        !node_number(node_find(map, "wall"), MIN_WALL, MAX_LENGTH, &wall, builder->error) ||
        !budget_spend(builder->budget, wall > 0 ? steps : 0, map, builder->error)) {
        return false;
    }
    solid_measure(solid, hull, wall, fill);
    return true;
}

static void add_copy(Builder *builder, const Role *role, const Shape *shape,
                     const Substance *substance, Joint joint, const Placement *place) {
    if (role->weighs) {
        Solid solid = substance->solid;
        solid.hull = hull_placed(&shape->hull, &place->basis, place->at);
        solid.matter = mass_placed(&solid.matter, &place->basis, place->at);
        solid.inside = mass_placed(&solid.inside, &place->basis, place->at);
        ARRAY_PUSH(*builder->solids, solid);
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
    Substance substance;
    Shape shape = {0};
    Placements copies = {0};
    bool ok =
        node_expect_map(map, role->shape_keys, error) &&
        (!role->weighs || node_require(map, "material", error)) &&
        read_substance(builder, map, &substance) &&
        shape_read(map, &shape, builder->budget, error) &&
        (!role->weighs || measure(builder, map, &shape.hull, &substance.solid)) &&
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
    static const char *const solid_keys[] = {SHAPE_KEYS, "material", "fill",      "wall",
                                             "smooth",   "joint",    FINISH_KEYS, NULL};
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

static void weigh(Part *part, const Solids *solids) {
    double megajoules = 0;
    for (size_t i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->items[i];
        MassProperties body = mass_scaled(solid->matter, solid->material->density);
        mass_add(&part->mass, &body);
        megajoules += solid->matter.mass * solid->material->strength;
    }
    part->strength = strength_of_megajoules(megajoules);
}

static bool read_geometry(const Catalog *catalog, const Node *root, Part *part, Solids *solids,
                          Budget *budget, Error *error) {
    Builder builder = {.catalog = catalog, .budget = budget, .error = error, .solids = solids};
    bool ok = add_shapes(&builder, root);
    weigh(part, solids);
    part->hulls = builder.hulls.items;
    part->hull_count = builder.hulls.count;
    part->model = builder.model.items;
    part->model_count = builder.model.count;
    return ok && (part->mass.mass > 0 ||
                  node_fail(root, error, "the part has zero mass: it needs one or more 'solids'"));
}

Part *part_read_claims(const Catalog *catalog, const ContentItem *file, Solids *solids,
                       Budget *budget, Error *error) {
    static const char *const keys[] = {
        "name",   "description", "cockpit",  "solids",  "collision", "model",    "thrusters",
        "guns",   "dampener",    "hold",     "reactor", "shield",    "magazine", "missiles",
        "decoys", "maker",       "category", "price",   "mesh",      "gives",    NULL};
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
        !mesh_name_read(node_find(root, "mesh"), &part->mesh, error) ||
        !node_bool(node_find(root, "cockpit"), &part->cockpit, error) ||
        !node_number(node_find(root, "price"), 0, MAX_PRICE, &part->price, error) ||
        !read_geometry(catalog, root, part, solids, budget, error) ||
        !equipment_read(root, part, error)) {
        part_release(part);
        return NULL;
    }
    part->gives = node_find(root, "gives") != NULL;
    if (!part->name[0]) {
        text_copy_printable(part->name, sizeof part->name, part->id);
    }
    return part;
}

static double cost_of(const Solids *solids) {
    double cost = 0;
    for (size_t i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->items[i];
        cost += solid->matter.mass * solid->material->density * solid->material->price;
    }
    return cost;
}

const Part *part_read(const Catalog *catalog, const ContentItem *file, Budget *budget,
                      Error *error) {
    bool is_rated = !catalog->rules && node_find(file->root, "rated");
    Node claims = is_rated ? custom_claims(file->root) : *file->root;
    Solids solids = {0};
    Part *part =
        part_read_claims(catalog, &(ContentItem){file->id, &claims}, &solids, budget, error);
    if (part && catalog->rules && !node_find(&claims, "price")) {
        part->price = round(machinery_price(catalog->rules, part, cost_of(&solids)));
    }
    if (part) {
        part_set_burden(part, (PartBurden){.text_size = design_text_room(file->root)});
    }
    solids_free(&solids);
    if (part && is_rated && !custom_restore(file->root, part, error)) {
        part_release(part);
        return NULL;
    }
    return part;
}

PartBurden part_burden(const Part *part) {
    return ((const CountedPart *)part)->burden;
}

void part_set_burden(Part *part, PartBurden burden) {
    ((CountedPart *)part)->burden = burden;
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
