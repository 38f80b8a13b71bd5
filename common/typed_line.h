/* A line typed at a prompt: its words, and the completion of the last one.
 *
 * Spaces part words. A quote at the start of a word runs to the same quote at the end of one, so
 * an apostrophe needs no care. Within double quotes, \" and \\ stand for " and \. */
#pragma once

#include "common/text_buffer.h"

enum { TYPED_LINE_SIZE = 960, MAX_TYPED_WORDS = 128 };

/* Its words point into it, so it is never copied. */
typedef struct {
    const char *words[MAX_TYPED_WORDS];
    size_t count;
    size_t last_start; /* the byte of the line at which the last word begins */
    char letters[TYPED_LINE_SIZE + 1];
} TypedLine;

bool typed_line_split(const char *line, TypedLine *split, Error *error);
/* For a line that is still being typed: its last word may be empty, or lack its closing quote. */
bool typed_line_split_unfinished(const char *line, TypedLine *split);

/* `candidates` has one a line. Writes the line with its last word grown to what they all start
 * with, and closed if there is but one. Returns how many there are. */
size_t typed_line_complete(const char *line, const char *candidates,
                           char completed[TYPED_LINE_SIZE]);
