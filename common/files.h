/* Files that the user names by path, as opposed to those in packs. */
#pragma once

#include <stddef.h>

#include "common/error.h"

/* The whole file with a zero after it, for the caller to free; NULL if it cannot be read or is
 * larger than `max_size`. */
char *file_read(const char *path, size_t max_size, size_t *size, Error *error);
