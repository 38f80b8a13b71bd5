/* AI pilots. They work a ship's controls and buttons exactly as a player does. */
#pragma once

#include "server/game/ai/duties.h"

/* Where a pilot flies when it has nothing better to do. */
typedef struct {
    Vec3 center;
    double radius;
    double speed;
    Vec3 waypoint;
} Patrol;

/* pilot.c: the behaviour "pilot", which patrols around obstacles and harms nobody */

void pilot_declare(World *world);
/* Whether the entity has the states that flying takes. */
bool pilot_can_fly(const Thought *thought);
/* Asks for a velocity, swerving if something lies in its way. */
void pilot_fly(const Thought *thought, Vec3 velocity);
const char *pilot_patrol(const Thought *thought);

/* fighter.c: the behaviour "fighter" */

void fighter_declare(World *world);

/* hauler.c: the behaviours "hauler" and "escort" */

void hauler_declare(World *world);
/* False if it has no errand, leader or route. */
bool pilot_do_duty(const Thought *thought);

/* orders.c */

void orders_declare(World *world);
