#include "server/game/combat/combat.h"

void combat_declare(World *world) {
    /* States are fitted in this order, and some add or fill in later ones. */
    power_declare(world);
    shield_declare(world);
    guns_declare(world);
    turrets_declare(world);
    missiles_declare(world);
    decoys_declare(world);
    magazines_declare(world);
    shots_declare(world);
    targeting_declare(world);
    missile_behaviour_declare(world);
    turret_behaviour_declare(world);
}

void combat_strike(World *world) {
    shots_fly(world);
    missiles_fuse(world);
    emplacements_fall(world);
    damage_settle(world);
    missiles_lock_on(world);
}

void combat_update(World *world) {
    power_update(world);
    shield_update(world);
    guns_cool(world);
    decoys_burn(world);
    magazines_weigh(world);
}
