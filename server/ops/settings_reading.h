/* What the three sources of settings hand their values to. */
#pragma once

#include "common/log.h"
#include "server/ops/settings_table.h"

enum { MAX_COMPLAINTS = 20 };

typedef struct {
    LogLevel level;
    Error error;
} Complaint;

/* Complaints wait until all is read, since the log's format is itself a setting. */
typedef struct {
    Settings *settings;
    Complaint complaints[MAX_COMPLAINTS];
    size_t complaint_count;
    bool has_failed;
} Reading;

/* One mention of a setting. */
typedef struct {
    const Setting *setting;
    SettingSource source;
    int line;
    const char *label; /* how to begin a complaint: "--port", "server.yaml:3: 'port'" */
} Mention;

void reading_complain(Reading *reading, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
/* For trouble with the file that a setting names. */
void reading_blame(Reading *reading, const char *name, Error *error);
/* Checks the value, and keeps it unless a stronger source has spoken. A list gains an item. An
 * empty value clears a list, and text that has no default. */
void reading_take(Reading *reading, const Mention *mention, const char *text);
/* The same, but text may be a list: "duel, arena". A path's comma is kept where it can be. */
void reading_take_items(Reading *reading, const Mention *mention, const char *text);
/* A secret made with `echo`, a file of variables from Windows and YAML's block styles all add one.
 */
void reading_drop_line_end(char *text);
void reading_take_variables(Reading *reading);
/* Puts what each secret's file holds in its place. */
void reading_open_secrets(Reading *reading);
/* A copy that lasts as long as the settings. */
const char *settings_keep(Settings *settings, const char *text);
