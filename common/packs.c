#include "common/packs.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>

#include "common/document.h"
#include "common/log.h"
#include "common/packs_private.h"
#include "common/packs_survey.h"
#include "common/platform_files.h"
#include "common/text.h"

enum { MAX_FOLDER_DEPTH = 8 };

static const char MODELS[] = "models";

typedef struct {
    const char *path; /* of the mounted pack */
    ZipDirectory zip;
    size_t pack;
    size_t root_length; /* of the path of the folder that wraps the pack's own folders */
    size_t entry_count;
    size_t total_bytes;
    size_t model_bytes;
    PackFiles *files; /* NULL if only the manifest is wanted */
    PackManifest *manifest;
    Error *error;
} Reader;

static char *copy_start(const char *text, size_t length) {
    return memcpy(memory_new(length + 1, 1), text, length);
}

static bool fail_at(const Reader *reader, const char *path, const char *cause) {
    char *name = pack_join_path(reader->path, path);
    error_set(reader->error, "%s: %s", name, cause);
    free(name);
    return false;
}

static bool list_folder(Reader *reader, const char *folder, PackNames *names) {
    if (!pack_list_folder(folder, names)) {
        return fail_at(reader, folder, pack_last_problem());
    }
    reader->entry_count += names->count;
    return reader->entry_count <= PACK_MAX_ENTRIES ||
           error_set(reader->error, "%s: the packs have more than the limit of %d entries",
                     reader->path, PACK_MAX_ENTRIES);
}

/* Goes by the bytes that arrive: a zip's own word for a size cannot be trusted. */
static bool read_bytes(Reader *reader, const char *path, PackFile *file) {
    PHYSFS_File *handle = PHYSFS_openRead(path);
    if (!handle) {
        return fail_at(reader, path, pack_last_problem());
    }
    bool is_model = text_equal(file->folder, MODELS);
    size_t limit = is_model ? PACKS_MAX_MODEL_BYTES : DOCUMENT_MAX_BYTES;
    char *bytes = memory_resize(NULL, limit + 1, 1);
    PHYSFS_sint64 size = PHYSFS_readBytes(handle, bytes, limit + 1);
    bool whole = size >= 0 && PHYSFS_eof(handle);
    PHYSFS_close(handle);
    file->size = size > 0 ? (size_t)size : 0;
    file->bytes = copy_start(bytes, file->size);
    free(bytes);
    *(is_model ? &reader->model_bytes : &reader->total_bytes) += file->size;
    if (file->size > limit) {
        return error_set(reader->error, "%s:1: the file is larger than the limit of %zu KiB",
                         file->name, limit / 1024);
    }
    if (reader->model_bytes > PACKS_MAX_MODELS_BYTES) {
        return error_set(reader->error,
                         "%s:1: the packs hold more than the limit of %d MiB of models", file->name,
                         PACKS_MAX_MODELS_BYTES >> 20);
    }
    size_t file_count = reader->files ? reader->files->count : 0;
    if (reader->total_bytes > PACKS_MAX_BYTES || file_count > PACKS_MAX_FILES) {
        return error_set(reader->error,
                         "%s:1: the packs hold more than the limit of %d files or %d MiB",
                         file->name, PACKS_MAX_FILES, PACKS_MAX_BYTES >> 20);
    }
    if (!whole) {
        return fail_at(reader, path,
                       "cannot read it to its end; a zip must be whole, and use Deflate");
    }
    return !zip_directory_denies(&reader->zip, file->bytes, file->size) ||
           fail_at(reader, path, "its checksum is wrong, so the zip is damaged; get it again");
}

/* The path from the pack's root, with a usual folder spelt as the game spells it. */
static char *path_inside(const Reader *reader, const char *path) {
    char *inside = memory_copy_text(path + reader->root_length);
    size_t length = strcspn(inside, "/");
    char *folder = copy_start(inside, length);
    const char *usual = pack_usual_folder(folder);
    memcpy(inside, usual ? usual : folder, length);
    free(folder);
    return inside;
}

