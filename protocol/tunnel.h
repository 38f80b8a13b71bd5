/* Sealing and opening messages once the handshake is done. A packet is a counter and a ciphertext.
 * Each channel counts by itself, since a reliable packet may be sent again long after its time. */
#pragma once

#include "protocol/noise.h"

/* The bulk channel is reliable too, but in an order of its own: nothing else waits for it. */
typedef enum { CHANNEL_RELIABLE, CHANNEL_UNRELIABLE, CHANNEL_BULK, CHANNEL_COUNT } Channel;

enum { COUNTER_BYTES = 4, TUNNEL_OVERHEAD = COUNTER_BYTES + TAG_BYTES };

typedef struct {
    uint8_t sending_key[KEY_BYTES];
    uint8_t receiving_key[KEY_BYTES];
    uint64_t sent[CHANNEL_COUNT];
    uint64_t expected[CHANNEL_COUNT]; /* one more than the highest counter that was opened */
    uint64_t recent;                  /* unreliable: bit n is set if expected - 1 - n was opened */
    uint64_t unreliable_opened;
} Tunnel;

typedef enum {
    TUNNEL_OPENED,
    TUNNEL_DROPPED, /* forged, altered or replayed */
    TUNNEL_BROKEN,  /* it is genuine, but a reliable one before it never came whole */
} Opening;

/* Writes the message's size plus TUNNEL_OVERHEAD. False once the counter is used up. */
bool tunnel_seal(Tunnel *tunnel, Channel channel, Bytes message, uint8_t *packet);
/* Opens it where it lies, and points `message` into it. */
Opening tunnel_open(Tunnel *tunnel, Channel channel, uint8_t *packet, size_t size, Bytes *message);
/* How many of the unreliable packets sent to us can no longer be accepted, and never were. */
uint64_t tunnel_lost(const Tunnel *tunnel);
