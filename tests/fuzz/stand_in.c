#include "stand_in.h"

#include <assert.h>

#include "common/platform.h"
#include "protocol/bulk.h"
#include "protocol/messages.h"

struct Link {
    ARRAY(LinkEvent) events; /* they own their messages */
    size_t taken;
    LinkCounts counts;
    double heard[STAND_IN_PEERS];
    uint64_t bytes_sent[STAND_IN_PEERS];
};

StandIn stand_in;

/* The linker's --wrap sends the program's calls to these. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */

double __wrap_platform_now(void) {
    return stand_in.now;
}

Thread *__wrap_thread_start(void (*run)(void *context), void *context) {
    run(context);
    return NULL;
}

void __wrap_thread_join(Thread *thread) {
    (void)thread;
}

bool __wrap_address_parse(const char *text, Address *address, Error *error) {
    *address = (Address){0};
    return text[0] || error_set(error, "no address");
}

/* NOLINTEND(bugprone-reserved-identifier) */

/* A message gets a block of its own, so that a read past its end is caught. */
void stand_in_deliver(Link *link, LinkEventKind kind, Peer peer, Bytes message) {
    message.data = memory_copy(message.data, message.size);
    ARRAY_PUSH(link->events, (LinkEvent){kind, peer, message});
    link->heard[peer] = stand_in.now;
}

void stand_in_wrap_in_chunk(Writer *message) {
    Parcel parcel = {0};
    parcel_pack(&parcel, message);
    message_begin(message, MESSAGE_CHUNK, 2);
    write_bytes(message, parcel.deflated.items, parcel.deflated.count);
    write_count(message, parcel.size);
    free(parcel.deflated.items);
}

void stand_in_deliver_in_bulk(Link *link, Peer peer, Bytes message) {
    Writer copy = {0};
    write_raw(&copy, message.data, message.size);
    Parcel parcel = {0};
    parcel_pack(&parcel, &copy);
    for (size_t at = 0; at < parcel.deflated.count; at += CHUNK_BYTES) {
        size_t left = parcel.deflated.count - at;
        message_begin(&copy, MESSAGE_CHUNK, 2);
        write_bytes(&copy, parcel.deflated.items + at, left < CHUNK_BYTES ? left : CHUNK_BYTES);
        write_count(&copy, left <= CHUNK_BYTES ? parcel.size : 0);
        stand_in_deliver(link, LINK_MESSAGE, peer, (Bytes){copy.items, copy.count});
    }
    free(copy.items);
    free(parcel.deflated.items);
}

Link *link_listen(const ListenDef *def, Error *error) {
    (void)def;
    (void)error;
    stand_in.server = memory_new(1, sizeof(Link));
    return stand_in.server;
}

Link *link_connect(Address server, const KeyPair *own, const PublicKey *expected, Error *error) {
    (void)server;
    (void)own;
    (void)expected;
    (void)error;
    stand_in.client = memory_new(1, sizeof(Link));
    stand_in_deliver(stand_in.client, LINK_CONNECTED, 0, (Bytes){0});
    return stand_in.client;
}

void link_close(Link *link) {
    if (!link) {
        return;
    }
    *(link == stand_in.server ? &stand_in.server : &stand_in.client) = NULL;
    for (size_t i = 0; i < link->events.count; i++) {
        free((void *)link->events.items[i].message.data);
    }
    free(link->events.items);
    free(link);
}

bool link_poll(Link *link, double seconds, LinkEvent *event) {
    if (link->taken == link->events.count) {
        stand_in.now += fmax(seconds, 0) + 1e-9;
        return false;
    }
    *event = link->events.items[link->taken++];
    link->counts.received.bytes += event->message.size;
    return true;
}

void link_send(Link *link, Peer peer, Channel channel, const Writer *message) {
    /* The real link would drop it without a word. */
    assert(channel != CHANNEL_UNRELIABLE ||
           message->count <= link_peer(link, peer).unreliable_room);
    link->bytes_sent[peer] += message->count + MESSAGE_OVERHEAD;
    if (stand_in.on_send) {
        stand_in.on_send(link, peer, (Bytes){message->items, message->count});
    }
}

void link_flush(Link *link) {
    (void)link;
}

void link_admit(Link *link, Peer peer) {
    (void)link;
    (void)peer;
}

void link_dismiss(Link *link, Peer peer) {
    stand_in_deliver(link, LINK_DISCONNECTED, peer, (Bytes){0});
}

void link_drop(Link *link, Peer peer) {
    (void)link;
    (void)peer;
}

Address link_address(const Link *link) {
    (void)link;
    return (Address){0};
}

bool link_was_answered(const Link *link) {
    return link->taken;
}

PeerStatus link_peer(const Link *link, Peer peer) {
    return (PeerStatus){.address.host = (uint32_t)peer / 2,
                        .key = {{(uint8_t)(peer / 2)}},
                        .silence = stand_in.now - link->heard[peer],
                        .has_bulk = peer != 1,
                        .unreliable_room = MAX_UNRELIABLE_BYTES - TUNNEL_OVERHEAD,
                        .bytes_sent = link->bytes_sent[peer]};
}

const LinkCounts *link_counts(const Link *link) {
    return &link->counts;
}

void link_gather(Link *link) {
    (void)link;
}

size_t link_queue_length(const Link *link) {
    (void)link;
    return 0;
}

void link_slow_queue(Link *link, bool is_slow) {
    (void)link;
    (void)is_slow;
}

Peer link_coming_peer(const Link *link, size_t ahead) {
    (void)link;
    (void)ahead;
    return 0;
}

void link_prefetch(const Link *link, Peer peer) {
    (void)link;
    (void)peer;
}
