/* Players' trading: the deals, what a career knows of prices, and the reports that show both. */
#pragma once

#include "server/game/career/career.h"

enum { MAX_SIGHTINGS = 64, MAX_OUTLETS = 7, CHART_DAYS = 30 };

/* trading.c: the deals `trade` and `jettison` */

/* The game entity's. */
typedef struct {
    int64_t listed_gates;    /* a market lists the prices of stations this near, */
    int64_t listed_stations; /* up to so many */
} Trading;

extern const State trading_state;

void trade_declare(World *world);
/* Each tick of play, after the careers have been brought up to date. */
void trade_update(World *world);
const Trading *trading_rules(World *world);
/* Why a request names no good in `point.y`, or no number of units in `amount`; or NULL. */
const char *trading_refuse_wild(const ActionCall *call);
/* Where the career is docked; `units` is negative to sell. */
Quote trading_quote(World *world, Entity career, int64_t good, int64_t units);
/* As many as the station, the purse and the holds allow. */
int64_t trading_most_bought(World *world, Entity career, int64_t good);
int64_t trading_most_sold(World *world, Entity career, int64_t good);

/* charts.c */

typedef struct {
    int64_t good;
    LIST(int64_t, CHART_DAYS) tenths; /* of a credit, once a day, the oldest first */
} Chart;

void charts_declare(World *world);
/* One step of the model. */
void charts_step(World *world);
/* NULL if the station has never traded the good. */
const Chart *chart_at(World *world, int64_t station, int64_t good);

/* sightings.c: what a career knows */

typedef struct {
    int64_t good;
    int64_t buy, sell; /* credits for one unit, to the player; `buy` is 0 if there is none */
    int64_t room;      /* units that the station would take */
    int64_t for_half, for_all; /* credits that half of those would fetch, and all */
} Price;

typedef struct {
    int64_t station;
    double day;
    LIST(Price, MAX_GOODS) prices;
} Sighting;

/* A career's. The oldest makes way for a new one. */
typedef struct {
    LIST(Sighting, MAX_SIGHTINGS) stations;
    int64_t docked; /* the station at which it last looked, or NONE once it has left */
} Sightings;

extern const State sightings_state;

void sightings_declare(World *world);
/* Notes the prices where the player is docked and nearby, and keeps its report `prices`. */
void sightings_update(World *world, Entity player, Entity career);
/* What the career would be asked and offered now. Its `good` is NONE if that is not traded. */
Price price_now(World *world, Entity career, int64_t station, int64_t good);
/* NULL if the good was not traded there. */
const Price *sighting_price(const Sighting *sighting, int64_t good);
/* About what so many units would fetch. Those that it has no room for fetch nothing. */
int64_t price_proceeds(const Price *price, int64_t units);

/* outlets.c: where a good is best sold, by what the career knows */

typedef struct {
    int64_t station, system;
    char name[NAME_SIZE];
    char system_name[WORD_SIZE];
    int64_t gates;
    int64_t price; /* of the first unit */
    double day;    /* on which that was seen */
    int64_t units;
    int64_t profit; /* on them all */
} Outlet;

typedef LIST(Outlet, MAX_OUTLETS) Outlets;

/* Profit for each leg of the journey, counting the time in dock as one. */
double outlet_merit(const Outlet *outlet);
/* The best first, for a lot that costs what it was `paid`. Some may be at a loss. */
Outlets outlets_for(World *world, Entity career, Lot lot);
/* The best load of a good to buy where the career is docked, and where to take it: to `station`,
 * unless that is NONE. It has no units if nothing is known to pay. */
Outlet outlet_for_a_run(World *world, Entity career, int64_t good, int64_t station);

/* exchange.c: the player's reports `exchange` and `quote` */

typedef struct {
    int64_t good;
    char name[WORD_SIZE];
    int64_t usual;
    bool is_traded, is_made, is_short; /* here */
    int64_t buy, sell;
    int64_t stock;
    int64_t held, paid;
    int64_t most_bought, most_sold;
    /* The best that is known: for what is held, or else for a load that is bought here. */
    int64_t best_station, best_system, best_gates, best_units, best_profit;
} Ware;

typedef struct {
    int64_t station; /* NONE in flight */
    int64_t ticket;  /* of the last deal that it reflects */
    char industry[WORD_SIZE];
    int64_t people;
    double tax;
    int64_t capacity, aboard;    /* units; missions' cargo is aboard too */
    double thrust;               /* newtons, forwards */
    double empty_mass;           /* kg */
    double unit_mass;            /* kg */
    LIST(Ware, MAX_GOODS) wares; /* those that are traded here, or held */
} Exchange;

extern const State exchange_state;

void exchange_declare(World *world);
void exchange_update(World *world, Entity player, Entity career);

/* captain.c: the AI's career */

void captain_declare(World *world);
/* Each tick, for a player who has asked for the AI to fly. */
void captain_update(World *world, Entity player, Entity career);
