/* Reading and checking a save, which is left as it was found. */
#include <stdio.h>
#include <string.h>

#include "common/platform_files.h"
#include "common/text.h"
#include "server/store/database.h"

typedef struct {
    const char *path;
    sqlite3 *database;
    int64_t checksum;
    Error *error;
} Reading;

static SaveStatus damaged(const Reading *reading, const char *how) {
    error_set(reading->error, "the save %s is damaged (%s)", reading->path, how);
    return SAVE_DAMAGED;
}

/* With fixed SQL, a plain error means that a table or a column is not there. */
static SaveStatus failed(const Reading *reading) {
    int code = sqlite3_errcode(reading->database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
        return damaged(reading, sqlite3_errmsg(reading->database));
    }
    if (code == SQLITE_OK || code == SQLITE_DONE) {
        return damaged(reading, "a part of it is missing");
    }
    error_set(reading->error, "cannot read the save %s: %s", reading->path,
              database_trouble(reading->database));
    return SAVE_UNREACHABLE;
}

static const char *column_text(sqlite3_stmt *query, int column) {
    const unsigned char *text = sqlite3_column_text(query, column);
    return text ? (const char *)text : "";
}

static bool read_summary(Reading *reading, SaveSummary *summary) {
    static const char SQL[] =
        "SELECT checksum, tick, seed, room, saved_at, day, credits, place FROM summary";
    sqlite3_stmt *query = NULL;
    bool found = sqlite3_prepare_v2(reading->database, SQL, -1, &query, NULL) == SQLITE_OK &&
                 sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        reading->checksum = sqlite3_column_int64(query, 0);
        summary->tick = sqlite3_column_int64(query, 1);
        summary->seed = (uint64_t)sqlite3_column_int64(query, 2);
        summary->room = sqlite3_column_int64(query, 3);
        summary->saved_at = sqlite3_column_int64(query, 4);
        Progress *progress = &summary->progress;
        progress->known = sqlite3_column_type(query, 5) != SQLITE_NULL;
        progress->day = sqlite3_column_int64(query, 5);
        progress->credits = sqlite3_column_int64(query, 6);
        text_copy_printable(progress->place, sizeof progress->place, column_text(query, 7));
    }
    sqlite3_finalize(query);
    return found;
}

/* It is opened for writing, if it can be, only so that SQLite can undo a commit that a crash cut
 * short. All that follows is of one commit. */
static SaveStatus begin(Reading *reading, int newest, SaveSummary *summary) {
    *summary = (SaveSummary){0};
    if (platform_is_absent(reading->path)) {
        error_set(reading->error, "there is no save at %s", reading->path);
        return SAVE_ABSENT;
    }
    int64_t application = 0;
    int64_t format = 0;
    if (!database_open(reading->path, SQLITE_OPEN_READWRITE, &reading->database) ||
        sqlite3_db_config(reading->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL) ||
        !database_run(reading->database, "BEGIN") ||
        !database_integer(reading->database, "PRAGMA application_id", &application) ||
        !database_integer(reading->database, "PRAGMA user_version", &format)) {
        return failed(reading);
    }
    if (application != APPLICATION_ID || format < 1) {
        return damaged(reading, "it is empty, or is not one of Driftyard's");
    }
    summary->format = (int)format;
    if (format > newest) {
        error_set(reading->error,
                  "the save %s is from a newer version of Driftyard (its format is %d, and this "
                  "version reads up to %d); update the game to open it",
                  reading->path, summary->format, newest);
        return SAVE_NEWER;
    }
    return read_summary(reading, summary) ? SAVE_FINE : failed(reading);
}

SaveStatus save_file_peek(const char *path, int newest, SaveSummary *summary, Error *error) {
    Reading reading = {.path = path, .error = error};
    SaveStatus status = begin(&reading, newest, summary);
    sqlite3_close(reading.database);
    return status;
}

