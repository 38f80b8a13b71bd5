/* Governments, their fleets and wars, and the pirates in the gaps between them. The files are in
 * politics/, and docs/politics.md gives the rules. */
#pragma once

#include "server/game/universe/galaxy.h"

enum { MAX_GOVERNMENTS = 16, MAX_FLEET_SHIPS = 6, MAX_POSTED = 12 };

/* politics.c */

void politics_declare(World *world);
void politics_step(World *world);

/* founding.c */

/* Once there is a map. */
void governments_generate(World *world);
/* Once there are markets. */
void fleets_generate(World *world);

/* governments.c */

typedef enum { TERMS_PEACE, TERMS_ALLIANCE, TERMS_EMBARGO, TERMS_WAR } Terms;

typedef struct {
    Terms terms;
    int64_t event; /* that began them, or 0 */
    double since;
} Relation;

/* Its purse is its treasury. None is ever destroyed, but a province that breaks away adds one. */
typedef struct {
    int64_t number;
    char name[NAME_SIZE];      /* it follows "the" */
    char character[WORD_SIZE]; /* its kind, as players read it */
    char description[TEXT_SIZE];
    Vec3 color;
    int64_t capital;                           /* a system; it never loses its last */
    double tax;                                /* a share of each trade at its stations */
    LIST(Relation, MAX_GOVERNMENTS) relations; /* by government, and the same both ways */
} Government;

/* The goods that warships are made of. */
typedef enum { STORE_HULLS, STORE_WEAPONS, STORE_FUEL, STORE_COUNT } NavalStore;

/* A government's affairs, which change daily. */
typedef struct {
    Entity character;
    int64_t systems;
    double share; /* of all systems */
    int64_t ships;
    int64_t fleets_named;
    LIST(int64_t, STORE_COUNT) arsenal; /* units bought, and not yet built into ships */
    /* Each of these three comes to a head at 1: in war, in peace, and in a revolt. */
    double ambition, weariness, unrest;
    int64_t last_gain; /* the event by which it last grew */
} Realm;

extern const State government_state, realm_state;

int64_t government_count(World *world);
/* NOBODY and NULL for a number that is out of range. */
Entity government_entity(World *world, int64_t number);
const Government *government_at(World *world, int64_t number);
const Realm *realm_at(World *world, int64_t number);
/* Peace, if they are the same or either is NONE. */
Terms government_terms(World *world, int64_t a, int64_t b);

/* security.c */

/* A system's. */
typedef struct {
    double trade;                    /* credits' worth of cargo that passes in a day, lately */
    double danger;                   /* the chance that a hauler is lost in crossing it */
    int64_t guard;                   /* its holder's warships that are here */
    int64_t besieger;                /* a government whose fleets blockade it, or NONE */
    int64_t siege;                   /* the event that began that */
    double hunger;                   /* under siege it rises from 0, and at 1 the system falls */
    int64_t pirates;                 /* their ships that lie in wait here */
    double passed;                   /* credits' worth since `trade` was last reckoned */
    LIST(Entity, MAX_POSTED) fleets; /* those that rest here */
} Security;

extern const State security_state;

const Security *security_at(World *world, int64_t system);
/* Cargo of this worth crosses the system. */
void security_note_trade(World *world, int64_t system, double credits);

/* fleets.c */

/* Warships or pirates. It also has a `journey`. */
typedef struct {
    char name[NAME_SIZE]; /* it follows "the", and is plural */
    int64_t government;   /* NONE for pirates */
    int64_t ships;        /* 0 in the tick that it goes */
    int64_t post;         /* the system whose Security lists it, or NONE */
    int64_t front;        /* the system that a war has ordered it to, or NONE */
} Fleet;

extern const State fleet_state;

/* The entity goes with its last ship. `by` is a name for the middle of a sentence. */
void fleet_lose_ships(World *world, Entity entity, int64_t ships, const char *by);

/* wars.c */

/* An entity of its own, for as long as the war lasts. It is fought over one system at a time. */
typedef struct {
    int64_t attacker, defender; /* the one that declared it, and the other */
    int64_t good;               /* that the attacker lacks; NONE if it fights for an ally */
    int64_t prize;              /* the system that the attacker wants */
    int64_t event;              /* the declaration */
    double began;
    int64_t front;     /* the system that is under attack, or is about to be */
    int64_t assailant; /* the side that attacks it; the other holds it */
    double front_since;
    bool is_scouted;     /* the assailant knows the front's defences */
    int64_t taken, lost; /* systems, by the attacker */
    int64_t ships_lost;  /* by both */
    int64_t last_event;
} War;

extern const State war_state;

/* NULL if there is none. */
const War *war_over(World *world, int64_t front);
/* News of a front's defences reaches its assailant, whose ships then fight better there and whose
 * siege bites harder. False if the system is no front. */
bool war_scout(World *world, int64_t front);

/* sieges.c: a system is besieged while its Security has a `besieger`. These two return false if it
 * is not. */

/* Supplies get through the blockade. A siege that drags on is given up. */
bool siege_relieve(World *world, int64_t system, int64_t units);
/* People leave it for a station elsewhere, and what food there is lasts longer. */
bool siege_evacuate(World *world, int64_t system, int64_t people, int64_t to_station);

/* pirates.c */

/* Of a fleet that is a band of pirates, whose purse is its loot. */
typedef struct {
    int64_t raids;
    int64_t last_raid; /* an event */
    int64_t origin;    /* the event that tells how it began */
    double fed_until;  /* the day on which it begins to starve */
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

/* NOBODY if there is no room for more. It sets the day. */
Entity wreck_leave(World *world, Wreck wreck);
