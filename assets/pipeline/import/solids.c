/* What a model weighs and what it collides with. */
#include <ctype.h>
#include <string.h>

#include "assets/pipeline/import/import.h"
#include "assets/pipeline/import/outline.h"
#include "assets/pipeline/import/properties.h"
#include "assets/pipeline/import/volume.h"
#include "common/content/mass.h"
#include "common/content/material.h"
#include "common/text.h"

enum { MANY_HULLS = 32, MAX_SHAPES = 256 };

static const char USUAL_MATERIAL[] = "aluminium";
static const double CONCAVE_BELOW = 0.995; /* of its hull's volume */
static const double LONGEST_USUAL = 60, SHORTEST_USUAL = 0.05;

/* One piece of one material. */
typedef struct {
    const char *name;
    const Patch *patches; /* NULL for the hull of the whole model */
    size_t count;
    const char *material;
    double fill;
    Hull hull;
} Solid;

typedef ARRAY(Solid) Solids;

/* As a pack would spell it: "Hull Plate.001" is "hull-plate". */
static void simplify_name(char out[CONTENT_NAME_SIZE], const char *name) {
    text_copy_printable(out, CONTENT_NAME_SIZE, name + strspn(name, " "));
    char *dot = strrchr(out, '.');
    if (dot && dot[1] && !dot[1 + strspn(dot + 1, "0123456789")]) {
        *dot = '\0';
    }
    for (size_t length = strlen(out); length > 0 && out[length - 1] == ' '; length--) {
        out[length - 1] = '\0';
    }
    for (char *letter = out; *letter; letter++) {
        *letter = (char)(strchr(" _", *letter) ? '-' : tolower((unsigned char)*letter));
    }
}

const char *import_find_material(const Content *content, const char *name, Error *error) {
    char wanted[CONTENT_NAME_SIZE];
    simplify_name(wanted, name);
    Suggestion suggestion = {.wrong = wanted};
    size_t count = 0;
    const ContentItem *items = content_items(content, "materials", &count);
    const char *found = NULL;
    for (size_t i = 0; i < count; i++) {
        char known[CONTENT_NAME_SIZE];
        simplify_name(known, items[i].id);
        if (text_equal(items[i].id, name) || (!found && text_equal(known, wanted))) {
            found = items[i].id;
        }
        suggestion_offer(&suggestion, items[i].id);
    }
    if (!found) {
        error_set(error, "unknown material '%.80s'%s", name, suggestion.hint);
    }
    return found;
}

static const char *given_material(const Import *import, const char *name, Error *error) {
    if (!import->material) {
        log_warning("%s has no material, so it is made of %s; --material chooses another", name,
                    USUAL_MATERIAL);
    }
    return import_find_material(import->materials,
                                import->material ? import->material : USUAL_MATERIAL, error);
}

/* One body with several materials on its faces is made of the known one that covers most. */
static const char *covering_material(const Import *import, const Solid *solid, Error *error) {
    const char *best = NULL;
    double most = -1;
    bool is_named = false;
    bool is_mixed = false;
    for (const Patch *patch = solid->patches; patch < solid->patches + solid->count; patch++) {
        const char *name = gltf_name(patch->material);
        const char *id = name[0] ? import_find_material(import->materials, name, error) : NULL;
        is_named |= name[0] != '\0';
        is_mixed |= name[0] && (!id || (best && id != best));
        if (id && patch_area(patch) > most) {
            best = id;
            most = patch_area(patch);
        }
    }
    if (best && is_mixed) {
        log_warning("the solid '%s' has several materials, and is weighed as %s; a 'material' "
                    "property chooses another",
                    solid->name, best);
    }
    return is_named ? best : given_material(import, solid->name, error);
}

static bool hull_of(const Patch *patches, size_t count, Hull *hull) {
    Points points = {0};
    patches_add_points(patches, count, &points);
    bool has_volume = outline_hull_of(&points, hull);
    free(points.items);
    return has_volume;
}

/* A mesh comes split by material. The pieces are bodies of their own only if each is closed. */
static bool is_several_bodies(const Object *object) {
    bool several = object->patches.count > 1;
    for (size_t i = 0; several && i < object->patches.count; i++) {
        several = patches_volume(&object->patches.items[i], 1) > 0;
    }
    return several;
}

static bool list_solids_of(const Import *import, const Object *object, Solids *solids,
                           Error *error) {
    char material[CONTENT_NAME_SIZE] = "";
    Solid solid = {.name = object->name, .fill = 1};
    if (!property_text(object->properties, object->name, "material", material, sizeof material,
                       error) ||
        !property_number(object->properties, object->name, "fill", NULL, &solid.fill, error)) {
        return false;
    }
    if (!(solid.fill >= 1e-4 && solid.fill <= 1)) {
        return error_set(error, "the 'fill' of '%s' must be from 0.0001 to 1", object->name);
    }
    solid.count = is_several_bodies(object) ? 1 : object->patches.count;
    for (size_t i = 0; i < object->patches.count; i += solid.count) {
        solid.patches = &object->patches.items[i];
        solid.material = material[0] ? import_find_material(import->materials, material, error)
                                     : covering_material(import, &solid, error);
        if (!solid.material) {
            return error_set(error, "the solid '%s' is of an %s", object->name, error->message);
        }
        ARRAY_PUSH(*solids, solid);
    }
    return solids->count <= MAX_SHAPES ||
           error_set(error, "it has more than the limit of %d solids", MAX_SHAPES);
}

