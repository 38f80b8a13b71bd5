#include "protocol/discovery.h"

#include <enet/enet.h>
#include <math.h>
#include <stdatomic.h>

#include "common/mailbox.h"
#include "common/platform.h"
#include "common/text.h"
#include "protocol/asker.h"

/* Wi-Fi never repeats a lost broadcast, so a search puts its question several times. */
enum { ROUNDS = 4, MAX_INTERFACES = 32, QUESTIONS_BEFORE_SILENCE = 3 };

#define ROUND_SECONDS 0.5
#define REFRESH_SECONDS 1.0
#define WAIT_SECONDS 0.03
#define ATTENTION_SECONDS 2.0 /* after the last look, nothing more is sent */

typedef struct {
    FoundServer server;
    bool is_watched;
    bool is_candidate; /* it has answered the search with a cookie */
    Query question;    /* with its latest cookie */
    double asked;
    bool is_awaited;
    bool may_ask_again; /* once a question, so that forged cookies cannot make a flood of us */
    int unanswered;
} Contact;

/* What the caller wants, for the thread to take up. */
typedef struct {
    Address watched[MAX_WATCHED_SERVERS]; /* those that are counted never change */
    atomic_size_t watched_count;
    atomic_uint searches;
    _Atomic Address selected;
    _Atomic double looked;
    atomic_bool to_stop;
} Wishes;

struct Discovery {
    Thread *thread;
    Wishes wishes;
    Mailbox *findings;

    /* The thread's: */
    Asker *asker;
    Contact contacts[MAX_FOUND_SERVERS];
    size_t contact_count, watched_count;
    NetworkInterface interfaces[MAX_INTERFACES];
    size_t interface_count;
    unsigned searches_begun, searches_ended;
    int rounds_left;
    double next_round;
    Address selected, roll_of;
    Roll roll;
};

static Contact *find_contact(Discovery *discovery, Address address) {
    for (size_t i = 0; i < discovery->contact_count; i++) {
        if (address_equal(discovery->contacts[i].server.address, address)) {
            return &discovery->contacts[i];
        }
    }
    return NULL;
}

/* NULL if it is new, and there are `limit` contacts already. */
static Contact *make_contact(Discovery *discovery, Address address, size_t limit) {
    Contact *contact = find_contact(discovery, address);
    if (!contact && discovery->contact_count < limit) {
        contact = &discovery->contacts[discovery->contact_count++];
        *contact = (Contact){.server.address = address,
                             .question.kind = QUERY_ASK_INFO,
                             .asked = -INFINITY,
                             .may_ask_again = true};
    }
    return contact;
}

static void ask_info(Discovery *discovery, Contact *contact) {
    contact->asked = platform_now();
    contact->is_awaited = true;
    asker_send(discovery->asker, contact->server.address, &contact->question);
}

static void ask_players(Discovery *discovery, const Contact *contact) {
    Query question = contact->question;
    question.kind = QUERY_ASK_PLAYERS;
    if (question.has_cookie && address_equal(contact->server.address, discovery->selected)) {
        asker_send(discovery->asker, contact->server.address, &question);
    }
}

static void refresh(Discovery *discovery, double now) {
    for (size_t i = 0; i < discovery->contact_count; i++) {
        Contact *contact = &discovery->contacts[i];
        bool is_wanted = contact->is_watched || contact->server.is_local;
        if (is_wanted && now >= contact->asked + REFRESH_SECONDS) {
            contact->server.is_silent = contact->unanswered++ >= QUESTIONS_BEFORE_SILENCE;
            contact->may_ask_again = true;
            ask_info(discovery, contact);
        }
    }
}

static bool is_searching(const Discovery *discovery) {
    return discovery->searches_ended != discovery->searches_begun;
}

static void begin_search(Discovery *discovery) {
    size_t kept = 0;
    for (size_t i = 0; i < discovery->contact_count; i++) {
        Contact contact = discovery->contacts[i];
        contact.is_candidate = false;
        contact.server.is_local = false;
        discovery->contacts[kept] = contact;
        kept += contact.is_watched;
    }
    discovery->contact_count = kept;
    discovery->interface_count = platform_interfaces(discovery->interfaces, MAX_INTERFACES);
    discovery->rounds_left = ROUNDS;
    discovery->next_round = 0;
}

static void ask_everyone(Discovery *discovery) {
    const Query question = {.kind = QUERY_ASK_INFO};
    for (int port = DEFAULT_PORT; port < DEFAULT_PORT + SEARCHED_PORTS; port++) {
        Address to = {ENET_HOST_TO_NET_32(INADDR_LOOPBACK), (uint16_t)port};
        asker_send(discovery->asker, to, &question);
        for (size_t i = 0; i < discovery->interface_count; i++) {
            to.host = discovery->interfaces[i].broadcast;
            if (to.host) {
                asker_send(discovery->asker, to, &question);
            }
        }
    }
    for (size_t i = 0; i < discovery->contact_count; i++) {
        discovery->contacts[i].may_ask_again = true;
    }
}

static void go_on_searching(Discovery *discovery, double now) {
    if (!is_searching(discovery) || now < discovery->next_round) {
        return;
    }
    if (discovery->rounds_left-- > 0) {
        discovery->next_round = now + ROUND_SECONDS;
        ask_everyone(discovery);
    } else {
        discovery->searches_ended = discovery->searches_begun;
    }
}

