/* A stand-in for protocol/link.h, the clock and threads, so that a real server and a real session
 * run in one process with no sockets, the same way every time. */
#pragma once

#include "protocol/link.h"

enum { STAND_IN_PEERS = 5 };

typedef struct {
    double now;            /* it moves only while a link waits, or when it is set */
    Link *server, *client; /* NULL unless open */
    /* Hears all that is sent. May be NULL. */
    void (*on_send)(Link *from, Peer peer, Bytes message);
} StandIn;

extern StandIn stand_in;

/* Queues an event for link_poll. Peers 2n and 2n + 1 have the same key and host. */
void stand_in_deliver(Link *link, LinkEventKind kind, Peer peer, Bytes message);
/* Deflates it on the way, so that a mutation reaches the message and not only zlib's checksum. */
void stand_in_deliver_in_bulk(Link *link, Peer peer, Bytes message);
/* Turns a short message into the one CHUNK that carries it. */
void stand_in_wrap_in_chunk(Writer *message);
