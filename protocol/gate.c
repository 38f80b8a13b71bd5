/* ENet would give a slot, and five times its bytes, to any datagram that asks. So an address must
 * first prove that it can hear us, by returning a cookie that costs nothing to remember. */
#include <sodium.h>
#include <stddef.h>
#include <string.h>

#include "common/allowance.h"
#include "common/platform.h"
#include "protocol/link_private.h"

#define COOKIE_SECONDS 30.0 /* one is good for its own period and the next */
#define SECONDS_SAFE_FROM_EVICTION 1.0

enum { MAX_WAITING_PER_ADDRESS = 8, MAX_FRAGMENTS = 256, MAX_RELIABLE_LEAD = 512 };
enum { PASS = 0, SWALLOW = 1 };

static const Rate handshake_rate = {.per_second = 2, .burst = 16};
static const Rate query_rate = {.per_second = 50, .burst = 100};
static const Rate datagram_rate = {.per_second = 400, .burst = 600};

static uint32_t keyed_hash(const Link *link, ENetAddress address, uint32_t period) {
    const uint32_t words[] = {address.host, address.port, period};
    uint32_t hash[2];
    crypto_shorthash((uint8_t *)hash, (const uint8_t *)words, sizeof words, link->secret);
    return hash[0];
}

static uint32_t cookie_for(const Link *link, uint32_t periods_ago) {
    uint32_t period = (uint32_t)(platform_now() / COOKIE_SECONDS) + 2 - periods_ago;
    uint32_t cookie = keyed_hash(link, link->host->receivedAddress, period);
    return cookie == NO_COOKIE ? 0 : cookie;
}

static bool is_good_cookie(const Link *link, uint32_t cookie) {
    return cookie == cookie_for(link, 0) || cookie == cookie_for(link, 1);
}

static bool refuse(Link *link, GateReason reason) {
    link->counts.refused[reason]++;
    return false;
}

static bool is_exempt(const Link *link) {
    Address sender = {link->host->receivedAddress.host, 0};
    return !link->def.limit_loopback && address_is_loopback(sender);
}

static AddressAllowances *senders_allowances(Link *link) {
    ENetAddress sender = {link->host->receivedAddress.host, 0};
    return &link->allowances[keyed_hash(link, sender, 0) % ADDRESS_BUCKETS];
}

static void send_scratch(Link *link, ENetAddress to) {
    ENetBuffer buffer = {.data = link->scratch.items, .dataLength = link->scratch.count};
    if (enet_socket_send(link->host->socket, &to, &buffer, 1) > 0) {
        link->host->totalSentPackets++;
        link->host->totalSentData += (enet_uint32)buffer.dataLength;
    }
}

static void write_information(Link *link, QueryKind asked) {
    link->counts.queries++;
    if (asked == QUERY_ASK_PLAYERS) {
        query_write_players(&link->scratch, link->def.list_player, link->def.context);
    } else {
        Query answer = {.kind = QUERY_INFO};
        link->def.describe(link->def.context, &answer.info);
        query_write(&link->scratch, &answer);
    }
}

/* Only an address that has proved itself spends its allowance, so nobody can spend another's. */
static bool write_answer(Link *link, const Query *query) {
    if (query->kind != QUERY_KNOCK && query->kind != QUERY_ASK_INFO &&
        query->kind != QUERY_ASK_PLAYERS) {
        return refuse(link, GATE_MALFORMED);
    }
    if (!query->has_cookie || !is_good_cookie(link, query->cookie)) {
        Query cookie = {.kind = QUERY_COOKIE, .has_cookie = true, .cookie = cookie_for(link, 0)};
        query_write(&link->scratch, &cookie);
        return true;
    }
    if (!is_exempt(link) &&
        !allowance_take(&senders_allowances(link)->queries, platform_now(), query_rate)) {
        return refuse(link, GATE_QUERY_LIMIT);
    }
    write_information(link, query->kind);
    return true;
}

