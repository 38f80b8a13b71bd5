/* Files that servers have sent, in one folder and named by their hashes. Nothing that a server says
 * becomes part of a path. A folder of "" keeps nothing. Any thread may call these. */
#pragma once

#include "common/platform.h"
#include "protocol/manifest.h"

typedef struct {
    size_t bytes, files;
} CacheRoom;

#define CACHE_ROOM ((CacheRoom){(size_t)512 << 20, 16384})

/* The player's. It may not exist yet. */
void file_cache_usual_folder(char folder[PATH_SIZE]);

/* For the caller to free. NULL if it is not there, or is not what its name says. */
char *file_cache_read(const char *folder, const ManifestEntry *entry);
bool file_cache_write(const char *folder, const FileHash *hash, Bytes bytes, Error *error);
/* Deletes those that have gone unused for longest, until the rest fit. */
void file_cache_trim(const char *folder, CacheRoom room);
