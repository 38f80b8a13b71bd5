/* The inside of a net server. A connection lasts from a handshake to a goodbye; a seat is a
 * player's place in the world, and outlasts a connection that drops. */
#pragma once

#include "protocol/watching.h"
#include "server/net/input_slot.h"
#include "server/net/net_server.h"
#include "server/net/ship_builder.h"
#include "server/net/view.h"

typedef enum {
    STAGE_GREETING,
    STAGE_BUILDING,
    STAGE_PLAYING,
    STAGE_SPECTATING,
    STAGE_LEAVING
} Stage;

/* A ship file that waits for its turn to be built. */
typedef struct {
    Offer offer; /* it owns the file's bytes; a hello's has no id or action */
    double since;
} Upload;

typedef struct {
    Stage stage;
    double deadline; /* for a greeting or a leaving */
    char address[ADDRESS_TEXT_SIZE];
    Hello *hello;   /* while its ship is in `upload` */
    Upload *upload; /* NULL for none */
    Writer chunks;  /* of the message that is coming in bulk */
    InputSlot inputs;
    double request_allowance, flood_allowance, bulk_allowance, offer_allowance;
    bool wants_pause;
    bool told_paused;
    WireClock told_clock;
    View view;
} Connection;

typedef struct {
    int64_t number;
    PublicKey key;
    uint32_t host;
    char name[PLAYER_NAME_SIZE];
    uint64_t ship_digest;   /* of what its hello asked for */
    Connection *connection; /* NULL while its player is away */
    double taken_at, kept_until;
} Seat;

typedef struct {
    int64_t tick;
    Notice notice;
} HeldNotice;

struct NetServer {
    NetServerDef def;
    World *world;
    Link *link;
    Connection **connections; /* by peer; NULL where there is none */
    size_t peer_count;
    ARRAY(Seat) seats;
    int64_t players_ever;
    ShipBuilder *builder;
    Connection *builder_client; /* NULL if it has gone meanwhile */
    bool paused;                /* by its only player */
    WireClock clock;
    ARRAY(HeldNotice) held; /* oldest first */
    NetCounts counts;
    Mirror mirror;
    Workbench bench;
};

/* Whether it is sent the world. Accepts NULL. */
static inline bool connection_has_view(const Connection *connection) {
    return connection &&
           (connection->stage == STAGE_PLAYING || connection->stage == STAGE_SPECTATING);
}

/* connection.c */

void connection_open(NetServer *server, Peer peer);
void connection_receive(NetServer *server, Connection *connection, Bytes message);
/* Sends the workbench's message reliably. */
void connection_send(NetServer *server, const Connection *connection);
/* Tells the client why. Only after a time-out is its seat kept. */
void connection_dismiss(NetServer *server, Connection *connection, ByeCode code,
                        const char *reason);
/* For when its peer has gone. Frees it, and keeps any seat that it had. */
void connection_close(NetServer *server, Connection *connection);
/* Before each tick. */
void connection_give_input(NetServer *server, Connection *connection);

/* spectators.c */

/* False if it has been dismissed. */
bool spectator_admit(NetServer *server, Connection *connection);
void spectator_take_viewpoint(NetServer *server, Connection *connection, Reader *reader);

/* timing.c */

/* Tells it whether the world stands still, for whatever reason, if that is news. */
void timing_tell_pause(NetServer *server, Connection *connection);

/* notices.c: of the last tick */

void notices_hold(NetServer *server);
void notices_send(NetServer *server, const Connection *connection);

/* reports.c: for the link, whose context is the server */

void report_info(void *context, ServerInfo *info);
PlayerLister report_player;

/* admission.c */

void admission_take_hello(NetServer *server, Connection *connection, Reader *reader);
/* For a client whose hello brought a file. */
void admission_take_ship(NetServer *server, Connection *connection, const Design *design);

/* uploads.c: ship files, which come with a hello or an offer and are built one at a time */

/* Copies the offer. The connection must have no upload yet. */
void upload_begin(Connection *connection, const Offer *offer);
void upload_take_offer(NetServer *server, Connection *connection, Reader *reader);
/* Drops any upload, and the hello that it came with. */
void upload_forget(NetServer *server, Connection *connection);
/* Hands on the ship that has been built, and starts on the next. */
void uploads_tend(NetServer *server);
/* Whether this client may fly the design. */
bool upload_is_allowed(const NetServer *server, const Connection *connection, const Design *design,
                       Error *error);
/* Says why a ship is refused: with a BYE to a client that is joining, or else a REFUSAL. */
void upload_refuse(NetServer *server, Connection *connection, Error *error);

/* seats.c: a Seat pointer lasts until a seat is added or given up. */

bool key_is_owners(const NetServer *server, const PublicKey *key);
/* NULL if it has none. */
Seat *seat_of(NetServer *server, const Connection *connection);
Seat *seat_named(NetServer *server, const char *name);
/* The seat that this hello takes up again, or NULL. */
Seat *seat_to_resume(NetServer *server, const PublicKey *key, const Hello *hello);
size_t seats_from(const NetServer *server, uint32_t host);
Seat *seat_take(NetServer *server, Connection *connection, const Hello *hello,
                const Design *design);
void seat_resume(NetServer *server, Seat *seat, Connection *connection);
/* These two accept NULL. */
void seat_keep(NetServer *server, Seat *seat);
void seat_give_up(NetServer *server, Seat *seat);
/* Gives up those that have been kept long enough. */
void seats_expire(NetServer *server, double now);
