#include "server/game/damage/damage.h"

void damage_declare(World *world) {
    health_declare(world);
    parts_declare(world);
    debris_declare(world);
    blast_declare(world);
}

void damage_settle(World *world) {
    health_suffer_collisions(world);
    parts_break(world);
    health_explode_the_dead(world);
    debris_age(world);
}
