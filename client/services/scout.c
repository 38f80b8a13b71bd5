#include <string.h>

#include "client/net/lookup.h"
#include "client/services/desktop.h"
#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "protocol/discovery.h"

_Static_assert((int)TITLE_SIZE == SERVER_NAME_SIZE, "names are handed on as they came");

#define SECONDS_BETWEEN_LOOKUPS 20.0 /* of a name that was not found */

/* An address as the player wrote it, and what it stands for. */
typedef struct {
    char text[ADDRESS_SIZE];
    Lookup *lookup; /* NULL unless one is under way */
    double next_lookup;
    bool is_found;
    Address address;
} Name;

typedef struct {
    Scout scout;
    Discovery *discovery; /* NULL until it is needed */
    Name names[MAX_WATCHED_SERVERS];
    size_t name_count;
    ARRAY(Address) logged;
} LiveScout;

static bool open_discovery(LiveScout *live, Error *error) {
    live->discovery = live->discovery ? live->discovery : discovery_open(error);
    return live->discovery != NULL;
}

static bool search(Scout *scout, Error *error) {
    LiveScout *live = (LiveScout *)scout;
    if (!open_discovery(live, error)) {
        return error_set(error, "Cannot search: %s.", error->message);
    }
    discovery_search(live->discovery);
    return true;
}

static bool is_searching(Scout *scout) {
    Discovery *discovery = ((LiveScout *)scout)->discovery;
    return discovery && discovery_is_searching(discovery);
}

static Sighting sighting_of(const FoundServer *server) {
    Reach reach = server->has_answered ? REACH_ANSWERED : REACH_ASKING;
    Sighting sighting = {.players = server->info.players,
                         .max_players = server->info.max_players,
                         .has_password = server->info.has_password,
                         .round_trip = server->round_trip,
                         .reach = server->is_silent ? REACH_SILENT : reach};
    address_format(server->address, sighting.address);
    memcpy(sighting.name, server->info.name, sizeof sighting.name);
    memcpy(sighting.scenario, server->info.scenario, sizeof sighting.scenario);
    return sighting;
}

static void log_once(LiveScout *live, Address address, const Sighting *sighting) {
    for (size_t i = 0; i < live->logged.count; i++) {
        if (address_equal(live->logged.items[i], address)) {
            return;
        }
    }
    ARRAY_PUSH(live->logged, address);
    log_info("found \"%s\" at %s", sighting->name, sighting->address);
}

static size_t found(Scout *scout, Sighting *out, size_t capacity) {
    LiveScout *live = (LiveScout *)scout;
    const Findings *findings = live->discovery ? discovery_look(live->discovery) : NULL;
    size_t count = 0;
    for (size_t i = 0; findings && i < findings->count && count < capacity; i++) {
        if (findings->servers[i].is_local) {
            out[count] = sighting_of(&findings->servers[i]);
            log_once(live, findings->servers[i].address, &out[count++]);
        }
    }
    return count;
}

/* NULL if it is new, and there is no room for it. */
static Name *find_name(LiveScout *live, const char *text) {
    for (size_t i = 0; i < live->name_count; i++) {
        if (text_equal(live->names[i].text, text)) {
            return &live->names[i];
        }
    }
    if (live->name_count == MAX_WATCHED_SERVERS) {
        return NULL;
    }
    Name *name = &live->names[live->name_count++];
    text_copy_printable(name->text, sizeof name->text, text);
    return name;
}

static void tend_lookup(LiveScout *live, Name *name) {
    if (name->lookup && lookup_is_done(name->lookup)) {
        name->is_found = lookup_finish(name->lookup, &name->address, &(Error){{0}});
        name->lookup = NULL;
        name->next_lookup = platform_now() + SECONDS_BETWEEN_LOOKUPS;
        if (name->is_found) {
            discovery_watch(live->discovery, name->address);
        }
    } else if (!name->lookup && !name->is_found && platform_now() >= name->next_lookup) {
        name->lookup = lookup_start(name->text);
    }
}

static Sighting check(Scout *scout, const char *address) {
    LiveScout *live = (LiveScout *)scout;
    Name *name = open_discovery(live, &(Error){{0}}) ? find_name(live, address) : NULL;
    if (!name) {
        return (Sighting){.reach = REACH_ASKING};
    }
    tend_lookup(live, name);
    const Findings *findings = discovery_look(live->discovery);
    for (size_t i = 0; name->is_found && i < findings->count; i++) {
        if (address_equal(findings->servers[i].address, name->address)) {
            return sighting_of(&findings->servers[i]);
        }
    }
    bool is_unknown = !name->is_found && name->next_lookup > 0;
    return (Sighting){.reach = is_unknown ? REACH_NO_SUCH_HOST : REACH_ASKING};
}

static size_t players(Scout *scout, const Sighting *server, SightedPlayer *out, size_t capacity) {
    Discovery *discovery = ((LiveScout *)scout)->discovery;
    Address address;
    /* A sighting's address is in digits, so this asks no name server. */
    if (!address_parse(server->address, &address, &(Error){{0}})) {
        return 0;
    }
    discovery_select(discovery, address);
    const Findings *findings = discovery_look(discovery);
    size_t count = address_equal(findings->roll_of, address) ? findings->roll.count : 0;
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++) {
        text_copy_printable(out[i].name, sizeof out[i].name, findings->roll.items[i].name);
        out[i].score = findings->roll.items[i].score;
    }
    return count;
}

Scout *scout_open(void) {
    LiveScout *live = memory_new(1, sizeof *live);
    live->scout = (Scout){search, is_searching, found, check, players};
    return &live->scout;
}

void scout_close(Scout *scout) {
    LiveScout *live = (LiveScout *)scout;
    for (size_t i = 0; i < live->name_count; i++) {
        lookup_abandon(live->names[i].lookup);
    }
    discovery_close(live->discovery);
    free(live->logged.items);
    free(live);
}
