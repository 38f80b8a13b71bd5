#include "common/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "common/memory.h"

char *file_read(const char *path, size_t max_size, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = memory_resize(NULL, max_size + 1, 1);
    *size = fread(bytes, 1, max_size + 1, file);
    int problem = ferror(file) ? errno : 0;
    fclose(file);
    if (!problem && *size <= max_size) {
        bytes[*size] = '\0';
        return memory_resize(bytes, *size + 1, 1);
    }
    if (problem) {
        error_set(error, "%s: cannot read it: %s", path, strerror(problem));
    } else {
        error_set(error, "%s:1: the file is larger than the limit of %zu KiB", path,
                  max_size / 1024);
    }
    free(bytes);
    return NULL;
}
