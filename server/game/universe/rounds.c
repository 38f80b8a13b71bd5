/* The haulers' round of the galaxy. A large galaxy is far bigger than the processor's cache, and
 * each round has to fetch it from memory again. So there are few. Each goes from neighbour to
 * neighbour with the stations' shifts, which have just fetched the markets, and sends for the rest
 * a little ahead. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

enum { ROUND_STEPS = STEPS_A_DAY / SHIFTS_A_DAY };
/* How far ahead things are sent for. Whatever gives another's address must come sooner than it. */
enum {
    TABLES_AHEAD = 72,
    SYSTEMS_AHEAD = 48,
    SEATS_AHEAD = 32,
    NEXT_DOOR_AHEAD = 8
};                                              /* stations */
enum { FETCHED_AHEAD = 16, KEPT_BEHIND = 128 }; /* systems that are likely in the cache */
enum { BATCH = 16, PORTS_AHEAD = 3 };           /* seats */

typedef struct {
    World *world;
    Roster roster;
    Lanes lanes;
    StateArray stations, systems;
    const Market *markets;
    const Orders *orders;
    const Security *securities;
} Round;

static int64_t system_of_station(const Round *round, int64_t station) {
    return ((const Station *)round->stations.items)[station].system;
}

PREFETCHER void prefetch_tables(const Round *round, int64_t station) {
    __builtin_prefetch(&((const Station *)round->stations.items)[station].system);
    __builtin_prefetch(&round->stations.entities[station]);
    __builtin_prefetch(&round->roster.first[station]);
    __builtin_prefetch(&round->orders[station]);
}

PREFETCHER void prefetch_system(const Round *round, int64_t number) {
    const System *system = (const System *)round->systems.items + number;
    const Lanes *lanes = &round->lanes;
    int32_t first = lanes->first[number];
    int32_t end = lanes->first[number + 1];
    __builtin_prefetch(&lanes->first[lesser(number + TABLES_AHEAD, (int64_t)round->systems.count)]);
    __builtin_prefetch(&round->systems.entities[number]);
    prefetch_range(&system->gates, system + 1);
    prefetch_range(&round->securities[number], &round->securities[number].fleets);
    prefetch_range(&lanes->wants[first], &lanes->wants[end]);
    prefetch_range(&lanes->items[first], &lanes->items[end]);
    route_prefetch_all(round->world, number);
}

/* Haulers seek cargo next door to their homes, which may be far off in the round. */
PREFETCHER void prefetch_next_door(const Round *round, int64_t number) {
    const System *system = (const System *)round->systems.items + number;
    for (size_t i = 0; i < system->gates.count; i++) {
        int64_t other = system->gates.items[i];
        if (other > number + FETCHED_AHEAD || other < number - KEPT_BEHIND) {
            prefetch_system(round, other);
        }
    }
}

static bool is_first_of_system(const Round *round, int64_t station) {
    return system_of_station(round, station) != system_of_station(round, station - 1);
}

PREFETCHER void prefetch_beyond_station(const Round *round, int64_t home) {
    if (home + TABLES_AHEAD >= (int64_t)round->stations.count) {
        return;
    }
    prefetch_tables(round, home + TABLES_AHEAD);
    __builtin_prefetch(&round->roster.seats[round->roster.first[home + SEATS_AHEAD]]);
    if (is_first_of_system(round, home + SYSTEMS_AHEAD)) {
        prefetch_system(round, system_of_station(round, home + SYSTEMS_AHEAD));
    }
    if (is_first_of_system(round, home + NEXT_DOOR_AHEAD)) {
        prefetch_next_door(round, system_of_station(round, home + NEXT_DOOR_AHEAD));
    }
}

/* Haulers that replaced others lie anywhere. Asking for many at once overlaps the waits. */
PREFETCHER void prefetch_states(World *world, const Entity *seats, int64_t count,
                                const State *state) {
    for (int64_t i = 0; i < count; i++) {
        const char *item = engine->read(world, seats[i], state);
        if (item) {
            prefetch_range(item, item + state->record.size);
        }
    }
}

