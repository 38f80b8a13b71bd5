/* Warships: bought piece by piece at markets, paid daily, and sent where haulers need them. */
#include "server/game/universe/politics/private.h"

#define LEAST_NAVY 5.0     /* ships, before any for its systems */
#define WARTIME_NAVY 1.25  /* times the usual */
#define STOCK_LEFT 0.7     /* of its target, which a navy leaves to a market */
#define RESERVE_KEPT 0.5   /* the share that is never spent on new ships */
#define PATROL_MOVES 0.12  /* the chance in a day that a patrol looks for a better post */
#define DANGER_DRAWS 100.0 /* a danger of 1 in 100 doubles the worth of a patrol */

enum { MARKETS_ASKED = 24, POSTS_WEIGHED = 24 };

int64_t navy_wanted(World *world, int64_t government) {
    double systems = (double)realm_at(world, government)->systems;
    double ships = (LEAST_NAVY + systems * politics_of(world)->ships_a_system) *
                   (0.5 + character_of(world, government)->spending);
    return llround(government_is_at_war(world, government) ? ships * WARTIME_NAVY : ships);
}

int64_t navy_good(World *world, NavalStore store) {
    static const char *const ids[STORE_COUNT] = {"hulls", "weapons", "fuel"};
    return good_named(world, ids[store]);
}

static int64_t units_a_ship(World *world, NavalStore store) {
    const Politics *politics = politics_of(world);
    const int64_t units[STORE_COUNT] = {politics->ship_hulls, politics->ship_weapons,
                                        politics->ship_fuel};
    return units[store];
}

static int64_t ships_lacking(World *world, int64_t government) {
    return navy_wanted(world, government) - realm_at(world, government)->ships;
}

static int64_t units_for_sale(World *world, int64_t government, int64_t station, int64_t good) {
    const Market *market = market_at(world, station);
    if (!market || (size_t)good >= market->stalls.count || market->stalls.items[good].made <= 0) {
        return 0;
    }
    int64_t system = station_at(world, station)->system;
    Terms terms = government_terms(world, government, system_at(world, system)->government);
    if (terms == TERMS_WAR || terms == TERMS_EMBARGO ||
        security_at(world, system)->besieger != NONE) {
        return 0;
    }
    const Stall *stall = &market->stalls.items[good];
    return stall->stock - (int64_t)(STOCK_LEFT * (double)stall->target);
}

/* Its buyers call on a few makers a day, at home or wherever they are welcome. */
static void buy_store(World *world, int64_t government, NavalStore store, int64_t wanted) {
    Entity buyer = government_entity(world, government);
    Realm *realm = realm_write(world, government);
    int64_t good = navy_good(world, store);
    double floor = RESERVE_KEPT * (double)treasury_reserve(world, government);
    for (int64_t i = 0; i < MARKETS_ASKED + realm->systems; i++) {
        int64_t lacking = wanted - realm->arsenal.items[store];
        if (lacking <= 0 || good == NONE || (double)money_of(world, buyer) < floor) {
            return;
        }
        int64_t station = random_below(random_of(world, buyer), (uint32_t)station_count(world));
        int64_t units = units_for_sale(world, government, station, good);
        if (units > 0) {
            Order order = {buyer, station, good, units < lacking ? units : lacking, 0};
            realm->arsenal.items[store] += market_trade(world, order).units;
        }
    }
}

/* Takes the stores for that many ships, if the navy lacks so many and the arsenal has them. */
static bool build_ships(World *world, int64_t government, int64_t ships) {
    bool can_build = ships_lacking(world, government) >= ships;
    for (NavalStore store = 0; store < STORE_COUNT; store++) {
        can_build &=
            realm_at(world, government)->arsenal.items[store] >= ships * units_a_ship(world, store);
    }
    for (NavalStore store = 0; can_build && store < STORE_COUNT; store++) {
        realm_write(world, government)->arsenal.items[store] -= ships * units_a_ship(world, store);
    }
    return can_build;
}

static int64_t choose_slipway(World *world, int64_t government) {
    Random *random = random_of(world, government_entity(world, government));
    for (int tries = 0; tries < 32; tries++) {
        int64_t system = random_below(random, (uint32_t)system_count(world));
        if (system_at(world, system)->government == government && !war_over(world, system)) {
            return system;
        }
    }
    return government_at(world, government)->capital;
}

