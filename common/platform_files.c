#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE   /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileLock {
    int file;
};

static bool make_folder_for(const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash - path) : 0, path);
    return platform_make_folder(folder, error);
}

static bool write_all(const char *path, const void *bytes, size_t size, bool waits) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = (!size || fwrite(bytes, size, 1, file) == 1) && (!waits || platform_sync(file));
    return fclose(file) == 0 && written;
}

/* A link, unlike a rename, never replaces a file. Some file systems have no links. */
static bool take_free_name(const char *draft, const char *path) {
    if (link(draft, path) == 0) {
        return true;
    }
    if (errno != EEXIST && platform_is_absent(path)) {
        return rename(draft, path) == 0;
    }
    errno = EEXIST;
    return false;
}

WriteResult platform_write_file(const char *path, const char *text, WriteMode mode, Error *error) {
    return platform_write_bytes(path, text, strlen(text), mode, error);
}

WriteResult platform_write_bytes(const char *path, const void *bytes, size_t size, WriteMode mode,
                                 Error *error) {
    if (!make_folder_for(path, error)) {
        return WRITE_FAILED;
    }
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%d.new", path, (int)getpid());
    WriteResult result = WRITE_DONE;
    if (!write_all(draft, bytes, size, mode != WRITE_HASTILY) ||
        !(mode == WRITE_NEW ? take_free_name(draft, path) : rename(draft, path) == 0)) {
        result = mode == WRITE_NEW && errno == EEXIST ? WRITE_NAME_TAKEN : WRITE_FAILED;
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    unlink(draft);
    return result;
}

void platform_touch_file(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

bool platform_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool platform_is_absent(const char *path) {
    struct stat status;
    return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static int compare_ages(const void *a, const void *b) {
    const FolderEntry *first = a;
    const FolderEntry *second = b;
    int order = COMPARE(second->changed, first->changed);
    return order ? order : strcmp(first->name, second->name);
}

static FolderEntries list_entries(const char *folder, mode_t kind) {
    FolderEntries entries = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        return entries;
    }
    for (const struct dirent *each = readdir(listing); each; each = readdir(listing)) {
        char path[PATH_SIZE + sizeof each->d_name];
        snprintf(path, sizeof path, "%s/%s", folder, each->d_name);
        struct stat status;
        if (each->d_name[0] != '.' && stat(path, &status) == 0 &&
            (status.st_mode & S_IFMT) == kind) {
            FolderEntry entry = {.changed = (double)status.st_mtim.tv_sec +
                                            (double)status.st_mtim.tv_nsec * 1e-9,
                                 .size = (size_t)status.st_size};
            snprintf(entry.name, sizeof entry.name, "%s", each->d_name);
            ARRAY_PUSH(entries, entry);
        }
    }
    closedir(listing);
    ARRAY_SORT(entries, compare_ages);
    return entries;
}

FolderEntries platform_list_files(const char *folder) {
    return list_entries(folder, S_IFREG);
}

FolderEntries platform_list_folders(const char *folder) {
    return list_entries(folder, S_IFDIR);
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool sync_path(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool synced = fsync(file) == 0 || errno == EINVAL;
    close(file);
    return synced;
}

bool platform_move_file(const char *from, const char *to, Error *error) {
    const char *slash = strrchr(to, '/');
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - to) + 1 : 0, to);
    return (sync_path(from) && rename(from, to) == 0 && sync_path(folder)) ||
           error_set(error, "cannot move %s to %s: %s", from, to, strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

bool platform_remove_folder(const char *path, Error *error) {
    return nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 ||
           error_set(error, "cannot delete %s: %s", path, strerror(errno));
}

FileLock *file_lock_take(const char *path) {
    Error ignored;
    int file =
        make_folder_for(path, &ignored) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (file < 0) {
        return NULL;
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return NULL;
    }
    return memory_copy(&(FileLock){file}, sizeof(FileLock));
}

void file_lock_release(FileLock *lock) {
    if (lock) {
        close(lock->file);
        free(lock);
    }
}
