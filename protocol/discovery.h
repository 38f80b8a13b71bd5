/* A search for servers on the local network, with the A2S query. It runs for two seconds on a
 * thread of its own, so that the round trips do not depend on how often it is looked at. */
#pragma once

#include "protocol/address.h"
#include "protocol/query.h"

enum { MAX_FOUND_SERVERS = 64, SEARCHED_PORTS = 4 /* from DEFAULT_PORT up */ };

typedef struct {
    Address address;
    ServerInfo info;
    double round_trip; /* seconds */
} FoundServer;

typedef struct Discovery Discovery;

/* Asks on loopback, and by broadcast on each interface. NULL on failure. */
Discovery *discovery_start(Error *error);
bool discovery_is_done(const Discovery *discovery);
/* Those that have answered so far, in that order. They last until discovery_stop. */
const FoundServer *discovery_found(const Discovery *discovery, size_t *count);
/* Accepts NULL. */
void discovery_stop(Discovery *discovery);
