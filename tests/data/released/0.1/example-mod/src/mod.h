/* Capture the flag, with tractor beams: what the module's files share. */
#pragma once

#include <driftyard.h>

/* module.c */

extern const Engine *engine;

/* Seconds on the world's clock. */
double now(World *world);
/* NULL if it has none. */
const Form *form_of(World *world, Entity entity);
bool are_allies(World *world, Entity a, Entity b);
/* Tells every player that somebody, or something, did a deed to a thing. */
void announce(World *world, Entity doer, const char *deed, Entity thing);
/* Plays effects/NAME.yaml, and sounds/NAME.yaml, where a form is. */
void show(World *world, const char *name, Entity entity);

/* tractor.c: a beam that takes hold of anything that can move */

typedef struct {
    double range;    /* metres within which it can take hold */
    double cone;     /* degrees off the nose, likewise */
    double force;    /* newtons, at the most */
    double rate;     /* per second, at which a load settles into its place */
    Vec3 place;      /* where it carries a load, from the centre of mass, in the ship's axes */
    double fling;    /* m/s that it adds to a load that it throws */
    double recharge; /* seconds after that */

    Vec3 lens;       /* where the beam is drawn from */
    Entity in_reach; /* what it would take hold of now */
    Entity load;
    double strain; /* the share of its force that it is using */
    double ready_at;
} Tractor;

extern const State tractor_state;

void tractors_declare(World *world);
void tractors_pull(World *world);
void tractors_look(World *world);

/* flag.c: what the teams steal from each other */

typedef enum { FLAG_HOME, FLAG_TAKEN, FLAG_LOOSE } FlagStatus;

typedef struct {
    double drag;     /* per second; it slows a thief, and stops a flag that is dropped */
    double patience; /* seconds that it lies loose before it goes home */

    FlagStatus status;
    Vec3 home;
    Entity thief;
    Entity last_thief; /* who gets the credit, if it is thrown in */
    double returns_at;
} Flag;

extern const State flag_state;

void flags_declare(World *world);
void flags_drag(World *world);
void flags_update(World *world);

/* goal.c: where a team keeps its own flag, and brings the other's */

typedef struct {
    double radius;
    char flag_template[CONTENT_ID_SIZE];
    char beacon_template[CONTENT_ID_SIZE];
    Vec3 beacon_offset;
    double rebuild; /* seconds that it takes to replace a beacon */

    Entity flag;
    Entity beacon; /* without one, the goal is shut */
    double opens_at;
} Goal;

extern const State goal_state;

void goals_declare(World *world);

/* runner.c: an AI pilot who plays the game */

void runners_declare(World *world);
