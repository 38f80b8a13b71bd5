/* What the files of politics share. */
#pragma once

#include <stdio.h>

#include "server/game/universe/chronicle.h"
#include "server/game/universe/economy.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

enum { MAX_FLEETS = 16384, MAX_WRECKS = 4096 };

/* politics.c */

/* The game entity's: the figures that tune politics. */
typedef struct {
    int64_t ship_hulls, ship_weapons, ship_fuel; /* units that go into a warship */
    int64_t upkeep;                              /* credits a warship a day */
    double ships_a_system;                       /* in the navy of a middling spender */
    int64_t reserve;                             /* credits a system, that a treasury keeps */
    double peace_days, war_days, siege_days;     /* that each lasts, for a middling character */
    double bands_a_system;                       /* of pirates, at most */
    double raid_chance;                          /* for each pirate ship, in one crossing */
    double wreck_days;
} Politics;

const Politics *politics_of(World *world);

static inline bool chance(World *world, Entity entity, double probability) {
    return random_between(random_of(world, entity), 0, 1) < probability;
}

static inline const Journey *journey_of(World *world, Entity traveller) {
    return engine->read(world, traveller, &journey_state);
}

static inline const char *system_name(World *world, int64_t system) {
    return system_at(world, system)->name;
}

static inline const char *government_name(World *world, int64_t government) {
    return government_at(world, government)->name;
}

/* characters.c */

typedef char Word[WORD_SIZE];

/* A kind of government, from a file in governments/. The four traits run from 0 to 1. */
typedef struct {
    char name[WORD_SIZE];
    char description[TEXT_SIZE];
    LIST(Word, 8) titles;
    char warships[WORD_SIZE];
    LIST(Vec3, 4) colors;
    double tax;
    double aggression, loyalty, endurance, spending;
} Character;

extern const State character_state;

const Character *character_of(World *world, int64_t government);
/* One of those that the fewest governments have. */
Entity character_choose(World *world, Random *random);

/* governments.c */

Realm *realm_write(World *world, int64_t government);
/* It holds nothing yet, not even its capital. Returns its number, or NONE if there is no room. */
int64_t government_found(World *world, int64_t capital);
void government_set_terms(World *world, int64_t a, int64_t b, Terms terms, int64_t event);
/* Gives it a system. A holder that loses its capital chooses another. */
void government_annex(World *world, int64_t government, int64_t system);
/* How many of a system's gates lead to the government's own. */
int64_t government_gates_from(World *world, int64_t government, int64_t system);
/* A bit for each government that it shares a gate with. */
uint32_t government_neighbours(World *world, int64_t government);
/* 0 for a realm that is easily ruled; 1 for one so large that it wants no more. */
double government_strain(World *world, int64_t government);

/* security.c */

Security *security_write(World *world, int64_t system);
/* Brings `guard` and `pirates` up to date, and forgets the fleets that have gone. */
void security_muster(World *world, int64_t system);
/* The ships of a government, or of pirates, that rest in a system. */
int64_t security_ships(World *world, int64_t system, int64_t government);
/* The chance that the pirates who are there now take a hauler that crosses. */
double security_threat(World *world, const Security *security);
void security_reckon(World *world, int64_t system);

/* fleets.c */

const Fleet *fleet_of(World *world, Entity fleet);
/* NOBODY if there is no room. */
Entity fleet_create(World *world, int64_t government, int64_t system, int64_t ships);
/* Whether the model may give it orders: it has ships, rests, and is not live. */
bool fleet_is_idle(World *world, Entity fleet);
/* A fleet that has come to rest joins its system's list. */
void fleet_take_post(World *world, Entity fleet);
void fleet_send(World *world, Entity fleet, int64_t system);
/* Ships join or leave it, with no battle. */
void fleet_resize(World *world, Entity fleet, int64_t change);
/* Ships are destroyed, which tires their government. */
void fleet_suffer(World *world, Entity fleet, int64_t ships);

/* wrecks.c */

void wrecks_step(World *world);
