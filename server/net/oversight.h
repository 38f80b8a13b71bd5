/* What a net server offers to whoever decides who may join it and who may give it commands. */
#pragma once

#include "protocol/admin_messages.h"
#include "server/net/net_server.h"

enum { MAX_ADMIN_LINKS = 16, REMEMBERED_DEPARTURES = 64 };

/* Who sent a command. It may be kept after they have gone. */
typedef struct {
    Peer peer;
    int64_t serial; /* of the connection */
    PublicKey key;
    char address[ADDRESS_TEXT_SIZE];
    char player[PLAYER_NAME_SIZE]; /* "" unless they have a seat */
} Caller;

typedef struct {
    PublicKey key;
    uint32_t host;
    bool is_new; /* and so not playing, or coming back to a seat */
} Applicant;

typedef struct {
    ByeCode code;
    char reason[REASON_SIZE];
} Dismissal;

typedef struct {
    void *context;
    bool (*is_admin)(void *context, const PublicKey *key);
    /* If not, it says why. */
    bool (*admits)(void *context, const Applicant *applicant, Dismissal *dismissal);
    /* An admin's COMMAND or COMPLETE, to be answered now or later. */
    void (*take_line)(void *context, const Caller *caller, MessageType type,
                      const CommandLine *line);
    /* Whether it costs so little that it may come in every frame. May be NULL. */
    bool (*is_light)(const CommandLine *line);
} Overseer;

/* With none (NULL), everyone may join and nobody is an admin. */
void net_server_oversee(NetServer *server, const Overseer *overseer);
/* Removes those whom the overseer no longer admits, kept seats too, and counts them. */
size_t net_server_review(NetServer *server);
/* As net_server_notify, for the admins who are playing or watching. */
void net_server_notify_admins(NetServer *server, const Notice *notice);
/* These two do nothing if the caller has gone. */
void net_server_answer(NetServer *server, const Caller *caller, const Answer *answer);
void net_server_answer_failure(NetServer *server, const Caller *caller, int64_t id,
                               const char *reason);

typedef enum { PRESENCE_PLAYING, PRESENCE_AWAY, PRESENCE_LEFT } Presence;

typedef struct {
    int64_t number;
    char name[PLAYER_NAME_SIZE];
    PublicKey key;
    uint32_t host;
    Presence presence;
    double round_trip; /* while playing */
    double seconds;    /* for which they have had a seat, or had one */
} Attendee;

typedef ARRAY(Attendee) Roster;

/* Those with a seat and the last to have left, by number. The caller frees the items. */
Roster net_server_roster(const NetServer *server);
/* Takes a player's seat away, and tells them why if they are there. */
void net_server_kick(NetServer *server, int64_t number, const char *reason);
size_t net_server_admin_link_count(const NetServer *server);
const NetServerDef *net_server_def(const NetServer *server);
