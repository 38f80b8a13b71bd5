/* What the link's files share. */
#pragma once

#include <enet/enet.h>

#include "protocol/link.h"

enum { ADDRESS_BUCKETS = 4096, UDP_AND_IP_HEADERS = 28 };

typedef enum {
    PEER_FREE,
    PEER_HALF_OPEN,
    PEER_SHAKING,
    PEER_QUEUED, /* its handshake waits for its turn to be answered */
    PEER_SECURE
} PeerStage;

typedef struct {
    PeerStage stage;
    bool admitted;
    uint64_t serial; /* no other peer has had it */
    double since;
    double heard;
    double pinged;
    double datagram_allowance;
    uint64_t bytes_sent, bytes_received;
    Tunnel tunnel;
    PublicKey key;
    Handshake handshake;
} LinkPeer;

typedef struct {
    double handshakes, queries;
} AddressAllowances;

typedef struct {
    LinkEventKind kind;
    Peer peer;
    uint64_t serial;
    size_t start, size; /* of its message */
} PostedEvent;

typedef struct {
    ARRAY(PostedEvent) events;
    size_t next;
    Writer messages;
} Inbox;

struct Link {
    ENetHost *host;
    LinkPeer *peers;
    /* By peer and channel; apart from the peers, for ENet frees packets when it will. */
    size_t (*backlogs)[CHANNEL_COUNT];
    uint64_t peers_ever;
    Inbox inbox;
    double serviced_at;
    bool is_hearing, has_more; /* as of the last service call */
    LinkCounts counts;
    double next_tending;
    Writer scratch;
    KeyPair *keys; /* a server's one, or a client's by peer */

    bool is_client;
    /* A client's: */
    Address server;
    bool answered;
    double next_knock;
    bool expects_key;
    PublicKey expected_key;
    /* A server's: */
    ListenDef def;
    ARRAY(Peer) unanswered; /* oldest first */
    double answer_allowance;
    bool answers_slowly;
    uint8_t secret[16];
    AddressAllowances *allowances; /* by a hash of the address */
};

/* link.c */

/* Drops a peer, and reports that if the link's user knew of it. */
void link_expel(Link *link, Peer peer);
/* Reliably, and outside the tunnel. */
bool link_send_plain(Link *link, Peer peer, const Writer *message);

/* link_inbox.c */

/* Copies the message. */
void inbox_post(Link *link, LinkEventKind kind, Peer peer, Bytes message);
/* Opens a secure peer's packet where it lies, and posts it if it is genuine. */
void inbox_open_packet(Link *link, Peer peer, Channel channel, uint8_t *packet, size_t size);

/* link_greeting.c */

void greeting_begin(Link *link, Peer peer);
void greeting_take(Link *link, Peer peer, Bytes message);
void greeting_answer_some(Link *link, double now);
/* Takes it out of the queue, if it is there. */
void greeting_forget(Link *link, Peer peer);

/* link_tending.c: only while the inbox is empty, so that no peer becomes secure before the link's
 * user has heard that the last with its number has gone. */
void link_tend(Link *link);

/* gate.c: sees every datagram before ENet does. */
void gate_install(Link *link);
void gate_knock(Link *link);
