#include "common/allowance.h"
#include "common/platform.h"
#include "server/net/connection.h"

static const Rate offer_rate = {.per_second = 0.2, .burst = 5};

void upload_begin(Connection *connection, const Offer *offer) {
    Upload upload = {.offer = *offer, .since = platform_now()};
    upload.offer.file.data = memory_copy(offer->file.data, offer->file.size);
    connection->upload = memory_copy(&upload, sizeof upload);
}

void upload_forget(NetServer *server, Connection *connection) {
    if (server->builder_client == connection) {
        server->builder_client = NULL;
    }
    if (connection->upload) {
        free((void *)connection->upload->offer.file.data);
    }
    free(connection->upload);
    free(connection->hello);
    connection->upload = NULL;
    connection->hello = NULL;
}

static void refuse_offer(NetServer *server, const Connection *connection, const Offer *offer,
                         const char *reason) {
    server->counts.requests_refused[REQUEST_BAD_SHIP]++;
    refusal_write(&server->bench.message, offer->id, reason);
    connection_send(server, connection);
}

/* The rate goes by the world's time, so that designs cannot pile up while it stands still. */
void upload_take_offer(NetServer *server, Connection *connection, Reader *reader) {
    Offer offer;
    offer_read(reader, &offer);
    double game_time = (double)server->mirror.tick * TICK_SECONDS;
    if (!reader_ok(reader) || offer.action >= server->actions.count) {
        reader_fail(reader);
    } else if (connection->upload) {
        refuse_offer(server, connection, &offer, "Your last ship is still being built.");
    } else if (!allowance_take(&connection->offer_allowance, game_time, offer_rate)) {
        refuse_offer(server, connection, &offer, "Too many ships at once. Wait a few seconds.");
    } else {
        upload_begin(connection, &offer);
    }
}

bool upload_is_allowed(const NetServer *server, const Connection *connection, const Design *design,
                       Error *error) {
    PublicKey key = link_peer(server->link, connection->view.peer).key;
    return (server->def.embedded && key_is_owners(server, &key)) ||
           ship_limits_check(&server->def.ship_limits, design, error);
}

void upload_refuse(NetServer *server, Connection *connection, Error *error) {
    error_set(error, "The server refused the ship: %s", error->message);
    if (connection->stage == STAGE_PLAYING) {
        refuse_offer(server, connection, &connection->upload->offer, error->message);
    } else {
        connection_dismiss(server, connection, BYE_SHIP, error->message);
    }
}

static void give_offer(NetServer *server, const Connection *connection, const Design *design) {
    const Offer *offer = &connection->upload->offer;
    Input input = {.kind = INPUT_REQUEST,
                   .player = {.number = connection->view.player_number, .offered = design},
                   .invocation.action = server->actions.items[offer->action].action,
                   .request_id = offer->id};
    world_input(server->world, &input);
}

/* `design` is NULL if the file was no good, for the reason in `error`. */
static void hand_on(NetServer *server, Connection *connection, const Design *design, Error *error) {
    if (!design || !upload_is_allowed(server, connection, design, error)) {
        upload_refuse(server, connection, error);
    } else if (connection->stage == STAGE_PLAYING) {
        give_offer(server, connection, design);
    } else {
        admission_take_ship(server, connection, design);
    }
    upload_forget(server, connection);
}

static void finish_building(NetServer *server) {
    Error error;
    const Design *design = ship_builder_finish(server->builder, &error);
    server->builder = NULL;
    if (server->builder_client) {
        hand_on(server, server->builder_client, design, &error);
    }
    design_release(design);
}

/* NULL if none is waiting. */
static Connection *longest_waiting(const NetServer *server) {
    Connection *first = NULL;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        Connection *connection = server->connections[peer];
        if (connection && connection->upload &&
            (!first || connection->upload->since < first->upload->since)) {
            first = connection;
        }
    }
    return first;
}

void uploads_tend(NetServer *server) {
    if (server->builder && ship_builder_is_done(server->builder)) {
        finish_building(server);
    }
    Connection *next = server->builder ? NULL : longest_waiting(server);
    if (next) {
        const Offer *offer = &next->upload->offer;
        server->builder_client = next;
        server->builder =
            ship_builder_start(world_content(server->world), offer->name, offer->file);
    }
}
