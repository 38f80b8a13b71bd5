#include "assets/pipeline/import/gltf.h"

#include <stdint.h>
#include <string.h>

#include "common/files.h"

enum { MAX_JSON_BYTES = 32 << 20, MAX_JSON_VALUES = 1000000, MAX_BUFFERS = 256 };
enum { GLB_HEADER = 12, CHUNK_HEADER = 8 };

typedef struct {
    const char *bytes;
    size_t size;
} Span;

json_t *gltf_entry(const Gltf *gltf, const char *list, const json_t *index) {
    json_t *entries = json_object_get(gltf->root, list);
    json_t *entry = json_array_get(entries, (size_t)json_integer_value(index));
    return json_is_integer(index) && json_is_object(entry) ? entry : NULL;
}

size_t gltf_size(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    json_int_t size = json_integer_value(value);
    bool is_sound = !value || (json_is_integer(value) && size >= 0 && size <= GLTF_MAX_BYTES);
    return is_sound ? (size_t)size : GLTF_MAX_BYTES + 1;
}

const char *gltf_name(const json_t *object) {
    const char *name = json_string_value(json_object_get(object, "name"));
    return name ? name : "";
}

json_t *gltf_scene(const Gltf *gltf) {
    return json_array_get(json_object_get(gltf->root, "scenes"), gltf_size(gltf->root, "scene"));
}

static size_t word_at(const char *bytes) {
    size_t word = 0;
    for (int i = 0; i < 4; i++) {
        word |= (size_t)(unsigned char)bytes[i] << 8 * i;
    }
    return word;
}

/* A .gltf is all JSON. A .glb is known by its bytes, whatever it is called. */
static bool find_chunks(Span file, Span *json, Span *data, Error *error) {
    *json = file;
    if (file.size < GLB_HEADER || memcmp(file.bytes, "glTF", 4) != 0) {
        return true;
    }
    Span *chunks[] = {json, data};
    size_t at = GLB_HEADER;
    for (size_t i = 0; i < COUNT_OF(chunks) && at + CHUNK_HEADER <= file.size; i++) {
        *chunks[i] = (Span){file.bytes + at + CHUNK_HEADER, word_at(file.bytes + at)};
        at += CHUNK_HEADER + chunks[i]->size;
    }
    return (at > GLB_HEADER && at <= file.size) || error_set(error, "the file is cut short");
}

