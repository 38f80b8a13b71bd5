/* What happens to things that are hit: hull points, parts that break off, wreckage and blasts. */
#pragma once

#include "server/game/game.h"

void damage_declare(World *world);
/* After all of a tick's shots: crashes hurt, parts break off, and what has no points explodes. */
void damage_settle(World *world);

/* health.c */

typedef struct {
    double points;
    double max;              /* 0 works it out from the form's mass */
    double toughness;        /* the points of a form of one tonne; they grow as its cube root */
    double safe_bump;        /* m/s at which a collision does no harm */
    double joules_per_point; /* of its half of a collision */
    Entity attacker;         /* whoever hurt it last */
} Health;

extern const State health_state;

void health_declare(World *world);
/* Takes points from the whole, and from a part, counted from 1, unless that is 0. No shield stops
 * it: weapons invoke `damage` instead. */
void health_harm(World *world, Entity by, Entity victim, int64_t part, double points);
/* It explodes with the rest of this tick's dead. Not in DECIDE or ACT. */
void health_destroy(World *world, Entity entity);
void health_suffer_collisions(World *world);
void health_explode_the_dead(World *world);
/* False from the moment that it is destroyed, although it exists until the tick ends. */
bool health_is_alive(World *world, Entity entity);

/* parts.c */

enum { SOUND_CONDITION = 10 };

/* Of a form whose parts can be shot off. */
typedef struct {
    double cockpit_armour;        /* multiplies the strength of a cockpit */
    char debris[CONTENT_ID_SIZE]; /* the template of what breaks off */
    double kick;                  /* m/s at which that leaves */
    int64_t wreckage;             /* how many of its heaviest parts outlast its explosion */
    LIST(double, MAX_PARTS) wear; /* the share of each part's strength that is gone */
    /* What is left of each, in tenths, so that few hits make news; 0 once it is lost. */
    LIST(int64_t, MAX_PARTS) condition;
    bool is_breaking;
} Parts;

extern const State parts_state;

void parts_declare(World *world);
/* Does nothing to an entity that has no `parts`. */
void parts_harm(World *world, Entity entity, size_t part, double points);
void parts_break(World *world);
void parts_repair(World *world, Entity entity);

/* debris.c */

void debris_declare(World *world);
/* Parts `entity` from the parts of each group but `kept`, as design_groups numbers them. */
void debris_shed(World *world, Entity entity, const size_t groups[MAX_PARTS], size_t count,
                 size_t kept);
/* Flings out the heaviest parts of a form that is about to go. */
void debris_shatter(World *world, Entity entity);
void debris_age(World *world);

/* blast.c */

/* What goes off when its entity explodes. */
typedef struct {
    double damage; /* at the centre; it falls in a line to nothing at `radius` */
    double radius;
    double impulse; /* newton seconds for each point of damage */
} Warhead;

extern const State warhead_state;

void blast_declare(World *world);
/* Sets off the entity's warhead, if it has one, on all that is in its reach. */
void blast_set_off(World *world, Entity entity);
