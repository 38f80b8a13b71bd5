/* The lines that were entered before, in this run and earlier ones. */
#pragma once

#include "common/platform.h"
#include "common/typed_line.h"

enum { RECALLED_LINES = 200 };

typedef struct {
    char path[PATH_SIZE];
    ARRAY(char *) lines;         /* the oldest first */
    size_t depth;                /* how far back the line being edited is; 0 for a new one */
    char draft[TYPED_LINE_SIZE]; /* that new one, meanwhile */
} Recall;

/* All zeros is an empty one, which is kept nowhere. A file that cannot be read leaves it empty. */
void recall_load(Recall *recall, const char *folder);
void recall_free(Recall *recall);
void recall_add(Recall *recall, const char *line);
/* Replaces the line with the one before it or after it, if there is one. */
void recall_step(Recall *recall, bool earlier, char line[TYPED_LINE_SIZE]);
