/* Fighting: shots and targets here, and through its includes, power and weapons. */
#pragma once

#include "server/game/combat/power.h"
#include "server/game/combat/weapons.h"
#include "server/game/damage/damage.h"

/* combat.c */

void combat_declare(World *world);
/* After physics: shots land, missiles go off, the damage is settled, and locks grow. */
void combat_strike(World *world);
/* After damage: shields charge, guns cool, and spent ammunition leaves the mass. */
void combat_update(World *world);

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

/* What an entity does when a shot or a beam strikes it. The action's target is the shooter, its
 * amount the damage, and its text "beam" or "shot". */
typedef struct {
    const Action *action;
} Reflex;

extern const State marksmanship_state, owned_state;

void shots_declare(World *world);
/* Whether a blow from one does nothing to the other: they are allies, or have one owner. */
bool shots_spare(World *world, Entity weapon, Entity victim);
/* Whether striking the victim counts as a hit: it is no friend, no rock and no debris. */
bool shots_score_on(World *world, Entity weapon, Entity victim);
/* Adds to the records of the weapon's owner and of the game. Not in DECIDE or ACT. */
void shots_tally(World *world, Entity weapon, Marksmanship more);
/* Gives what the launcher has just created its owner and its team. */
void shots_sign(World *world, Entity launcher, Entity weapon);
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

/* Who fights whom where most are neither allies nor enemies. Each field is a set of sides, a bit
 * for each; the game says what they stand for. */
typedef struct {
    int64_t sides;     /* that it is on */
    int64_t foes;      /* that it fights */
    int64_t friends;   /* that its pilot is shown as such */
    int64_t hunted_by; /* that fight it, whatever its sides */
    int64_t barred_by; /* that refuse it their hangars */
} Allegiance;

/* `quarry` and `landmark` have no fields. The first marks what is there to be shot at, and the
 * second what a player may choose as a target although it is no enemy. */
extern const State targeting_state, quarry_state, landmark_state, team_state, allegiance_state;

/* 0 if it is on none. */
int64_t team_number(World *world, Entity entity);
bool are_allies(World *world, Entity a, Entity b);
/* Whether the one would fight the other: any but an ally, unless both have an `allegiance`. */
bool is_hostile_to(World *world, Entity entity, Entity other);

void targeting_declare(World *world);
/* NOBODY if it has none. */
Entity targeting_target(World *world, Entity entity);
/* The motion of the point to aim at: the chosen part of the target, or its middle. False if there
 * is no target. */
bool targeting_mark(World *world, Entity entity, Motion *mark);
/* The same, given the form of the target. */
Motion targeting_motion(const Targeting *targeting, const Form *target);
/* Whether it is quarry that is in the entity's space, in flight, and one that it is hostile to. */
bool targeting_is_enemy(World *world, Entity entity, Entity other);
/* Whether nothing else lies between a point and the other's middle. */
bool targeting_can_see(World *world, Entity entity, Vec3 from, Entity other);
