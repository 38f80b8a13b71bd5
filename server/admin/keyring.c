#include "server/admin/keyring.h"

#include "common/document.h"
#include "common/files.h"
#include "common/log.h"
#include "common/text.h"
#include "server/admin/access_file.h"
#include "server/host/host.h"
#include "server/store/enclosures.h"

/* The server's key is last, so that a restore that is cut short can be given again. */
static const char *const FILES[KEYRING_FILES] = {ACCESS_FILE, ADMIN_KEY_FILE, SERVER_KEY_FILE};

enum { SERVER_KEY = KEYRING_FILES - 1 };

static const char *path_of(const char *folder, size_t file, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/%s", folder, FILES[file]);
    return path;
}

bool keyring_enclose(const char *folder, const char *backup, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < KEYRING_FILES; i++) {
        char path[PATH_SIZE];
        if (platform_is_file(path_of(folder, i, path))) {
            char *text = file_read(path, DOCUMENT_MAX_BYTES, &(size_t){0}, error);
            ok = text && enclosure_add(backup, FILES[i], text, error);
            free(text);
        }
    }
    return ok;
}

bool keyring_of_backup(const char *backup, Keyring *keyring, Error *error) {
    *keyring = (Keyring){0};
    bool ok = true;
    for (size_t i = 0; ok && i < KEYRING_FILES; i++) {
        ok = enclosure_read(backup, FILES[i], &keyring->texts[i], error);
    }
    return ok;
}

bool keyring_has_key(const Keyring *keyring) {
    return keyring->texts[SERVER_KEY] != NULL;
}

void keyring_free(Keyring *keyring) {
    for (size_t i = 0; i < KEYRING_FILES; i++) {
        free(keyring->texts[i]);
    }
}

static bool file_holds(const char *path, const char *text) {
    char *held = file_read(path, DOCUMENT_MAX_BYTES, &(size_t){0}, &(Error){{0}});
    bool is_same = held && text_equal(held, text);
    free(held);
    return is_same;
}

static bool set_aside(const char *path, Error *error) {
    char kept[PATH_SIZE + 32];
    int number = 0;
    do {
        snprintf(kept, sizeof kept, "%s.replaced-%d", path, ++number);
    } while (!platform_is_absent(kept));
    if (!platform_move_file(path, kept, error)) {
        return false;
    }
    log_warning("the replaced file is kept as %s", kept);
    return true;
}

static bool put_file(const char *path, const char *text, Error *error) {
    return !text || file_holds(path, text) ||
           ((platform_is_absent(path) || set_aside(path, error)) &&
            platform_create_private_file(path, text, error));
}

static void say_that_it_has_no_keys(bool is_new) {
    const char *files = SERVER_KEY_FILE ", " ADMIN_KEY_FILE " and " ACCESS_FILE;
    if (is_new) {
        log_warning("this backup holds no keys, so a server here gets a new identity, with no "
                    "admins or bans; to keep the old ones, copy %s from the old folder",
                    files);
    } else {
        log_info("this backup holds no keys, so the server's identity, admins and bans stay this "
                 "folder's; on a new machine, copy %s from the old one",
                 files);
    }
}

bool keyring_restore(const Keyring *keyring, const char *folder, bool replaces, Error *error) {
    char path[PATH_SIZE];
    const char *key = keyring->texts[SERVER_KEY];
    bool is_new = platform_is_absent(path_of(folder, SERVER_KEY, path));
    if (!key) {
        say_that_it_has_no_keys(is_new);
        return true;
    }
    if (!is_new && !replaces) {
        if (!file_holds(path, key)) {
            log_warning("the backup is of a server with another key; to become that server, with "
                        "its admins and bans, restore it again with --with-keys");
        }
        return true;
    }
    for (size_t i = 0; i < KEYRING_FILES; i++) {
        if (!put_file(path_of(folder, i, path), keyring->texts[i], error)) {
            return false;
        }
    }
    log_info("the server's key, its admins and its bans are now the backup's");
    return true;
}
