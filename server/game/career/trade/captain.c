/* The AI's career. For a player who only watches, it reads that player's reports and makes the
 * requests that a player would, one at a time. */
#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/career/trade/trade.h"
#include "server/game/contracts/contracts.h"
#include "server/game/universe/course.h"
#include "server/game/universe/ledger.h"

enum { TICKS_A_MOVE = 45 };

static const double SECONDS_UNTIL_LOST = 300; /* in one system, after which it calls a tug */
static const double GOOD_ENOUGH = 0.7;        /* of the profit that is hoped for elsewhere */

/* The share of what cargo cost that having the credits and the room again is worth. */
static const double COST_OF_CAPITAL = 0.3;

/* Of a player. */
typedef struct {
    int64_t system, station; /* where it was at its last move */
    double since;
    int64_t goal;     /* a station, or NONE while it has not chosen */
    int64_t dealt_in; /* a bit for each good, since it docked */
    bool has_applied; /* for a mission, since it docked */
} Captain;

static const Field captain_fields[] = {
    FIELD(Captain, system, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Captain, station, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Captain, since, FIELD_NUMBER, .internal = true),
    FIELD(Captain, goal, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Captain, dealt_in, FIELD_INTEGER, .internal = true),
    FIELD(Captain, has_applied, FIELD_FLAG, .internal = true),
};

static const State captain_state = {
    .name = "captain", .record = RECORD(Captain, captain_fields), .most = MAX_REPORTS};

/* All that a move needs. */
typedef struct {
    World *world;
    Entity player, career;
    Captain *captain;
    const Exchange *exchange;
    const Listing *mission; /* that it is doing; may be NULL */
} Turn;

/* False if it is refused. */
static bool request_deal(const Turn *turn, const char *action, Invocation *asked) {
    asked->point.x = (double)career_at(turn->world, turn->career)->ticket + 1;
    return !engine->request(turn->world, turn->player, action, asked);
}

static bool deal(const Turn *turn, const char *action, int64_t amount, int64_t subject) {
    return request_deal(turn, action,
                        &(Invocation){.amount = (double)amount, .point.y = (double)subject});
}

static bool trade(const Turn *turn, int64_t good, int64_t units) {
    int64_t bit = (int64_t)1 << good;
    if (!units || turn->captain->dealt_in & bit) {
        return false;
    }
    turn->captain->dealt_in |= bit;
    return deal(turn, "trade", units, good);
}

/* A relief's goods are the pilot's own until they are handed over. */
static bool is_promised(const Turn *turn, int64_t good) {
    return turn->mission && text_equal(turn->mission->kind, "relief") &&
           turn->mission->good == good;
}

static bool sell(const Turn *turn) {
    for (size_t i = 0; i < turn->exchange->wares.count; i++) {
        const Ware *ware = &turn->exchange->wares.items[i];
        if (!ware->most_sold || is_promised(turn, ware->good)) {
            continue;
        }
        Quote offer = trading_quote(turn->world, turn->career, ware->good, -ware->most_sold);
        int64_t profit = offer.credits - ware->paid * offer.units / ware->held;
        bool is_worth_it = !ware->best_units || profit >= ware->best_profit ||
                           (double)profit >= GOOD_ENOUGH * (double)ware->best_profit;
        if (is_worth_it && trade(turn, ware->good, -ware->most_sold)) {
            return true;
        }
    }
    return false;
}

static bool mend(const Turn *turn) {
    return deal(turn, "repair_ship", REPAIR_ALL, 0) ||
           deal(turn, "repair_ship", REPAIR_DAMAGE, 0) ||
           deal(turn, "repair_ship", REPAIR_PATCH, 0);
}

/* The roomiest for sale that it can pay for and still trade, if that is twice its own; or NULL. */
static const Design *ship_wanted(const Turn *turn) {
    const Tariff *tariff = tariff_of(turn->world);
    const Design *wanted = NULL;
    int64_t least =
        2 * vessel_hold(vessel_at(turn->world, vessel_flown(turn->world, turn->career))->design);
    for (size_t i = 0; i < tariff->stock.count; i++) {
        const Design *design = tariff->stock.items[i];
        int64_t price = vessel_price(design);
        if (vessel_hold(design) > least &&
            price + price / 10 <= money_of(turn->world, turn->career)) {
            wanted = design;
            least = vessel_hold(design);
        }
    }
    return wanted;
}

