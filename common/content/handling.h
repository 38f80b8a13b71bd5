/* What the flight computer makes of a design: the server flies by it, and the shipyard shows it. */
#pragma once

#include "common/content/design.h"
#include "common/quick_math.h"

#define USUAL_BRAKING_DISTANCE 1000.0 /* metres from the speed limit to rest */
#define LOWEST_SPEED_LIMIT 10.0
#define FASTEST_TURN 1.75        /* rad/s */
#define SLIDING_ACCELERATION 2.0 /* m/s² each way that are enough however strong the drive is */

/* At full power. */
typedef struct {
    /* Its authority, but where that is poor, what it can get by putting up with side effects. */
    Vec3 positive_force, negative_force;
    Vec3 positive_torque, negative_torque;
    bool is_coupled; /* some direction has side effects, or is missing */
    Vec3 drive;      /* m/s² in ship axes: its best push that does not turn it */
    double weakest;  /* m/s² in the worst of the six directions */
    Vec3 agility;    /* rad/s² about each axis, the weaker way; 0 if it cannot be used */
    double sway;     /* m/s by which each rad/s of a turn pushes it aside */
} Handling;

Handling handling_of(const Design *design);
/* The model that a coupled ship's throttles are set by. It borrows from the design. */
ThrustModel handling_lenient_model(const Design *design);

/* Whether it can manoeuvre without turning its drive to the task. */
static inline bool handling_slides(const Handling *handling) {
    return handling->weakest > SLIDING_ACCELERATION ||
           handling->weakest > 0.15 * vec3_length(handling->drive);
}

/* m/s² that it can count on to stop from straight flight. */
static inline double handling_braking(const Handling *handling, const Design *design) {
    double retro = design->thrust.authority.positive.force.z / design->mass.mass;
    return handling_slides(handling) ? retro : 0.7 * vec3_length(handling->drive);
}

static inline Authority handling_reach(const Handling *handling) {
    return (Authority){{handling->positive_force, handling->positive_torque},
                       {handling->negative_force, handling->negative_torque}};
}

static inline double handling_speed_limit(double braking, double distance) {
    return larger(sqrt(2 * braking * distance), LOWEST_SPEED_LIMIT);
}

/* The spin that a full turn control asks for: one that stops within about 25 degrees. */
static inline double handling_turn_rate(double agility) {
    return smaller(0.9 * sqrt(agility), FASTEST_TURN);
}
