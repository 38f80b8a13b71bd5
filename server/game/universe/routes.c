/* Ways through the gates. A table of all pairs would grow as the square of the galaxy, so each
 * system remembers a fixed number of answers, and the rest are searched for. */
#include "server/game/universe/galaxy.h"

enum { BUCKETS = 128, BUCKET_SIZE = 2 };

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

typedef struct {
    uint32_t search;
    Junction junctions[];
} Network;

typedef struct {
    Signpost buckets[BUCKETS][BUCKET_SIZE];
} Signposts;

typedef LIST(NearSystem, MAX_NEIGHBOURS) Neighbourhood;

static Network *network_of(World *world) {
    StateArray all = engine->all(world, &system_state);
    const System *systems = all.items;
    Network *network =
        engine->cache(world, "network", sizeof *network + all.count * sizeof(Junction));
    if (network->search > 0 && network->search < UINT32_MAX) {
        return network;
    }
    network->search = 0;
    for (size_t i = 0; i < all.count; i++) {
        Junction *junction = &network->junctions[i];
        *junction = (Junction){.gate_count = (uint16_t)systems[i].gates.count};
        for (size_t k = 0; k < junction->gate_count; k++) {
            junction->gates[k] = (uint16_t)systems[i].gates.items[k];
        }
    }
    return network;
}

/* Breadth first, until `goal` or `most` systems are reached. Returns how many were. */
static size_t search(Network *network, int64_t start, int64_t goal, size_t most) {
    Junction *junctions = network->junctions;
    uint32_t mark = ++network->search;
    junctions[start].search = mark;
    junctions[start].distance = 0;
    junctions[0].queued = (uint16_t)start;
    size_t reached = 1;
    for (size_t head = 0; head < reached; head++) {
        const Junction *here = &junctions[junctions[head].queued];
        for (size_t k = 0; k < here->gate_count; k++) {
            Junction *there = &junctions[here->gates[k]];
            if (there->search == mark) {
                continue;
            }
            there->search = mark;
            there->distance = (uint16_t)(here->distance + 1);
            junctions[reached++].queued = here->gates[k];
            if (here->gates[k] == goal || reached == most) {
                return reached;
            }
        }
    }
    return reached;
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
    Network *network = network_of(world);
    search(network, to, from, SIZE_MAX);
    for (int64_t at = from; at != to;) {
        const Junction *here = &network->junctions[at];
        uint16_t next = here->gates[gate_toward_start(network, here)];
        remember(&signposts[at], (Signpost){(uint16_t)to, next, here->distance});
        at = next;
    }
}

/* An empty one if the two are the same, or either is no system. */
static Signpost signpost_to(World *world, int64_t from, int64_t to) {
    size_t count = (size_t)system_count(world);
    if (from == to || (uint64_t)from >= count || (uint64_t)to >= count) {
        return (Signpost){0};
    }
    Signposts *signposts = engine->cache(world, "signposts", count * sizeof *signposts);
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

const NearSystem *route_neighbours(World *world, int64_t system, size_t *count) {
    Neighbourhood *all =
        engine->cache(world, "neighbourhoods", (size_t)system_count(world) * sizeof *all);
    Neighbourhood *near = &all[system];
    if (!near->count) {
        Network *network = network_of(world);
        near->count = search(network, system, NONE, MAX_NEIGHBOURS);
        for (size_t i = 0; i < near->count; i++) {
            uint16_t other = network->junctions[i].queued;
            near->items[i] = (NearSystem){other, network->junctions[other].distance};
        }
    }
    *count = near->count;
    return near->items;
}
