#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_private_file.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

bool private_file_create(PrivateFile *file, const char *name, const void *bytes, size_t size,
                         Error *error) {
    *file = (PrivateFile){.descriptor = memfd_create(name, MFD_CLOEXEC)};
    errno = file->descriptor < 0 ? errno : ENOSPC; /* which a short write leaves unsaid */
    if (file->descriptor < 0 || write(file->descriptor, bytes, size) != (ssize_t)size) {
        error_set(error, "there is no room for a copy of it: %s", strerror(errno));
        private_file_close(file);
        return false;
    }
    /* Not "self", which to a debugger is the debugger. */
    char process[16] = "";
    bool is_known = readlink("/proc/self", process, sizeof process - 1) > 0;
    snprintf(file->path, sizeof file->path, "/proc/%s/fd/%d", is_known ? process : "self",
             file->descriptor);
    return true;
}

void private_file_close(const PrivateFile *file) {
    /* The loader knows a library by its path, so one that cannot be unloaded keeps its number. */
    void *library = file->path[0] ? dlopen(file->path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (library) {
        dlclose(library);
    } else if (file->descriptor >= 0) {
        close(file->descriptor);
    }
}
