/* The message of the day: a few lines that a server shows to each player who joins. */
#pragma once

#include <stddef.h>

#include "common/error.h"

enum { MOTD_LINES = 12, MOTD_BYTES = 800 }; /* in all, which fits the smallest screen */

/* All zeros is none. */
typedef struct {
    char lines[MOTD_LINES][MOTD_BYTES + 1];
    size_t count;
} Motd;

/* From an operator's text, whose lines end in a line break or in a typed "\n". Accepts NULL. An
 * error goes on from the text's name: "has ...". */
bool motd_parse(Motd *motd, const char *text, Error *error);
