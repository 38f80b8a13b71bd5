#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/services/desktop.h"
#include "common/files.h"
#include "common/log.h"
#include "common/platform.h"

enum { FILE_PATH_SIZE = PATH_SIZE + 128, MAX_SET_ASIDE = 100 };

typedef struct {
    Storage storage;
    char kept[FILE_PATH_SIZE];
} UserFiles;

static void path_of(char path[FILE_PATH_SIZE], const char *name, const char *ending) {
    char folder[PATH_SIZE];
    platform_user_folder(folder, USER_FOLDER_CONFIG);
    snprintf(path, FILE_PATH_SIZE, "%s/%s%s", folder, name, ending);
}

static char *read_file(Storage *storage, const char *name, size_t *size) {
    (void)storage;
    char path[FILE_PATH_SIZE];
    path_of(path, name, "");
    Error absent;
    return file_read(path, DOCUMENT_MAX_BYTES, size, &absent);
}

/* It is on the disk before it is renamed, or a power cut could leave an empty file. */
static bool write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fputs(text, file) >= 0 && platform_sync(file);
    return fclose(file) == 0 && written;
}

static bool write_file(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    char folder[PATH_SIZE];
    char path[FILE_PATH_SIZE];
    char draft[FILE_PATH_SIZE];
    platform_user_folder(folder, USER_FOLDER_CONFIG);
    path_of(path, name, "");
    path_of(draft, name, ".new");
    if (!platform_make_folder(folder, error)) {
        return false;
    }
    if (!write_text(draft, text) || rename(draft, path) != 0) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}

static bool is_there(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno != ENOENT && errno != ENOTDIR;
    }
    fclose(file);
    return true;
}

static bool set_aside(Storage *storage, const char *name, Error *error) {
    char *kept = ((UserFiles *)storage)->kept;
    kept[0] = '\0';
    char path[FILE_PATH_SIZE];
    path_of(path, name, "");
    if (!is_there(path)) {
        return true;
    }
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".damaged-%d", number);
        path_of(kept, name, ending);
        if (!is_there(kept) && rename(path, kept) == 0) {
            log_warning("the damaged file is kept as %s", kept);
            return true;
        }
    }
    return error_set(error, "cannot set the damaged file %s aside", path);
}

static const char *last_kept(Storage *storage) {
    return ((UserFiles *)storage)->kept;
}

Storage *user_files(void) {
    static UserFiles files = {.storage = {read_file, write_file, set_aside, last_kept}};
    return &files.storage;
}
