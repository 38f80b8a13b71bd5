#include "server/store/opening.h"

#include <errno.h>
#include <string.h>

#include "common/log.h"
#include "server/store/trial.h"

static SaveStatus restore(World *world, const char *path, Rows *rows, Error *error) {
    switch (image_restore(world, rows, error)) {
    case RESTORE_DONE:
        return SAVE_FINE;
    case RESTORE_LACKS_CONTENT:
        error_set(error,
                  "the save %s is left as it is, and opens with the mods and the version that "
                  "made it; %s",
                  path, error->message);
        return SAVE_LACKS_CONTENT;
    default:
        error_set(error, "the save %s is damaged (its rows make no world)", path);
        return SAVE_DAMAGED;
    }
}

World *save_load_file(const char *path, const SaveFormat *format, const WorldDef *world_def,
                      SaveSummary *summary, SaveTrouble *trouble) {
    Error *error = &trouble->error;
    SaveContents contents;
    World *world = NULL;
    trouble->status = save_file_read(path, format->number, &contents, error);
    *summary = contents.summary;
    if (trouble->status == SAVE_FINE && !save_migrate(&contents, format)) {
        error_set(error, "the save %s is damaged (it cannot be migrated)", path);
        trouble->status = SAVE_DAMAGED;
    }
    if (trouble->status == SAVE_FINE && (uint64_t)summary->room > MAX_ENTITIES) {
        error_set(error, "the save %s is damaged (no world has so much room)", path);
        trouble->status = SAVE_DAMAGED;
    }
    if (trouble->status == SAVE_FINE) {
        /* It may have been made with room for more players. */
        WorldDef roomy = *world_def;
        size_t room = (size_t)summary->room;
        roomy.max_entities = room > roomy.max_entities ? room : roomy.max_entities;
        world = world_create(&roomy, error);
        trouble->status = world ? restore(world, path, &contents.rows, error) : SAVE_UNREACHABLE;
    }
    save_contents_free(&contents);
    if (trouble->status != SAVE_FINE) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

World *save_try_file(const char *path, const SaveDef *def, const WorldDef *world_def,
                     SaveSummary *summary, SaveTrouble *trouble) {
    World *world = save_load_file(path, save_format(def), world_def, summary, trouble);
    Error *error = &trouble->error;
    trouble->failed_trial = world && !def->is_trusted && !save_survives_trial(world, error);
    if (!trouble->failed_trial) {
        return world;
    }
    error_set(error, "the save %s is damaged, or meets a fault in the game or a module: it %s",
              path, error->message);
    trouble->status = SAVE_DAMAGED;
    world_destroy(world);
    return NULL;
}

/* One that only lacks content or a module is good, since those can be put back. */
static bool find_good_backup(const SaveDef *def, const WorldDef *world_def, SaveTrouble *trouble) {
    Backups backups = backups_list(def->place);
    bool found = false;
    for (size_t i = 0; !found && i < backups.count; i++) {
        SaveTrouble its = {0};
        trouble->backup = backups.items[i];
        world_destroy(
            save_try_file(trouble->backup.path, def, world_def, &trouble->backup_summary, &its));
        found = its.status != SAVE_DAMAGED &&
                backup_is_whole(&trouble->backup, save_format(def)->number);
    }
    free(backups.items);
    return found;
}

/* A new world would soon rotate the old one's backups away, and be mixed with its log. */
static void check_absence(SavePlace place, const char *path, SaveTrouble *trouble) {
    char log[PATH_SIZE + 8];
    snprintf(log, sizeof log, "%s-wal", path);
    Backups backups = backups_list(place);
    if (backups.count || platform_is_file(log)) {
        error_set(&trouble->error,
                  "the save %s is missing, but %s still there (to begin anew, remove %s)", path,
                  backups.count ? "its backups are" : "its log is",
                  backups.count ? "the folder 'backups' too" : "the file that ends in -wal too");
        trouble->status = SAVE_DAMAGED;
    }
    free(backups.items);
}

World *save_load(const SaveDef *def, const WorldDef *world_def, SaveSummary *summary,
                 SaveTrouble *trouble) {
    char path[PATH_SIZE];
    save_path(def->place, path);
    World *world = save_try_file(path, def, world_def, summary, trouble);
    if (trouble->status == SAVE_ABSENT) {
        check_absence(def->place, path, trouble);
    }
    trouble->has_backup =
        trouble->status == SAVE_DAMAGED && find_good_backup(def, world_def, trouble);
    if (!trouble->has_backup || !def->restores_backup) {
        return world;
    }
    log_warning("%s; going on from %s", trouble->error.message, trouble->backup.path);
    trouble->has_backup = false;
    if (!backup_restore(def->place, &trouble->backup, "damaged", &trouble->error)) {
        trouble->status = SAVE_UNREACHABLE;
        return NULL;
    }
    return save_try_file(path, def, world_def, summary, trouble);
}

FileLock *save_folder_lock(const char *folder, SaveTrouble *trouble) {
    trouble->status = SAVE_UNREACHABLE;
    if (!platform_make_folder(folder, &trouble->error)) {
        return NULL;
    }
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/save.lock", folder);
    FileLock *lock = file_lock_take(path);
    if (lock) {
        trouble->status = SAVE_FINE;
    } else if (errno == EWOULDBLOCK) {
        error_set(&trouble->error, "the folder %s is in use by another game or server", folder);
        trouble->status = SAVE_IN_USE;
    } else {
        error_set(&trouble->error, "cannot write %s: %s", path, strerror(errno));
    }
    return lock;
}
