/* The inside of a net server. A connection lasts from a handshake to a goodbye; a seat is a
 * player's place in the world, and outlasts a connection that drops. */
#pragma once

#include "common/prefetch.h"
#include "protocol/watching.h"
#include "server/net/action_numbers.h"
#include "server/net/edition.h"
#include "server/net/input_slot.h"
#include "server/net/oversight.h"
#include "server/net/ship_builder.h"
#include "server/net/turns.h"
#include "server/net/view.h"

#define CLIENT_IS_TOO_OLD "Your version of Driftyard is too old for this server. Please update it."

enum { LARGEST_BACKLOG = 8 * 1024 * 1024 };

typedef enum {
    STAGE_GREETING,
    STAGE_FETCHING, /* it has no seat yet, and will greet again */
    STAGE_BUILDING,
    STAGE_PLAYING,
    STAGE_SPECTATING,
    STAGE_ADMIN,
    STAGE_LEAVING
} Stage;

/* A ship file that waits for its turn to be built. */
typedef struct {
    Offer offer; /* it owns the file's bytes; a hello's has no id or action */
    double since;
} Upload;

/* The content that one client knows of, and what it still wants of that. */
typedef struct {
    bool is_served;   /* it has asked for manifests */
    FileHash known;   /* the digest of the last that it had or was sent */
    Edition *edition; /* that one, while its files may be wanted; otherwise NULL */
    bool has_asked;
    Wanted wanted;
    size_t next, offset; /* of the next piece to send; SIZE_MAX after the last */
    bool is_sending;     /* the message that is going in bulk is ours */
    size_t run;          /* pieces since designs had a turn */
    double resumes_at, allowance;
} Supply;

typedef struct {
    Stage stage; /* it and the next three are read on every tick, so they lie together */
    bool sends_fewer_inputs; /* as it was last asked */
    double flood_allowance;
    InputSlot inputs;
    int64_t serial;  /* no other connection has had it */
    double deadline; /* for a greeting or a leaving */
    char address[ADDRESS_TEXT_SIZE];
    Hello *hello;   /* while its ship is in `upload` */
    Upload *upload; /* NULL for none */
    Writer chunks;  /* of the message that is coming in bulk */
    Supply supply;
    double request_allowance, bulk_allowance, offer_allowance, command_allowance,
        light_command_allowance;
    bool wants_pause;
    bool told_paused;
    bool has_seen_time; /* a beat has passed since it got its view */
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

/* The players', in seconds. */
typedef struct {
    double mean, worst;
    double measured_at;
} RoundTrips;

struct NetServer {
    NetServerDef def;
    World *world;
    Link *link;
    Connection **connections; /* by peer; NULL where there is none */
    size_t peer_count;
    ARRAY(Seat) seats;
    int64_t players_ever, connections_ever;
    Overseer overseer;
    Attendee departed[REMEMBERED_DEPARTURES]; /* a ring */
    size_t departures;
    double attempt_log_allowance; /* for those who try to be admins */
    size_t unlogged_attempts;
    ShipBuilder *builder;
    Connection *builder_client; /* NULL if it has gone meanwhile */
    Edition *edition;           /* of the world's content */
    Peer last_supplied, last_checked;
    double joining_allowance, playing_allowance;
    bool paused; /* by its only player */
    bool has_unshown_edit;
    bool all_know_time_is_usual;
    WireClock clock;
    ARRAY(HeldNotice) held; /* oldest first */
    Turns turns;
    bool wants_fewer_inputs;
    ARRAY(View *) due; /* on this tick */
    RoundTrips round_trips;
    NetCounts counts;
    ActionNumbers actions;
    Writer declarations;       /* as clients have them */
    uint64_t declared_content; /* the hash of that whose effects they name */
    Mirror mirror;
    Workbench bench;
};

/* Whether it is sent the world. Accepts NULL. */
static inline bool connection_has_view(const Connection *connection) {
    return connection &&
           (connection->stage == STAGE_PLAYING || connection->stage == STAGE_SPECTATING);
}

/* A crowd's connections do not fit in the cache, so a loop over them fetches what every tick reads
 * of them this many places ahead. */
enum { LOOK_AHEAD = 8 };

/* Each fetches what one such loop reads, and accepts NULL. */

static inline void connection_prefetch_inputs(const Connection *connection) {
    if (connection) {
        prefetch_bytes(connection, offsetof(Connection, address));
        prefetch_bytes(&connection->serial, 1); /* its start is not that of a cache line */
        prefetch_bytes(&connection->view.player_number, 1);
    }
}

static inline void connection_prefetch_receipts(const Connection *connection) {
    if (connection) {
        connection_prefetch_inputs(connection);
        prefetch_bytes(&connection->view.pacing, offsetof(Pacing, sent));
        prefetch_bytes(&connection->view.changes_seen, 1);
        prefetch_bytes(&connection->view.confirmed, 1);
    }
}

static inline void connection_prefetch_turn(const Connection *connection) {
    if (connection) {
        prefetch_bytes(connection, 1);
        prefetch_bytes(&connection->view.player_number, 1);
        prefetch_bytes(&connection->view.pacing.haste, 1);
        prefetch_bytes(&connection->view.is_spectator, 1);
        prefetch_bytes(&connection->view.player, 1);
    }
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

bool spectator_is_allowed(const NetServer *server, const Connection *connection);
/* False if it has been dismissed. */
bool spectator_admit(NetServer *server, Connection *connection);
/* Dismisses one who is no longer an admin. */
void spectator_review(NetServer *server, Connection *connection);
void spectator_take_viewpoint(NetServer *server, Connection *connection, Reader *reader);

/* redeclaring.c */

/* Before the mirror is updated. */
void declarations_follow_content(NetServer *server);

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

/* oversight.c */

/* Dismisses a client whom the overseer does not admit. `is_new` is as an Applicant's. */
bool oversight_check(NetServer *server, Connection *connection, bool is_new);
void oversight_note_departure(NetServer *server, const Seat *seat);

/* admin_links.c */

bool connection_is_admins(const NetServer *server, const Connection *connection);
/* Logs the attempt, at a bounded rate, and dismisses the client. */
void connection_rebuff(NetServer *server, Connection *connection);
void admin_link_take_hello(NetServer *server, Connection *connection, Reader *reader);
void admin_link_take_command(NetServer *server, Connection *connection, Reader *reader);
void admin_link_take_complete(NetServer *server, Connection *connection, Reader *reader);
/* Often, for a connection at STAGE_ADMIN. */
void admin_link_tend(NetServer *server, Connection *connection);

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

/* supplies.c: the content that clients fetch */

void supply_take_hello(NetServer *server, Connection *connection, const Hello *hello);
/* True if the client is to fetch before it is let in, which is asked of it once at most. */
bool supply_holds_back(NetServer *server, Connection *connection);
void supply_take_fetch(NetServer *server, Connection *connection, Reader *reader);
void supply_free(Supply *supply);
/* The others who are held back: those from that host, or all if it is NULL. */
size_t supplies_count_joining(const NetServer *server, const Connection *asker,
                              const uint32_t *host);
/* Once a beat. */
void supplies_tend(NetServer *server);

/* seats.c: a Seat pointer lasts until a seat is added or given up. */

bool key_is_owners(const NetServer *server, const PublicKey *key);
/* NULL if it has none. */
Seat *seat_of(NetServer *server, const Connection *connection);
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
