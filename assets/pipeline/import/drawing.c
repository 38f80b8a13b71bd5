/* What a model looks like: its drawn objects, gathered by material and joint. */
#include <strings.h>

#include "assets/pipeline/import/import.h"
#include "assets/pipeline/import/properties.h"
#include "assets/pipeline/import/volume.h"
#include "common/content/material.h"

static const double GAMMA = 2.2;
static const double MAX_GLOW = 100, MAX_PLACE = 1e5;

typedef struct {
    Import *import;
    const json_t *materials[MESH_MAX_GROUPS]; /* of each group */
    const json_t *images[MESH_MAX_IMAGES];
    const json_t *gloss_image; /* the last that was read, since materials often share one */
    Vec3 gloss;
    Error *error;
} Drawing;

static double number_or(const json_t *value, double usual) {
    return json_is_number(value) ? json_number_value(value) : usual;
}

static Vec3 color_or(const json_t *list, double usual) {
    return vec3_of(clamp(number_or(json_array_get(list, 0), usual), 0, 1),
                   clamp(number_or(json_array_get(list, 1), usual), 0, 1),
                   clamp(number_or(json_array_get(list, 2), usual), 0, 1));
}

static const json_t *extension_of(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

static const json_t *setting_of(const json_t *material, const char *key) {
    return json_object_get(json_object_get(material, "pbrMetallicRoughness"), key);
}

static const json_t *image_of(const Gltf *gltf, const json_t *use) {
    const json_t *texture = gltf_entry(gltf, "textures", json_object_get(use, "index"));
    return gltf_entry(gltf, "images", json_object_get(texture, "source"));
}

/* NULL if the material has no such texture. */
static bool find_image(const Drawing *drawing, const json_t *material, const char *key,
                       const json_t **image) {
    const json_t *use = setting_of(material, key);
    *image = image_of(&drawing->import->gltf, use);
    return !use || *image ||
           error_set(drawing->error, "a texture of the material '%.80s' is missing",
                     gltf_name(material));
}

static bool read_color_image(Drawing *drawing, const json_t *material, uint32_t *index) {
    PartMesh *mesh = &drawing->import->mesh;
    const json_t *image = NULL;
    bool ok = find_image(drawing, material, "baseColorTexture", &image);
    if (!image) {
        return ok;
    }
    for (*index = 0; *index < mesh->image_count; ++*index) {
        if (drawing->images[*index] == image) {
            return true;
        }
    }
    if (mesh->image_count == MESH_MAX_IMAGES) {
        return error_set(drawing->error, "it has more than the limit of %d colour textures",
                         MESH_MAX_IMAGES);
    }
    drawing->images[mesh->image_count++] = image;
    Blob *png = &drawing->import->images[*index];
    ok = image_convert(&drawing->import->gltf, image, GAMMA, &mesh->images[*index].mean, png,
                       drawing->error);
    mesh->images[*index].hash = part_mesh_hash(png->items, png->count);
    return ok;
}

/* The game has one metal and one roughness for a material, so a texture of them gives its mean. */
static bool read_gloss(Drawing *drawing, const json_t *material, Finish *finish) {
    const json_t *image = NULL;
    bool ok = find_image(drawing, material, "metallicRoughnessTexture", &image);
    if (image && image != drawing->gloss_image) {
        drawing->gloss_image = image;
        ok = image_convert(&drawing->import->gltf, image, 1, &drawing->gloss, NULL, drawing->error);
    }
    Vec3 shares = image ? drawing->gloss : vec3_of(1, 1, 1);
    finish->metal = clamp(number_or(setting_of(material, "metallicFactor"), 1) * shares.z, 0, 1);
    finish->roughness =
        clamp(number_or(setting_of(material, "roughnessFactor"), 1) * shares.y, 0, 1);
    return ok;
}

/* A material glows all over in its own colours, so it can follow no other texture than theirs. */
static bool can_glow(const Gltf *gltf, const json_t *material) {
    const json_t *use = json_object_get(material, "emissiveTexture");
    return !use || image_of(gltf, use) == image_of(gltf, setting_of(material, "baseColorTexture"));
}

static void read_light(const Gltf *gltf, const json_t *material, Finish *finish) {
    Vec3 color = color_or(setting_of(material, "baseColorFactor"), 1);
    Vec3 light = color_or(json_object_get(material, "emissiveFactor"), 0);
    double brightest = fmax(light.x, fmax(light.y, light.z));
    if (brightest > 0.01 && can_glow(gltf, material)) {
        const json_t *strength = json_object_get(
            extension_of(material, "KHR_materials_emissive_strength"), "emissiveStrength");
        finish->glow = clamp(brightest * number_or(strength, 1), 0, MAX_GLOW);
        color = brightest > 0.1 ? vec3_scale(light, 1 / brightest) : color;
    }
    finish->color = vec3_of(fmin(pow(color.x, 1 / GAMMA), 1), fmin(pow(color.y, 1 / GAMMA), 1),
                            fmin(pow(color.z, 1 / GAMMA), 1));
}

static bool read_coat(const json_t *material, MeshGroup *group, Error *error) {
    static const char *const surfaces[] = {"plated", "plain", "glass"};
    const json_t *properties = json_object_get(material, "extras");
    const char *name = gltf_name(material);
    Finish *finish = &group->finish;
    char surface[CONTENT_ID_SIZE] = "";
    finish->painted = name_starts_with(name, "paint");
    if (!property_truth(properties, name, "painted", &finish->painted, error) ||
        !property_text(properties, name, "surface", surface, sizeof surface, error)) {
        return false;
    }
    finish->surface = finish->painted ? SURFACE_PLATED : SURFACE_PLAIN;
    for (size_t i = 0; i < COUNT_OF(surfaces); i++) {
        if (strcasecmp(surface, surfaces[i]) == 0) {
            finish->surface = (Surface)i;
            return true;
        }
    }
    return !surface[0] ||
           error_set(error, "the 'surface' of the material '%.80s' must be plated, plain or glass",
                     name);
}

static MeshGroup *group_for(Drawing *drawing, const json_t *material, Joint joint) {
    PartMesh *mesh = &drawing->import->mesh;
    for (size_t i = 0; i < mesh->groups.count; i++) {
        if (drawing->materials[i] == material && mesh->groups.items[i].joint == joint) {
            return &mesh->groups.items[i];
        }
    }
    if (mesh->groups.count == MESH_MAX_GROUPS) {
        error_set(drawing->error, "it has more than the limit of %d materials", MESH_MAX_GROUPS);
        return NULL;
    }
    MeshGroup group = {.finish = finish_default(), .joint = joint, .image = MESH_NO_IMAGE};
    if (material) {
        read_light(&drawing->import->gltf, material, &group.finish);
        if (!read_coat(material, &group, drawing->error) ||
            !read_gloss(drawing, material, &group.finish) ||
            !read_color_image(drawing, material, &group.image)) {
            return NULL;
        }
    }
    drawing->materials[mesh->groups.count] = material;
    ARRAY_PUSH(mesh->groups, group);
    return &mesh->groups.items[mesh->groups.count - 1];
}

/* What Blender's Mapping node does to a texture's coordinates: they are (u, v, 1) times this. */
static Mat3 mapping_of(const json_t *material) {
    const json_t *mapping =
        extension_of(setting_of(material, "baseColorTexture"), "KHR_texture_transform");
    const json_t *scale = json_object_get(mapping, "scale");
    const json_t *offset = json_object_get(mapping, "offset");
    double angle = number_or(json_object_get(mapping, "rotation"), 0);
    double across = number_or(json_array_get(scale, 0), 1);
    double down = number_or(json_array_get(scale, 1), 1);
    return (Mat3){
        {{cos(angle) * across, sin(angle) * down, number_or(json_array_get(offset, 0), 0)},
         {-sin(angle) * across, cos(angle) * down, number_or(json_array_get(offset, 1), 0)}}};
}

static void add_side(MeshGroup *group, const Patch *patch, bool is_back) {
    Mat3 mapping = mapping_of(patch->material);
    MeshLevel *level = &group->levels[0];
    for (size_t i = 0; i < patch->count; i++) {
        const Corner *corner = &patch->corners[is_back ? patch->count - 1 - i : i];
        Vec3 normal = vec3_scale(corner->normal, is_back ? -1 : 1);
        Vec3 place = mat3_apply(&mapping, vec3_of(corner->place[0], corner->place[1], 1));
        if (group->image == MESH_NO_IMAGE || !(vec3_length(place) < MAX_PLACE)) {
            place = VEC3_ZERO;
        }
        ARRAY_PUSH(level->indices, (uint32_t)level->vertices.count);
        ARRAY_PUSH(level->vertices,
                   (MeshVertex){{(float)corner->at.x, (float)corner->at.y, (float)corner->at.z},
                                {(float)normal.x, (float)normal.y, (float)normal.z},
                                {(float)place.x, (float)place.y}});
    }
}

/* Blender calls every material two-sided, but the inside of a closed object is never seen. */
static bool add_object(Drawing *drawing, const Object *object) {
    double volume = patches_volume(object->patches.items, object->patches.count);
    for (size_t i = 0; i < object->patches.count; i++) {
        const Patch *patch = &object->patches.items[i];
        MeshGroup *group =
            group_for(drawing, patch->material, import_joint_of(drawing->import, object));
        if (!group) {
            return false;
        }
        bool has_back =
            !patch->material || json_is_true(json_object_get(patch->material, "doubleSided"));
        add_side(group, patch, has_back && volume < 0);
        if (has_back && volume == 0) {
            add_side(group, patch, true);
        }
    }
    return true;
}

/* Only the objects of the lowest rank that the model has are drawn. */
static int rank_of(const Object *object) {
    if (object->patches.count == 0) {
        return 3;
    }
    return object_is_mesh(object, "collision") ? 2 : object_is_mesh(object, "solid");
}

bool import_drawing(Import *import, Error *error) {
    const Objects *objects = &import->objects;
    int lowest = 2;
    for (size_t i = 0; i < objects->count; i++) {
        lowest = rank_of(&objects->items[i]) < lowest ? rank_of(&objects->items[i]) : lowest;
    }
    Drawing drawing = {.import = import, .error = error};
    for (size_t i = 0; i < objects->count; i++) {
        if (rank_of(&objects->items[i]) == lowest && !add_object(&drawing, &objects->items[i])) {
            return false;
        }
    }
    detail_add_levels(&import->mesh);
    return true;
}
