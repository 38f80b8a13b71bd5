/* Commits to a save. */
#include <errno.h>
#include <stdio.h>

#include "server/store/database.h"

static const char SCHEMA[] =
    "CREATE TABLE IF NOT EXISTS summary (only INTEGER PRIMARY KEY CHECK (only = 1),"
    " checksum INTEGER NOT NULL, tick INTEGER NOT NULL, seed INTEGER NOT NULL,"
    " room INTEGER NOT NULL, saved_at INTEGER NOT NULL, day INTEGER, credits INTEGER, place TEXT);"
    "CREATE TABLE IF NOT EXISTS records (kind TEXT NOT NULL, place INTEGER NOT NULL,"
    " digest INTEGER NOT NULL, body BLOB NOT NULL, UNIQUE (kind, place));";

/* With a log, a commit is one append and one fsync, and a backup can read while the game writes. */
static const char SETTINGS[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608;";

typedef enum { FIND, PUT, DROP, FIND_SUM, PUT_SUMMARY, STATEMENTS } Statement;

static const char *const STATEMENT_TEXTS[STATEMENTS] = {
    [FIND] = "SELECT digest FROM records WHERE kind = ? AND place BETWEEN ? AND ?",
    [PUT] = ("INSERT INTO records VALUES (?1, ?2, ?3, ?4)"
             " ON CONFLICT (kind, place) DO UPDATE SET digest = ?3, body = ?4"),
    [DROP] = "DELETE FROM records WHERE kind = ? AND place BETWEEN ? AND ?",
    [FIND_SUM] = "SELECT checksum, tick, room FROM summary",
    [PUT_SUMMARY] = "REPLACE INTO summary VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?)",
};

struct SaveFile {
    char *path;
    sqlite3 *database;
    sqlite3_stmt *statements[STATEMENTS];
    uint64_t sum; /* of the rows' digests, during a commit */
};

static bool fail(const SaveFile *file, Error *error) {
    return error_set(error, "cannot write the save %s: %s", file->path,
                     database_trouble(file->database));
}

SaveFile *save_file_open(const char *path, Error *error) {
    SaveFile *file = memory_new(1, sizeof *file);
    file->path = memory_copy_text(path);
    bool opened =
        database_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &file->database) &&
        database_run(file->database, SETTINGS) && database_run(file->database, SCHEMA);
    for (int i = 0; opened && i < STATEMENTS; i++) {
        opened = sqlite3_prepare_v2(file->database, STATEMENT_TEXTS[i], -1, &file->statements[i],
                                    NULL) == SQLITE_OK;
    }
    if (!opened) {
        fail(file, error);
        save_file_close(file);
    }
    return opened ? file : NULL;
}

/* At rest it is one plain file, which can be copied, or read from a read-only disk. If the log
 * cannot be folded into it, the log stays, and nothing is lost. */
void save_file_close(SaveFile *file) {
    if (!file) {
        return;
    }
    for (int i = 0; i < STATEMENTS; i++) {
        sqlite3_finalize(file->statements[i]);
    }
    database_run(file->database, "PRAGMA journal_mode = DELETE");
    sqlite3_close(file->database);
    free(file->path);
    free(file);
}

static sqlite3_stmt *bound(SaveFile *file, Statement which, const char *kind, int64_t second,
                           int64_t third) {
    sqlite3_stmt *statement = file->statements[which];
    sqlite3_bind_text(statement, 1, kind, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, 2, second);
    sqlite3_bind_int64(statement, 3, third);
    return statement;
}

static bool execute(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static bool sum_digests(SaveFile *file, const char *kind, int64_t first, int64_t last,
                        uint64_t *sum) {
    sqlite3_stmt *find = bound(file, FIND, kind, first, last);
    while (sqlite3_step(find) == SQLITE_ROW) {
        *sum += (uint64_t)sqlite3_column_int64(find, 0);
    }
    return sqlite3_reset(find) == SQLITE_OK;
}

static bool put_row(void *context, const char *kind, int64_t place, Bytes body) {
    SaveFile *file = context;
    uint64_t digest = row_digest(kind, place, body);
    uint64_t old = 0;
    if (!sum_digests(file, kind, place, place, &old)) {
        return false;
    }
    if (old == digest) {
        return true;
    }
    file->sum += digest - old;
    sqlite3_stmt *put = bound(file, PUT, kind, place, (int64_t)digest);
    sqlite3_bind_blob64(put, 4, body.data, body.size, SQLITE_STATIC);
    return execute(put);
}

static bool drop_rows(void *context, const char *kind, int64_t first, int64_t last) {
    SaveFile *file = context;
    uint64_t old = 0;
    bool dropped =
        sum_digests(file, kind, first, last, &old) && execute(bound(file, DROP, kind, first, last));
    file->sum -= old;
    return dropped;
}

static bool recall_sum(SaveFile *file) {
    sqlite3_stmt *find = file->statements[FIND_SUM];
    if (sqlite3_step(find) == SQLITE_ROW) {
        SaveSummary last = {.tick = sqlite3_column_int64(find, 1),
                            .room = sqlite3_column_int64(find, 2)};
        file->sum = (uint64_t)sqlite3_column_int64(find, 0) - summary_digest(&last);
    }
    return sqlite3_reset(find) == SQLITE_OK;
}

static bool start_afresh(SaveFile *file, int format) {
    char sql[128];
    snprintf(sql, sizeof sql,
             "DELETE FROM records; PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, format);
    file->sum = 0;
    return database_run(file->database, sql);
}

static bool put_summary(SaveFile *file, const SaveSummary *summary) {
    sqlite3_stmt *put = file->statements[PUT_SUMMARY];
    sqlite3_clear_bindings(put);
    sqlite3_bind_int64(put, 1, (int64_t)(file->sum + summary_digest(summary)));
    sqlite3_bind_int64(put, 2, summary->tick);
    sqlite3_bind_int64(put, 3, (int64_t)summary->seed);
    sqlite3_bind_int64(put, 4, summary->room);
    sqlite3_bind_int64(put, 5, summary->saved_at);
    if (summary->progress.known) {
        sqlite3_bind_int64(put, 6, summary->progress.day);
        sqlite3_bind_int64(put, 7, summary->progress.credits);
        sqlite3_bind_text(put, 8, summary->progress.place, -1, SQLITE_STATIC);
    }
    return execute(put);
}

bool save_file_commit(SaveFile *file, Image *image, const SaveSummary *summary, bool afresh,
                      Error *error) {
    /* SQLite would go on writing to a file that no longer has a name. */
    int has_moved = 0;
    sqlite3_file_control(file->database, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (has_moved) {
        return error_set(error, "cannot write the save %s: it was moved or deleted", file->path);
    }
    errno = 0;
    bool committed = database_run(file->database, "BEGIN IMMEDIATE") &&
                     (afresh ? start_afresh(file, summary->format) : recall_sum(file)) &&
                     image_write(image, &(RowSink){put_row, drop_rows, file}) &&
                     put_summary(file, summary) && database_run(file->database, "COMMIT");
    if (!committed) {
        fail(file, error);
        database_run(file->database, "ROLLBACK");
    }
    return committed;
}
