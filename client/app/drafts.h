/* Unsaved work, kept on disk so that it survives a crash. Each open shipyard holds one of several
 * numbered drafts under a lock, so two games at once never write over each other's. */
#pragma once

#include "client/app/own_ships.h"

/* The saved ship that some work started from. All zeros if there is none. */
typedef struct {
    char file[SHIP_FILE_SIZE];
    uint64_t hash; /* of that file as it then was */
} Origin;

Origin origin_of(const char *file, const char *text, size_t size);

/* All zeros if none is held. */
typedef struct {
    char path[PATH_SIZE];
    FileLock *lock;
} Draft;

/* Takes one that has work in it: the latest, or if `text` is not NULL, one of just that ship. */
bool draft_take_left(Draft *draft, const char *data, const char *text);
/* It is for the caller to free `ship`. */
bool draft_read(const Draft *draft, const Content *content, Blueprint *ship, Origin *origin,
                Error *error);
/* Takes an empty one first, if none is held. */
bool draft_write(Draft *draft, const char *data, const char *text, const Origin *origin,
                 Error *error);
/* Both let go of it. */
void draft_discard(Draft *draft);
void draft_leave(Draft *draft);
