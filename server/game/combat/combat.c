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
}

void combat_update(World *world) {
    power_update(world);
    shield_update(world);
    guns_cool(world);
    missiles_lock_on(world);
    decoys_burn(world);
    magazines_weigh(world);
}

bool combat_is_armed(World *world, Entity ship) {
    const Missiles *missiles = engine->read(world, ship, &missiles_state);
    const Design *design =
        engine->read(world, ship, &guns_state) ? form_of(world, ship)->design : NULL;
    for (size_t i = 0; design && i < design->gun_count; i++) {
        if (guns_is_fed(world, ship, &design->guns[i])) {
            return true;
        }
    }
    return missiles && missiles->count > 0;
}
