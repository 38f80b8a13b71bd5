#include "common/content/part_mesh.h"

#include <stdio.h>
#include <string.h>

#include "common/content/catalog.h"
#include "common/content/placement.h"

enum { MAGIC = 0x4853454d /* "MESH" */, FORMAT = 1, WORD = 4 };

static const double MAX_GLOW = 100;
static const double MAX_PLACE = 1e6;

/* One walk over the fields both reads and writes a file. */
typedef struct {
    bool writes;
    ARRAY(unsigned char) written;
    const unsigned char *next;
    size_t left;
    bool failed;
} Stream;

static void pass_word(Stream *stream, uint32_t *word, uint32_t max) {
    if (stream->writes) {
        for (int i = 0; i < WORD; i++) {
            ARRAY_PUSH(stream->written, (unsigned char)(*word >> 8 * i));
        }
        return;
    }
    uint32_t value = 0;
    stream->failed |= stream->left < WORD;
    for (int i = 0; !stream->failed && i < WORD; i++) {
        value |= (uint32_t)*stream->next++ << 8 * i;
        stream->left--;
    }
    stream->failed |= value > max;
    *word = stream->failed ? 0 : value;
}

static uint32_t pass_integer(Stream *stream, size_t value, uint32_t max) {
    uint32_t word = (uint32_t)value;
    pass_word(stream, &word, max);
    return word;
}

static float pass_number(Stream *stream, double value, double min, double max) {
    float number = (float)value;
    uint32_t word = 0;
    memcpy(&word, &number, WORD);
    pass_word(stream, &word, UINT32_MAX);
    memcpy(&number, &word, WORD);
    stream->failed |= !(number >= min && number <= max);
    return number;
}

static void pass_floats(Stream *stream, float *numbers, size_t count, double limit) {
    for (size_t i = 0; i < count; i++) {
        numbers[i] = pass_number(stream, numbers[i], -limit, limit);
    }
}

static void pass_color(Stream *stream, Vec3 *color) {
    color->x = pass_number(stream, color->x, 0, 1);
    color->y = pass_number(stream, color->y, 0, 1);
    color->z = pass_number(stream, color->z, 0, 1);
}

/* A count that the file has no room for allocates nothing. */
static size_t pass_count(Stream *stream, size_t count, size_t bytes_each) {
    return pass_integer(stream, count, (uint32_t)(stream->left / bytes_each));
}

static void pass_level(Stream *stream, MeshLevel *level) {
    level->vertices.count = pass_count(stream, level->vertices.count, sizeof(MeshVertex));
    level->indices.count = (size_t)3 * pass_count(stream, level->indices.count / 3, 3 * WORD);
    if (!stream->writes) {
        level->vertices.items = memory_new(level->vertices.count, sizeof(MeshVertex));
        level->indices.items = memory_new(level->indices.count, sizeof(uint32_t));
    }
    for (size_t i = 0; i < level->vertices.count; i++) {
        MeshVertex *vertex = &level->vertices.items[i];
        pass_floats(stream, vertex->position, 3, MAX_LENGTH);
        pass_floats(stream, vertex->normal, 3, 1);
        pass_floats(stream, vertex->place, 2, MAX_PLACE);
    }
    for (size_t i = 0; i < level->indices.count; i++) {
        pass_word(stream, &level->indices.items[i], UINT32_MAX);
        stream->failed |= level->indices.items[i] >= level->vertices.count;
    }
}

static void pass_group(Stream *stream, MeshGroup *group, size_t image_count) {
    Finish *finish = &group->finish;
    pass_color(stream, &finish->color);
    finish->metal = pass_number(stream, finish->metal, 0, 1);
    finish->roughness = pass_number(stream, finish->roughness, 0, 1);
    finish->glow = pass_number(stream, finish->glow, 0, MAX_GLOW);
    finish->painted = pass_integer(stream, finish->painted, 1);
    finish->surface = (Surface)pass_integer(stream, finish->surface, SURFACE_GLASS);
    group->joint = (Joint)pass_integer(stream, group->joint, JOINT_PITCH);
    pass_word(stream, &group->image, MESH_NO_IMAGE);
    stream->failed |= group->image >= image_count && group->image != MESH_NO_IMAGE;
    for (int level = 0; level < MESH_LEVELS; level++) {
        pass_level(stream, &group->levels[level]);
    }
}

