/* Contracts, which players read as missions. Each is born of something in the model, is paid from a
 * real purse, and changes the model when it is done or failed. */
#pragma once

#include "server/game/universe/galaxy.h"

enum { MAX_CONTRACTS = 8192, MAX_CREW = 4, MAX_HELD = 4, MAX_LISTINGS = 12, LINE_SIZE = 160 };

void contracts_declare(World *world);
/* One step of the model: offers are made and withdrawn. */
void contracts_step(World *world);
/* Each tick of play: players' progress, deadlines and reports. */
void contracts_update(World *world);

/* contract.c */

/* What one of a crew has done. */
typedef struct {
    int64_t work;     /* in WORK_PER_DEED for each unit or ship; what it is paid by */
    bool has_set_out; /* it has flown in the system where the work begins */
} Hand;

/* So that any crew divides it exactly. */
enum { WORK_PER_DEED = 12 };

/* An entity of its own, which lasts until it is settled. Its purse holds the reward. */
typedef struct {
    int64_t id; /* from 1 */
    char kind[WORD_SIZE];
    int64_t cause; /* an event */
    int64_t reward;
    char title[LINE_SIZE]; /* what is to be done */
    char text[TEXT_SIZE];  /* why */
    bool on_offer;         /* nobody has taken it */

    Entity payer;
    char payer_name[NAME_SIZE];
    int64_t government; /* that thinks better or worse of the crew afterwards */

    Entity subject;          /* the system, hauler, fleet or wreck that it was born of */
    int64_t origin;          /* the station at which its cargo is got, or NONE */
    int64_t start;           /* the system in which the work begins */
    int64_t system, station; /* where it ends; the station may be NONE */
    int64_t enemy;           /* the government that it is against, or NONE */
    int64_t good;            /* NONE for passengers, or for no cargo */
    int64_t amount, done;    /* units, ships, or 1 */
    int64_t waiting;         /* units that are set aside for it, and not yet loaded */
    bool is_bulk;            /* it was made to measure for a large ship that docked nearby */
    bool is_begun;           /* cargo has been loaded, the hauler met, or the system seen */

    double expires;              /* the day on which an offer lapses */
    double due;                  /* once taken, in seconds of play */
    Entity reserved;             /* the one career that is offered it, or NOBODY */
    LIST(Entity, MAX_CREW) crew; /* careers */
    LIST(Hand, MAX_CREW) hands;  /* in the same order */
    bool is_shared;              /* the first of its crew lets others join */
} Contract;

extern const State contract_state;

const Contract *contract_at(World *world, Entity contract);
/* One that has been settled lingers until the tick ends. */
static inline bool contract_is_open(const Contract *contract) {
    return contract && (contract->on_offer || contract->crew.count);
}
/* By its id; NOBODY once it is settled. */
Entity contract_find(World *world, int64_t id);

/* offers.c */

/* One that was born of a hauler, fleet or wreck, and has a crew; or NULL. */
const Contract *contract_taken_about(World *world, Entity subject);

/* kinds/salvage.c */

/* Whether the career holds a contract that still wants goods from that wreck. */
bool salvage_is_wanted(World *world, Entity wreck, Entity career);

/* crews.c */

typedef LIST(Entity, MAX_HELD) Holdings;

/* Its contracts, oldest first. */
Holdings crew_holdings(World *world, Entity career);

/* reports.c: the player's `board`, which is empty in flight, and `missions`, its own. Each has a
 * list of `rows`. The action `accept` takes or joins one, and `abandon` leaves it; both are deals.
 */

typedef enum { DANGER_NONE, DANGER_LOW, DANGER_HIGH, DANGER_COMBAT } Danger;

typedef struct {
    int64_t id;
    char kind[WORD_SIZE];
    char title[LINE_SIZE];
    char text[TEXT_SIZE];
    char payer[NAME_SIZE];
    int64_t reward;
    int64_t share;           /* that this player would get for an even part of the work */
    int64_t system, station; /* where to go next; the station may be NONE */
    char place[LINE_SIZE];   /* where it ends */
    int64_t gates;           /* from the player to there, by way of its start */
    double seconds;          /* that would be allowed */
    double due;              /* on the server's clock, once it is taken; otherwise 0 */
    Danger danger;
    int64_t good, units;     /* of cargo */
    bool fits;               /* in this ship, with what it has promised to carry already */
    int64_t outlay;          /* about what the pilot must spend on goods */
    char crew[LINE_SIZE];    /* the others who hold it */
    bool is_shared;          /* others may join */
    bool can_share;          /* this player may change that, with `share` */
    char step[LINE_SIZE];    /* what to do next */
    char refusal[LINE_SIZE]; /* why this player cannot take it; "" if it can */
} Listing;

typedef struct {
    LIST(Listing, MAX_LISTINGS) rows;
} Board;

typedef struct {
    LIST(Listing, MAX_HELD) rows;
    char paid[TEXT_SIZE]; /* what was last earned at this station; "" in flight */
} Missions;

extern const State board_state, missions_state;
