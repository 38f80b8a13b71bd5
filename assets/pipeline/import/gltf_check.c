/* Assimp trusts a file's counts, offsets and tree, so they are all checked before it sees them. */
#include <string.h>

#include "assets/pipeline/import/gltf.h"
#include "common/text.h"

enum { BYTE = 5121, SHORT = 5123, INTEGER = 5125, FLOAT = 5126 };
enum { MAX_DEPTH = 200, MAX_PRIMITIVES = 20000 };
enum { MAX_VERTICES = 3 * GLTF_MAX_TRIANGLES };

typedef struct {
    const Gltf *gltf;
    bool seen[GLTF_MAX_NODES];
    size_t triangles, vertices, primitives;
    Error *error;
} Walk;

/* 0 for a type that is not one. */
static size_t index_size(const json_t *holder) {
    size_t type = gltf_size(holder, "componentType");
    return type == BYTE ? 1 : (type == SHORT ? 2 : (type == INTEGER ? 4 : 0));
}

/* Where `count` elements of that size begin. NULL unless they all lie in the holder's view. */
static const unsigned char *elements_of(const Gltf *gltf, const json_t *holder, size_t count,
                                        size_t size) {
    const json_t *view = gltf_entry(gltf, "bufferViews", json_object_get(holder, "bufferView"));
    size_t stride = gltf_size(view, "byteStride") ? gltf_size(view, "byteStride") : size;
    size_t offset = gltf_size(holder, "byteOffset");
    bool fits = view && count > 0 && size > 0 && stride >= size &&
                offset + (count - 1) * stride + size <= gltf_size(view, "byteLength");
    return fits ? gltf->data.items + gltf_size(view, "byteOffset") + offset : NULL;
}

static bool indices_are_below(const Gltf *gltf, const json_t *holder, size_t count, size_t limit) {
    const json_t *view = gltf_entry(gltf, "bufferViews", json_object_get(holder, "bufferView"));
    size_t size = index_size(holder);
    const unsigned char *bytes = elements_of(gltf, holder, count, size);
    bool ok = bytes && gltf_size(view, "byteStride") <= size;
    for (size_t i = 0; ok && i < count; i++) {
        size_t index = 0;
        for (size_t byte = 0; byte < size; byte++) {
            index |= (size_t)*bytes++ << 8 * byte;
        }
        ok = index < limit;
    }
    return ok;
}

static bool has_type(const json_t *accessor, const char *type) {
    const char *own = json_string_value(json_object_get(accessor, "type"));
    return own && text_equal(own, type);
}

static bool is_sound_attribute(const Gltf *gltf, const json_t *accessor, size_t count,
                               size_t width) {
    const json_t *sparse = json_object_get(accessor, "sparse");
    size_t changes = gltf_size(sparse, "count");
    size_t size = width * sizeof(float);
    bool is_all_sparse = sparse && !json_object_get(accessor, "bufferView");
    return has_type(accessor, width == 2 ? "VEC2" : "VEC3") &&
           gltf_size(accessor, "count") == count &&
           (is_all_sparse || elements_of(gltf, accessor, count, size)) &&
           (!sparse ||
            (changes <= count &&
             elements_of(gltf, json_object_get(sparse, "values"), changes, size) &&
             indices_are_below(gltf, json_object_get(sparse, "indices"), changes, count)));
}

static const char *problem_of_attributes(const Gltf *gltf, const json_t *attributes, size_t count) {
    const char *key = NULL;
    const json_t *index = NULL;
    json_object_foreach((json_t *)attributes, key, index) {
        const json_t *accessor = gltf_entry(gltf, "accessors", index);
        bool is_flat = strncmp(key, "TEXCOORD_", strlen("TEXCOORD_")) == 0;
        if (!is_flat && !text_equal(key, "POSITION") && !text_equal(key, "NORMAL")) {
            continue;
        }
        if (accessor && gltf_size(accessor, "componentType") != FLOAT) {
            return "is quantised; export it without compression";
        }
        if (!is_sound_attribute(gltf, accessor, count, is_flat ? 2 : 3)) {
            return "is damaged: its vertices do not fit their buffer";
        }
    }
    return NULL;
}

