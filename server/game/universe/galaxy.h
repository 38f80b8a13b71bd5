/* The map: star systems, their gates and their stations, and the clock that they all run by.
 *
 * Systems, stations, goods and governments are entities that are made once and never destroyed. So
 * each is known by a number from 0, which is its place in its state's array. */
#pragma once

#include "server/game/game.h"

enum { NONE = -1 };
enum { MAX_GATES = 6, MAX_SYSTEM_STATIONS = 4, MAX_PLANETS = 6, MAX_DEPOSITS = 4, MAX_ROUTE = 64 };
enum { STEPS_A_DAY = 240, MIN_SYSTEMS = 8, MAX_SYSTEMS = 10000 };

/* universe.c */

/* The game entity's. */
typedef struct {
    int64_t systems;    /* how many to make */
    double day_seconds; /* of play */
    int64_t past_days;  /* that run before play begins */
    double leg_days;    /* that a traveller takes to cross a system */
    int64_t steps;      /* of the model that have run */
    double ticks;       /* of play since the last of them was due */
} Universe;

extern const State universe_state;

void universe_declare(World *world);
/* In PHASE_RULES: runs the steps that are due, and then all that concerns players. It does nothing
 * in a game that is no universe. */
void universe_update(World *world);
bool universe_is_played(World *world);
/* Days since the beginning, by the steps that have run. */
double universe_day(World *world);
/* Each step does a share of the day's work. Of `count` things that each want `times` turns a day,
 * those whose turn it is run from `first` to below the Turns' own `count`. They lie
 * together, for the sake of the processor's cache. `times` is best a divisor of STEPS_A_DAY. */
typedef struct {
    int64_t first, count;
} Turns;
Turns universe_turns(World *world, int64_t count, int64_t times);
/* Those whose turn it was so many steps ago. */
Turns universe_turns_before(World *world, int64_t count, int64_t times, int64_t steps);

/* galaxy.c */

typedef struct {
    char name[WORD_SIZE];
    char kind[WORD_SIZE];
} Planet;

typedef struct {
    int64_t good;
    double richness; /* about 1 */
} Deposit;

typedef struct {
    int64_t number;
    char name[WORD_SIZE];
    Vec3 place;           /* on the map, in light years; y is 0 */
    char star[WORD_SIZE]; /* its kind */
    Vec3 color;           /* of the star */
    int64_t sky;
    LIST(Planet, MAX_PLANETS) planets;
    LIST(Deposit, MAX_DEPOSITS) deposits;
    LIST(int64_t, MAX_GATES) gates; /* the systems that they lead to */
    LIST(int64_t, MAX_SYSTEM_STATIONS) stations;
    int64_t government; /* that holds it */
} System;

typedef struct {
    int64_t number;
    char name[NAME_SIZE];
    int64_t system;
} Station;

extern const State system_state, station_state;

void galaxy_declare(World *world);

int64_t system_count(World *world);
int64_t station_count(World *world);
/* NOBODY and NULL for a number that is out of range. */
Entity system_entity(World *world, int64_t number);
Entity station_entity(World *world, int64_t number);
const System *system_at(World *world, int64_t number);
const Station *station_at(World *world, int64_t number);

/* generator.c */

void generator_declare(World *world);
/* Systems, gates and stations. */
void galaxy_generate(World *world);
/* Once there are goods. */
void deposits_generate(World *world);

/* routes.c */

/* The systems to pass, less the first and with the last. */
typedef LIST(int64_t, MAX_ROUTE) Route;

/* The fewest gates between two systems. It is quick enough for inner loops. */
int64_t route_length(World *world, int64_t from, int64_t to);
/* The next system on such a way; NONE if it is there. */
int64_t route_next(World *world, int64_t from, int64_t to);
/* These send for the memory that those two will read: for one way, or for any from a system. */
void route_prefetch(World *world, int64_t from, int64_t to);
void route_prefetch_all(World *world, int64_t from);

typedef struct {
    int64_t system, gates;
} NearSystem;

/* For asking about many systems, however far, from one centre: the whole galaxy costs one search.
 */
int64_t route_gates_from(World *world, int64_t centre, int64_t other);
/* It searches no further than those gates. */
bool route_is_within(World *world, int64_t centre, int64_t other, int64_t gates);
/* The systems in order of gates from a centre, which has rank 0. NONE after the last. */
NearSystem route_outward(World *world, int64_t centre, size_t rank);

enum { MAX_NEIGHBOURS = 48 };

/* The systems that are the fewest gates away, nearest first, beginning with itself. */
const NearSystem *route_neighbours(World *world, int64_t system, size_t *count);

/* journeys.c */

/* Of whatever travels: haulers, fleets and pirates. It is always in some system, crossing from a
 * gate or a station to a gate or a station. */
typedef struct {
    int64_t system;
    int64_t came_from; /* a system; NONE if this leg began here */
    int64_t left;      /* the station at which this leg began, or NONE */
    int64_t next;      /* the system whose gate it is making for; NONE on the last leg */
    int64_t goal;      /* a system; NONE while it rests */
    int64_t station;   /* where it is bound in the goal, or where it rests; NONE for open space */
    double departed, due;     /* days, of this leg */
    const Action *on_arrival; /* invoked by the traveller at its goal; may be NULL */
    /* It is ships in a system that a player is in. The model neither moves it nor fights it out,
     * until they have flown the leg or the last player has left. */
    bool is_live;
} Journey;

extern const State journey_state;

static inline const Journey *journey_of(World *world, Entity traveller) {
    return engine->read(world, traveller, &journey_state);
}

void journeys_declare(World *world);
/* Moves fleets on. Haulers move in their own turns. */
void journeys_step(World *world);

/* Whether the model should end its leg. Rounding must not hold back one that is due in this step.
 */
static inline bool journey_is_due(const Journey *journey, double day) {
    return journey->goal != NONE && !journey->is_live && journey->due <= day + 0.5 / STEPS_A_DAY;
}

/* Gives an entity its `journey`, at rest. */
void journey_place(World *world, Entity traveller, int64_t system, int64_t station);
/* From where it is, by the fewest gates. `on_arrival` is an action of PHASE_AT_ONCE, or NULL. */
void journey_begin(World *world, Entity traveller, int64_t goal, int64_t station,
                   const char *on_arrival);
/* It passes the gate, or arrives. */
void journey_end_leg(World *world, Entity traveller);
/* The days that a traveller takes to cross one system. */
double journey_leg_days(World *world);
