#include "server/net/net_server.h"

#include "common/platform.h"
#include "server/net/connection.h"

/* Peers beyond the players, so that a full server can still say so. */
enum { SPARE_PEERS = 64 };

/* How long past its time a tick may wait for a flood of packets to be read. */
#define LONGEST_OVERRUN 0.004
#define GOODBYE_SECONDS 0.5

NetServer *net_server_create(const NetServerDef *def, World *world, Error *error) {
    size_t peers = def->max_players + SPARE_PEERS;
    Link *link = link_listen(def->address, peers, error);
    if (!link) {
        return NULL;
    }
    NetServer *server = memory_new(1, sizeof *server);
    server->def = *def;
    server->world = world;
    server->link = link;
    server->connections = memory_new(peers, sizeof *server->connections);
    server->connection_count = peers;
    mirror_init(&server->mirror, world);
    return server;
}

static bool has_connections(const NetServer *server) {
    for (size_t i = 0; i < server->connection_count; i++) {
        if (server->connections[i].stage != STAGE_UNUSED) {
            return true;
        }
    }
    return false;
}

static void say_goodbye(NetServer *server) {
    for (size_t i = 0; i < server->connection_count; i++) {
        Connection *connection = &server->connections[i];
        if (connection->stage == STAGE_GREETING || connection->stage == STAGE_PLAYING) {
            connection_dismiss(server, connection, BYE_SHUTDOWN, "The server has shut down.");
        }
    }
    double deadline = platform_now() + GOODBYE_SECONDS;
    while (has_connections(server) && platform_now() < deadline) {
        net_server_receive(server, platform_now() + 0.01);
    }
}

void net_server_destroy(NetServer *server) {
    if (!server) {
        return;
    }
    say_goodbye(server);
    for (size_t i = 0; i < server->connection_count; i++) {
        connection_close(server, &server->connections[i]);
    }
    link_close(server->link);
    mirror_free(&server->mirror);
    workbench_free(&server->bench);
    free(server->connections);
    free(server);
}

Address net_server_address(const NetServer *server) {
    return link_address(server->link);
}

static void handle(NetServer *server, const LinkEvent *event) {
    Connection *connection = &server->connections[event->peer];
    if (event->kind == LINK_CONNECTED) {
        connection_open(server, event->peer);
    } else if (event->kind == LINK_MESSAGE) {
        connection_receive(server, connection, event->message);
    } else {
        connection_close(server, connection);
    }
}

static void enforce_deadlines(NetServer *server) {
    double now = platform_now();
    for (Peer peer = 0; peer < server->connection_count; peer++) {
        Connection *connection = &server->connections[peer];
        if (connection->stage == STAGE_GREETING && now > connection->deadline) {
            connection_dismiss(server, connection, BYE_TIMEOUT, "No hello came in time.");
        } else if (connection->stage == STAGE_LEAVING && now > connection->deadline) {
            link_drop(server->link, peer);
            connection_close(server, connection);
        }
    }
}

static void settle_pause(NetServer *server) {
    server->paused = false;
    for (size_t i = 0; i < server->connection_count; i++) {
        Connection *connection = &server->connections[i];
        if (connection->stage != STAGE_PLAYING) {
            continue;
        }
        /* A player who has not yet been told of the world has nothing to pause. */
        server->paused =
            server->player_count == 1 && connection->wants_pause && connection->view.told;
        if (connection->told_paused != server->paused) {
            connection->told_paused = server->paused;
            message_begin(&server->bench.message, MESSAGE_PAUSE, 1);
            write_flag(&server->bench.message, server->paused);
            connection_send(server, connection);
        }
    }
}

void net_server_receive(NetServer *server, double until) {
    double limit = fmax(until, platform_now()) + LONGEST_OVERRUN;
    for (;;) {
        LinkEvent event;
        bool arrived = link_poll(server->link, until - platform_now(), &event);
        if (arrived) {
            handle(server, &event);
        }
        if (platform_now() >= (arrived ? limit : until)) {
            break;
        }
    }
    enforce_deadlines(server);
    settle_pause(server);
}

bool net_server_is_paused(const NetServer *server) {
    return server->paused;
}

void net_server_give_inputs(NetServer *server) {
    for (size_t i = 0; i < server->connection_count; i++) {
        if (server->connections[i].stage == STAGE_PLAYING) {
            connection_give_input(server, &server->connections[i]);
        }
    }
}

static void send_refusals(NetServer *server, const Connection *connection) {
    size_t count = 0;
    const Refusal *refusals = world_refusals(server->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (refusals[i].player == connection->view.player_number) {
            message_begin(&server->bench.message, MESSAGE_REFUSAL, 2);
            write_integer(&server->bench.message, refusals[i].request_id);
            write_text(&server->bench.message, refusals[i].reason);
            connection_send(server, connection);
        }
    }
}

/* Clients take turns by their numbers, which spreads the work over the ticks. */
static void publish_to(NetServer *server, Connection *connection) {
    View *view = &connection->view;
    const Mirror *mirror = &server->mirror;
    send_refusals(server, connection);
    view_gather_effects(view, mirror);
    if ((mirror->tick + view->player_number) % server->def.snapshot_interval == 0) {
        view_send_changes(view, mirror, &server->bench);
        view_send_snapshot(view, mirror, input_queue_taken(&connection->inputs), &server->bench);
        view_send_effects(view, mirror, &server->bench);
    }
}

void net_server_publish(NetServer *server) {
    mirror_update(&server->mirror);
    for (size_t i = 0; i < server->connection_count; i++) {
        if (server->connections[i].stage == STAGE_PLAYING) {
            publish_to(server, &server->connections[i]);
        }
    }
    link_flush(server->link);
}