/* At the start of each batch, sends for the next. */
PREFETCHER void prefetch_haulers(const Round *round, int64_t seat) {
    int64_t left = round->roster.first[round->stations.count] - seat - BATCH;
    if (seat % BATCH == 0 && left > 0) {
        const Entity *next = &round->roster.seats[seat + BATCH];
        prefetch_states(round->world, next, lesser(left, BATCH), &hauler_state);
        prefetch_states(round->world, next, lesser(left, BATCH), &journey_state);
        prefetch_states(round->world, next, lesser(left, BATCH), &purse_state);
    }
}

/* They may be near in space and yet far off in the round. */
PREFETCHER void prefetch_ports(const Round *round, Entity entity) {
    const Hauler *hauler = engine->read(round->world, entity, &hauler_state);
    if (!hauler || hauler->buyer == NONE || hauler->seller == NONE) {
        return;
    }
    int64_t port = hauler->units ? hauler->buyer : hauler->seller;
    __builtin_prefetch(&((const Station *)round->stations.items)[port].system);
    __builtin_prefetch(&round->stations.entities[port]);
    __builtin_prefetch(&round->markets[port].stalls.count);
    stall_prefetch(&round->markets[port].stalls.items[hauler->good]);
    stall_prefetch(&round->markets[hauler->buyer].stalls.items[hauler->good]);
}

static void visit_docks(const Round *round, Turns homes) {
    const Roster *roster = &round->roster;
    int32_t seats = roster->first[round->stations.count];
    for (int64_t home = homes.first; home < homes.count; home++) {
        prefetch_beyond_station(round, home);
        for (int32_t i = roster->first[home]; i < roster->first[home + 1]; i++) {
            prefetch_haulers(round, i);
            if (i + PORTS_AHEAD < seats) {
                prefetch_ports(round, roster->seats[i + PORTS_AHEAD]);
            }
            hauler_attend(round->world, roster->seats[i]);
        }
    }
}

static void move_batch(World *world, const Entity *seats, int64_t count) {
    double day = universe_day(world);
    LIST(Entity, BATCH) due = {0};
    prefetch_states(world, seats, count, &journey_state);
    for (int64_t i = 0; i < count; i++) {
        const Journey *journey = engine->read(world, seats[i], &journey_state);
        if (journey && journey_is_due(journey, day)) {
            due.items[due.count++] = seats[i];
            route_prefetch(world, journey->next, journey->goal);
        }
    }
    for (size_t i = 0; i < due.count; i++) {
        journey_end_leg(world, due.items[i]);
    }
}

static void move_haulers(World *world, const Roster *roster, Turns homes) {
    int64_t end = roster->first[homes.count];
    for (int64_t i = roster->first[homes.first]; i < end; i += BATCH) {
        move_batch(world, &roster->seats[i], lesser(end - i, BATCH));
    }
}

void rounds_step(World *world) {
    Round round = {
        .world = world,
        .roster = roster_of(world),
        .lanes = lanes_of(world),
        .stations = engine->all(world, &station_state),
        .systems = engine->all(world, &system_state),
        .markets = market_at(world, 0),
        .orders = orders_all(world),
        .securities = security_at(world, 0),
    };
    int64_t homes = station_count(world);
    visit_docks(&round, universe_turns(world, homes, SHIFTS_A_DAY));
    /* Those that set off together are due together, a leg later. */
    int64_t leg = lesser(llround(journey_leg_days(world) * STEPS_A_DAY), ROUND_STEPS / 2);
    for (int64_t lag = leg; lag < ROUND_STEPS; lag += leg) {
        move_haulers(world, &round.roster, universe_turns_before(world, homes, SHIFTS_A_DAY, lag));
    }
}
