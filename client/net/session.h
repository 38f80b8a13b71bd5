/* One visit to a server: the connection, what is sent up it, and the replica that it fills. When
 * the connection drops, the session makes another, and asks for the same seat. */
#pragma once

#include "client/net/replica.h"
#include "common/content/content.h"
#include "common/controls.h"
#include "common/motd.h"

typedef struct {
    const char *address;   /* "HOST" or "HOST:PORT" */
    const char *name;      /* the player's */
    const char *ship;      /* an id for the server to resolve; NULL for the scenario's own */
    const char *ship_file; /* or the path of a ship file to send */
    bool ai_pilot;         /* asks the server's AI to fly the player's ship */
    bool spectates;        /* asks for a view and no player, which needs an admin's key */
    bool draws_nothing;    /* so a form's motion is worked out only when it is asked for */
    /* Each of these may be NULL. */
    const char *password;
    const char *identity_folder; /* where identity.key is kept, or made; NULL for a passing one */
    const struct KeyPair *identity; /* or the pair itself */
    const char *server_key;         /* as session_server_key gave it on an earlier visit */
    Content *content;               /* designs that the server then need not send */
    const char *cache_folder;       /* where fetched files are kept */
    bool fetches; /* what `content` lacks of the server's, before it joins and after any change */
    bool chooses_late; /* waits for session_choose_ship, if that brings new ships */
} SessionDef;

typedef enum {
    SESSION_CONNECTING,
    SESSION_PLAYING,
    SESSION_ENDED,
    SESSION_RECONNECTING, /* the replica stands as it last was */
} SessionStatus;

/* The endings that a player can do something about. */
typedef enum { ENDED_OTHERWISE, ENDED_PASSWORD, ENDED_KEY_CHANGED } SessionEnding;

typedef struct Session Session;

/* Never blocks and never fails: trouble shows as SESSION_ENDED. Copies what it needs of `def`. */
Session *session_open(const SessionDef *def);
/* Says goodbye. Accepts NULL. */
void session_close(Session *session);

/* Once a frame: receives, and moves the replica to the moment to draw. `now` is platform_now(). */
void session_update(Session *session, double now);
/* Once a frame, as soon as the controls are set: sends them, at most once a tick. */
void session_send(Session *session, double now);

SessionStatus session_status(const Session *session);
/* Why the session ended, as a sentence for the player. */
const char *session_end_reason(const Session *session);
SessionEnding session_ending(const Session *session);
/* In hexadecimal; "" until the server has shown it. With ENDED_KEY_CHANGED, the new one. */
const char *session_server_key(const Session *session);
const char *session_server_name(const Session *session);
const Motd *session_motd(const Session *session);
/* It is another after each reconnection, whose entities and clock need not follow on. */
const Replica *session_replica(const Session *session);

typedef enum { FETCH_NONE, FETCH_CHECKING, FETCH_DOWNLOADING, FETCH_BUILDING } FetchStep;

typedef struct {
    FetchStep step;
    size_t bytes, total_bytes;
    size_t files;
} FetchProgress;

/* Meanwhile it is not connected, so the player may take any time. */
bool session_awaits_ship(const Session *session);
/* By its id; "" for the scenario's own. */
void session_choose_ship(Session *session, const char *ship);
FetchProgress session_fetch_progress(const Session *session);
/* The server's set with the player's own shaders, until the next update; NULL while the player's
 * own is the same. */
Content *session_fetched_content(const Session *session);

typedef struct {
    uint64_t snapshots;
    uint64_t bytes; /* received, with UDP and IP headers */
    uint64_t connections_lost;
    bool decode_error; /* it ended because the server sent something malformed */
    /* Of about the last second: */
    double round_trip; /* seconds */
    double loss;       /* the share of snapshots that never came */
    double bits_per_second;
    double delay; /* seconds that the drawing runs behind the snapshots */
} SessionStats;

SessionStats session_stats(const Session *session);

/* Controls and held actions stay as they were last set. */
void session_set_controls(Session *session, Controls controls);
/* For actions that run while a button is down, such as "shoot". The shortest tap counts. */
void session_hold(Session *session, const char *action, bool held);
/* Asks the server to invoke an action once. `target` and `text` may be NULL; a text is cut to 255
 * bytes. */
void session_request(Session *session, const char *action, const ReplicaEntity *target,
                     const char *text);
/* All that a request can carry. */
typedef struct {
    const ReplicaEntity *target; /* may be NULL */
    double amount;
    Vec3 point;
    const char *text; /* may be NULL */
} Particulars;

void session_ask(Session *session, const char *action, Particulars particulars);
/* Sends a ship file, to fly in place of the docked ship, now and after every respawn. `name` stands
 * for the file in messages. If the server agrees, the avatar is soon another entity, with a new
 * log; if not, session_take_refusal says why. The world must not be paused. */
void session_refit(Session *session, const char *name, const void *bytes, size_t size);
/* Why the server last refused a request, once; otherwise NULL. */
const char *session_take_refusal(Session *session);

/* A line for the player to read. All three are printable UTF-8. */
typedef struct {
    char kind[64]; /* the base game's: "chat", "team-chat", "kill", "news" */
    char from[64]; /* "" unless a player said it */
    char text[256];
} SessionNotice;

/* Those that arrived during the last session_update. */
const SessionNotice *session_notices(const Session *session, size_t *count);

typedef struct {
    int64_t id;
    bool ok;
    const char *text; /* printable lines; for a completion, a candidate each */
    const char *json; /* one object; a failure's has "error" */
} SessionAnswer;

/* Sends an admin's command, and returns the id of its answer. One always comes: a failure, if the
 * connection is lost first. */
int64_t session_command(Session *session, const char *const *words, size_t count);
/* The same, to ask what the last word could be. */
int64_t session_complete(Session *session, const char *const *words, size_t count);
/* Those that the last session_update brought. They last until the next. */
const SessionAnswer *session_answers(const Session *session, size_t *count);

/* Asks for the world to stand still. The server agrees only while this player is alone in it. */
void session_ask_pause(Session *session, bool pause);
bool session_is_paused(const Session *session);

/* How the world's time runs. */
typedef struct {
    double speed;  /* 1 is real time */
    int64_t jumps; /* when it changes, nothing that is drawn follows on from the last frame */
    bool is_held;  /* by an admin, or in a replay */
} SessionClock;

SessionClock session_clock(const Session *session);

/* For a spectator, once a frame. It is sent what is near the entity with that key, or near `eye`
 * while there is none. An entity with no form stands for the form that it refers to. */
void session_look(Session *session, Vec3 eye, uint64_t followed);
/* In each frame that needs the reference entities, such as a map's systems. They then arrive over
 * some seconds, and stay. */
void session_consult(Session *session);

/* The point to aim at now, for shots of that speed from the avatar to meet the target, allowing for
 * this session's delay. False if there is none. */
bool session_lead_point(const Session *session, const ReplicaEntity *target, double shot_speed,
                        Vec3 *point);
