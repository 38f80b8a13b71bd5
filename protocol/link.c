#include "protocol/link.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "protocol/messages.h"

enum { UDP_AND_IP_HEADERS = 28, ENET_HEADERS = 28 };
enum { SHORTEST_TIMEOUT_MS = 10000, LONGEST_TIMEOUT_MS = 12000 };

struct Link {
    ENetHost *host;
    ENetPacket *received;
    uint64_t bytes_received;
};

bool address_resolve(const char *host, uint16_t port, Address *address, Error *error) {
    ENetAddress found;
    if (!host[0] || enet_address_set_host(&found, host) != 0) {
        return error_set(error, "cannot find an IPv4 address for '%s'", host);
    }
    *address = (Address){found.host, port};
    return true;
}

bool address_parse(const char *text, Address *address, Error *error) {
    char host[256];
    text += strspn(text, " \t");
    size_t length = strcspn(text, ": \t");
    snprintf(host, sizeof host, "%.*s", (int)length, text);
    char *end = (char *)text + length;
    long port = *end == ':' ? strtol(end + 1, &end, 10) : DEFAULT_PORT;
    if (end[strspn(end, " \t")] || port < 1 || port > UINT16_MAX) {
        return error_set(error, "'%s' is not HOST or HOST:PORT, with a port from 1 to 65535", text);
    }
    return address_resolve(host, (uint16_t)port, address, error);
}

void address_format(Address address, char text[ADDRESS_TEXT_SIZE]) {
    char host[16] = "";
    enet_address_get_host_ip(&(ENetAddress){address.host, address.port}, host, sizeof host);
    snprintf(text, ADDRESS_TEXT_SIZE, "%s:%u", host, address.port);
}

/* NULL on failure, with errno set. */
static Link *open_link(const ENetAddress *address, size_t peer_count, size_t largest_message) {
    enet_initialize();
    ENetHost *host = enet_host_create(address, peer_count, CHANNEL_COUNT, 0, 0);
    if (!host) {
        return NULL;
    }
    /* By default any peer may make us hold 32 MiB. */
    host->maximumPacketSize = largest_message;
    host->maximumWaitingData = 4 * largest_message;
    Link *link = memory_new(1, sizeof *link);
    link->host = host;
    return link;
}

Link *link_listen(Address address, size_t peer_count, Error *error) {
    ENetAddress local = {address.host, address.port};
    Link *link = open_link(&local, peer_count, MAX_CLIENT_MESSAGE_BYTES);
    if (!link) {
        const char *cause = errno == EADDRINUSE ? "the port is already in use" : strerror(errno);
        char text[ADDRESS_TEXT_SIZE];
        address_format(address, text);
        error_set(error, "cannot listen on %s: %s", text, cause);
    }
    return link;
}

Link *link_connect(Address server, Error *error) {
    Link *link = open_link(NULL, 1, MAX_SERVER_MESSAGE_BYTES);
    if (!link) {
        error_set(error, "cannot open a network socket: %s", strerror(errno));
        return NULL;
    }
    enet_host_connect(link->host, &(ENetAddress){server.host, server.port}, CHANNEL_COUNT, 0);
    return link;
}

void link_close(Link *link) {
    if (!link) {
        return;
    }
    for (Peer peer = 0; peer < link->host->peerCount; peer++) {
        link_drop(link, peer);
    }
    enet_packet_destroy(link->received);
    enet_host_destroy(link->host);
    free(link);
}

/* Left alone, ENet's throttle drops most unreliable packets whenever the round trip rises. */
static void tune(ENetPeer *peer) {
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
    enet_peer_timeout(peer, 0, SHORTEST_TIMEOUT_MS, LONGEST_TIMEOUT_MS);
}

/* ENet's own totals are 32 bits wide. */
static void count_traffic(Link *link) {
    ENetHost *host = link->host;
    link->bytes_received +=
        host->totalReceivedData + (uint64_t)host->totalReceivedPackets * UDP_AND_IP_HEADERS;
    host->totalReceivedData = 0;
    host->totalReceivedPackets = 0;
}

bool link_poll(Link *link, double seconds, LinkEvent *event) {
    enet_packet_destroy(link->received);
    link->received = NULL;
    ENetEvent raw;
    /* An oversized datagram from anyone makes this -1, which is no reason to stop. */
    int result = enet_host_service(link->host, &raw, (enet_uint32)ceil(fmax(seconds, 0) * 1000));
    count_traffic(link);
    if (result <= 0) {
        return false;
    }
    *event = (LinkEvent){.kind = LINK_DISCONNECTED, .peer = (Peer)(raw.peer - link->host->peers)};
    if (raw.type == ENET_EVENT_TYPE_CONNECT) {
        event->kind = LINK_CONNECTED;
        tune(raw.peer);
    } else if (raw.type == ENET_EVENT_TYPE_RECEIVE) {
        event->kind = LINK_MESSAGE;
        event->message = (Bytes){raw.packet->data, raw.packet->dataLength};
        link->received = raw.packet;
    }
    return true;
}

/* ENet silently makes a larger unreliable packet reliable. */
size_t link_unreliable_room(const Link *link, Peer peer) {
    size_t room = link->host->peers[peer].mtu - ENET_HEADERS;
    return room < MAX_UNRELIABLE_BYTES ? room : MAX_UNRELIABLE_BYTES;
}

void link_send(Link *link, Peer peer, Channel channel, const Writer *message) {
    bool reliable = channel == CHANNEL_RELIABLE;
    if (!reliable && message->count > link_unreliable_room(link, peer)) {
        return;
    }
    ENetPacket *packet = enet_packet_create(message->items, message->count,
                                            reliable ? ENET_PACKET_FLAG_RELIABLE : 0);
    /* ENet holds what we send to the limit that is meant for what we receive. */
    size_t limit = link->host->maximumPacketSize;
    link->host->maximumPacketSize = MAX_SERVER_MESSAGE_BYTES;
    if (packet && enet_peer_send(&link->host->peers[peer], (enet_uint8)channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
    link->host->maximumPacketSize = limit;
}

void link_flush(Link *link) {
    enet_host_flush(link->host);
}

void link_dismiss(Link *link, Peer peer) {
    enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

void link_drop(Link *link, Peer peer) {
    enet_peer_disconnect_now(&link->host->peers[peer], 0);
}

Address link_address(const Link *link) {
    return (Address){link->host->address.host, link->host->address.port};
}

Address link_peer_address(const Link *link, Peer peer) {
    ENetAddress address = link->host->peers[peer].address;
    return (Address){address.host, address.port};
}

double link_round_trip(const Link *link, Peer peer) {
    return link->host->peers[peer].roundTripTime / 1000.0;
}

uint64_t link_bytes_received(const Link *link) {
    return link->bytes_received;
}
