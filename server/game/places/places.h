/* Hangars, cargo and gravity. */
#pragma once

#include "server/game/game.h"

/* hangar.c */

/* Of a form that ships can dock in. It takes in a ship that is within `reach` of its bay and slow
 * enough, if a player is flying that ship or its autopilot is bound there. */
typedef struct {
    Vec3 at;         /* the middle of the bay, in the axes of the design */
    Vec3 axis;       /* from there to the way out */
    double approach; /* metres along that to open space */
    double room;     /* the radius that is clear round the bay, and round that line */
    double reach;
    double safe_speed; /* m/s, against the bay */
    double service;    /* seconds until a ship is repaired and rearmed */
    Entity space;
} Hangar;

/* Of a ship that can dock. */
typedef struct {
    Entity host; /* NOBODY while it flies */
    Entity left; /* the host that it is still leaving */
    double since;
    Vec3 berth_at;   /* where its centre of mass is to lie, in the axes of the host's design */
    bool in_service; /* it is being repaired and rearmed */
    bool serviced;
} Docking;

/* `unserviced` has no fields: it marks a ship that no hangar repairs or rearms for nothing. */
extern const State hangar_state, docking_state, unserviced_state;

void hangar_declare(World *world);
void hangars_update(World *world);
/* Why the host would not take the ship in, as a sentence for the player, or NULL. */
const char *hangar_refusal(World *world, Entity host, Entity ship);
/* NOBODY unless the ship is docked. */
Entity hangar_host(World *world, Entity ship);
/* Puts a ship straight into a berth, from wherever it is. */
void hangar_berth(World *world, Entity host, Entity ship);
/* Frees the berth of a ship that goes when the tick ends. */
void hangar_vacate(World *world, Entity ship);
/* Docks `successor` in place of such a ship. */
void hangar_hand_over(World *world, Entity ship, Entity successor);

/* berths.c */

/* The first berth at which the ship touches no other; in a full hangar, the roomiest. */
Vec3 berth_find(World *world, Entity host, Entity ship);

/* cargo.c */

/* It follows from the loads of the form's design; `load_cargo` changes it. */
typedef struct {
    double mass; /* kg */
    double room; /* kg, full or not */
} Cargo;

extern const State cargo_state;

void cargo_declare(World *world);
/* kg, in the holds that it has left. */
double cargo_room_of(const Design *design);

/* gravity.c */

void gravity_declare(World *world);
/* m/s² with which wells pull on a form, in world axes. */
Vec3 gravity_on(World *world, Entity entity);
