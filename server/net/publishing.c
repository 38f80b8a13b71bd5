/* After each tick: whose turn it is, and what they are sent. */
#include "protocol/input_pace.h"
#include "server/net/connection.h"

enum { CROWD = 192, MOB = 16, TURNS_BETWEEN_GATHERINGS = 96 };

static void send_refusals(NetServer *server, const Connection *connection) {
    size_t count = 0;
    const Refusal *refusals = world_refusals(server->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (refusals[i].player == connection->view.player_number) {
            server->counts.requests_refused[REQUEST_AGAINST_RULES]++;
            refusal_write(&server->bench.message, refusals[i].request_id, refusals[i].reason);
            connection_send(server, connection);
        }
    }
}

static void send_snapshot(NetServer *server, View *view, size_t budget) {
    size_t sent = view->pacing.sent_count;
    size_t lost = view->pacing.lost_count;
    view_send_snapshot(view, &server->mirror, budget, &server->bench);
    server->counts.snapshots_sent += view->pacing.sent_count - sent;
    server->counts.snapshots_lost += view->pacing.lost_count - lost;
}

/* An embedded server's owner, who has every tick, is not rationed. */
static bool has_turn(NetServer *server, const View *view) {
    int64_t period = (int64_t)view->pacing.interval * view->pacing.haste;
    if (view->pacing.interval == 1) {
        return (server->mirror.tick + view->player_number) % period == 0;
    }
    server->turns.withheld += server->turns.cut / (double)period;
    return turns_is_due(&server->turns, view->player_number, period);
}

/* On a turn that is withheld, changes wait too, and merge with those that follow. */
static void take_turn(NetServer *server, View *view) {
    const Mirror *mirror = &server->mirror;
    PeerStatus peer = link_peer(server->link, view->peer);
    size_t budget = pacing_budget(&view->pacing, mirror->tick, &peer);
    if (budget) {
        view->lag = view->pacing.interval > 1 ? turns_lag(&server->turns, view->player_number) : 0;
        view_find_viewpoint(view, mirror);
        view_send_changes(view, mirror, &server->bench);
        view_send_reliable_effects(view, mirror, &server->bench);
        send_snapshot(server, view, budget);
        view_send_designs(view, mirror, &server->bench);
        view_send_reference(view, mirror, peer.backlog, &server->bench);
    }
}

void net_server_ration(NetServer *server, double share, bool is_straining) {
    bool is_mobbed = link_queue_length(server->link) > MOB;
    server->wants_fewer_inputs = (is_straining || is_mobbed) && server->seats.count > CROWD;
    server->turns.cut = 1 - share;
    link_slow_queue(server->link, share < 1);
}

/* A socket of the usual size holds under 500 datagrams, which a crowd sends in half a tick. */
static void gather_if_crowded(NetServer *server) {
    if (server->seats.count > CROWD) {
        link_gather(server->link);
    }
}

/* With those at the door, or the first of a crowd would be told of much that they must then forget.
 */
static size_t players_expected(const NetServer *server) {
    size_t players = server->seats.count;
    size_t room = server->def.max_players > players ? server->def.max_players - players : 0;
    size_t queued = link_queue_length(server->link);
    return players + (queued < room ? queued : room);
}

static void tell_input_pace(NetServer *server, Connection *connection) {
    if (connection->sends_fewer_inputs != server->wants_fewer_inputs) {
        connection->sends_fewer_inputs = server->wants_fewer_inputs;
        input_pace_write(&server->bench.message, server->wants_fewer_inputs ? 2 : 1);
        connection_send(server, connection);
    }
}

/* Sends what cannot wait, and lists those whose turn it is. */
static void call_the_roll(NetServer *server) {
    server->due.count = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (peer + LOOK_AHEAD < server->peer_count) {
            connection_prefetch_turn(server->connections[peer + LOOK_AHEAD]);
        }
        Connection *connection = server->connections[peer];
        if (!connection_has_view(connection)) {
            continue;
        }
        view_find_player(&connection->view, &server->mirror);
        send_refusals(server, connection);
        notices_send(server, connection);
        if (has_turn(server, &connection->view)) {
            tell_input_pace(server, connection);
            ARRAY_PUSH(server->due, &connection->view);
        }
    }
}

/* In a throng none of a view is in the cache when its turn comes. So it is fetched two turns ahead,
 * and what it points to one turn ahead. */
static void take_turns(NetServer *server) {
    View **due = server->due.items;
    server->bench.pages_left = REFERENCE_PAGES_A_TICK;
    for (size_t i = 0; i < server->due.count; i++) {
        if ((i + 1) % TURNS_BETWEEN_GATHERINGS == 0) {
            gather_if_crowded(server);
        }
        if (i + 2 < server->due.count) {
            view_prefetch(due[i + 2], &server->mirror);
        }
        if (i + 1 < server->due.count) {
            view_prefetch_contents(due[i + 1], &server->mirror);
            link_prefetch(server->link, due[i + 1]->peer);
        }
        take_turn(server, due[i]);
    }
}

void net_server_publish(NetServer *server) {
    declarations_follow_content(server);
    notices_hold(server);
    if (net_server_is_deserted(server)) {
        server->mirror.has_lapsed = true;
        return;
    }
    gather_if_crowded(server);
    server->mirror.player_count = players_expected(server);
    mirror_update(&server->mirror);
    mirror_log_effects(&server->mirror);
    turns_advance(&server->turns, server->mirror.tick);
    call_the_roll(server);
    take_turns(server);
    link_flush(server->link);
}
