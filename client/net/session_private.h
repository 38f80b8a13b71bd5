/* The inside of a session. */
#pragma once

#include "client/net/gathering.h"
#include "client/net/lookup.h"
#include "client/net/playback.h"
#include "client/net/replica_private.h"
#include "client/net/session.h"
#include "common/platform.h"
#include "protocol/bulk.h"
#include "protocol/input_pace.h"
#include "protocol/watching.h"

/* One try at being connected. A reconnection starts all of it afresh. */
typedef struct {
    Link *link;
    double age; /* seconds */
    double silence;
    bool secure;
    bool welcomed;
    bool has_new_seat; /* and not the one that its hello asked for */
    bool paused;
    bool has_consulted;
    Content *content; /* whose designs its hello listed; may be NULL */
    Replica *replica;
    Playback playback;
    int64_t jumps;
    WireViewpoint viewpoint; /* as it was last sent */
    double next_viewpoint;
    InputMessage input;
    double next_input;
    InputPace input_pace;
    BulkSender upload;
    Writer chunks; /* of the message that is coming in bulk */
} Attempt;

/* Counts as they stood when the rates were last worked out. */
typedef struct {
    double time;
    uint64_t bytes, expected, received;
} Meter;

typedef ARRAY(SessionAnswer) SessionAnswers;

typedef struct {
    int64_t made;
    ARRAY(int64_t) awaited;
    SessionAnswers gathered, given; /* since the last update, and by it */
} SessionCommands;

typedef struct {
    ListedContent own;
    ListedContent in_use; /* none until the server's has differed */
    char cache_folder[PATH_SIZE];
    Manifest told;        /* the latest that both ends know of */
    bool has_news;        /* no gathering has been started for that */
    bool owes_hello;      /* the server waits for another before it gives a seat */
    Gathering *gathering; /* NULL for none */
    bool chooses_late, awaits_ship;
} Fetching;

struct Session {
    SessionStatus status;
    SessionEnding ending;
    Error end_reason;
    char address_text[256];
    Lookup *lookup;
    Address address;
    KeyPair keys;
    char server_key[KEY_TEXT_SIZE];
    char server_name[SERVER_NAME_SIZE];
    Motd motd;
    Content *content;
    Fetching fetching;
    Hello hello; /* it owns the ship file's bytes */
    Writer message;

    Attempt attempt;
    Replica *shown; /* the attempt's, once that is playing; until then the one before */
    double waited;  /* seconds since it was last playing */
    double last_update;
    bool was_answered;
    bool draws_nothing;

    SessionStats stats;
    uint64_t earlier_bytes; /* of the attempts before this one */
    Meter meter;

    Controls controls;
    uint32_t held;
    uint32_t tapped; /* held at some moment since the last input was sent */
    bool wants_pause;
    int64_t requests_made;
    SessionCommands commands;
    char refusal[REASON_SIZE];
    bool has_refusal;
    ARRAY(SessionNotice) notices;
};

/* session.c */

/* Only the first ending counts. */
void session_end(Session *session, SessionEnding ending, const char *format, ...) PRINTF_LIKE(3);
/* Marks the attempt as dead; the next update starts another. */
void session_lose_connection(Session *session);
void session_say_hello(Session *session);
/* The caller frees the bytes of its ship file. */
bool session_fill_hello(Hello *hello, const SessionDef *def, Error *error);
void session_list_designs(Hello *hello, const Content *content);

/* session_fetching.c */

void session_open_fetching(Session *session, const SessionDef *def);
void session_close_fetching(Session *session);
/* Before each connection's first hello. */
void session_begin_fetching(Session *session);
/* Puts what the client has in its hello, and returns that set, which may be NULL. */
Content *session_state_content(Session *session);
void session_read_manifest(Session *session, Reader *reader);
void session_read_file(Session *session, Reader *reader);
/* In each update of a live attempt. */
void session_tend_fetching(Session *session);
void session_drop_download(Session *session);

/* session_messages.c */

void session_read_message(Session *session, Bytes message);
/* Tells the server of the designs that have been built. */
void session_report_designs(Session *session);

/* session_commands.c */

void session_read_answer(Session *session, Reader *reader);
/* At the end of each update. */
void session_hand_over_answers(Session *session);
void session_free_commands(Session *session);

/* session_watching.c */

void session_read_clock(Session *session, Reader *reader);

/* session_input.c */

void session_tell_pause(Session *session);
/* Starts sending the session's message in bulk. No other may be going. */
void session_upload(Session *session);