static bool check_primitive(Walk *walk, const json_t *primitive, const char *name) {
    const Gltf *gltf = walk->gltf;
    const json_t *attributes = json_object_get(primitive, "attributes");
    const json_t *points = gltf_entry(gltf, "accessors", json_object_get(attributes, "POSITION"));
    const json_t *index = json_object_get(primitive, "indices");
    const json_t *indices = gltf_entry(gltf, "accessors", index);
    size_t mode =
        json_object_get(primitive, "mode") ? gltf_size(primitive, "mode") : GLTF_TRIANGLES;
    size_t count = gltf_size(points, "count");
    size_t corners = index ? gltf_size(indices, "count") : count;
    walk->triangles += mode == GLTF_TRIANGLES ? corners / 3 : corners;
    walk->vertices += count;
    if (walk->triangles > GLTF_MAX_TRIANGLES || walk->vertices > MAX_VERTICES ||
        ++walk->primitives > MAX_PRIMITIVES) {
        return error_set(walk->error,
                         "'%.80s' takes it past the limit of %d triangles, %d vertices or %d "
                         "meshes; decimate it",
                         name, GLTF_MAX_TRIANGLES, MAX_VERTICES, MAX_PRIMITIVES);
    }
    const char *problem = problem_of_attributes(gltf, attributes, count);
    bool has_corners =
        !index || (has_type(indices, "SCALAR") && !json_object_get(indices, "sparse") &&
                   indices_are_below(gltf, indices, corners, count));
    if (!problem &&
        (!points || mode > GLTF_FAN || !has_corners || (mode >= GLTF_TRIANGLES && corners < 3))) {
        problem = "is damaged: its triangles name vertices that it lacks";
    }
    return !problem || error_set(walk->error, "the mesh of '%.80s' %s", name, problem);
}

static bool is_numbers(const json_t *list, size_t count) {
    bool ok = !list || json_array_size(list) == count;
    for (size_t i = 0; list && ok && i < count; i++) {
        ok = json_is_number(json_array_get(list, i));
    }
    return ok;
}

static bool check_node(Walk *walk, const json_t *node) {
    const json_t *index = json_object_get(node, "mesh");
    const json_t *primitives =
        json_object_get(gltf_entry(walk->gltf, "meshes", index), "primitives");
    bool ok =
        (is_numbers(json_object_get(node, "matrix"), 16) &&
         is_numbers(json_object_get(node, "translation"), 3) &&
         is_numbers(json_object_get(node, "rotation"), 4) &&
         is_numbers(json_object_get(node, "scale"), 3) && (!index || json_is_array(primitives))) ||
        error_set(walk->error, "the node '%.80s' is damaged: its place or its mesh is wrong",
                  gltf_name(node));
    for (size_t i = 0; ok && i < json_array_size(primitives); i++) {
        ok = check_primitive(walk, json_array_get(primitives, i), gltf_name(node));
    }
    return ok;
}

static bool check_nodes(Walk *walk, const json_t *list, int depth) {
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        const json_t *node = gltf_entry(walk->gltf, "nodes", json_array_get(list, i));
        size_t index = (size_t)json_integer_value(json_array_get(list, i));
        if (!node || walk->seen[index]) {
            return error_set(walk->error, "the scene is damaged: node %zu %s", index,
                             node ? "has two parents, or is its own" : "is missing");
        }
        if (depth == MAX_DEPTH) {
            return error_set(walk->error, "'%.80s' is nested deeper than the limit of %d",
                             gltf_name(node), MAX_DEPTH);
        }
        walk->seen[index] = true;
        ok = check_node(walk, node) &&
             check_nodes(walk, json_object_get(node, "children"), depth + 1);
    }
    return ok;
}

/* Those of materials, textures and lights change nothing that must be right. */
static bool check_extensions(const Gltf *gltf, Error *error) {
    const json_t *required = json_object_get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && !strstr(name, "_materials_") && !strstr(name, "_lights_") &&
            !text_equal(name, "KHR_texture_transform")) {
            return error_set(error, "it needs the extension %.80s; export it without that", name);
        }
    }
    return true;
}

bool gltf_check(const Gltf *gltf, Error *error) {
    if (json_array_size(json_object_get(gltf->root, "nodes")) > GLTF_MAX_NODES) {
        return error_set(error, "it has more than the limit of %d nodes", GLTF_MAX_NODES);
    }
    Walk walk = {.gltf = gltf, .error = error};
    return check_extensions(gltf, error) &&
           check_nodes(&walk, json_object_get(gltf_scene(gltf), "nodes"), 0) &&
           (walk.triangles > 0 ||
            error_set(error, "the model is empty: its scene has no triangles"));
}
