/* Every call that only one operating system has. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/error.h"

enum { PATH_SIZE = 4096, TIMESTAMP_SIZE = 32 };

/* Seconds on a clock that never goes back. */
double platform_now(void);
/* Of CPU, that the calling thread has used. */
double platform_thread_seconds(void);
void platform_sleep(double seconds);
/* The present moment, as 2031-05-17T09:30:00.250Z. */
void platform_timestamp(char text[TIMESTAMP_SIZE]);

/* A path in the tree that the running program belongs to: the folder above its own. */
void platform_installed_path(char path[PATH_SIZE], const char *relative);
/* The same place, named from the root. It need not exist. */
void platform_absolute_path(char path[PATH_SIZE], const char *given);

typedef enum { USER_FOLDER_CONFIG, USER_FOLDER_DATA, USER_FOLDER_CACHE } UserFolder;

/* The user's own Driftyard folder of that kind. It may not exist yet. */
void platform_user_folder(char path[PATH_SIZE], UserFolder kind);
/* PhysicsFS will not start without a home folder, which a container's user may lack. This sets HOME
 * to the root for such a user. */
void platform_ensure_home(void);
/* Makes a folder and its parents, and checks that it can be written to. */
bool platform_make_folder(const char *path, Error *error);

/* Makes a file that only its owner can read, whole or not at all. If the file is there already it
 * is left as it is, which is no failure. */
bool platform_create_private_file(const char *path, const char *text, Error *error);

bool platform_is_terminal(FILE *file);
/* Waits until what was written is on the disk. Sets errno on failure. */
bool platform_sync(FILE *file);

/* IPv4 addresses, in network order. */
typedef struct {
    uint32_t host;
    uint32_t broadcast; /* 0 if it has none, as a tunnel has not */
} NetworkInterface;

/* Copies up to `capacity` of those that are up, but for loopback, and returns how many. */
size_t platform_interfaces(NetworkInterface *interfaces, size_t capacity);

/* After this, Ctrl-C and SIGTERM only raise a flag. */
void platform_catch_stop_signals(void);
bool platform_stop_requested(void);
/* After this, a limit on the size of files fails the write that meets it, not the program. */
void platform_survive_size_limits(void);

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *context), void *context);
/* Waits for the thread to end, and frees it. */
void thread_join(Thread *thread);

/* Wakes a thread: each ring ends one wait, and never blocks. */
typedef struct Bell Bell;

Bell *bell_create(void);
void bell_destroy(Bell *bell);
void bell_ring(Bell *bell);
void bell_wait(Bell *bell);
/* Whether a wait would end at once. */
bool bell_has_rung(Bell *bell);

/* One lock for the process, around libraries that keep global state. It does not nest. */
void platform_lock(void);
void platform_unlock(void);

typedef struct Library Library;

/* Of a file's bytes: refuses what is no library, or only part of one, which would end the program
 * that opened it. */
bool library_check(const void *bytes, size_t size, Error *error);
Library *library_open(const char *path, Error *error);
/* NULL if the library does not export it. */
void *library_find(Library *library, const char *name);
void library_close(Library *library);
