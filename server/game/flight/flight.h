/* Flying: from a pilot's controls to real thrusters. */
#pragma once

#include "common/content/handling.h"
#include "server/game/game.h"

#define VELOCITY_SECONDS 0.25 /* in which the computer mends a small error of velocity */
#define MOST_DEMAND 1.5       /* times its drive: what is asked of a ship that cannot slide */

static inline Wrench wrench_scale(Wrench wrench, double factor) {
    return (Wrench){vec3_scale(wrench.force, factor), vec3_scale(wrench.torque, factor)};
}

/* flight.c */

typedef enum { MODE_ASSIST, MODE_NEWTONIAN, MODE_DAMPENER } FlightMode;

typedef struct {
    FlightMode mode;
    double braking_distance; /* from the speed limit to rest */
    double speed_limit;
    double power;   /* multiplies every thruster's force */
    char lost[128]; /* the directions that damage has taken, such as "left, roll right" */
} Flight;

extern const State flight_state;

void flight_declare(World *world);

/* handling.c */

/* All that the control laws know of a ship in this tick, at its present power. */
typedef struct {
    World *world;
    Entity self;
    const Form *form;
    const Flight *flight;
    /* common/content/handling.h explains the rest. */
    Authority reach;
    bool is_coupled;
    Vec3 drive;
    double weakest;
    bool slides;
    double braking;
    Vec3 agility;
    Vec3 turn_rates; /* the spins that full turn controls ask for */
    double sway;
} Craft;

void handling_declare(World *world);
/* Measures what the ship's present design can do, and names in `flight` what it has lost. */
void handling_measure(World *world, Entity ship, Flight *flight);
/* False if the entity has no `flight`. */
bool craft_read(World *world, Entity ship, Craft *craft);
/* Whether it can point itself any way: two axes are enough. */
bool craft_can_steer(const Craft *craft);
/* Sets the throttles that come nearest to a demand, and returns what they give. */
Wrench craft_allocate(const Craft *craft, Wrench demand, double *throttles);

/* computer.c */

/* A motion for the computer to hold, in world axes. */
typedef struct {
    Vec3 velocity;
    Vec3 spin;
} Helm;

/* The force and torque, in ship axes, that would do what the controls ask in the ship's mode. */
Wrench computer_demand(const Craft *craft, const Controls *controls);
Wrench computer_hold(const Craft *craft, Helm helm);
/* What the ship's dampeners add, in ship axes. */
Wrench computer_dampening(const Form *form);
/* The spin that brings a direction in the ship's axes onto one in the world's. */
Vec3 computer_spin_toward(const Craft *craft, Vec3 own, Vec3 direction);
/* About how long a half turn takes. */
double computer_flip_seconds(const Craft *craft);
/* The controls that ask for this velocity, and this spin, in assist; both are in world axes. */
Vec3 computer_thrust_for(const Craft *craft, Vec3 velocity);
Vec3 computer_turn_for(const Craft *craft, Vec3 spin);

/* autopilot.c */

/* Where the ship's autopilot is trying to dock, or NOBODY. */
Entity autopilot_host(World *world, Entity ship);
void autopilot_switch_off(World *world, Entity ship);
