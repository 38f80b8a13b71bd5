#include "server/net/connection.h"

#include <string.h>

#include "common/allowance.h"
#include "common/log.h"
#include "common/platform.h"

#define GREETING_SECONDS 8.0
#define LEAVING_SECONDS 3.0

/* Requests past the first rate are dropped. A client past either of the others is kicked. */
static const Rate request_rate = {.per_second = 20, .burst = 40};
static const Rate flood_rate = {.per_second = 1000, .burst = 2000};
static const Rate bulk_rate = {.per_second = 2, .burst = 16};

void connection_open(NetServer *server, Peer peer) {
    if (server->connections[peer]) {
        connection_close(server, server->connections[peer]);
    }
    Connection *connection = memory_new(1, sizeof *connection);
    connection->serial = ++server->connections_ever;
    connection->deadline = platform_now() + GREETING_SECONDS;
    connection->told_clock.speed = 1;
    connection->view.link = server->link;
    connection->view.peer = peer;
    address_format(link_peer(server->link, peer).address, connection->address);
    server->connections[peer] = connection;
}

void connection_close(NetServer *server, Connection *connection) {
    seat_keep(server, seat_of(server, connection));
    upload_forget(server, connection);
    server->connections[connection->view.peer] = NULL;
    view_free(&connection->view);
    supply_free(&connection->supply);
    free(connection->chunks.items);
    free(connection);
}

void connection_send(NetServer *server, const Connection *connection) {
    link_send(server->link, connection->view.peer, CHANNEL_RELIABLE, &server->bench.message);
}

static void start_leaving(NetServer *server, Connection *connection, bool keep_seat) {
    (keep_seat ? seat_keep : seat_give_up)(server, seat_of(server, connection));
    upload_forget(server, connection);
    connection->stage = STAGE_LEAVING;
    connection->deadline = platform_now() + LEAVING_SECONDS;
}

static void count_dismissal(NetCounts *counts, const Connection *connection, ByeCode code) {
    bool is_joining = connection->stage <= STAGE_BUILDING;
    (is_joining ? counts->turned_away : counts->dismissed)[code]++;
}

void connection_dismiss(NetServer *server, Connection *connection, ByeCode code,
                        const char *reason) {
    if (code != BYE_SHUTDOWN && code != BYE_REPLACED && code != BYE_NOT_ADMIN) {
        log_event(LOG_INFO, "dismissed",
                  LOG_FIELDS({"address", .text = connection->address}, {"code", .number = code}),
                  "dismissed %s: %s", connection->address, reason);
    }
    count_dismissal(&server->counts, connection, code);
    bye_write(&server->bench.message, code, reason);
    connection_send(server, connection);
    link_dismiss(server->link, connection->view.peer);
    start_leaving(server, connection, code == BYE_TIMEOUT);
}

static void give(NetServer *server, const Connection *connection, Input input) {
    input.player.number = connection->view.player_number;
    world_input(server->world, &input);
}

static void take_input(NetServer *server, Connection *connection, Reader *reader) {
    InputMessage message;
    input_read(reader, &message);
    View *view = &connection->view;
    if (!reader_ok(reader)) {
        return;
    }
    input_slot_offer(&connection->inputs, &message);
    view_take_receipts(view, &server->mirror, message.receipts);
    if (message.changes_seen > view->changes_seen) {
        view->changes_seen = message.changes_seen;
    }
}

/* While the world stands still nothing takes its inputs, so none may pile up. */
static void take_request(NetServer *server, Connection *connection, Reader *reader) {
    Request request;
    request_read(reader, &request);
    if (request.action >= server->actions.count) {
        reader_fail(reader);
    }
    double game_time = (double)server->mirror.tick * TICK_SECONDS;
    if (!reader_ok(reader)) {
        return;
    }
    if (!allowance_take(&connection->request_allowance, game_time, request_rate)) {
        server->counts.requests_refused[REQUEST_TOO_OFTEN]++;
        return;
    }
    Invocation invocation = {.action = server->actions.items[request.action].action,
                             .amount = request.amount,
                             .point = request.point};
    _Static_assert(sizeof invocation.text == sizeof request.text, "a request's text must fit");
    memcpy(invocation.text, request.text, strlen(request.text));
    if (request.target) {
        invocation.targets.count = 1;
        invocation.targets.items[0] =
            view_known_entity(&connection->view, &server->mirror, request.target);
    }
    give(server, connection,
         (Input){.kind = INPUT_REQUEST, .invocation = invocation, .request_id = request.id});
}

static void take_pause(NetServer *server, Connection *connection, Reader *reader) {
    (void)server;
    connection->wants_pause = read_flag(reader);
}

/* The client has gone already, so there is nobody to answer. */
static void take_bye(NetServer *server, Connection *connection, Reader *reader) {
    (void)reader;
    start_leaving(server, connection, false);
    connection->deadline = 0;
}

