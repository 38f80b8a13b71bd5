/* Gives clients the content that they lack: before they have a seat, and again whenever the world
 * takes up another set. */
#include "common/allowance.h"
#include "common/log.h"
#include "common/platform.h"
#include "server/net/connection.h"

#define STALL_SECONDS 30.0
/* A round trip this short shows that no queue has formed on the line. */
#define CLEAR_ROUND_TRIP 0.05
/* After a run of pieces, a player's channel is left free for this long, for a design to take. */
#define TURN_SECONDS 0.04

enum { PIECES_A_RUN = 8, WIDE_WINDOW_BYTES = 7 * CHUNK_BYTES };

/* In chunks. The last two are for all such clients together, and spare the server's own line. */
static const Rate client_rate = {.per_second = 256, .burst = 16};
static const Rate joining_rate = {.per_second = 512, .burst = 16};
static const Rate playing_rate = {.per_second = 4096, .burst = 1024};

void supply_free(Supply *supply) {
    edition_release(supply->edition);
    *supply = (Supply){0};
}

static void follow_world(NetServer *server) {
    Edition *earlier = server->edition;
    if (world_content(server->world) != earlier->content) {
        server->edition = edition_create(world_content(server->world), earlier);
        edition_release(earlier);
    }
}

static bool is_up_to_date(const NetServer *server, const Supply *supply) {
    return file_hash_equal(&supply->known, &server->edition->manifest.digest);
}

/* The sender must be idle. Whatever the client still wanted of an earlier manifest is dropped. */
static void send_manifest(NetServer *server, Connection *connection) {
    Supply *supply = &connection->supply;
    Edition *edition = edition_retain(server->edition);
    bulk_start(&connection->view.designs.sender, edition_manifest_for(edition, &supply->known));
    edition_release(supply->edition);
    supply->edition = edition;
    supply->known = edition->manifest.digest;
    supply->has_asked = false;
    supply->run = 0;
    supply->is_sending = true;
}

void supply_take_hello(NetServer *server, Connection *connection, const Hello *hello) {
    Supply *supply = &connection->supply;
    supply->is_served = hello->fetches && link_peer(server->link, connection->view.peer).has_bulk;
    if (connection->stage == STAGE_GREETING) {
        supply->known = hello->content;
    }
}

bool supply_holds_back(NetServer *server, Connection *connection) {
    follow_world(server);
    if (connection->stage != STAGE_GREETING || !connection->supply.is_served ||
        is_up_to_date(server, &connection->supply)) {
        return false;
    }
    connection->stage = STAGE_FETCHING;
    connection->deadline = platform_now() + STALL_SECONDS;
    link_admit(server->link, connection->view.peer);
    send_manifest(server, connection);
    return true;
}

size_t supplies_count_joining(const NetServer *server, const Connection *asker,
                              const uint32_t *host) {
    size_t count = 0;
    for (Peer peer = 0; peer < server->peer_count; peer++) {
        const Connection *other = server->connections[peer];
        count += other && other != asker && other->stage == STAGE_FETCHING &&
                 (!host || link_peer(server->link, peer).address.host == *host);
    }
    return count;
}

static void log_download(const Connection *connection) {
    const Supply *supply = &connection->supply;
    size_t files = 0;
    size_t bytes = 0;
    for (size_t i = supply->next; i != SIZE_MAX; i = wanted_next(&supply->wanted, i + 1)) {
        files++;
        bytes += supply->edition->manifest.entries.items[i].size;
    }
    log_event(LOG_INFO, "fetching",
              LOG_FIELDS({"address", .text = connection->address},
                         {"files", .number = (double)files}, {"bytes", .number = (double)bytes}),
              "%s is fetching %zu file%s, %zu KiB", connection->address, files,
              files == 1 ? "" : "s", (bytes + 1023) / 1024);
}

/* One that names another manifest has crossed a newer one on the way. */
void supply_take_fetch(NetServer *server, Connection *connection, Reader *reader) {
    (void)server;
    Supply *supply = &connection->supply;
    FileHash digest;
    Wanted wanted;
    fetch_read(reader, &digest, &wanted);
    if (!reader_ok(reader) || !supply->edition || supply->has_asked ||
        !file_hash_equal(&digest, &supply->known)) {
        return;
    }
    if (wanted_next(&wanted, supply->edition->manifest.entries.count) != SIZE_MAX) {
        reader_fail(reader);
        return;
    }
    supply->has_asked = true;
    supply->wanted = wanted;
    supply->next = wanted_next(&wanted, 0);
    supply->offset = 0;
    if (connection->stage == STAGE_FETCHING) {
        log_download(connection);
    }
}

