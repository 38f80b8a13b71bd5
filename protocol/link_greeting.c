/* Handshakes. Each costs a server as much as a hundred inputs, and brings a new player after it, so
 * a crowd that comes at once is answered a few at a time, in the order that it came. */
#include "common/allowance.h"
#include "common/platform.h"
#include "protocol/link_private.h"

enum { TIMEOUT_MS = 15000 };

static const Rate answer_rate = {.per_second = 240, .burst = 6};
static const Rate slow_answer_rate = {.per_second = 130, .burst = 4};

static bool send_handshake(Link *link, Peer peer) {
    return handshake_write(&link->peers[peer].handshake, &link->scratch) &&
           link_send_plain(link, peer, &link->scratch);
}

void greeting_begin(Link *link, Peer peer) {
    /* Left alone, ENet's throttle drops most unreliable packets whenever the round trip rises. */
    enet_peer_throttle_configure(&link->host->peers[peer], ENET_PEER_PACKET_THROTTLE_INTERVAL, 2,
                                 0);
    enet_peer_timeout(&link->host->peers[peer], 0, TIMEOUT_MS, TIMEOUT_MS);
    greeting_forget(link, peer);
    LinkPeer *own = &link->peers[peer];
    *own = (LinkPeer){.stage = PEER_SHAKING,
                      .serial = ++link->peers_ever,
                      .since = platform_now(),
                      .admitted = link->is_client};
    handshake_begin(&own->handshake, link->is_client, &link->keys[link->is_client ? peer : 0]);
    if (link->is_client && !send_handshake(link, peer)) {
        link_expel(link, peer);
    }
}

static void finish(Link *link, Peer peer) {
    LinkPeer *own = &link->peers[peer];
    handshake_split(&own->handshake, own->tunnel.sending_key, own->tunnel.receiving_key);
    own->stage = PEER_SECURE;
    own->heard = platform_now();
    inbox_post(link, LINK_CONNECTED, peer, (Bytes){0});
}

void greeting_take(Link *link, Peer peer, Bytes message) {
    LinkPeer *own = &link->peers[peer];
    bool ok = own->stage == PEER_SHAKING && handshake_read(&own->handshake, message);
    own->key = own->handshake.remote;
    if (ok && link->expects_key && !key_equal(&own->key, &link->expected_key)) {
        enet_peer_disconnect_now(&link->host->peers[peer], 0);
        inbox_post(link, LINK_WRONG_KEY, peer, (Bytes){0});
    } else if (!ok || (link->is_client && !send_handshake(link, peer))) {
        link_expel(link, peer);
    } else if (handshake_is_complete(&own->handshake)) {
        finish(link, peer);
    } else {
        own->stage = PEER_QUEUED;
        ARRAY_PUSH(link->unanswered, peer);
    }
}

/* It is done at once, or those who come and go could lengthen the queue without end. */
void greeting_forget(Link *link, Peer peer) {
    size_t kept = 0;
    for (size_t i = 0; i < link->unanswered.count; i++) {
        if (link->unanswered.items[i] != peer) {
            link->unanswered.items[kept++] = link->unanswered.items[i];
        }
    }
    link->unanswered.count = kept;
}

void greeting_answer_some(Link *link, double now) {
    Rate rate = link->answers_slowly ? slow_answer_rate : answer_rate;
    while (link->unanswered.count && allowance_take(&link->answer_allowance, now, rate)) {
        Peer peer = link->unanswered.items[0];
        greeting_forget(link, peer);
        link->peers[peer].stage = PEER_SHAKING;
        link->peers[peer].since = now;
        if (!send_handshake(link, peer)) {
            link_expel(link, peer);
        }
    }
}

size_t link_queue_length(const Link *link) {
    return link->unanswered.count;
}

void link_slow_queue(Link *link, bool is_slow) {
    link->answers_slowly = is_slow;
}
