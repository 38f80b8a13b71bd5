/* Reading the socket. What arrives is opened at once, and waits in one flat list to be polled. */
#include "common/platform.h"
#include "protocol/link_private.h"

/* ENet scans every slot twice in each service call. With more slots than this, waking for each
 * datagram would cost more than the datagrams do, so a link that is hearing some naps instead. */
enum { MOST_SLOTS_TO_WAKE_FOR = 128 };
#define NAP_SECONDS 0.001

enum { DATAGRAMS_A_SERVICE = 256, SERVICES_A_GATHERING = 4, FULL_INBOX_BYTES = 1 << 20 };
/* Messages. A peer numbers its own, so it could claim to have lost billions. */
enum { LONGEST_BELIEVED_GAP = 600 };
enum { LOOK_AHEAD = 8 }; /* events */

void inbox_post(Link *link, LinkEventKind kind, Peer peer, Bytes message) {
    Inbox *inbox = &link->inbox;
    ARRAY_PUSH(inbox->events, (PostedEvent){kind, peer, link->peers[peer].serial,
                                            inbox->messages.count, message.size});
    write_raw(&inbox->messages, message.data, message.size);
}

void inbox_open_packet(Link *link, Peer peer, Channel channel, uint8_t *packet, size_t size) {
    LinkPeer *own = &link->peers[peer];
    uint64_t lost_before = tunnel_lost(&own->tunnel);
    Bytes message;
    Opening opening = tunnel_open(&own->tunnel, channel, packet, size, &message);
    if (opening == TUNNEL_OPENED) {
        own->heard = link->serviced_at;
        link->counts.unreliable_received += channel == CHANNEL_UNRELIABLE;
        uint64_t lost = tunnel_lost(&own->tunnel) - lost_before;
        link->counts.unreliable_lost += lost < LONGEST_BELIEVED_GAP ? lost : LONGEST_BELIEVED_GAP;
        inbox_post(link, LINK_MESSAGE, peer, message);
    } else if (opening == TUNNEL_BROKEN) {
        link_expel(link, peer);
    }
}

static void take_packet(Link *link, Peer peer, Channel channel, ENetPacket *packet) {
    PeerStage stage = link->peers[peer].stage;
    if (stage == PEER_SECURE && channel < CHANNEL_COUNT) {
        inbox_open_packet(link, peer, channel, packet->data, packet->dataLength);
    } else if ((stage == PEER_SHAKING || stage == PEER_QUEUED) && channel == CHANNEL_RELIABLE &&
               packet->dataLength) {
        greeting_take(link, peer, (Bytes){packet->data, packet->dataLength});
    }
    enet_packet_destroy(packet);
}

static void take_event(Link *link, const ENetEvent *raw) {
    Peer peer = (Peer)(raw->peer - link->host->peers);
    if (raw->type == ENET_EVENT_TYPE_RECEIVE) {
        take_packet(link, peer, (Channel)raw->channelID, raw->packet);
    } else if (raw->type == ENET_EVENT_TYPE_CONNECT) {
        greeting_begin(link, peer);
    } else {
        link_expel(link, peer);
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

/* Sends what is queued, and reads a batch. With no place for an event, ENet would leave a new
 * connection pending and drop the handshake that comes in the same datagram. True if it may have
 * stopped short of what is waiting. */
static bool service(Link *link) {
    link->serviced_at = platform_now();
    ENetEvent raw;
    /* It fails at an oversized datagram from anyone, and at a peer that cannot be sent to. Either
     * is then behind it, but the rest are still to be read and sent. */
    int result = enet_host_service(link->host, &raw, 0);
    bool was_cut_short = result < 0 || (result > 0 && raw.type != ENET_EVENT_TYPE_RECEIVE);
    for (bool has_event = result > 0; has_event;
         has_event = enet_host_check_events(link->host, &raw) > 0) {
        take_event(link, &raw);
    }
    enet_uint32 datagrams = link->host->totalReceivedPackets;
    link->is_hearing = datagrams > 0;
    count_traffic(link);
    return was_cut_short || datagrams >= DATAGRAMS_A_SERVICE;
}

void link_gather(Link *link) {
    bool has_more = true;
    for (int i = 0; has_more && i < SERVICES_A_GATHERING; i++) {
        has_more = link->inbox.messages.count < FULL_INBOX_BYTES && service(link);
    }
    link->has_more = has_more;
}

static void await_datagrams(Link *link, double seconds) {
    if (link->is_hearing && link->host->peerCount > MOST_SLOTS_TO_WAKE_FOR) {
        platform_sleep(fmin(seconds, NAP_SECONDS));
        return;
    }
    enet_uint32 wanted = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    double longest = link->unanswered.count ? fmin(seconds, NAP_SECONDS) : seconds;
    enet_host_flush(link->host);
    enet_socket_wait(link->host->socket, &wanted, (enet_uint32)ceil(longest * 1000));
}

/* What a peer said before it was dropped goes with it. */
static bool next_posted(Link *link, LinkEvent *event) {
    Inbox *inbox = &link->inbox;
    while (inbox->next < inbox->events.count) {
        __builtin_prefetch(&link->peers[link_coming_peer(link, LOOK_AHEAD)].serial);
        const PostedEvent *posted = &inbox->events.items[inbox->next++];
        if (posted->kind == LINK_DISCONNECTED ||
            posted->serial == link->peers[posted->peer].serial) {
            const uint8_t *data = posted->size ? inbox->messages.items + posted->start : NULL;
            *event = (LinkEvent){posted->kind, posted->peer, {data, posted->size}};
            return true;
        }
    }
    inbox->next = 0;
    inbox->events.count = 0;
    inbox->messages.count = 0;
    return false;
}

bool link_poll(Link *link, double seconds, LinkEvent *event) {
    if (next_posted(link, event)) {
        return true;
    }
    link_tend(link);
    if (seconds > 0 && !link->has_more && !link->inbox.events.count) {
        await_datagrams(link, seconds);
    }
    link->has_more = service(link);
    return next_posted(link, event);
}

Peer link_coming_peer(const Link *link, size_t ahead) {
    size_t index = link->inbox.next + ahead;
    return index < link->inbox.events.count ? link->inbox.events.items[index].peer : 0;
}
