/* Has a host's world take up the packs as they now are on disk, when asked or as files are saved,
 * and tells the log and the admins how that went. */
#pragma once

#include "server/host/pack_reading.h"
#include "server/net/net_server.h"

typedef struct Reloader Reloader;

/* It copies the mods. The world and the server must outlast it. */
Reloader *reloader_open(World *world, NetServer *net, const Words *mods, bool watches);
/* Accepts NULL. */
void reloader_close(Reloader *reloader);
/* Between ticks, and often. It never waits. */
void reloader_tend(Reloader *reloader);
/* From the next reading on, unless it is among the mods already or they are too many. */
void reloader_add_pack(Reloader *reloader, const char *path);
/* If it watches, it reads again files that it has refused: they may suit the modules now. */
void reloader_reconsider(Reloader *reloader);

typedef ARRAY(char *) Paths;

typedef struct {
    bool is_refused;
    Error sentence;         /* why, or else what was reloaded */
    Paths changed, removed; /* printable paths in the packs */
} ReloadOutcome;

/* Returns a ticket for a reading that has yet to begin. */
int64_t reloader_ask(Reloader *reloader);
/* NULL until that reading has ended. It lasts until the next reloader_tend. */
const ReloadOutcome *reloader_outcome(const Reloader *reloader, int64_t ticket);
