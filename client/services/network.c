#include <stdio.h>
#include <string.h>

#include "client/net/file_cache.h"
#include "client/services/desktop.h"
#include "common/log.h"
#include "common/platform.h"
#include "protocol/address.h"
#include "protocol/invitation.h"
#include "protocol/keys.h"
#include "protocol/messages.h"
#include "server/embed/embedded_server.h"

#define SLOW_FRAME 0.04 /* seconds, as are these two */
#define LONGEST_HURRY 0.15
#define HURRIED_LOOK 0.008

_Static_assert((int)USUAL_PORT == DEFAULT_PORT && (int)PASSPHRASE_SIZE == PASSWORD_SIZE &&
                   (int)KEY_DIGITS_SIZE == KEY_TEXT_SIZE,
               "the screens, which cannot see the protocol, agree with it");

typedef struct {
    Network network;
    Content *content;
    char identity_folder[PATH_SIZE];
    char cache_folder[PATH_SIZE];
    char invitation[INVITATION_SIZE]; /* "" unless hosting */
    EmbeddedServerDef hosting;
    EmbeddedServer *server;
    Content *hosted;    /* the latest that it has reloaded */
    Session *session;   /* NULL until our own server has started */
    SessionDef awaited; /* the session to open then */
    KeyPair own_keys;   /* for our own server, which knows us by them for one visit */
    char save_folder[PATH_SIZE];
    char recording[PATH_SIZE];
    double last_looked; /* at the session */
    bool is_replay;
    ReplayStatus replay;
    Error failure;
} LiveNetwork;

static Session *session_of(Network *network) {
    return ((LiveNetwork *)network)->session;
}

static const char *close_visit(Network *network) {
    LiveNetwork *live = (LiveNetwork *)network;
    session_close(live->session);
    bool saved = embedded_server_stop(live->server, &live->failure);
    if (!saved) {
        log_error("%s", live->failure.message);
    }
    live->session = NULL;
    live->server = NULL;
    content_release(live->hosted);
    live->hosted = NULL;
    live->is_replay = false;
    live->invitation[0] = '\0';
    return saved ? NULL : live->failure.message;
}

static void invite(LiveNetwork *live) {
    Address address;
    Error error;
    address_parse(embedded_server_address(live->server), &address, &error);
    Address bound = address;
    address_parse(live->hosting.bind, &bound, &error);
    invitation_write((Address){bound.host, address.port}, live->invitation);
    log_info("hosting at %s", live->invitation);
}

static void start_server(LiveNetwork *live, const Visit *visit) {
    snprintf(live->save_folder, PATH_SIZE, "%s", visit->save_folder ? visit->save_folder : "");
    snprintf(live->recording, PATH_SIZE, "%s", visit->record ? visit->record : "");
    live->is_replay = visit->replay != NULL;
    live->own_keys = key_pair_random();
    live->hosting.bind = visit->bind;
    EmbeddedServerDef def = live->hosting;
    def.scenario = visit->scenario;
    def.name = visit->server_name;
    def.password = visit->session.password;
    def.owner = live->own_keys.public_key;
    def.data = visit->save_folder ? live->save_folder : NULL;
    def.record = visit->record ? live->recording : NULL;
    def.replay = visit->replay;
    def.watches = visit->watches;
    def.restores_backup = visit->restores_backup;
    def.seed = visit->has_seed ? visit->seed : def.seed;
    def.seed_is_chosen = visit->has_seed;
    live->server = embedded_server_start(&def);
    live->hosting.seed++;
}

static void open_visit(Network *network, const Visit *visit) {
    LiveNetwork *live = (LiveNetwork *)network;
    SessionDef def = visit->session;
    def.content = live->content;
    def.fetches = true;
    def.cache_folder = live->cache_folder;
    def.spectates |= visit->replay != NULL;
    if (visit->scenario || visit->replay) {
        live->awaited = def;
        start_server(live, visit);
    } else {
        def.identity_folder = live->identity_folder;
        live->session = session_open(&def);
    }
}

static Link await_server(LiveNetwork *live) {
    EmbeddedStatus status = embedded_server_status(live->server);
    if (status == EMBEDDED_FAILED) {
        return (Link){.status = SESSION_ENDED,
                      .end_reason = embedded_server_failure(live->server),
                      .backup = embedded_server_backup(live->server)};
    }
    if (status == EMBEDDED_SERVING) {
        if (live->hosting.bind) {
            invite(live);
        }
        live->awaited.address = embedded_server_address(live->server);
        live->awaited.identity = &live->own_keys;
        live->session = session_open(&live->awaited);
    }
    return (Link){.status = SESSION_CONNECTING};
}

static Content *latest_hosted(LiveNetwork *live) {
    Content *fresh = live->server ? embedded_server_take_content(live->server) : NULL;
    if (fresh) {
        content_release(live->hosted);
        live->hosted = fresh;
    }
    return live->hosted;
}

/* Only a few kilobytes are on their way at once, so a download goes no faster than it is looked at.
 * Before a join, a slow frame is followed by as long again of that. */
static void hurry_download(LiveNetwork *live, double now) {
    double frame = now - live->last_looked;
    double until = now + (frame > SLOW_FRAME ? fmin(frame, LONGEST_HURRY) : 0);
    while (session_status(live->session) == SESSION_CONNECTING &&
           session_fetch_progress(live->session).step == FETCH_DOWNLOADING &&
           platform_now() < until) {
        platform_sleep(HURRIED_LOOK);
        session_update(live->session, platform_now());
    }
    live->last_looked = platform_now();
}

