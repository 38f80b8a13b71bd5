/* How it fails. tests/e2e shakes hands with another implementation of Noise. */
#include <string.h>

#include "protocol/noise.h"
#include "testing.h"

static const size_t sizes[] = {32, 96, 64};

/* The client's first. */
static KeyPair keys[2];
static Handshake ends[2];
static Writer message;

static void begin(void) {
    for (int i = 0; i < 2; i++) {
        keys[i] = keys[i].secret[0] ? keys[i] : key_pair_random();
        handshake_begin(&ends[i], i == 0, &keys[i]);
    }
}

static void write_message(int turn) {
    assert_true(handshake_write(&ends[turn % 2], &message));
    assert_int_equal(message.count, sizes[turn]);
}

static bool read_message(int turn, size_t size) {
    return handshake_read(&ends[!(turn % 2)], (Bytes){message.items, size});
}

/* Leaves that turn's message written, and not yet read. */
static void run_until(int last) {
    begin();
    for (int turn = 0; turn < last; turn++) {
        write_message(turn);
        assert_true(read_message(turn, message.count));
    }
    write_message(last);
}

static void both_ends_learn_who_the_other_is_and_agree_on_fresh_keys(void **state) {
    (void)state;
    uint8_t sending[2][KEY_BYTES] = {0};
    uint8_t receiving[2][KEY_BYTES];
    for (int visit = 0; visit < 2; visit++) {
        uint8_t earlier[KEY_BYTES];
        memcpy(earlier, sending[0], KEY_BYTES);
        run_until(2);
        assert_false(handshake_is_complete(&ends[1]));
        assert_true(read_message(2, message.count));
        for (int i = 0; i < 2; i++) {
            assert_true(handshake_is_complete(&ends[i]));
            assert_true(key_equal(&ends[i].remote, &keys[!i].public_key));
            handshake_split(&ends[i], sending[i], receiving[i]);
            assert_memory_equal(ends[i].own.secret, (uint8_t[KEY_BYTES]){0}, KEY_BYTES);
        }
        assert_memory_equal(sending[0], receiving[1], KEY_BYTES);
        assert_memory_equal(sending[1], receiving[0], KEY_BYTES);
        assert_memory_not_equal(sending[0], sending[1], KEY_BYTES);
        assert_memory_not_equal(sending[0], earlier, KEY_BYTES);
    }
}

/* Nothing in the first is secret, so a change to it shows when the client reads the second. */
static void a_change_to_any_byte_fails(void **state) {
    (void)state;
    for (int turn = 0; turn < 3; turn++) {
        for (size_t at = 0; at < sizes[turn]; at++) {
            run_until(turn);
            message.items[at] ^= 1 << at % 8;
            bool ok = read_message(turn, message.count);
            if (ok && turn == 0) {
                write_message(1);
                ok = read_message(1, message.count);
            }
            assert_false(ok);
        }
    }
}

static void a_short_or_long_message_fails(void **state) {
    (void)state;
    static const uint8_t padding[LARGEST_HANDSHAKE_MESSAGE];
    for (int turn = 0; turn < 3; turn++) {
        run_until(turn);
        write_raw(&message, padding, sizeof padding);
        Handshake waiting = ends[!(turn % 2)];
        for (size_t size = 0; size <= message.count; size++) {
            bool is_payload = turn == 0 && size > sizes[0] && size <= LARGEST_HANDSHAKE_MESSAGE;
            ends[!(turn % 2)] = waiting;
            assert_int_equal(read_message(turn, size), size == sizes[turn] || is_payload);
        }
    }
}

static void a_message_from_an_earlier_handshake_fails(void **state) {
    (void)state;
    for (int turn = 1; turn < 3; turn++) {
        uint8_t earlier[LARGEST_HANDSHAKE_MESSAGE];
        run_until(turn);
        memcpy(earlier, message.items, message.count);
        run_until(turn);
        memcpy(message.items, earlier, message.count);
        assert_false(read_message(turn, message.count));
    }
}

static void nobody_can_claim_a_key_without_its_secret(void **state) {
    (void)state;
    for (int turn = 1; turn < 3; turn++) {
        run_until(turn - 1);
        assert_true(read_message(turn - 1, message.count));
        ends[turn % 2].own.public_key = key_pair_random().public_key;
        write_message(turn);
        assert_false(read_message(turn, message.count));
    }
}

static void an_ephemeral_key_of_zeros_fails(void **state) {
    (void)state;
    run_until(0);
    memset(message.items, 0, KEY_BYTES);
    assert_false(read_message(0, KEY_BYTES) && handshake_write(&ends[1], &message));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_learn_who_the_other_is_and_agree_on_fresh_keys),
        cmocka_unit_test(a_change_to_any_byte_fails),
        cmocka_unit_test(a_short_or_long_message_fails),
        cmocka_unit_test(a_message_from_an_earlier_handshake_fails),
        cmocka_unit_test(nobody_can_claim_a_key_without_its_secret),
        cmocka_unit_test(an_ephemeral_key_of_zeros_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
