/* Notices that files were saved. A thread looks at their sizes and times ten times a second, which
 * works however they are replaced, and on the mounts of containers, which may send no events. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Watcher Watcher;

/* Of files, and of folders with all that is in them. They need not exist. It copies the paths. */
Watcher *watcher_open(const char *const *paths, size_t count);
/* Accepts NULL. */
void watcher_close(Watcher *watcher);

/* True once for each time that they have changed and then come to rest. It never waits. */
bool watcher_take_change(Watcher *watcher);
/* Whether they have changed since then, so that what was read may be half of a save. */
bool watcher_is_stirred(const Watcher *watcher);
