/* Lines for players to read. One that confirms something waits here until its tick is on disk. */
#include <string.h>

#include "common/text.h"
#include "server/net/connection.h"

/* Past this, while the disk fails, deals are still done but are never confirmed. */
enum { MAX_HELD_NOTICES = 16384 };

static void send_if_addressed(NetServer *server, const Connection *connection,
                              const Notice *notice) {
    if (entity_is_nobody(notice->to) || entity_equal(notice->to, connection->view.player)) {
        WireNotice wire;
        text_copy_printable(wire.kind, sizeof wire.kind, notice->kind);
        text_copy_printable(wire.from, sizeof wire.from, notice->from);
        text_copy_printable(wire.text, sizeof wire.text, notice->text);
        notice_write(&server->bench.message, &wire);
        connection_send(server, connection);
    }
}

static bool must_wait(const NetServer *server, const Notice *notice) {
    return notice->confirms && server->def.holds_confirmations;
}

void notices_hold(NetServer *server) {
    size_t count = 0;
    const Notice *notices = world_notices(server->world, &count);
    for (size_t i = 0; i < count && server->held.count < MAX_HELD_NOTICES; i++) {
        if (must_wait(server, &notices[i])) {
            ARRAY_PUSH(server->held, (HeldNotice){engine_services.tick(server->world), notices[i]});
        }
    }
}

void notices_send(NetServer *server, const Connection *connection) {
    size_t count = 0;
    const Notice *notices = world_notices(server->world, &count);
    const Topic *topics = world_notice_topics(server->world);
    for (size_t i = 0; i < count; i++) {
        if (!must_wait(server, &notices[i]) &&
            view_hears_of(&connection->view, &server->mirror, &topics[i])) {
            send_if_addressed(server, connection, &notices[i]);
        }
    }
}

void net_server_notify(NetServer *server, const Notice *notice) {
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (connection_has_view(server->connections[peer])) {
            send_if_addressed(server, server->connections[peer], notice);
        }
    }
}

void net_server_notify_admins(NetServer *server, const Notice *notice) {
    const Overseer *overseer = &server->overseer;
    for (Peer peer = 0; overseer->is_admin && peer < server->peer_count; peer++) {
        if (!connection_has_view(server->connections[peer])) {
            continue;
        }
        PublicKey key = link_peer(server->link, peer).key;
        if (overseer->is_admin(overseer->context, &key)) {
            send_if_addressed(server, server->connections[peer], notice);
        }
    }
}

bool net_server_awaits_disk(const NetServer *server) {
    return server->held.count > 0;
}

void net_server_confirm(NetServer *server, int64_t saved_tick) {
    HeldNotice *held = server->held.items;
    size_t sent = 0;
    while (sent < server->held.count && held[sent].tick <= saved_tick) {
        net_server_notify(server, &held[sent++].notice);
    }
    if (sent) {
        server->held.count -= sent;
        memmove(held, held + sent, server->held.count * sizeof *held);
        link_flush(server->link);
    }
}
