/* From a hello to a welcome, or to the first reason why not. */
#include <sodium.h>
#include <string.h>

#include "server/net/connection.h"

#define BYTES_PER_SECOND 28000.0 /* 224 kbit/s, which leaves room for ENet's own traffic */

enum { SNAPSHOT_INTERVAL = 2 };

/* A spectator has no seat. */
static void welcome(NetServer *server, Connection *connection, const Hello *hello, const Seat *seat,
                    bool is_new_seat) {
    View *view = &connection->view;
    PeerStatus peer = link_peer(server->link, view->peer);
    bool is_owner = server->def.embedded && key_is_owners(server, &peer.key);
    pacing_init(&view->pacing, is_owner ? 1 : SNAPSHOT_INTERVAL, is_owner ? 1e6 : BYTES_PER_SECOND);
    view->pacing.is_unmetered = is_owner && !seat;
    view->player_number = seat ? seat->number : 0;
    view_skip_effects(view, &server->mirror);
    for (size_t i = 0; i < hello->design_count; i++) {
        ARRAY_PUSH(view->designs.own, hello->designs[i]);
    }
    connection->stage = seat ? STAGE_PLAYING : STAGE_SPECTATING;
    server->all_know_time_is_usual = false;
    link_admit(server->link, view->peer);

    Writer *message = &server->bench.message;
    message_begin(message, MESSAGE_WELCOME, 11);
    write_integer(message, hello->protocol < PROTOCOL_VERSION ? hello->protocol : PROTOCOL_VERSION);
    write_integer(message, CODEC_DELTA);
    write_integer(message, TICKS_PER_SECOND);
    write_integer(message, view->pacing.interval);
    write_integer(message, view->player_number);
    write_text(message, server->def.name);
    write_raw(message, server->declarations.items, server->declarations.count);
    motd_write(message, &server->def.motd);
    write_flag(message, is_new_seat);
    connection_send(server, connection);
}

static bool refuse(NetServer *server, Connection *connection, ByeCode code, const char *reason) {
    connection_dismiss(server, connection, code, reason);
    return false;
}

static bool check_credentials(NetServer *server, Connection *connection, const Hello *hello) {
    if (hello->protocol < OLDEST_PROTOCOL_VERSION) {
        return refuse(server, connection, BYE_VERSION, CLIENT_IS_TOO_OLD);
    }
    if (!(hello->codecs >> CODEC_DELTA & 1)) {
        return refuse(server, connection, BYE_VERSION,
                      "This server's version of Driftyard is too old for yours.");
    }
    /* Both are padded with zeros, so the time taken tells nothing. */
    if (server->def.password[0] &&
        sodium_memcmp(hello->password, server->def.password, PASSWORD_SIZE) != 0) {
        return refuse(server, connection, BYE_PASSWORD,
                      hello->password[0] ? "The password is wrong."
                                         : "This server needs a password.");
    }
    return true;
}

static size_t places_from(const NetServer *server, const Connection *asker, uint32_t host) {
    return seats_from(server, host) + supplies_count_joining(server, asker, &host);
}

/* Seats that are being kept count, or dropping and rejoining under new keys would fill a server.
 * So do those who are fetching, for whom a seat will then be free. */
static bool check_room(NetServer *server, Connection *connection) {
    Address address = link_peer(server->link, connection->view.peer).address;
    size_t limit = server->def.max_per_address;
    bool exempt = !limit && address_is_loopback(address);
    if (!oversight_check(server, connection, true)) {
        return false;
    }
    size_t taken = server->seats.count + supplies_count_joining(server, connection, NULL);
    if (taken >= server->def.max_players) {
        return refuse(server, connection, BYE_FULL, "The server is full.");
    }
    if (!exempt && places_from(server, connection, address.host) >=
                       (limit ? limit : DEFAULT_MAX_PER_ADDRESS)) {
        return refuse(server, connection, BYE_ADDRESS_LIMIT,
                      "Too many players have joined from your address.");
    }
    return true;
}

/* The id is never taken for a path: a client must not reach the server's files. */
static void admit_stock_ship(NetServer *server, Connection *connection, const Hello *hello) {
    Error error;
    const Content *content = world_content(server->world);
    if (hello->ship[0] && !content_item(content, "ships", hello->ship, &error)) {
        upload_refuse(server, connection, &error);
        return;
    }
    const Design *design = hello->ship[0] ? content_design(content, hello->ship, NULL) : NULL;
    if (design && !upload_is_allowed(server, connection, design, &error)) {
        upload_refuse(server, connection, &error);
        return;
    }
    welcome(server, connection, hello, seat_take(server, connection, hello, design), true);
}

static void await_ship(Connection *connection, const Hello *hello) {
    Offer offer = {.file = hello->ship_file};
    memcpy(offer.name, hello->ship, sizeof offer.name);
    upload_begin(connection, &offer);
    connection->hello = memory_copy(hello, sizeof *hello);
    connection->hello->ship_file = connection->upload->offer.file;
    connection->stage = STAGE_BUILDING;
}

static void admit_spectator(NetServer *server, Connection *connection, const Hello *hello) {
    if (spectator_is_allowed(server, connection) && supply_holds_back(server, connection)) {
        return;
    }
    if (spectator_admit(server, connection)) {
        welcome(server, connection, hello, NULL, false);
    }
}

/* A player who comes back has a ship in the world already, and so fetches in flight. */
void admission_take_hello(NetServer *server, Connection *connection, Reader *reader) {
    Hello hello;
    hello_read(reader, &hello);
    if (hello.ship_file.size > MAX_SHIP_FILE_BYTES) {
        reader_fail(reader);
    }
    if (!reader_ok(reader) || !oversight_check(server, connection, false) ||
        !check_credentials(server, connection, &hello)) {
        return;
    }
    supply_take_hello(server, connection, &hello);
    if (hello.spectates) {
        admit_spectator(server, connection, &hello);
        return;
    }
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    Seat *seat = seat_to_resume(server, &peer.key, &hello);
    if (seat) {
        seat_resume(server, seat, connection);
        welcome(server, connection, &hello, seat, false);
    } else if (!check_room(server, connection) || supply_holds_back(server, connection)) {
        return;
    } else if (hello.ship_file.data) {
        await_ship(connection, &hello);
    } else {
        admit_stock_ship(server, connection, &hello);
    }
}

void admission_take_ship(NetServer *server, Connection *connection, const Design *design) {
    const Hello *hello = connection->hello;
    if (check_room(server, connection)) {
        welcome(server, connection, hello, seat_take(server, connection, hello, design), true);
    }
}
