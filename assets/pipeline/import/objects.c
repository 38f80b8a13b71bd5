/* Assimp decodes the geometry and the tree. It loses the properties of all but nodes, and renames
 * nodes, so it is given a bare copy of the file whose names are indices into the real one. */
#include "assets/pipeline/import/objects.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/content/placement.h"
#include "common/text.h"

typedef struct {
    const Gltf *gltf;
    const struct aiScene *scene;
    Objects *objects;
    Error *error;
} Reader;

static json_t *copy_keys(const json_t *object, const char *const *keys) {
    json_t *copy = json_object();
    for (; *keys; keys++) {
        json_object_set(copy, *keys, json_object_get(object, *keys));
    }
    return copy;
}

static json_t *material_of(const Gltf *gltf, const json_t *primitive) {
    return gltf_entry(gltf, "materials", json_object_get(primitive, "material"));
}

static const json_t *color_texture_of(const json_t *material) {
    return json_object_get(json_object_get(material, "pbrMetallicRoughness"), "baseColorTexture");
}

/* Of all its sets of texture coordinates, it keeps the one that its colour uses. */
static json_t *bare_primitive(const Gltf *gltf, const json_t *primitive) {
    const json_t *attributes = json_object_get(primitive, "attributes");
    json_t *kept = copy_keys(attributes, (const char *[]){"POSITION", "NORMAL", NULL});
    char set[32];
    snprintf(set, sizeof set, "TEXCOORD_%zu",
             gltf_size(color_texture_of(material_of(gltf, primitive)), "texCoord"));
    json_object_set(kept, "TEXCOORD_0", json_object_get(attributes, set));
    json_t *bare = copy_keys(primitive, (const char *[]){"indices", "mode", NULL});
    json_object_set_new(bare, "attributes", kept);
    if (json_object_get(bare, "mode") && gltf_size(bare, "mode") < GLTF_TRIANGLES) {
        /* Lines are not drawn, and as points Assimp cannot miscount them. */
        json_object_set_new(bare, "mode", json_integer(GLTF_POINTS));
    }
    return bare;
}

static json_t *bare_meshes(const Gltf *gltf) {
    json_t *meshes = json_array();
    size_t index = 0;
    const json_t *mesh = NULL;
    json_array_foreach(json_object_get(gltf->root, "meshes"), index, mesh) {
        const json_t *primitives = json_object_get(mesh, "primitives");
        json_t *bare = json_array();
        for (size_t i = 0; i < json_array_size(primitives); i++) {
            json_array_append_new(bare, bare_primitive(gltf, json_array_get(primitives, i)));
        }
        json_array_append_new(meshes, json_pack("{so}", "primitives", bare));
    }
    return meshes;
}

/* A node of our own holds the scene, since Assimp makes a lone object the root. */
static json_t *bare_nodes(const Gltf *gltf) {
    static const char *const keys[] = {"children", "mesh",  "matrix", "translation",
                                       "rotation", "scale", NULL};
    json_t *nodes = json_array();
    size_t index = 0;
    const json_t *node = NULL;
    json_array_foreach(json_object_get(gltf->root, "nodes"), index, node) {
        json_t *bare = copy_keys(node, keys);
        json_object_set_new(bare, "name", json_sprintf("%zu", index));
        json_array_append_new(nodes, bare);
    }
    json_array_append_new(
        nodes, json_pack("{sO}", "children", json_object_get(gltf_scene(gltf), "nodes")));
    return nodes;
}

static const struct aiScene *decode(const Gltf *gltf) {
    json_t *nodes = bare_nodes(gltf);
    json_t *root = json_pack(
        "{s{ss} si s[{s[I]}] so so s[{sI}] sO* sO*}", "asset", "version", "2.0", "scene", 0,
        "scenes", "nodes", (json_int_t)json_array_size(nodes) - 1, "nodes", nodes, "meshes",
        bare_meshes(gltf), "buffers", "byteLength", (json_int_t)gltf->data.count, "bufferViews",
        json_object_get(gltf->root, "bufferViews"), "accessors",
        json_object_get(gltf->root, "accessors"));
    Blob glb = gltf_pack(gltf, root);
    const struct aiScene *scene =
        aiImportFileFromMemory((const char *)glb.items, (unsigned)glb.count, 0, "glb");
    free(glb.items);
    json_decref(root);
    return scene;
}

static Vec3 vec3_of_assimp(struct aiVector3D vector) {
    return vec3_of(vector.x, vector.y, vector.z);
}

/* The inverse transpose but for its scale, and so there even for a basis that flattens. */
static Mat3 basis_for_normals(const Mat3 *basis) {
    double sign = mat3_determinant(basis) < 0 ? -1 : 1;
    Mat3 normals;
    for (int i = 0; i < 3; i++) {
        normals.row[i] =
            vec3_scale(vec3_cross(basis->row[(i + 1) % 3], basis->row[(i + 2) % 3]), sign);
    }
    return normals;
}