/* Changes to the roomiest that it keeps here, or else buys a roomier one. */
static bool move_up(const Turn *turn) {
    World *world = turn->world;
    const Garage *garage = garage_of(world, turn->career);
    int64_t flown = vessel_hold(vessel_at(world, garage->vessels.items[0])->design);
    for (size_t i = 1; i < garage->vessels.count; i++) {
        Entity vessel = garage->vessels.items[i];
        if (vessel_hold(vessel_at(world, vessel)->design) > flown) {
            return deal(turn, "swap_ship", identity_of(world, vessel)->serial, 0);
        }
    }
    const Design *wanted = ship_wanted(turn);
    Invocation asked = {0};
    text_copy_printable(asked.text, sizeof asked.text, wanted ? wanted->id : "");
    return wanted && request_deal(turn, "buy_ship", &asked);
}

/* The nearest; NONE if there is none, or it is there already. */
static int64_t find_dealer(const Turn *turn) {
    World *world = turn->world;
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, turn->captain->system, &count);
    for (size_t i = 0; i < count; i++) {
        const System *system = system_at(world, near[i].system);
        for (size_t k = 0; k < system->stations.count; k++) {
            int64_t station = system->stations.items[k];
            if (dealer_is_at(world, station) &&
                standing_allows_docking(world, turn->career, station)) {
                return station == turn->captain->station ? NONE : station;
            }
        }
    }
    return NONE;
}

static double merit_of(int64_t profit, int64_t gates) {
    return outlet_merit(&(Outlet){.profit = profit, .gates = gates});
}

/* The best to sell or to buy next; NULL if none is known to pay. */
static const Ware *best_ware(const Turn *turn) {
    const Ware *best = NULL;
    double best_merit = 0;
    for (size_t i = 0; i < turn->exchange->wares.count; i++) {
        const Ware *ware = &turn->exchange->wares.items[i];
        int64_t freed = (int64_t)((double)ware->paid * COST_OF_CAPITAL);
        double merit = merit_of(ware->best_profit + freed, ware->best_gates);
        if (ware->best_units && merit > best_merit) {
            best = ware;
            best_merit = merit;
        }
    }
    return best;
}

static bool is_simple(const Turn *turn, const Listing *offer) {
    bool is_haulage = text_equal(offer->kind, "freight") || text_equal(offer->kind, "relief");
    return is_haulage && !offer->refusal[0] && offer->fits && offer->danger < DANGER_HIGH &&
           offer->outlay * 5 / 4 <= money_of(turn->world, turn->career);
}

static bool take_mission(const Turn *turn) {
    const Board *board = engine->read(turn->world, turn->player, &board_state);
    if (!board || turn->mission || turn->captain->has_applied || ship_wanted(turn)) {
        return false;
    }
    turn->captain->has_applied = true;
    double best_merit = 0;
    for (size_t i = 0; i < turn->exchange->wares.count; i++) {
        const Ware *run = &turn->exchange->wares.items[i];
        best_merit = fmax(best_merit, merit_of(run->best_profit, run->best_gates));
    }
    const Listing *best = NULL;
    for (size_t i = 0; i < board->rows.count; i++) {
        const Listing *offer = &board->rows.items[i];
        double merit = merit_of(offer->share - offer->outlay, offer->gates);
        if (is_simple(turn, offer) && merit > best_merit) {
            best = offer;
            best_merit = merit;
        }
    }
    return best && deal(turn, "accept", best->id, 0);
}

static bool buy_for_mission(const Turn *turn) {
    const Listing *mission = turn->mission;
    if (!mission || !is_promised(turn, mission->good) ||
        mission->station != turn->captain->station) {
        return false;
    }
    Entity ship = career_at(turn->world, turn->career)->ship;
    int64_t lacking = mission->units - freight_count(turn->world, ship, mission->good, 0);
    int64_t most = trading_most_bought(turn->world, turn->career, mission->good);
    return lacking > 0 && trade(turn, mission->good, lacking < most ? lacking : most);
}

