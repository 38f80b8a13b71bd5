#include "protocol/discovery.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "common/platform.h"
#include "common/text.h"

/* Wi-Fi never repeats a lost broadcast, so the question is put several times. */
enum { ROUNDS = 4, MAX_INTERFACES = 32, MAX_CANDIDATES = 256, WAIT_MILLISECONDS = 10 };
enum { LARGEST_ANSWER = 1400 };

#define ROUND_SECONDS 0.5

/* An address that has sent a cookie. */
typedef struct {
    Address address;
    int round;    /* in which it was last sent its cookie back */
    double asked; /* when */
} Candidate;

struct Discovery {
    ENetSocket socket;
    Thread *thread;
    Writer datagram;
    NetworkInterface interfaces[MAX_INTERFACES];
    size_t interface_count;
    int round; /* from 1 */
    Candidate candidates[MAX_CANDIDATES];
    size_t candidate_count;
    FoundServer found[MAX_FOUND_SERVERS]; /* those that are counted never change */
    atomic_size_t found_count;
    atomic_bool is_done;
};

static void ask(Discovery *discovery, Address address, Query query) {
    query.kind = QUERY_ASK_INFO;
    query_write(&discovery->datagram, &query);
    ENetBuffer buffer = {.data = discovery->datagram.items,
                         .dataLength = discovery->datagram.count};
    enet_socket_send(discovery->socket, &(ENetAddress){address.host, address.port}, &buffer, 1);
}

static void ask_everyone(Discovery *discovery) {
    for (int port = DEFAULT_PORT; port < DEFAULT_PORT + SEARCHED_PORTS; port++) {
        ask(discovery, (Address){ENET_HOST_TO_NET_32(INADDR_LOOPBACK), (uint16_t)port}, (Query){0});
        for (size_t i = 0; i < discovery->interface_count; i++) {
            uint32_t broadcast = discovery->interfaces[i].broadcast;
            if (broadcast) {
                ask(discovery, (Address){broadcast, (uint16_t)port}, (Query){0});
            }
        }
    }
}

static bool is_same(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}

static Candidate *find_candidate(Discovery *discovery, Address address) {
    for (size_t i = 0; i < discovery->candidate_count; i++) {
        if (is_same(discovery->candidates[i].address, address)) {
            return &discovery->candidates[i];
        }
    }
    return NULL;
}

/* Once a round for each address, so that forged cookies cannot make a flood of us. */
static void return_cookie(Discovery *discovery, Address from, const Query *cookie) {
    Candidate *candidate = find_candidate(discovery, from);
    if (!candidate && discovery->candidate_count < MAX_CANDIDATES) {
        candidate = &discovery->candidates[discovery->candidate_count++];
    }
    if (candidate && candidate->round != discovery->round) {
        *candidate = (Candidate){from, discovery->round, platform_now()};
        ask(discovery, from, *cookie);
    }
}

static bool is_this_machine(const Discovery *discovery, Address address) {
    bool is_own = address_is_loopback(address);
    for (size_t i = 0; i < discovery->interface_count; i++) {
        is_own |= discovery->interfaces[i].host == address.host;
    }
    return is_own;
}

/* A server on this machine answers at each of its addresses. */
static bool is_listed(const Discovery *discovery, Address address, const ServerInfo *info) {
    for (size_t i = 0; i < discovery->found_count; i++) {
        const FoundServer *known = &discovery->found[i];
        bool is_twin =
            known->address.port == address.port && text_equal(known->info.name, info->name) &&
            is_this_machine(discovery, known->address) && is_this_machine(discovery, address);
        if (is_twin || is_same(known->address, address)) {
            return true;
        }
    }
    return false;
}

static void list_server(Discovery *discovery, Address from, const ServerInfo *info) {
    const Candidate *candidate = find_candidate(discovery, from);
    size_t count = discovery->found_count;
    if (candidate && count < MAX_FOUND_SERVERS && !is_listed(discovery, from, info)) {
        discovery->found[count] = (FoundServer){from, *info, platform_now() - candidate->asked};
        discovery->found_count = count + 1;
    }
}

static void receive(Discovery *discovery) {
    uint8_t bytes[LARGEST_ANSWER];
    ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
    ENetAddress sender;
    enet_uint32 awaited = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(discovery->socket, &awaited, WAIT_MILLISECONDS);
    int size = enet_socket_receive(discovery->socket, &sender, &buffer, 1);
    if (size <= 0) {
        return;
    }
    Query query = query_read((Bytes){bytes, (size_t)size});
    Address from = {sender.host, sender.port};
    if (query.kind == QUERY_COOKIE) {
        return_cookie(discovery, from, &query);
    } else if (query.kind == QUERY_INFO) {
        list_server(discovery, from, &query.info);
    }
}

static void search(void *context) {
    Discovery *discovery = context;
    while (!discovery->is_done && discovery->round++ < ROUNDS) {
        ask_everyone(discovery);
        double end = platform_now() + ROUND_SECONDS;
        while (!discovery->is_done && platform_now() < end) {
            receive(discovery);
        }
    }
    enet_socket_destroy(discovery->socket);
    discovery->is_done = true;
}

Discovery *discovery_start(Error *error) {
    enet_initialize();
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        error_set(error, "Cannot search: %s.", strerror(errno));
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    Discovery *discovery = memory_new(1, sizeof *discovery);
    discovery->socket = socket;
    discovery->interface_count = platform_interfaces(discovery->interfaces, MAX_INTERFACES);
    discovery->thread = thread_start(search, discovery);
    return discovery;
}

bool discovery_is_done(const Discovery *discovery) {
    return discovery->is_done;
}

const FoundServer *discovery_found(const Discovery *discovery, size_t *count) {
    *count = discovery->found_count;
    return discovery->found;
}

void discovery_stop(Discovery *discovery) {
    if (discovery) {
        discovery->is_done = true;
        thread_join(discovery->thread);
        free(discovery->datagram.items);
        free(discovery);
    }
}
