#include "server/admin/access_file.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

#include "common/files.h"
#include "common/log.h"
#include "server/admin/access_text.h"

#define LONGEST_WAIT_FOR_LOCK 4.0

static const char *path_in(const char *folder, const char *name, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    return path;
}

/* `stamp` may be NULL. Leaves the lists alone unless it has read them. */
static AccessReading read_lists(const char *path, AccessStamp *stamp, Access *access,
                                Error *error) {
    if (platform_is_absent(path)) {
        return ACCESS_UNCHANGED;
    }
    size_t size = 0;
    char *text =
        platform_is_file(path) || error_set(error, "cannot read %s: it is not a file", path)
            ? file_read(path, DOCUMENT_MAX_BYTES, &size, error)
            : NULL;
    AccessStamp found;
    crypto_generichash(found.digest, sizeof found.digest, (uint8_t *)text, text ? size : 0, NULL,
                       0);
    AccessReading reading = ACCESS_UNCHANGED;
    if (!stamp || memcmp(&found, stamp, sizeof found) != 0) {
        bool parsed = text && access_parse(path, text, size, access, error);
        reading = parsed ? ACCESS_READ : ACCESS_BROKEN;
    }
    if (stamp) {
        *stamp = found;
    }
    free(text);
    return reading;
}

AccessReading access_file_poll(const char *folder, AccessStamp *stamp, Access *access,
                               Error *error) {
    char path[PATH_SIZE];
    return read_lists(path_in(folder, ACCESS_FILE, path), stamp, access, error);
}

/* The text is read back first, since a file that cannot be would stop the next start. The second
 * move syncs the folder, so that a power cut cannot undo the first. */
static bool write_lists(const char *path, Access *access, Error *error) {
    TextBuffer text = access_format(access);
    bool written = (text.count <= DOCUMENT_MAX_BYTES ||
                    error_set(error, "%s is full: it may hold 1 MiB", path)) &&
                   access_parse(path, text.items, text.count, access, error) &&
                   platform_write_file(path, text.items, WRITE_OVER, error) == WRITE_DONE &&
                   platform_move_file(path, path, error);
    free(text.items);
    return written;
}

/* NULL on failure. */
static FileLock *lock_lists(const char *folder, Error *error) {
    char path[PATH_SIZE];
    path_in(folder, "access.lock", path);
    double deadline = platform_now() + LONGEST_WAIT_FOR_LOCK;
    FileLock *lock = file_lock_take(path);
    while (!lock && errno == EWOULDBLOCK && platform_now() < deadline) {
        platform_sleep(0.005);
        lock = file_lock_take(path);
    }
    if (!lock) {
        error_set(error, "cannot lock %s: %s", path,
                  errno == EWOULDBLOCK ? "another program holds it" : strerror(errno));
    }
    return lock;
}

bool access_file_edit(const char *folder, const Edit *edit, Access *access, Error *error) {
    char path[PATH_SIZE];
    path_in(folder, ACCESS_FILE, path);
    FileLock *lock = lock_lists(folder, error);
    bool edited = lock && read_lists(path, NULL, access, error) != ACCESS_BROKEN &&
                  access_edit(access, edit, time(NULL), error) && write_lists(path, access, error);
    file_lock_release(lock);
    return edited;
}

static bool enrol_first_admin(const char *folder, bool has_other_admins, Access *access,
                              Error *error) {
    char path[PATH_SIZE];
    char key_path[PATH_SIZE];
    path_in(folder, ACCESS_FILE, path);
    path_in(folder, ADMIN_KEY_FILE, key_path);
    if (!platform_is_absent(key_path) && !platform_is_absent(path) &&
        (has_other_admins || access->lists[LIST_ADMINS].count)) {
        return true;
    }
    KeyPair pair;
    if (!key_pair_open(folder, ADMIN_KEY_FILE, &pair, error)) {
        return false;
    }
    Edit edit = {.list = LIST_ADMINS,
                 .entry = {.subject.key = pair.public_key, .name = ADMIN_KEY_FILE}};
    sodium_memzero(&pair, sizeof pair);
    if (!access_edit(access, &edit, time(NULL), error) || !write_lists(path, access, error)) {
        return false;
    }
    log_info("an admin's identity is in %s", key_path);
    return true;
}

bool access_file_open(const char *folder, bool makes_key, bool has_other_admins, Access *access,
                      Error *error) {
    char path[PATH_SIZE];
    path_in(folder, ACCESS_FILE, path);
    FileLock *lock = platform_make_folder(folder, error) ? lock_lists(folder, error) : NULL;
    bool opened = lock && read_lists(path, NULL, access, error) != ACCESS_BROKEN &&
                  (!makes_key || enrol_first_admin(folder, has_other_admins, access, error));
    file_lock_release(lock);
    return opened;
}