static bool list_whole_model(const Import *import, Solids *solids, Error *error) {
    Solid solid = {.name = "the model", .fill = 1};
    Points points = {0};
    for (size_t i = 0; i < import->objects.count; i++) {
        const Object *object = &import->objects.items[i];
        patches_add_points(object->patches.items, object->patches.count, &points);
    }
    bool has_volume = outline_hull_of(&points, &solid.hull);
    free(points.items);
    if (!has_volume) {
        return error_set(error, "the model is flat: it has no volume, and so no mass");
    }
    solid.material = given_material(import, solid.name, error);
    ARRAY_PUSH(*solids, solid);
    return solid.material != NULL;
}

/* Every material is looked up before the slow work begins. */
static bool list_solids(const Import *import, Solids *solids, Error *error) {
    for (size_t i = 0; i < import->objects.count; i++) {
        const Object *object = &import->objects.items[i];
        if (object_is_mesh(object, "solid") && !list_solids_of(import, object, solids, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < solids->count; i++) {
        Solid *solid = &solids->items[i];
        if (!hull_of(solid->patches, solid->count, &solid->hull)) {
            return error_set(error, "the solid '%s' is flat: it has no volume", solid->name);
        }
    }
    return solids->count > 0 || list_whole_model(import, solids, error);
}

/* Fine enough for the hull's thinnest way, and coarse enough that round numbers stay round. */
static double grain_of(const Hull *hull) {
    double depth = hull->radius;
    for (const HullFace *face = hull->faces; face < hull->faces + hull->face_count; face++) {
        depth = fmin(depth, face->offset - vec3_dot(face->normal, hull->center));
    }
    return pow(10, floor(log10(depth)) - 5);
}

static json_t *points_of(const Vec3 *points, size_t count, double grain) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, json_of_vec3(points[i], grain));
    }
    return list;
}

/* As the game will weigh it. */
static void weigh_rounded(const Vec3 *points, size_t count, double grain, double density,
                          MassProperties *total) {
    Vec3 rounded[OUTLINE_MAX_POINTS] = {0};
    for (size_t i = 0; i < count; i++) {
        rounded[i] = vec3_rounded(points[i], grain);
    }
    Hull hull;
    if (hull_from_points(&hull, rounded, count)) {
        MassProperties body = mass_of_hull(&hull, density);
        mass_add(total, &body);
        hull_free(&hull);
    }
}

static double density_of(const Import *import, const char *id) {
    Material material = {0};
    material_read(content_item(import->materials, "materials", id, NULL), &material, &(Error){{0}});
    return material.density;
}

/* At 1 kg/m³: of what it encloses, or of its hull if that cannot be told. */
static MassProperties body_of(const Solid *solid, const MassProperties *hull) {
    if (!solid->patches) {
        return *hull;
    }
    double share = fabs(patches_volume(solid->patches, solid->count)) / hull->mass;
    MassProperties body = share > 0 ? patches_mass(solid->patches, solid->count) : *hull;
    if (share == 0 || share > 1.001 || !body_is_real(&body)) {
        log_warning(
            "the solid '%s' is open or concave in a way that has no inside (it has a hole, "
            "doubled faces or faces turned inward), so it weighs what its convex hull would",
            solid->name);
        return *hull;
    }
    if (share < CONCAVE_BELOW) {
        log_warning("the solid '%s' is concave: it fills %.3g%% of its convex hull. It weighs what "
                    "it encloses, but only convex shapes can collide",
                    solid->name, 100 * share);
    }
    return body;
}

/* A solid that is concave or detailed becomes its simplified hull, stretched and filled to the same
 * mass, centre and inertia. Returns whether it was kept as it is. */
static bool add_solid(const Import *import, json_t *list, const Solid *solid,
                      MassProperties *total) {
    const Hull *hull = &solid->hull;
    MassProperties filled = mass_of_hull(hull, 1);
    MassProperties body = body_of(solid, &filled);
    bool is_kept =
        hull->point_count <= OUTLINE_MAX_POINTS && fabs(body.mass / filled.mass - 1) < 1e-5;
    Outline outline = outline_of(hull);
    double volume = is_kept ? 0 : stretch_to_match(&body, outline.points, outline.count);
    double fill = solid->fill * (volume > 0 ? body.mass / volume : 1);
    weigh_rounded(outline.points, outline.count, grain_of(hull),
                  fill * density_of(import, solid->material), total);
    json_t *shape = json_pack("{ss}", "material", solid->material);
    if (fill > 1) {
        /* A round solid is a little denser than its stand-in, and no fill is over 1. */
        fill /= 2;
        json_object_set_new(shape, "repeat", json_pack("{si s[iii]}", "count", 2, "step", 0, 0, 0));
    }
    if (fill != 1) {
        json_object_set_new(shape, "fill", json_real(fill));
    }
    json_object_set_new(shape, "points", points_of(outline.points, outline.count, grain_of(hull)));
    json_array_append_new(list, shape);
    return is_kept;
}

