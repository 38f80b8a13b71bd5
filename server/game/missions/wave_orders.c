/* What the ships of a wave are told: whom to attack, whom to follow, and where to fly. */
#include "server/game/combat/combat.h"
#include "server/game/missions/story.h"

/* Each keeps its place in the formation all along the route. */
static void give_routes(World *world, const Wave *wave, const Crowd *ships) {
    Vec3 first = form_of(world, ships->items[0])->position;
    for (size_t i = 0; i < ships->count; i++) {
        Vec3 offset = vec3_sub(form_of(world, ships->items[i])->position, first);
        FlightPlan *route = engine->add(world, ships->items[i], &route_state);
        *route = (FlightPlan){.speed = wave->speed, .dock = wave->dock};
        for (size_t k = 0; k < wave->route.count; k++) {
            route->waypoints.items[route->waypoints.count++] =
                vec3_add(wave->route.items[k], offset);
        }
    }
}

/* They share the victims out, and each keeps its own while that is there to be shot. */
static void give_victims(World *world, const Wave *wave, const Crowd *ships) {
    Crowd living = crowd_living(world, wave->attack);
    Crowd victims = {0};
    for (size_t i = 0; i < living.count; i++) {
        if (form_of(world, living.items[i])->physical) {
            victims.items[victims.count++] = living.items[i];
        }
    }
    for (size_t i = 0; i < ships->count; i++) {
        Errand *errand = engine->add(world, ships->items[i], &errand_state);
        const Form *victim = form_of(world, errand->target);
        if (!victim || !victim->physical) {
            errand->kind = victims.count ? ERRAND_DESTROY : ERRAND_NONE;
            errand->target = victims.count ? victims.items[i % victims.count] : NOBODY;
        }
    }
}

static Crowd players_ships(World *world) {
    Crowd flying = crowd_living(world, NOBODY);
    Crowd ships = {0};
    for (size_t i = 0; i < flying.count; i++) {
        const Owned *owned = engine->read(world, flying.items[i], &owned_state);
        if (owned && is_player(world, owned->owner)) {
            ships.items[ships.count++] = flying.items[i];
        }
    }
    return ships;
}

/* Wingmen are dealt round the players who have ships. */
static void give_leaders(World *world, const Crowd *ships) {
    Crowd leaders = players_ships(world);
    for (size_t i = 0; leaders.count && i < ships->count; i++) {
        Entity leader = leaders.items[i % leaders.count];
        const Wing *wing = engine->read(world, ships->items[i], &wing_state);
        if (!wing || !entity_equal(wing->leader, leader)) {
            *(Wing *)engine->add(world, ships->items[i], &wing_state) = (Wing){.leader = leader};
        }
    }
}

static void command(World *world, Entity entity, const Wave *wave) {
    Crowd ships = crowd_living(world, entity);
    if (ships.count && !wave->has_route && (wave->route.count || !entity_is_nobody(wave->dock))) {
        give_routes(world, wave, &ships);
        ((Wave *)engine->write(world, entity, &wave_state))->has_route = true;
    }
    if (!entity_is_nobody(wave->attack)) {
        give_victims(world, wave, &ships);
    }
    if (wave->wingmen) {
        give_leaders(world, &ships);
    }
}

void waves_command(World *world) {
    StateArray all = engine->all(world, &wave_state);
    const Wave *waves = all.items;
    for (size_t i = 0; i < all.count; i++) {
        command(world, all.entities[i], &waves[i]);
    }
}