static void read_triangle(const Object *object, const struct aiMesh *mesh, const unsigned *indices,
                          Corner corners[3]) {
    bool mirrored = mat3_determinant(&object->basis) < 0;
    Mat3 normals = basis_for_normals(&object->basis);
    for (int i = 0; i < 3; i++) {
        unsigned index = indices[mirrored ? 2 - i : i];
        Vec3 at = mat3_apply(&object->basis, vec3_of_assimp(mesh->mVertices[index]));
        corners[i] = (Corner){.at = vec3_add(at, object->at)};
        if (mesh->mNormals) {
            corners[i].normal =
                vec3_unit(mat3_apply(&normals, vec3_of_assimp(mesh->mNormals[index])));
        }
        if (mesh->mTextureCoords[0]) {
            corners[i].place[0] = mesh->mTextureCoords[0][index].x;
            corners[i].place[1] = 1 - mesh->mTextureCoords[0][index].y; /* as the file had it */
        }
    }
    Vec3 flat = vec3_unit(
        vec3_cross(vec3_sub(corners[1].at, corners[0].at), vec3_sub(corners[2].at, corners[0].at)));
    for (int i = 0; i < 3; i++) {
        if (!(vec3_length(corners[i].normal) > 0.5)) {
            corners[i].normal = vec3_is_zero(flat) ? VEC3_UP : flat;
        }
    }
}

static void add_patch(Object *object, const struct aiMesh *mesh, const json_t *material) {
    Patch patch = {memory_new(mesh->mNumFaces, 3 * sizeof(Corner)), 0, material};
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        if (mesh->mFaces[i].mNumIndices == 3) {
            read_triangle(object, mesh, mesh->mFaces[i].mIndices, &patch.corners[patch.count]);
            patch.count += 3;
        }
    }
    if (patch.count > 0) {
        ARRAY_PUSH(object->patches, patch);
    } else {
        free(patch.corners);
    }
}

static bool check_reach(const Object *object, Error *error) {
    for (size_t i = 0; i < object->patches.count; i++) {
        const Patch *patch = &object->patches.items[i];
        for (size_t j = 0; j < patch->count; j++) {
            double reach = vec3_length(patch->corners[j].at);
            if (!isfinite(reach)) {
                return error_set(error, "'%s' is damaged: a point is not a number", object->name);
            }
            if (reach > MAX_LENGTH) {
                return error_set(error,
                                 "'%s' reaches %.0f m from the origin, and the limit is %.0f; "
                                 "check its units, which must be metres",
                                 object->name, reach, MAX_LENGTH);
            }
        }
    }
    return true;
}

static void place(Object *object, const struct aiMatrix4x4 *own) {
    object->basis = (Mat3){
        {{own->a1, own->a2, own->a3}, {own->b1, own->b2, own->b3}, {own->c1, own->c2, own->c3}}};
    object->at = vec3_of(own->a4, own->b4, own->c4);
    if (object->parent) {
        object->at = vec3_add(mat3_apply(&object->parent->basis, object->at), object->parent->at);
        object->basis = mat3_mul(&object->parent->basis, &object->basis);
    }
}

static bool read_children(const Reader *reader, const struct aiNode *holder, const Object *parent) {
    const Gltf *gltf = reader->gltf;
    bool ok = true;
    for (unsigned child = 0; ok && child < holder->mNumChildren; child++) {
        const struct aiNode *node = holder->mChildren[child];
        size_t index = strtoul(node->mName.data, NULL, 10);
        const json_t *source = json_array_get(json_object_get(gltf->root, "nodes"), index);
        const json_t *primitives = json_object_get(
            gltf_entry(gltf, "meshes", json_object_get(source, "mesh")), "primitives");
        Object *object = &reader->objects->items[reader->objects->count++];
        *object = (Object){.properties = json_object_get(source, "extras"),
                           .parent = parent,
                           .has_children = node->mNumChildren > 0};
        text_copy_printable(object->name, sizeof object->name, gltf_name(source));
        if (!object->name[0]) {
            snprintf(object->name, sizeof object->name, "node %zu", index);
        }
        place(object, &node->mTransformation);
        for (unsigned i = 0; i < node->mNumMeshes; i++) {
            add_patch(object, reader->scene->mMeshes[node->mMeshes[i]],
                      material_of(gltf, json_array_get(primitives, i)));
        }
        ok = check_reach(object, reader->error) && read_children(reader, node, object);
    }
    return ok;
}

bool objects_read(const Gltf *gltf, Objects *objects, Error *error) {
    size_t most = json_array_size(json_object_get(gltf->root, "nodes"));
    *objects = (Objects){.items = memory_new(most, sizeof(Object))};
    Reader reader = {gltf, decode(gltf), objects, error};
    if (!reader.scene) {
        return error_set(error, "the model is damaged: %s", aiGetErrorString());
    }
    bool ok = read_children(&reader, reader.scene->mRootNode, NULL);
    aiReleaseImport(reader.scene);
    return ok;
}

void objects_free(Objects *objects) {
    for (size_t i = 0; i < objects->count; i++) {
        for (size_t j = 0; j < objects->items[i].patches.count; j++) {
            free(objects->items[i].patches.items[j].corners);
        }
        free(objects->items[i].patches.items);
    }
    free(objects->items);
}

bool name_starts_with(const char *name, const char *word) {
    return strncasecmp(name + strspn(name, " "), word, strlen(word)) == 0;
}

bool object_is_mesh(const Object *object, const char *word) {
    return object->patches.count > 0 && name_starts_with(object->name, word);
}

void patches_add_points(const Patch *patches, size_t count, Points *points) {
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        for (size_t i = 0; i < patch->count; i++) {
            ARRAY_PUSH(*points, patch->corners[i].at);
        }
    }
}