static Link update(Network *network, double now) {
    LiveNetwork *live = (LiveNetwork *)network;
    Session *session = live->session;
    if (!session) {
        return await_server(live);
    }
    session_update(session, now);
    hurry_download(live, now);
    SessionStatus status = session_status(session);
    bool has_world = status == SESSION_PLAYING || status == SESSION_RECONNECTING;
    Link link = {.status = status,
                 .end_reason = session_end_reason(session),
                 .ending = session_ending(session),
                 .server_key = session_server_key(session),
                 .server_name = session_server_name(session),
                 .motd = session_motd(session),
                 .invitation = live->invitation[0] ? live->invitation : NULL,
                 .refusal = session_take_refusal(session),
                 .replica = has_world ? session_replica(session) : NULL,
                 .stats = session_stats(session),
                 .paused = session_is_paused(session),
                 .clock = session_clock(session),
                 .content = session_fetched_content(session),
                 .fetching = session_fetch_progress(session),
                 .awaits_ship = session_awaits_ship(session)};
    if (live->is_replay) {
        live->replay = embedded_replay_status(live->server);
        link.replay = &live->replay;
    }
    if (live->server && embedded_server_is_recording(live->server)) {
        link.recording = live->recording;
    }
    link.hosted = latest_hosted(live);
    link.notices = session_notices(session, &link.notice_count);
    link.answers = session_answers(session, &link.answer_count);
    return link;
}

static void set_controls(Network *network, Controls controls) {
    session_set_controls(session_of(network), controls);
}

static void hold(Network *network, const char *action, bool held) {
    session_hold(session_of(network), action, held);
}

static void send_input(Network *network, double now) {
    session_send(session_of(network), now);
}

static void request(Network *network, const char *action, const char *text) {
    session_request(session_of(network), action, NULL, text);
}

static void ask(Network *network, const char *action, Particulars particulars) {
    session_ask(session_of(network), action, particulars);
}

static void ask_pause(Network *network, bool pause) {
    session_ask_pause(session_of(network), pause);
}

static bool lead_point(Network *network, const ReplicaEntity *target, double shot_speed,
                       Vec3 *point) {
    return session_lead_point(session_of(network), target, shot_speed, point);
}

static void refit(Network *network, const char *name, const char *text) {
    session_refit(session_of(network), name, text, strlen(text));
}

static int64_t command(Network *network, const char *const *words, size_t count) {
    return session_command(session_of(network), words, count);
}

static int64_t complete(Network *network, const char *const *words, size_t count) {
    return session_complete(session_of(network), words, count);
}

bool identity_public_key(char key[KEY_DIGITS_SIZE], Error *error) {
    char folder[PATH_SIZE];
    platform_user_folder(folder, USER_FOLDER_DATA);
    KeyPair keys;
    if (!key_pair_open(folder, "identity.key", &keys, error)) {
        return false;
    }
    key_format(&keys.public_key, key);
    return true;
}

static bool own_key(Network *network, char key[KEY_DIGITS_SIZE], Error *error) {
    (void)network;
    return identity_public_key(key, error);
}

static void look(Network *network, Vec3 eye, uint64_t followed) {
    session_look(session_of(network), eye, followed);
}

static void consult(Network *network) {
    session_consult(session_of(network));
}

static void choose_ship(Network *network, const char *ship) {
    session_choose_ship(session_of(network), ship);
}

static void order_replay(Network *network, ReplayOrder order, double amount) {
    LiveNetwork *live = (LiveNetwork *)network;
    if (live->is_replay && live->session) {
        embedded_replay_order(live->server, order, amount);
        live->replay = embedded_replay_status(live->server);
    }
}

static void set_own_content(Network *network, Content *content) {
    LiveNetwork *live = (LiveNetwork *)network;
    Content *old = live->content;
    live->content = content_retain(content);
    content_release(old);
}

/* Playing alone needs no identity, so trouble with it stops only a join, which says so again. */
static void make_identity(LiveNetwork *live) {
    char key[KEY_DIGITS_SIZE];
    Error error;
    platform_user_folder(live->identity_folder, USER_FOLDER_DATA);
    if (!identity_public_key(key, &error)) {
        log_warning("%s", error.message);
    }
}

Network *network_open(Content *content, const Words *mods, const ModuleChoice *modules,
                      uint64_t seed) {
    LiveNetwork *live = memory_new(1, sizeof *live);
    live->network = (Network){open_visit, close_visit,  update,          set_controls, hold,
                              send_input, request,      ask_pause,       lead_point,   refit,
                              ask,        command,      complete,        own_key,      look,
                              consult,    order_replay, set_own_content, choose_ship};
    live->content = content_retain(content);
    make_identity(live);
    file_cache_usual_folder(live->cache_folder);
    live->hosting = (EmbeddedServerDef){.mods = mods, .modules = *modules, .seed = seed};
    return &live->network;
}

bool network_can_host(Content *content, const ModuleChoice *modules, Error *error) {
    return embedded_content_check(content, modules, error);
}

void network_close(Network *network) {
    close_visit(network);
    content_release(((LiveNetwork *)network)->content);
    free(network);
}
