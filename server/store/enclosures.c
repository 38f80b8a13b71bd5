#include "server/store/enclosures.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "server/store/database.h"

static bool finish(sqlite3 *database, bool ok, const char *verb, const char *path, Error *error) {
    if (!ok) {
        error_set(error, "cannot %s %s: %s", verb, path, database_trouble(database));
    }
    sqlite3_close(database);
    return ok;
}

bool enclosure_add(const char *backup, const char *name, const char *text, Error *error) {
    /* A file system that has no modes refuses, and keeps the key files no better. */
    if (chmod(backup, S_IRUSR | S_IWUSR) != 0 && errno != EPERM && errno != ENOTSUP) {
        return error_set(error, "cannot make %s private: %s", backup, strerror(errno));
    }
    sqlite3 *database = NULL;
    sqlite3_stmt *insert = NULL;
    bool added = database_open(backup, SQLITE_OPEN_READWRITE, &database) &&
                 database_run(database, "CREATE TABLE IF NOT EXISTS enclosures "
                                        "(name TEXT PRIMARY KEY, body TEXT NOT NULL)") &&
                 sqlite3_prepare_v2(database, "REPLACE INTO enclosures VALUES (?, ?)", -1, &insert,
                                    NULL) == SQLITE_OK &&
                 sqlite3_bind_text(insert, 1, name, -1, SQLITE_STATIC) == SQLITE_OK &&
                 sqlite3_bind_text(insert, 2, text, -1, SQLITE_STATIC) == SQLITE_OK &&
                 sqlite3_step(insert) == SQLITE_DONE;
    sqlite3_finalize(insert);
    return finish(database, added, "write", backup, error);
}

static bool select_body(sqlite3 *database, const char *name, char **text) {
    sqlite3_stmt *query = NULL;
    bool is_ready = sqlite3_prepare_v2(database, "SELECT body FROM enclosures WHERE name = ?", -1,
                                       &query, NULL) == SQLITE_OK &&
                    sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC) == SQLITE_OK;
    int result = is_ready ? sqlite3_step(query) : SQLITE_ERROR;
    const unsigned char *body = result == SQLITE_ROW ? sqlite3_column_text(query, 0) : NULL;
    *text = body ? memory_copy_text((const char *)body) : NULL;
    sqlite3_finalize(query);
    return result == SQLITE_ROW || result == SQLITE_DONE;
}

bool enclosure_read(const char *backup, const char *name, char **text, Error *error) {
    *text = NULL;
    sqlite3 *database = NULL;
    int64_t tables = 0;
    bool ok =
        database_open(backup, SQLITE_OPEN_READONLY, &database) &&
        database_integer(database, "SELECT count(*) FROM sqlite_master WHERE name = 'enclosures'",
                         &tables) &&
        (!tables || select_body(database, name, text));
    return finish(database, ok, "read", backup, error);
}

bool enclosures_remove(const char *copy, Error *error) {
    sqlite3 *database = NULL;
    bool removed =
        database_open(copy, SQLITE_OPEN_READWRITE, &database) &&
        database_run(database, "PRAGMA secure_delete = ON; DROP TABLE IF EXISTS enclosures");
    return finish(database, removed, "write", copy, error);
}
