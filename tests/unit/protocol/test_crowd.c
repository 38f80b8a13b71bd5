/* Many connections over one socket, to a link on loopback. */
#include <netinet/in.h>
#include <unistd.h>

#include "common/platform.h"
#include "protocol/link.h"
#include "testing.h"

enum { CLIENTS = 60, ROUNDS = 40 };

static Link *server, *clients;
static KeyPair keys[CLIENTS];
static size_t client_of[CLIENTS]; /* by the server's peer */
static double deadline;

static size_t client_with(const PublicKey *key) {
    size_t client = 0;
    while (client < CLIENTS && !key_equal(key, &keys[client].public_key)) {
        client++;
    }
    assert_true(client < CLIENTS);
    return client;
}

static void a_crowd_is_let_in_at_a_bounded_rate(void **state) {
    (void)state;
    Error error;
    ListenDef def = {.peer_count = CLIENTS, .keys = key_pair_random()};
    assert_true(address_resolve("127.0.0.1", 0, &def.address, &error));
    server = link_listen(&def, &error);
    for (size_t i = 0; i < CLIENTS; i++) {
        keys[i] = key_pair_random();
    }
    double began = platform_now();
    deadline = began + 60;
    clients = link_connect_many(link_address(server), keys, CLIENTS, &error);
    for (int connected = 0; connected < CLIENTS;) {
        assert_true(platform_now() < deadline);
        LinkEvent event;
        link_poll(clients, 0, &event);
        if (link_poll(server, 0.001, &event)) {
            assert_int_equal(event.kind, LINK_CONNECTED);
            PeerStatus peer = link_peer(server, event.peer);
            client_of[event.peer] = client_with(&peer.key);
            link_admit(server, event.peer);
            assert_true(++connected <= 6 + 240 * (platform_now() - began));
        }
    }
}

static void send_round(int round) {
    Writer message = {0};
    for (Peer client = 0; client < CLIENTS; client++) {
        message.count = 0;
        write_array(&message, 2);
        write_count(&message, client);
        write_integer(&message, round);
        link_send(clients, client, round % 4 ? CHANNEL_UNRELIABLE : CHANNEL_RELIABLE, &message);
    }
    link_flush(clients);
    free(message.items);
}

/* Every second round waits in the socket behind the one before. */
static void what_is_gathered_is_polled_whole_and_in_order(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        send_round(round);
        if (round % 2) {
            link_gather(server);
            link_gather(clients);
        }
    }
    int next_round[CLIENTS] = {0};
    for (int taken = 0; taken < CLIENTS * ROUNDS;) {
        assert_true(platform_now() < deadline);
        LinkEvent event;
        if (link_poll(server, 0.01, &event)) {
            assert_int_equal(event.kind, LINK_MESSAGE);
            assert_int_equal(peek_integer(event.message, 0), client_of[event.peer]);
            assert_int_equal(peek_integer(event.message, 1), next_round[event.peer]++);
            taken++;
        }
    }
}

static void what_a_dropped_peer_had_said_goes_with_it(void **state) {
    (void)state;
    send_round(1);
    link_gather(server);
    link_drop(server, 7);
    for (int taken = 0; taken < CLIENTS - 1;) {
        assert_true(platform_now() < deadline);
        LinkEvent event;
        if (link_poll(server, 0.01, &event)) {
            assert_int_not_equal(event.peer, 7);
            taken++;
        }
    }
}

/* Loopback delivers as it sends, so all three wait in the socket. */
static void an_oversized_datagram_hides_none_behind_it(void **state) {
    (void)state;
    Error error;
    ListenDef def = {.peer_count = 1, .keys = key_pair_random()};
    assert_true(address_resolve("127.0.0.1", 0, &def.address, &error));
    Link *link = link_listen(&def, &error);
    Address address = link_address(link);
    struct sockaddr_in to = {AF_INET, htons(address.port), {address.host}, {0}};
    int sender = socket(AF_INET, SOCK_DGRAM, 0);
    static const char zeros[5000];
    const size_t sizes[] = {sizeof zeros, sizeof zeros, 1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(sendto(sender, zeros, sizes[i], 0, (struct sockaddr *)&to, sizeof to),
                         sizes[i]);
    }
    link_gather(link);
    assert_int_equal(link_counts(link)->refused[GATE_MALFORMED], 1);
    close(sender);
    link_close(link);
}

static int close_links(void **state) {
    (void)state;
    link_close(clients);
    link_close(server);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_is_let_in_at_a_bounded_rate),
        cmocka_unit_test(what_is_gathered_is_polled_whole_and_in_order),
        cmocka_unit_test(what_a_dropped_peer_had_said_goes_with_it),
        cmocka_unit_test(an_oversized_datagram_hides_none_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, close_links);
}
