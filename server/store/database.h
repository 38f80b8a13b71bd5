/* What reading and writing a save share. */
#pragma once

#include <sqlite3.h>

#include "server/store/save_file.h"

enum { APPLICATION_ID = 0x44726674 /* "Drft" */, BUSY_MILLISECONDS = 2000 };

/* The database needs sqlite3_close whatever happens. */
bool database_open(const char *path, int flags, sqlite3 **database);
bool database_run(sqlite3 *database, const char *sql);
/* The first column of the first row. */
bool database_integer(sqlite3 *database, const char *sql, int64_t *value);
/* Of the last failure, in the system's words if they say more. */
const char *database_trouble(sqlite3 *database);

/* A save's checksum is the sum of its rows' digests, so a commit need not read them all. */
uint64_t row_digest(const char *kind, int64_t place, Bytes body);
/* The summary's share of that sum. */
uint64_t summary_digest(const SaveSummary *summary);
