#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "client/speakers/hush.h"

#include <stdlib.h>
#include <string.h>

#include "common/platform.h"

typedef void (*AlsaHandler)(const char *file, int line, const char *function, int code,
                            const char *format, ...);

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)code;
    (void)format;
}

void hush_sound_libraries(void) {
    if (getenv("ALSOFT_LOGLEVEL")) {
        return;
    }
    setenv("ALSOFT_LOGLEVEL", "0", 1);
    /* It stays loaded, so that OpenAL gets this same copy. */
    Error error;
    Library *alsa = library_open("libasound.so.2", &error);
    void *found = alsa ? library_find(alsa, "snd_lib_error_set_handler") : NULL;
    if (found) {
        int (*set_handler)(AlsaHandler handler) = NULL;
        memcpy(&set_handler, &found, sizeof set_handler);
        set_handler(say_nothing);
    }
}