/* Notepad adds an ending of its own. */
static bool is_saved_as_text(const char *name) {
    const char *dot = strrchr(name, '.');
    char *stem = copy_start(name, dot ? (size_t)(dot - name) : 0);
    bool is_such = dot && pack_names_alike(dot, ".txt") && packs_yaml_ending_length(stem) > 0;
    free(stem);
    return is_such;
}

static bool read_file(Reader *reader, const char *path, const char *name, int depth) {
    char *inside = path_inside(reader, path);
    size_t ending_length = packs_yaml_ending_length(name);
    bool raw = pack_path_is_raw(inside);
    bool ok = true;
    if (raw || (ending_length > 0 && depth == 1)) {
        PackFile file = {.folder = copy_start(inside, strcspn(inside, "/")),
                         .id = raw ? memory_copy_text(inside)
                                   : copy_start(name, strlen(name) - ending_length),
                         .name = pack_join_path(reader->path, path),
                         .pack = reader->pack,
                         .is_yaml = !raw};
        ARRAY_PUSH(*reader->files, file);
        ok = read_bytes(reader, path, &reader->files->items[reader->files->count - 1]);
    } else if ((ending_length > 0 || is_saved_as_text(name)) &&
               !(depth == 0 && pack_name_is_manifest(name))) {
        log_warning("%s/%s is not read: content goes in FOLDER/ID.yaml, such as ships/dart.yaml, "
                    "and the manifest is pack.yaml",
                    reader->path, path);
    }
    free(inside);
    return ok;
}

/* A module may have been built inside its pack. */
static bool is_build_folder(const char *path) {
    char *cache = pack_join_path(path, "CMakeCache.txt");
    bool is_build = PHYSFS_exists(cache);
    free(cache);
    return is_build;
}

static bool read_folder(Reader *reader, const char *folder, int depth);

/* PhysicsFS does not list a folder through a link, but it will mount one. */
static bool read_linked_folder(Reader *reader, const char *path) {
    char *real = pack_join_path(reader->path, path);
    bool ok = true;
    if (PHYSFS_mount(real, path, false)) {
        ok = read_folder(reader, path, 1);
        PHYSFS_unmount(real);
    }
    free(real);
    return ok;
}

static bool read_entry(Reader *reader, const char *path, const char *name, int depth) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status)) {
        return !packs_yaml_ending_length(name) || fail_at(reader, path, pack_last_problem());
    }
    if (status.filetype == PHYSFS_FILETYPE_SYMLINK && !strchr(name, '.') && depth == 0) {
        return read_linked_folder(reader, path);
    }
    if (status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        if (depth == 0) {
            pack_warn_if_misspelt(reader->path, name);
        }
        return depth == MAX_FOLDER_DEPTH || is_build_folder(path) ||
               read_folder(reader, path, depth + 1);
    }
    if (status.filetype == PHYSFS_FILETYPE_OTHER) {
        return !packs_yaml_ending_length(name) || fail_at(reader, path, "not an ordinary file");
    }
    return read_file(reader, path, name, depth);
}

static bool read_folder(Reader *reader, const char *folder, int depth) {
    PackNames names = {0};
    bool ok = list_folder(reader, folder, &names);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = pack_join_path(folder, names.items[i]);
        ok = read_entry(reader, path, names.items[i], depth);
        free(path);
    }
    pack_names_free(&names);
    return ok;
}

