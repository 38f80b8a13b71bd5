/* What the link and its gate share. */
#pragma once

#include <enet/enet.h>

#include "protocol/link.h"

enum { ADDRESS_BUCKETS = 4096, UDP_AND_IP_HEADERS = 28 };

typedef enum { PEER_FREE, PEER_HALF_OPEN, PEER_SHAKING, PEER_SECURE } PeerStage;

typedef struct {
    PeerStage stage;
    bool admitted;
    double since;
    double heard;
    double next_ping;
    double datagram_allowance;
    uint64_t bytes_sent, bytes_received;
    Handshake handshake;
    PublicKey key;
    Tunnel tunnel;
} LinkPeer;

typedef struct {
    double handshakes, queries;
} AddressAllowances;

struct Link {
    ENetHost *host;
    LinkPeer *peers;
    /* By peer and channel; apart from the peers, for ENet frees packets when it will. */
    size_t (*backlogs)[CHANNEL_COUNT];
    ARRAY(Peer) gone; /* those whose LINK_DISCONNECTED is still to be reported */
    ENetPacket *received;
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
    uint8_t secret[16];
    AddressAllowances *allowances; /* by a hash of the address */
};

/* link.c: drops a peer, and reports that if the link's user knew of it. */
void link_expel(Link *link, Peer peer);

/* gate.c: sees every datagram before ENet does. */
void gate_install(Link *link);
void gate_knock(Link *link);
