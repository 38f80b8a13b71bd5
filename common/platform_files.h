/* Keeping users' files safe, which C alone cannot do. */
#pragma once

#include "common/memory.h"
#include "common/platform.h"

typedef enum {
    WRITE_NEW,     /* leaves a file that is there as it is */
    WRITE_OVER,    /* on the disk before it replaces the old one, so a power cut leaves either */
    WRITE_HASTILY, /* the same without waiting for the disk: safe from a crash only */
} WriteMode;

typedef enum { WRITE_DONE, WRITE_NAME_TAKEN, WRITE_FAILED } WriteResult;

/* Writes the whole file or nothing, and makes its folder if need be. */
WriteResult platform_write_file(const char *path, const char *text, WriteMode mode, Error *error);
WriteResult platform_write_bytes(const char *path, const void *bytes, size_t size, WriteMode mode,
                                 Error *error);
/* Makes it count as changed just now. */
void platform_touch_file(const char *path);

/* False for a folder, a pipe or a device, which reading could wait on for ever. */
bool platform_is_file(const char *path);
bool platform_is_absent(const char *path);

typedef struct {
    char name[256];
    double changed; /* seconds since 1970 */
    size_t size;
} FolderEntry;

typedef ARRAY(FolderEntry) FolderEntries;

/* Its files that are not hidden, the latest to change first. None if it cannot be read. */
FolderEntries platform_list_files(const char *folder);

/* The same for its folders. */
FolderEntries platform_list_folders(const char *folder);

/* Renames a file over any other, and waits until both it and its new name are on the disk. */
bool platform_move_file(const char *from, const char *to, Error *error);
/* With all that is in it. */
bool platform_remove_folder(const char *path, Error *error);

typedef struct FileLock FileLock;

/* NULL if another holds it, or its file cannot be made. A program that dies lets go. */
FileLock *file_lock_take(const char *path);
/* Accepts NULL. */
void file_lock_release(FileLock *lock);
