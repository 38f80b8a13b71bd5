#include "common/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "common/memory.h"

enum { FIRST_READ_BYTES = 64 << 10 };

/* Stops one byte past `max_size`. A pipe has no size to ask for, so the room grows. */
static char *read_to_end(FILE *file, size_t max_size, size_t *size) {
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && room <= max_size;) {
        room = room ? 4 * room : FIRST_READ_BYTES;
        room = room > max_size ? max_size + 1 : room;
        bytes = memory_resize(bytes, room, 1);
        *size += fread(bytes + *size, 1, room - *size, file);
    }
    return bytes;
}

char *file_read(const char *path, size_t max_size, size_t *size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = read_to_end(file, max_size, size);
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
