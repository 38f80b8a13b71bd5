#include "server/net/connection.h"

#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/platform.h"
#include "server/net/wire_states.h"

#define GREETING_SECONDS 10.0
#define LEAVING_SECONDS 2.0
#define REQUESTS_PER_SECOND 20.0
#define REQUEST_BURST 40.0

void connection_open(NetServer *server, Peer peer) {
    Connection *connection = &server->connections[peer];
    connection_close(server, connection);
    *connection = (Connection){.stage = STAGE_GREETING,
                               .deadline = platform_now() + GREETING_SECONDS,
                               .requests_allowed = REQUEST_BURST,
                               .view = {.link = server->link, .peer = peer}};
    address_format(link_peer_address(server->link, peer), connection->address);
}

void connection_send(NetServer *server, const Connection *connection) {
    link_send(server->link, connection->view.peer, CHANNEL_RELIABLE, &server->bench.message);
}

static void give(NetServer *server, const Connection *connection, Input input) {
    input.player.number = connection->view.player_number;
    world_input(server->world, &input);
}

static void leave_world(NetServer *server, const Connection *connection) {
    if (connection->stage != STAGE_PLAYING) {
        return;
    }
    give(server, connection, (Input){.kind = INPUT_LEAVE});
    server->player_count--;
    if (!server->def.quiet) {
        log_info("\"%s\" left (%zu playing)", connection->name, server->player_count);
    }
}

void connection_close(NetServer *server, Connection *connection) {
    leave_world(server, connection);
    view_free(&connection->view);
    *connection = (Connection){0};
}

void connection_dismiss(NetServer *server, Connection *connection, ByeCode code,
                        const char *reason) {
    if (code != BYE_SHUTDOWN && !server->def.quiet) {
        log_info("dismissed %s: %s", connection->address, reason);
    }
    message_begin(&server->bench.message, MESSAGE_BYE, 2);
    write_integer(&server->bench.message, code);
    write_text(&server->bench.message, reason);
    connection_send(server, connection);
    link_dismiss(server->link, connection->view.peer);
    leave_world(server, connection);
    connection->stage = STAGE_LEAVING;
    connection->deadline = platform_now() + LEAVING_SECONDS;
}

/* Leaves `design` NULL for the scenario's own; otherwise the caller releases it. The id is never
 * taken for a path: a client must not reach the server's files. */
static bool find_ship(Content *content, const Hello *hello, const Design **design, Error *error) {
    if (hello->ship_file.data) {
        *design = design_parse_ship(content, hello->ship, hello->ship_file.data,
                                    hello->ship_file.size, error);
        return *design != NULL;
    }
    if (!hello->ship[0]) {
        return true;
    }
    const Design *stock = content_item(content, "ships", hello->ship, error)
                              ? content_design(content, hello->ship, error)
                              : NULL;
    *design = stock ? design_retain(stock) : NULL;
    return stock != NULL;
}

static void welcome(NetServer *server, Connection *connection, const Hello *hello,
                    const Design *design) {
    bool is_nameless = !hello->name[strspn(hello->name, " ")];
    snprintf(connection->name, sizeof connection->name, "%s", is_nameless ? "Pilot" : hello->name);
    connection->stage = STAGE_PLAYING;
    connection->view.player_number = ++server->players_ever;
    server->player_count++;

    Input join = {.kind = INPUT_JOIN, .player = {.design = design, .watching = hello->watching}};
    memcpy(join.player.name, connection->name, sizeof join.player.name);
    give(server, connection, join);

    Writer *message = &server->bench.message;
    message_begin(message, MESSAGE_WELCOME, 6);
    write_integer(message, hello->protocol < PROTOCOL_VERSION ? hello->protocol : PROTOCOL_VERSION);
    write_integer(message, CODEC_PLAIN);
    write_integer(message, TICKS_PER_SECOND);
    write_integer(message, server->def.snapshot_interval);
    wire_declarations(server->world, message);
    connection_send(server, connection);
    if (!server->def.quiet) {
        log_info("\"%s\" joined from %s (%zu playing)", connection->name, connection->address,
                 server->player_count);
    }
}

