/* One visit to a server: the connection, what is sent up it, and the replica that it fills. */
#pragma once

#include "client/net/replica.h"
#include "common/controls.h"

typedef struct {
    const char *address;   /* "HOST" or "HOST:PORT" */
    const char *name;      /* the player's */
    const char *ship;      /* an id for the server to resolve; NULL for the scenario's own */
    const char *ship_file; /* or the path of a ship file to send */
    bool ai_pilot;         /* asks the server's AI to fly the player's ship */
} SessionDef;

typedef enum { SESSION_CONNECTING, SESSION_PLAYING, SESSION_ENDED } SessionStatus;

typedef struct Session Session;

/* Never blocks and never fails: trouble shows as SESSION_ENDED. Copies what it needs of `def`. */
Session *session_open(const SessionDef *def);
/* Says goodbye. Accepts NULL. */
void session_close(Session *session);

/* Once a frame: receives, sends, and moves the replica to the moment to draw. `now` is
 * platform_now(). */
void session_update(Session *session, double now);

SessionStatus session_status(const Session *session);
/* Why the session ended, as a sentence for the player. */
const char *session_end_reason(const Session *session);
const Replica *session_replica(const Session *session);

typedef struct {
    uint64_t snapshots;
    uint64_t bytes;    /* received, with UDP and IP headers */
    bool decode_error; /* it ended because the server sent something malformed */
} SessionStats;

SessionStats session_stats(const Session *session);

/* Controls and held actions stay as they were last set. */
void session_set_controls(Session *session, Controls controls);
/* For actions that run while a button is down, such as "shoot". The shortest tap counts. */
void session_hold(Session *session, const char *action, bool held);
/* Asks the server to invoke an action once. `target` may be NULL. */
void session_request(Session *session, const char *action, const ReplicaEntity *target);
/* Why the server last refused a request, once; otherwise NULL. */
const char *session_take_refusal(Session *session);

/* Asks for the world to stand still. The server agrees only while this player is alone in it. */
void session_ask_pause(Session *session, bool pause);
bool session_is_paused(const Session *session);

/* The point to aim at now, for shots of that speed from the avatar to meet the target, allowing for
 * this session's delay. False if there is none. */
bool session_lead_point(const Session *session, const ReplicaEntity *target, double shot_speed,
                        Vec3 *point);
