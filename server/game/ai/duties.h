/* What scenarios and missions tell an AI pilot. They may write these states in the rules phase. */
#pragma once

#include "server/game/game.h"

enum { MAX_WAYPOINTS = 64 };

typedef enum { SKILL_ROOKIE, SKILL_REGULAR, SKILL_ACE, SKILL_LEVELS } SkillLevel;

/* A ship that lacks it is flown by a regular. */
typedef struct {
    SkillLevel level;
} Skill;

/* A hauler flies it and then docks; a fighter patrols it while it has no enemy. */
typedef struct {
    LIST(Vec3, MAX_WAYPOINTS) waypoints;
    double speed; /* m/s; 0 is as fast as the ship can go */
    bool loop;
    Entity dock;
    Entity gate;       /* that it flies through, in place of docking */
    int64_t passed;    /* how many waypoints lie behind it; a loop starts again from 0 */
    double near_since; /* seconds; 0 unless it is circling the next one */
} FlightPlan;

typedef enum { ORDER_COVER, ORDER_FORM_UP, ORDER_ATTACK } WingOrder;

/* Of an escort. */
typedef struct {
    Entity leader; /* a ship */
    WingOrder order;
    int64_t place; /* in the formation, from 1; 0 takes a free one */
    Entity target; /* of ORDER_ATTACK */
} Wing;

typedef enum { ERRAND_NONE, ERRAND_DESTROY, ERRAND_PROTECT, ERRAND_REACH, ERRAND_DOCK } ErrandKind;

/* It comes before a route. A docked pilot launches for it. */
typedef struct {
    ErrandKind kind;
    Entity target; /* ERRAND_REACH goes to `point` if there is none */
    Vec3 point;
    double radius; /* metres within which the place counts as reached */
    Vec3 through;  /* the direction in which to fly through the place; zero stops there */
} Errand;

extern const State skill_state, route_state, wing_state, errand_state;

void duties_declare(World *world);