static void take_hello(NetServer *server, Connection *connection, Reader *reader) {
    Hello hello;
    hello_read(reader, &hello);
    const Design *design = NULL;
    Error error;
    if (!reader_ok(reader)) {
        return;
    }
    if (hello.protocol < OLDEST_PROTOCOL_VERSION || !(hello.codecs >> CODEC_PLAIN & 1)) {
        connection_dismiss(server, connection, BYE_VERSION,
                           "This game and the server have no version in common. Update them.");
    } else if (server->player_count >= server->def.max_players) {
        connection_dismiss(server, connection, BYE_FULL, "The server is full.");
    } else if (!find_ship(world_content(server->world), &hello, &design, &error)) {
        error_set(&error, "The server refused the ship: %s", error.message);
        connection_dismiss(server, connection, BYE_SHIP, error.message);
    } else {
        welcome(server, connection, &hello, design);
        design_release(design);
    }
}

static void take_input(NetServer *server, Connection *connection, Reader *reader) {
    (void)server;
    InputMessage message;
    input_read(reader, &message);
    if (reader_ok(reader)) {
        input_queue_offer(&connection->inputs, &message);
        connection->view.changes_seen = message.changes_seen;
    }
}

/* NOBODY unless the client has been told of it. */
static Entity known_entity(const NetServer *server, const View *view, int64_t serial) {
    for (size_t id = 0; id < view->known.count; id++) {
        const Tracked *tracked = &server->mirror.tracked.items[id];
        if (view->known.items[id].serial == serial && tracked->serial == serial) {
            return tracked->entity;
        }
    }
    return NOBODY;
}

/* Requests beyond the allowed rate are dropped. */
static void take_request(NetServer *server, Connection *connection, Reader *reader) {
    Request request;
    request_read(reader, &request);
    size_t count = 0;
    const Action *const *actions = world_actions(server->world, &count);
    if (request.action >= count) {
        reader_fail(reader);
    }
    if (!reader_ok(reader) || connection->requests_allowed < 1) {
        return;
    }
    connection->requests_allowed--;
    Invocation invocation = {
        .action = actions[request.action], .amount = request.amount, .point = request.point};
    memcpy(invocation.word, request.word, sizeof invocation.word);
    if (request.target) {
        invocation.targets.count = 1;
        invocation.targets.items[0] = known_entity(server, &connection->view, request.target);
    }
    give(server, connection,
         (Input){.kind = INPUT_REQUEST, .invocation = invocation, .request_id = request.id});
}

static void take_pause(NetServer *server, Connection *connection, Reader *reader) {
    (void)server;
    connection->wants_pause = read_flag(reader);
}

static const struct {
    MessageType type;
    Stage stage; /* in any other it is malformed */
    void (*take)(NetServer *server, Connection *connection, Reader *reader);
} handlers[] = {
    {MESSAGE_HELLO, STAGE_GREETING, take_hello},
    {MESSAGE_INPUT, STAGE_PLAYING, take_input},
    {MESSAGE_REQUEST, STAGE_PLAYING, take_request},
    {MESSAGE_PAUSE, STAGE_PLAYING, take_pause},
};

/* A type that is not listed is skipped: it may be a newer client's. */
static void dispatch(NetServer *server, Connection *connection, Reader *reader) {
    int64_t type = message_type(reader);
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        if (handlers[i].type == type && handlers[i].stage == connection->stage) {
            handlers[i].take(server, connection, reader);
        } else if (handlers[i].type == type) {
            reader_fail(reader);
        }
    }
}

void connection_receive(NetServer *server, Connection *connection, Bytes message) {
    if (connection->stage != STAGE_GREETING && connection->stage != STAGE_PLAYING) {
        return;
    }
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message);
    dispatch(server, connection, &reader);
    if (unpacked.failed) {
        connection_dismiss(server, connection, BYE_MALFORMED, "A message was malformed.");
    }
    unpacked_free(&unpacked);
}

void connection_give_input(NetServer *server, Connection *connection) {
    InputFrame frame = input_queue_take(&connection->inputs);
    give(server, connection,
         (Input){.kind = INPUT_CONTROLS, .controls = frame.controls, .held = frame.held});
    connection->requests_allowed =
        fmin(connection->requests_allowed + REQUESTS_PER_SECOND * TICK_SECONDS, REQUEST_BURST);
}
