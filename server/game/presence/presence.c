#include "server/game/combat/combat.h"
#include "server/game/presence/parts.h"

void presence_declare(World *world) {
    locales_declare(world);
    travel_declare(world);
    traffic_declare(world);
    colours_declare(world);
    mining_declare(world);
    salvage_declare(world);
    bearings_declare(world);
}

static void furnish(World *world, Entity space) {
    const Locale *locale = engine->read(world, space, &locale_state);
    if (locale->system == NONE) {
        return;
    }
    mining_strew(world, space);
    if (is_due_a_look(world, space)) {
        salvage_furnish(world, space);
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
    StateArray locales = engine->all(world, &locale_state);
    for (size_t i = 0; i < locales.count; i++) {
        furnish(world, locales.entities[i]);
    }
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
