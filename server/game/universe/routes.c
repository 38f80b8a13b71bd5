/* Ways through the gates. A table of all pairs would grow as the square of the galaxy, so each
 * system remembers a fixed number of answers, and the rest are searched for. */
#include "server/game/universe/galaxy.h"
#include "server/game/universe/prefetch.h"

enum { BUCKETS = 32, BUCKET_SIZE = 2 };

typedef struct {
    uint16_t to, next;
    uint16_t gates; /* 0 if this is empty */
} Signpost;

/* A system, small enough for a search to stay in the processor's cache. */
typedef struct {
    uint16_t gates[MAX_GATES];
    uint16_t gate_count;
    uint16_t distance; /* from where the search began, if `search` is the latest */
    uint16_t queued;   /* the system at this place in that search's queue */
    uint32_t search;
} Junction;

/* A breadth-first search, which goes only as far as it is asked to, and on from there. */
typedef struct {
    uint32_t search;
    int64_t start;
    size_t reached, passed; /* of the queue */
    Junction junctions[];
} Network;

typedef struct {
    Signpost buckets[BUCKETS][BUCKET_SIZE];
} Signposts;

typedef LIST(NearSystem, MAX_NEIGHBOURS) Neighbourhood;

static void lay_out(Network *network, StateArray all) {
    const System *systems = all.items;
    network->search = 0;
    for (size_t i = 0; i < all.count; i++) {
        Junction *junction = &network->junctions[i];
        *junction = (Junction){.gate_count = (uint16_t)systems[i].gates.count};
        for (size_t k = 0; k < junction->gate_count; k++) {
            junction->gates[k] = (uint16_t)systems[i].gates.items[k];
        }
    }
}

static void reach(Network *network, uint16_t system, int distance) {
    network->junctions[system].search = network->search;
    network->junctions[system].distance = (uint16_t)distance;
    network->junctions[network->reached++].queued = system;
}

/* Each name has a search of its own, so that one use does not undo another's work. */
static Network *search_from(World *world, const char *name, int64_t start) {
    StateArray all = engine->all(world, &system_state);
    Network *network = engine->cache(world, name, sizeof *network + all.count * sizeof(Junction));
    if (network->search == 0 || network->search == UINT32_MAX) {
        lay_out(network, all);
    } else if (network->start == start) {
        return network;
    }
    network->search++;
    network->start = start;
    network->reached = 0;
    network->passed = 0;
    reach(network, (uint16_t)start, 0);
    return network;
}

/* Takes the gates of one more system. False if there is none left. */
static bool spread(Network *network) {
    if (network->passed == network->reached) {
        return false;
    }
    const Junction *here = &network->junctions[network->junctions[network->passed++].queued];
    for (size_t k = 0; k < here->gate_count; k++) {
        if (network->junctions[here->gates[k]].search != network->search) {
            reach(network, here->gates[k], here->distance + 1);
        }
    }
    return true;
}

static const Junction *spread_to(Network *network, int64_t system) {
    const Junction *goal = &network->junctions[system];
    while (goal->search != network->search && spread(network)) {
    }
    return goal;
}

static NearSystem ranked(Network *network, size_t rank) {
    while (network->reached <= rank) {
        if (!spread(network)) {
            return (NearSystem){NONE, 0};
        }
    }
    uint16_t system = network->junctions[rank].queued;
    return (NearSystem){system, network->junctions[system].distance};
}

/* Always the first such gate, so that no answer depends on what was remembered. */
static size_t gate_toward_start(const Network *network, const Junction *here) {
    size_t k = 0;
    for (; k + 1 < here->gate_count; k++) {
        const Junction *there = &network->junctions[here->gates[k]];
        if (there->search == network->search && there->distance < here->distance) {
            break;
        }
    }
    return k;
}

static void remember(Signposts *signposts, Signpost post) {
    Signpost *bucket = signposts->buckets[post.to % BUCKETS];
    if (bucket[0].gates && bucket[0].to != post.to) {
        bucket[1] = bucket[0];
    }
    bucket[0] = post;
}

/* Signposts the whole way, since a traveller will ask again at each system of it. */
static void survey(World *world, Signposts *signposts, int64_t from, int64_t to) {
    Network *network = search_from(world, "network", to);
    spread_to(network, from);
    for (int64_t at = from; at != to;) {
        const Junction *here = &network->junctions[at];
        uint16_t next = here->gates[gate_toward_start(network, here)];
        remember(&signposts[at], (Signpost){(uint16_t)to, next, here->distance});
        at = next;
    }
}

static Signposts *signposts_of(World *world, size_t systems) {
    return engine->cache(world, "signposts", systems * sizeof(Signposts));
}

/* An empty one if the two are the same, or either is no system. */
static Signpost signpost_to(World *world, int64_t from, int64_t to) {
    size_t count = (size_t)system_count(world);
    if (from == to || (uint64_t)from >= count || (uint64_t)to >= count) {
        return (Signpost){0};
    }
    Signposts *signposts = signposts_of(world, count);
    const Signpost *bucket = signposts[from].buckets[to % BUCKETS];
    for (size_t i = 0; i < BUCKET_SIZE; i++) {
        if (bucket[i].gates && bucket[i].to == to) {
            return bucket[i];
        }
    }
    survey(world, signposts, from, to);
    return bucket[0];
}

int64_t route_length(World *world, int64_t from, int64_t to) {
    return signpost_to(world, from, to).gates;
}

int64_t route_next(World *world, int64_t from, int64_t to) {
    Signpost post = signpost_to(world, from, to);
    return post.gates ? post.next : NONE;
}

static bool are_systems(World *world, int64_t one, int64_t other) {
    uint64_t count = (uint64_t)system_count(world);
    return (uint64_t)one < count && (uint64_t)other < count;
}

void route_prefetch(World *world, int64_t from, int64_t to) {
    size_t count = (size_t)system_count(world);
    if ((uint64_t)from < count) {
        __builtin_prefetch(signposts_of(world, count)[from].buckets[(uint64_t)to % BUCKETS]);
    }
}

void route_prefetch_all(World *world, int64_t from) {
    const Signposts *signposts = signposts_of(world, (size_t)system_count(world));
    prefetch_range(&signposts[from], &signposts[from + 1]);
}

int64_t route_gates_from(World *world, int64_t centre, int64_t other) {
    if (!are_systems(world, centre, other)) {
        return 0;
    }
    return spread_to(search_from(world, "outlook", centre), other)->distance;
}

bool route_is_within(World *world, int64_t centre, int64_t other, int64_t gates) {
    if (!are_systems(world, centre, other)) {
        return false;
    }
    Network *network = search_from(world, "outlook", centre);
    const Junction *junctions = network->junctions;
    while (network->passed < network->reached &&
           junctions[junctions[network->passed].queued].distance < gates) {
        spread(network);
    }
    return junctions[other].search == network->search && junctions[other].distance <= gates;
}

NearSystem route_outward(World *world, int64_t centre, size_t rank) {
    return ranked(search_from(world, "outlook", centre), rank);
}

const NearSystem *route_neighbours(World *world, int64_t system, size_t *count) {
    size_t systems = (size_t)system_count(world);
    Neighbourhood *all = engine->cache(world, "neighbourhoods", systems * sizeof *all);
    Neighbourhood *near = &all[system];
    if (!near->count) {
        Network *network = search_from(world, "network", system);
        for (; near->count < MAX_NEIGHBOURS && near->count < systems; near->count++) {
            near->items[near->count] = ranked(network, near->count);
        }
    }
    *count = near->count;
    return near->items;
}
