/* Sieges: a blockade starves a system until it falls or is relieved. */
#include "server/game/universe/politics/private.h"

/* What it takes to undo the whole of a siege's hunger. */
#define UNITS_OF_RELIEF 80.0
#define PEOPLE_OF_RELIEF 160.0

static bool ease(World *world, int64_t system, double share) {
    const Security *security = security_at(world, system);
    if (!security || security->besieger == NONE) {
        return false;
    }
    security_write(world, system)->hunger = fmax(0, security->hunger - fmax(0, share));
    return true;
}

bool siege_relieve(World *world, int64_t system, int64_t units) {
    return ease(world, system, (double)units / UNITS_OF_RELIEF);
}

bool siege_evacuate(World *world, int64_t system, int64_t people, int64_t to_station) {
    (void)to_station;
    return ease(world, system, (double)people / PEOPLE_OF_RELIEF);
}
