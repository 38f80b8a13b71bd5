#include "server/embed/embedded_server.h"

#include <stdatomic.h>

#include "common/platform.h"
#include "server/host/host.h"

enum { EMBEDDED_MAX_PLAYERS = 8 };

struct EmbeddedServer {
    Host host;
    Thread *thread;
    atomic_bool stopping;
    char address[ADDRESS_TEXT_SIZE];
};

static void serve(void *context) {
    EmbeddedServer *server = context;
    while (!atomic_load(&server->stopping)) {
        host_step(&server->host);
    }
}

EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def, Error *error) {
    GameDef game = {.mods = def->mods,
                    .scenario = def->scenario,
                    .seed = def->seed,
                    .bots = -1,
                    .max_players = EMBEDDED_MAX_PLAYERS};
    NetServerDef net = {.max_players = game.max_players, .snapshot_interval = 1, .quiet = true};
    EmbeddedServer *server = memory_new(1, sizeof *server);
    if (!address_resolve("127.0.0.1", 0, &net.address, error) ||
        !host_open(&server->host, &game, &net, error)) {
        free(server);
        return NULL;
    }
    address_format(net_server_address(server->host.net), server->address);
    server->thread = thread_start(serve, server);
    return server;
}

const char *embedded_server_address(const EmbeddedServer *server) {
    return server->address;
}

void embedded_server_stop(EmbeddedServer *server) {
    if (server) {
        atomic_store(&server->stopping, true);
        thread_join(server->thread);
        host_close(&server->host);
        free(server);
    }
}
