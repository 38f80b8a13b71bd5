/* The kinds of contract, and what they have in common. A new kind is a file in kinds/ and a row in
 * kinds.c. */
#pragma once

#include <inttypes.h>

#include "server/game/career/career.h"
#include "server/game/contracts/contracts.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

/* What a pilot should do next. */
typedef struct {
    int64_t system, station; /* the station may be NONE */
    Entity mark;             /* the model's entity to make for there, if not the station */
    char text[LINE_SIZE];
    const char *hint; /* for when the mark is the pilot's target, naming <CONTROL>s; may be NULL */
} Step;

typedef enum { FATE_OPEN, FATE_DONE, FATE_FAILED, FATE_WITHDRAWN } Fate;

typedef struct {
    Fate fate;
    const char *why; /* a clause, if it has failed or is withdrawn */
} Outcome;

#define STILL_OPEN ((Outcome){FATE_OPEN, NULL})

/* Where the cargo comes from. */
typedef enum { LOAD_NONE, LOAD_SUPPLIED, LOAD_BOUGHT, LOAD_FOUND } LoadSource;

/* Only `draft`, `review` and `tell` are required. */
typedef struct {
    const char *name;
    const State *subjects; /* each entity with this state is looked at ... */
    int64_t every;         /* ... once in so many days */
    double days;           /* for which an offer stands */

    LoadSource load;
    bool is_combat;

    /* Fills in a draft that has its subject, and if it `is_bulk` the most that its `amount` may be.
     * False if the subject gives no reason for one. */
    bool (*draft)(World *world, Contract *draft);
    /* Gives the event for a draft that has no cause yet, as it is posted. */
    int64_t (*announce)(World *world, const Contract *draft);
    /* Keeps up with the model, and says whether that has ended the contract. */
    Outcome (*review)(World *world, Entity contract);
    /* Without it, the pilot fetches the cargo and delivers it. */
    Step (*direct)(World *world, const Contract *contract, Entity career);
    /* For each of the crew who has a ship: in each tick in dock, and ten times a second in flight.
     */
    void (*attend)(World *world, Entity contract, Entity career);
    /* Whether a ship of that hauler or fleet counts towards it. */
    bool (*wants_dead)(World *world, const Contract *contract, Entity victim);
    /* As it ends, whatever its fate: what `done` does to the world, if it has not already. */
    void (*close)(World *world, const Contract *contract);
    /* For the news: a sentence that follows the crew's names if it is done, or else one by itself.
     */
    void (*tell)(World *world, const Contract *contract, bool is_done, char news[LINE_SIZE]);
} Kind;

/* kinds.c */

extern const Kind relief_kind, freight_kind, escort_kind, hunt_kind, blockade_kind, strike_kind,
    defence_kind, scout_kind, salvage_kind, evacuation_kind;

const Kind *const *kinds_all(size_t *count);
/* NULL for a kind that this game lacks. */
const Kind *kind_of(const Contract *contract);

/* snprintf for text that may be cut short. */
void compose(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);
#define COMPOSE(array, ...) compose(array, sizeof(array), __VA_ARGS__)

static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static inline int64_t system_of(World *world, int64_t station) {
    return station_at(world, station)->system;
}

/* The government that holds a station. */
static inline int64_t holder_of(World *world, int64_t station) {
    return system_at(world, system_of(world, station))->government;
}

static inline const Stall *stall_at(World *world, int64_t station, int64_t good) {
    return &market_at(world, station)->stalls.items[good];
}

/* The number of the station that a contract was born of. */
int64_t subject_station(World *world, const Contract *contract);
void draft_paid_by_station(World *world, Contract *draft, int64_t station);
void draft_paid_by_government(World *world, Contract *draft, int64_t government);
/* Its payer would keep at least half of its purse. */
bool draft_is_affordable(World *world, const Contract *draft);
/* From one station to another. */
void draft_run(World *world, Contract *draft, int64_t origin, int64_t station);
/* The least hold that is offered bulk loads. */
enum { LEAST_BULK = 200 };
/* Never more than `most`. Unless the draft is of a bulk load, mostly one that a small ship takes.
 */
