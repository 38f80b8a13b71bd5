/* One save: a SQLite file of rows, and a summary of them. docs/saves.md gives the format. */
#pragma once

#include "server/world/image.h"

typedef enum {
    SAVE_FINE,
    SAVE_ABSENT,
    SAVE_DAMAGED,
    SAVE_NEWER,
    SAVE_LACKS_CONTENT,
    SAVE_IN_USE,
    SAVE_UNREACHABLE, /* the disk or the folder is at fault, not the save */
} SaveStatus;

/* How its owner stood, for a menu to show. */
typedef struct {
    bool known;
    int64_t day, credits;
    char place[NAME_SIZE];
} Progress;

/* What can be known without loading it. */
typedef struct {
    int format;
    int64_t tick;
    uint64_t seed;
    int64_t room;     /* for entities, that its world had */
    int64_t saved_at; /* seconds since 1970 */
    Progress progress;
} SaveSummary;

typedef struct {
    SaveSummary summary;
    Rows rows; /* it owns their bodies */
} SaveContents;

/* These two change nothing. A format over `newest` is not read. */
SaveStatus save_file_peek(const char *path, int newest, SaveSummary *summary, Error *error);
/* Checks every row. The contents need save_contents_free whatever happens. */
SaveStatus save_file_read(const char *path, int newest, SaveContents *contents, Error *error);
void save_contents_free(SaveContents *contents);

/* Of one commit, while others may be being made. The copy is checked, and appears whole or not at
 * all. */
bool save_file_copy(const char *from, const char *to, Error *error);

typedef struct SaveFile SaveFile;

/* For writing; it is made if it is missing. NULL on failure. */
SaveFile *save_file_open(const char *path, Error *error);
/* Accepts NULL. */
void save_file_close(SaveFile *file);
/* All that has changed in the image, or nothing. Returns once it is on the disk. `afresh` first
 * drops every row, and is for an image that has never been settled. */
bool save_file_commit(SaveFile *file, Image *image, const SaveSummary *summary, bool afresh,
                      Error *error);
