/* What the economy's files share among themselves. */
#pragma once

#include "server/game/universe/industries.h"
#include "server/game/universe/prefetch.h"

/* books.c */

/* The game entity's: the figures that tune the economy, which docs/economy.md explains. */
typedef struct {
    double spread;
    double stock_days;
    double headroom;
    double haulage;
    double margin;
    double embargo_margin, war_margin;
    double fear_days;
} Economy;

extern const State economy_state;

const Economy *economy_of(World *world);
Books *books_write(World *world);
/* Gives the people their savings, and sets the price index to 1. */
void books_open(World *world);
/* Mints or burns what brings the people's savings back towards the usual. */
void books_steady_savings(World *world, double days);

/* markets.c */

/* A stall is full at this many times its target. */
#define FULLEST 2.5
/* Its price over the good's cost, when it is full and when it is empty. */
#define LOWEST_PRICE 0.55
#define HIGHEST_PRICE 1.8

/* The price over the good's cost, where `fill` is the stock over the target. It is 1 at 1. */
static inline double price_at_fill(double fill) {
    double room = fill < FULLEST ? 1 - fill * (1 / FULLEST) : 0;
    return LOWEST_PRICE + (HIGHEST_PRICE - LOWEST_PRICE) * room * room;
}

static inline double stall_fill(const Stall *stall) {
    return (double)stall->stock / (double)stall->target;
}

static inline int64_t stall_room(const Stall *stall) {
    return (int64_t)((double)stall->target * FULLEST) - stall->stock;
}

/* It may lie across two lines of the processor's cache. */
static inline void stall_prefetch(const Stall *stall) {
    __builtin_prefetch(&stall->stock);
    __builtin_prefetch(&stall->feared_until);
}

Market *market_write(World *world, int64_t station);
/* The government that holds a station, or NONE. */
int64_t market_holder(World *world, int64_t station);
/* A day's goods, in and out, at the present prices. */
int64_t market_basket(World *world, const Market *market);

/* orders.c */

/* A station's: the goods that it asks haulers for, a bit each. It is apart from its market, since
 * haulers scan many stations' orders for each stall that they look at. */
typedef struct {
    int64_t goods;
} Orders;

extern const State orders_state;

/* By station. */
const Orders *orders_all(World *world);
/* Asks for each good that is running low, counting what is on its way, and for no other. */
void orders_post(World *world, int64_t station);
/* Takes back one order, if enough is now on its way. */
void orders_review(World *world, int64_t station, int64_t good);

/* lanes.c */

enum { MAX_SUPPLIERS = 4, LONGEST_LANE = 5 /* gates */ };

typedef struct {
    int64_t station, gates;
} Supplier;

typedef LIST(Supplier, MAX_SUPPLIERS) Suppliers;

/* The nearest stations that make a good, nearest first. */
Suppliers suppliers_near(World *world, int64_t system, int64_t good);
/* The part of a buyer's needs that one of its suppliers is built to meet. */
double supplier_share(World *world, const Suppliers *suppliers, size_t which, int64_t good);

/* From a station that makes a good to one that it supplies. */
typedef struct {
    int32_t seller, buyer;
    int16_t good, gates;
    float share;                   /* of the buyer's needs */
    int16_t way[LONGEST_LANE + 1]; /* systems, from the seller's to the buyer's */
} Lane;

/* All that a search reads of most lanes. */
typedef struct {
    uint16_t buyer, good;
} Want;

/* Those of system S's stations are items[first[S]] up to items[first[S + 1]]. */
typedef struct {
    const Lane *items;
    const Want *wants; /* by lane */
    const int32_t *first;
} Lanes;

Lanes lanes_of(World *world);
/* NULL if there is none. */
const Lane *lane_between(World *world, int64_t seller, int64_t buyer, int64_t good);

/* runs.c */

typedef struct {
    const Lane *lane;
    int64_t units; /* 0 if there is no run that is worth making */
} Run;

/* The best that a hauler can do from a system. */
Run run_choose(World *world, const Hauler *hauler, int64_t system);
/* What is worth carrying now along one lane, which may be NULL. */
Run run_along(World *world, const Hauler *hauler, const Lane *lane);
/* About the chance of being lost on the way. */
double lane_danger(World *world, const Lane *lane);

/* haulers.c */

/* It ends its leg if that is due, and at a dock it trades and chooses again. It may be gone. */
void hauler_attend(World *world, Entity entity);

/* roster.c */

/* Station S's haulers are among seats[first[S]] up to seats[first[S + 1]]. Some may be gone. */
typedef struct {
    const Entity *seats;
    const int32_t *first;
} Roster;

/* It is good until the next hauler is entered. */
Roster roster_of(World *world);
void roster_enter(World *world, Entity hauler, int64_t home);

/* rounds.c */

/* Attends to the haulers whose turn it is. */
void rounds_step(World *world);

/* shortages.c */

/* Announces those that have begun or ended. */
void shortages_review(World *world, int64_t station, Market *market);
