/* A ship's figures, by the code that the server flies by. Any list of parts has them, even one that
 * is empty, in pieces or without a cockpit: it is taken as one rigid body. */
#pragma once

#include "common/content/authority.h"
#include "common/content/handling.h"
#include "common/content/outfit.h"

#define FIGURES_BRAKING_SPEED 100.0 /* m/s, from which `braking_distance` is counted */

typedef enum { HOLDS_EMPTY, HOLDS_FULL } Holds;

/* Accelerations are in m/s², or for a turn in rad/s² about its own axis. */
typedef struct {
    double clean;     /* with no other push or torque: what the controls give in newtonian */
    double assisted;  /* what assist uses; more than `clean` where it puts up with side effects */
    double turn_rate; /* rad/s in assist; 0 for a push */
} WayFigures;

/* The main engines: the strongest of the thrusters that push forward. */
typedef struct {
    size_t count;    /* of thrusters; if it is 0, so is the rest */
    Vec3 force;      /* of all at full throttle */
    Vec3 nozzle;     /* the point of their line of thrust that is level with them */
    Vec3 offset;     /* from the centre of mass to the nearest point of that line */
    double throttle; /* that they are held to in straight flight, from 0 to 1 */
} Drive;

static inline bool drive_is_held(const Drive *drive) {
    return drive->count > 0 && drive->throttle < 0.95;
}

typedef struct {
    /* The parts added up, with their loads. It has no hulls, joins or text, and is not counted. */
    Design body;
    Handling handling;
    Outfit outfit;
    WayFigures ways[WAYS];
    Drive drive;
    double top_speed;        /* m/s in assist */
    double braking_distance; /* metres, nose first; infinite if it cannot brake */
    double firepower;        /* hull points a second, of the guns that can fire */
    double gun_watts;        /* that the guns draw when all fire */
    double hold;             /* kg of cargo that there is room for */
    double cost;             /* credits */
    size_t spare_thrusters;  /* past MAX_THRUSTERS, and left out of the figures */
} Figures;

/* They retain the parts, until figures_free. All zeros are the figures of no parts. */
Figures figures_of(const PlacedPart *parts, size_t count, Holds holds);
void figures_free(Figures *figures);

/* Whether assist can use that way at all, and whether it does so with no side effect. */
bool figures_can(const Figures *figures, Way way);
bool figures_is_clean(const Figures *figures, Way way);
/* What a handy ship has that way, in the units of WayFigures: a yardstick for bars and advice. */
double figures_yardstick(Way way);
/* The throttle of each of `body.thrusters` when the ship does its utmost that way. */
void figures_throttles(const Figures *figures, Way way, double throttles[MAX_THRUSTERS]);
