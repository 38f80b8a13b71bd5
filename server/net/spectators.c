/* A spectator has a view and no player, so nothing that it does reaches the world. */
#include "common/log.h"
#include "server/net/connection.h"

enum { MAX_SPECTATORS = 8 };

static size_t count_spectators(const NetServer *server) {
    size_t count = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        const Connection *connection = server->connections[peer];
        count += connection && connection->stage == STAGE_SPECTATING;
    }
    return count;
}

bool spectator_is_allowed(const NetServer *server, const Connection *connection) {
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    return key_is_owners(server, &peer.key) || connection_is_admins(server, connection);
}

void spectator_review(NetServer *server, Connection *connection) {
    if (!spectator_is_allowed(server, connection)) {
        connection_rebuff(server, connection);
    }
}

bool spectator_admit(NetServer *server, Connection *connection) {
    if (!spectator_is_allowed(server, connection)) {
        connection_rebuff(server, connection);
        return false;
    }
    if (count_spectators(server) == MAX_SPECTATORS) {
        connection_dismiss(server, connection, BYE_FULL,
                           "The server has no room for another spectator.");
        return false;
    }
    if (!server->def.embedded) {
        log_info("a spectator joined from %s", connection->address);
    }
    connection->view.is_spectator = true;
    return true;
}

/* A player's is heeded only if it might have come as a spectator. */
void spectator_take_viewpoint(NetServer *server, Connection *connection, Reader *reader) {
    WireViewpoint viewpoint;
    wire_viewpoint_read(reader, &viewpoint);
    if (reader_ok(reader) && spectator_is_allowed(server, connection)) {
        connection->view.eye = viewpoint.eye;
        connection->view.followed = viewpoint.followed;
        connection->view.roams = !connection->view.is_spectator && !viewpoint.followed;
    }
}
