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
} EmbeddedServerDef;

typedef struct EmbeddedServer EmbeddedServer;

/* Returns once it is listening on a free loopback port. NULL on failure. */
EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def, Error *error);
/* "127.0.0.1:PORT", for as long as the server lasts. */
const char *embedded_server_address(const EmbeddedServer *server);
/* Waits for the thread to end. Accepts NULL. */
void embedded_server_stop(EmbeddedServer *server);
