#include "server/admin/restore.h"

#include <inttypes.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"
#include "server/host/saving.h"

/* A bare name is looked for among the folder's backups. */
static void find_backup(const char *given, const char *folder, Backup *backup) {
    snprintf(backup->path, sizeof backup->path, "%.*s/backups/%.255s", PATH_SIZE - 300, folder,
             given);
    if (strchr(given, '/') || platform_is_absent(backup->path)) {
        snprintf(backup->path, sizeof backup->path, "%s", given);
    }
}

static bool check_backup(const char *path, SaveSummary *summary, Error *error) {
    if (platform_is_absent(path)) {
        return error_set(error, "there is no backup %s", path);
    }
    SaveContents contents;
    SaveStatus status = save_file_read(path, SAVE_FORMAT.number, &contents, error);
    *summary = contents.summary;
    save_contents_free(&contents);
    return status == SAVE_FINE;
}

/* A file that has been renamed must not quietly become a save that no server opens. */
static bool check_name(const char *path, const char *scenario, Error *error) {
    const char *slash = strrchr(path, '/');
    char name[CONTENT_ID_SIZE] = "";
    save_name_in(slash ? slash + 1 : path, name, sizeof name);
    return text_equal(name, scenario) ||
           error_set(
               error,
               "%s is not named as a backup of '%s' is; give --scenario ID to say whose it is",
               path, scenario);
}

static bool replace_save(SavePlace place, const Backup *backup, Error *error) {
    SaveTrouble trouble = {0};
    FileLock *lock = save_folder_lock(place.folder, &trouble);
    if (!lock) {
        return error_set(error, "%s%s", trouble.error.message,
                         trouble.status == SAVE_IN_USE ? "; stop that first" : "");
    }
    bool restored = backup_restore(place, backup, "replaced", error);
    file_lock_release(lock);
    return restored;
}

int restore_command(int argc, char **argv) {
    const char *data = getenv("DRIFTYARD_DATA");
    const char *scenario = "universe";
    bool is_named = false;
    Words operands = {0};
    const Option options[] = {
        {"--data", "DIR", "the server's folder (default: DRIFTYARD_DATA, or the user's own)",
         .text = &data},
        {"--scenario", "ID", "whose save it is (default: universe)", .text = &scenario,
         .given = &is_named},
    };
    Command command = {.program = "driftyard-server restore",
                       .usage = "BACKUP [OPTIONS]",
                       .summary = "Makes a backup the save of a server that has been stopped. The "
                                  "save that was\nthere is kept. BACKUP is a path, or a name in "
                                  "the folder's backups/.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &operands};
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "name one backup");
    }
    char folder[PATH_SIZE];
    host_data_folder(data && data[0] ? data : NULL, folder);
    SavePlace place = {folder, scenario};
    Backup backup = {0};
    find_backup(operands.items[0], folder, &backup);

    SaveSummary summary = {0};
    Error error;
    if (!check_backup(backup.path, &summary, &error) ||
        !(is_named || check_name(backup.path, scenario, &error)) ||
        !replace_save(place, &backup, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    char save[PATH_SIZE];
    char when[WORD_SIZE];
    save_path(place, save);
    saving_format_time(summary.saved_at, when);
    log_info("%s now holds the world of %s, at tick %" PRId64, save, when, summary.tick);
    return EXIT_SUCCESS;
}
