/* The list of files that packs give: its order, its paths, and which file replaces which. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/packs_private.h"
#include "common/packs_survey.h"
#include "common/text.h"

enum { MAX_PATH_LENGTH = 1023, MAX_LAYER = 999 };

static char *copy_start(const void *bytes, size_t size) {
    return memcpy(memory_new(size + 1, 1), size ? bytes : "", size);
}

size_t packs_yaml_ending_length(const char *name) {
    const char *dot = strrchr(name, '.');
    char ending[8] = "";
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof ending; i++) {
        ending[i] = (char)tolower((unsigned char)dot[i]);
    }
    return text_equal(ending, ".yaml") || text_equal(ending, ".yml") ? strlen(ending) : 0;
}

static bool is_in_folder(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

/* The models that parts were imported from may lie beside what was made of them. */
bool pack_path_is_raw(const char *path) {
    return is_in_folder(path, "shaders") ||
           (is_in_folder(path, "models") &&
            (text_ends_with(path, ".mesh") || text_ends_with(path, ".png")));
}

static char *path_of(const PackFile *file) {
    if (!file->is_yaml) {
        return memory_copy_text(file->id);
    }
    size_t size = strlen(file->folder) + strlen(file->id) + 32;
    char *path = memory_new(size, 1);
    int length = snprintf(path, size, "%s/%s.yaml", file->folder, file->id);
    if (file->layer > 0) {
        snprintf(path + length, size - (size_t)length, "/%zu", file->layer);
    }
    return path;
}

static void file_free(PackFile *file) {
    free(file->folder);
    free(file->id);
    free(file->path);
    free(file->name);
    free(file->bytes);
}

/* A folder's YAML files stand together, before its others. */
static int compare_items(const PackFile *first, const PackFile *second) {
    int order = strcmp(first->folder, second->folder);
    order = order ? order : COMPARE(second->is_yaml, first->is_yaml);
    return order ? order : strcmp(first->id, second->id);
}

static int compare_places(const PackFile *first, const PackFile *second) {
    int order = compare_items(first, second);
    return order ? order : COMPARE(first->layer, second->layer);
}

static int compare_by_pack(const void *a, const void *b) {
    const PackFile *first = a;
    const PackFile *second = b;
    int order = compare_items(first, second);
    order = order ? order : COMPARE(first->pack, second->pack);
    return order ? order : strcmp(second->name, first->name);
}

bool pack_files_sort(PackFiles *files, Error *error) {
    ARRAY_SORT(*files, compare_by_pack);
    for (size_t i = 1; i < files->count; i++) {
        const PackFile *last = &files->items[i - 1];
        const PackFile *file = &files->items[i];
        if (compare_items(last, file) == 0 && last->pack == file->pack) {
            return error_set(error, "%s:1: %s has the same id; keep one", last->name, file->name);
        }
    }
    return true;
}

/* What is wrong with the file is told when the content is made. */
bool pack_file_is_patch(const PackFile *file) {
    Error unheard;
    Document *document =
        file->is_yaml ? document_parse(file->name, file->bytes, file->size, &unheard) : NULL;
    bool is_patch = false;
    node_bool(document ? node_find(document_root(document), "patch") : NULL, &is_patch, &unheard);
    document_destroy(document);
    return is_patch;
}

void pack_files_stack(PackFiles *files) {
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        PackFile file = files->items[i];
        const PackFile *last = kept ? &files->items[kept - 1] : NULL;
        if (last && compare_items(last, &file) == 0 && pack_file_is_patch(&file)) {
            file.layer = last->layer + 1;
        }
        while (!file.layer && kept && compare_items(&files->items[kept - 1], &file) == 0) {
            file_free(&files->items[--kept]);
        }
        file.path = path_of(&file);
        files->items[kept++] = file;
    }
    files->count = kept;
}

/* Takes over the file, and gives it its path. */
static void put(PackFiles *files, PackFile file) {
    file.path = path_of(&file);
    size_t at = files->count;
    while (at > 0 && compare_places(&files->items[at - 1], &file) >= 0) {
        at--;
    }
    if (at < files->count && compare_places(&files->items[at], &file) == 0) {
        file_free(&files->items[at]);
    } else {
        ARRAY_PUSH(*files, file);
        memmove(&files->items[at + 1], &files->items[at], (files->count - 1 - at) * sizeof file);
    }
    files->items[at] = file;
}