static SaveStatus check_pages(const Reading *reading) {
    static const char SQL[] = "SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)";
    int64_t sound = 0;
    if (!database_integer(reading->database, SQL, &sound)) {
        return failed(reading);
    }
    return sound ? SAVE_FINE : damaged(reading, "it fails SQLite's integrity check");
}

static Row row_of(sqlite3_stmt *query) {
    Row row = {.place = sqlite3_column_int64(query, 1)};
    snprintf(row.kind, sizeof row.kind, "%s", column_text(query, 0));
    const void *body = sqlite3_column_blob(query, 3);
    row.body.size = (size_t)sqlite3_column_bytes(query, 3);
    row.body.data = memory_copy(body, row.body.size);
    return row;
}

/* SQLite checks its own structure, but not what is kept in it. */
static SaveStatus read_rows(const Reading *reading, SaveContents *contents) {
    static const char SQL[] = "SELECT kind, place, digest, body FROM records";
    sqlite3_stmt *query = NULL;
    int code = sqlite3_prepare_v2(reading->database, SQL, -1, &query, NULL);
    uint64_t sum = summary_digest(&contents->summary);
    bool sound = true;
    while (query && (code = sqlite3_step(query)) == SQLITE_ROW) {
        Row row = row_of(query);
        ARRAY_PUSH(contents->rows, row);
        uint64_t digest = row_digest(row.kind, row.place, row.body);
        sound &= digest == (uint64_t)sqlite3_column_int64(query, 2);
        sum += digest;
    }
    sqlite3_finalize(query);
    if (code != SQLITE_DONE) {
        return failed(reading);
    }
    return sound && sum == (uint64_t)reading->checksum
               ? SAVE_FINE
               : damaged(reading, "it does not match its checksum");
}

SaveStatus save_file_read(const char *path, int newest, SaveContents *contents, Error *error) {
    *contents = (SaveContents){0};
    Reading reading = {.path = path, .error = error};
    SaveStatus status = begin(&reading, newest, &contents->summary);
    status = status == SAVE_FINE ? check_pages(&reading) : status;
    status = status == SAVE_FINE ? read_rows(&reading, contents) : status;
    sqlite3_close(reading.database);
    return status;
}

void save_contents_free(SaveContents *contents) {
    for (size_t i = 0; i < contents->rows.count; i++) {
        free((void *)contents->rows.items[i].body.data);
    }
    free(contents->rows.items);
    contents->rows = (Rows){0};
}

static bool copy_database(const Reading *reading, const char *to) {
    char plain[PATH_SIZE + 32];
    snprintf(plain, sizeof plain, "%s%s", to[0] == '/' ? "" : "./", to);
    sqlite3_stmt *copy = NULL;
    bool copied =
        database_run(reading->database, "COMMIT") &&
        sqlite3_prepare_v2(reading->database, "VACUUM INTO ?", -1, &copy, NULL) == SQLITE_OK &&
        sqlite3_bind_text(copy, 1, plain, -1, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(copy) == SQLITE_DONE;
    sqlite3_finalize(copy);
    return copied || error_set(reading->error, "cannot copy %s to %s: %s", reading->path, to,
                               database_trouble(reading->database));
}

bool save_file_copy(const char *from, const char *to, Error *error) {
    char draft[PATH_SIZE + 16];
    char journal[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.draft", to);
    snprintf(journal, sizeof journal, "%s-journal", draft);
    remove(draft);
    remove(journal);
    Reading reading = {.path = from, .error = error};
    SaveContents contents = {0};
    bool copied = begin(&reading, INT32_MAX, &contents.summary) == SAVE_FINE &&
                  copy_database(&reading, draft);
    sqlite3_close(reading.database);
    copied = copied && save_file_read(draft, INT32_MAX, &contents, error) == SAVE_FINE &&
             platform_move_file(draft, to, error);
    save_contents_free(&contents);
    remove(draft);
    return copied;
}
