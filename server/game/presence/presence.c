#include "server/game/combat/combat.h"
#include "server/game/presence/parts.h"

enum { MOST_ROCKS_A_TICK = 16 }; /* however many systems open at once */

void presence_declare(World *world) {
    locales_declare(world);
    travel_declare(world);
    traffic_declare(world);
    colours_declare(world);
    mining_declare(world);
    salvage_declare(world);
    bearings_declare(world);
}

static void furnish(World *world) {
    StateArray all = engine->all(world, &locale_state);
    const Locale *locales = all.items;
    int rocks = 0;
    for (size_t i = 0; i < all.count && rocks < MOST_ROCKS_A_TICK; i++) {
        if (locales[i].system != NONE) {
            rocks += mining_strew(world, all.entities[i]);
        }
    }
    if (all.count) {
        salvage_furnish(world);
    }
}

static void serve(World *world, Entity player, Entity ship) {
    gates_serve(world, ship);
    travel_serve(world, player, ship);
    bool is_due = is_due_a_look(world, player);
    if (is_due) {
        salvage_serve(world, ship);
    }
    if (is_due || bearings_are_stale(world, player, ship) ||
        !engine->read(world, ship, &allegiance_state)) {
        colours_serve(world, player, ship);
        bearings_serve(world, player, ship);
    }
}

void presence_update(World *world) {
    losses_update(world);
    locales_update(world);
    furnish(world);
    traffic_update(world);
    StateArray all = engine->all(world, engine->player_state);
    const Player *players = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = players[i].avatar;
        if (presence_system(world, ship) != NONE && health_is_alive(world, ship)) {
            serve(world, all.entities[i], ship);
        }
    }
}
