#include "client/net/session.h"

#include <string.h>

#include "client/net/lookup.h"
#include "client/net/playback.h"
#include "client/net/replica_private.h"
#include "common/files.h"
#include "common/text.h"

#define ANSWER_SECONDS 6.0 /* for a server to answer at all */
#define JOIN_SECONDS 30.0  /* for it to take the player in */
#define LONGEST_FRAME 0.5  /* a frame that took longer does not count against the server */

enum { MAX_MESSAGES_A_FRAME = 4096 };

struct Session {
    SessionStatus status;
    Error end_reason;
    char address[256];
    Lookup *lookup;
    Link *link;
    bool connected;
    bool welcomed;
    double waited;
    double last_update;
    Writer message; /* holds the hello until the link is up */

    Replica *replica;
    Playback playback;
    SessionStats stats;

    Controls controls;
    uint32_t held;
    uint32_t tapped; /* held at some moment since the last frame was sent */
    InputMessage input;
    double next_input;
    int64_t requests_made;
    char refusal[REASON_SIZE];
    bool has_refusal;
    bool paused;
};

static void end(Session *session, const char *format, const char *detail) {
    if (session->status != SESSION_ENDED) {
        session->status = SESSION_ENDED;
        error_set(&session->end_reason, format, detail);
    }
}

static void write_hello(Session *session, const SessionDef *def) {
    Hello hello = {
        .protocol = PROTOCOL_VERSION, .codecs = 1U << CODEC_PLAIN, .watching = def->ai_pilot};
    text_copy_printable(hello.name, sizeof hello.name, def->name ? def->name : "");
    text_copy_printable(hello.ship, sizeof hello.ship, def->ship ? def->ship : "");
    char *file = NULL;
    if (def->ship_file) {
        Error error;
        file = file_read(def->ship_file, MAX_SHIP_FILE_BYTES, &hello.ship_file.size, &error);
        if (!file) {
            end(session, "%s", error.message);
        }
        /* The server learns the file's name, and not the folders that it is kept in. */
        const char *slash = strrchr(def->ship_file, '/');
        text_copy_printable(hello.ship, sizeof hello.ship, slash ? slash + 1 : def->ship_file);
        hello.ship_file.data = (const uint8_t *)file;
    }
    hello_write(&session->message, &hello);
    free(file);
}

Session *session_open(const SessionDef *def) {
    Session *session = memory_new(1, sizeof *session);
    session->replica = replica_create();
    text_copy_printable(session->address, sizeof session->address, def->address);
    write_hello(session, def);
    session->lookup = lookup_start(def->address);
    return session;
}

void session_close(Session *session) {
    if (!session) {
        return;
    }
    if (session->lookup) {
        lookup_finish(session->lookup, &(Address){0}, &(Error){{0}});
    }
    link_close(session->link);
    replica_destroy(session->replica);
    free(session->message.items);
    free(session);
}

static void start_connecting(Session *session) {
    Address address;
    Error error;
    if (lookup_finish(session->lookup, &address, &error)) {
        session->link = link_connect(address, &error);
    }
    session->lookup = NULL;
    session->waited = 0;
    if (!session->link) {
        end(session, "Cannot connect: %s.", error.message);
    }
}

static void read_welcome(Session *session, Reader *reader) {
    read_integer(reader, OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION);
    read_integer(reader, CODEC_PLAIN, CODEC_PLAIN);
    double tick_seconds = 1 / (double)read_integer(reader, 1, 1000);
    session->replica->tick_seconds = tick_seconds;
    session->playback.interval = tick_seconds * (double)read_integer(reader, 1, 1000);
    declarations_read(&session->replica->declarations, reader);
    session->welcomed = true;
}

static void read_bye(Session *session, Reader *reader) {
    char reason[REASON_SIZE];
    read_skip(reader);
    read_text(reader, reason, sizeof reason);
    if (reader_ok(reader)) {
        end(session, "%s", reason);
    }
}

static void read_in_game(Session *session, int64_t type, Reader *reader) {
    switch (type) {
    case MESSAGE_WELCOME:
        reader_fail(reader);
        break;
    case MESSAGE_DESIGN:
        replica_read_design(session->replica, reader);
        break;
    case MESSAGE_CHANGES:
        replica_read_changes(session->replica, reader);
        break;
    case MESSAGE_SNAPSHOT:
        session->stats.snapshots++;
        replica_read_snapshot(session->replica, reader);
        break;
    case MESSAGE_EFFECTS:
        replica_read_effects(session->replica, reader);
        break;
    case MESSAGE_REFUSAL:
        read_skip(reader);
        read_text(reader, session->refusal, sizeof session->refusal);
        session->has_refusal = true;
        break;
    case MESSAGE_PAUSE:
        session->paused = read_flag(reader);
        break;
    default: /* It may be a newer server's. */
        break;
    }
}

/* Unreliable messages can overtake the welcome, and are of no use without it. */
static void read_message(Session *session, Bytes message) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message);
    int64_t type = message_type(&reader);
    if (type == MESSAGE_BYE) {
        read_bye(session, &reader);
    } else if (session->welcomed) {
        read_in_game(session, type, &reader);
    } else if (type == MESSAGE_WELCOME) {
        read_welcome(session, &reader);
    }
    if (unpacked.failed) {
        session->stats.decode_error = true;
        end(session, "The server at %s sent something that this game cannot read.",
            session->address);
    }
    unpacked_free(&unpacked);
}

