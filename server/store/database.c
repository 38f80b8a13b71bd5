#include "server/store/database.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/platform.h"

/* A save may be a stranger's, and ours have no SQL of their own: a view could run for ever. */
static bool distrust(sqlite3 *database) {
    return sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL) == SQLITE_OK &&
           sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL) == SQLITE_OK &&
           sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL) == SQLITE_OK &&
           sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL) == SQLITE_OK;
}

bool database_open(const char *path, int flags, sqlite3 **database) {
    /* A name that begins with "file:" would be read as a URI. */
    char plain[PATH_SIZE + 2];
    snprintf(plain, sizeof plain, "%s%s", path[0] == '/' ? "" : "./", path);
    return sqlite3_open_v2(plain, database, flags, NULL) == SQLITE_OK &&
           sqlite3_busy_timeout(*database, BUSY_MILLISECONDS) == SQLITE_OK && distrust(*database);
}

bool database_run(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool database_integer(sqlite3 *database, const char *sql, int64_t *value) {
    sqlite3_stmt *query = NULL;
    bool found = sqlite3_prepare_v2(database, sql, -1, &query, NULL) == SQLITE_OK &&
                 sqlite3_step(query) == SQLITE_ROW;
    *value = found ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return found;
}

const char *database_trouble(sqlite3 *database) {
    int code = sqlite3_errcode(database);
    if (code == SQLITE_FULL) {
        return "the disk is full";
    }
    if (code == SQLITE_READONLY) {
        return "the file or its folder is read-only";
    }
    /* SQLite keeps no cause for a write that fails as it commits. */
    int cause = sqlite3_system_errno(database) ? sqlite3_system_errno(database) : errno;
    bool is_the_systems = code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
    return is_the_systems && cause ? strerror(cause) : sqlite3_errmsg(database);
}

static void put_little_endian(uint8_t *bytes, uint64_t value) {
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

/* SipHash-2-4, keyed with two numbers. */
static uint64_t short_hash(uint64_t first, uint64_t second, const void *bytes, size_t size) {
    uint8_t key[crypto_shorthash_siphash24_KEYBYTES];
    uint8_t hash[crypto_shorthash_siphash24_BYTES];
    put_little_endian(key, first);
    put_little_endian(key + 8, second);
    crypto_shorthash_siphash24(hash, bytes, size, key);
    uint64_t value = 0;
    for (int i = 0; i < 8; i++) {
        value |= (uint64_t)hash[i] << 8 * i;
    }
    return value;
}

uint64_t row_digest(const char *kind, int64_t place, Bytes body) {
    return short_hash(short_hash(0, 0, kind, strlen(kind)), (uint64_t)place, body.data, body.size);
}

uint64_t summary_digest(const SaveSummary *summary) {
    return short_hash((uint64_t)summary->tick, (uint64_t)summary->room, "summary", 7);
}