/* Any other station nearby that will have it. */
static int64_t somewhere_new(const Turn *turn) {
    World *world = turn->world;
    int64_t here = career_at(world, turn->career)->system;
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, here, &count);
    for (int tries = 0; tries < 16; tries++) {
        size_t pick =
            (size_t)random_below(random_of(world, turn->player), count < 6 ? (uint32_t)count : 6);
        const System *system = system_at(world, near[pick].system);
        for (size_t i = 0; i < system->stations.count; i++) {
            int64_t station = system->stations.items[(i + (size_t)tries) % system->stations.count];
            if (station != turn->captain->station &&
                standing_allows_docking(world, turn->career, station)) {
                return station;
            }
        }
    }
    return rescue_haven(world, turn->career);
}

static int64_t choose_goal(const Turn *turn) {
    const Listing *mission = turn->mission;
    if (mission && mission->station != NONE && mission->station != turn->captain->station) {
        return mission->station;
    }
    int64_t dealer = ship_wanted(turn) ? find_dealer(turn) : NONE;
    if (dealer != NONE) {
        return dealer;
    }
    const Ware *ware = best_ware(turn);
    return ware ? ware->best_station : somewhere_new(turn);
}

/* Whatever pays at its goal. Room and credits are kept for a mission that has yet to load. */
static bool buy_for_goal(const Turn *turn) {
    Outlet best = {0};
    int64_t best_good = NONE;
    int64_t loaded = turn->exchange->aboard;
    for (size_t i = 0; i < turn->exchange->wares.count; i++) {
        const Ware *ware = &turn->exchange->wares.items[i];
        if (is_promised(turn, ware->good)) {
            continue;
        }
        loaded -= ware->held;
        Outlet run = outlet_for_a_run(turn->world, turn->career, ware->good, turn->captain->goal);
        if (run.profit > best.profit && !ware->held &&
            !(turn->captain->dealt_in >> ware->good & 1)) {
            best = run;
            best_good = ware->good;
        }
    }
    bool is_free = turn->mission ? loaded >= turn->mission->units : !ship_wanted(turn);
    return is_free && best_good != NONE && trade(turn, best_good, best.units);
}

static void set_out(const Turn *turn) {
    World *world = turn->world;
    int64_t goal = turn->captain->goal;
    if (course_station(world, turn->career) != goal) {
        Invocation course = {.amount = (double)station_at(world, goal)->system,
                             .point = {0, (double)goal, 1}};
        engine->request(world, turn->player, "set_course", &course);
    }
    engine->request(world, turn->player, "travel", NULL);
}

static void move_in_dock(const Turn *turn) {
    Captain *captain = turn->captain;
    if (captain->goal == NONE && (sell(turn) || mend(turn) || move_up(turn) || take_mission(turn) ||
                                  buy_for_mission(turn))) {
        return;
    }
    captain->goal = captain->goal == NONE ? choose_goal(turn) : captain->goal;
    if (!buy_for_goal(turn)) {
        set_out(turn);
    }
}

static void move_in_flight(const Turn *turn) {
    World *world = turn->world;
    Captain *captain = turn->captain;
    if (now(world) - captain->since > SECONDS_UNTIL_LOST) {
        captain->since = now(world);
        deal(turn, "call_tow", 0, 0);
    }
    if (captain->goal == NONE || !standing_allows_docking(world, turn->career, captain->goal)) {
        captain->goal = choose_goal(turn);
    }
    set_out(turn);
}

void captain_update(World *world, Entity player, Entity career) {
    const Career *life = career_at(world, career);
    const Exchange *exchange = engine->read(world, player, &exchange_state);
    if (engine->tick(world) % TICKS_A_MOVE || entity_is_nobody(life->ship) || !exchange) {
        return;
    }
    Captain *captain = engine->add(world, player, &captain_state);
    if (captain->system != life->system || captain->station != life->station) {
        int64_t goal = life->station == NONE ? captain->goal : NONE;
        *captain = (Captain){life->system, life->station, now(world), .goal = goal};
        return;
    }
    const Missions *missions = engine->read(world, player, &missions_state);
    const Listing *mission = missions && missions->rows.count ? missions->rows.items : NULL;
    Turn turn = {world, player, career, captain, exchange, mission};
    (life->station == NONE ? move_in_flight : move_in_dock)(&turn);
}

void captain_declare(World *world) {
    engine->declare_state(world, &captain_state);
}