/* Copies the next command, and steps over it and its data. */
static bool take_command(Bytes *rest, ENetProtocol *command) {
    uint8_t type = rest->size ? rest->data[0] & ENET_PROTOCOL_COMMAND_MASK : 0;
    size_t size = type < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(type) : 0;
    if (!size || size > rest->size) {
        return false;
    }
    memset(command, 0, sizeof *command);
    memcpy(command, rest->data, size);
    command->header.command = type;
    if (type == ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
        size += ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    } else if (type == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT) {
        size += ENET_NET_TO_HOST_16(command->sendFragment.dataLength);
    } else if (type == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ||
               type == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
        size += ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    }
    if (size > rest->size) {
        return false;
    }
    *rest = (Bytes){rest->data + size, rest->size - size};
    return true;
}

static bool is_near_its_turn(const ENetPeer *peer, const ENetProtocol *command, uint16_t number) {
    uint8_t channel = command->header.channelID;
    if (channel == CHANNEL_UNRELIABLE || channel >= peer->channelCount || !peer->channels) {
        return false;
    }
    uint16_t last = peer->channels[channel].incomingReliableSequenceNumber;
    return (int16_t)(ENET_NET_TO_HOST_16(number) - last) <= MAX_RELIABLE_LEAD;
}

/* ENet's limit on waiting data does not count commands that wait empty, or the bitmap of a packet
 * that claims a million fragments. */
static bool is_cheap(const ENetPeer *peer, const ENetProtocol *command) {
    switch (command->header.command) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return is_near_its_turn(peer, command, command->header.reliableSequenceNumber);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        return is_near_its_turn(peer, command, command->sendFragment.startSequenceNumber) &&
               ENET_NET_TO_HOST_32(command->sendFragment.fragmentCount) <= MAX_FRAGMENTS;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return command->header.channelID == CHANNEL_UNRELIABLE &&
               !command->header.reliableSequenceNumber;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return false;
    default:
        return true;
    }
}

/* Most datagrams are one input and nothing else. ENet would allocate three times for each, and has
 * nothing to add: the tunnel refuses forgeries and repeats. It must not overtake a message. */
static bool take_shortcut(Link *link, Peer number, Bytes commands) {
    const size_t head = sizeof(ENetProtocolSendUnsequenced);
    const ENetPeer *peer = &link->host->peers[number];
    Bytes rest = commands;
    ENetProtocol command;
    if (link->peers[number].stage != PEER_SECURE || peer->state != ENET_PEER_STATE_CONNECTED ||
        peer->totalWaitingData || !take_command(&rest, &command) || rest.size ||
        command.header.command != ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED ||
        command.header.channelID != CHANNEL_UNRELIABLE) {
        return false;
    }
    uint8_t *packet = link->host->receivedData + (commands.data - link->host->receivedData) + head;
    inbox_open_packet(link, number, CHANNEL_UNRELIABLE, packet, commands.size - head);
    return true;
}

static bool may_pass(Link *link, Peer number, Bytes commands) {
    const ENetPeer *peer = &link->host->peers[number];
    ENetAddress from = link->host->receivedAddress;
    link_prefetch(link, number);
    if (peer->address.host != from.host || peer->address.port != from.port) {
        return refuse(link, GATE_STRANGER);
    }
    if (!allowance_take(&link->peers[number].datagram_allowance, link->serviced_at,
                        datagram_rate)) {
        return refuse(link, GATE_FLOOD);
    }
    if (take_shortcut(link, number, commands)) {
        return false;
    }
    for (ENetProtocol command; commands.size;) {
        if (!take_command(&commands, &command) || !is_cheap(peer, &command)) {
            return refuse(link, GATE_MALFORMED);
        }
    }
    return true;
}

typedef struct {
    bool is_repeat;
    bool has_free_slot;
    size_t waiting_from_address;
    Peer longest_waiting; /* SIZE_MAX if none may be pushed out */
} Census;

static Census take_census(const Link *link, const ENetProtocolConnect *connect) {
    ENetAddress from = link->host->receivedAddress;
    Census census = {.longest_waiting = SIZE_MAX};
    double oldest = platform_now() - SECONDS_SAFE_FROM_EVICTION;
    for (Peer number = 0; number < link->host->peerCount; number++) {
        const ENetPeer *peer = &link->host->peers[number];
        const LinkPeer *own = &link->peers[number];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
            census.has_free_slot = true;
            continue;
        }
        bool same_host = peer->address.host == from.host;
        census.is_repeat |=
            same_host && peer->connectID == connect->connectID && peer->address.port == from.port;
        census.waiting_from_address += same_host && !own->admitted;
        if (!own->admitted && own->stage != PEER_FREE && own->since < oldest) {
            oldest = own->since;
            census.longest_waiting = number;
        }
    }
    return census;
}

