/* Messages over UDP. This is the only user of ENet, and every byte passes through link_send and
 * link_poll, which is where a cipher belongs. */
#pragma once

#include "common/error.h"
#include "protocol/packing.h"

enum { ADDRESS_TEXT_SIZE = 32, MAX_UNRELIABLE_BYTES = 1200, MAX_LINK_PEERS = 4095 };

typedef enum { CHANNEL_RELIABLE, CHANNEL_UNRELIABLE, CHANNEL_COUNT } Channel;

typedef struct {
    uint32_t host; /* in network order */
    uint16_t port;
} Address;

/* Looks up a name or a dotted address. It may wait on DNS. */
bool address_resolve(const char *host, uint16_t port, Address *address, Error *error);
/* The same for "HOST" or "HOST:PORT". */
bool address_parse(const char *text, Address *address, Error *error);
void address_format(Address address, char text[ADDRESS_TEXT_SIZE]);

typedef struct Link Link;
/* A number below the link's count of peers. It is used again after a peer has gone. */
typedef size_t Peer;

typedef enum { LINK_CONNECTED, LINK_MESSAGE, LINK_DISCONNECTED } LinkEventKind;

typedef struct {
    LinkEventKind kind;
    Peer peer;
    Bytes message; /* lasts until the next poll */
} LinkEvent;

/* NULL on failure. */
Link *link_listen(Address address, size_t peer_count, Error *error);
/* The server is peer 0. NULL on failure. */
Link *link_connect(Address server, Error *error);
/* Tells every peer, without waiting. Accepts NULL. */
void link_close(Link *link);

/* Sends what is queued, and waits up to that long for one event. */
bool link_poll(Link *link, double seconds, LinkEvent *event);
/* Queues a message. An unreliable one that is over link_unreliable_room is dropped. */
void link_send(Link *link, Peer peer, Channel channel, const Writer *message);
void link_flush(Link *link);
/* Disconnects once what is queued has been delivered. LINK_DISCONNECTED follows. */
void link_dismiss(Link *link, Peer peer);
/* Disconnects at once, with no event. */
void link_drop(Link *link, Peer peer);

size_t link_unreliable_room(const Link *link, Peer peer);
Address link_address(const Link *link);
Address link_peer_address(const Link *link, Peer peer);
double link_round_trip(const Link *link, Peer peer);
/* With UDP and IP headers. */
uint64_t link_bytes_received(const Link *link);
