#include "protocol/manifest.h"

#include <sodium.h>
#include <string.h>

FileHash file_hash(const void *bytes, size_t size) {
    FileHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, bytes, size, NULL, 0);
    return hash;
}

bool file_hash_equal(const FileHash *a, const FileHash *b) {
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

void file_hash_format(const FileHash *hash, char text[FILE_HASH_TEXT_SIZE]) {
    sodium_bin2hex(text, FILE_HASH_TEXT_SIZE, hash->bytes, sizeof hash->bytes);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const ManifestEntry *)a)->path, ((const ManifestEntry *)b)->path);
}

/* The one with that entry's path. NULL if there is none, or no manifest. */
static const ManifestEntry *namesake(const Manifest *manifest, const ManifestEntry *entry) {
    if (!manifest || !manifest->entries.count) {
        return NULL;
    }
    return bsearch(entry, manifest->entries.items, manifest->entries.count, sizeof *entry,
                   compare_paths);
}

const ManifestEntry *manifest_twin(const Manifest *manifest, const ManifestEntry *entry) {
    const ManifestEntry *twin = namesake(manifest, entry);
    bool is_same = twin && twin->size == entry->size && file_hash_equal(&twin->hash, &entry->hash);
    return is_same ? twin : NULL;
}

static void add_copy(Manifest *manifest, ManifestEntry entry) {
    entry.path = memory_copy_text(entry.path);
    ARRAY_PUSH(manifest->entries, entry);
}

static void seal(Manifest *manifest) {
    ARRAY_SORT(manifest->entries, compare_paths);
    Writer all = {0};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = &manifest->entries.items[i];
        write_raw(&all, entry->path, strlen(entry->path) + 1);
        write_raw(&all, entry->hash.bytes, sizeof entry->hash.bytes);
    }
    manifest->digest = file_hash(all.items, all.count);
    free(all.items);
}

/* A file that clients would refuse is one that they could not use either. */
static bool travels(const PackFile *file) {
    Error unused;
    return manifest_check_path(file->path, &unused) &&
           manifest_check_bytes(file->path, (Bytes){(const uint8_t *)file->bytes, file->size},
                                &unused);
}

Manifest manifest_of(const Content *content, const Manifest *earlier) {
    const PackFiles *files = content_files(content);
    Manifest manifest = {0};
    for (size_t i = 0; i < files->count; i++) {
        const PackFile *file = &files->items[i];
        ManifestEntry entry = {.path = file->path, .size = file->size, .file = file};
        const ManifestEntry *known = namesake(earlier, &entry);
        if (known && known->file->hash == file->hash) {
            entry.hash = known->hash;
            add_copy(&manifest, entry);
        } else if (travels(file)) {
            entry.hash = file_hash(file->bytes, file->size);
            add_copy(&manifest, entry);
        }
    }
    seal(&manifest);
    return manifest;
}

Manifest manifest_copy(const Manifest *manifest) {
    Manifest copy = {.digest = manifest->digest};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        ManifestEntry entry = manifest->entries.items[i];
        entry.file = NULL;
        add_copy(&copy, entry);
    }
    return copy;
}

void manifest_free(Manifest *manifest) {
    for (size_t i = 0; i < manifest->entries.count; i++) {
        free(manifest->entries.items[i].path);
    }
    free(manifest->entries.items);
    *manifest = (Manifest){0};
}

void manifest_write(Writer *writer, const Manifest *manifest, const Manifest *told) {
    message_begin(writer, MESSAGE_MANIFEST, 3);
    write_bytes(writer, manifest->digest.bytes, sizeof manifest->digest.bytes);
    Batch batch = {0};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = &manifest->entries.items[i];
        if (!manifest_twin(told, entry)) {
            Writer *element = batch_next(&batch);
            write_array(element, 3);
            write_text(element, entry->path);
            write_count(element, entry->size);
            write_bytes(element, entry->hash.bytes, sizeof entry->hash.bytes);
        }
    }
    write_batch(writer, &batch);
    for (size_t i = 0; told && i < told->entries.count; i++) {
        if (!namesake(manifest, &told->entries.items[i])) {
            write_text(batch_next(&batch), told->entries.items[i].path);
        }
    }
    if (told) {
        write_batch(writer, &batch);
    } else {
        write_nil(writer);
    }
    free(batch.elements.items);
}

/* Paths must rise, so that none comes twice. */
static void add_next(Reader *reader, Manifest *manifest, ManifestEntry entry) {
    size_t count = manifest->entries.count;
    if (count && compare_paths(&manifest->entries.items[count - 1], &entry) >= 0) {
        reader_fail(reader);
    }
    add_copy(manifest, entry);
}

static Manifest read_entries(Reader list) {
    Manifest manifest = {0};
    while (reader_more(&list)) {
        char path[MANIFEST_PATH_SIZE];
        Reader fields = read_array(&list);
        read_text(&fields, path, sizeof path);
        size_t size = read_count(&fields, UINT32_MAX);
        add_next(&list, &manifest, (ManifestEntry){path, size, file_hash_read(&fields), NULL});
    }
    return manifest;
}

static Manifest read_paths(Reader list) {
    Manifest manifest = {0};
    while (reader_more(&list)) {
        char path[MANIFEST_PATH_SIZE];
        read_text(&list, path, sizeof path);
        add_next(&list, &manifest, (ManifestEntry){.path = path});
    }
    return manifest;
}

static void add_unchanged(Manifest *next, const Manifest *told, const Manifest *removed) {
    const size_t changed_count = next->entries.count;
    for (size_t i = 0; i < told->entries.count; i++) {
        const ManifestEntry *entry = &told->entries.items[i];
        Manifest changed = {.entries = {next->entries.items, changed_count, 0}};
        if (!namesake(&changed, entry) && !namesake(removed, entry)) {
            add_copy(next, *entry);
        }
    }
}

void manifest_read(Reader *reader, Manifest *manifest) {
    FileHash digest = file_hash_read(reader);
    Manifest next = read_entries(read_array(reader));
    if (!read_nil(reader)) {
        Manifest removed = read_paths(read_array(reader));
        add_unchanged(&next, manifest, &removed);
        manifest_free(&removed);
    }
    seal(&next);
    if (reader_ok(reader) && file_hash_equal(&digest, &next.digest)) {
        manifest_free(manifest);
        *manifest = next;
    } else {
        reader_fail(reader);
        manifest_free(&next);
    }
}

void wanted_add(Wanted *wanted, size_t index) {
    wanted->bits[index / 8] |= (uint8_t)(1U << index % 8);
}

size_t wanted_next(const Wanted *wanted, size_t from) {
    for (size_t index = from; index < 8 * sizeof wanted->bits; index++) {
        if (wanted->bits[index / 8] >> index % 8 & 1) {
            return index;
        }
    }
    return SIZE_MAX;
}

void fetch_write(Writer *writer, const Manifest *manifest, const Wanted *wanted) {
    message_begin(writer, MESSAGE_FETCH, 2);
    write_bytes(writer, manifest->digest.bytes, sizeof manifest->digest.bytes);
    write_bytes(writer, wanted->bits, (manifest->entries.count + 7) / 8);
}

void fetch_read(Reader *reader, FileHash *digest, Wanted *wanted) {
    *digest = file_hash_read(reader);
    *wanted = (Wanted){0};
    Bytes bits = read_bytes(reader);
    if (bits.size > sizeof wanted->bits) {
        reader_fail(reader);
    } else if (bits.size) {
        memcpy(wanted->bits, bits.data, bits.size);
    }
}
