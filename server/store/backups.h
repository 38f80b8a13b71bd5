/* Where a save and its backups lie, and the way from each to the other. */
#pragma once

#include "common/platform_files.h"
#include "server/store/save_file.h"

#define SAVE_ENDING ".sqlite"

/* A save is FOLDER/NAME.sqlite, and its backups are FOLDER/backups/NAME.NUMBER.sqlite. */
typedef struct {
    const char *folder;
    const char *name;
} SavePlace;

/* The name of the save that a file is, or is a copy of. False for any other file. */
bool save_name_in(const char *file, char *name, size_t size);
void save_path(SavePlace place, char path[PATH_SIZE]);

typedef struct {
    char path[PATH_SIZE];
    long number;
    double made; /* seconds since 1970 */
} Backup;

typedef ARRAY(Backup) Backups;

/* The newest first. The caller frees the items. */
Backups backups_list(SavePlace place);
/* Once it is safe, deletes all but the newest `kept`. */
bool backup_make(SavePlace place, size_t kept, Error *error);
/* One that is never rotated away. Gives its path. */
bool backup_to_keep(SavePlace place, char path[PATH_SIZE], Error *error);
/* The same, of a save in an old format. */
bool backup_before_migration(SavePlace place, int format, Error *error);
/* Whether it can be read, and matches its checksum. */
bool backup_is_whole(const Backup *backup, int newest_format);
/* Puts a copy in the save's place. What was there is kept, under a name that nothing else has, with
 * the mark "damaged" or "replaced". */
bool backup_restore(SavePlace place, const Backup *backup, const char *mark, Error *error);
