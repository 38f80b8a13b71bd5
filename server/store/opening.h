/* From a save on disk to a world, or to the reason why not. */
#pragma once

#include "server/store/backups.h"
#include "server/store/migrations.h"

typedef struct {
    SavePlace place;
    const SaveFormat *format; /* NULL for this version's */
    bool restores_backup;     /* if the save is damaged */
    bool is_trusted;          /* and so is given no trial */
} SaveDef;

typedef struct {
    SaveStatus status;
    Error error;
    /* For a damaged save: */
    bool failed_trial;
    bool has_backup;
    Backup backup;
    SaveSummary backup_summary;
} SaveTrouble;

static inline const SaveFormat *save_format(const SaveDef *def) {
    return def->format ? def->format : &SAVE_FORMAT;
}

/* Changes no file. The summary has the format that the file has. NULL on failure. */
World *save_load_file(const char *path, const SaveFormat *format, const WorldDef *world,
                      SaveSummary *summary, SaveTrouble *trouble);
/* The same, but one that fails its trial (see trial.h) is damaged too. */
World *save_try_file(const char *path, const SaveDef *def, const WorldDef *world,
                     SaveSummary *summary, SaveTrouble *trouble);
/* The same again, but if the save is damaged it looks for a backup, and may restore that. */
World *save_load(const SaveDef *def, const WorldDef *world, SaveSummary *summary,
                 SaveTrouble *trouble);

/* For whoever writes to or deletes the saves of a folder, which is made if it is missing. NULL on
 * failure. */
FileLock *save_folder_lock(const char *folder, SaveTrouble *trouble);