static void pass_mesh(Stream *stream, PartMesh *mesh) {
    bool is_known = pass_integer(stream, MAGIC, UINT32_MAX) == MAGIC &&
                    pass_integer(stream, FORMAT, UINT32_MAX) == FORMAT;
    stream->failed |= !is_known;
    mesh->image_count = pass_integer(stream, mesh->image_count, MESH_MAX_IMAGES);
    for (size_t i = 0; i < mesh->image_count; i++) {
        MeshImage *image = &mesh->images[i];
        uint64_t low = pass_integer(stream, (uint32_t)image->hash, UINT32_MAX);
        uint64_t high = pass_integer(stream, (uint32_t)(image->hash >> 32), UINT32_MAX);
        image->hash = high << 32 | low;
        pass_color(stream, &image->mean);
    }
    mesh->groups.count = pass_integer(stream, mesh->groups.count, MESH_MAX_GROUPS);
    if (!stream->writes) {
        mesh->groups.items = memory_new(mesh->groups.count, sizeof(MeshGroup));
    }
    for (size_t i = 0; i < mesh->groups.count; i++) {
        pass_group(stream, &mesh->groups.items[i], mesh->image_count);
    }
}

bool part_mesh_parse(const void *bytes, size_t size, PartMesh *mesh) {
    Stream stream = {.next = bytes, .left = size};
    *mesh = (PartMesh){0};
    pass_mesh(&stream, mesh);
    return !stream.failed && stream.left == 0;
}

void *part_mesh_write(const PartMesh *mesh, size_t *size) {
    Stream stream = {.writes = true};
    PartMesh same = *mesh;
    pass_mesh(&stream, &same);
    *size = stream.written.count;
    return stream.written.items;
}

void part_mesh_free(PartMesh *mesh) {
    for (size_t i = 0; i < mesh->groups.count; i++) {
        for (int level = 0; level < MESH_LEVELS; level++) {
            free(mesh->groups.items[i].levels[level].vertices.items);
            free(mesh->groups.items[i].levels[level].indices.items);
        }
    }
    free(mesh->groups.items);
    *mesh = (PartMesh){0};
}

bool mesh_name_read(const Node *node, MeshName *name, Error *error) {
    static const char *const keys[] = {"id", "hash", NULL};
    if (!node) {
        return true;
    }
    if (!node_expect_map(node, keys, error) || !node_require(node, "id", error) ||
        !node_require(node, "hash", error) ||
        !node_text(node_find(node, "id"), name->id, sizeof name->id, error)) {
        return false;
    }
    const Node *hash = node_find(node, "hash");
    name->hash = strtoull(hash->text, NULL, 16);
    return (strlen(hash->text) == 16 && strspn(hash->text, "0123456789abcdef") == 16) ||
           node_fail(hash, error, "a mesh's 'hash' must be the 16 digits that the import gave it");
}

void part_mesh_path(char path[MESH_PATH_SIZE], const char *id, size_t image) {
    if (image == MESH_NO_IMAGE) {
        snprintf(path, MESH_PATH_SIZE, "models/%s/part.mesh", id);
    } else {
        snprintf(path, MESH_PATH_SIZE, "models/%s/%zu.png", id, image);
    }
}

uint64_t part_mesh_hash(const void *bytes, size_t size) {
    return hash_bytes(bytes, size);
}

static const PackFile *find_file(const Content *content, const char *id, size_t image,
                                 uint64_t hash, Error *error) {
    char path[MESH_PATH_SIZE];
    part_mesh_path(path, id, image);
    const PackFile *file = content_raw_file(content, path);
    if (!file || file->hash != hash) {
        error_set(error, file ? "%s is not the file that was imported" : "%s is missing", path);
        return NULL;
    }
    return file;
}

bool part_mesh_load(const Content *content, const MeshName *name, PartMesh *mesh, Error *error) {
    *mesh = (PartMesh){0};
    const PackFile *file = find_file(content, name->id, MESH_NO_IMAGE, name->hash, error);
    if (!file) {
        return false;
    }
    if (!part_mesh_parse(file->bytes, file->size, mesh)) {
        return error_set(error, "%s is not a mesh that this version reads", file->id);
    }
    for (size_t i = 0; i < mesh->image_count; i++) {
        file = find_file(content, name->id, i, mesh->images[i].hash, error);
        if (!file) {
            return false;
        }
        mesh->images[i].png = file->bytes;
        mesh->images[i].size = file->size;
    }
    return true;
}