static void take_design_built(NetServer *server, Connection *connection, Reader *reader) {
    uint64_t hash = (uint64_t)read_integer(reader, INT64_MIN, INT64_MAX);
    if (reader_ok(reader)) {
        view_take_design_built(&connection->view, hash, &server->bench);
    }
}

static void take_consult(NetServer *server, Connection *connection, Reader *reader) {
    (void)server;
    (void)reader;
    connection->view.consults = true;
}

enum { GREETING = 1U << STAGE_GREETING | 1U << STAGE_FETCHING };
enum { VIEWING = 1U << STAGE_PLAYING | 1U << STAGE_SPECTATING };

static const struct {
    MessageType type;
    unsigned stages; /* a bit for each in which it may come; in any other it is malformed */
    void (*take)(NetServer *server, Connection *connection, Reader *reader);
} handlers[] = {
    {MESSAGE_HELLO, GREETING, admission_take_hello},
    {MESSAGE_BYE, ~0U, take_bye},
    {MESSAGE_INPUT, VIEWING, take_input},
    {MESSAGE_REQUEST, 1U << STAGE_PLAYING, take_request},
    {MESSAGE_PAUSE, VIEWING, take_pause},
    {MESSAGE_OFFER, 1U << STAGE_PLAYING, upload_take_offer},
    {MESSAGE_DESIGN_BUILT, VIEWING, take_design_built},
    {MESSAGE_VIEWPOINT, VIEWING, spectator_take_viewpoint},
    {MESSAGE_CONSULT, VIEWING, take_consult},
    {MESSAGE_ADMIN_HELLO, 1U << STAGE_GREETING, admin_link_take_hello},
    {MESSAGE_COMMAND, VIEWING | 1U << STAGE_ADMIN, admin_link_take_command},
    {MESSAGE_COMPLETE, VIEWING | 1U << STAGE_ADMIN, admin_link_take_complete},
    {MESSAGE_FETCH, VIEWING | 1U << STAGE_FETCHING, supply_take_fetch},
    {MESSAGE_CHUNK, 0, NULL}, /* here it is one that came inside others */
};

/* A type that is not listed is skipped: it may be a newer client's. */
static void dispatch(NetServer *server, Connection *connection, int64_t type, Reader *reader) {
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        if (handlers[i].type == type && handlers[i].stages >> connection->stage & 1) {
            handlers[i].take(server, connection, reader);
        } else if (handlers[i].type == type) {
            reader_fail(reader);
        }
    }
}

static void kick_for_flooding(NetServer *server, Connection *connection) {
    connection_dismiss(server, connection, BYE_KICKED,
                       "You were kicked for sending too many messages.");
}

static void take_chunk(NetServer *server, Connection *connection, Reader *reader) {
    Writer message;
    if (!bulk_receive(&connection->chunks, reader, MAX_UPLOAD_BYTES, &message)) {
        return;
    }
    Unpacked unpacked;
    Reader whole = unpack(&unpacked, (Bytes){message.items, message.count}, MAX_CLIENT_ELEMENTS);
    if (allowance_take(&connection->bulk_allowance, platform_now(), bulk_rate)) {
        dispatch(server, connection, message_type(&whole), &whole);
    } else {
        kick_for_flooding(server, connection);
    }
    if (unpacked.failed && connection->stage != STAGE_LEAVING) {
        reader_fail(reader);
    }
    unpacked_free(&unpacked);
    free(message.items);
}

void connection_receive(NetServer *server, Connection *connection, Bytes message) {
    if (connection->stage == STAGE_LEAVING) {
        return;
    }
    if (!allowance_take(&connection->flood_allowance, platform_now(), flood_rate)) {
        kick_for_flooding(server, connection);
        return;
    }
    Unpacked unpacked;
    bool fits = GREETING >> connection->stage & 1 || message.size <= MAX_PLAYING_MESSAGE_BYTES;
    Reader reader = unpack(&unpacked, fits ? message : (Bytes){0}, MAX_CLIENT_ELEMENTS);
    int64_t type = message_type(&reader);
    if (type == MESSAGE_CHUNK) {
        take_chunk(server, connection, &reader);
    } else {
        dispatch(server, connection, type, &reader);
    }
    if (unpacked.failed) {
        connection_dismiss(server, connection, BYE_MALFORMED, "A message was malformed.");
    }
    unpacked_free(&unpacked);
}

void connection_give_input(NetServer *server, Connection *connection) {
    Hands hands = input_slot_take(&connection->inputs);
    give(server, connection,
         (Input){.kind = INPUT_CONTROLS,
                 .controls = hands.controls,
                 .held = action_numbers_held(&server->actions, hands.held)});
}
