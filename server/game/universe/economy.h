/* Goods, the stations that make and use them, and the haulers that carry them. A unit of any good
 * is a tenth of a tonne. */
#pragma once

#include "server/game/universe/galaxy.h"

enum { MAX_GOODS = 32, MAX_WORKS = 8 };
/* Of each station. Its haulers have as many turns at a dock. */
enum { SHIFTS_A_DAY = 5 };

#define UNIT_MASS 100.0 /* kg */

/* goods.c */

/* From a file in goods/. */
typedef struct {
    int64_t number;
    char name[WORD_SIZE];
    int64_t price;  /* credits a unit, at which making it breaks even */
    double deposit; /* how common it is in the ground; 0 if it must be made */
    bool salvaged;  /* it comes from wrecks, so no industry need make it */
    char id[CONTENT_ID_SIZE];
} Good;

extern const State good_state;

void goods_declare(World *world);
/* Loads the goods and the industries. */
void goods_generate(World *world);

int64_t good_count(World *world);
const Good *good_at(World *world, int64_t number);
/* Its name as it stands inside a sentence. */
const char *good_noun(World *world, int64_t good);
/* By its file's id; NONE if there is none. */
int64_t good_named(World *world, const char *id);

/* markets.c */

/* Shares of a stall's target, far enough apart that one small cargo does not end a shortage for a
 * day. */
#define SHORT_BELOW 0.3
#define SUPPLIED_ABOVE 0.55

typedef struct {
    int64_t stock;
    int64_t target;      /* the stock at which it has its usual price; 0 if it is not traded here */
    double made;         /* units a day at full output; negative if it is used up */
    int64_t shortage;    /* the event, while it is short; otherwise 0 */
    int64_t expected;    /* units that haulers are bringing, less those that they come to fetch */
    int64_t loss;        /* the event in which a cargo that was bound here was last lost, or 0 */
    double feared_until; /* the day until which that loss keeps other haulers from the run */
    double wanted;       /* units a day that its people use at the usual price */
} Stall;

typedef struct {
    int64_t industry;
    double batches; /* a day at full output */
} Works;

/* A station's. It trades from the station's purse. */
typedef struct {
    char industry[WORD_SIZE]; /* as players read it: "Mine", "Farm", "Shipyard" */
    int64_t people;
    double output;    /* the share of full output that its first works last made; 1 with none */
    bool is_starving; /* a works has stopped for want of an input */
    int64_t reserve;  /* the credits that it tries to keep in its purse */
    int64_t basket;   /* what a day's goods last cost here, for the price index */
    int64_t berths;   /* haulers that it has lost, and is yet to replace */
    LIST(Works, MAX_WORKS) works;  /* the first is of its own industry, if that makes anything */
    LIST(Stall, MAX_GOODS) stalls; /* by good */
} Market;

extern const State market_state;

/* These three also cover siting.c, works.c, orders.c, shortages.c and books.c. */
void markets_declare(World *world);
void markets_generate(World *world);
void markets_step(World *world);

const Market *market_at(World *world, int64_t station);
/* Credits a unit, midway between buying and selling. */
double market_price(World *world, int64_t station, int64_t good);

typedef struct {
    Entity trader; /* whose purse pays or is paid */
    int64_t station, good;
    int64_t units; /* bought from the station; negative if sold to it */
    double favour; /* from -1 to 1: narrows or widens the spread, which never closes */
} Order;

typedef struct {
    int64_t units;   /* as many of the order's as stock, room and both purses allow; not negative */
    int64_t credits; /* that the trader pays or gets for them all, tax counted */
    int64_t tax;
} Quote;

/* Each unit moves the price, so splitting an order gains nothing. */
Quote market_quote(World *world, Order order);
/* Moves the money and the station's stock; the trader's cargo is the caller's to change. */
Quote market_trade(World *world, Order order);
/* Goods that come with no payment; negative units take them. Returns how many moved. */
int64_t market_deliver(World *world, int64_t station, int64_t good, int64_t units);

/* books.c */

/* The game entity's. */
typedef struct {
    double price_index; /* what all stations' goods for a day cost now, over what they first did */
    int64_t starving;   /* stations that are stopped for want of inputs */
    int64_t trades;     /* since the beginning */
    int64_t basket, first_basket;
    Entity people;         /* whose purse takes all wages, and pays for all that people use */
    int64_t usual_savings; /* of that purse */
} Books;

extern const State books_state;

const Books *books_of(World *world);

/* haulers.c */

/* It also has a `journey` and a `purse`. */
typedef struct {
    char name[NAME_SIZE];
    int64_t government; /* its flag */
    int64_t capacity;
    int64_t good, units;
    int64_t paid;
    int64_t home;          /* the station that owns it */
    int64_t seller, buyer; /* the stations of the run that it is on, or NONE */
    int64_t promised;      /* units that it is on its way to fetch */
} Hauler;

extern const State hauler_state;

void haulers_declare(World *world);
void haulers_generate(World *world);
void haulers_step(World *world);

/* Its cargo never arrives. `cause` is the event that tells of it. The entity goes. */
void hauler_lose(World *world, Entity entity, int64_t cause);