void navy_build(World *world, int64_t government) {
    /* The yards can build this many in a day, so losses take time to make good. */
    int64_t fleets = 1 + realm_at(world, government)->systems / 100;
    double pace = (0.1 + 0.2 * character_of(world, government)->spending);
    for (NavalStore store = 0; store < STORE_COUNT; store++) {
        buy_store(world, government, store, fleets * SQUADRON * units_a_ship(world, store));
    }
    for (int64_t i = 0; i < fleets; i++) {
        if (chance(world, government_entity(world, government), pace) &&
            build_ships(world, government, SQUADRON)) {
            fleet_create(world, government, choose_slipway(world, government), SQUADRON);
        }
    }
}

/* Trade that is rich, and above all in danger, and that no other patrol looks after. */
static int64_t choose_post(World *world, Entity entity) {
    const Fleet *fleet = fleet_of(world, entity);
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, journey_of(world, entity)->system, &count);
    const Security *securities = security_at(world, 0);
    const System *systems = system_at(world, 0);
    Random *random = random_of(world, entity);
    int64_t best = government_at(world, fleet->government)->capital;
    double most = 0;
    for (size_t i = 0; i < count && i < POSTS_WEIGHED; i++) {
        const Security *security = &securities[near[i].system];
        if (systems[near[i].system].government != fleet->government || security->besieger != NONE) {
            continue;
        }
        int64_t others = security->guard - (fleet->post == near[i].system ? fleet->ships : 0);
        double worth = (1 + security->trade) * (1 + DANGER_DRAWS * security->danger) *
                       random_between(random, 0.5, 1) /
                       (double)((1 + others) * (4 + near[i].gates));
        if (worth > most) {
            most = worth;
            best = near[i].system;
        }
    }
    return best;
}

static void desert(World *world, Entity entity) {
    const Fleet *fleet = fleet_of(world, entity);
    int64_t system = journey_of(world, entity)->system;
    Entity band = pirates_form(world, system, fleet->ships);
    Piracy *piracy = engine->write(world, band, &piracy_state);
    if (piracy) {
        piracy->origin = chronicle_add(
            world, (Event){.kind = "pirates", .system = system, .weight = 2},
            "The %s could not pay the %s, who have mutinied at %s and now call themselves the %s.",
            government_name(world, fleet->government), fleet->name, system_name(world, system),
            fleet_of(world, band)->name);
    }
    fleet_resize(world, entity, -fleet->ships);
}

/* Crews spend their pay where they are. An overgrown realm pays more for its long supply lines. */
static bool pay_upkeep(World *world, Entity entity) {
    const Fleet *fleet = fleet_of(world, entity);
    double upkeep = (double)(fleet->ships * politics_of(world)->upkeep) *
                    (1 + government_strain(world, fleet->government));
    return spend_in_system(world, government_entity(world, fleet->government),
                           journey_of(world, entity)->system, llround(upkeep));
}

static bool is_on_campaign(World *world, const Fleet *fleet) {
    const War *war = war_over(world, fleet->front);
    return war && (war->attacker == fleet->government || war->defender == fleet->government);
}

void navy_run_fleet(World *world, Entity entity) {
    const Fleet *fleet = fleet_of(world, entity);
    bool is_paid = pay_upkeep(world, entity);
    if (!fleet_is_idle(world, entity) || is_on_campaign(world, fleet)) {
        return;
    }
    if (!is_paid && chance(world, entity, 0.1)) {
        desert(world, entity);
        return;
    }
    if (fleet->front != NONE) {
        fleet_order_to_front(world, entity, NONE);
    }
    int64_t system = journey_of(world, entity)->system;
    bool is_home = system_at(world, system)->government == fleet->government;
    if (is_home && fleet->ships < SQUADRON && chance(world, entity, 0.3) &&
        build_ships(world, fleet->government, 1)) {
        fleet_resize(world, entity, 1);
    }
    if (!is_home || chance(world, entity, PATROL_MOVES)) {
        fleet_send(world, entity, choose_post(world, entity));
    }
}
