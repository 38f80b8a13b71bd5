/* Admins' links, and the commands that come over them or from an admin who is playing. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "common/allowance.h"
#include "common/log.h"
#include "common/platform.h"
#include "server/net/connection.h"

static const Rate command_rate = {.per_second = 20, .burst = 100};
static const Rate light_command_rate = {.per_second = 120, .burst = 240};
/* For all strangers together, so that they cannot fill the disk with their attempts. */
static const Rate attempt_log_rate = {.per_second = 0.2, .burst = 10};

static Caller caller_of(NetServer *server, const Connection *connection) {
    Caller caller = {.peer = connection->view.peer,
                     .serial = connection->serial,
                     .key = link_peer(server->link, connection->view.peer).key};
    memcpy(caller.address, connection->address, sizeof caller.address);
    const Seat *seat = seat_of(server, connection);
    if (seat) {
        memcpy(caller.player, seat->name, sizeof caller.player);
    }
    return caller;
}

bool connection_is_admins(const NetServer *server, const Connection *connection) {
    PublicKey key = link_peer(server->link, connection->view.peer).key;
    return server->overseer.is_admin && server->overseer.is_admin(server->overseer.context, &key);
}

/* Logs the attempt, and words the refusal. */
static void rebuff(NetServer *server, const Caller *caller, char reason[REASON_SIZE]) {
    char key[KEY_TEXT_SIZE];
    key_format(&caller->key, key);
    snprintf(reason, REASON_SIZE, "You are not an admin of this server. Your key is %s.", key);
    if (!allowance_take(&server->attempt_log_allowance, platform_now(), attempt_log_rate)) {
        server->unlogged_attempts++;
        return;
    }
    log_event(LOG_WARNING, "admin_refused",
              LOG_FIELDS({"key", .text = key}, {"address", .text = caller->address},
                         {"unlogged", .number = (double)server->unlogged_attempts}),
              "refused someone who is not an admin");
    server->unlogged_attempts = 0;
}

void connection_rebuff(NetServer *server, Connection *connection) {
    Caller caller = caller_of(server, connection);
    char reason[REASON_SIZE];
    rebuff(server, &caller, reason);
    connection_dismiss(server, connection, BYE_NOT_ADMIN, reason);
}

size_t net_server_admin_link_count(const NetServer *server) {
    size_t count = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        count += server->connections[peer] && server->connections[peer]->stage == STAGE_ADMIN;
    }
    return count;
}

void net_server_answer(NetServer *server, const Caller *caller, const Answer *answer) {
    const Connection *connection = server->connections[caller->peer];
    if (connection && connection->serial == caller->serial && connection->stage != STAGE_LEAVING) {
        answer_write(&server->bench.message, answer);
        connection_send(server, connection);
        link_flush(server->link);
    }
}

/* Takes the object. */
static void answer_briefly(NetServer *server, const Caller *caller, Answer answer, json_t *object) {
    answer.json = json_dumps(object, JSON_COMPACT);
    net_server_answer(server, caller, &answer);
    free(answer.json);
    json_decref(object);
}

void net_server_answer_failure(NetServer *server, const Caller *caller, int64_t id,
                               const char *reason) {
    answer_briefly(server, caller, (Answer){.id = id, .text = (char *)reason},
                   json_pack("{sb ss}", "ok", false, "error", reason));
}

void admin_link_take_hello(NetServer *server, Connection *connection, Reader *reader) {
    int64_t protocol = admin_hello_read(reader);
    Caller caller = caller_of(server, connection);
    if (!reader_ok(reader)) {
        return;
    }
    if (protocol < OLDEST_PROTOCOL_VERSION) {
        connection_dismiss(server, connection, BYE_VERSION, CLIENT_IS_TOO_OLD);
    } else if (!connection_is_admins(server, connection)) {
        connection_rebuff(server, connection);
    } else if (net_server_admin_link_count(server) >= MAX_ADMIN_LINKS) {
        connection_dismiss(server, connection, BYE_FULL, "Too many admins are connected.");
    } else {
        connection->stage = STAGE_ADMIN;
        link_admit(server->link, caller.peer);
        answer_briefly(server, &caller, (Answer){.ok = true, .text = server->def.name},
                       json_pack("{sb ss}", "ok", true, "name", server->def.name));
    }
}

static bool is_within_rate(NetServer *server, Connection *connection, const CommandLine *line) {
    bool is_light = server->overseer.is_light && server->overseer.is_light(line);
    return is_light ? allowance_take(&connection->light_command_allowance, platform_now(),
                                     light_command_rate)
                    : allowance_take(&connection->command_allowance, platform_now(), command_rate);
}

static void take_line(NetServer *server, Connection *connection, Reader *reader, MessageType type) {
    CommandLine line;
    command_line_read(reader, &line);
    if (!reader_ok(reader)) {
        return;
    }
    Caller caller = caller_of(server, connection);
    if (!is_within_rate(server, connection, &line)) {
        net_server_answer_failure(server, &caller, line.id,
                                  "Too many commands at once. This one was not run.");
    } else if (connection_is_admins(server, connection)) {
        server->overseer.take_line(server->overseer.context, &caller, type, &line);
    } else {
        char reason[REASON_SIZE];
        rebuff(server, &caller, reason);
        net_server_answer_failure(server, &caller, line.id, reason);
    }
}

void admin_link_take_command(NetServer *server, Connection *connection, Reader *reader) {
    take_line(server, connection, reader, MESSAGE_COMMAND);
}

void admin_link_take_complete(NetServer *server, Connection *connection, Reader *reader) {
    take_line(server, connection, reader, MESSAGE_COMPLETE);
}

/* Silence is no fault here: ENet's pings find out whether the other end is still there. */
void admin_link_tend(NetServer *server, Connection *connection) {
    if (!connection_is_admins(server, connection)) {
        connection_dismiss(server, connection, BYE_NOT_ADMIN,
                           "You are no longer an admin of this server.");
    } else if (link_peer(server->link, connection->view.peer).backlog > LARGEST_BACKLOG) {
        connection_dismiss(server, connection, BYE_TIMEOUT, "The connection timed out.");
    }
}
