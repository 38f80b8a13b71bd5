/* What the reader of packs shares with the list of their files. */
#pragma once

#include "common/packs.h"

/* Whether a path in a pack is that of a file that is read, and is no YAML. */
bool pack_path_is_raw(const char *path);
/* Sorts the files of all packs, drops those that are replaced, and gives the rest their paths. */
bool pack_files_stack(PackFiles *files, Error *error);
