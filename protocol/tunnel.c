#include "protocol/tunnel.h"

enum { REPLAY_WINDOW = 64 };

static uint64_t nonce_of(Channel channel, uint64_t counter) {
    return (uint64_t)channel << 56 | counter;
}

bool tunnel_seal(Tunnel *tunnel, Channel channel, Bytes message, uint8_t *packet) {
    uint64_t counter = tunnel->sent[channel];
    if (counter > UINT32_MAX) {
        return false;
    }
    tunnel->sent[channel]++;
    for (int i = 0; i < COUNTER_BYTES; i++) {
        packet[i] = (uint8_t)(counter >> 8 * i);
    }
    noise_encrypt(tunnel->sending_key, nonce_of(channel, counter), (Bytes){0}, message,
                  packet + COUNTER_BYTES);
    return true;
}

static bool is_fresh(const Tunnel *tunnel, Channel channel, uint64_t counter) {
    if (counter >= tunnel->expected[channel]) {
        return true;
    }
    uint64_t age = tunnel->expected[channel] - 1 - counter;
    return channel == CHANNEL_UNRELIABLE && age < REPLAY_WINDOW && !(tunnel->recent >> age & 1);
}

static void remember_unreliable(Tunnel *tunnel, uint64_t counter) {
    uint64_t *expected = &tunnel->expected[CHANNEL_UNRELIABLE];
    if (counter >= *expected) {
        uint64_t advance = counter + 1 - *expected;
        tunnel->recent = advance < REPLAY_WINDOW ? tunnel->recent << advance : 0;
        *expected = counter + 1;
    }
    tunnel->recent |= (uint64_t)1 << (*expected - 1 - counter);
    tunnel->unreliable_opened++;
}

Opening tunnel_open(Tunnel *tunnel, Channel channel, uint8_t *packet, size_t size, Bytes *message) {
    if (size < TUNNEL_OVERHEAD) {
        return TUNNEL_DROPPED;
    }
    uint64_t counter = 0;
    for (int i = 0; i < COUNTER_BYTES; i++) {
        counter |= (uint64_t)packet[i] << 8 * i;
    }
    uint8_t *body = packet + COUNTER_BYTES;
    if (!is_fresh(tunnel, channel, counter) ||
        !noise_decrypt(tunnel->receiving_key, nonce_of(channel, counter), (Bytes){0},
                       (Bytes){body, size - COUNTER_BYTES}, body)) {
        return TUNNEL_DROPPED;
    }
    *message = (Bytes){body, size - TUNNEL_OVERHEAD};
    if (channel == CHANNEL_UNRELIABLE) {
        remember_unreliable(tunnel, counter);
        return TUNNEL_OPENED;
    }
    return counter == tunnel->expected[channel]++ ? TUNNEL_OPENED : TUNNEL_BROKEN;
}

uint64_t tunnel_lost(const Tunnel *tunnel) {
    uint64_t expected = tunnel->expected[CHANNEL_UNRELIABLE];
    uint64_t past_window = expected > REPLAY_WINDOW ? expected - REPLAY_WINDOW : 0;
    uint64_t opened_in_window = (uint64_t)__builtin_popcountll(tunnel->recent);
    return past_window - (tunnel->unreliable_opened - opened_in_window);
}
