/* A host's /healthz and /metrics. */
#pragma once

#include "server/host/host.h"

typedef struct Monitor Monitor;

/* `address` has passed http_is_address. Close it before the host. NULL on failure. */
Monitor *monitor_open(const char *address, const Host *host, Error *error);
/* These two accept NULL. Call the first after each step of the host; it never waits. */
void monitor_update(Monitor *monitor);
void monitor_close(Monitor *monitor);
