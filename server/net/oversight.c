/* Who is here, and removing those who may not be. */
#include <string.h>

#include "common/platform.h"
#include "server/net/connection.h"

void net_server_oversee(NetServer *server, const Overseer *overseer) {
    server->overseer = overseer ? *overseer : (Overseer){0};
}

const NetServerDef *net_server_def(const NetServer *server) {
    return &server->def;
}

static bool admits(const NetServer *server, Applicant applicant, Dismissal *dismissal) {
    const Overseer *overseer = &server->overseer;
    return !overseer->admits || overseer->admits(overseer->context, &applicant, dismissal);
}

bool oversight_check(NetServer *server, Connection *connection, bool is_new) {
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    Dismissal dismissal;
    if (admits(server, (Applicant){peer.key, peer.address.host, is_new}, &dismissal)) {
        return true;
    }
    connection_dismiss(server, connection, dismissal.code, dismissal.reason);
    return false;
}

size_t net_server_review(NetServer *server) {
    size_t removed = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        Connection *connection = server->connections[peer];
        Stage stage = connection ? connection->stage : STAGE_LEAVING;
        if (stage == STAGE_FETCHING || stage == STAGE_BUILDING || stage == STAGE_PLAYING) {
            connection->view.roams &= connection_is_admins(server, connection);
            removed += !oversight_check(server, connection, false);
        } else if (stage == STAGE_SPECTATING) {
            spectator_review(server, connection);
        }
    }
    for (size_t i = server->seats.count; i-- > 0;) {
        Seat *seat = &server->seats.items[i];
        Applicant absentee = {.key = seat->key, .host = seat->host};
        if (!seat->connection && !admits(server, absentee, &(Dismissal){0})) {
            seat_give_up(server, seat);
            removed++;
        }
    }
    return removed;
}

void net_server_kick(NetServer *server, int64_t number, const char *reason) {
    for (size_t i = 0; i < server->seats.count; i++) {
        Seat *seat = &server->seats.items[i];
        if (seat->number == number && seat->connection) {
            connection_dismiss(server, seat->connection, BYE_KICKED, reason);
        } else if (seat->number == number) {
            seat_give_up(server, seat);
        }
    }
}

static Attendee attendee_of(const Seat *seat, Presence presence) {
    Attendee attendee = {.number = seat->number,
                         .key = seat->key,
                         .host = seat->host,
                         .presence = presence,
                         .seconds = platform_now() - seat->taken_at};
    memcpy(attendee.name, seat->name, sizeof attendee.name);
    return attendee;
}

void oversight_note_departure(NetServer *server, const Seat *seat) {
    server->departed[server->departures++ % REMEMBERED_DEPARTURES] =
        attendee_of(seat, PRESENCE_LEFT);
}

static int compare_numbers(const void *a, const void *b) {
    return COMPARE(((const Attendee *)a)->number, ((const Attendee *)b)->number);
}

Roster net_server_roster(const NetServer *server) {
    Roster roster = {0};
    for (size_t i = 0; i < server->seats.count; i++) {
        const Seat *seat = &server->seats.items[i];
        Attendee attendee = attendee_of(seat, seat->connection ? PRESENCE_PLAYING : PRESENCE_AWAY);
        if (seat->connection) {
            attendee.round_trip = link_peer(server->link, seat->connection->view.peer).round_trip;
        }
        ARRAY_PUSH(roster, attendee);
    }
    for (size_t i = 0; i < server->departures && i < REMEMBERED_DEPARTURES; i++) {
        ARRAY_PUSH(roster, server->departed[i]);
    }
    ARRAY_SORT(roster, compare_numbers);
    return roster;
}
