#include "server/embed/embedded_server.h"

#include <stdatomic.h>

#include "common/platform.h"
#include "server/host/host.h"

enum { EMBEDDED_MAX_PLAYERS = 16 };

struct EmbeddedServer {
    Host host;
    Thread *thread;
    atomic_bool stopping;
    _Atomic(char *) to_kick; /* a name that the server's thread takes, and frees */
    char address[ADDRESS_TEXT_SIZE];
};

static void serve(void *context) {
    EmbeddedServer *server = context;
    while (!atomic_load(&server->stopping)) {
        host_step(&server->host);
        char *name = atomic_exchange(&server->to_kick, NULL);
        if (name) {
            net_server_kick(server->host.net, name, "You were kicked by the host.");
            free(name);
        }
    }
}

static bool choose_place(const EmbeddedServerDef *def, NetServerDef *net, Error *error) {
    if (def->bind) {
        return address_parse(def->bind, &net->address, error) &&
               host_find_keys(NULL, &net->keys, error);
    }
    net->keys = key_pair_random();
    return address_resolve("127.0.0.1", 0, &net->address, error);
}

/* A server that listens on every address is joined on loopback. */
static void name_address(EmbeddedServer *server) {
    Address address = net_server_address(server->host.net);
    if (!address.host) {
        address_resolve("127.0.0.1", address.port, &address, &(Error){{0}});
    }
    address_format(address, server->address);
}

EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def, Error *error) {
    GameDef game = {.mods = def->mods,
                    .scenario = def->scenario,
                    .seed = def->seed,
                    .bots = -1,
                    .max_players = EMBEDDED_MAX_PLAYERS};
    NetServerDef net = {
        .max_players = game.max_players, .ship_limits = DEFAULT_SHIP_LIMITS, .embedded = true};
    EmbeddedServer *server = memory_new(1, sizeof *server);
    if (!host_describe(&net, def->name, def->password, error) || !choose_place(def, &net, error) ||
        !host_open(&server->host, &game, &net, error)) {
        free(server);
        return NULL;
    }
    name_address(server);
    server->thread = thread_start(serve, server);
    return server;
}

const char *embedded_server_address(const EmbeddedServer *server) {
    return server->address;
}

void embedded_server_kick(EmbeddedServer *server, const char *name) {
    free(atomic_exchange(&server->to_kick, memory_copy_text(name)));
}

void embedded_server_stop(EmbeddedServer *server) {
    if (server) {
        atomic_store(&server->stopping, true);
        thread_join(server->thread);
        host_close(&server->host);
        free(atomic_load(&server->to_kick));
        free(server);
    }
}
