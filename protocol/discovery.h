/* Finds servers on the local network, and keeps up with them and with others, by A2S queries. It
 * has a thread of its own, so that the round trips do not depend on how often it is looked at. No
 * call waits for it. */
#pragma once

#include "protocol/address.h"
#include "protocol/query.h"

enum { SEARCHED_PORTS = 4 /* from DEFAULT_PORT up */ };
enum { MAX_WATCHED_SERVERS = 128, MAX_FOUND_SERVERS = MAX_WATCHED_SERVERS + 256 };

typedef struct {
    Address address;
    bool is_local;     /* the last search found it */
    bool has_answered; /* ever; `info` and `round_trip` are from the last time */
    bool is_silent;    /* the last few questions went unanswered */
    ServerInfo info;
    double round_trip; /* seconds */
} FoundServer;

typedef struct {
    FoundServer servers[MAX_FOUND_SERVERS];
    size_t count;
    unsigned searches; /* how many have ended */
    Address roll_of;
    Roll roll;
} Findings;

typedef struct Discovery Discovery;

/* NULL on failure. */
Discovery *discovery_open(Error *error);
/* Accepts NULL. */
void discovery_close(Discovery *discovery);

/* Asks for two seconds, on loopback and by broadcast, in place of the last search. */
void discovery_search(Discovery *discovery);
bool discovery_is_searching(Discovery *discovery);
/* Adds a server to those that are asked. Past MAX_WATCHED_SERVERS it does nothing. */
void discovery_watch(Discovery *discovery, Address address);
/* Chooses the one whose players are asked for. */
void discovery_select(Discovery *discovery, Address address);

/* Servers are asked again each second, for as long as this is being called. The result lasts until
 * the next call of this or of discovery_is_searching. */
const Findings *discovery_look(Discovery *discovery);
