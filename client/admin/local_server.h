/* Where the server of this machine is, by the settings that it reads too: the DRIFTYARD_*
 * variables, then the file that DRIFTYARD_CONFIG names, then its defaults. */
#pragma once

#include "common/platform.h"

typedef struct {
    char address[PATH_SIZE];
    char identity[PATH_SIZE];
} LocalServer;

/* `config` and `data` are flags that come before all that, and may be NULL. */
bool local_server_find(const char *config, const char *data, LocalServer *server, Error *error);
