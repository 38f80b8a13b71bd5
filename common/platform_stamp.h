/* Telling whether files have changed, without reading them. */
#pragma once

#include <stdint.h>

/* Of a file, or of all the files under a folder, following links. It changes when one is written,
 * replaced, added or removed, but not for what editors keep beside them: names that begin with '.',
 * '#' or '~', or end with '~'. 0 if there is nothing. */
uint64_t platform_stamp(const char *path);
