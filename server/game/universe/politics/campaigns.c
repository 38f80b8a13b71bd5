/* The course of a war: fleets gather against one system, fight for it, and besiege it. */
#include "server/game/universe/politics/private.h"

enum { TURNS_A_DAY = 2 };

#define GATHERING_DAYS 2.0 /* before an attack sails, in which scouts can go ahead */
#define PATIENCE 3.0       /* an attack is given up after this many times a siege's length */
#define SHORTEST_WAR 10.0  /* days, before anyone sues for peace */
#define ASSAULT_SHIPS 4.5  /* between equal navies */
#define RELIEF_SHIPS 3.5
#define SETBACK 0.06       /* the weariness of a failed attack, or of a lost system */
#define RELIEF_CHANCE 0.12 /* in a turn of a siege */

int64_t campaign_choose_front(World *world, int64_t assailant, int64_t holder, int64_t prize) {
    if (realm_at(world, holder)->systems < 2 || government_strain(world, assailant) >= 1) {
        return NONE;
    }
    Random *random = random_of(world, government_entity(world, assailant));
    int64_t best = NONE;
    double most = -INFINITY;
    for (int64_t system = 0; system < system_count(world); system++) {
        bool is_theirs = system_at(world, system)->government == holder;
        int64_t gates = is_theirs ? government_gates_from(world, assailant, system) : 0;
        if (gates == 0 || war_over(world, system)) {
            continue;
        }
        /* Systems that it half surrounds come first, which keeps borders tidy. */
        double worth =
            (double)gates / (double)system_at(world, system)->gates.count -
            (system == prize ? -1 : 0.3) * (double)(1 + route_gates_from(world, prize, system)) +
            random_between(random, 0, 0.2);
        if (worth > most) {
            most = worth;
            best = system;
        }
    }
    return best;
}

static bool open_front(World *world, War *war, int64_t assailant) {
    int64_t front = campaign_choose_front(world, assailant, war_enemy(war, assailant), war->prize);
    if (front != NONE) {
        war->front = front;
        war->assailant = assailant;
        war->front_since = universe_day(world);
        war->is_scouted = false;
    }
    return front != NONE;
}

/* The side that has the initiative attacks next, or else the other; if neither can, it is over. */
static void go_on(World *world, Entity entity, int64_t side) {
    War *war = engine->write(world, entity, &war_state);
    siege_lift(world, war->front);
    if (!open_front(world, war, side) && !open_front(world, war, war_enemy(war, side))) {
        Phrase why =
            phrase("The %s and the %s have nothing left to fight over, and make peace",
                   government_name(world, war->attacker), government_name(world, war->defender));
        war_end(world, entity, why.text);
    }
}

static void withdraw(World *world, int64_t system, int64_t government) {
    const Security before = *security_at(world, system);
    for (size_t i = 0; i < before.fleets.count; i++) {
        Entity fleet = before.fleets.items[i];
        if (fleet_is_idle(world, fleet) && fleet_of(world, fleet)->government == government) {
            fleet_order_to_front(world, fleet, NONE);
            fleet_send(world, fleet, government_at(world, government)->capital);
        }
    }
}

void campaign_repulse(World *world, Entity entity, int64_t event) {
    War *war = engine->write(world, entity, &war_state);
    int64_t holder = war_enemy(war, war->assailant);
    war->last_event = event;
    realm_write(world, war->assailant)->weariness += SETBACK;
    withdraw(world, war->front, war->assailant);
    bool strikes_back = chance(world, entity, 0.3 + 0.6 * character_of(world, holder)->aggression);
    go_on(world, entity, strikes_back ? holder : war->assailant);
}

static void give_up(World *world, Entity entity, const War *war) {
    bool is_siege = security_at(world, war->front)->besieger != NONE;
    Event about = {.kind = "retreat", .cause = war->last_event, .system = war->front, .weight = 2};
    const char *why =
        is_siege ? "%s has outlasted its besiegers. Short of stores themselves, the ships of the "
                   "%s have gone home."
                 : "The attack on %s has come to nothing: the %s could not find the ships for it.";
    campaign_repulse(world, entity,
                     chronicle_add(world, about, why, system_name(world, war->front),
                                   government_name(world, war->assailant)));
}

