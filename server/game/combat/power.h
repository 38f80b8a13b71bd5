/* Reactors, and the shields that they charge. */
#pragma once

#include "server/game/game.h"

/* power.c */

/* The actions `power_to_engines`, `power_to_guns`, `power_to_shields` and `balance_power` change
 * the shares. They refuse on a ship that was built with no reactor, which flies at full thrust. */
typedef struct {
    double engines, guns, shields; /* shares, which add up to 1 */
    double charge;                 /* of the guns' bank, 0 to 1 */
    bool drained;                  /* the bank ran out, and gives nothing until it has recovered */
    double output;                 /* watts, now */
    double rated;                  /* watts, when it was whole */
    /* Its rules: */
    double step;            /* the share that one shift moves */
    double most;            /* the largest share */
    double reserve;         /* of `rated`: what is left with no reactor */
    double thrust_exponent; /* thrust goes as this power of the engines' level */
    double least_thrust;
    double bank_seconds; /* in which an even share fills the bank */
    double recovery;     /* the charge at which a drained bank works again */
} Power;

extern const State power_state;

void power_declare(World *world);
void power_update(World *world);
/* What the guns get, as a multiple of an even share of a whole ship's; 1 with no budget. */
double power_gun_level(World *world, Entity ship);
/* Takes joules from the guns' bank. False, taking none, if it has too few. */
bool power_draw(World *world, Entity ship, double joules);

/* shield.c */

typedef struct {
    double charge; /* 0 to 1; exact on the server */
    double points; /* follows `charge` times `max` in coarse steps, so that it is seldom news */
    double max;
    double joules;   /* that fill it from nothing */
    double strength; /* multiplies what the generators give */
    double delay;    /* seconds after a hit in which it does not charge */
    double resumes_at;
} Shield;

extern const State shield_state;

void shield_declare(World *world);
void shield_update(World *world);
/* 0 if it has no shield. */
double shield_charge(World *world, Entity ship);
/* Returns the damage that gets through. */
double shield_absorb(World *world, Entity ship, double damage);
void shield_restore(World *world, Entity ship);
