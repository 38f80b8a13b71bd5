#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "common/platform.h"
#include "protocol/link_private.h"
#include "protocol/messages.h"

#define TENDING_SECONDS 0.02
#define KNOCK_SECONDS 0.2
#define PING_SECONDS 0.5
#define UNADMITTED_SECONDS 10.0

enum { ENET_HEADERS = 28 };
enum { TIMEOUT_MS = 15000, SLOW_LINE_BYTES_PER_MS = 24, RELIABLE_WINDOW_BYTES = 8192 };
enum { GUESSED_ROUND_TRIP_MS = 200, SERVER_BUFFER_BYTES = 1 << 20 };
/* Messages. A peer numbers its own, so it could claim to have lost billions. */
enum { LONGEST_BELIEVED_GAP = 600 };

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
    enet_socket_set_option(link->host->socket, ENET_SOCKOPT_RCVBUF, SERVER_BUFFER_BYTES);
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
    enet_packet_destroy(link->received);
    sodium_memzero(link->peers, link->host->peerCount * sizeof *link->peers);
    sodium_memzero(link->keys, key_count(link) * sizeof *link->keys);
    enet_host_destroy(link->host);
    free(link->keys);
    free(link->peers);
    free(link->backlogs);
    free(link->gone.items);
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
    sodium_memzero(&link->peers[peer], sizeof(LinkPeer));
}