static void conquer(World *world, War *war, const char *how) {
    int64_t holder = war_enemy(war, war->assailant);
    bool is_capital = government_at(world, holder)->capital == war->front;
    bool is_aim = war->front == war->prize && war->assailant == war->attacker && war->good != NONE;
    Phrase sequel =
        is_capital ? phrase("The %s has lost its capital.", government_name(world, holder))
        : is_aim   ? phrase("The %s has lost it, and its %s.", government_name(world, holder),
                            good_noun(world, war->good))
                   : phrase("The flag of the %s is hauled down.", government_name(world, holder));
    Event about = {.kind = "conquest",
                   .cause = security_at(world, war->front)->siege,
                   .system = war->front,
                   .weight = 3};
    war->last_event = chronicle_add(world, about, "%s, %s has opened its docks to the %s. %s", how,
                                    system_name(world, war->front),
                                    government_name(world, war->assailant), sequel.text);
    government_annex(world, war->assailant, war->front);
    realm_write(world, war->assailant)->last_gain = war->last_event;
    realm_write(world, holder)->weariness += SETBACK;
    *(war->assailant == war->attacker ? &war->taken : &war->lost) += 1;
}

/* One that has what it came for stops there, unless victory has whetted its appetite. */
static void take_front(World *world, Entity entity, War *war) {
    const Event *siege = chronicle_find(world, security_at(world, war->front)->siege);
    int64_t days = siege ? llround(universe_day(world) - siege->day) : 1;
    conquer(world, war,
            phrase("%s after %s of siege",
                   ONE_OF(world, entity, "Starving", "Out of hope", "With its stores bare"),
                   phrase_count(days > 1 ? days : 1, "day").text)
                .text);
    int64_t victor = war->assailant;
    double appetite = (0.45 + 0.5 * character_of(world, victor)->aggression) *
                      (1 - government_strain(world, victor));
    if (system_at(world, war->prize)->government == war->attacker && victor == war->attacker &&
        !chance(world, entity, appetite)) {
        Phrase why = phrase("The %s has what it came for, and grants peace to the %s",
                            government_name(world, victor), government_name(world, war->defender));
        war_end(world, entity, why.text);
    } else {
        go_on(world, entity, victor);
    }
}

/* One that sues while it is besieged gives up that system. */
static bool sue_for_peace(World *world, Entity entity, War *war) {
    bool is_attacker =
        realm_at(world, war->attacker)->weariness >= realm_at(world, war->defender)->weariness;
    int64_t weary = is_attacker ? war->attacker : war->defender;
    if (realm_at(world, weary)->weariness < 1 || universe_day(world) - war->began < SHORTEST_WAR) {
        return false;
    }
    if (weary != war->assailant && security_at(world, war->front)->besieger != NONE) {
        conquer(world, war, "As the price of peace");
    }
    const char *mood = ONE_OF(world, entity, "Sick of the war", "Its crews worn out",
                              "With its people crying for an end");
    Phrase why =
        phrase("%s, the %s has made peace with the %s", mood, government_name(world, weary),
               government_name(world, war_enemy(war, weary)));
    war_end(world, entity, why.text);
    return true;
}

static Entity nearest_free_fleet(World *world, int64_t government, int64_t front) {
    StateArray all = engine->all(world, &fleet_state);
    const Fleet *fleets = all.items;
    Vec3 place = system_at(world, front)->place;
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        if (fleets[i].government != government || fleets[i].post == NONE ||
            war_over(world, fleets[i].front)) {
            continue;
        }
        double distance = vec3_distance(place, system_at(world, fleets[i].post)->place);
        if (distance < least && fleet_is_idle(world, all.entities[i])) {
            least = distance;
            nearest = all.entities[i];
        }
    }
    return nearest;
}

static int64_t ships_ordered(World *world, int64_t government, int64_t front) {
    StateArray all = engine->all(world, &fleet_state);
    const Fleet *fleets = all.items;
    int64_t ships = 0;
    for (size_t i = 0; i < all.count; i++) {
        ships +=
            fleets[i].government == government && fleets[i].front == front ? fleets[i].ships : 0;
    }
    return ships;
}

