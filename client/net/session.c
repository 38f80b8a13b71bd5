/* A session's life: connecting, playing, reconnecting and ending. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/net/session_private.h"
#include "common/files.h"
#include "common/log.h"
#include "common/text.h"

#define ANSWER_SECONDS 6.0 /* for a server to answer at all */
#define JOIN_SECONDS 25.0  /* for it to take the player in */
#define RECONNECT_SECONDS 60.0
#define LONGEST_SILENCE 4.0 /* from a server whose world is running */
#define ATTEMPT_SECONDS 10.0
#define LONGEST_FRAME 0.5 /* a frame that took longer does not count against the server */
#define METER_SECONDS 0.25

enum { MAX_MESSAGES_A_FRAME = 4096, GOODBYE_REPEATS = 3 };

void session_end(Session *session, SessionEnding ending, const char *format, ...) {
    if (session->status == SESSION_ENDED) {
        return;
    }
    char reason[sizeof session->end_reason.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    error_set(&session->end_reason, "%s", reason);
    session->status = SESSION_ENDED;
    session->ending = ending;
}

/* The server learns the file's name, and not the folders that it is kept in. */
static bool read_ship_file(Hello *hello, const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    text_copy_printable(hello->ship, sizeof hello->ship, slash ? slash + 1 : path);
    hello->ship_file.data =
        (const uint8_t *)file_read(path, MAX_SHIP_FILE_BYTES, &hello->ship_file.size, error);
    return hello->ship_file.data != NULL;
}

bool session_fill_hello(Hello *hello, const SessionDef *def, Error *error) {
    hello->protocol = PROTOCOL_VERSION;
    hello->codecs = 1U << CODEC_DELTA;
    hello->watching = def->ai_pilot;
    hello->spectates = def->spectates;
    text_copy_printable(hello->name, sizeof hello->name, def->name ? def->name : "");
    text_copy_printable(hello->ship, sizeof hello->ship, def->ship ? def->ship : "");
    text_copy_printable(hello->password, sizeof hello->password,
                        def->password ? def->password : "");
    return !def->ship_file || read_ship_file(hello, def->ship_file, error);
}

Session *session_open(const SessionDef *def) {
    Session *session = memory_new(1, sizeof *session);
    session->content = def->content ? content_retain(def->content) : NULL;
    session->shown = replica_create(session->content);
    session->draws_nothing = def->draws_nothing;
    session->keys = def->identity ? *def->identity : key_pair_random();
    text_copy_printable(session->address_text, sizeof session->address_text, def->address);
    text_copy_printable(session->server_key, KEY_TEXT_SIZE, def->server_key ? def->server_key : "");
    Error error;
    bool has_hello = session_fill_hello(&session->hello, def, &error);
    session_open_fetching(session, def);
    if (!has_hello || (def->identity_folder && !key_pair_open(def->identity_folder, "identity.key",
                                                              &session->keys, &error))) {
        session_end(session, ENDED_OTHERWISE, "%s", error.message);
    } else {
        session->lookup = lookup_start(def->address);
    }
    return session;
}

static void close_attempt(Session *session) {
    Attempt *attempt = &session->attempt;
    if (attempt->link) {
        session->earlier_bytes += link_counts(attempt->link)->received.bytes;
        link_drop(attempt->link, 0);
        link_close(attempt->link);
    }
    if (attempt->replica && attempt->replica != session->shown) {
        replica_destroy(attempt->replica);
    }
    session_drop_download(session);
    content_release(attempt->content);
    bulk_sender_free(&attempt->upload);
    free(attempt->chunks.items);
    *attempt = (Attempt){0};
    session->meter = (Meter){0};
}

/* ENet's own farewell would overtake this one, and it could be forged. Without it the server would
 * keep the seat, so it is said more than once. */
static void say_goodbye(Session *session) {
    bye_write(&session->message, BYE_LEAVING, "");
    for (int i = 0; i < GOODBYE_REPEATS; i++) {
        link_send(session->attempt.link, 0, CHANNEL_UNRELIABLE, &session->message);
        link_flush(session->attempt.link);
    }
    link_close(session->attempt.link);
    session->attempt.link = NULL;
}

void session_close(Session *session) {
    if (!session) {
        return;
    }
    lookup_abandon(session->lookup);
    if (session->attempt.secure) {
        say_goodbye(session);
    }
    close_attempt(session);
    replica_destroy(session->shown);
    session_close_fetching(session);
    content_release(session->content);
    free((void *)session->hello.ship_file.data);
    free(session->message.items);
    free(session->notices.items);
    session_free_commands(session);
    free(session);
}

static void start_attempt(Session *session) {
    close_attempt(session);
    PublicKey expected;
    bool is_known = key_parse(session->server_key, &expected);
    Error error;
    Link *link =
        link_connect(session->address, &session->keys, is_known ? &expected : NULL, &error);
    if (!link) {
        session_end(session, ENDED_OTHERWISE, "Cannot connect: %s.", error.message);
    }
    session->attempt = (Attempt){.link = link, .replica = replica_create(session->content)};
    session->attempt.replica->is_lazy = session->draws_nothing;
}

static void finish_lookup(Session *session) {
    Error error;
    if (lookup_finish(session->lookup, &session->address, &error)) {
        start_attempt(session);
    } else {
        session_end(session, ENDED_OTHERWISE, "Cannot connect: %s.", error.message);
    }
    session->lookup = NULL;
    session->waited = 0;
}

void session_lose_connection(Session *session) {
    if (session->status == SESSION_PLAYING) {
        session->status = SESSION_RECONNECTING;
        session->stats.connections_lost++;
    }
    session->attempt.age = INFINITY;
}

void session_list_designs(Hello *hello, const Content *content) {
    hello->design_count = 0;
    for (const Design *design; hello->design_count < MAX_OWN_DESIGNS &&
                               (design = own_design(content, hello->design_count));) {
        hello->designs[hello->design_count++] = design->hash;
    }
}

/* The server may name these at any time, so the attempt keeps the set that has them. */
static void list_designs(Session *session, Content *content) {
    Attempt *attempt = &session->attempt;
    content_release(attempt->content);
    attempt->content = content ? content_retain(content) : NULL;
    attempt->replica->content = content;
    session_list_designs(&session->hello, content);
}

void session_say_hello(Session *session) {
    list_designs(session, session_state_content(session));
    hello_write(&session->message, &session->hello);
    if (session->hello.ship_file.data) {
        bulk_sender_free(&session->attempt.upload);
        session_upload(session);
    } else {
        link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
    }
}

static void handle(Session *session, const LinkEvent *event) {
    Attempt *attempt = &session->attempt;
    attempt->silence = 0;
    if (event->kind == LINK_MESSAGE) {
        session_read_message(session, event->message);
        return;
    }
    if (event->kind == LINK_DISCONNECTED) {
        session_lose_connection(session);
        return;
    }
    PeerStatus server = link_peer(attempt->link, 0);
    key_format(&server.key, session->server_key);
    if (event->kind == LINK_WRONG_KEY) {
        session_end(session, ENDED_KEY_CHANGED,
                    "The key of the server at %s has changed. Either it has been set up afresh, or "
                    "someone is posing as it.",
                    session->address_text);
        return;
    }
    attempt->secure = true;
    session_begin_fetching(session);
    session_say_hello(session);
}

static bool is_live(const Session *session) {
    return session->status != SESSION_ENDED && isfinite(session->attempt.age);
}

static void receive(Session *session) {
    LinkEvent event;
    for (int i = 0; i < MAX_MESSAGES_A_FRAME && is_live(session); i++) {
        if (!link_poll(session->attempt.link, 0, &event)) {
            break;
        }
        handle(session, &event);
    }
    if (is_live(session)) {
        session_tend_fetching(session);
    }
    session->was_answered |= link_was_answered(session->attempt.link);
}

static void measure(Session *session, double now) {
    Meter *last = &session->meter;
    if (now - last->time < METER_SECONDS) {
        return;
    }
    PeerStatus server = link_peer(session->attempt.link, 0);
    Meter meter = {now, link_counts(session->attempt.link)->received.bytes, server.expected,
                   server.received};
    SessionStats *stats = &session->stats;
    double expected = (double)(meter.expected - last->expected);
    if (last->time > 0) {
        double rate = 8 * (double)(meter.bytes - last->bytes) / (now - last->time);
        double loss = expected > 0 ? 1 - (double)(meter.received - last->received) / expected : 0;
        stats->bits_per_second += (rate - stats->bits_per_second) / 4;
        stats->loss += (loss - stats->loss) / 4;
    }
    stats->round_trip = server.round_trip;
    stats->delay = playback_delay(&session->attempt.playback);
    *last = meter;
}

static void tell_if_seat_is_new(Session *session) {
    static const SessionNotice notice = {
        .kind = "server", .text = "Your seat was not kept, so you have joined again in a new one."};
    if (session->status == SESSION_RECONNECTING && session->attempt.has_new_seat) {
        log_info("joined again in a new seat");
        ARRAY_PUSH(session->notices, notice);
    }
}

static void play(Session *session, double now) {
    Attempt *attempt = &session->attempt;
    playback_advance(&attempt->playback, now, attempt->replica->newest, attempt->paused);
    replica_advance(attempt->replica, attempt->playback.time);
    measure(session, now);
    if (session->status != SESSION_PLAYING && replica_game(attempt->replica)) {
        tell_if_seat_is_new(session);
        replica_destroy(session->shown);
        session->shown = attempt->replica;
        session->status = SESSION_PLAYING;
        session_tell_pause(session);
    }
}

static void check_patience(Session *session, double elapsed) {
    Attempt *attempt = &session->attempt;
    const char *address = session->address_text;
    attempt->silence += elapsed;
    if (session->status == SESSION_PLAYING) {
        session->waited = 0;
        /* The news of a pause may be waiting behind a long answer. The link has a limit too. */
        bool may_be_silent = attempt->paused || session->commands.awaited.count > 0;
        if (attempt->silence > LONGEST_SILENCE && !may_be_silent) {
            session_lose_connection(session);
        }
        return;
    }
    attempt->age += elapsed;
    session->waited += elapsed;
    if (session->status == SESSION_RECONNECTING && session->waited > RECONNECT_SECONDS) {
        session_end(session, ENDED_OTHERWISE, "The connection to %s was lost: it timed out.",
                    address);
    } else if (!session->was_answered && session->waited > ANSWER_SECONDS) {
        session_end(session, ENDED_OTHERWISE,
                    "No answer from %s. Check the address, and that the server is running.",
                    address);
    } else if (session->status == SESSION_CONNECTING && session->waited > JOIN_SECONDS) {
        session_end(session, ENDED_OTHERWISE, "The server at %s answered, but joining timed out.",
                    address);
    }
}

/* A large world may take long to arrive, so an attempt that is hearing something goes on. */
static bool needs_new_attempt(const Session *session) {
    const Attempt *attempt = &session->attempt;
    return session->status != SESSION_ENDED && session->status != SESSION_PLAYING &&
           (!isfinite(attempt->age) || attempt->silence > ATTEMPT_SECONDS);
}

/* The place that the server holds is given back. */
static void stand_by(Session *session) {
    if (session->attempt.link) {
        say_goodbye(session);
        close_attempt(session);
    }
}

bool session_awaits_ship(const Session *session) {
    return session->fetching.awaits_ship;
}

void session_choose_ship(Session *session, const char *ship) {
    if (session_awaits_ship(session)) {
        session->fetching.awaits_ship = false;
        session->fetching.chooses_late = false;
        session->waited = 0;
        text_copy_printable(session->hello.ship, sizeof session->hello.ship, ship);
        start_attempt(session);
    }
}

void session_update(Session *session, double now) {
    double elapsed = clamp(now - session->last_update, 0, LONGEST_FRAME);
    session->last_update = now;
    session->shown->begun.count = 0;
    session->notices.count = 0;
    if (session->status != SESSION_ENDED && session->lookup && lookup_is_done(session->lookup)) {
        finish_lookup(session);
    }
    if (session->attempt.link && needs_new_attempt(session)) {
        start_attempt(session);
    }
    if (session->attempt.link) {
        receive(session);
        session_report_designs(session);
        bulk_send(&session->attempt.upload, session->attempt.link, 0);
        link_flush(session->attempt.link);
    }
    if (is_live(session) && session->attempt.welcomed && session->attempt.replica->changes_seen) {
        play(session, now);
    }
    if (session_awaits_ship(session)) {
        stand_by(session);
    } else if (session->status != SESSION_ENDED) {
        check_patience(session, elapsed);
    }
    session_hand_over_answers(session);
    /* A screen that sends nothing must still be heard from. */
    session_send(session, now - 3 * TICK_SECONDS);
}

SessionStatus session_status(const Session *session) {
    return session->status;
}

const char *session_end_reason(const Session *session) {
    return session->end_reason.message;
}

SessionEnding session_ending(const Session *session) {
    return session->ending;
}

const char *session_server_key(const Session *session) {
    return session->server_key;
}

const Motd *session_motd(const Session *session) {
    return &session->motd;
}

const char *session_server_name(const Session *session) {
    return session->server_name;
}

const Replica *session_replica(const Session *session) {
    return session->shown;
}

SessionStats session_stats(const Session *session) {
    SessionStats stats = session->stats;
    const Link *link = session->attempt.link;
    stats.bytes = session->earlier_bytes + (link ? link_counts(link)->received.bytes : 0);
    stats.loss = clamp(stats.loss, 0, 1);
    return stats;
}
