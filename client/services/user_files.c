#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <stdlib.h>

#include "client/services/desktop.h"
#include "common/files.h"
#include "common/log.h"
#include "common/platform_files.h"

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

/* A file that is a link, as into a repository of dotfiles, stays one. */
static bool write_file(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    char path[FILE_PATH_SIZE];
    path_of(path, name, "");
    char *target = realpath(path, NULL);
    WriteResult result = platform_write_file(target ? target : path, text, WRITE_OVER, error);
    free(target);
    return result == WRITE_DONE;
}

static bool set_aside(Storage *storage, const char *name, Error *error) {
    char *kept = ((UserFiles *)storage)->kept;
    kept[0] = '\0';
    char path[FILE_PATH_SIZE];
    path_of(path, name, "");
    if (platform_is_absent(path)) {
        return true;
    }
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".damaged-%d", number);
        path_of(kept, name, ending);
        if (platform_is_absent(kept) && rename(path, kept) == 0) {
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