/* The larger navy spares more ships, but a front never has so many that one pilot cannot count. */
static void send_ships(World *world, Entity entity, const War *war, int64_t side, double usual) {
    double odds = (double)(1 + realm_at(world, side)->ships) /
                  (double)(1 + realm_at(world, war_enemy(war, side))->ships);
    double wanted =
        usual * clamp(sqrt(odds), 0.6, 1.4) * random_between(random_of(world, entity), 0.6, 1.2);
    for (int64_t sent = 0; (double)sent < wanted;) {
        Entity fleet = nearest_free_fleet(world, side, war->front);
        if (entity_is_nobody(fleet)) {
            return;
        }
        sent += fleet_of(world, fleet)->ships;
        fleet_order_to_front(world, fleet, war->front);
    }
}

static void give_orders(World *world, Entity entity, const War *war) {
    int64_t holder = war_enemy(war, war->assailant);
    if (security_at(world, war->front)->besieger == NONE) {
        if (ships_ordered(world, war->assailant, war->front) == 0) {
            send_ships(world, entity, war, war->assailant, ASSAULT_SHIPS);
        }
    } else if (chance(world, entity, RELIEF_CHANCE) &&
               ships_ordered(world, holder, war->front) == 0) {
        send_ships(world, entity, war, holder, RELIEF_SHIPS);
    }
}

static bool ships_are_coming(World *world, int64_t front) {
    StateArray all = engine->all(world, &fleet_state);
    const Fleet *fleets = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (fleets[i].front == front && journey_of(world, all.entities[i])->goal != NONE) {
            return true;
        }
    }
    return false;
}

/* Both sides wait for those that sailed with them, so as not to be beaten piecemeal. */
static bool is_battle_due(World *world, int64_t front) {
    return security_at(world, front)->guard > 0 && !battle_is_live(world, front) &&
           !ships_are_coming(world, front);
}

/* Returns whether the same front is still being fought over. */
static bool fight_for_front(World *world, Entity entity, War *war) {
    const Security *security = security_at(world, war->front);
    int64_t ships = security_ships(world, war->front, war->assailant);
    if (ships == 0) {
        siege_lift(world, war->front);
        return true;
    }
    if (is_battle_due(world, war->front)) {
        if (battle_fight(world, war) != war->assailant) {
            campaign_repulse(world, entity, war->last_event);
            return false;
        }
        withdraw(world, war->front, war_enemy(war, war->assailant));
    } else if (security->besieger == NONE && ships > security->guard &&
               (security->guard == 0 || battle_is_live(world, war->front))) {
        siege_begin(world, war);
    } else if (security->besieger != NONE && siege_press(world, war, 1.0 / TURNS_A_DAY)) {
        take_front(world, entity, war);
        return false;
    }
    return true;
}

/* Other wars, and revolts, may have changed the map. */
static bool front_stands(World *world, const War *war) {
    int64_t holder = war_enemy(war, war->assailant);
    return system_at(world, war->front)->government == holder &&
           realm_at(world, holder)->systems > 1 && government_strain(world, war->assailant) < 1 &&
           government_gates_from(world, war->assailant, war->front) > 0;
}

static void run_war(World *world, Entity entity) {
    War *war = engine->write(world, entity, &war_state);
    double days = universe_day(world) - war->front_since - GATHERING_DAYS;
    if (!front_stands(world, war)) {
        go_on(world, entity, war->assailant);
    } else if (sue_for_peace(world, entity, war) || days < 0) {
        return;
    } else if (days > PATIENCE * politics_of(world)->siege_days) {
        give_up(world, entity, war);
    } else if (fight_for_front(world, entity, war)) {
        give_orders(world, entity, war);
    }
}

void campaigns_step(World *world) {
    StateArray all = engine->all(world, &war_state);
    Turns turns = universe_turns(world, (int64_t)all.count, TURNS_A_DAY);
    for (int64_t i = turns.first; i < turns.count; i++) {
        if (((const War *)all.items)[i].front != NONE) {
            run_war(world, all.entities[i]);
        }
    }
}