int64_t draft_units(World *world, const Contract *draft, int64_t most);

/* Rates a station for a draft; 0 if it will not do. */
typedef double (*Rating)(World *world, const Contract *draft, int64_t station);
/* The best for its distance, from `nearest` to `farthest` gates away; or NONE. */
int64_t station_search(World *world, const Contract *draft, int64_t system, int64_t nearest,
                       int64_t farthest, Rating rate);

/* shares.c */

/* In the crew; its count if the career is none of it. */
size_t share_place(const Contract *contract, Entity career);
const Hand *share_hand(const Contract *contract, Entity career);
/* These three are for one of the crew. */
void share_note_place(World *world, Entity contract, Entity career);
void share_add_work(World *world, Entity contract, Entity career, int64_t work);
/* Adds units or ships to what is done. They count alike for it and for those who have set out too,
 * and are with it. */
void share_note_deeds(World *world, Entity contract, Entity career, int64_t deeds);
/* Credits, for the one in that place. */
int64_t share_earned(const Contract *contract, size_t place);

/* quarry.c: for the kinds that are about a fleet */

/* NULL once it has no ships. */
const Fleet *quarry_fleet(World *world, Entity fleet);
/* Sets the place, the ships to destroy and their bounty. */
void quarry_draft_warships(World *world, Contract *draft, const Fleet *fleet, int64_t system);
/* The enemy's warships at its place, if the enemy holds that. All of them will fight. */
int64_t quarry_guard(World *world, const Contract *contract);
/* Whether the ships that it is about would likely beat the career's, were it alone. */
bool quarry_outguns(World *world, const Contract *contract, Entity career);
/* Moves the contract to where its subject is. */
Outcome quarry_follow(World *world, Entity contract);
Step quarry_direct(World *world, const Contract *contract, Entity career);
bool quarry_is(World *world, const Contract *contract, Entity victim);

/* kinds/freight.c */

void freight_kind_declare(World *world);
/* A short and calm run for a new pilot, from the station that is the draft's subject. */
bool freight_draft_first(World *world, Contract *draft, Entity career);

/* kinds/relief.c */

/* Of that many units at its seller, tax counted. */
int64_t relief_cost(World *world, const Contract *contract, int64_t units, double favour);

/* kinds/salvage.c */

void salvage_note(World *world, Entity contract, Entity career, int64_t units);

/* rates.c */

/* The game entity's. All but the last three are credits. */
typedef struct {
    int64_t fee;       /* for any mission */
    int64_t gate;      /* for each gate on its way */
    int64_t unit;      /* for each unit of cargo */
    int64_t unit_gate; /* for each unit and gate */
    int64_t bounty;    /* for each ship */
    int64_t welcome;   /* more, for a new pilot's first */
    double hazard;     /* the reward grows by this times the risk */
    double bulk;       /* multiplies the pay for each unit of a bulk load */
    double least_seconds;
} Rates;

void rates_declare(World *world);
const Rates *rates_of(World *world);
/* The chance that a hauler would be lost on the way, counting both ends. */
double rates_risk(World *world, int64_t from, int64_t to);
/* For the way from a draft's start to its end, and on top of `extra`, to a round figure. */
int64_t rates_reward(World *world, const Contract *draft, int64_t units, int64_t extra);
/* That the career's ship is allowed for one gate, or for one docking. */
double rates_leg_seconds(World *world, Entity career);
/* That it is allowed for the whole, from where it is. */
double rates_seconds(World *world, const Contract *contract, Entity career);
Danger rates_danger(World *world, const Contract *contract, Entity career);

/* provenance.c */

void provenance_declare(World *world);
/* In each tick: notes what a docked pilot has gained there. */
void provenance_watch(World *world, Entity career);
/* The pilot's own units of a good that were not got at that station. */
int64_t provenance_foreign(World *world, Entity career, int64_t station, int64_t good);
