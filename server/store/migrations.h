/* The formats that saves have had, and how each becomes the next. A new state or field needs no
 * step, since what a save lacks takes its default. One that is renamed or removed does. */
#pragma once

#include "server/store/save_file.h"

typedef struct {
    int format; /* the first that has this change */
    const char *state;
    const char *field;   /* "name" or "list.name"; NULL for the whole state */
    const char *renamed; /* NULL if it is removed */
} Migration;

typedef struct {
    int number;
    const Migration *steps; /* oldest first */
    size_t step_count;
} SaveFormat;

extern const SaveFormat SAVE_FORMAT;

/* Brings the rows up to that format, in memory. False if a row cannot be read. */
bool save_migrate(SaveContents *contents, const SaveFormat *format);
