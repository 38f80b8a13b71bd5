/* The dedicated server, on a thread of the client. This is all that the client sees of it; the rest
 * goes over the network. */
#pragma once

#include <stdint.h>

#include "common/error.h"
#include "common/options.h"

typedef struct {
    const char *scenario;
    const Words *mods; /* may be NULL */
    uint64_t seed;
    /* To host a game for others: "HOST" or "HOST:PORT" to listen on. NULL takes a free loopback
     * port, under a key that is never kept. */
    const char *bind;
    const char *name;     /* may be NULL */
    const char *password; /* may be NULL */
} EmbeddedServerDef;

typedef struct EmbeddedServer EmbeddedServer;

/* Returns once it is listening. NULL on failure. */
EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def, Error *error);
/* "ADDR:PORT" for its own player to join by, for as long as the server lasts. */
const char *embedded_server_address(const EmbeddedServer *server);
/* Removes the player of that name, who is told so. */
void embedded_server_kick(EmbeddedServer *server, const char *name);
/* Waits for the thread to end. Accepts NULL. */
void embedded_server_stop(EmbeddedServer *server);
