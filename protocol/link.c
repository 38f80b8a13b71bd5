#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "common/platform.h"
#include "common/prefetch.h"
#include "protocol/link_private.h"
#include "protocol/messages.h"

enum { ENET_HEADERS = 28, SMALLEST_SERVER_BUFFER = 1 << 20, BUFFER_BYTES_A_PEER = 4096 };

static size_t key_count(const Link *link) {
    return link->is_client ? link->host->peerCount : 1;
}

/* NULL on failure, with errno set. */
static Link *open_link(const ENetAddress *address, size_t peer_count, const KeyPair *keys) {
    enet_initialize();
    ENetHost *host = enet_host_create(address, peer_count, CHANNEL_COUNT, 0, 0);
    if (!host) {
        return NULL;
    }
    /* By default any peer may make us hold 32 MiB. */
    size_t largest = address ? MAX_CLIENT_MESSAGE_BYTES : MAX_SERVER_MESSAGE_BYTES;
    host->maximumPacketSize = largest + TUNNEL_OVERHEAD;
    host->maximumWaitingData = 2 * largest;
    Link *link = memory_new(1, sizeof *link);
    link->host = host;
    link->peers = memory_new(peer_count, sizeof *link->peers);
    link->backlogs = memory_new(peer_count, sizeof *link->backlogs);
    link->is_client = !address;
    link->keys = memory_copy(keys, key_count(link) * sizeof *keys);
    gate_install(link);
    return link;
}

Link *link_listen(const ListenDef *def, Error *error) {
    ENetAddress local = {def->address.host, def->address.port};
    Link *link = open_link(&local, def->peer_count, &def->keys);
    if (!link) {
        const char *cause = errno == EADDRINUSE ? "the port is already in use" : strerror(errno);
        char text[ADDRESS_TEXT_SIZE];
        address_format(def->address, text);
        error_set(error, "cannot listen on %s: %s", text, cause);
        return NULL;
    }
    link->def = *def;
    /* The system may grant far less, which is why link_gather exists. */
    int buffer = SMALLEST_SERVER_BUFFER + BUFFER_BYTES_A_PEER * (int)def->peer_count;
    enet_socket_set_option(link->host->socket, ENET_SOCKOPT_RCVBUF, buffer);
    enet_socket_set_option(link->host->socket, ENET_SOCKOPT_SNDBUF, buffer);
    return link;
}

Link *link_connect_many(Address server, const KeyPair *own, size_t count, Error *error) {
    Link *link = open_link(NULL, count, own);
    if (!link) {
        error_set(error, "cannot open a network socket: %s", strerror(errno));
        return NULL;
    }
    link->server = server;
    /* Sending to "any address" reaches this machine, which then answers from loopback. */
    link->server.host = server.host ? server.host : ENET_HOST_TO_NET_32(0x7f000001);
    return link;
}

Link *link_connect(Address server, const KeyPair *own, const PublicKey *expected, Error *error) {
    Link *link = link_connect_many(server, own, 1, error);
    if (link && expected) {
        link->expects_key = true;
        link->expected_key = *expected;
    }
    return link;
}

void link_close(Link *link) {
    if (!link) {
        return;
    }
    enet_host_flush(link->host);
    sodium_memzero(link->peers, link->host->peerCount * sizeof *link->peers);
    sodium_memzero(link->keys, key_count(link) * sizeof *link->keys);
    enet_host_destroy(link->host);
    free(link->keys);
    free(link->peers);
    free(link->backlogs);
    free(link->inbox.events.items);
    free(link->inbox.messages.items);
    free(link->unanswered.items);
    free(link->scratch.items);
    free(link->allowances);
    sodium_memzero(link, sizeof *link);
    free(link);
}

void link_drop(Link *link, Peer peer) {
    ENetPeer *raw = &link->host->peers[peer];
    /* ENet's farewell would make a peer that is slow to read discard the reason for it. */
    bool has_last_words = raw->state == ENET_PEER_STATE_DISCONNECT_LATER;
    if (link->peers[peer].stage == PEER_HALF_OPEN || has_last_words) {
        enet_peer_reset(raw);
    } else {
        enet_peer_disconnect_now(raw, 0);
    }
    greeting_forget(link, peer);
    sodium_memzero(&link->peers[peer], sizeof(LinkPeer));
}

