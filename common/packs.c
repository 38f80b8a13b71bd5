#include "common/packs.h"

#include <ctype.h>
#include <physfs.h>
#include <stdio.h>
#include <string.h>

#include "common/document.h"
#include "common/log.h"
#include "common/packs_private.h"
#include "common/platform.h"
#include "common/text.h"

enum { MAX_ENTRIES = 20000, MAX_FOLDER_DEPTH = 8 };

static const char MODELS[] = "models";
static const char *const USUAL_FOLDERS[] = {
    "entities", "goods",     "governments", "industries", "materials", "models",    "parts",
    "rules",    "scenarios", "shaders",     "ships",      "sounds",    "structures"};

typedef ARRAY(char *) Names;

typedef struct {
    const char *path; /* of the mounted pack */
    size_t pack;
    size_t root_length; /* of the path of the folder that wraps the pack's own folders */
    size_t entry_count;
    size_t total_bytes;
    size_t model_bytes;
    PackFiles *files;
    Error *error;
} Reader;

static const char *last_problem(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static char *join_path(const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = memory_resize(NULL, size, 1);
    bool separate = folder[0] && name[0] && !text_ends_with(folder, "/");
    snprintf(path, size, "%s%s%s", folder, separate ? "/" : "", name);
    return path;
}

static char *copy_start(const char *text, size_t length) {
    return memcpy(memory_new(length + 1, 1), text, length);
}

static bool fail_at(const Reader *reader, const char *path, const char *cause) {
    char *name = join_path(reader->path, path);
    error_set(reader->error, "%s: %s", name, cause);
    free(name);
    return false;
}

/* What editors, archivers and file managers leave behind. */
static bool is_litter(const char *name) {
    return name[0] == '.' || name[0] == '#' || name[0] == '~' || text_ends_with(name, "~") ||
           text_equal(name, "__MACOSX") || text_equal(name, "Thumbs.db") ||
           text_equal(name, "desktop.ini");
}

static PHYSFS_EnumerateCallbackResult add_name(void *context, const char *folder,
                                               const char *name) {
    (void)folder;
    Names *names = context;
    if (!is_litter(name)) {
        ARRAY_PUSH(*names, memory_copy_text(name));
    }
    return names->count > MAX_ENTRIES ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void names_free(Names *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
}

static bool list_folder(Reader *reader, const char *folder, Names *names) {
    if (!PHYSFS_enumerate(folder, add_name, names)) {
        return fail_at(reader, folder, last_problem());
    }
    ARRAY_SORT(*names, compare_names);
    reader->entry_count += names->count;
    return reader->entry_count <= MAX_ENTRIES ||
           error_set(reader->error, "%s: the packs have more than the limit of %d entries",
                     reader->path, MAX_ENTRIES);
}

/* Goes by the bytes that arrive: a zip's own word for a size cannot be trusted. */
static bool read_bytes(Reader *reader, const char *path, PackFile *file) {
    PHYSFS_File *handle = PHYSFS_openRead(path);
    if (!handle) {
        return fail_at(reader, path, last_problem());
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
    if (reader->total_bytes > PACKS_MAX_BYTES || reader->files->count > PACKS_MAX_FILES) {
        return error_set(reader->error,
                         "%s:1: the packs hold more than the limit of %d files or %d MiB",
                         file->name, PACKS_MAX_FILES, PACKS_MAX_BYTES >> 20);
    }
    return whole || fail_at(reader, path, "cannot read it to its end");
}

static bool read_file(Reader *reader, const char *path, const char *name, int depth) {
    const char *inside = path + reader->root_length;
    size_t folder_length = strcspn(inside, "/");
    size_t ending_length = packs_yaml_ending_length(name);
    bool raw = pack_path_is_raw(inside);
    if (!raw && (ending_length == 0 || depth != 1)) {
        if (ending_length > 0 || text_ends_with(name, ".yaml.txt")) {
            log_warning("%s/%s is not read: content goes in FOLDER/ID.yaml, such as "
                        "ships/dart.yaml",
                        reader->path, path);
        }
        return true;
    }
    PackFile file = {.folder = copy_start(inside, folder_length),
                     .id = raw ? memory_copy_text(inside)
                               : copy_start(name, strlen(name) - ending_length),
                     .name = join_path(reader->path, path),
                     .pack = reader->pack,
                     .is_yaml = !raw};
    ARRAY_PUSH(*reader->files, file);
    return read_bytes(reader, path, &reader->files->items[reader->files->count - 1]);
}

static bool is_usual_folder(const char *name, Suggestion *suggestion) {
    *suggestion = (Suggestion){.wrong = name};
    for (size_t i = 0; i < COUNT_OF(USUAL_FOLDERS); i++) {
        if (text_equal(name, USUAL_FOLDERS[i])) {
            return true;
        }
        suggestion_offer(suggestion, USUAL_FOLDERS[i]);
    }
    return false;
}

/* Mods may have folders of their own, so a name that is nearly a usual one is only a warning. */
static void warn_if_misspelt(const Reader *reader, const char *folder) {
    Suggestion suggestion;
    if (!is_usual_folder(folder, &suggestion) && suggestion.hint[0] &&
        suggestion.best_distance <= 1) {
        log_warning("%s: the game reads no folder '%s'%s", reader->path, folder, suggestion.hint);
    }
}

static bool read_folder(Reader *reader, const char *folder, int depth);

/* PhysicsFS does not list a folder through a link, but it will mount one. */
static bool read_linked_folder(Reader *reader, const char *path) {
    char *real = join_path(reader->path, path);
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
        return !packs_yaml_ending_length(name) || fail_at(reader, path, last_problem());
    }
    if (status.filetype == PHYSFS_FILETYPE_SYMLINK && !strchr(name, '.') && depth == 0) {
        return read_linked_folder(reader, path);
    }
    if (status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        if (depth == 0) {
            warn_if_misspelt(reader, name);
        }
        return depth == MAX_FOLDER_DEPTH || read_folder(reader, path, depth + 1);
    }
    if (status.filetype == PHYSFS_FILETYPE_OTHER) {
        return !packs_yaml_ending_length(name) || fail_at(reader, path, "not an ordinary file");
    }
    return read_file(reader, path, name, depth);
}

static bool read_folder(Reader *reader, const char *folder, int depth) {
    Names names = {0};
    bool ok = list_folder(reader, folder, &names);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = join_path(folder, names.items[i]);
        ok = read_entry(reader, path, names.items[i], depth);
        free(path);
    }
    names_free(&names);
    return ok;
}

/* Zipping a pack's folder wraps the pack in that folder. */
static bool is_wrapper(const char *name) {
    Suggestion unused;
    bool holds_usual = false;
    for (size_t i = 0; i < COUNT_OF(USUAL_FOLDERS); i++) {
        char *path = join_path(name, USUAL_FOLDERS[i]);
        holds_usual = holds_usual || PHYSFS_exists(path);
        free(path);
    }
    return holds_usual && !is_usual_folder(name, &unused);
}

static bool read_mounted(Reader *reader) {
    Names names = {0};
    bool ok = list_folder(reader, "", &names);
    bool wrapped = ok && names.count == 1 && is_wrapper(names.items[0]);
    reader->root_length = wrapped ? strlen(names.items[0]) + 1 : 0;
    size_t count_before = reader->files->count;
    ok = ok && read_folder(reader, wrapped ? names.items[0] : "", 0);
    if (ok && names.count > 0 && reader->files->count == count_before) {
        bool stray = false;
        for (size_t i = 0; i < names.count; i++) {
            stray = stray || packs_yaml_ending_length(names.items[i]) > 0;
        }
        ok = !stray || fail_at(reader, "", "not a pack: give the folder above ships/ and parts/");
    }
    names_free(&names);
    return ok;
}

static bool read_pack(Reader *reader) {
    if (!PHYSFS_mount(reader->path, NULL, true)) {
        PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
        return error_set(reader->error, "%s: cannot open the pack: %s", reader->path,
                         code == PHYSFS_ERR_UNSUPPORTED ? "it is neither a folder nor a zip"
                                                        : PHYSFS_getErrorByCode(code));
    }
    bool ok = read_mounted(reader);
    PHYSFS_unmount(reader->path);
    return ok;
}

bool packs_read(const char *const *paths, size_t count, PackFiles *files, Error *error) {
    /* PhysicsFS has one mount table a process, which the client and its embedded server share. */
    platform_lock();
    platform_ensure_home();
    bool ok = PHYSFS_init(NULL) || error_set(error, "cannot start PhysicsFS: %s", last_problem());
    if (ok) {
        PHYSFS_permitSymbolicLinks(true);
        Reader reader = {.files = files, .error = error};
        for (; ok && reader.pack < count; reader.pack++) {
            reader.path = paths[reader.pack];
            ok = read_pack(&reader);
        }
        PHYSFS_deinit();
    }
    platform_unlock();
    return ok && pack_files_stack(files, error);
}
