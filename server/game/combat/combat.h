/* Guns, shots and targets. */
#pragma once

#include "server/game/damage/damage.h"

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
Vec3 guns_lead(const Form *shooter, Vec3 muzzle, double speed, const Motion *target);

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
    int64_t part; /* of the target, from 1; 0 aims at its middle */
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
/* The motion of the point to aim at: the chosen part of the target, or its middle. False if there
 * is no target. */
bool targeting_mark(World *world, Entity entity, Motion *mark);
/* The quarry that it could engage soonest, or NOBODY. */
Entity targeting_best(World *world, Entity entity);
