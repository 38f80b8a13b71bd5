#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "server/net/connection.h"

#define KEEPING_SECONDS 60.0
/* A connection this quiet is taken for dead when its key comes again: its client has crashed. */
#define SILENCE_OF_THE_DEAD 1.0

bool key_is_owners(const NetServer *server, const PublicKey *key) {
    return key_equal(key, &server->def.owner) && !sodium_is_zero(key->bytes, KEY_BYTES);
}

Seat *seat_of(NetServer *server, const Connection *connection) {
    for (size_t i = 0; i < server->seats.count; i++) {
        if (server->seats.items[i].connection == connection) {
            return &server->seats.items[i];
        }
    }
    return NULL;
}

static Seat *seat_named(NetServer *server, const char *name) {
    for (size_t i = 0; i < server->seats.count; i++) {
        if (text_equal(server->seats.items[i].name, name)) {
            return &server->seats.items[i];
        }
    }
    return NULL;
}

size_t seats_from(const NetServer *server, uint32_t host) {
    size_t count = 0;
    for (size_t i = 0; i < server->seats.count; i++) {
        count += server->seats.items[i].host == host;
    }
    return count;
}

static uint64_t ship_digest(const Hello *hello) {
    static const uint8_t key[crypto_shorthash_KEYBYTES] = {0};
    Bytes named = {(const uint8_t *)hello->ship, strlen(hello->ship)};
    Bytes asked = hello->ship_file.data ? hello->ship_file : named;
    uint64_t digest = 0;
    crypto_shorthash((uint8_t *)&digest, asked.data, asked.size, key);
    return digest + hello->watching;
}

static bool is_abandoned(const NetServer *server, const Seat *seat) {
    return !seat->connection ||
           link_peer(server->link, seat->connection->view.peer).silence > SILENCE_OF_THE_DEAD;
}

/* Two clients on one computer share a key, so a key alone must not unseat a live player. */
Seat *seat_to_resume(NetServer *server, const PublicKey *key, const Hello *hello) {
    Seat *abandoned = NULL;
    for (size_t i = 0; i < server->seats.count; i++) {
        Seat *seat = &server->seats.items[i];
        if (!key_equal(&seat->key, key) || seat->ship_digest != ship_digest(hello)) {
            continue;
        }
        if (seat->number == hello->resume) {
            return seat;
        }
        abandoned = is_abandoned(server, seat) ? seat : abandoned;
    }
    return abandoned;
}

/* A name that is taken gets a number, so that players can be told apart. */
static void choose_name(NetServer *server, const char *wanted, char name[PLAYER_NAME_SIZE]) {
    char stem[PLAYER_NAME_SIZE - 12];
    text_copy_printable(stem, sizeof stem, wanted + strspn(wanted, " "));
    for (size_t length = strlen(stem); length && stem[length - 1] == ' '; length--) {
        stem[length - 1] = '\0';
    }
    const char *base = stem[0] ? stem : "Pilot";
    snprintf(name, PLAYER_NAME_SIZE, "%s", base);
    for (unsigned number = 2; seat_named(server, name); number++) {
        snprintf(name, PLAYER_NAME_SIZE, "%s %u", base, number);
    }
}

static void tell_world(NetServer *server, const Seat *seat, InputKind kind) {
    world_input(server->world, &(Input){.kind = kind, .player.number = seat->number});
}

static bool is_logged(const NetServer *server, const Seat *seat) {
    return !server->def.embedded || !key_is_owners(server, &seat->key);
}

Seat *seat_take(NetServer *server, Connection *connection, const Hello *hello,
                const Design *design) {
    PeerStatus peer = link_peer(server->link, connection->view.peer);
    Seat seat = {.number = ++server->players_ever,
                 .key = peer.key,
                 .host = peer.address.host,
                 .ship_digest = ship_digest(hello),
                 .connection = connection,
                 .taken_at = platform_now()};
    choose_name(server, hello->name, seat.name);
    ARRAY_PUSH(server->seats, seat);

    Input join = {.kind = INPUT_JOIN,
                  .player = {.number = seat.number, .design = design, .watching = hello->watching}};
    memcpy(join.player.name, seat.name, sizeof join.player.name);
    key_format(&seat.key, join.player.key);
    if (key_is_owners(server, &seat.key)) {
        strncpy(join.player.key, "owner", sizeof join.player.key);
    }
    world_input(server->world, &join);
    if (is_logged(server, &seat)) {
        log_event(LOG_INFO, "joined",
                  LOG_FIELDS({"name", .text = seat.name}, {"address", .text = connection->address},
                             {"players", .number = (double)server->seats.count}),
                  "\"%s\" joined from %s (%zu playing)", seat.name, connection->address,
                  server->seats.count);
    }
    return &server->seats.items[server->seats.count - 1];
}

void seat_resume(NetServer *server, Seat *seat, Connection *connection) {
    Connection *old = seat->connection;
    seat->connection = connection;
    seat->host = link_peer(server->link, connection->view.peer).address.host;
    if (old) {
        connection_dismiss(server, old, BYE_REPLACED, "This player has joined from elsewhere.");
    }
    tell_world(server, seat, INPUT_RETURN);
    log_event(LOG_INFO, "returned",
              LOG_FIELDS({"name", .text = seat->name}, {"address", .text = connection->address}),
              "\"%s\" came back from %s", seat->name, connection->address);
}

void seat_keep(NetServer *server, Seat *seat) {
    if (seat) {
        seat->connection = NULL;
        seat->kept_until = platform_now() + KEEPING_SECONDS;
        tell_world(server, seat, INPUT_AWAY);
        log_event(LOG_INFO, "dropped", LOG_FIELDS({"name", .text = seat->name}),
                  "\"%s\" lost the connection; the seat is kept for %.0f s", seat->name,
                  KEEPING_SECONDS);
    }
}

void seat_give_up(NetServer *server, Seat *seat) {
    if (!seat) {
        return;
    }
    tell_world(server, seat, INPUT_LEAVE);
    oversight_note_departure(server, seat);
    if (is_logged(server, seat)) {
        size_t others = server->seats.count - 1;
        log_event(LOG_INFO, "left",
                  LOG_FIELDS({"name", .text = seat->name}, {"players", .number = (double)others}),
                  "\"%s\" left (%zu playing)", seat->name, others);
    }
    *seat = server->seats.items[--server->seats.count];
}

void seats_expire(NetServer *server, double now) {
    for (size_t i = server->seats.count; i-- > 0;) {
        Seat *seat = &server->seats.items[i];
        if (!seat->connection && now > seat->kept_until) {
            seat_give_up(server, seat);
        }
    }
}
