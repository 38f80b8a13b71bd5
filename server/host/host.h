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
    Overrides overrides;
    size_t room; /* for entities, beyond the scenario's */
} GameDef;

static inline void game_override(GameDef *def, const char *path, double value) {
    def->overrides.items[def->overrides.count++] = (Override){path, value};
}

/* A world with its content checked and its scenario loaded. NULL on failure. */
World *game_open(const GameDef *def, Error *error);

typedef struct {
    World *world;
    NetServer *net;
    PublicKey key;
    double next_tick;
} Host;

/* Fills in a server's name and password, which may be NULL. */
bool host_describe(NetServerDef *net, const char *name, const char *password, Error *error);
/* The key pair kept in a data folder, or in the user's own if that is NULL. */
bool host_find_keys(const char *data, KeyPair *keys, Error *error);

bool host_open(Host *host, const GameDef *game, const NetServerDef *net, Error *error);
void host_close(Host *host);
/* Serves until the next tick is due, and runs it. */
void host_step(Host *host);
