#include "server/admin/restore.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"
#include "protocol/local_server.h"
#include "server/admin/keyring.h"
#include "server/host/saving.h"

typedef struct {
    const char *backup, *data, *config, *scenario;
    bool is_named; /* whether the scenario was given */
    bool with_keys;
} Call;

/* A bare name is looked for among the folder's backups, then here, and then beside the save, where
 * those that were replaced lie. */
static void find_backup(const char *given, const char *folder, Backup *backup) {
    snprintf(backup->path, sizeof backup->path, "%.*s/backups/%.255s", PATH_SIZE - 300, folder,
             given);
    if (strchr(given, '/') || platform_is_absent(backup->path)) {
        snprintf(backup->path, sizeof backup->path, "%s", given);
    }
    char beside[PATH_SIZE];
    snprintf(beside, sizeof beside, "%.*s/%.255s", PATH_SIZE - 300, folder, given);
    if (!strchr(given, '/') && platform_is_absent(backup->path) && platform_is_file(beside)) {
        snprintf(backup->path, sizeof backup->path, "%s", beside);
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

static bool replace_files(SavePlace place, const Backup *backup, bool with_keys, Error *error) {
    Keyring keyring;
    bool restored = keyring_of_backup(backup->path, &keyring, error) &&
                    (!with_keys || keyring_has_key(&keyring) ||
                     error_set(error, "%s holds no keys; only one that an admin asked for does",
                               backup->path)) &&
                    backup_restore(place, backup, "replaced", error) &&
                    keyring_restore(&keyring, place.folder, with_keys, error);
    keyring_free(&keyring);
    return restored;
}

static bool replace_save(SavePlace place, const Backup *backup, bool with_keys, Error *error) {
    SaveTrouble trouble = {0};
    FileLock *lock = save_folder_lock(place.folder, &trouble);
    if (!lock) {
        return error_set(error, "%s%s", trouble.error.message,
                         trouble.status == SAVE_IN_USE ? "; stop that first" : "");
    }
    bool restored = replace_files(place, backup, with_keys, error);
    file_lock_release(lock);
    return restored;
}

static bool restore_file(const Call *call, SavePlace place, const Backup *backup, Error *error) {
    SaveSummary summary = {0};
    if (!check_backup(backup->path, &summary, error) ||
        !(call->is_named || check_name(backup->path, call->scenario, error)) ||
        !replace_save(place, backup, call->with_keys, error)) {
        return false;
    }
    char save[PATH_SIZE];
    char when[WORD_SIZE];
    save_path(place, save);
    saving_format_time(summary.saved_at, when);
    log_info("%s now holds the world of %s, at tick %" PRId64, save, when, summary.tick);
    return true;
}

/* For a container, whose user may not be able to read a private file of the host's. */
static bool receive_backup(const char *folder, Backup *backup, Error *error) {
    snprintf(backup->path, sizeof backup->path, "%.*s/standard-input", PATH_SIZE - 32, folder);
    if (!platform_make_folder(folder, error) ||
        !platform_create_private_file(backup->path, "", error)) {
        return false;
    }
    FILE *file = fopen(backup->path, "wb");
    bool ok = file != NULL;
    while (ok && !feof(stdin)) {
        char bytes[BUFSIZ];
        size_t size = fread(bytes, 1, sizeof bytes, stdin);
        ok = !ferror(stdin) && fwrite(bytes, 1, size, file) == size;
    }
    ok = file && fclose(file) == 0 && ok;
    return ok || error_set(error, "cannot copy standard input to %s: %s", folder, strerror(errno));
}

static bool restore(Call *call, Error *error) {
    LocalSettings settings;
    if (!local_settings_read(call->config, call->data, &settings, error)) {
        return false;
    }
    SavePlace place = {settings.folder, call->scenario};
    Backup backup = {0};
    if (!text_equal(call->backup, "-")) {
        find_backup(call->backup, place.folder, &backup);
        return restore_file(call, place, &backup, error);
    }
    call->is_named = true;
    bool restored =
        receive_backup(place.folder, &backup, error) && restore_file(call, place, &backup, error);
    remove(backup.path);
    return restored;
}

static void parse(Call *call, int argc, char **argv) {
    Words operands = {0};
    const Option options[] = {
        {"--data", "DIR", "the server's folder (default: DRIFTYARD_DATA, or the user's own)",
         .text = &call->data},
        {"--config", "FILE", "the server's settings, for its folder", .text = &call->config},
        {"--scenario", "ID", "whose save it is (default: universe)", .text = &call->scenario,
         .given = &call->is_named},
        {"--with-keys", NULL, "take the backup's keys, admins and bans, if the folder has others",
         .flag = &call->with_keys},
    };
    Command command = {.program = "driftyard-server restore",
                       .usage = "BACKUP [OPTIONS]",
                       .summary = "Makes a backup the save of a server that has been stopped. The "
                                  "save that was\nthere is kept. BACKUP is a path, a name in "
                                  "the folder's backups/, or - for standard input.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &operands};
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "name one backup");
    }
    call->backup = operands.items[0];
}

int restore_command(int argc, char **argv) {
    Call call = {.scenario = "universe"};
    parse(&call, argc, argv);
    Error error;
    if (!restore(&call, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
