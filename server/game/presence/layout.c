/* The gates stand in a ring, each toward its neighbour on the map. The stations hang above and
 * below the middle with their hangars facing in, so that nothing solid lies between any two of
 * them. */
#include "server/game/presence/layout.h"

/* Metres: */
#define GATE_RING 1350.0
#define GATE_SPACING 330.0
#define STATION_RING 430.0
#define STATION_HEIGHT 440.0
#define FIELD_RING 1250.0
#define FIELD_HEIGHT 900.0
#define HAUNT_RING 950.0
#define HAUNT_HEIGHT 330.0

enum { KEY_BEARING, KEY_HAUNTS = 1 << 20 };

Random layout_random(const System *system, uint64_t key) {
    return random_stream((uint64_t)system->sky * 65599 + (uint64_t)system->number, key);
}

static Vec3 on_ring(double angle, double radius, double height) {
    return vec3_of(radius * cos(angle), height, radius * sin(angle));
}

static double first_bearing(const System *system) {
    Random random = layout_random(system, KEY_BEARING);
    return random_between(&random, 0, 2 * PI);
}

static bool is_crowded(Vec3 place, const Site *sites, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (vec3_distance(place, sites[i].position) < GATE_SPACING - 1) {
            return true;
        }
    }
    return false;
}

/* Gates that lead nearly the same way are stacked. */
Site layout_gate(const System *system, World *world, int64_t to) {
    Site sites[MAX_GATES] = {0};
    for (size_t i = 0; i < system->gates.count; i++) {
        const System *neighbour = system_at(world, system->gates.items[i]);
        Vec3 inward = vec3_unit(vec3_sub(system->place, neighbour->place));
        Vec3 place = vec3_scale(inward, -GATE_RING);
        for (int level = 1; is_crowded(place, sites, i); level++) {
            place.y += GATE_SPACING * (level % 2 ? level : -level);
        }
        sites[i] = (Site){place, inward};
        if (neighbour->number == to) {
            return sites[i];
        }
    }
    return sites[0];
}

Site layout_station(const System *system, int64_t station) {
    size_t index = 0;
    while (index + 1 < system->stations.count && system->stations.items[index] != station) {
        index++;
    }
    double angle = first_bearing(system) + (double)index * PI / 2;
    Vec3 place = on_ring(angle, STATION_RING, index % 2 ? -STATION_HEIGHT : STATION_HEIGHT);
    return (Site){place, vec3_unit(vec3_scale(place, -1))};
}

Vec3 layout_field(const System *system, size_t deposit) {
    double angle = first_bearing(system) + PI + (double)deposit * PI / 2;
    return on_ring(angle, FIELD_RING, deposit % 2 ? FIELD_HEIGHT : -FIELD_HEIGHT);
}

Vec3 layout_haunt(const System *system, int64_t key) {
    Random random = layout_random(system, KEY_HAUNTS + (uint64_t)key);
    double angle = random_between(&random, 0, 2 * PI);
    return on_ring(angle, HAUNT_RING, random_below(&random, 2) ? HAUNT_HEIGHT : -HAUNT_HEIGHT);
}