static bool parse_json(Gltf *gltf, Span json, Error *error) {
    size_t values = 0;
    for (size_t i = 0; i < json.size; i++) {
        values += json.bytes[i] == ',' || json.bytes[i] == '[' || json.bytes[i] == '{';
    }
    if (json.size > MAX_JSON_BYTES || values > MAX_JSON_VALUES) {
        return error_set(error, "%s:1: its JSON is over the limit of %d MiB or %d values",
                         gltf->path, MAX_JSON_BYTES >> 20, MAX_JSON_VALUES);
    }
    size_t mark = json.size >= 3 && memcmp(json.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t problem;
    gltf->root = json_loadb(json.bytes + mark, json.size - mark, JSON_DISABLE_EOF_CHECK, &problem);
    if (!gltf->root) {
        return error_set(error, "%s:%d: not a glTF or GLB model: %s", gltf->path, problem.line,
                         problem.text);
    }
    const char *version = "";
    json_unpack(gltf->root, "{s{ss}}", "asset", "version", &version);
    return version[0] == '2' || error_set(error, "%s:1: not a glTF 2.0 model", gltf->path);
}

static void pad(Blob *blob, unsigned char filler) {
    while (blob->count % 4) {
        ARRAY_PUSH(*blob, filler);
    }
}

static bool read_buffer(Gltf *gltf, const json_t *buffer, Span *chunk, Error *error) {
    const char *uri = json_string_value(json_object_get(buffer, "uri"));
    size_t start = gltf->data.count;
    if (!uri) {
        blob_append(&gltf->data, chunk->bytes, chunk->size);
        chunk->size = 0;
    } else if (!uri_read(gltf->path, uri, "buffer", &gltf->data, error)) {
        return false;
    }
    if (gltf->data.count - start < gltf_size(buffer, "byteLength")) {
        return error_set(error, "the buffer '%.80s' is cut short: it has only %zu bytes",
                         uri ? uri : "inside the file", gltf->data.count - start);
    }
    return gltf->data.count <= GLTF_MAX_BYTES ||
           error_set(error, "its buffers are over the limit of %d MiB", GLTF_MAX_BYTES >> 20);
}

static bool read_buffers(Gltf *gltf, Span chunk, Error *error) {
    const json_t *buffers = json_object_get(gltf->root, "buffers");
    if (json_array_size(buffers) > MAX_BUFFERS) {
        return error_set(error, "it has more than the limit of %d buffers", MAX_BUFFERS);
    }
    size_t starts[MAX_BUFFERS] = {0};
    size_t index = 0;
    json_t *entry = NULL;
    json_array_foreach(buffers, index, entry) {
        starts[index] = gltf->data.count;
        if (!read_buffer(gltf, entry, &chunk, error)) {
            return false;
        }
        pad(&gltf->data, 0);
    }
    json_array_foreach(json_object_get(gltf->root, "bufferViews"), index, entry) {
        const json_t *buffer = gltf_entry(gltf, "buffers", json_object_get(entry, "buffer"));
        size_t offset = gltf_size(entry, "byteOffset");
        if (!buffer || offset + gltf_size(entry, "byteLength") > gltf_size(buffer, "byteLength")) {
            return error_set(error, "buffer view %zu is damaged: it lies outside its buffer",
                             index);
        }
        offset += starts[gltf_size(entry, "buffer")];
        json_object_set_new(entry, "buffer", json_integer(0));
        json_object_set_new(entry, "byteOffset", json_integer((json_int_t)offset));
    }
    return true;
}

bool gltf_open(Gltf *gltf, const char *path, Error *error) {
    *gltf = (Gltf){.path = path};
    size_t size = 0;
    char *bytes = file_read(path, GLTF_MAX_BYTES, &size, error);
    if (!bytes) {
        return false;
    }
    Span json = {0};
    Span data = {0};
    bool ok = (find_chunks((Span){bytes, size}, &json, &data, error) ||
               error_set(error, "%s: %s", path, error->message)) &&
              parse_json(gltf, json, error) &&
              ((read_buffers(gltf, data, error) && gltf_check(gltf, error)) ||
               error_set(error, "%s: %s", path, error->message));
    free(bytes);
    return ok;
}

void gltf_close(Gltf *gltf) {
    json_decref(gltf->root);
    free(gltf->data.items);
}

bool gltf_read_image(const Gltf *gltf, const json_t *image, Blob *bytes, Error *error) {
    const char *uri = json_string_value(json_object_get(image, "uri"));
    const json_t *view = gltf_entry(gltf, "bufferViews", json_object_get(image, "bufferView"));
    if (uri) {
        return uri_read(gltf->path, uri, "texture", bytes, error);
    }
    if (!view) {
        return error_set(error, "the texture '%.80s' is missing: it has no file", gltf_name(image));
    }
    blob_append(bytes, gltf->data.items + gltf_size(view, "byteOffset"),
                gltf_size(view, "byteLength"));
    return true;
}

static void append_word(Blob *blob, size_t word) {
    for (int i = 0; i < 4; i++) {
        ARRAY_PUSH(*blob, (unsigned char)(word >> 8 * i));
    }
}

static void append_chunk(Blob *glb, const char kind[4], const Blob *chunk) {
    append_word(glb, chunk->count);
    blob_append(glb, kind, 4);
    blob_append(glb, chunk->items, chunk->count);
}

Blob gltf_pack(const Gltf *gltf, const json_t *root) {
    char *text = json_dumps(root, JSON_COMPACT);
    Blob json = {0};
    blob_append(&json, text, strlen(text));
    pad(&json, ' ');
    Blob glb = {0};
    blob_append(&glb, "glTF", 4);
    append_word(&glb, 2);
    append_word(&glb, GLB_HEADER + 2 * CHUNK_HEADER + json.count + gltf->data.count);
    append_chunk(&glb, "JSON", &json);
    append_chunk(&glb, "BIN", &gltf->data);
    free(json.items);
    free(text);
    return glb;
}