static void add_collision(json_t *list, const char *name, const Hull *hull) {
    Outline outline = outline_of(hull);
    if (outline.error > 0) {
        log_warning("the collision hull of '%s' is too detailed to be fast, with %zu points; it is "
                    "simplified to %zu, and is up to %.2g m smaller",
                    name, hull->point_count, outline.count, outline.error);
    }
    json_array_append_new(
        list,
        json_pack("{so}", "points", points_of(outline.points, outline.count, grain_of(hull))));
}

static bool add_collision_objects(const Import *import, json_t *list, Error *error) {
    for (size_t i = 0; i < import->objects.count; i++) {
        const Object *object = &import->objects.items[i];
        if (!object_is_mesh(object, "collision")) {
            continue;
        }
        Hull hull;
        if (json_array_size(list) == MAX_SHAPES) {
            return error_set(error, "it has more than the limit of %d collision hulls", MAX_SHAPES);
        }
        if (!hull_of(object->patches.items, object->patches.count, &hull)) {
            return error_set(error, "the collision hull '%s' is flat: it has no volume",
                             object->name);
        }
        double volume = fabs(patches_volume(object->patches.items, object->patches.count));
        if (volume > 0 && volume < 0.9 * mass_of_hull(&hull, 1).mass) {
            log_warning("'%s' is concave, and collides as its convex hull; to keep its hollows, "
                        "make several objects of it",
                        object->name);
        }
        add_collision(list, object->name, &hull);
        hull_free(&hull);
    }
    return true;
}

static void warn_of_units(const Objects *objects) {
    double longest = 0;
    for (int axis = 0; axis < 3; axis++) {
        double low = INFINITY;
        double high = -INFINITY;
        for (const Object *object = objects->items; object < objects->items + objects->count;
             object++) {
            for (size_t i = 0; i < object->patches.count; i++) {
                const Patch *patch = &object->patches.items[i];
                for (size_t j = 0; j < patch->count; j++) {
                    low = fmin(low, vec3_get(patch->corners[j].at, axis));
                    high = fmax(high, vec3_get(patch->corners[j].at, axis));
                }
            }
        }
        longest = fmax(longest, high - low);
    }
    if (longest > LONGEST_USUAL || longest < SHORTEST_USUAL) {
        log_warning("the model is %.4g m across, a size that suggests wrong units: one unit is one "
                    "metre, so scale it if it was not meant to be so %s",
                    longest, longest > 1 ? "large" : "small");
    }
}

/* A lone engine gives no thrust unless its line meets the centre of mass exactly, and floats miss
 * by a hair. So the solids move by that hair, to put their centre on the grid that thrusters are
 * on. */
static void settle_center(json_t *list, const MassProperties *total) {
    Vec3 shift =
        vec3_rounded(vec3_sub(vec3_rounded(total->center, IMPORT_GRAIN), total->center), 1e-12);
    double gyration = sqrt(total->inertia.row[0].x / total->mass);
    bool is_moved = !vec3_is_zero(shift) && vec3_length(shift) < 1e-4 * gyration;
    for (size_t i = 0; is_moved && i < json_array_size(list); i++) {
        json_object_set_new(json_array_get(list, i), "at", json_of_vec3(shift, 1e-12));
    }
}

static void add_shapes(Import *import, const Solids *solids, json_t *collision) {
    json_t *list = json_array();
    MassProperties total = {0};
    bool are_kept = true;
    for (size_t i = 0; i < solids->count; i++) {
        are_kept &= add_solid(import, list, &solids->items[i], &total);
    }
    settle_center(list, &total);
    json_object_set_new(import->part, "solids", list);
    if (!are_kept && json_array_size(collision) == 0) {
        for (size_t i = 0; i < solids->count; i++) {
            add_collision(collision, solids->items[i].name, &solids->items[i].hull);
        }
    }
    size_t hulls = json_array_size(collision) ? json_array_size(collision) : solids->count;
    if (hulls > MANY_HULLS) {
        log_warning("%zu collision hulls are too detailed to be fast; give the model a few objects "
                    "named 'collision'",
                    hulls);
    }
    if (json_array_size(collision) > 0) {
        json_object_set(import->part, "collision", collision);
        json_object_set(import->part, "model", collision);
    }
}

bool import_solids(Import *import, Error *error) {
    Solids solids = {0};
    json_t *collision = json_array();
    bool ok =
        list_solids(import, &solids, error) && add_collision_objects(import, collision, error);
    if (ok) {
        add_shapes(import, &solids, collision);
        warn_of_units(&import->objects);
    }
    for (size_t i = 0; i < solids.count; i++) {
        hull_free(&solids.items[i].hull);
    }
    free(solids.items);
    json_decref(collision);
    return ok;
}
