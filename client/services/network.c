#include "client/services/desktop.h"
#include "server/embed/embedded_server.h"

typedef struct {
    Network network;
    EmbeddedServerDef hosting;
    EmbeddedServer *server;
    Session *session; /* NULL if our own server failed to start */
    Error failure;
} LiveNetwork;

static Session *session_of(Network *network) {
    return ((LiveNetwork *)network)->session;
}

static void close_visit(Network *network) {
    LiveNetwork *live = (LiveNetwork *)network;
    session_close(live->session);
    embedded_server_stop(live->server);
    live->session = NULL;
    live->server = NULL;
}

static void open_visit(Network *network, const Visit *visit) {
    LiveNetwork *live = (LiveNetwork *)network;
    SessionDef def = visit->session;
    if (visit->scenario) {
        live->hosting.scenario = visit->scenario;
        live->server = embedded_server_start(&live->hosting, &live->failure);
        live->hosting.seed++;
        if (!live->server) {
            return;
        }
        def.address = embedded_server_address(live->server);
    }
    live->session = session_open(&def);
}

static Link update(Network *network, double now) {
    Session *session = session_of(network);
    if (!session) {
        const Error *failure = &((LiveNetwork *)network)->failure;
        return (Link){.status = SESSION_ENDED, .end_reason = failure->message};
    }
    session_update(session, now);
    SessionStatus status = session_status(session);
    return (Link){.status = status,
                  .end_reason = session_end_reason(session),
                  .refusal = session_take_refusal(session),
                  .replica = status == SESSION_PLAYING ? session_replica(session) : NULL,
                  .paused = session_is_paused(session)};
}

static void set_controls(Network *network, Controls controls) {
    session_set_controls(session_of(network), controls);
}

static void hold(Network *network, const char *action, bool held) {
    session_hold(session_of(network), action, held);
}

static void request(Network *network, const char *action) {
    session_request(session_of(network), action, NULL, NULL);
}

static void ask_pause(Network *network, bool pause) {
    session_ask_pause(session_of(network), pause);
}

static bool lead_point(Network *network, const ReplicaEntity *target, double shot_speed,
                       Vec3 *point) {
    return session_lead_point(session_of(network), target, shot_speed, point);
}

Network *network_open(const Words *mods, uint64_t seed) {
    LiveNetwork *live = memory_new(1, sizeof *live);
    live->network = (Network){open_visit, close_visit, update,    set_controls,
                              hold,       request,     ask_pause, lead_point};
    live->hosting = (EmbeddedServerDef){.mods = mods, .seed = seed};
    return &live->network;
}

void network_close(Network *network) {
    close_visit(network);
    free(network);
}
