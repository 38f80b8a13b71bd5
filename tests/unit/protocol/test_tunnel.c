#include <sodium.h>

#include "common/random.h"
#include "protocol/tunnel.h"
#include "testing.h"

static const uint8_t words[] = "fire at will";

typedef struct {
    uint8_t bytes[sizeof words + TUNNEL_OVERHEAD];
} Packet;

static Tunnel sender, receiver;

static int connect_ends(void **state) {
    (void)state;
    sender = (Tunnel){.sending_key = {1}, .receiving_key = {2}};
    receiver = (Tunnel){.sending_key = {2}, .receiving_key = {1}};
    return sodium_init() < 0;
}

static Packet seal(Channel channel) {
    Packet packet;
    assert_true(tunnel_seal(&sender, channel, (Bytes){words, sizeof words}, packet.bytes));
    return packet;
}

static Opening open_copy(Channel channel, Packet packet) {
    Bytes message;
    Opening opening = tunnel_open(&receiver, channel, packet.bytes, sizeof packet, &message);
    if (opening == TUNNEL_OPENED) {
        assert_int_equal(message.size, sizeof words);
        assert_memory_equal(message.data, words, sizeof words);
    }
    return opening;
}

/* The nonce is spelt out here as the protocol's page gives it, and no two are the same. */
static void each_channel_and_counter_has_a_nonce_of_its_own(void **state) {
    (void)state;
    for (uint8_t i = 0; i < 6; i++) {
        uint8_t channel = i % 2;
        uint8_t counter = i / 2;
        const uint8_t nonce[12] = {[4] = counter, [11] = channel};
        Packet expected = {{counter}};
        crypto_aead_chacha20poly1305_ietf_encrypt(expected.bytes + 4, NULL, words, sizeof words,
                                                  NULL, 0, NULL, nonce, sender.sending_key);
        Packet packet = seal(channel);
        assert_memory_equal(&packet, &expected, sizeof packet);
        assert_int_equal(open_copy(!channel, packet), TUNNEL_DROPPED);
        assert_int_equal(open_copy(channel, packet), TUNNEL_OPENED);
    }
}

static void the_replay_window_agrees_with_a_list_of_all_that_came(void **state) {
    (void)state;
    enum { COUNT = 4000 };
    static Packet packets[COUNT];
    static bool opened[COUNT];
    for (int i = 0; i < COUNT; i++) {
        packets[i] = seal(CHANNEL_UNRELIABLE);
    }
    Random random = random_stream(1, 0);
    int highest = -1;
    uint64_t total = 0;
    for (int front = 80; front < COUNT;) {
        int counter = front - (int)random_below(&random, 80);
        bool is_fresh = !opened[counter] && highest - counter < 64;
        assert_int_equal(open_copy(CHANNEL_UNRELIABLE, packets[counter]),
                         is_fresh ? TUNNEL_OPENED : TUNNEL_DROPPED);
        opened[counter] |= is_fresh;
        total += is_fresh;
        highest = counter > highest ? counter : highest;
        front += (int)random_below(&random, random_below(&random, 100) ? 2 : 200);
    }
    assert_int_equal(receiver.unreliable_opened, total);
}

static void an_altered_packet_is_dropped_and_changes_nothing(void **state) {
    (void)state;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Packet packet = seal(channel);
        for (size_t bit = 0; bit < 8 * sizeof packet; bit++) {
            Packet altered = packet;
            altered.bytes[bit / 8] ^= 1 << bit % 8;
            assert_int_equal(open_copy(channel, altered), TUNNEL_DROPPED);
            altered = packet;
            assert_int_equal(tunnel_open(&receiver, channel, altered.bytes, bit / 8, &(Bytes){0}),
                             TUNNEL_DROPPED);
        }
        assert_int_equal(open_copy(channel, packet), TUNNEL_OPENED);
        assert_int_equal(open_copy(channel, packet), TUNNEL_DROPPED);
    }
}

static void a_packet_sent_back_to_its_sender_is_dropped(void **state) {
    (void)state;
    Packet packet = seal(CHANNEL_RELIABLE);
    assert_int_equal(
        tunnel_open(&sender, CHANNEL_RELIABLE, packet.bytes, sizeof packet, &(Bytes){0}),
        TUNNEL_DROPPED);
}

static void a_skipped_reliable_counter_breaks_the_tunnel(void **state) {
    (void)state;
    assert_int_equal(open_copy(CHANNEL_RELIABLE, seal(CHANNEL_RELIABLE)), TUNNEL_OPENED);
    seal(CHANNEL_RELIABLE);
    assert_int_equal(open_copy(CHANNEL_RELIABLE, seal(CHANNEL_RELIABLE)), TUNNEL_BROKEN);
}

static void a_reliable_packet_may_come_long_after_its_time(void **state) {
    (void)state;
    Packet late = seal(CHANNEL_RELIABLE);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(open_copy(CHANNEL_UNRELIABLE, seal(CHANNEL_UNRELIABLE)), TUNNEL_OPENED);
    }
    assert_int_equal(open_copy(CHANNEL_RELIABLE, late), TUNNEL_OPENED);
}

static void a_counter_never_wraps(void **state) {
    (void)state;
    sender.sent[CHANNEL_UNRELIABLE] = UINT32_MAX;
    Packet packet = seal(CHANNEL_UNRELIABLE);
    assert_int_equal(open_copy(CHANNEL_UNRELIABLE, packet), TUNNEL_OPENED);
    assert_false(
        tunnel_seal(&sender, CHANNEL_UNRELIABLE, (Bytes){words, sizeof words}, packet.bytes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_channel_and_counter_has_a_nonce_of_its_own, connect_ends),
        cmocka_unit_test_setup(the_replay_window_agrees_with_a_list_of_all_that_came, connect_ends),
        cmocka_unit_test_setup(an_altered_packet_is_dropped_and_changes_nothing, connect_ends),
        cmocka_unit_test_setup(a_packet_sent_back_to_its_sender_is_dropped, connect_ends),
        cmocka_unit_test_setup(a_skipped_reliable_counter_breaks_the_tunnel, connect_ends),
        cmocka_unit_test_setup(a_reliable_packet_may_come_long_after_its_time, connect_ends),
        cmocka_unit_test_setup(a_counter_never_wraps, connect_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
