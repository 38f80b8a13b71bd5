/* A world that is served over the network in real time: the dedicated server and the embedded one
 * are both this. */
#pragma once

#include "server/net/net_server.h"

typedef struct {
    const Words *mods; /* may be NULL */
    const char *scenario;
    uint64_t seed;
    int bots; /* negative leaves it to the scenario */
    size_t max_players;
} GameDef;

/* A world with its content checked and its scenario loaded. NULL on failure. */
World *game_open(const GameDef *def, Error *error);

typedef struct {
    World *world;
    NetServer *net;
    double next_tick;
} Host;

bool host_open(Host *host, const GameDef *game, const NetServerDef *net, Error *error);
void host_close(Host *host);
/* Serves until the next tick is due, and runs it. */
void host_step(Host *host);