static void take_wishes(Discovery *discovery) {
    Wishes *wishes = &discovery->wishes;
    while (discovery->watched_count < wishes->watched_count) {
        Address address = wishes->watched[discovery->watched_count++];
        make_contact(discovery, address, MAX_FOUND_SERVERS)->is_watched = true;
    }
    if (discovery->searches_begun != wishes->searches) {
        discovery->searches_begun = wishes->searches;
        begin_search(discovery);
    }
    Address selected = wishes->selected;
    const Contact *contact = find_contact(discovery, selected);
    if (contact && !address_equal(selected, discovery->selected)) {
        discovery->selected = selected;
        ask_players(discovery, contact);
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
static bool has_listed_twin(const Discovery *discovery, const FoundServer *server) {
    for (size_t i = 0; i < discovery->contact_count; i++) {
        const FoundServer *other = &discovery->contacts[i].server;
        if (other->is_local && other->address.port == server->address.port &&
            text_equal(other->info.name, server->info.name) &&
            is_this_machine(discovery, other->address)) {
            return is_this_machine(discovery, server->address);
        }
    }
    return false;
}

/* A watched server that is sent no cookie or a stale one also answers with a cookie, though it may
 * be far away. So the search takes only one that repeats the cookie that is held for it. */
static void take_cookie(Discovery *discovery, Address from, uint32_t cookie) {
    size_t room = MAX_FOUND_SERVERS - (MAX_WATCHED_SERVERS - discovery->watched_count);
    Contact *contact = make_contact(discovery, from, is_searching(discovery) ? room : 0);
    if (!contact || !contact->may_ask_again) {
        return;
    }
    bool is_repeat = contact->question.has_cookie && contact->question.cookie == cookie;
    contact->is_candidate |= is_searching(discovery) && (!contact->is_watched || is_repeat);
    contact->may_ask_again = false;
    contact->question.has_cookie = true;
    contact->question.cookie = cookie;
    ask_info(discovery, contact);
}

static void take_info(Discovery *discovery, Contact *contact, const ServerInfo *info) {
    FoundServer *server = &contact->server;
    server->info = *info;
    server->round_trip = platform_now() - contact->asked;
    server->has_answered = true;
    server->is_silent = false;
    server->is_local |= contact->is_candidate && !has_listed_twin(discovery, server);
    contact->unanswered = 0;
    contact->is_awaited = false;
    ask_players(discovery, contact);
}

static void receive(Discovery *discovery) {
    Address from;
    Query answer;
    if (!asker_receive(discovery->asker, WAIT_SECONDS, &from, &answer)) {
        return;
    }
    Contact *contact = find_contact(discovery, from);
    if (answer.kind == QUERY_COOKIE) {
        take_cookie(discovery, from, answer.cookie);
    } else if (answer.kind == QUERY_INFO && contact && contact->is_awaited) {
        take_info(discovery, contact, &answer.info);
    } else if (answer.kind == QUERY_PLAYERS && address_equal(from, discovery->selected)) {
        discovery->roll_of = from;
        query_read_roll(&answer, &discovery->roll);
    }
}

static void post_findings(Discovery *discovery) {
    Findings *findings = mailbox_draft(discovery->findings);
    for (size_t i = 0; i < discovery->contact_count; i++) {
        findings->servers[i] = discovery->contacts[i].server;
    }
    findings->count = discovery->contact_count;
    findings->searches = discovery->searches_ended;
    findings->roll_of = discovery->roll_of;
    findings->roll = discovery->roll;
    mailbox_post(discovery->findings);
}

static void run(void *context) {
    Discovery *discovery = context;
    while (!discovery->wishes.to_stop) {
        double now = platform_now();
        take_wishes(discovery);
        go_on_searching(discovery, now);
        if (now < discovery->wishes.looked + ATTENTION_SECONDS) {
            refresh(discovery, now);
        }
        receive(discovery);
        post_findings(discovery);
    }
}

Discovery *discovery_open(Error *error) {
    Asker *asker = asker_open(error);
    if (!asker) {
        return NULL;
    }
    Discovery *discovery = memory_new(1, sizeof *discovery);
    discovery->asker = asker;
    discovery->findings = mailbox_create(sizeof(Findings));
    discovery->thread = thread_start(run, discovery);
    return discovery;
}

void discovery_close(Discovery *discovery) {
    if (discovery) {
        discovery->wishes.to_stop = true;
        thread_join(discovery->thread);
        asker_close(discovery->asker);
        mailbox_destroy(discovery->findings);
        free(discovery);
    }
}

void discovery_search(Discovery *discovery) {
    discovery->wishes.searches++;
}

bool discovery_is_searching(Discovery *discovery) {
    return discovery_look(discovery)->searches != discovery->wishes.searches;
}

void discovery_watch(Discovery *discovery, Address address) {
    Wishes *wishes = &discovery->wishes;
    size_t count = wishes->watched_count;
    if (count < MAX_WATCHED_SERVERS) {
        wishes->watched[count] = address;
        wishes->watched_count = count + 1;
    }
}

void discovery_select(Discovery *discovery, Address address) {
    discovery->wishes.selected = address;
}

const Findings *discovery_look(Discovery *discovery) {
    discovery->wishes.looked = platform_now();
    return mailbox_latest(discovery->findings);
}