static void receive(Session *session) {
    LinkEvent event;
    for (int i = 0; i < MAX_MESSAGES_A_FRAME && session->status != SESSION_ENDED; i++) {
        if (!link_poll(session->link, 0, &event)) {
            return;
        }
        if (event.kind == LINK_CONNECTED) {
            session->connected = true;
            link_send(session->link, 0, CHANNEL_RELIABLE, &session->message);
        } else if (event.kind == LINK_MESSAGE) {
            read_message(session, event.message);
        } else {
            end(session, "The connection to %s was lost.", session->address);
        }
    }
}

/* At most one frame a tick. Each message repeats the last few, so a lost one loses nothing. */
static void send_input(Session *session, double now) {
    if (now < session->next_input) {
        return;
    }
    session->next_input = fmax(session->next_input + TICK_SECONDS, now - TICK_SECONDS / 2);
    InputMessage *input = &session->input;
    memmove(input->frames + 1, input->frames, (INPUT_REPEATS - 1) * sizeof *input->frames);
    input->frames[0] = (InputFrame){session->controls, session->held | session->tapped};
    input->frame_count += input->frame_count < INPUT_REPEATS;
    input->sequence++;
    input->changes_seen = session->replica->changes_seen;
    session->tapped = 0;
    input_write(&session->message, input);
    link_send(session->link, 0, CHANNEL_UNRELIABLE, &session->message);
}

static void check_patience(Session *session, double now) {
    session->waited += clamp(now - session->last_update, 0, LONGEST_FRAME);
    session->last_update = now;
    if (!session->connected && session->waited > ANSWER_SECONDS) {
        end(session, "No answer from %s. Check the address, and that the server is running.",
            session->address);
    } else if (session->waited > JOIN_SECONDS) {
        end(session, "The server at %s answered, but never let this player in.", session->address);
    }
}

static void play(Session *session, double now) {
    Replica *replica = session->replica;
    send_input(session, now);
    if (replica->changes_seen) {
        playback_advance(&session->playback, now, replica->newest, session->paused);
        replica_advance(replica, session->playback.time);
    }
    if (replica_game(replica)) {
        session->status = SESSION_PLAYING;
    }
}

void session_update(Session *session, double now) {
    session->replica->begun.count = 0;
    if (session->status != SESSION_ENDED && session->lookup && lookup_is_done(session->lookup)) {
        start_connecting(session);
    }
    if (session->link) {
        receive(session);
    }
    if (session->welcomed && session->status != SESSION_ENDED) {
        play(session, now);
    }
    if (session->status == SESSION_CONNECTING) {
        check_patience(session, now);
    }
    if (session->link) {
        link_flush(session->link);
    }
}

SessionStatus session_status(const Session *session) {
    return session->status;
}

const char *session_end_reason(const Session *session) {
    return session->end_reason.message;
}

const Replica *session_replica(const Session *session) {
    return session->replica;
}

SessionStats session_stats(const Session *session) {
    SessionStats stats = session->stats;
    stats.bytes = session->link ? link_bytes_received(session->link) : 0;
    return stats;
}

void session_set_controls(Session *session, Controls controls) {
    session->controls = controls;
}

void session_hold(Session *session, const char *action, bool held) {
    const Declarations *declarations = &session->replica->declarations;
    size_t index = declarations_action(declarations, action);
    uint32_t bit = index == SIZE_MAX ? 0 : declarations->actions.items[index].held_bit;
    session->held = held ? session->held | bit : session->held & ~bit;
    session->tapped |= session->held;
}

void session_request(Session *session, const char *action, const ReplicaEntity *target) {
    Request request = {.id = ++session->requests_made,
                       .action = declarations_action(&session->replica->declarations, action),
                       .target = (int64_t)replica_key(target)};
    if (session->status == SESSION_PLAYING && request.action != SIZE_MAX) {
        request_write(&session->message, &request);
        link_send(session->link, 0, CHANNEL_RELIABLE, &session->message);
    }
}

const char *session_take_refusal(Session *session) {
    bool had_refusal = session->has_refusal;
    session->has_refusal = false;
    return had_refusal ? session->refusal : NULL;
}

void session_ask_pause(Session *session, bool pause) {
    if (session->status == SESSION_PLAYING) {
        message_begin(&session->message, MESSAGE_PAUSE, 1);
        write_flag(&session->message, pause);
        link_send(session->link, 0, CHANNEL_RELIABLE, &session->message);
    }
}

bool session_is_paused(const Session *session) {
    return session->paused;
}

/* What is drawn is a delay and half a round trip old, and an aim takes the other half to arrive. So
 * the direction is worked out for that later moment, and shown from where the ship is drawn. */
bool session_lead_point(const Session *session, const ReplicaEntity *target, double shot_speed,
                        Vec3 *point) {
    const ReplicaEntity *avatar = replica_avatar(session->replica);
    if (!replica_design(avatar) || !replica_design(target)) {
        return false;
    }
    Motion own = replica_motion(avatar);
    Motion other = replica_motion(target);
    double lag = playback_delay(&session->playback) + link_round_trip(session->link, 0);
    Vec3 velocity = vec3_sub(other.velocity, own.velocity);
    Vec3 offset = vec3_add_scaled(vec3_sub(other.position, own.position), velocity, lag);
    double seconds = intercept_time(offset, velocity, shot_speed);
    *point = vec3_add(own.position, vec3_add_scaled(offset, velocity, seconds));
    return seconds >= 0;
}
