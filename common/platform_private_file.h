/* A copy of a library that nothing else can overwrite. */
#pragma once

#include "common/platform.h"

/* A file with no name on any disk, which goes when it is closed and no longer mapped. */
typedef struct {
    int descriptor;
    char path[64]; /* by which this process, and a debugger, can open it */
} PrivateFile;

bool private_file_create(PrivateFile *file, const char *name, const void *bytes, size_t size,
                         Error *error);
void private_file_close(const PrivateFile *file);
