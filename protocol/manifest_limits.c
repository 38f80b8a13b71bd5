/* What a client takes from a server that it has no reason to trust. */
#include <string.h>

#include "common/content/part_mesh.h"
#include "common/text.h"
#include "protocol/manifest.h"

static bool is_in_folder(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0;
}

bool manifest_check_path(const char *path, Error *error) {
    if (is_in_folder(path, "shaders/")) {
        return error_set(error, "%s: shaders are never taken from a server", path);
    }
    if (strlen(path) >= MANIFEST_PATH_SIZE) {
        return error_set(error, "%s: the path is too long", path);
    }
    PackFiles trial = {0};
    bool is_sound = packs_put_path(&trial, path, path, "", 0, error);
    packs_free(&trial);
    return is_sound;
}

typedef struct {
    size_t data, models, foreign;
} Totals;

static bool check_entry(const ManifestEntry *entry, const Manifest *own, Totals *totals,
                        Error *error) {
    bool is_model = is_in_folder(entry->path, "models/");
    size_t limit = is_model ? PACKS_MAX_MODEL_BYTES : DOCUMENT_MAX_BYTES;
    if (entry->size > limit) {
        return error_set(error, "%s is larger than the limit of %zu MiB", entry->path, limit >> 20);
    }
    *(is_model ? &totals->models : &totals->data) += entry->size;
    totals->foreign += manifest_twin(own, entry) ? 0 : entry->size;
    return manifest_check_path(entry->path, error);
}

static bool check_total(size_t total, size_t limit, const char *what, Error *error) {
    return total <= limit ||
           error_set(error, "it has more than the limit of %zu MiB of %s", limit >> 20, what);
}

bool manifest_check(const Manifest *manifest, const Manifest *own, Error *error) {
    if (manifest->entries.count > PACKS_MAX_FILES) {
        return error_set(error, "it has more than the limit of %d files", PACKS_MAX_FILES);
    }
    Totals totals = {0};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        if (!check_entry(&manifest->entries.items[i], own, &totals, error)) {
            return false;
        }
    }
    return check_total(totals.data, PACKS_MAX_BYTES, "data files", error) &&
           check_total(totals.models, PACKS_MAX_MODELS_BYTES, "models", error) &&
           check_total(totals.foreign, MAX_FETCHED_BYTES, "files to fetch", error);
}

static unsigned long big_endian(const uint8_t *bytes) {
    return (unsigned long)bytes[0] << 24 | (unsigned long)bytes[1] << 16 |
           (unsigned long)bytes[2] << 8 | bytes[3];
}

/* Every PNG opens with these bytes, and then its width and height. */
static bool check_image(const char *path, Bytes bytes, Error *error) {
    static const char opening[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    size_t length = sizeof opening - 1;
    if (bytes.size < length + 8 || memcmp(bytes.data, opening, length) != 0) {
        return error_set(error, "%s is not a PNG image", path);
    }
    unsigned long width = big_endian(bytes.data + length);
    unsigned long height = big_endian(bytes.data + length + 4);
    return (width <= MESH_MAX_IMAGE_SIDE && height <= MESH_MAX_IMAGE_SIDE) ||
           error_set(error, "%s is %lu by %lu pixels, over the limit of %d a side", path, width,
                     height, MESH_MAX_IMAGE_SIDE);
}

bool manifest_check_bytes(const char *path, Bytes bytes, Error *error) {
    return !text_ends_with(path, ".png") || check_image(path, bytes, error);
}
