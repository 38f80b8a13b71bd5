/* Keeps clients in step with a world whose time slows, hurries, stands still or jumps. */
#include "server/net/connection.h"

static bool clocks_agree(const WireClock *a, const WireClock *b) {
    return a->speed == b->speed && a->paused == b->paused && a->jumps == b->jumps &&
           (!a->paused || a->tick == b->tick);
}

void timing_tell_pause(NetServer *server, Connection *connection) {
    bool stands_still = server->paused || server->clock.paused;
    if (connection->told_paused != stands_still) {
        connection->told_paused = stands_still;
        message_begin(&server->bench.message, MESSAGE_PAUSE, 1);
        write_flag(&server->bench.message, stands_still);
        connection_send(server, connection);
    }
}

/* One who joins a paused game has missed the news, and gets no ship until it goes on. */
static void explain_stillness(NetServer *server, Connection *connection) {
    WireNotice notice = {.kind = "server", .text = "The game is paused."};
    notice_write(&server->bench.message, &notice);
    connection_send(server, connection);
}

static void tell_clock(NetServer *server, Connection *connection) {
    if (server->clock.paused && !connection->has_seen_time && !connection->view.is_spectator) {
        explain_stillness(server, connection);
    }
    connection->has_seen_time = true;
    if (!clocks_agree(&server->clock, &connection->told_clock)) {
        connection->told_clock = server->clock;
        wire_clock_write(&server->bench.message, &server->clock);
        connection_send(server, connection);
    }
}

/* Brings a view up to the last tick, which may not have been its turn, and to where it now looks.
 */
static void catch_up(NetServer *server, View *view) {
    const Mirror *mirror = &server->mirror;
    view_find_viewpoint(view, mirror);
    view_send_changes(view, mirror, &server->bench);
    view_send_reliable_effects(view, mirror, &server->bench);
    if (pacing_last_sent(&view->pacing) < mirror->tick) {
        view->wants_all = true; /* this one may stand for long */
        size_t room = link_peer(server->link, view->peer).unreliable_room;
        view_send_snapshot(view, mirror, room, &server->bench);
    }
    view_send_designs(view, mirror, &server->bench);
}

void net_server_note_edit(NetServer *server) {
    server->has_unshown_edit = true;
}

void net_server_keep_time(NetServer *server, double speed, bool paused) {
    if (server->has_unshown_edit && paused) {
        server->has_unshown_edit = false;
        server->mirror.lead++;
        server->mirror.has_lapsed = true;
    }
    if (server->mirror.has_lapsed && !net_server_is_deserted(server)) {
        mirror_update(&server->mirror); /* no tick may come to do it */
    }
    server->clock.speed = speed;
    server->clock.paused = paused;
    server->clock.tick = server->mirror.tick;
    server->clock.lead = server->mirror.lead;
    bool may_stand_still = paused || server->paused || speed < 1;
    bool is_usual = !may_stand_still && speed == 1;
    bool has_news = !is_usual || !server->all_know_time_is_usual;
    server->all_know_time_is_usual = is_usual;
    for (Peer peer = 0; has_news && peer < server->peer_count; peer++) {
        Connection *connection = server->connections[peer];
        if (!connection_has_view(connection)) {
            continue;
        }
        View *view = &connection->view;
        view->pacing.haste = (int)ceil(speed);
        if (server->mirror.tick && (paused || (may_stand_still && view->is_spectator))) {
            catch_up(server, view);
        }
        tell_clock(server, connection);
        timing_tell_pause(server, connection);
    }
    if (has_news) {
        link_flush(server->link);
    }
}

void net_server_begin_jump(NetServer *server) {
    mirror_jump(&server->mirror);
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (connection_has_view(server->connections[peer])) {
            view_forget_all(&server->connections[peer]->view, &server->mirror, &server->bench);
        }
    }
    server->clock.jumps++;
    server->all_know_time_is_usual = false;
    declarations_follow_content(server);
    mirror_update(&server->mirror);
}

void net_server_skim(NetServer *server) {
    declarations_follow_content(server);
    mirror_update(&server->mirror);
    mirror_log_effects(&server->mirror);
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        if (connection_has_view(server->connections[peer])) {
            view_keep_effects(&server->connections[peer]->view);
        }
    }
}
