/* Writes a recording's blocks on a thread of its own, so that no disk holds up a tick. */
#pragma once

#include "server/replay/blocks.h"

typedef struct Scribe Scribe;

/* Moves an earlier recording at `path` aside, and refuses to replace any other file. NULL on
 * failure. */
Scribe *scribe_open(const char *path, Error *error);
/* Takes the block's body over, and never waits. */
void scribe_give(Scribe *scribe, Block block);
/* Whether it has given up, which it has then logged. */
bool scribe_has_stopped(const Scribe *scribe);
/* For a signal handler, which may not allocate: the scribe's thread calls `give_last`, which may
 * give blocks, and this waits a moment for them to be written. */
void scribe_salvage(Scribe *scribe, void (*give_last)(void *context), void *context);
/* Waits for the disk, but not for long. Returns whether everything was written. */
bool scribe_close(Scribe *scribe);
