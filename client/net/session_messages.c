/* What a session does with each message from the server. */
#include <string.h>

#include "client/net/session_private.h"
#include "protocol/motd.h"

enum { MAX_NOTICES_A_FRAME = 256 };

static void read_welcome(Session *session, Reader *reader) {
    Attempt *attempt = &session->attempt;
    read_integer(reader, OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION);
    read_integer(reader, CODEC_DELTA, CODEC_DELTA);
    read_integer(reader, TICKS_PER_SECOND, TICKS_PER_SECOND);
    attempt->playback.interval = TICK_SECONDS * (double)read_integer(reader, 1, TICKS_PER_SECOND);
    session->hello.resume = read_integer(reader, 0, INT64_MAX);
    read_text(reader, session->server_name, sizeof session->server_name);
    declarations_read(&attempt->replica->declarations, reader);
    motd_read(reader, &session->motd);
    attempt->has_new_seat = reader_more(reader) && read_flag(reader);
    attempt->welcomed = true;
}

/* After a time-out the server keeps the seat, so that one is worth another try. */
static void read_bye(Session *session, Reader *reader) {
    char reason[REASON_SIZE];
    int64_t code = read_integer(reader, 0, INT32_MAX);
    read_text(reader, reason, sizeof reason);
    if (reader_ok(reader) && code == BYE_TIMEOUT) {
        session_lose_connection(session);
    } else if (reader_ok(reader)) {
        session_end(session, code == BYE_PASSWORD ? ENDED_PASSWORD : ENDED_OTHERWISE, "%s", reason);
    }
}

static void read_notice(Session *session, Reader *reader) {
    WireNotice wire;
    SessionNotice notice;
    _Static_assert(sizeof wire == sizeof notice, "a notice is handed on as it came");
    notice_read(reader, &wire);
    memcpy(&notice, &wire, sizeof notice);
    if (reader_ok(reader) && session->notices.count < MAX_NOTICES_A_FRAME) {
        ARRAY_PUSH(session->notices, notice);
    }
}

static void read_in_game(Session *session, int64_t type, Reader *reader) {
    Replica *replica = session->attempt.replica;
    switch (type) {
    case MESSAGE_WELCOME:
    case MESSAGE_CHUNK: /* one that came inside others */
        reader_fail(reader);
        break;
    case MESSAGE_DESIGN:
        replica_read_design(replica, reader);
        break;
    case MESSAGE_DESIGN_TEXT:
        arrivals_read(&replica->arrivals, reader);
        break;
    case MESSAGE_DECLARATIONS:
        replica_read_declarations(replica, reader);
        break;
    case MESSAGE_CHANGES:
        replica_read_changes(replica, reader);
        break;
    case MESSAGE_SNAPSHOT:
        session->stats.snapshots++;
        replica_read_snapshot(replica, reader);
        break;
    case MESSAGE_EFFECTS:
        replica_read_effects(replica, reader);
        break;
    case MESSAGE_NOTICE:
        read_notice(session, reader);
        break;
    case MESSAGE_ANSWER:
        session_read_answer(session, reader);
        break;
    case MESSAGE_REFUSAL:
        read_skip(reader);
        read_text(reader, session->refusal, sizeof session->refusal);
        session->has_refusal = true;
        break;
    case MESSAGE_CLOCK:
        session_read_clock(session, reader);
        break;
    case MESSAGE_PAUSE:
        session->attempt.paused = read_flag(reader);
        break;
    case MESSAGE_INPUT_PACE:
        input_pace_read(reader, &session->attempt.input_pace);
        break;
    default: /* It may be a newer server's. */
        break;
    }
}

static void end_as_unreadable(Session *session) {
    session->stats.decode_error = true;
    session_end(session, ENDED_OTHERWISE,
                "The server at %s sent something that this game cannot read.",
                session->address_text);
}

/* Unreliable messages can overtake the welcome, and are of no use without it. */
static void dispatch(Session *session, int64_t type, Reader *reader) {
    if (type == MESSAGE_BYE) {
        read_bye(session, reader);
    } else if (type == MESSAGE_MANIFEST) {
        session_read_manifest(session, reader);
    } else if (type == MESSAGE_FILE) {
        session_read_file(session, reader);
    } else if (session->attempt.welcomed) {
        read_in_game(session, type, reader);
    } else if (type == MESSAGE_WELCOME) {
        read_welcome(session, reader);
    }
}

/* A download takes as long as it takes, while it moves. */
static void read_chunk(Session *session, Reader *reader) {
    if (session->fetching.owes_hello) {
        session->waited = 0;
    }
    Writer message;
    if (!bulk_receive(&session->attempt.chunks, reader, MAX_SERVER_MESSAGE_BYTES, &message)) {
        return;
    }
    Unpacked unpacked;
    Reader whole = unpack(&unpacked, (Bytes){message.items, message.count}, MAX_SERVER_ELEMENTS);
    dispatch(session, message_type(&whole), &whole);
    if (unpacked.failed) {
        reader_fail(reader);
    }
    unpacked_free(&unpacked);
    free(message.items);
}

void session_read_message(Session *session, Bytes message) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message, MAX_SERVER_ELEMENTS);
    int64_t type = message_type(&reader);
    if (type == MESSAGE_CHUNK) {
        read_chunk(session, &reader);
    } else {
        dispatch(session, type, &reader);
    }
    if (unpacked.failed) {
        end_as_unreadable(session);
    }
    unpacked_free(&unpacked);
}

void session_report_designs(Session *session) {
    uint64_t hash = 0;
    ArrivalNews news = arrivals_poll(&session->attempt.replica->arrivals, &hash);
    if (news == ARRIVAL_UNSOUND) {
        end_as_unreadable(session);
    } else if (news == ARRIVAL_BUILT) {
        message_begin(&session->message, MESSAGE_DESIGN_BUILT, 1);
        write_integer(&session->message, (int64_t)hash);
        link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
    }
}

const char *session_take_refusal(Session *session) {
    bool had_refusal = session->has_refusal;
    session->has_refusal = false;
    return had_refusal ? session->refusal : NULL;
}

const SessionNotice *session_notices(const Session *session, size_t *count) {
    *count = session->notices.count;
    return session->notices.items;
}

bool session_is_paused(const Session *session) {
    return session->attempt.paused || session->attempt.playback.is_held;
}
