/* Encrypted messages over UDP. A peer exists, for the link's user, from the end of its handshake.
 */
#pragma once

#include "protocol/address.h"
#include "protocol/link_counts.h"
#include "protocol/query.h"
#include "protocol/tunnel.h"

enum { MAX_UNRELIABLE_BYTES = 1200 };
/* What a message that travels alone costs besides itself: IP, UDP, ENet and the tunnel. */
enum { MESSAGE_OVERHEAD = 28 + 12 + TUNNEL_OVERHEAD };

typedef struct Link Link;
/* A number below the link's count of peers. It is used again after a peer has gone. */
typedef size_t Peer;

typedef enum {
    LINK_CONNECTED,
    LINK_MESSAGE,
    LINK_DISCONNECTED,
    LINK_WRONG_KEY, /* the server is not the one expected; it has learnt nothing of the client */
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    Peer peer;
    Bytes message; /* lasts until the next poll */
} LinkEvent;

typedef struct {
    Address address;
    size_t peer_count;
    KeyPair keys;
    bool limit_loopback; /* otherwise loopback addresses are exempt from per-address limits */
    /* Answers A2S queries. */
    void (*describe)(void *context, ServerInfo *info);
    PlayerLister *list_player;
    void *context;
} ListenDef;

/* NULL on failure. */
Link *link_listen(const ListenDef *def, Error *error);
/* The server is peer 0. `expected` is NULL to accept any key. NULL on failure. */
Link *link_connect(Address server, const KeyPair *own, const PublicKey *expected, Error *error);
/* A connection for each pair of keys, all over one socket. They are its peers, in that order. */
Link *link_connect_many(Address server, const KeyPair *own, size_t count, Error *error);
/* Sends what is queued, and nothing more. Accepts NULL. */
void link_close(Link *link);

/* Sends what is queued, and waits up to that long for one event. It may give up sooner. */
bool link_poll(Link *link, double seconds, LinkEvent *event);
/* Sends what is queued, and empties the socket for later polls, so that it does not overflow during
 * long work. It ends the life of the last event's message. */
void link_gather(Link *link);
/* Queues a message. An unreliable one that is over link_unreliable_room is dropped. */
void link_send(Link *link, Peer peer, Channel channel, const Writer *message);
void link_flush(Link *link);

/* How many handshakes wait for their turn. */
size_t link_queue_length(const Link *link);
/* A server that is short of time answers them more slowly. */
void link_slow_queue(Link *link, bool is_slow);

/* Until it is admitted a peer has ten seconds from its turn, and may be pushed out by a newer one.
 */
void link_admit(Link *link, Peer peer);
/* Disconnects once what is queued has been delivered. LINK_DISCONNECTED follows. */
void link_dismiss(Link *link, Peer peer);
/* Disconnects at once, with no event. */
void link_drop(Link *link, Peer peer);

Address link_address(const Link *link);
/* Whether the server has answered a client's link at all. */
bool link_was_answered(const Link *link);

typedef struct {
    Address address;
    PublicKey key;
    double round_trip;
    double silence;          /* seconds since its last genuine message */
    size_t backlog;          /* bytes of reliable messages that it has not acknowledged */
    size_t bulk_backlog;     /* the same, on the bulk channel */
    bool has_bulk;           /* it connected with that channel */
    size_t unreliable_room;  /* the largest unreliable message */
    uint64_t bytes_sent;     /* an estimate, with all headers, of all but bulk */
    uint64_t bytes_received; /* by a client, with all headers */
    /* Of its unreliable messages: */
    uint64_t expected, received;
} PeerStatus;

PeerStatus link_peer(const Link *link, Peer peer);
const LinkCounts *link_counts(const Link *link);

/* Hints, for fetching memory ahead of its use: */
/* Whose event is so many after the next, or any peer if there is none yet. */
Peer link_coming_peer(const Link *link, size_t ahead);
/* It will soon be sent something. */
void link_prefetch(const Link *link, Peer peer);