/* Files go in pieces, so that deflating one never holds up a tick. */
static void send_piece(NetServer *server, Connection *connection) {
    Supply *supply = &connection->supply;
    const PackFile *file = supply->edition->manifest.entries.items[supply->next].file;
    size_t left = file->size - supply->offset;
    size_t size = left < FILE_PIECE_BYTES ? left : FILE_PIECE_BYTES;
    Writer *message = &server->bench.message;
    message_begin(message, MESSAGE_FILE, 2);
    write_count(message, supply->next);
    write_bytes(message, file->bytes + supply->offset, size);
    Parcel parcel = {0};
    parcel_pack(&parcel, message);
    bulk_start(&connection->view.designs.sender, &parcel);
    free(parcel.deflated.items);
    supply->is_sending = true;
    supply->offset += size;
    if (size == left) {
        supply->next = wanted_next(&supply->wanted, supply->next + 1);
        supply->offset = 0;
    }
}

static bool gives_designs_a_turn(Connection *connection, double now) {
    Supply *supply = &connection->supply;
    if (connection_has_view(connection) && supply->run >= PIECES_A_RUN) {
        supply->run = 0;
        supply->resumes_at = now + TURN_SECONDS;
    }
    return now < supply->resumes_at;
}

/* For an idle sender. Until a player confirms a change, bulk could overtake its welcome. */
static void start_next(NetServer *server, Connection *connection, double now) {
    Supply *supply = &connection->supply;
    supply->is_sending = false;
    if (connection->view.changes_seen && !is_up_to_date(server, supply)) {
        send_manifest(server, connection);
    } else if (supply->has_asked && supply->next != SIZE_MAX &&
               !gives_designs_a_turn(connection, now)) {
        supply->run++;
        send_piece(server, connection);
    } else if (supply->has_asked && supply->next == SIZE_MAX) {
        edition_release(supply->edition);
        supply->edition = NULL;
    }
}

static bool has_room(const NetServer *server, const Connection *connection) {
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    bool may_queue = connection->stage == STAGE_FETCHING || peer.round_trip < CLEAR_ROUND_TRIP;
    return peer.bulk_backlog < (may_queue ? WIDE_WINDOW_BYTES : BULK_WINDOW_BYTES);
}

/* Takes from both allowances or from neither. */
static bool may_send(NetServer *server, Connection *connection, double now) {
    double own = connection->supply.allowance;
    bool is_joining = connection->stage == STAGE_FETCHING;
    double *shared = is_joining ? &server->joining_allowance : &server->playing_allowance;
    if (!allowance_take(&own, now, client_rate) ||
        !allowance_take(shared, now, is_joining ? joining_rate : playing_rate)) {
        return false;
    }
    connection->supply.allowance = own;
    return true;
}

/* Returns whether it sent one. A design that stands in a file's way is hurried along too. */
static bool send_a_chunk(NetServer *server, Connection *connection, double now) {
    BulkSender *sender = &connection->view.designs.sender;
    const Supply *supply = &connection->supply;
    if (!bulk_is_sending(sender)) {
        start_next(server, connection, now);
    }
    bool is_pressing = supply->is_sending || !is_up_to_date(server, supply) ||
                       (supply->has_asked && supply->next != SIZE_MAX);
    if (!is_pressing || !bulk_is_sending(sender) || !has_room(server, connection) ||
        !may_send(server, connection, now)) {
        return false;
    }
    bulk_send_chunk(sender, server->link, connection->view.peer);
    connection->deadline = now + STALL_SECONDS;
    return true;
}

static bool is_supplied(const Connection *connection) {
    return connection && connection->supply.is_served &&
           (connection->stage == STAGE_FETCHING || connection_has_view(connection));
}

/* Clients take a chunk each in turn, and the turns go on from where they stopped. */
void supplies_tend(NetServer *server) {
    follow_world(server);
    double now = platform_now();
    Peer peer = server->last_supplied;
    for (size_t idle = 0; idle < server->peer_count;) {
        peer = (peer + 1) % server->peer_count;
        idle++;
        Connection *connection = server->connections[peer];
        if (is_supplied(connection) && send_a_chunk(server, connection, now)) {
            server->last_supplied = peer;
            idle = 0;
        }
    }
}
