/* The world's door to the network: connections and inputs in, changes and snapshots out. */
#pragma once

#include "protocol/link.h"
#include "server/world/world.h"

enum { MAX_PLAYERS = 4000 };

typedef struct {
    Address address;
    size_t max_players;
    int snapshot_interval; /* ticks */
    bool quiet;            /* does not log joins and leaves */
} NetServerDef;

typedef struct NetServer NetServer;

/* The world must outlast it. NULL on failure. */
NetServer *net_server_create(const NetServerDef *def, World *world, Error *error);
/* Says goodbye to everyone. Accepts NULL. */
void net_server_destroy(NetServer *server);
Address net_server_address(const NetServer *server);

/* Handles what arrives until that moment of platform_now, and what is already there in any case. */
void net_server_receive(NetServer *server, double until);
/* Whether the only player has asked for the world to stand still. */
bool net_server_is_paused(const NetServer *server);
/* Around each tick. */
void net_server_give_inputs(NetServer *server);
void net_server_publish(NetServer *server);