void link_expel(Link *link, Peer peer) {
    if (link->peers[peer].stage == PEER_SECURE || link->is_client) {
        ARRAY_PUSH(link->gone, peer);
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

void link_flush(Link *link) {
    enet_host_flush(link->host);
}

static bool send_handshake(Link *link, Peer peer) {
    if (!handshake_write(&link->peers[peer].handshake, &link->scratch)) {
        return false;
    }
    ENetPacket *packet = new_packet(link, peer, CHANNEL_RELIABLE, link->scratch.count);
    if (packet) {
        memcpy(packet->data, link->scratch.items, link->scratch.count);
        send_packet(link, peer, CHANNEL_RELIABLE, packet);
    }
    return packet != NULL;
}

static void start_shaking(Link *link, Peer peer) {
    /* Left alone, ENet's throttle drops most unreliable packets whenever the round trip rises. */
    enet_peer_throttle_configure(&link->host->peers[peer], ENET_PEER_PACKET_THROTTLE_INTERVAL, 2,
                                 0);
    enet_peer_timeout(&link->host->peers[peer], 0, TIMEOUT_MS, TIMEOUT_MS);
    LinkPeer *own = &link->peers[peer];
    *own = (LinkPeer){.stage = PEER_SHAKING, .since = platform_now(), .admitted = link->is_client};
    handshake_begin(&own->handshake, link->is_client, &link->keys[link->is_client ? peer : 0]);
    if (link->is_client && !send_handshake(link, peer)) {
        link_expel(link, peer);
    }
}

/* These return whether they have made an event. */

static bool go_on_shaking(Link *link, Peer peer, Bytes message, LinkEvent *event) {
    LinkPeer *own = &link->peers[peer];
    bool ok = handshake_read(&own->handshake, message);
    own->key = own->handshake.remote;
    if (ok && link->expects_key && !key_equal(&own->key, &link->expected_key)) {
        enet_peer_disconnect_now(&link->host->peers[peer], 0);
        event->kind = LINK_WRONG_KEY;
        return true;
    }
    if (!ok || !(handshake_is_complete(&own->handshake) || send_handshake(link, peer))) {
        link_expel(link, peer);
        return false;
    }
    if (!handshake_is_complete(&own->handshake)) {
        return false;
    }
    handshake_split(&own->handshake, own->tunnel.sending_key, own->tunnel.receiving_key);
    own->stage = PEER_SECURE;
    own->heard = platform_now();
    event->kind = LINK_CONNECTED;
    return true;
}

static bool take_packet(Link *link, const ENetEvent *raw, LinkEvent *event) {
    LinkPeer *own = &link->peers[event->peer];
    ENetPacket *packet = raw->packet;
    link->received = packet;
    if (own->stage == PEER_SHAKING && raw->channelID == CHANNEL_RELIABLE && packet->dataLength) {
        return go_on_shaking(link, event->peer, (Bytes){packet->data, packet->dataLength}, event);
    }
    if (own->stage != PEER_SECURE || raw->channelID >= CHANNEL_COUNT) {
        return false;
    }
    uint64_t lost_before = tunnel_lost(&own->tunnel);
    Opening opening = tunnel_open(&own->tunnel, (Channel)raw->channelID, packet->data,
                                  packet->dataLength, &event->message);
    if (opening == TUNNEL_OPENED) {
        own->heard = platform_now();
        link->counts.unreliable_received += raw->channelID == CHANNEL_UNRELIABLE;
        uint64_t lost = tunnel_lost(&own->tunnel) - lost_before;
        link->counts.unreliable_lost += lost < LONGEST_BELIEVED_GAP ? lost : LONGEST_BELIEVED_GAP;
    } else if (opening == TUNNEL_BROKEN) {
        link_expel(link, event->peer);
    }
    event->kind = LINK_MESSAGE;
    return opening == TUNNEL_OPENED;
}

static bool take_event(Link *link, const ENetEvent *raw, LinkEvent *event) {
    *event = (LinkEvent){.peer = (Peer)(raw->peer - link->host->peers)};
    if (raw->type == ENET_EVENT_TYPE_RECEIVE) {
        return take_packet(link, raw, event);
    }
    if (raw->type == ENET_EVENT_TYPE_CONNECT) {
        start_shaking(link, event->peer);
    } else {
        link_expel(link, event->peer);
    }
    return false;
}

/* ENet's first retry comes before a slow line can have carried what is in transit, and its later
 * ones so late that on a lossy line one unlucky packet holds up all the rest for many seconds.
 * Bulk is paced, so the queue that it makes is in the round trip already. */
static void time_retries(ENetPeer *peer, size_t bulk) {
    bool is_measured = peer->lastReceiveTime;
    enet_uint32 usual =
        is_measured ? peer->roundTripTime + 2 * peer->roundTripTimeVariance : GUESSED_ROUND_TRIP_MS;
    size_t burst = peer->reliableDataInTransit > bulk ? peer->reliableDataInTransit - bulk : 0;
    enet_uint32 soonest = usual + (enet_uint32)burst / SLOW_LINE_BYTES_PER_MS;
    enet_uint32 latest = is_measured ? 2 * soonest : soonest;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = at->next) {
        enet_uint32 *wait = &((ENetOutgoingCommand *)at)->roundTripTimeout;
        *wait = *wait < soonest ? soonest : (*wait > latest ? latest : *wait);
    }
    peer->nextTimeout = peer->host->serviceTime;
}

/* ENet raises no event for a half-open connection, so they are found by looking. */
static void tend_peer(Link *link, Peer peer, double now) {
    ENetPeer *raw = &link->host->peers[peer];
    LinkPeer *own = &link->peers[peer];
    if (raw->state == ENET_PEER_STATE_DISCONNECTED) {
        if (own->stage == PEER_HALF_OPEN) {
            link_expel(link, peer);
        }
        return;
    }
    if (own->stage == PEER_FREE) {
        *own = (LinkPeer){.stage = PEER_HALF_OPEN, .since = now};
    }
    if (!own->admitted && now - own->since > UNADMITTED_SECONDS) {
        link_expel(link, peer);
        return;
    }
    time_retries(raw, link->backlogs[peer][CHANNEL_BULK]);
    if (!link->is_client) {
        /* A burst that fills a slow line's queue is taken for lost, and sent again and again. ENet
         * widens the window whenever a peer speaks of its bandwidth, so this is set afresh. */
        raw->windowSize = RELIABLE_WINDOW_BYTES;
    }
    /* ENet's own pings stop while anything is unacknowledged, and its time-out runs meanwhile. */
    if (now >= own->next_ping) {
        own->next_ping = now + PING_SECONDS;
        enet_peer_ping(raw);
    }
}

static void tend(Link *link) {
    double now = platform_now();
    if (link->is_client && !link->answered && now >= link->next_knock) {
        link->next_knock = now + KNOCK_SECONDS;
        gate_knock(link);
    }
    if (now >= link->next_tending) {
        link->next_tending = now + TENDING_SECONDS;
        for (Peer peer = 0; peer < link->host->peerCount; peer++) {
            tend_peer(link, peer, now);
        }
    }
}

/* ENet's own totals are 32 bits wide, so they are emptied into ours. */
static void count_flow(Flow *flow, enet_uint32 *datagrams, enet_uint32 *bytes) {
    flow->datagrams += *datagrams;
    flow->bytes += *bytes + (uint64_t)*datagrams * UDP_AND_IP_HEADERS;
    *datagrams = 0;
    *bytes = 0;
}

static void count_traffic(Link *link) {
    ENetHost *host = link->host;
    count_flow(&link->counts.received, &host->totalReceivedPackets, &host->totalReceivedData);
    count_flow(&link->counts.sent, &host->totalSentPackets, &host->totalSentData);
}

/* ENet scans every peer at each call, so one call reads a batch, and all its events but the first
 * wait to be picked up. With no place for an event, ENet would leave a new connection pending and
 * drop the handshake that comes in the same datagram. */
static bool service(Link *link, double seconds, LinkEvent *event) {
    enet_uint32 wanted = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    if (seconds > 0) {
        enet_host_flush(link->host);
        enet_socket_wait(link->host->socket, &wanted, (enet_uint32)ceil(seconds * 1000));
    }
    /* An oversized datagram from anyone makes this fail, which is no reason to stop. */
    ENetEvent raw;
    int result = enet_host_service(link->host, &raw, 0);
    count_traffic(link);
    return result > 0 && take_event(link, &raw, event);
}

static bool next_waiting(Link *link, LinkEvent *event) {
    for (ENetEvent raw; !link->gone.count;) {
        enet_packet_destroy(link->received);
        link->received = NULL;
        if (enet_host_check_events(link->host, &raw) <= 0) {
            return false;
        }
        if (take_event(link, &raw, event)) {
            return true;
        }
    }
    *event = (LinkEvent){.kind = LINK_DISCONNECTED, .peer = link->gone.items[--link->gone.count]};
    return true;
}

bool link_poll(Link *link, double seconds, LinkEvent *event) {
    if (next_waiting(link, event)) {
        return true;
    }
    tend(link);
    return (!link->gone.count && service(link, seconds, event)) || next_waiting(link, event);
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
