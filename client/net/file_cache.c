#include "client/net/file_cache.h"

#include <stdio.h>
#include <string.h>

#include "common/files.h"
#include "common/platform_files.h"

enum { ENTRY_PATH_SIZE = PATH_SIZE + sizeof((FolderEntry){0}).name };

void file_cache_usual_folder(char folder[PATH_SIZE]) {
    platform_user_folder(folder, USER_FOLDER_CACHE);
    size_t length = strlen(folder);
    snprintf(folder + length, PATH_SIZE - length, "/files");
}

static void path_of(char path[ENTRY_PATH_SIZE], const char *folder, const FileHash *hash) {
    char name[FILE_HASH_TEXT_SIZE];
    file_hash_format(hash, name);
    snprintf(path, ENTRY_PATH_SIZE, "%s/%s", folder, name);
}

char *file_cache_read(const char *folder, const ManifestEntry *entry) {
    char path[ENTRY_PATH_SIZE];
    path_of(path, folder, &entry->hash);
    size_t size = 0;
    char *bytes = folder[0] && platform_is_file(path)
                      ? file_read(path, entry->size, &size, &(Error){{0}})
                      : NULL;
    if (!bytes) {
        return NULL;
    }
    FileHash hash = file_hash(bytes, size);
    if (size != entry->size || !file_hash_equal(&hash, &entry->hash)) {
        free(bytes);
        return NULL;
    }
    platform_touch_file(path);
    return bytes;
}

/* A file that a power cut spoils fails its hash, so nothing waits for the disk. */
bool file_cache_write(const char *folder, const FileHash *hash, Bytes bytes, Error *error) {
    char path[ENTRY_PATH_SIZE];
    path_of(path, folder, hash);
    return !folder[0] ||
           platform_write_bytes(path, bytes.data, bytes.size, WRITE_HASTILY, error) == WRITE_DONE;
}

void file_cache_trim(const char *folder, CacheRoom room) {
    FolderEntries entries = platform_list_files(folder);
    size_t bytes = 0;
    for (size_t i = 0; i < entries.count; i++) {
        bytes += entries.items[i].size;
        if (bytes > room.bytes || i >= room.files) {
            char path[ENTRY_PATH_SIZE];
            snprintf(path, sizeof path, "%s/%s", folder, entries.items[i].name);
            remove(path);
        }
    }
    free(entries.items);
}
