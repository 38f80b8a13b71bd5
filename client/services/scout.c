#include <string.h>

#include "client/services/desktop.h"
#include "common/log.h"
#include "protocol/discovery.h"

_Static_assert((int)TITLE_SIZE == SERVER_NAME_SIZE, "names are handed on as they came");

typedef struct {
    Scout scout;
    Discovery *discovery; /* NULL until the first search */
    size_t logged;
} LiveScout;

static bool search(Scout *scout, Error *error) {
    LiveScout *live = (LiveScout *)scout;
    discovery_stop(live->discovery);
    live->discovery = discovery_start(error);
    live->logged = 0;
    return live->discovery != NULL;
}

static bool is_searching(Scout *scout) {
    const Discovery *discovery = ((LiveScout *)scout)->discovery;
    return discovery && !discovery_is_done(discovery);
}

static Sighting sighting_of(const FoundServer *server) {
    Sighting sighting = {.players = server->info.players,
                         .max_players = server->info.max_players,
                         .has_password = server->info.has_password,
                         .round_trip = server->round_trip};
    address_format(server->address, sighting.address);
    memcpy(sighting.name, server->info.name, sizeof sighting.name);
    memcpy(sighting.scenario, server->info.scenario, sizeof sighting.scenario);
    return sighting;
}

static size_t found(Scout *scout, Sighting *out, size_t capacity) {
    LiveScout *live = (LiveScout *)scout;
    size_t count = 0;
    const FoundServer *servers = live->discovery ? discovery_found(live->discovery, &count) : NULL;
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++) {
        out[i] = sighting_of(&servers[i]);
    }
    for (; live->logged < count; live->logged++) {
        log_info("found \"%s\" at %s", out[live->logged].name, out[live->logged].address);
    }
    return count;
}

Scout *scout_open(void) {
    LiveScout *live = memory_new(1, sizeof *live);
    live->scout = (Scout){search, is_searching, found};
    return &live->scout;
}

void scout_close(Scout *scout) {
    discovery_stop(((LiveScout *)scout)->discovery);
    free(scout);
}
