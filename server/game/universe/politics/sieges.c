/* Sieges: a blockade starves a system until it falls or is relieved. */
#include "server/game/universe/politics/private.h"

/* What it takes to undo the whole of a siege's hunger. */
#define UNITS_OF_RELIEF 80.0
#define PEOPLE_OF_RELIEF 160.0
#define SHIPS_OF_RELIEF 5.0

#define FULL_BLOCKADE 5.0 /* ships, with which a siege takes `siege_days` */
#define SCOUTED 1.5       /* times as fast */
#define WEARINESS_A_SHIP 0.03

void siege_begin(World *world, War *war) {
    int64_t ships = security_ships(world, war->front, war->assailant);
    Event about = {.kind = "siege", .cause = war->last_event, .system = war->front, .weight = 2};
    war->last_event =
        chronicle_add(world, about, "The %s has laid siege to %s with %s. %s the %s.",
                      government_name(world, war->assailant), system_name(world, war->front),
                      phrase_count(ships, "ship").text,
                      ONE_OF(world, system_entity(world, war->front),
                             "Its people count their stores, and wait for",
                             "The gates are watched, and its only hope is",
                             "It has sent a last call for help to"),
                      government_name(world, war_enemy(war, war->assailant)));
    Security *security = security_write(world, war->front);
    security->besieger = war->assailant;
    security->siege = war->last_event;
    security->hunger = 0;
}

bool siege_press(World *world, const War *war, double days) {
    Security *security = security_write(world, war->front);
    int64_t ships = security_ships(world, war->front, war->assailant) - security->guard;
    double grip = clamp((double)ships / FULL_BLOCKADE, 0, 1.2) * (war->is_scouted ? SCOUTED : 1);
    double grit = 0.6 + 0.8 * character_of(world, war_enemy(war, war->assailant))->endurance;
    security->hunger += days * grip / (politics_of(world)->siege_days * grit);
    return security->hunger >= 1;
}

void siege_lift(World *world, int64_t system) {
    if (security_at(world, system)->besieger != NONE) {
        Security *security = security_write(world, system);
        security->besieger = NONE;
        security->siege = 0;
        security->hunger = 0;
    }
}

/* Relief that comes early is kept in store, up to half a siege's worth. */
static bool ease(World *world, int64_t system, double share) {
    const Security *security = security_at(world, system);
    if (!security || security->besieger == NONE) {
        return false;
    }
    security_write(world, system)->hunger = fmax(-0.5, security->hunger - share);
    return true;
}

void siege_note_loss(World *world, int64_t system, int64_t government, int64_t ships) {
    Entity entity = war_entity_over(world, system);
    War *war = engine->write(world, entity, &war_state);
    if (!war || (government != war->attacker && government != war->defender)) {
        return;
    }
    war->ships_lost += ships;
    realm_write(world, government)->weariness += WEARINESS_A_SHIP * (double)ships;
    double share = (double)ships / SHIPS_OF_RELIEF;
    bool is_siege = ease(world, system, government == war->assailant ? share : -share);
    if (is_siege && security_ships(world, system, war->assailant) == 0) {
        Event about = {.kind = "retreat", .cause = war->last_event, .system = system, .weight = 2};
        int64_t event = chronicle_add(
            world, about, "The siege of %s is broken: the %s has not a ship left there.",
            system_name(world, system), government_name(world, war->assailant));
        campaign_repulse(world, entity, event);
    }
}

bool siege_relieve(World *world, int64_t system, int64_t units) {
    return ease(world, system, fmax(0, (double)units) / UNITS_OF_RELIEF);
}

/* They come from its most crowded station. */
static void move_people(World *world, const System *from, int64_t people, int64_t to_station) {
    Market *crowded = NULL;
    for (size_t i = 0; i < from->stations.count; i++) {
        Market *market =
            engine->write(world, station_entity(world, from->stations.items[i]), &market_state);
        crowded = !crowded || market->people > crowded->people ? market : crowded;
    }
    Market *haven = engine->write(world, station_entity(world, to_station), &market_state);
    if (crowded && haven && people > 0 && people < crowded->people) {
        crowded->people -= people;
        haven->people += people;
    }
}

bool siege_evacuate(World *world, int64_t system, int64_t people, int64_t to_station) {
    if (system_at(world, system)) {
        move_people(world, system_at(world, system), people, to_station);
    }
    return ease(world, system, fmax(0, (double)people) / PEOPLE_OF_RELIEF);
}
