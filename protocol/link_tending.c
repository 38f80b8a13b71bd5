/* What a link does by the clock: retries, pings and time-outs. */
#include "common/platform.h"
#include "protocol/link_private.h"

#define TENDING_SECONDS 0.02
#define KNOCK_SECONDS 0.2
#define PING_SECONDS 0.5
#define STEADY_PING_SECONDS 2.0
#define UNADMITTED_SECONDS 10.0

enum { SLOW_LINE_BYTES_PER_MS = 24, RELIABLE_WINDOW_BYTES = 8192, GUESSED_ROUND_TRIP_MS = 200 };
enum { STEADY_VARIANCE_MS = 10 };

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

/* ENet's own pings stop while anything is unacknowledged, and its time-out runs meanwhile. Any
 * acknowledgement does what the answer to one would. Each costs a server two datagrams, so a client
 * whose round trip has settled measures it less often. */
static void ping_if_due(Link *link, Peer peer, double now) {
    ENetPeer *raw = &link->host->peers[peer];
    LinkPeer *own = &link->peers[peer];
    bool is_steady = link->is_client && now - own->since > STEADY_PING_SECONDS &&
                     raw->roundTripTimeVariance <= STEADY_VARIANCE_MS &&
                     enet_list_empty(&raw->sentReliableCommands);
    double seconds = is_steady ? STEADY_PING_SECONDS : PING_SECONDS;
    raw->pingInterval = (enet_uint32)(seconds * 1000);
    bool is_quiet = raw->host->serviceTime - raw->lastReceiveTime > raw->pingInterval / 2;
    if (now >= own->pinged + seconds && is_quiet) {
        own->pinged = now;
        enet_peer_ping(raw);
    }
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
    if (!own->admitted && own->stage != PEER_QUEUED && now - own->since > UNADMITTED_SECONDS) {
        link_expel(link, peer);
        return;
    }
    time_retries(raw, link->backlogs[peer][CHANNEL_BULK]);
    if (!link->is_client) {
        /* A burst that fills a slow line's queue is taken for lost, and sent again and again. ENet
         * widens the window whenever a peer speaks of its bandwidth, so this is set afresh. */
        raw->windowSize = RELIABLE_WINDOW_BYTES;
    }
    ping_if_due(link, peer, now);
}

void link_tend(Link *link) {
    double now = platform_now();
    greeting_answer_some(link, now);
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