void link_expel(Link *link, Peer peer) {
    if (link->peers[peer].stage == PEER_SECURE || link->is_client) {
        inbox_post(link, LINK_DISCONNECTED, peer, (Bytes){0});
    }
    link_drop(link, peer);
}

void link_admit(Link *link, Peer peer) {
    link->peers[peer].admitted = true;
}

void link_dismiss(Link *link, Peer peer) {
    enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

static void forget_backlog(ENetPacket *packet) {
    *(size_t *)packet->userData -= packet->dataLength;
}

/* Unreliable packets go unsequenced: ENet would otherwise drop those that jitter has reordered. */
static ENetPacket *new_packet(Link *link, Peer peer, Channel channel, size_t size) {
    bool reliable = channel != CHANNEL_UNRELIABLE;
    ENetPacket *packet = enet_packet_create(
        NULL, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && reliable) {
        link->backlogs[peer][channel] += size;
        packet->userData = &link->backlogs[peer][channel];
        packet->freeCallback = forget_backlog;
    }
    return packet;
}

static void send_packet(Link *link, Peer peer, Channel channel, ENetPacket *packet) {
    if (channel != CHANNEL_BULK) {
        link->peers[peer].bytes_sent += packet->dataLength + MESSAGE_OVERHEAD - TUNNEL_OVERHEAD;
    }
    /* ENet holds what we send to the limit that is meant for what we receive. */
    size_t limit = link->host->maximumPacketSize;
    link->host->maximumPacketSize = packet->dataLength;
    if (enet_peer_send(&link->host->peers[peer], (enet_uint8)channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
    link->host->maximumPacketSize = limit;
}

/* ENet silently makes a larger unreliable packet reliable. */
static size_t unreliable_room(const Link *link, Peer peer) {
    size_t room = link->host->peers[peer].mtu - ENET_HEADERS;
    return (room < MAX_UNRELIABLE_BYTES ? room : MAX_UNRELIABLE_BYTES) - TUNNEL_OVERHEAD;
}

void link_send(Link *link, Peer peer, Channel channel, const Writer *message) {
    bool fits = channel != CHANNEL_UNRELIABLE || message->count <= unreliable_room(link, peer);
    if (!fits || link->peers[peer].stage != PEER_SECURE) {
        return;
    }
    ENetPacket *packet = new_packet(link, peer, channel, message->count + TUNNEL_OVERHEAD);
    Bytes bytes = {message->items, message->count};
    if (packet && tunnel_seal(&link->peers[peer].tunnel, channel, bytes, packet->data)) {
        send_packet(link, peer, channel, packet);
    } else {
        enet_packet_destroy(packet);
        link_expel(link, peer);
    }
}

bool link_send_plain(Link *link, Peer peer, const Writer *message) {
    ENetPacket *packet = new_packet(link, peer, CHANNEL_RELIABLE, message->count);
    if (packet) {
        memcpy(packet->data, message->items, message->count);
        send_packet(link, peer, CHANNEL_RELIABLE, packet);
    }
    return packet != NULL;
}

void link_flush(Link *link) {
    enet_host_flush(link->host);
}

Address link_address(const Link *link) {
    return (Address){link->host->address.host, link->host->address.port};
}

bool link_was_answered(const Link *link) {
    return link->answered;
}

PeerStatus link_peer(const Link *link, Peer peer) {
    const ENetPeer *raw = &link->host->peers[peer];
    const LinkPeer *own = &link->peers[peer];
    return (PeerStatus){.address = {raw->address.host, raw->address.port},
                        .key = own->key,
                        .round_trip = raw->roundTripTime / 1000.0,
                        .silence = platform_now() - own->heard,
                        .backlog = link->backlogs[peer][CHANNEL_RELIABLE],
                        .bulk_backlog = link->backlogs[peer][CHANNEL_BULK],
                        .has_bulk = raw->channelCount > CHANNEL_BULK,
                        .unreliable_room = unreliable_room(link, peer),
                        .bytes_sent = own->bytes_sent,
                        .bytes_received = own->bytes_received,
                        .expected = own->tunnel.expected[CHANNEL_UNRELIABLE],
                        .received = own->tunnel.unreliable_opened};
}

const LinkCounts *link_counts(const Link *link) {
    return &link->counts;
}

void link_prefetch(const Link *link, Peer peer) {
    prefetch_bytes(&link->host->peers[peer], sizeof(ENetPeer));
    prefetch_bytes(&link->peers[peer], offsetof(LinkPeer, handshake));
}
