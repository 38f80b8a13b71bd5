/* A host's dealings with its save, if its scenario is one that is kept. */
#pragma once

#include "server/host/host.h"

/* Where a dedicated server keeps its files: `data`, or if that is NULL the user's own folder. */
void host_data_folder(const char *data, char folder[PATH_SIZE]);
/* A moment as people read it, in local time. */
void saving_format_time(int64_t seconds, char text[WORD_SIZE]);

/* Sets the host's keeper and world. */
bool saving_open(Host *host, const GameDef *game, const WorldDef *world, Error *error);
/* After each tick, and in place of one while the world is paused. */
void saving_tend(Host *host);
/* Commits all that has happened, and confirms it. */
bool saving_finish(Host *host, Error *error);
