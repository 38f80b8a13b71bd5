#include "server/store/backups.h"

#include <ctype.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"
#include "server/store/enclosures.h"

/* SQLite's log and journal belong to the file whose name they extend. */
static const char *const FILE_ENDINGS[] = {"-wal", "-journal", "-shm", ""};

bool save_name_in(const char *file, char *name, size_t size) {
    if (!text_ends_with(file, SAVE_ENDING)) {
        return false;
    }
    snprintf(name, size, "%.*s", (int)(strlen(file) - strlen(SAVE_ENDING)), file);
    char *mark = strrchr(name, '.');
    if (mark &&
        (strspn(mark + 1, "0123456789") >= 6 || strstr(mark, ".damaged-") ||
         strstr(mark, ".format-") || strstr(mark, ".kept-") || strstr(mark, ".replaced-"))) {
        *mark = '\0';
    }
    return true;
}

void save_path(SavePlace place, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/%s" SAVE_ENDING, place.folder, place.name);
}

static void backups_folder(SavePlace place, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/backups", place.folder);
}

/* 0 unless the file is one of the save's rotating backups. */
static long number_in(const char *file, const char *name) {
    size_t length = strlen(name);
    if (strncmp(file, name, length) != 0 || file[length] != '.' ||
        !isdigit((unsigned char)file[length + 1])) {
        return 0;
    }
    char *end = NULL;
    long number = strtol(file + length + 1, &end, 10);
    return text_equal(end, SAVE_ENDING) && number < INT32_MAX ? number : 0;
}

/* By number, since clocks go back, and copying a folder changes its files' times. */
static int compare_backups(const void *a, const void *b) {
    return COMPARE(((const Backup *)b)->number, ((const Backup *)a)->number);
}

Backups backups_list(SavePlace place) {
    char folder[PATH_SIZE];
    backups_folder(place, folder);
    FolderEntries files = platform_list_files(folder);
    Backups backups = {0};
    for (size_t i = 0; i < files.count; i++) {
        const FolderEntry *file = &files.items[i];
        Backup backup = {.number = number_in(file->name, place.name), .made = file->changed};
        snprintf(backup.path, sizeof backup.path, "%s/backups/%s", place.folder, file->name);
        if (backup.number) {
            ARRAY_PUSH(backups, backup);
        }
    }
    free(files.items);
    ARRAY_SORT(backups, compare_backups);
    return backups;
}

static bool copy_to_backups(SavePlace place, const char *path, Error *error) {
    char folder[PATH_SIZE];
    char save[PATH_SIZE];
    backups_folder(place, folder);
    save_path(place, save);
    return platform_make_folder(folder, error) && save_file_copy(save, path, error);
}

bool backup_make(SavePlace place, size_t kept, Error *error) {
    Backups older = backups_list(place);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/backups/%s.%06ld" SAVE_ENDING, place.folder, place.name,
             older.count ? older.items[0].number + 1 : 1);
    bool made = copy_to_backups(place, path, error);
    for (size_t i = kept - 1; made && i < older.count; i++) {
        remove(older.items[i].path);
    }
    free(older.items);
    return made;
}

/* The first name of this kind that is free. */
static void name_kept_file(SavePlace place, const char *within, const char *mark,
                           char path[PATH_SIZE]) {
    bool is_taken = true;
    for (int number = 1; is_taken; number++) {
        snprintf(path, PATH_SIZE, "%s/%s%s.%s-%d" SAVE_ENDING, place.folder, within, place.name,
                 mark, number);
        char log[PATH_SIZE + 8];
        snprintf(log, sizeof log, "%s-wal", path);
        is_taken = platform_is_file(path) || platform_is_file(log);
    }
}

bool backup_to_keep(SavePlace place, char path[PATH_SIZE], Error *error) {
    name_kept_file(place, "backups/", "kept", path);
    return copy_to_backups(place, path, error);
}

bool backup_before_migration(SavePlace place, int format, Error *error) {
    char mark[32];
    char path[PATH_SIZE];
    snprintf(mark, sizeof mark, "format-%d", format);
    name_kept_file(place, "backups/", mark, path);
    if (!copy_to_backups(place, path, error)) {
        return false;
    }
    log_info("the save is in an older format, and is being migrated; the version that made it "
             "can go on only from the copy %s",
             path);
    return true;
}

bool backup_is_whole(const Backup *backup, int newest_format) {
    SaveContents contents;
    SaveStatus status = save_file_read(backup->path, newest_format, &contents, &(Error){{0}});
    save_contents_free(&contents);
    return status == SAVE_FINE;
}

static bool set_aside(SavePlace place, const char *mark, Error *error) {
    char save[PATH_SIZE];
    char kept[PATH_SIZE];
    save_path(place, save);
    name_kept_file(place, "", mark, kept);
    for (size_t i = 0; i < COUNT_OF(FILE_ENDINGS); i++) {
        char from[PATH_SIZE + 16];
        char to[PATH_SIZE + 16];
        snprintf(from, sizeof from, "%s%s", save, FILE_ENDINGS[i]);
        snprintf(to, sizeof to, "%s%s", kept, FILE_ENDINGS[i]);
        if (!platform_is_absent(from) && !platform_move_file(from, to, error)) {
            return false;
        }
    }
    if (platform_is_file(kept)) {
        log_warning("the %s save is kept as %s", mark, kept);
    }
    return true;
}

/* The copy comes first, so that with a full disk everything stays where it was. */
bool backup_restore(SavePlace place, const Backup *backup, const char *mark, Error *error) {
    char save[PATH_SIZE];
    char copy[PATH_SIZE + 16];
    save_path(place, save);
    snprintf(copy, sizeof copy, "%s.restored", save);
    return save_file_copy(backup->path, copy, error) && enclosures_remove(copy, error) &&
           set_aside(place, mark, error) && platform_move_file(copy, save, error);
}
