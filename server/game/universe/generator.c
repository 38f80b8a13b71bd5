/* Makes the map from the seed. */
#include <stdio.h>

#include "server/game/universe/economy.h"

static void add_station(World *world, System *system) {
    int64_t number = station_count(world);
    Station *station = engine->add(world, engine->create(world, NOBODY), &station_state);
    *station = (Station){.number = number, .system = system->number};
    snprintf(station->name, sizeof station->name, "%s Port %c", system->name,
             (char)('A' + system->stations.count));
    system->stations.items[system->stations.count++] = number;
}

static void join(World *world, System *system, int64_t to) {
    System *other = engine->write(world, system_entity(world, to), &system_state);
    system->gates.items[system->gates.count++] = to;
    other->gates.items[other->gates.count++] = system->number;
}

void galaxy_generate(World *world) {
    const Universe *universe = engine->read(world, engine->game(world), &universe_state);
    Random *random = random_of(world, engine->game(world));
    int64_t side = (int64_t)ceil(sqrt((double)universe->systems));
    for (int64_t i = 0; i < universe->systems; i++) {
        System *system = engine->add(world, engine->create(world, NOBODY), &system_state);
        int64_t row = i / side;
        system->number = i;
        system->place = vec3_of((double)(i % side) * 6, 0, (double)row * 6);
        system->sky = random_below(random, 1000000);
        snprintf(system->name, sizeof system->name, "Star %d", (int)i);
        snprintf(system->star, sizeof system->star, "Yellow star");
        if (i % side) {
            join(world, system, i - 1);
        }
        if (row && (i % side == 0 || random_below(random, 2))) {
            join(world, system, i - side);
        }
        for (uint32_t left = 1 + random_below(random, MAX_SYSTEM_STATIONS); left; left--) {
            add_station(world, system);
        }
    }
}

void deposits_generate(World *world) {
    (void)world;
}
