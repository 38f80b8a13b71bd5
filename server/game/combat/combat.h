/* Guns, shots, targets and what they do to hulls. */
#pragma once

#include "server/game/game.h"

/* health.c */

typedef struct {
    double points;
    double max;       /* 0 works it out from the form's mass */
    double toughness; /* the points of a form of one tonne; they grow as its cube root */
    double safe_bump; /* m/s of jolt that does no harm */
    double fatal_bump;
    Entity attacker; /* whoever hurt it last */
} Health;

extern const State health_state;

void health_declare(World *world);
/* After all of a tick's shots: crashes hurt, and what has no points left explodes. */
void health_settle(World *world);
/* False from the moment that it is destroyed, although it exists until the tick ends. */
bool health_is_alive(World *world, Entity entity);

/* guns.c */

typedef struct {
    LIST(double, MAX_GUNS) ready_at; /* seconds */
    /* Of its first gun, for aiming: */
    double shot_speed;
    double range;
} Guns;

extern const State guns_state;

void guns_declare(World *world);
/* The direction in which a shot of that speed from `muzzle` meets the target; zero if none does. */
Vec3 guns_lead(const Form *shooter, Vec3 muzzle, double speed, const Form *target);

/* shots.c */

/* What a shooter, or the whole game, has fired and landed. */
typedef struct {
    int64_t shots;
    int64_t hits;
} Marksmanship;

/* Ties a thing to whoever gets the credit for what it does. */
typedef struct {
    Entity owner;
} Owned;

extern const State marksmanship_state, owned_state;

void shots_declare(World *world);
void shots_fire(World *world, Entity shooter, const Gun *gun, Vec3 muzzle, Vec3 direction);
/* Sweeps every shot over the step that has just run. */
void shots_fly(World *world);

/* targeting.c */

typedef struct {
    Entity target;
} Targeting;

/* Of a pilot, and of its ship. Allies neither target nor harm each other. */
typedef struct {
    int64_t number; /* from 1 */
    char name[WORD_SIZE];
} Team;

/* `quarry` has no fields: it marks what is there to be shot at. */
extern const State targeting_state, quarry_state, team_state;

/* 0 if it is on none. */
int64_t team_number(World *world, Entity entity);
bool are_allies(World *world, Entity a, Entity b);

void targeting_declare(World *world);
/* NOBODY if it has none. */
Entity targeting_target(World *world, Entity entity);
/* The quarry that it could engage soonest, or NOBODY. */
Entity targeting_best(World *world, Entity entity);
