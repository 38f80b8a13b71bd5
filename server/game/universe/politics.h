/* Governments, their fleets and wars, and the pirates in the gaps between them. */
#pragma once

#include "server/game/universe/galaxy.h"

enum { MAX_GOVERNMENTS = 16 };

/* governments.c */

typedef enum { TERMS_PEACE, TERMS_ALLIANCE, TERMS_EMBARGO, TERMS_WAR } Terms;

typedef struct {
    Terms terms;
    int64_t event; /* that began them, or 0 */
    double since;
} Relation;

/* Its purse is its treasury. */
typedef struct {
    int64_t number;
    char name[NAME_SIZE];
    char character[WORD_SIZE]; /* its kind, as players read it */
    Vec3 color;
    int64_t capital;                           /* a system; NONE once it holds none */
    double tax;                                /* a share of each trade at its stations */
    LIST(Relation, MAX_GOVERNMENTS) relations; /* by government, and the same both ways */
} Government;

extern const State government_state;

int64_t government_count(World *world);
Entity government_entity(World *world, int64_t number);
const Government *government_at(World *world, int64_t number);
Terms government_terms(World *world, int64_t a, int64_t b);

/* A system's. */
typedef struct {
    double trade;     /* credits' worth of cargo that passes in a day, lately */
    double danger;    /* the chance that a hauler is lost in crossing it */
    int64_t guard;    /* its holder's warships that are here */
    int64_t besieger; /* a government whose fleets blockade it, or NONE */
    int64_t siege;    /* the event that began that */
} Security;

extern const State security_state;

const Security *security_at(World *world, int64_t system);

/* fleets.c */

/* Warships or pirates. It also has a `journey`. */
typedef struct {
    char name[NAME_SIZE];
    int64_t government; /* NONE for pirates */
    int64_t ships;
} Fleet;

extern const State fleet_state;

/* The entity goes with its last ship. `by` is a name for the news. */
void fleet_lose_ships(World *world, Entity fleet, int64_t ships, const char *by);

/* pirates.c */

/* Of a fleet that is a band of pirates, whose purse is its loot. */
typedef struct {
    int64_t raids;
    int64_t last_raid; /* an event */
} Piracy;

extern const State piracy_state;

/* wrecks.c */

/* What a raid or a battle leaves, until it is emptied or has drifted off. */
typedef struct {
    char name[NAME_SIZE]; /* of the ship that it was */
    int64_t system;
    int64_t good, units;
    int64_t event;
    double day;
} Wreck;

extern const State wreck_state;

/* NOBODY if there is no room for more. */
Entity wreck_leave(World *world, Wreck wreck);
