#include "server/net/net_server.h"

#include <stdio.h>
#include <string.h>

#include "common/platform.h"
#include "common/text.h"
#include "server/net/connection.h"

/* Peers beyond the players, for those who are still joining or are being told why they cannot. */
enum { SPARE_PEERS = 64, INPUTS_READ_A_TICK = 6 };
enum { PEERS_CHECKED_A_BEAT = 128 };

/* How long past its time a tick may wait for a flood of packets to be read. */
#define LONGEST_OVERRUN 0.004
#define GOODBYE_SECONDS 1.0
#define LONGEST_SILENCE 10.0

NetServer *net_server_create(const NetServerDef *def, World *world, Error *error) {
    NetServer *server = memory_new(1, sizeof *server);
    server->def = *def;
    size_t length = strlen(def->password);
    memset(server->def.password + length, 0, PASSWORD_SIZE - length);
    server->world = world;
    server->clock.speed = 1;
    server->peer_count = def->max_players + SPARE_PEERS;
    ListenDef listening = {.address = def->address,
                           .peer_count = server->peer_count,
                           .keys = def->keys,
                           .limit_loopback = def->max_per_address,
                           .describe = report_info,
                           .list_player = report_player,
                           .context = server};
    server->link = link_listen(&listening, error);
    if (!server->link) {
        free(server);
        return NULL;
    }
    server->connections = memory_new(server->peer_count, sizeof *server->connections);
    server->edition = edition_create(world_content(world), NULL);
    server->mirror.world = world;
    net_server_redeclare(server);
    return server;
}

/* Returns how many connections are left. */
static size_t dismiss_all(NetServer *server) {
    size_t left = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        Connection *connection = server->connections[peer];
        if (connection && connection->stage != STAGE_LEAVING) {
            connection_dismiss(server, connection, BYE_SHUTDOWN, "The server has shut down.");
        }
        left += connection != NULL;
    }
    return left;
}

void net_server_destroy(NetServer *server) {
    if (!server) {
        return;
    }
    double deadline = platform_now() + GOODBYE_SECONDS;
    while (dismiss_all(server) && platform_now() < deadline) {
        net_server_receive(server, platform_now() + 0.01);
    }
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (server->connections[peer]) {
            connection_close(server, server->connections[peer]);
        }
    }
    if (server->builder) {
        design_release(ship_builder_finish(server->builder, &(Error){{0}}));
    }
    link_close(server->link);
    edition_release(server->edition);
    mirror_free(&server->mirror);
    workbench_free(&server->bench);
    free(server->connections);
    free(server->seats.items);
    free(server->due.items);
    free(server->held.items);
    free(server->actions.items);
    free(server->declarations.items);
    free(server);
}

Address net_server_address(const NetServer *server) {
    return link_address(server->link);
}

size_t net_server_player_count(const NetServer *server) {
    return server->seats.count;
}

Entity net_server_owner(const NetServer *server) {
    for (size_t i = 0; i < server->seats.count; i++) {
        if (key_is_owners(server, &server->seats.items[i].key)) {
            return world_player(server->world, server->seats.items[i].number);
        }
    }
    return NOBODY;
}

static void handle(NetServer *server, const LinkEvent *event) {
    Connection *connection = server->connections[event->peer];
    if (event->kind == LINK_CONNECTED) {
        if (server->mirror.has_lapsed) {
            mirror_update(&server->mirror);
        }
        connection_open(server, event->peer);
    } else if (connection && event->kind == LINK_MESSAGE) {
        connection_receive(server, connection, event->message);
    } else if (connection) {
        connection_close(server, connection);
    }
}

static void enforce_deadlines(NetServer *server, Connection *connection, double now) {
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    if (connection->stage == STAGE_LEAVING) {
        if (now > connection->deadline) {
            link_drop(server->link, connection->view.peer);
            connection_close(server, connection);
        }
    } else if (connection->stage == STAGE_ADMIN) {
        admin_link_tend(server, connection);
    } else if (!connection_has_view(connection)) {
        if (now > connection->deadline) {
            connection_dismiss(server, connection, BYE_TIMEOUT, "Joining timed out.");
        }
    } else if (peer.silence > LONGEST_SILENCE || peer.backlog > LARGEST_BACKLOG) {
        connection_dismiss(server, connection, BYE_TIMEOUT, "The connection timed out.");
    }
}

static void check_some_deadlines(NetServer *server, double now) {
    for (size_t i = 0; i < server->peer_count && i < PEERS_CHECKED_A_BEAT; i++) {
        server->last_checked = (server->last_checked + 1) % server->peer_count;
        if (server->connections[server->last_checked]) {
            enforce_deadlines(server, server->connections[server->last_checked], now);
        }
    }
}

/* A player who has not yet been told of the world has nothing to pause. */
static void settle_pause(NetServer *server) {
    const Connection *only = server->seats.count == 1 ? server->seats.items[0].connection : NULL;
    bool was_paused = server->paused;
    server->paused = only && only->wants_pause && only->view.roles[ROLE_GAME];
    for (size_t i = 0; (only || was_paused) && i < server->seats.count; i++) {
        if (server->seats.items[i].connection) {
            timing_tell_pause(server, server->seats.items[i].connection);
        }
    }
}

/* A connection is fetched first, and later what is found through it. */
static void prefetch_coming(const NetServer *server) {
    connection_prefetch_receipts(server->connections[link_coming_peer(server->link, LOOK_AHEAD)]);
    const Connection *sooner = server->connections[link_coming_peer(server->link, LOOK_AHEAD / 2)];
    if (sooner) {
        pacing_prefetch(&sooner->view.pacing);
    }
}

void net_server_receive(NetServer *server, double until) {
    double limit = fmax(until, platform_now()) + LONGEST_OVERRUN;
    /* A server that is short of time must still keep up with its players' inputs, or it drops them.
     */
    size_t fewest = INPUTS_READ_A_TICK * server->seats.count;
    double now = platform_now();
    for (size_t read = 0;; read++) {
        LinkEvent event;
        bool arrived = link_poll(server->link, until - now, &event);
        if (arrived) {
            prefetch_coming(server);
            handle(server, &event);
        }
        now = platform_now();
        if (arrived ? read >= fewest && now >= limit : now >= until) {
            break;
        }
    }
    check_some_deadlines(server, now);
    seats_expire(server, now);
    uploads_tend(server);
    supplies_tend(server);
    settle_pause(server);
}

bool net_server_is_deserted(const NetServer *server) {
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (server->connections[peer]) {
            return false;
        }
    }
    return true;
}

void net_server_doze(NetServer *server, double until) {
    for (LinkEvent event; platform_now() < until && net_server_is_deserted(server);) {
        if (link_poll(server->link, until - platform_now(), &event)) {
            handle(server, &event);
        }
    }
}

bool net_server_is_paused(const NetServer *server) {
    return server->paused;
}

void net_server_unpause(NetServer *server) {
    for (size_t i = 0; i < server->seats.count; i++) {
        if (server->seats.items[i].connection) {
            server->seats.items[i].connection->wants_pause = false;
        }
    }
    settle_pause(server);
}

void net_server_give_inputs(NetServer *server) {
    for (size_t i = 0; i < server->seats.count; i++) {
        const Seat *seat = &server->seats.items[i];
        if (i + LOOK_AHEAD < server->seats.count) {
            connection_prefetch_inputs(seat[LOOK_AHEAD].connection);
        }
        if (seat->connection) {
            connection_give_input(server, seat->connection);
        }
    }
}