static bool read_manifest(Reader *reader, const char *root, const char *name) {
    char *path = pack_join_path(root, name);
    char folder[] = "";
    PackFile file = {.folder = folder, .name = pack_join_path(reader->path, path)};
    PHYSFS_Stat status;
    bool is_odd = PHYSFS_stat(path, &status) && status.filetype == PHYSFS_FILETYPE_OTHER;
    bool ok = !is_odd || fail_at(reader, path, "not an ordinary file");
    ok = ok && (!reader->manifest->file[0] ||
                fail_at(reader, path, "the pack has another manifest too; keep one"));
    Document *document = ok && read_bytes(reader, path, &file)
                             ? document_parse(file.name, file.bytes, file.size, reader->error)
                             : NULL;
    ok = document && pack_manifest_read(reader->manifest, document_root(document), reader->error);
    document_destroy(document);
    free(file.bytes);
    free(file.name);
    free(path);
    return ok;
}

/* A folder may be a pack that is still to be written, but nobody zips one. */
static bool may_give_nothing(const Reader *reader, bool has_stray_yaml) {
    if (has_stray_yaml) {
        return fail_at(reader, "", "not a pack: give the folder above ships/ and parts/");
    }
    return reader->manifest->file[0] || !platform_is_file(reader->path) ||
           fail_at(reader, "",
                   "not a pack: it has no folder such as ships/. In a zip, a path may not start "
                   "with ./ or /, or hold a colon");
}

static bool read_root(Reader *reader, const char *root) {
    PackNames names = {0};
    bool ok = list_folder(reader, root, &names);
    bool has_stray_yaml = false;
    for (size_t i = 0; ok && i < names.count; i++) {
        if (pack_name_is_manifest(names.items[i])) {
            ok = read_manifest(reader, root, names.items[i]);
        } else {
            has_stray_yaml |= packs_yaml_ending_length(names.items[i]) > 0;
        }
    }
    pack_names_free(&names);
    if (!ok || !reader->files) {
        return ok;
    }
    size_t count_before = reader->files->count;
    reader->root_length = root[0] ? strlen(root) + 1 : 0;
    return read_folder(reader, root, 0) &&
           (reader->files->count > count_before || may_give_nothing(reader, has_stray_yaml));
}

static bool read_mounted(Reader *reader) {
    char *root = NULL;
    PackLayout layout = pack_find_root(&root);
    reader->manifest->is_empty = layout == LAYOUT_OTHER;
    bool ok = layout == LAYOUT_SEVERAL
                  ? fail_at(reader, "", "it holds several packs; give each by itself")
                  : read_root(reader, root);
    free(root);
    return ok;
}

static bool read_pack(Reader *reader) {
    bool ok = pack_mount(reader->path, &reader->zip, reader->error);
    if (ok) {
        ok = read_mounted(reader);
        PHYSFS_unmount(reader->path);
    }
    free(reader->zip.checksums.items);
    reader->zip = (ZipDirectory){0};
    return ok;
}

/* Fills in a manifest for each pack. */
static bool read_packs(const char *const *paths, size_t count, PackFiles *files,
                       PackManifest *manifests, Error *error) {
    for (size_t i = 0; i < count; i++) {
        manifests[i] = pack_manifest_of_path(paths[i]);
    }
    if (!pack_mounts_begin(error)) {
        return false;
    }
    bool ok = true;
    Reader reader = {.files = files, .error = error};
    for (; ok && reader.pack < count; reader.pack++) {
        reader.path = paths[reader.pack];
        reader.manifest = &manifests[reader.pack];
        ok = read_pack(&reader);
    }
    pack_mounts_end();
    return ok;
}

bool pack_describe(const char *path, PackManifest *manifest, Error *error) {
    return read_packs(&path, 1, NULL, manifest, error);
}

bool packs_read_unstacked(const char *const *paths, size_t count, PackFiles *files, Error *error) {
    PackManifest *manifests = memory_new(count, sizeof *manifests);
    bool ok = read_packs(paths, count, files, manifests, error) &&
              pack_manifests_check(manifests, count, error) && pack_files_sort(files, error);
    free(manifests);
    return ok;
}

bool packs_read(const char *const *paths, size_t count, PackFiles *files, Error *error) {
    bool ok = packs_read_unstacked(paths, count, files, error);
    if (ok) {
        pack_files_stack(files);
    }
    return ok;
}