/* A refused client hears nothing, and ENet has it ask again. */
static bool may_connect(Link *link, Bytes commands) {
    ENetProtocol command;
    if (!take_command(&commands, &command) || commands.size ||
        command.header.command != ENET_PROTOCOL_COMMAND_CONNECT) {
        return refuse(link, GATE_MALFORMED);
    }
    if (!is_good_cookie(link, ENET_NET_TO_HOST_32(command.connect.data))) {
        return refuse(link, GATE_BAD_COOKIE);
    }
    Census census = take_census(link, &command.connect);
    if (census.is_repeat) {
        return false;
    }
    if (!census.has_free_slot && census.longest_waiting == SIZE_MAX) {
        return refuse(link, GATE_NO_SLOT);
    }
    if (!is_exempt(link) &&
        (census.waiting_from_address >= MAX_WAITING_PER_ADDRESS ||
         !allowance_take(&senders_allowances(link)->handshakes, platform_now(), handshake_rate))) {
        return refuse(link, GATE_HANDSHAKE_LIMIT);
    }
    if (!census.has_free_slot) {
        link_expel(link, census.longest_waiting);
    }
    return true;
}

/* With the peer's number in the low bits. */
static unsigned header_flags(Bytes datagram) {
    return (unsigned)datagram.data[0] << 8 | datagram.data[1];
}

static bool may_enter(Link *link, Bytes datagram) {
    if (datagram.size < sizeof(ENetProtocolHeader)) {
        return refuse(link, GATE_MALFORMED);
    }
    unsigned flags = header_flags(datagram);
    size_t header = flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                        ? sizeof(ENetProtocolHeader)
                        : offsetof(ENetProtocolHeader, sentTime);
    Bytes commands = {datagram.data + header, datagram.size - header};
    Peer peer = flags & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        return may_connect(link, commands);
    }
    return peer < link->host->peerCount ? may_pass(link, peer, commands)
                                        : refuse(link, GATE_MALFORMED);
}

static int guard_client(Link *link, Bytes datagram, const Query *query) {
    ENetAddress from = link->host->receivedAddress;
    if (from.host != link->server.host || from.port != link->server.port) {
        return SWALLOW;
    }
    if (query->kind == QUERY_COOKIE && !link->answered) {
        link->answered = true;
        for (Peer peer = 0; peer < link->host->peerCount; peer++) {
            enet_host_connect(link->host, &from, CHANNEL_COUNT, query->cookie);
        }
    }
    if (query->kind != QUERY_NONE || !link->answered || datagram.size < 2) {
        return SWALLOW;
    }
    Peer peer = header_flags(datagram) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer < link->host->peerCount) {
        link->peers[peer].bytes_received += datagram.size + UDP_AND_IP_HEADERS;
    }
    return PASS;
}

static int intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    Link *link = host->peers[0].data;
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    Query query = query_read(datagram);
    if (link->is_client) {
        return guard_client(link, datagram, &query);
    }
    if (query.kind == QUERY_NONE) {
        return may_enter(link, datagram) ? PASS : SWALLOW;
    }
    if (write_answer(link, &query)) {
        send_scratch(link, host->receivedAddress);
    }
    return SWALLOW;
}

void gate_install(Link *link) {
    /* A host has no place for a pointer of ours, but its peers have. */
    link->host->peers[0].data = link;
    link->host->intercept = intercept;
    if (!link->is_client) {
        randombytes_buf(link->secret, sizeof link->secret);
        link->allowances = memory_new(ADDRESS_BUCKETS, sizeof *link->allowances);
    }
}

void gate_knock(Link *link) {
    ENetAddress server = {link->server.host, link->server.port};
    query_write(&link->scratch, &(Query){.kind = QUERY_KNOCK});
    send_scratch(link, server);
}
