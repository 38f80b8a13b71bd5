/* A server's life in an Agones fleet: ready, allocated, played on, and given back. */
#pragma once

#include "server/host/host.h"
#include "server/ops/agones_sidecar.h"

/* All zeros is a server that is in no fleet. */
typedef struct {
    Sidecar *sidecar;
    double wait_seconds; /* for an allocated server's first player */
    bool is_allocated;
    bool was_joined, has_ended; /* since it was allocated */
    double empty_since;
    double stop_at; /* 0 until it has asked for a shutdown */
} Agones;

/* Does nothing unless AGONES_SDK_HTTP_PORT is set. The host must be open, and outlast it. */
bool agones_open(Agones *agones, const Host *host, double wait_seconds, Error *error);
/* After each host_step. It sets the host's `stopping` when the server's work is done. */
void agones_step(Agones *agones, Host *host);
void agones_close(Agones *agones);
