/* Small text files that travel inside a backup, in a table that a save has no use for. */
#pragma once

#include "common/error.h"

/* From then on only its owner can read the backup. */
bool enclosure_add(const char *backup, const char *name, const char *text, Error *error);
/* Sets `text`, which the caller frees, to NULL if the backup has none of that name. */
bool enclosure_read(const char *backup, const char *name, char **text, Error *error);
/* Takes them all out of a copy of a backup, and leaves no trace of them in it. */
bool enclosures_remove(const char *copy, Error *error);
