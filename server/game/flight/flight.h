/* Flying: from a pilot's controls to real thrusters. */
#pragma once

#include "server/game/game.h"

typedef enum { MODE_ASSIST, MODE_NEWTONIAN, MODE_DAMPENER } FlightMode;

typedef struct {
    FlightMode mode;
    double braking_distance; /* from the speed limit to rest */
    double speed_limit;
    double power; /* multiplies every thruster's force */
    char lost[128]; /* the directions that damage has taken, such as "left, roll right" */
} Flight;

typedef struct {
    char status[128]; /* what it is doing, or why it cannot; empty when it is off */
} Autopilot;

extern const State flight_state;

void flight_declare(World *world);

/* computer.c */

/* The force and torque, in ship axes, that would do what the controls ask in that mode. */
Wrench computer_demand(const Form *form, const Flight *flight, const Controls *controls);
/* What the ship's dampeners add, in ship axes. */
Wrench computer_dampening(const Form *form);
/* m/s² along the tail, with the nose still pointing forward. */
double computer_braking(const Design *design);
/* The controls that ask for this velocity, and this spin, in assist; both are in world axes. */
Vec3 computer_thrust_for(const Form *form, const Flight *flight, Vec3 velocity);
Vec3 computer_turn_for(const Form *form, Vec3 spin);

/* autopilot.c */

/* The velocity to have now, in order to come to rest at a point. */
Vec3 autopilot_approach(const Form *form, Vec3 point, double speed);
/* Assist controls that fly there and stop. */
Controls autopilot_controls(const Form *form, const Flight *flight, Vec3 point);
