/* A part: what it weighs, what it collides with, how it looks and what it does. */
#pragma once

#include "common/content/hull.h"

enum { CONTENT_ID_SIZE = 64, CONTENT_NAME_SIZE = 96, CONTENT_DESCRIPTION_SIZE = 320 };

typedef struct {
    double mass;  /* kg */
    Vec3 center;  /* of mass */
    Mat3 inertia; /* kg m², about the centre of mass */
} MassProperties;

typedef enum { SURFACE_PLATED, SURFACE_PLAIN, SURFACE_GLASS, SURFACE_ROCK } Surface;

/* How a piece of a model takes the light. */
typedef struct {
    Vec3 color;       /* sRGB, 0 to 1 */
    double metal;     /* 0 to 1 */
    double roughness; /* 0 to 1 */
    double glow;      /* light of its own, in multiples of its colour */
    bool painted;     /* shows the owner's paint in place of `color` */
    Surface surface;
} Finish;

typedef struct {
    Hull hull; /* with any bevel already cut */
    Finish finish;
    bool smooth; /* faces that meet at a shallow angle are shaded as one curved surface */
} ModelPiece;

typedef struct {
    Vec3 at;
    Vec3 force; /* newtons on the ship at full throttle */
} Thruster;

typedef struct {
    Vec3 at;                      /* the muzzle */
    Vec3 direction;               /* unit */
    double speed;                 /* of a shot, m/s relative to the gun */
    double range;                 /* metres of such travel before the shot fades */
    double damage;                /* hull points a hit */
    double interval;              /* seconds between shots */
    double gimbal;                /* radians that it can turn from `direction` */
    double spread;                /* radians that a shot may stray */
    char effect[CONTENT_ID_SIZE]; /* what its shots look like */
    /* In a design: */
    size_t part;  /* that it is on */
    size_t mount; /* its place among the whole design's guns */
} Gun;

typedef struct {
    double drag;      /* newtons for each m/s */
    double spin_drag; /* newton metres for each rad/s */
} Dampener;

/* Everything is in the part's own axes. */
typedef struct {
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    bool cockpit;
    MassProperties mass; /* empty */
    double stocked;      /* kg that it carries when new */
    double hold;         /* kg of cargo that it has room for */
    double strength;     /* the damage that destroys it */
    Hull *hulls;         /* for collision */
    size_t hull_count;
    ModelPiece *model;
    size_t model_count;
    Thruster *thrusters;
    size_t thruster_count;
    Gun *guns;
    size_t gun_count;
    Dampener dampener; /* zeros if it has none */
} Part;