void packs_put_copy(PackFiles *files, const PackFile *file) {
    PackFile copy = *file;
    copy.folder = memory_copy_text(file->folder);
    copy.id = memory_copy_text(file->id);
    copy.name = memory_copy_text(file->name);
    copy.bytes = copy_start(file->bytes, file->size);
    put(files, copy);
}

static PackFile loose_file(const char *name, const void *bytes, size_t size) {
    return (PackFile){.name = memory_copy_text(name),
                      .bytes = copy_start(bytes, size),
                      .size = size,
                      .pack = SIZE_MAX};
}

void packs_put(PackFiles *files, const char *folder, const char *id, const char *name,
               const void *bytes, size_t size) {
    PackFile file = loose_file(name, bytes, size);
    file.folder = memory_copy_text(folder);
    file.id = memory_copy_text(id);
    file.is_yaml = !pack_path_is_raw(id);
    put(files, file);
}

static bool is_plain_path(const char *path) {
    size_t length = strlen(path);
    return length <= MAX_PATH_LENGTH && text_is_printable(path, length) && path[0] != '/' &&
           path[0] != '.' && !strstr(path, "/.") && !strstr(path, "//") && !strchr(path, '\\');
}

/* Reads "ID.yaml" or "ID.yaml/LAYER". Returns the id's length, or 0. */
static size_t read_item_name(const char *name, size_t *layer) {
    size_t length = strcspn(name, "/");
    size_t ending = strlen(".yaml");
    if (length <= ending || strncmp(name + length - ending, ".yaml", ending) != 0) {
        return 0;
    }
    if (name[length]) {
        const char *digits = name + length + 1;
        *layer = strtoul(digits, NULL, 10);
        if (digits[strspn(digits, "0123456789")] || digits[0] < '1' || *layer > MAX_LAYER) {
            return 0;
        }
    }
    return length - ending;
}

bool packs_put_path(PackFiles *files, const char *path, const char *name, const void *bytes,
                    size_t size, Error *error) {
    const char *slash = strchr(path, '/');
    bool is_raw = pack_path_is_raw(path);
    size_t layer = 0;
    size_t id_length = slash && !is_raw ? read_item_name(slash + 1, &layer) : 0;
    if (!slash || !is_plain_path(path) || (!is_raw && id_length == 0)) {
        char shown[80];
        text_copy_printable(shown, sizeof shown, path);
        return error_set(error, "'%s' is not the path of a pack's file", shown);
    }
    PackFile file = loose_file(name, bytes, size);
    file.folder = copy_start(path, (size_t)(slash - path));
    file.id = is_raw ? memory_copy_text(path) : copy_start(slash + 1, id_length);
    file.layer = layer;
    file.is_yaml = !is_raw;
    put(files, file);
    return true;
}

const PackFile *packs_find(const PackFiles *files, const char *path) {
    for (size_t i = 0; i < files->count; i++) {
        if (text_equal(files->items[i].path, path)) {
            return &files->items[i];
        }
    }
    return NULL;
}

void packs_remove(PackFiles *files, const char *path) {
    const PackFile *file = packs_find(files, path);
    if (file) {
        size_t at = (size_t)(file - files->items);
        file_free(&files->items[at]);
        files->count--;
        memmove(&files->items[at], &files->items[at + 1], (files->count - at) * sizeof *file);
    }
}

void packs_keep_folders(PackFiles *files, const char *const *folders) {
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        const char *const *folder = folders;
        while (*folder && !text_equal(files->items[i].folder, *folder)) {
            folder++;
        }
        if (*folder) {
            files->items[kept++] = files->items[i];
        } else {
            file_free(&files->items[i]);
        }
    }
    files->count = kept;
}

void packs_free(PackFiles *files) {
    for (size_t i = 0; i < files->count; i++) {
        file_free(&files->items[i]);
    }
    free(files->items);
    *files = (PackFiles){0};
}
