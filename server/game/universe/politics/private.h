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

extern const Action fleet_arrival;

const Fleet *fleet_of(World *world, Entity fleet);
/* NOBODY if there is no room. */
Entity fleet_create(World *world, int64_t government, int64_t system, int64_t ships);
/* Whether the model may give it orders: it has ships, rests, and is not live. */
bool fleet_is_idle(World *world, Entity fleet);
/* A fleet that has come to rest joins its system's list. */
void fleet_take_post(World *world, Entity entity);
void fleet_send(World *world, Entity fleet, int64_t system);
/* A system, or NONE to release it. */
void fleet_order_to_front(World *world, Entity entity, int64_t front);
/* Ships join or leave it, with no battle. */
void fleet_resize(World *world, Entity entity, int64_t change);
/* Ships are destroyed, which tires their government. */
void fleet_suffer(World *world, Entity fleet, int64_t ships);

/* phrases.c: words for the chronicle */

typedef struct {
    char text[TEXT_SIZE];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
/* In words up to twelve. */
Phrase phrase_number(int64_t count);
/* "one ship", "three ships", "40 days". */
Phrase phrase_count(int64_t count, const char *noun);
/* One of several ways to say a thing. */
#define ONE_OF(world, entity, ...)                              \
    phrase_choose(world, entity, (const char *[]){__VA_ARGS__}, \
                  COUNT_OF(((const char *[]){__VA_ARGS__})))
const char *phrase_choose(World *world, Entity entity, const char *const *ways, size_t count);

/* treasuries.c */

/* What a treasury keeps in hand, for missions and for hard times. */
int64_t treasury_reserve(World *world, int64_t government);
/* Pays the poorest station of a system. False if the payer has too little. */
bool spend_in_system(World *world, Entity payer, int64_t system, int64_t credits);
/* A system's daily share of what its holder has beyond the reserve. */
void treasury_spend(World *world, int64_t system);

/* navies.c */

enum { SQUADRON = 3 }; /* the ships of a fleet at full strength */

int64_t navy_wanted(World *world, int64_t government);
int64_t navy_good(World *world, NavalStore store);
/* Once a day: buys stores, and launches what they make. */
void navy_build(World *world, int64_t government);
/* Once a day: a fleet is paid, makes up its losses, and may move its patrol. */
void navy_run_fleet(World *world, Entity entity);

/* grievances.c */

/* A reason for a war. */
typedef struct {
    int64_t good;
    int64_t prize; /* a neighbour's system that has the good */
    int64_t cause; /* a shortage, or 0 */
    Phrase reason; /* begins a sentence of which the government is the subject */
} Grievance;

/* False if no neighbour that it may attack has anything that it lacks. */
bool grievance_find(World *world, int64_t government, Grievance *grievance);

/* diplomacy.c */

bool government_is_at_war(World *world, int64_t government);
/* Once a day: it tires or recovers, weighs its treaties, and may go to war. */
void diplomacy_run(World *world, int64_t government);

/* wars.c */

Entity war_entity_over(World *world, int64_t front);
/* Of the two sides, the one that is not `side`. */
int64_t war_enemy(const War *war, int64_t side);
/* From its sides, good, prize, event and first front. */
void war_begin(World *world, War war);
/* `why` begins the sentence that tells of it. */
void war_end(World *world, Entity entity, const char *why);

/* campaigns.c */

/* The holder's system that the assailant would attack on its way to the prize, or NONE. */
int64_t campaign_choose_front(World *world, int64_t assailant, int64_t holder, int64_t prize);
/* The attack on the front has failed, as `event` tells. */
void campaign_repulse(World *world, Entity entity, int64_t event);
void campaigns_step(World *world);

/* battles.c */

/* Whether a player is there to see it, so that the model must not fight it out. */
bool battle_is_live(World *world, int64_t system);
/* Between all that the two sides have at the front. Returns the side that holds the field. */
int64_t battle_fight(World *world, War *war);
/* The guard of its system falls on a band of pirates. */
void battle_hunt(World *world, Entity band);

/* sieges.c */

void siege_begin(World *world, War *war);
/* Returns whether the system can hold out no longer. */
bool siege_press(World *world, const War *war, double days);
void siege_lift(World *world, int64_t system);
/* Someone outside the model has destroyed ships of a government in a system. */
void siege_note_loss(World *world, int64_t system, int64_t government, int64_t ships);

/* revolts.c */

/* Once a day: unrest grows or fades, and a province may break away. */
void revolt_brew(World *world, int64_t government);
/* Once a day: a system that is cut off from its holder may go over to a neighbour. */
void revolt_if_cut_off(World *world, int64_t system);

/* pirates.c */

/* The last event that a band was known for. */
static inline int64_t piracy_latest(const Piracy *piracy) {
    return piracy->last_raid ? piracy->last_raid : piracy->origin;
}

/* NOBODY if there is no room. */
Entity pirates_form(World *world, int64_t system, int64_t ships);
/* Once a day: a band may gather near a system. */
void pirates_gather(World *world, int64_t system);
/* Once a day: it spends, starves, fights or moves on. */
void pirates_run_band(World *world, Entity band);

/* raids.c */

void raids_step(World *world);

/* wrecks.c */

void wrecks_step(World *world);
