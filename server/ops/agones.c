#include "server/ops/agones.h"

#include "common/document.h"
#include "common/log.h"
#include "common/platform.h"

/* Time to come back in another ship. One who was cut off has had a seat kept before this. */
#define ABANDONED_SECONDS 15.0
/* Then it stops unheard, and Agones replaces it as unhealthy. */
#define LONGEST_SHUTDOWN 10.0

static const char PORT_VARIABLE[] = "AGONES_SDK_HTTP_PORT";

bool agones_open(Agones *agones, const Host *host, double wait_seconds, Error *error) {
    const char *text = getenv(PORT_VARIABLE);
    if (!text || !text[0]) {
        return true;
    }
    int port = 0;
    if (!node_integer(&(Node){.file = "", .text = text}, 1, UINT16_MAX, &port, error)) {
        return error_set(error, "%s takes a port from 1 to 65535, not '%.80s'", PORT_VARIABLE,
                         text);
    }
    *agones =
        (Agones){.sidecar = sidecar_open(port, &host->vitals, error), .wait_seconds = wait_seconds};
    return agones->sidecar != NULL;
}

/* AI ships may have played half a match while it waited. A saved world refuses, and goes on. */
static void start_afresh(Host *host) {
    host_change_scenario(host, host_scenario(host), &(Error){{0}});
}

/* A game may begin afresh as its last player leaves, so an ending is noted while any are there. */
static void follow_match(Agones *agones, Host *host, size_t players) {
    bool is_allocated = sidecar_is_allocated(agones->sidecar);
    if (is_allocated && !agones->is_allocated) {
        log_event(LOG_INFO, "agones_allocated", NULL, "Agones has allocated the server");
        agones->was_joined = false;
        agones->has_ended = false;
        agones->empty_since = platform_now();
        if (!players) {
            start_afresh(host);
        }
    }
    agones->is_allocated = is_allocated;
    if (players) {
        agones->was_joined = true;
        agones->has_ended |= world_match_has_ended(host->world);
        agones->empty_since = platform_now();
    }
}

/* Of an allocated server that is empty. NULL if it should stay. */
static const char *reason_to_stop(const Agones *agones) {
    double empty_for = platform_now() - agones->empty_since;
    if (agones->has_ended) {
        return "the match has ended, and its players have left";
    }
    if (agones->was_joined) {
        return empty_for >= fmin(ABANDONED_SECONDS, agones->wait_seconds)
                   ? "every player has left the match"
                   : NULL;
    }
    return empty_for >= agones->wait_seconds ? "nobody has joined since the allocation" : NULL;
}

void agones_step(Agones *agones, Host *host) {
    if (!agones->sidecar) {
        return;
    }
    size_t players = net_server_player_count(host->net);
    sidecar_set_players(agones->sidecar, players);
    if (agones->stop_at > 0) {
        host->stopping |=
            sidecar_has_shut_down(agones->sidecar) || platform_now() > agones->stop_at;
        return;
    }
    if (host->draining) {
        sidecar_withdraw(agones->sidecar);
    }
    follow_match(agones, host, players);
    /* A saved world is no match, and waits for its players. */
    bool may_stop = agones->is_allocated && !players && !host->keeper;
    const char *reason = may_stop ? reason_to_stop(agones) : NULL;
    if (reason) {
        log_event(LOG_INFO, "agones_shutdown", NULL, "%s; asking Agones for a shutdown", reason);
        sidecar_ask_shutdown(agones->sidecar);
        agones->stop_at = platform_now() + LONGEST_SHUTDOWN;
    }
}

void agones_close(Agones *agones) {
    sidecar_close(agones->sidecar);
    *agones = (Agones){0};
}
